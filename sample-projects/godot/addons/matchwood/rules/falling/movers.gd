extends RefCounted
## Keeps each part's `moved_by` and `placed_by` true. It only names causes, and moves nothing.

const MwChange := preload("../../state/change.gd")
const MwClock := preload("../../state/clock.gd")
const MwDrive := preload("drive.gd")
const MwImpact := preload("../../physics/readings.gd").MwImpact
const MwJoint := preload("../../state/joint.gd")
const MwPacked := preload("../../state/packed.gd")
const MwPart := preload("../../state/part.gd")
const MwPose := preload("../../geometry/pose.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwScene := preload("../../state/scene.gd")
const MwSeparation := preload("../../geometry/separation.gd")
const MwSolid := preload("../../geometry/solid.gd")

## A part is at rest once it has kept within these metres for this long.
const TREMBLE := 0.005
const REST_TICKS := 12
## Metres from where it lay at which it has been dislodged, and within which two things touch.
const SHIFT := 0.03
const TOUCHING := 0.030001
## The m/s that a nudge must beat to count for more than a lost support, or a lost neighbour.
const LOST_SUPPORT := 0.75
const LOST_NEIGHBOUR := 0.05
## How long a nudge that has moved nothing is remembered.
const NUDGE_TICKS := 30


## Where a part lies, and the strongest thing of late that may yet dislodge it.
class MwRest:
	var place: MwSolid
	## "support", "impact" or "weapon"; empty without a nudge.
	var by := ""
	var cause := -1
	var speed := 0.0
	var other: MwPart
	var until := 0


class MwCourse:
	var drive: MwDrive
	## The pose that it has kept close to, and for how many ticks; -1 before the first look.
	var anchor := MwPose.new()
	var still_ticks := -1
	## How many ticks in a row it has been slower than a lost support would make it.
	var slow_ticks := 0


var _state: MwRunState
var _resting: Dictionary[MwPart, MwRest] = {}
var _nudged: Dictionary[MwPart, bool] = {}
var _moving: Dictionary[MwPart, MwCourse] = {}


func _init(state: MwRunState) -> void:
	_state = state
	for part in state.parts:
		if not part.standing:
			_settle(part)


## Call before the impacts are judged: what strikes is moving, however short a way it has come.
func rouse(impacts: Array[MwImpact]) -> void:
	for impact in impacts:
		_dislodge(impact.striker)


## Takes in the last step, once its impacts have been judged.
func follow(impacts: Array[MwImpact], moved: Array[MwPart]) -> void:
	var causes := impacts.map(func(impact: MwImpact) -> int: return impact.striker.moved_by)
	for i in impacts.size():
		if impacts[i].struck:
			push(impacts[i].struck, impacts[i].impulse, causes[i] as int, impacts[i].striker)
	var shifted: Array[Array] = []
	for part in moved:
		if _resting.has(part) and part.travel_from(_resting[part].place, part.radius) > SHIFT:
			shifted.append([part.bounds().min_y, part.index])
	# Lowest first, so that each of a stack is put down to the one under it.
	shifted.sort()
	for key in shifted:
		_dislodge(_state.parts[key[1]])
	for part: MwPart in _moving.keys():
		_track(part, _moving[part])
	for part: MwPart in _nudged.keys():
		if _state.history.tick > _resting[part].until and _speed_of(part) < LOST_NEIGHBOUR:
			var place := _resting[part].place
			_settle(part)
			_resting[part].place = place


## A weapon's push, or a blow from `other`, of so many N·s.
func push(part: MwPart, impulse: float, cause: int, other: MwPart = null) -> void:
	if part.body == null or (other and part.body == other.body):
		return
	var speed := impulse / MwPart.total_mass(part.body.parts)
	for member in part.body.parts:
		_nudge(member, cause, speed, "impact" if other else "weapon", other)
		if _moving.has(member):
			_moving[member].drive.kick(cause, speed)
			member.moved_by = _moving[member].drive.cause


## Takes in what the rules have let go or destroyed in this tick.
func take_changes(changes: Array[MwChange]) -> void:
	var losses: Array[MwChange] = []
	for change in changes:
		match change.type:
			MwChange.DESTROYED:
				_remove(change.part)
				losses.append(change)
			MwChange.BODY:
				_adopt(change.parts)
			MwChange.CAME_LOOSE:
				_adopt([change.part])
				losses.append(change)
			MwChange.JOINT:
				_adopt(change.joint.parts)
			MwChange.SWUNG:
				losses.append(change)
	if losses.is_empty():
		return
	# One that is rolling or rocking on its support is as good as at rest.
	var idle: Array[MwPart] = []
	for part: MwPart in _moving:
		if not part.standing and _moving[part].slow_ticks >= REST_TICKS:
			idle.append(part)
	for loss in losses:
		for part in _in_contact(idle, loss.part):
			if _moving.has(part) and _is_under(loss.part, part):
				_settle(part)
		_leave(loss.part, loss.part, _cause_of(loss))


func _track(part: MwPart, course: MwCourse) -> void:
	var speed := part.motion.speed_at(part.x, part.y, part.z, part.radius)
	course.drive.measure(speed)
	course.slow_ticks = course.slow_ticks + 1 if speed < LOST_SUPPORT else 0
	part.moved_by = course.drive.cause
	part.placed_by = part.moved_by
	if course.still_ticks >= 0 and part.travel_from(course.anchor, part.radius) < TREMBLE:
		course.still_ticks += 1
		if course.still_ticks >= REST_TICKS and not part.standing:
			_settle(part)
	else:
		course.anchor.copy(part)
		course.still_ticks = 0


func _cause_of(loss: MwChange) -> int:
	if loss.type != MwChange.SWUNG:
		return loss.part.destroyed_by if loss.type == MwChange.DESTROYED else loss.part.left_by
	var is_swing := func(event: Dictionary) -> bool:
		return MwPacked.optional(event.get("action")).get("part") == loss.part.id
	return _state.history.events.rfind_custom(is_swing)


## A rule that lets a part go writes `moved_by`, which starts its account afresh.
func _adopt(parts: Array[MwPart]) -> void:
	for part in parts:
		var is_known := false
		if _resting.has(part):
			is_known = part.moved_by == _resting[part].cause
		elif _moving.has(part):
			is_known = part.moved_by == _moving[part].drive.cause
		if part.body and not is_known:
			_set_off(part, part.moved_by)


## `other` is no longer at `place`, for what lay on it or leant on it.
func _leave(other: MwPart, place: MwSolid, cause: int) -> void:
	for part in _in_contact(_resting.keys(), place):
		var speed := LOST_SUPPORT if _is_under(place, part) else LOST_NEIGHBOUR
		if part.body:
			for member in part.body.parts:
				_nudge(member, cause, speed, "support", other)


func _nudge(part: MwPart, cause: int, speed: float, by: String, other: MwPart) -> void:
	var rest: MwRest = _resting.get(part)
	if rest == null or speed < rest.speed:
		return
	rest.by = by
	rest.cause = cause
	rest.speed = speed
	rest.other = other
	rest.until = _state.history.tick + NUDGE_TICKS
	part.moved_by = cause
	_nudged[part] = true


## What carries it, shoves it or pulls it by a joint, too gently for an impact.
func _feel_neighbours(part: MwPart) -> void:
	var others := _in_contact(_moving.keys(), part)
	for joint in _state.joints:
		if joint.state != MwJoint.BROKEN and joint.parts.has(part):
			others.append_array(joint.parts)
	for other in others:
		if _moving.has(other) and other.moved_by != MwClock.NONE:
			var passed_on := _speed_of(other) * minf(1.0, other.mass / part.mass)
			var speed := minf(passed_on, minf(_speed_of(part), LOST_SUPPORT / 2.0))
			_nudge(
				part,
				other.moved_by,
				speed,
				"support" if _is_under(other, part) else "impact",
				other,
			)


## Sets the body of a resting part moving. With nothing to blame, it was left off balance.
func _dislodge(first: MwPart) -> void:
	var rest: MwRest = _resting.get(first)
	if rest == null:
		return
	_feel_neighbours(first)
	var places: Dictionary[MwPart, MwSolid] = {}
	for part: MwPart in first.body.parts as Array if first.body else [first]:
		if _resting.has(part):
			places[part] = _resting[part].place
	var event := _announce(first, rest) if rest.by else first.placed_by
	for part: MwPart in places:
		# One that started loose has no other event to tell of it.
		var is_told := part != first and part.fell_tick < 0
		_set_off(part, _announce(part, rest) if rest.by and is_told else event)
	for part: MwPart in places:
		_leave(part, places[part], part.moved_by)


func _announce(part: MwPart, rest: MwRest) -> int:
	if rest.cause == MwClock.NONE or part.is_bit:
		return rest.cause
	var detail := {"part": part.id, "by": rest.by}
	if rest.other:
		detail["against"] = rest.other.id
	return _state.history.emit("part_dislodged", detail, rest.cause)


func _set_off(part: MwPart, cause: int) -> void:
	var course := MwCourse.new()
	course.drive = MwDrive.new(cause)
	course.drive.measure(_speed_of(part))
	_remove(part)
	_moving[part] = course
	part.moved_by = cause
	part.placed_by = cause


func _settle(part: MwPart) -> void:
	var rest := MwRest.new()
	rest.place = part.placed(part)
	_remove(part)
	_resting[part] = rest
	part.moved_by = MwClock.NONE


func _remove(part: MwPart) -> void:
	_resting.erase(part)
	_nudged.erase(part)
	_moving.erase(part)


static func _speed_of(part: MwPart) -> float:
	return part.motion.speed_at(part.x, part.y, part.z, part.radius)


static func _is_under(solid: MwSolid, part: MwPart) -> bool:
	return solid.nearest_point(part.position()).y < part.y - TREMBLE


static func _in_contact(parts: Array, place: MwSolid) -> Array[MwPart]:
	var found: Array[MwPart] = []
	if not parts.is_empty():
		for part in MwScene.touching(parts, place.bounds().expanded(TOUCHING)):
			if MwSeparation.between(place, part, TOUCHING) <= TOUCHING:
				found.append(part)
	return MwPart.by_index(found)
