extends RefCounted
## Parts that were built into each other pass through each other until they are clear. Forcing a
## beam out of its mortise would jam it for good.

const MwBodies := preload("bodies.gd")
const MwEventLog := preload("../state/event_log.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwPacked := preload("../state/packed.gd")
const MwPart := preload("../state/part.gd")
const MwRunState := preload("../state/run_state.gd")
const MwSeparation := preload("../geometry/separation.gd")

const CHECK_TICKS := 4
## How long two loose things have to come clear, before the engine eases them apart.
const GRACE_TICKS := 18
## Metres. Less than this is within the clearance of two loose parts.
const HARMLESS_DEPTH := 0.008


class MwPassage:
	var parts: Array[MwPart]
	var bodies: Array[RID]
	var since: int


var _bodies: MwBodies
var _history: MwEventLog
var _partners: Dictionary[MwPart, Array] = {}
var _passages: Array[MwPassage] = []


func _init(bodies: MwBodies, state: MwRunState) -> void:
	_bodies = bodies
	_history = state.history
	for building in state.buildings:
		var pairs := MwPacked.ints(building.compiled["embedded"])
		for at in pairs.size():
			(
				_partners.get_or_add(state.parts[pairs[at]], []) as Array
			).append(state.parts[pairs[at ^ 1]])


## Call once the tick's bodies are built.
func follow() -> void:
	if _history.tick % CHECK_TICKS == 0:
		_passages = _passages.filter(_stays_open)
	for body in _bodies.fresh:
		for part in body.members:
			if _partners.has(part) and _bodies.by_part.get(part) == body:
				for other: MwPart in _partners[part]:
					_admit(part, other)


func _admit(part: MwPart, other: MwPart) -> void:
	var own := _bodies.by_part[part]
	var theirs: MwJoltBody = _bodies.by_part.get(other)
	# What was built loose was only put down carelessly.
	if own == theirs or (part.fell_tick < 0 and not part.standing):
		return
	if (theirs or _bodies.fixed.has(other)) and _is_embedded(part, other):
		var passage := MwPassage.new()
		passage.parts = [part, other]
		passage.bodies = [own.rid, theirs.rid if theirs else _bodies.fixed.alone(other)]
		passage.since = _history.tick
		PhysicsServer3D.body_add_collision_exception(passage.bodies[0], passage.bodies[1])
		_passages.append(passage)


func _stays_open(passage: MwPassage) -> bool:
	var own: MwJoltBody = _bodies.by_rid.get(passage.bodies[0])
	var theirs: MwJoltBody = _bodies.by_rid.get(passage.bodies[1])
	if own == null:
		return false
	var are_free := theirs != null and own.hinges + theirs.hinges == 0
	if not (are_free and _history.tick - passage.since >= GRACE_TICKS):
		if not _bodies.is_awake(own) or _is_embedded(passage.parts[0], passage.parts[1]):
			return true
	PhysicsServer3D.body_remove_collision_exception(own.rid, passage.bodies[1])
	return false


static func _is_embedded(part: MwPart, other: MwPart) -> bool:
	return MwSeparation.between(part, other, -HARMLESS_DEPTH) < -HARMLESS_DEPTH
