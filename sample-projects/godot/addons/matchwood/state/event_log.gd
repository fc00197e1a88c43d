extends RefCounted
## The run's clock and everything that has happened. An event's id is its place in the list.

const MwClock := preload("clock.gd")

var events: Array[Dictionary] = []
## The tick being run; between ticks, how many have run.
var tick := 0


## The rules write NONE for no cause, and an event has null.
static func cause_field(cause: int) -> Variant:
	if cause == MwClock.NONE:
		return null
	return cause


func emit(type: String, detail: Dictionary, cause: int) -> int:
	var event := {"id": events.size(), "tick": tick, "type": type, "cause": cause_field(cause)}
	event.merge(detail)
	events.append(event)
	return events.size() - 1
