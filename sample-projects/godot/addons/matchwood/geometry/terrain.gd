extends RefCounted
## All that never moves: the scenery, and the flat ground at y = 0 if there is one.

const MwPacked := preload("../state/packed.gd")
const MwPose := preload("pose.gd")
const MwTriangleTree := preload("triangle_tree.gd")
const MwVec := preload("vec.gd")

## Metres: above anything.
const SKY := 1e5


class MwPlacedMesh:
	var tree: MwTriangleTree
	var pose: MwPose
	var scale: float

	func in_world(triangle: int, which: int) -> MwVec:
		return pose.to_world(tree.corner(triangle, which).times(scale))


class MwTerrainHit:
	## In lengths of the ray's direction.
	var reach: float
	var point: MwVec
	## True if it met the back of a triangle.
	var from_inside := false


## Metres: the height of the flat ground, or -INF.
var floor_height: float
var meshes: Array[MwPlacedMesh] = []


func _init(mission: Dictionary) -> void:
	var settings: Dictionary = mission["settings"]
	var models := MwPacked.by_id(mission.get("models", []))
	var trees: Array[MwTriangleTree] = []
	floor_height = 0.0 if settings.get("ground", true) else -INF
	for tree: Dictionary in mission["compiled"]["trees"]:
		trees.append(MwTriangleTree.new(models[tree["model"]]["triangles"] as Dictionary, tree))
	for placed: Dictionary in mission["compiled"]["scenery"]:
		var mesh := MwPlacedMesh.new()
		mesh.tree = trees[placed["tree"] as int]
		mesh.pose = MwPose.of(placed["pose"])
		mesh.scale = placed["scale"]
		meshes.append(mesh)


func raycast_scenery(origin: MwVec, direction: MwVec, within := INF) -> MwTerrainHit:
	var first: MwTerrainHit = null
	for mesh in meshes:
		var start := mesh.pose.to_local(origin).times(1.0 / mesh.scale)
		var along := mesh.pose.unrotate(direction).times(1.0 / mesh.scale)
		var hit := mesh.tree.raycast(start, along, first.reach if first else within)
		if hit.is_empty():
			continue
		var triangle := int(hit[0])
		var a := mesh.in_world(triangle, 0)
		var front := mesh.in_world(triangle, 1).minus(a).cross(mesh.in_world(triangle, 2).minus(a))
		first = MwTerrainHit.new()
		first.reach = hit[1]
		first.point = origin.plus_scaled(direction, first.reach)
		first.from_inside = front.normalized().dot(direction) > 0.0
	return first


func raycast(origin: MwVec, direction: MwVec) -> MwTerrainHit:
	var reach := INF
	if direction.y < 0.0 and origin.y >= floor_height:
		reach = (origin.y - floor_height) / -direction.y
	var hit := raycast_scenery(origin, direction, reach)
	if hit or reach == INF:
		return hit
	hit = MwTerrainHit.new()
	hit.reach = reach
	hit.point = origin.plus_scaled(direction, reach)
	hit.point.y = 0.0
	return hit


## Of the first surface below a height; -INF over the void.
func height_at(x: float, z: float, from := SKY) -> float:
	var hit := raycast(MwVec.new(x, from, z), MwVec.new(0.0, -1.0, 0.0))
	return hit.point.y if hit else -INF


## The point itself, or the surface above it if it is buried in scenery.
func unburied(point: MwVec) -> MwVec:
	var above := raycast_scenery(point, MwVec.upward())
	return above.point if above and above.from_inside else point
