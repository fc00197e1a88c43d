extends RefCounted
## The colliders of the ground, the scenery and the standing parts.

const MwPart := preload("../state/part.gd")
const MwPlacedMesh := preload("../geometry/terrain.gd").MwPlacedMesh
const MwRunState := preload("../state/run_state.gd")
const MwSpace := preload("space.gd")

## Parts in one static body: few enough to rebuild quickly, and enough to stay under Jolt's limit on
## bodies.
const CHUNK := 32
## Metres. Jolt's plane is finite, so there is one for each square of this size that has a building.
const PLANE_SPACING := 1000.0

## What a crushed foot sinks through.
var ground: Array[RID] = []

var _space: MwSpace
var _bodies: Dictionary[MwPart, RID] = {}
var _shapes: Array[Shape3D] = []


func _init(space: MwSpace, state: MwRunState) -> void:
	_space = space
	var squares: Dictionary[Vector3, bool] = {Vector3.ZERO: true}
	for building in state.buildings:
		var fixed := building.parts.filter(func(part: MwPart) -> bool: return part.seals())
		for start in range(0, fixed.size(), CHUNK):
			add(fixed.slice(start, start + CHUNK))
		if building.parts:
			squares[
				(building.bounds.centre().to_vector3() * Vector3(1, 0, 1)).snappedf(PLANE_SPACING)
			] = true
	if state.terrain.floor_height == 0.0:
		for centre: Vector3 in squares:
			_add_ground(WorldBoundaryShape3D.new(), Transform3D(Basis(), centre))
	for mesh in state.terrain.meshes:
		_add_ground(_shape_of(mesh), mesh.pose.to_transform())


func add(parts: Array[MwPart]) -> RID:
	var frame := Transform3D(Basis(), parts[0].position().to_vector3())
	var body := _space.new_body(PhysicsServer3D.BODY_MODE_STATIC, _space.origin * frame)
	for part in parts:
		_space.add_shapes(body, part, frame.inverse() * part.to_transform(), Vector3.ZERO)
		_bodies[part] = body
	_space.enter(body)
	return body


## False if it had no collider.
func remove(part: MwPart) -> bool:
	if not _bodies.has(part):
		return false
	var body := _bodies[part]
	var owners := _space.parts_by_body[body]
	_bodies.erase(part)
	for shape in range(owners.rfind(part), owners.find(part) - 1, -1):
		PhysicsServer3D.body_remove_shape(body, shape)
		owners.remove_at(shape)
	return true


## A body that has only this part, since the engine lets only whole bodies pass through each other.
func alone(part: MwPart) -> RID:
	var owners := _space.parts_by_body[_bodies[part]]
	if owners.count(part) == owners.size():
		return _bodies[part]
	remove(part)
	return add([part])


func has(part: MwPart) -> bool:
	return _bodies.has(part)


func _add_ground(shape: Shape3D, transform: Transform3D) -> void:
	var body := _space.new_body(PhysicsServer3D.BODY_MODE_STATIC, _space.origin * transform)
	PhysicsServer3D.body_add_shape(body, shape.get_rid())
	_space.enter(body)
	_shapes.append(shape)
	ground.append(body)


static func _shape_of(mesh: MwPlacedMesh) -> Shape3D:
	var shape := ConcavePolygonShape3D.new()
	var vertices := mesh.tree.positions.to_byte_array().to_vector3_array()
	var faces := PackedVector3Array()
	for vertex in mesh.tree.indices:
		faces.append(vertices[vertex] * mesh.scale)
	# Godot's front faces wind clockwise.
	faces.reverse()
	shape.set_faces(faces)
	shape.backface_collision = true
	return shape
