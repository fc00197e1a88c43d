extends RefCounted
## One of the engine's rigid bodies. Its pose and motion are in the world's coordinates.

const MwJoltBody := preload("jolt_body.gd")
const MwMotion := preload("../state/motion.gd")
const MwPart := preload("../state/part.gd")
const MwReadings := preload("readings.gd")
const MwSpace := preload("space.gd")

## Metres taken off each face of a loose part, so that a snug fit does not hold it by friction.
const CLEARANCE := 0.004
## The share of its speed and of its spin that it loses each second, in place of rolling resistance.
const LINEAR_DAMP := 0.02
const ANGULAR_DAMP := 0.3
## Metres. The rules are not told of less movement than this, until it adds up.
const UNNOTICED := 0.003
## Kilograms.
const LIGHTEST := 0.001
const MOST_CONTACTS := 32

## Invalid until [method build].
var rid: RID
var members: Array[MwPart]
var mass := 0.0
## Kilograms: more than its mass while something heavy lies on it.
var inertial_mass := 0.0
## The farthest that any of it lies from its centre, in metres.
var radius := 0.0
## How many hinges it has.
var hinges := 0
## True once a joint or a hinge has held it, since those need to know just where it is.
var is_jointed := false
## Its origin is its centre of mass.
var transform: Transform3D
var velocity: Vector3
var spin: Vector3
## Going into the latest step.
var velocity_before: Vector3
var spin_before: Vector3
## The engine's, for as long as the body lives.
var state: PhysicsDirectBodyState3D

var _gravity_scale: float
var _motion := MwMotion.new()
## Where the rules were last told that it is.
var _told: Transform3D
var _locals: Array[Transform3D] = []
var _turns: Array[Quaternion] = []


func _init(parts: Array[MwPart]) -> void:
	members = parts.duplicate()


## Moves on as another body did.
func inherit(other: MwJoltBody) -> void:
	transform = other.transform
	velocity = other.velocity
	spin = other.spin
	velocity_before = other.velocity_before
	spin_before = other.spin_before


## Makes the engine's body from its members, which keep the velocity of their own centre.
func build(space: MwSpace) -> void:
	var first := members[0].position().to_vector3()
	var moment := Vector3.ZERO
	mass = MwPart.total_mass(members)
	for part in members:
		var centroid := part.unit_hull.centroid.to_vector3() * part.size.to_vector3()
		moment += (part.to_transform() * centroid - first) * part.mass
	var centre := first + moment / mass
	var shift := space.origin * centre - transform.origin
	velocity += spin.cross(shift)
	velocity_before += spin_before.cross(shift)
	transform = Transform3D(space.origin.basis, space.origin * centre)
	_told = transform
	rid = space.new_body(PhysicsServer3D.BODY_MODE_RIGID, transform)
	for part in members:
		var turn := Quaternion(part.qx, part.qy, part.qz, part.qw).normalized()
		var offset := Vector3(part.x - centre.x, part.y - centre.y, part.z - centre.z)
		_locals.append(Transform3D(Basis(turn), offset))
		_turns.append(turn)
		radius = maxf(radius, offset.length() + part.radius)
		space.add_shapes(rid, part, _locals[-1], _clearance_of(part, turn))
	_gravity_scale = space.gravity_scale
	set_inertial_mass(mass)
	if members.size() > 1:
		_set_param(PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, Vector3.ZERO)
	_set_param(PhysicsServer3D.BODY_PARAM_LINEAR_DAMP_MODE, PhysicsServer3D.BODY_DAMP_MODE_REPLACE)
	_set_param(PhysicsServer3D.BODY_PARAM_ANGULAR_DAMP_MODE, PhysicsServer3D.BODY_DAMP_MODE_REPLACE)
	_set_param(PhysicsServer3D.BODY_PARAM_LINEAR_DAMP, LINEAR_DAMP)
	_set_param(PhysicsServer3D.BODY_PARAM_ANGULAR_DAMP, ANGULAR_DAMP)
	PhysicsServer3D.body_set_max_contacts_reported(
		rid, mini(MOST_CONTACTS, 12 + 4 * members.size())
	)
	PhysicsServer3D.body_set_enable_continuous_collision_detection(rid, true)
	set_motion(velocity, spin)
	space.enter(rid)
	state = PhysicsServer3D.body_get_direct_state(rid)


func set_inertial_mass(kilograms: float) -> void:
	if kilograms != inertial_mass:
		inertial_mass = kilograms
		_set_param(PhysicsServer3D.BODY_PARAM_MASS, maxf(kilograms, LIGHTEST))
		_set_param(PhysicsServer3D.BODY_PARAM_GRAVITY_SCALE, _gravity_scale * mass / kilograms)


func set_motion(new_velocity: Vector3, new_spin: Vector3) -> void:
	velocity = new_velocity
	spin = new_spin
	PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY, velocity)
	PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY, spin)


## `impulse` is in N·s.
func push(impulse: Vector3, point: Vector3) -> void:
	set_inertial_mass(mass)
	state.apply_impulse(impulse, point - transform.origin)
	velocity = state.linear_velocity
	spin = state.angular_velocity


func wake() -> void:
	state.sleeping = false


func velocity_at(point: Vector3) -> Vector3:
	return velocity + spin.cross(point - transform.origin)


func velocity_before_at(point: Vector3) -> Vector3:
	return velocity_before + spin_before.cross(point - transform.origin)


## Takes in the latest step, and adds where its members now are to the readings.
func read(space: MwSpace, readings: MwReadings) -> void:
	velocity_before = velocity
	spin_before = spin
	transform = state.transform
	velocity = state.linear_velocity
	spin = state.angular_velocity
	var turned := (
		(transform.basis.x - _told.basis.x).length() + (transform.basis.y - _told.basis.y).length()
	)
	if transform.origin.distance_to(_told.origin) + turned * radius < UNNOTICED and not is_jointed:
		return
	_told = transform
	var inverse := space.inverse
	var in_level := inverse * transform
	var rotation := in_level.basis.get_rotation_quaternion()
	var poses := readings.poses
	_motion.set_to(in_level.origin, inverse.basis * velocity, inverse.basis * spin)
	readings.moved.append_array(members)
	for i in _locals.size():
		var placed := in_level * _locals[i]
		var at := placed.origin
		var turn := rotation * _turns[i]
		poses.append_array([at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w])
		readings.transforms.append(placed)
		readings.motions.append(_motion)


func _set_param(parameter: PhysicsServer3D.BodyParameter, value: Variant) -> void:
	PhysicsServer3D.body_set_param(rid, parameter, value)


## A part that was built loose keeps its height, or a stack would start by dropping through the
## gaps.
static func _clearance_of(part: MwPart, turn: Quaternion) -> Vector3:
	var clearance := Vector3.ONE * CLEARANCE
	var up := (turn.inverse() * Vector3.UP).abs()
	if part.fell_tick < 0 and not part.standing and up[up.max_axis_index()] > 0.99:
		clearance[up.max_axis_index()] = 0.0
	return clearance
