extends SceneTree
## Loads each file named after "--" as a game would, and prints what it holds, by path.

const LOADER := "res://scripts/mission_loader.gd"


func _initialize() -> void:
	# A node gets its _ready call only once the tree is running.
	await process_frame
	var found := {}
	for path: String in OS.get_cmdline_user_args():
		found[path] = _mission(path) if path.ends_with(".json") else _resource(load(path))
	print("RESULT ", JSON.stringify(found, "", true, true))
	quit()


func _resource(resource: Resource) -> Variant:
	if resource is PackedScene:
		return _nodes((resource as PackedScene).instantiate())
	if resource == null:
		return null
	var script: Script = resource.get_script()
	return _variables(resource).merged({"script": script.resource_path})


func _mission(path: String) -> Dictionary:
	var loader: Node = (load(LOADER) as GDScript).new()
	loader.set("mission_path", path)
	root.add_child(loader)
	var found := {}
	for table: String in ["debris_configs", "burnables", "parts"]:
		var entries: Dictionary = loader.get(table)
		var described := {}
		for id: String in entries:
			var entry: Object = entries[id]
			described[id] = _part(
				entry as RigidBody3D
			) if entry is RigidBody3D else _variables(entry)
		found[table] = described
	loader.free()
	return found


func _part(body: RigidBody3D) -> Dictionary:
	var found := _variables(body).merged(_pose(body))
	var links: Array = body.get("links")
	var described: Array[Array] = []
	for link: Object in links:
		var other: Object = link.get("other")
		described.append([other.get("id"), link.get("type"), link.get("factor")])
	var building := body.get_parent()
	found["links"] = described
	found["mass"] = body.mass
	found["size"] = _plain(_bounds((body.get_child(0) as CollisionShape3D).shape).size)
	found["total_health"] = building.get_meta("total_health")
	found["compromise_threshold"] = building.get_meta("compromise_threshold")
	return found


func _nodes(scene: Node) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for node: Node3D in [scene] + scene.find_children("*"):
		var entry := _pose(node)
		entry["name"] = node.name
		entry["class"] = node.get_class()
		entry["extras"] = node.get_meta("extras", {})
		if node is MeshInstance3D:
			var mesh := (node as MeshInstance3D).mesh
			entry["size"] = _plain(mesh.get_aabb().size)
			if scene is RigidBody3D:
				entry["faces_out"] = _faces_out(mesh)
		if node is CollisionShape3D and scene is RigidBody3D:
			entry["size"] = _plain(_bounds((node as CollisionShape3D).shape).size)
		found.append(entry)
	scene.free()
	return found


## Whether every triangle of a convex mesh, and its normal, faces away from the middle.
func _faces_out(mesh: Mesh) -> bool:
	var arrays := mesh.surface_get_arrays(0)
	var corners: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	var middle := Vector3.ZERO
	for corner in corners:
		middle += corner / corners.size()
	for i in range(0, corners.size(), 3):
		var face := Plane(corners[i], corners[i + 1], corners[i + 2])
		if face.is_point_over(middle) or face.normal.dot(normals[i]) < 0.99:
			return false
	return not corners.is_empty()


func _bounds(shape: Shape3D) -> AABB:
	if shape is BoxShape3D:
		return AABB(Vector3.ZERO, (shape as BoxShape3D).size)
	var points := (shape as ConvexPolygonShape3D).points
	var box := AABB(points[0], Vector3.ZERO)
	for point in points:
		box = box.expand(point)
	return box


func _pose(node: Node3D) -> Dictionary:
	var axes := [node.basis.x, node.basis.y, node.basis.z]
	return {"position": _plain(node.position), "axes": _plain(axes)}


func _variables(object: Object) -> Dictionary:
	var found := {}
	for property: Dictionary in object.get_property_list():
		var variable: String = property["name"]
		if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE and variable != "links":
			found[variable] = _plain(object.get(variable))
	return found


## As JSON can hold it: a vector is a list, and a scene is its path.
func _plain(value: Variant) -> Variant:
	if value is Vector2 or value is Vector2i:
		return [value[0], value[1]]
	if value is Vector3:
		return [value[0], value[1], value[2]]
	if value is Array or value is PackedVector3Array:
		var items := []
		for item: Variant in value:
			items.append(_plain(item))
		return items
	if value is PackedScene:
		return (value as PackedScene).resource_path
	if value is Resource:
		return _variables(value as Resource)
	return value
