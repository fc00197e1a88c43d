extends RefCounted
## Hinges in the engine: ball joints whose motors aim at no speed, with a limited force.

const MwBodies := preload("bodies.gd")
const MwBounds := preload("../geometry/bounds.gd")
const MwChange := preload("../state/change.gd")
const MwConstraint := preload("constraint.gd")
const MwHinge := preload("../state/hinge.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwRunState := preload("../state/run_state.gd")

var _bodies: MwBodies
var _state: MwRunState
## The latest change of each.
var _limits: Dictionary[MwHinge, MwChange] = {}
var _changed: Dictionary[MwHinge, bool] = {}
var _attached: Dictionary[MwHinge, MwConstraint] = {}
## For a foot: the bodies that it sinks through.
var _passed: Dictionary[MwHinge, Array] = {}


func _init(bodies: MwBodies, state: MwRunState) -> void:
	_bodies = bodies
	_state = state


func set_limits(change: MwChange) -> void:
	_limits[change.hinge] = change
	_changed[change.hinge] = true


func remove(hinge: MwHinge) -> void:
	_limits.erase(hinge)
	_changed.erase(hinge)
	_detach(hinge)


## Keeps each hinge on whichever bodies its parts are in. Call once the tick's bodies are built.
func follow() -> void:
	for hinge: MwHinge in _changed.keys() if _bodies.fresh.is_empty() else _limits.keys():
		var near: MwJoltBody = _bodies.by_part.get(hinge.a)
		var far: MwJoltBody = _bodies.by_part.get(hinge.b)
		var current: MwConstraint = _attached.get(hinge)
		if current == null or current.near != near or current.far != far:
			_detach(hinge)
			if near == null or near == far or (hinge.b and far == null):
				continue
			current = _attach(hinge, near, far)
		elif not _changed.has(hinge):
			continue
		for axis: Vector3.Axis in MwConstraint.AXES:
			current.limit_effort(axis, true, _limits[hinge].amount)
		near.wake()
		if far == null:
			current.limit_effort(Vector3.AXIS_Y, false, _limits[hinge].force)
	_changed.clear()


func dispose() -> void:
	for hinge: MwHinge in _attached.keys():
		_detach(hinge)


func _attach(hinge: MwHinge, near: MwJoltBody, far: MwJoltBody) -> MwConstraint:
	var space := _bodies.space
	var frames: Array[Transform3D] = [
		space.pose_in_world(hinge.near.frame()), space.pose_in_world(hinge.far.frame())
	]
	var constraint := MwConstraint.new(space, near, far, frames)
	for axis: Vector3.Axis in MwConstraint.AXES:
		constraint.unlock(axis, true)
		constraint.drive(axis, true, 0.0)
	near.hinges += 1
	_attached[hinge] = constraint
	if far:
		far.hinges += 1
		constraint.let_ends_overlap()
		return constraint
	constraint.unlock(Vector3.AXIS_Y, false)
	constraint.drive(Vector3.AXIS_Y, false, 0.0)
	_passed[hinge] = _underneath(near, hinge)
	for body: RID in _passed[hinge]:
		PhysicsServer3D.body_add_collision_exception(near.rid, body)
	return constraint


func _detach(hinge: MwHinge) -> void:
	var constraint: MwConstraint = _attached.get(hinge)
	if constraint == null:
		return
	constraint.remove()
	constraint.near.hinges -= 1
	if constraint.far:
		constraint.far.hinges -= 1
	for body: RID in _passed.get(hinge, []):
		PhysicsServer3D.body_remove_collision_exception(constraint.near.rid, body)
	_attached.erase(hinge)
	_passed.erase(hinge)


## What a body on a foot goes down through as the foot is crushed.
func _underneath(body: MwJoltBody, foot: MwHinge) -> Array:
	var depth := _state.gameplay.crush_depth
	var reach := MwBounds.new()
	var passed := Array(_bodies.fixed.ground.duplicate())
	for part in body.members:
		reach.include(part.bounds())
	for fixed in _state.scene.fixed_in(reach.expanded(depth)):
		if fixed.bounds().max_y <= foot.point.y + depth and _bodies.fixed.has(fixed):
			passed.append(_bodies.fixed.alone(fixed))
	return passed
