extends RefCounted
## Keeps the engine's joints on whichever bodies their parts are in, and measures their loads.

const MwAttachment := preload("attachment.gd")
const MwBodies := preload("bodies.gd")
const MwJoint := preload("../state/joint.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwReactions := preload("reactions.gd")
const MwReadings := preload("readings.gd")
const MwSpace := preload("space.gd")
const MwWeights := preload("weights.gd")

## A run starts with loose parts dropping a few millimetres onto each other, which is no real
## impact.
const SETTLING_TICKS := 8
## The share of critical damping in a tendon.
const TENDON_DAMPING := 0.3

var _bodies: MwBodies
var _weights: MwWeights
var _joints: Dictionary[MwJoint, bool] = {}
var _attachments: Dictionary[MwJoint, MwAttachment] = {}
## The attachments that bodies tie to one another.
var _groups: Array[Array] = []
var _needs_following := false


func _init(bodies: MwBodies, weights: MwWeights) -> void:
	_bodies = bodies
	_weights = weights


func update(joint: MwJoint) -> void:
	_needs_following = true
	_joints[joint] = true
	if joint.state == MwJoint.BROKEN:
		_joints.erase(joint)
	if joint.state != MwJoint.INTACT:
		_detach(joint)
	elif _attachments.has(joint):
		_attachments[joint].drive()


## Call once the tick's bodies are built.
func follow() -> void:
	if _needs_following or (_joints and _bodies.fresh):
		_reattach()
	for joint: MwJoint in _joints:
		var attachment: MwAttachment = _attachments.get(joint)
		if joint.state == MwJoint.TENDON:
			_pull_tendon(joint)
		elif attachment and attachment.is_rope() and _is_awake(attachment):
			attachment.follow_rope()
		elif joint.driven_speed() != 0.0 and not joint.is_driven_to_limit():
			# Something that turns slowly would be taken for something at rest.
			_wake(joint)


## Call once the parts are where the step left them.
func measure(tick: int, readings: MwReadings) -> void:
	for group in _groups:
		if not group.any(_is_awake):
			continue
		var reactions := MwReactions.new()
		for attachment: MwAttachment in group:
			attachment.explain(reactions)
		reactions.solve()
		for attachment: MwAttachment in group:
			var joint := attachment.joint
			var share := 1.0 / (tick + 1) if tick < SETTLING_TICKS else 1.0
			var force := lerpf(joint.force, reactions.forces[joint].length(), share)
			var torque := lerpf(joint.torque, reactions.torques[joint].length(), share)
			readings.joint_loads[joint] = PackedFloat64Array([force, torque])
			_load_fixed_end(attachment, reactions.forces[joint])


func dispose() -> void:
	for attachment: MwAttachment in _attachments.values():
		attachment.constraint.remove()


func _is_awake(attachment: MwAttachment) -> bool:
	return _bodies.is_awake(
		attachment.constraint.near
	) or _bodies.is_awake(attachment.constraint.far)


func _wake(joint: MwJoint) -> void:
	for body: MwJoltBody in _bodies.bodies_of(joint.parts):
		body.wake()


func _detach(joint: MwJoint) -> void:
	if _attachments.has(joint):
		_attachments[joint].constraint.remove()
		_attachments.erase(joint)


func _reattach() -> void:
	_needs_following = false
	for joint: MwJoint in _joints:
		var near := _bodies.body_of(joint.near.part)
		var far := _bodies.body_of(joint.far.part)
		var current: MwAttachment = _attachments.get(joint)
		if current and current.constraint.near == near and current.constraint.far == far:
			continue
		_detach(joint)
		# With both ends in one body, it has nothing to do.
		if joint.state == MwJoint.INTACT and near != far:
			_attachments[joint] = MwAttachment.new(_bodies.space, joint, near, far)
			_clear_fixed_end(joint, near, far)
	_find_groups()


## A door turns through the post that it hangs on.
func _clear_fixed_end(joint: MwJoint, near: MwJoltBody, far: MwJoltBody) -> void:
	for part in joint.parts:
		if joint.type != "distance" and _bodies.fixed.has(part):
			PhysicsServer3D.body_add_collision_exception(
				(near if near else far).rid, _bodies.fixed.alone(part)
			)


func _find_groups() -> void:
	var by_body: Dictionary[MwJoltBody, Array] = {}
	var grouped: Dictionary[MwAttachment, bool] = {}
	for attachment: MwAttachment in _attachments.values():
		for body: MwJoltBody in [attachment.constraint.near, attachment.constraint.far]:
			if body:
				(by_body.get_or_add(body, []) as Array).append(attachment)
	_groups.clear()
	for first: MwAttachment in _attachments.values():
		if grouped.has(first):
			continue
		var group: Array[MwAttachment] = [first]
		grouped[first] = true
		for attachment in group:
			for body: MwJoltBody in [attachment.constraint.near, attachment.constraint.far]:
				for other: MwAttachment in by_body.get(body, []):
					if not grouped.has(other):
						grouped[other] = true
						group.append(other)
		_groups.append(group)


## `force` is the newtons on the joint's near end.
func _load_fixed_end(attachment: MwAttachment, force: Vector3) -> void:
	var joint := attachment.joint
	var end := 0 if attachment.constraint.near == null else 1
	if joint.parts.size() == 2 and joint.parts[end].seals():
		var point := attachment.frames()[end].origin
		_weights.hang(joint, joint.parts[end], joint.parts[1 - end], point, force * (1 - 2 * end))


func _pull_tendon(joint: MwJoint) -> void:
	var near := _bodies.body_of(joint.near.part)
	var far := _bodies.body_of(joint.far.part)
	var stretch := joint.gap() - joint.tendon_length
	if stretch <= 0.0 or near == far:
		return
	var own := _bodies.space.point_in_world(joint.near.frame().position())
	var other := _bodies.space.point_in_world(joint.far.frame().position())
	var outward := other.direction_to(own)
	var speed := (near.velocity_at(own).dot(outward) if near else 0.0)
	speed -= far.velocity_at(other).dot(outward) if far else 0.0
	var mass := 1.0 / ((1.0 / near.mass if near else 0.0) + (1.0 / far.mass if far else 0.0))
	var elasticity: float = joint.record["tendon"]["elasticity"]
	var tension := mass * (elasticity * stretch + 2.0 * TENDON_DAMPING * sqrt(elasticity) * speed)
	var impulse := outward * maxf(0.0, tension) * MwSpace.SECONDS_PER_TICK
	if near:
		near.push(-impulse, own)
	if far:
		far.push(impulse, other)
