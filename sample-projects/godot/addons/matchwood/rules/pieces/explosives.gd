extends RefCounted
## Parts such as powder kegs. Each goes off in the tick after whatever sets it off.

const MwClock := preload("../../state/clock.gd")
const MwEventLog := preload("../../state/event_log.gd")
const MwFire := preload("../../fire/fire.gd")
const MwHit := preload("../../state/hit.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwVec := preload("../../geometry/vec.gd")
const MwWeapons := preload("../weapons/weapons.gd")

## The heat on an explosive is felt once in this many ticks.
const FEEL_TICKS := 6

var _history: MwEventLog
var _parts_by_id: Dictionary[String, MwPart]
var _unspent: Array[MwPart] = []
## Each with the event that set it off.
var _lit: Dictionary[MwPart, int] = {}


func _init(state: MwRunState) -> void:
	_history = state.history
	_parts_by_id = state.parts_by_id
	for part in state.parts:
		if part.record["explosive"] != null:
			_unspent.append(part)


## Call at the end of a tick.
func watch(fire: MwFire) -> void:
	for part in _unspent:
		if part.destroyed or part.blast_direction:
			_lit[part] = part.destroyed_by if part.destroyed else part.last_hit.cause
		elif part.ignited_tick >= 0 or (_history.tick % FEEL_TICKS == 0 and _is_hot(part, fire)):
			_lit[part] = _nearest_flame(part.position())
	for part: MwPart in _lit:
		_unspent.erase(part)


func set_off_due(weapons: MwWeapons) -> void:
	for part: MwPart in _lit:
		var sticks: float = part.record["explosive"]["sticks"]
		var detail := {"part": part.id, "position": part.position().to_list(), "sticks": sticks}
		var cause := _history.emit("part_exploded", detail, _lit[part])
		weapons.harm(part, part.health, MwHit.new("direct", cause))
		weapons.detonate(part.position(), sticks, cause)
	_lit.clear()


static func _is_hot(part: MwPart, fire: MwFire) -> bool:
	return fire.temperature_of(part) >= (part.record["explosive"]["temperature"] as float)


## The event of the torch, or of the part catching fire, that is nearest to a point.
func _nearest_flame(point: MwVec) -> int:
	var nearest := MwClock.NONE
	var least := INF
	for event in _history.events:
		var place: MwVec = null
		if event["type"] == "part_ignited" and _parts_by_id.has(event["part"]):
			place = _parts_by_id[event["part"]].position()
		elif event["type"] == "action" and event["action"]["type"] == "ignite":
			place = MwVec.of(event["action"]["position"])
		if place and place.distance_to(point) <= least:
			nearest = event["id"]
			least = place.distance_to(point)
	return nearest
