extends RefCounted
## Links that an overload has only just broken bend as hinges. Cut clean through, a tower would slip
## off its stumps.

const MwBuilding := preload("../../state/building.gd")
const MwClock := preload("../../state/clock.gd")
const MwEventLog := preload("../../state/event_log.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwSupport := preload("../structure/support.gd")

## Metres that a loose part may have moved and still be on its nails.
const PARTED := 0.15
const YIELDING_TICKS := 60


## Binds those links again, and gives the parts that are then in the frame.
static func rebind(building: MwBuilding, history: MwEventLog) -> Array[MwPart]:
	var in_place := PackedByteArray()
	for part in building.parts:
		var fell := not part.destroyed and part.fell_tick >= 0
		var is_near := fell and part.travel() < PARTED
		in_place.append(int(part.standing or is_near))
	var holds := PackedByteArray()
	for link in building.links:
		var is_bound := not link.broken or _has_yielded(link, history)
		holds.append(int(is_bound) & in_place[link.a.slot] & in_place[link.b.slot])
	var held := MwSupport.flags_of(building, MwSupport.held_parts(building, holds))
	for link in building.links:
		if link.broken and holds[link.slot] & held[link.a.slot] & held[link.b.slot]:
			link.broken = false
	var parts: Array[MwPart] = []
	for part in building.parts:
		if part.standing or held[part.slot] & in_place[part.slot]:
			parts.append(part)
	return parts


static func _has_yielded(link: MwLink, history: MwEventLog) -> bool:
	if link.broken_by == MwClock.NONE:
		return false
	return history.tick - (history.events[link.broken_by]["tick"] as int) < YIELDING_TICKS
