extends RefCounted
## One of the mission's joints in the engine, between the bodies that its parts are in now.

const MwConstraint := preload("constraint.gd")
const MwJoint := preload("../state/joint.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwReactions := preload("reactions.gd")
const MwSpace := preload("space.gd")

## The share of critical damping in a spring, so that a swing door flaps a few times.
const SPRING_DAMPING := 0.15
## Metres. A shorter rope has no direction, and is a pivot.
const SHORTEST_ROPE := 0.002
## Radians that a rope may swing before it is made again along its new line.
const ROPE_SWING := 0.005

var joint: MwJoint
var constraint: MwConstraint

var _space: MwSpace
var _line := Vector3.ZERO


func _init(space: MwSpace, of_joint: MwJoint, near: MwJoltBody, far: MwJoltBody) -> void:
	_space = space
	joint = of_joint
	_make(near, far)


## Each end's, in the world.
func frames() -> Array[Transform3D]:
	return [_space.pose_in_world(joint.near.frame()), _space.pose_in_world(joint.far.frame())]


func is_rope() -> bool:
	return joint.type == "distance" and joint.limits[1] >= SHORTEST_ROPE


## Godot has no rope, so one is a slider that is kept along the line between its ends.
func follow_rope() -> void:
	var ends := frames()
	if (ends[0].origin - ends[1].origin).angle_to(_line) > ROPE_SWING:
		constraint.remove()
		_make(constraint.near, constraint.far)


## Sets the motor. Call again when it turns back.
func drive() -> void:
	var turns := joint.type == "revolute"
	if joint.motor and (turns or joint.type == "prismatic"):
		constraint.drive(
			Vector3.AXIS_X, turns, joint.driven_speed() * (PI / 180.0 if turns else 1.0)
		)
		constraint.limit_effort(Vector3.AXIS_X, turns, joint.motor["max_force"] as float)


## Adds the ways in which it could have acted in the latest step.
func explain(reactions: MwReactions) -> void:
	var ends := frames()
	var axes := [ends[1].basis.x, ends[1].basis.y, ends[1].basis.z]
	var is_free: bool = (
		joint.motor.is_empty() and not joint.record["spring"] and not joint.limit_reached()
	)
	var pushes := axes.slice(1) if joint.type == "prismatic" and is_free else axes
	var twists := axes.slice(1) if joint.type == "revolute" and is_free else axes
	if joint.type == "distance":
		twists = []
	if is_rope():
		pushes = [_line] if joint.limit_reached() else []
	reactions.add(joint, constraint, [ends[0].origin, ends[1].origin], pushes, twists)


func _make(near: MwJoltBody, far: MwJoltBody) -> void:
	var ends := frames()
	if is_rope():
		var span := ends[0].origin - ends[1].origin
		_line = span.normalized() if span.length() > 1e-6 else Vector3.DOWN
		ends[0].basis = Basis(Quaternion(Vector3.RIGHT, _line))
		ends[1].basis = ends[0].basis
	constraint = MwConstraint.new(_space, near, far, ends)
	if joint.type == "distance":
		for axis: Vector3.Axis in MwConstraint.AXES:
			constraint.unlock(axis, true)
		if is_rope():
			constraint.unlock(Vector3.AXIS_Y, false)
			constraint.unlock(Vector3.AXIS_Z, false)
			constraint.limit(
				Vector3.AXIS_X,
				false,
				joint.limits[0] if joint.limits[0] else -joint.limits[1],
				joint.limits[1],
			)
		return
	constraint.let_ends_overlap()
	if joint.type != "weld":
		_free_axis(joint.type == "revolute", ends[1])


func _free_axis(turns: bool, frame: Transform3D) -> void:
	var unit := PI / 180.0 if turns else 1.0
	var rate := TAU * (joint.record["spring"] as float)
	if joint.limits:
		constraint.limit(Vector3.AXIS_X, turns, joint.limits[0] * unit, joint.limits[1] * unit)
	else:
		constraint.unlock(Vector3.AXIS_X, turns)
	drive()
	if rate > 0.0 and joint.motor.is_empty():
		var inertia := 1.0 / (
			_mobility(constraint.near, turns, frame) + _mobility(constraint.far, turns, frame)
		)
		constraint.add_spring(
			Vector3.AXIS_X, turns, inertia * rate * rate, 2.0 * SPRING_DAMPING * inertia * rate
		)


## One over its kg·m² about a hinge, or its kg along a slider.
static func _mobility(body: MwJoltBody, turns: bool, frame: Transform3D) -> float:
	if body == null or not turns:
		return 1.0 / body.mass if body else 0.0
	var axis := frame.basis.x
	var arm := (body.transform.origin - frame.origin).cross(axis)
	return 1.0 / (
		axis.dot(
			body.state.inverse_inertia_tensor.inverse() * axis
		) + body.mass * arm.length_squared()
	)
