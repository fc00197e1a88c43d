extends RefCounted
## A six-way joint in the engine. Every axis starts locked. Without a body, an end is the fixed
## world.

const MwJoltBody := preload("jolt_body.gd")
const MwSpace := preload("space.gd")

const AXES: Array[Vector3.Axis] = [Vector3.AXIS_X, Vector3.AXIS_Y, Vector3.AXIS_Z]

var near: MwJoltBody
var far: MwJoltBody

var _rid := PhysicsServer3D.joint_create()


## The frames are in the world.
func _init(
	space: MwSpace, near_body: MwJoltBody, far_body: MwJoltBody, frames: Array[Transform3D]
) -> void:
	near = near_body
	far = far_body
	for body: MwJoltBody in [near, far]:
		if body:
			body.is_jointed = true
	var own := near.transform.inverse() * frames[0] if near else frames[0]
	var other := far.transform.inverse() * frames[1] if far else frames[1]
	var ends: Array[RID] = [far.rid if far else space.anchor, near.rid if near else space.anchor]
	PhysicsServer3D.joint_make_generic_6dof(_rid, ends[0], other, ends[1], own)
	for axis: Vector3.Axis in AXES:
		PhysicsServer3D.generic_6dof_joint_set_flag(_rid, axis, _limit_flag(false), true)
		PhysicsServer3D.generic_6dof_joint_set_flag(_rid, axis, _limit_flag(true), true)


func let_ends_overlap() -> void:
	PhysicsServer3D.joint_disable_collisions_between_bodies(_rid, true)


## `turns` picks the turn about the axis, and not the slide along it. So do the others'.
func unlock(axis: Vector3.Axis, turns: bool) -> void:
	PhysicsServer3D.generic_6dof_joint_set_flag(_rid, axis, _limit_flag(turns), false)


## In radians or metres. The engine counts turns clockwise.
func limit(axis: Vector3.Axis, turns: bool, least: float, most: float) -> void:
	if turns:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_LOWER_LIMIT, -most)
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_UPPER_LIMIT, -least)
	else:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_LOWER_LIMIT, least)
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_UPPER_LIMIT, most)


func drive(axis: Vector3.Axis, turns: bool, speed: float) -> void:
	if turns:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_MOTOR_TARGET_VELOCITY, -speed)
		_enable(axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_MOTOR)
	else:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_MOTOR_TARGET_VELOCITY, speed)
		_enable(axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_MOTOR)


## N·m or N.
func limit_effort(axis: Vector3.Axis, turns: bool, most: float) -> void:
	if turns:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_MOTOR_FORCE_LIMIT, most)
	else:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_MOTOR_FORCE_LIMIT, most)


func add_spring(axis: Vector3.Axis, turns: bool, stiffness: float, damping: float) -> void:
	if turns:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_SPRING_STIFFNESS, stiffness)
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_ANGULAR_SPRING_DAMPING, damping)
		_enable(axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_ANGULAR_SPRING)
	else:
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_SPRING_STIFFNESS, stiffness)
		_set_param(axis, PhysicsServer3D.G6DOF_JOINT_LINEAR_SPRING_DAMPING, damping)
		_enable(axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_SPRING)


func remove() -> void:
	PhysicsServer3D.joint_disable_collisions_between_bodies(_rid, false)
	PhysicsServer3D.free_rid(_rid)


func _set_param(
	axis: Vector3.Axis, name: PhysicsServer3D.G6DOFJointAxisParam, value: float
) -> void:
	PhysicsServer3D.generic_6dof_joint_set_param(_rid, axis, name, value)


func _enable(axis: Vector3.Axis, flag: PhysicsServer3D.G6DOFJointAxisFlag) -> void:
	PhysicsServer3D.generic_6dof_joint_set_flag(_rid, axis, flag, true)


static func _limit_flag(turns: bool) -> PhysicsServer3D.G6DOFJointAxisFlag:
	if turns:
		return PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_ANGULAR_LIMIT
	return PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_LIMIT
