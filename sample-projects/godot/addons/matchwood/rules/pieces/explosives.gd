extends RefCounted
## Parts such as powder kegs. Each goes off in the tick after it is shot, blasted or destroyed.

const MwEventLog := preload("../../state/event_log.gd")
const MwHit := preload("../../state/hit.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwWeapons := preload("../weapons/weapons.gd")

var _history: MwEventLog
var _unspent: Array[MwPart] = []
## Each with the event that set it off.
var _lit: Dictionary[MwPart, int] = {}


func _init(state: MwRunState) -> void:
	_history = state.history
	for part in state.parts:
		if part.record["explosive"] != null:
			_unspent.append(part)


## Call at the end of a tick.
func watch() -> void:
	for part in _unspent:
		if part.destroyed or part.blast_direction:
			_lit[part] = part.destroyed_by if part.destroyed else part.last_hit.cause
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
