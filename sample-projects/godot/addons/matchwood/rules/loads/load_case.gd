extends RefCounted
## A building at one tick: a copy of all that its overloads are judged on, and then the verdict.

const MwBuilding := preload("../../state/building.gd")
const MwClock := preload("../../state/clock.gd")
const MwEventLog := preload("../../state/event_log.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwPointLoad := preload("point_load.gd")
const MwStatics := preload("statics.gd")


## Why a link was overloaded.
class MwCulprit:
	var event := -1
	## In place of an event: a link whose own break is due.
	var link: MwLink
	## The loose part whose weight or impact it was.
	var under: MwPart
	## The forces by which it changed the loads.
	var loads: Array[MwPointLoad] = []

	## A break that is still to come is later than any event.
	func lateness() -> float:
		return INF if link else float(event)


class MwFailure:
	var link: MwLink
	var utilisation: float
	## The part that gives way with it, if any.
	var crushed: MwPart
	var culprit: MwCulprit


var building: MwBuilding
var tick: int
var applied: Array[MwPointLoad] = []
var has_impacts: bool
var needs_solving: bool
## How many events there were at the last judgement, and at this one.
var first_new_event: int
var event_count: int
## By a part's slot.
var standing := PackedByteArray()
var health_shares := PackedFloat64Array()
var heights := PackedFloat64Array()
var left_by := PackedInt32Array()
var damage_by_cause: Dictionary[int, Dictionary] = {}
## The event that broke each broken link, by its slot.
var broken_by: Dictionary[int, int] = {}
var failures: Array[MwFailure] = []
var is_judged := false


func _init(of_building: MwBuilding, history: MwEventLog) -> void:
	building = of_building
	tick = history.tick
	event_count = history.events.size()
	for part in building.parts:
		standing.append(int(part.standing))
		health_shares.append(part.health / part.full_health)
		heights.append(part.y)
		left_by.append(part.left_by)
		if part.health < part.full_health:
			damage_by_cause[part.slot] = part.damage_by_cause.duplicate()
	for link in building.links:
		if link.broken:
			broken_by[link.slot] = link.broken_by


## The first of these events that has happened, or NONE.
static func earliest(events: Array[int]) -> int:
	var happened := events.filter(func(event: int) -> bool: return event >= 0)
	return happened.min() if happened else MwClock.NONE


## The event that stopped a link carrying anything; NONE while it is only about to break.
func loss_of(link: MwLink) -> int:
	return earliest(
		[broken_by.get(link.slot, MwClock.NONE), left_by[link.a.slot], left_by[link.b.slot]]
	)


## The end with the smaller share of its health left; of equals, the lower.
func weaker_end(link: MwLink) -> MwPart:
	var lead := health_shares[link.a.slot] - health_shares[link.b.slot]
	if lead == 0.0:
		lead = heights[link.a.slot] - heights[link.b.slot]
	return link.a if lead <= 0.0 else link.b


## Above 1 it breaks.
func utilisation_of(link: MwLink, statics: MwStatics) -> float:
	var health := minf(health_shares[link.a.slot], health_shares[link.b.slot])
	return statics.stresses[link.slot] / (
		statics.strengths[link.slot] * health
	) if health > 0.0 else 0.0
