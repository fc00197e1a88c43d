extends RefCounted
## The engine's space, and where the level lies in it. The rules use the mission's coordinates, and
## the engine those of the world.

const MwClock := preload("../state/clock.gd")
const MwHull := preload("../geometry/hull.gd")
const MwPart := preload("../state/part.gd")
const MwPose := preload("../geometry/pose.gd")
const MwVec := preload("../geometry/vec.gd")

const FRICTION := 0.6
## Metres. The solver cannot keep anything thinner steady.
const THINNEST := 0.01
const SECONDS_PER_TICK := 1.0 / 60.0

var origin: Transform3D
var inverse: Transform3D
## The part that each shape of each of our bodies belongs to.
var parts_by_body: Dictionary[RID, Array] = {}
## What joints hold on to in place of the ground or a fixed part.
var anchor: RID
## Brings the project's gravity to the rules' own.
var gravity_scale: float

var _space: RID
var _owner_id: int
var _layer: int
var _mask: int
var _debris_layer: int
var _shapes: Dictionary[Array, Array] = {}
var _retired: Array[RID] = []


func _init(level: Node3D, layer: int, mask: int, debris_layer: int) -> void:
	origin = level.global_transform.orthonormalized()
	inverse = origin.inverse()
	_space = level.get_world_3d().space
	_owner_id = level.get_instance_id()
	_layer = layer
	_mask = mask
	_debris_layer = debris_layer
	gravity_scale = MwClock.GRAVITY / (
		ProjectSettings.get_setting("physics/3d/default_gravity") as float
	)
	anchor = new_body(PhysicsServer3D.BODY_MODE_STATIC, Transform3D())
	enter(anchor)


func point_in_world(point: MwVec) -> Vector3:
	return origin * point.to_vector3()


func vector_in_world(vector: MwVec) -> Vector3:
	return origin.basis * vector.to_vector3()


func pose_in_world(pose: MwPose) -> Transform3D:
	return origin * pose.to_transform()


func point_in_level(point: Vector3) -> MwVec:
	return MwVec.from_vector3(inverse * point)


func vector_in_level(vector: Vector3) -> MwVec:
	return MwVec.from_vector3(inverse.basis * vector)


## Give it its shapes before [method enter], since the engine rebuilds a body at each change after.
func new_body(mode: PhysicsServer3D.BodyMode, transform: Transform3D) -> RID:
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, mode)
	PhysicsServer3D.body_set_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM, transform)
	PhysicsServer3D.body_set_param(body, PhysicsServer3D.BODY_PARAM_FRICTION, FRICTION)
	var is_fixed := mode == PhysicsServer3D.BODY_MODE_STATIC
	PhysicsServer3D.body_set_collision_layer(body, _layer | (_debris_layer if is_fixed else 0))
	PhysicsServer3D.body_set_collision_mask(body, _mask)
	PhysicsServer3D.body_attach_object_instance_id(body, _owner_id)
	parts_by_body[body] = []
	return body


func enter(body: RID) -> void:
	PhysicsServer3D.body_set_space(body, _space)


## `clearance` is the metres to take off each face.
func add_shapes(body: RID, part: MwPart, transform: Transform3D, clearance: Vector3) -> void:
	for shape: RID in _shapes_of(part, clearance):
		PhysicsServer3D.body_add_shape(body, shape, transform)
		parts_by_body[body].append(part)


## False for a body that is in none of the layers that ours meet, and so cannot stop them.
func is_solid(body: RID) -> bool:
	return parts_by_body.has(body) or PhysicsServer3D.body_get_collision_layer(body) & _mask != 0


## Null for the ground, and for a body that is not the level's.
func part_at(body: RID, shape: int) -> MwPart:
	var parts: Array = parts_by_body.get(body, [])
	return parts[shape] if shape >= 0 and shape < parts.size() else null


## It is freed by [method free_retired], once its joints have let go of it.
func retire(body: RID) -> void:
	parts_by_body.erase(body)
	_retired.append(body)


func free_retired() -> void:
	for body in _retired:
		PhysicsServer3D.free_rid(body)
	_retired.clear()


func dispose() -> void:
	_retired.append_array(parts_by_body.keys())
	for shapes: Array in _shapes.values():
		_retired.append_array(shapes)
	parts_by_body.clear()
	free_retired()


func _shapes_of(part: MwPart, clearance: Vector3) -> Array:
	var size := part.size.to_vector3()
	var key := [part.unit_hull, size, clearance]
	if _shapes.has(key):
		return _shapes[key]
	var shapes := []
	if part.unit_hull.is_box:
		shapes.append(PhysicsServer3D.box_shape_create())
		PhysicsServer3D.shape_set_data(
			shapes[0] as RID, (size / 2.0 - clearance).maxf(THINNEST / 2.0)
		)
	else:
		for hull in part.hull().convex_hulls():
			shapes.append(PhysicsServer3D.convex_polygon_shape_create())
			PhysicsServer3D.shape_set_data(shapes[-1] as RID, _points_of(hull, clearance))
	_shapes[key] = shapes
	return shapes


static func _points_of(hull: MwHull, clearance: Vector3) -> PackedVector3Array:
	var half := Vector3.ZERO
	var points := PackedVector3Array()
	for vertex in hull.vertices:
		half = half.max(vertex.to_vector3().abs())
	var shrink := (half - clearance).maxf(THINNEST / 2.0) / half
	for vertex in hull.vertices:
		points.append(hull.offset.to_vector3() + vertex.to_vector3() * shrink)
	return points
