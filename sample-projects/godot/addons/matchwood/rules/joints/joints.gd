extends RefCounted
## Breaks joints by the loads that the last step measured, and turns their motors back.

const MwChange := preload("../../state/change.gd")
const MwClock := preload("../../state/clock.gd")
const MwExactMath := preload("../../geometry/exact_math.gd")
const MwJoint := preload("../../state/joint.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres from a shootable joint within which a bullet cuts it.
const BULLET_REACH := 0.05
## Metres that a shot is followed into the sky.
const BULLET_RANGE := 20000.0

var _state: MwRunState
var _events_seen := 0


func _init(state: MwRunState) -> void:
	_state = state
	for joint in state.joints:
		_announce(joint)


func judge() -> void:
	if _state.joints.is_empty():
		return
	for event: Dictionary in _state.history.events.slice(_events_seen):
		_cut_by_bullet(event)
	_events_seen = _state.history.events.size()
	for joint in _state.joints:
		if joint.state == MwJoint.INTACT:
			_test(joint)
		if joint.state == MwJoint.INTACT and joint.motor.get("reverses") and joint.is_driven_to_limit():
			joint.motor_sense = -joint.motor_sense
			_announce(joint)
		if joint.state == MwJoint.TENDON:
			_age(joint)


func _announce(joint: MwJoint) -> void:
	_state.announce(MwChange.JOINT).joint = joint


func _cut_by_bullet(event: Dictionary) -> void:
	var aim: Dictionary = event.get("action", event)
	if aim["type"] != "shot" and aim["type"] != "shot_landed":
		return
	var from := MwVec.of(aim["origin"])
	var to := (
		MwVec.of(event["hit"])
		if event.has("hit")
		else from.plus_scaled(MwVec.of(aim["direction"]).unit_direction(), BULLET_RANGE)
	)
	for joint in _state.joints:
		if joint.state == MwJoint.INTACT and joint.record["shootable"]:
			var line: Array[MwVec] = [joint.near.frame().position(), joint.far.frame().position()]
			if _gap_between(line, [from, to]) <= BULLET_REACH:
				_snap(joint, {"by": "shot"}, event["id"] as int)


func _test(joint: MwJoint) -> void:
	var lost := _destroyed_part(joint)
	var cause := MwClock.NONE
	for part in joint.parts:
		cause = maxi(cause, part.moved_by if part.moved_by >= 0 else part.placed_by)
	if lost:
		_snap(joint, {"by": "part"}, lost.destroyed_by)
	elif joint.force > joint.record["force_threshold"]:
		_snap(joint, {"by": "force", "load": MwExactMath.nearest(joint.force * 10.0) / 10.0}, cause)
	elif joint.torque > joint.record["torque_threshold"]:
		_snap(
			joint, {"by": "torque", "load": MwExactMath.nearest(joint.torque * 10.0) / 10.0}, cause
		)


func _snap(joint: MwJoint, detail: Dictionary, cause: int) -> void:
	var record := joint.record
	detail["joint"] = record["id"]
	joint.broken_by = _state.history.emit("joint_broken", detail, cause)
	joint.broken_tick = _state.history.tick
	joint.state = (
		MwJoint.TENDON if record["make_tendon"] and detail["by"] != "part" else MwJoint.BROKEN
	)
	joint.tendon_length = maxf(record["tendon"]["length"] as float, joint.gap())
	joint.torque = 0.0
	_let_go(joint, joint.broken_by)


func _age(joint: MwJoint) -> void:
	var lost := _destroyed_part(joint)
	var lifetime := MwClock.tick_at(joint.record["tendon"]["lifetime"] as float)
	if lost or _state.history.tick - joint.broken_tick >= lifetime:
		var cause := lost.destroyed_by if lost else joint.broken_by
		joint.state = MwJoint.BROKEN
		_let_go(joint, _state.history.emit("tendon_broken", {"joint": joint.record["id"]}, cause))


## What its loose parts go on to hit or break is put down to this event.
func _let_go(joint: MwJoint, event: int) -> void:
	joint.force = 0.0
	for part in joint.parts:
		if part.is_loose():
			part.moved_by = event
	_announce(joint)


static func _destroyed_part(joint: MwJoint) -> MwPart:
	for part in joint.parts:
		if part.destroyed:
			return part
	return null


## Metres between two segments.
static func _gap_between(first: Array[MwVec], second: Array[MwVec]) -> float:
	var u := first[1].minus(first[0])
	var v := second[1].minus(second[0])
	var offset := first[0].minus(second[0])
	var skew := u.dot(u) * v.dot(v) - u.dot(v) * u.dot(v)
	var share := (u.dot(v) * v.dot(offset) - v.dot(v) * u.dot(offset)) / skew if skew > 0.0 else 0.0
	var on_second := _nearest_on(second, first[0].plus_scaled(u, clampf(share, 0.0, 1.0)))
	return _nearest_on(first, on_second).distance_to(on_second)


static func _nearest_on(segment: Array[MwVec], point: MwVec) -> MwVec:
	var run := segment[1].minus(segment[0])
	var share := point.minus(segment[0]).dot(run) / run.dot(run) if run.dot(run) > 0.0 else 0.0
	return segment[0].plus_scaled(run, clampf(share, 0.0, 1.0))
