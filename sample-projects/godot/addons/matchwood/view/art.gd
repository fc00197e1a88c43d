@tool
extends RefCounted
## Takes the artists' meshes out of a level's glTF.

const MwPacked := preload("../state/packed.gd")

## The table that a node goes in, by the field of its extras that has its id.
const TABLES := {"id": "parts", "scenery": "scenery", "shape": "fragments"}


## Each entry lists a mesh and its transform in turn. Without `glb`, it reads the file if there is
## one.
static func read(glb: PackedByteArray, path: String) -> Dictionary:
	var art := {"parts": {}, "scenery": {}, "fragments": {}}
	var bytes := (
		FileAccess.get_file_as_bytes(path) if not glb and FileAccess.file_exists(path) else glb
	)
	var gltf := GLTFState.new()
	gltf.handle_binary_image = GLTFState.HANDLE_BINARY_EMBED_AS_UNCOMPRESSED
	if bytes.is_empty() or GLTFDocument.new().append_from_buffer(bytes, "", gltf) != OK:
		return art
	for texture in gltf.get_images():
		var image := texture.get_image() if texture is ImageTexture else null
		if image and image.generate_mipmaps() == OK:
			(texture as ImageTexture).set_image(image)
	var meshes: Array[ArrayMesh] = []
	for mesh in gltf.get_meshes():
		meshes.append(mesh.mesh.get_mesh())
	var nodes := gltf.get_nodes()
	for i in nodes.size():
		var extras := MwPacked.optional((gltf.json["nodes"][i] as Dictionary).get("extras"))
		for field: String in TABLES:
			if extras.has(field) and nodes[i].children:
				art[TABLES[field]][extras[field]] = _meshes_under(
					nodes[i], nodes, meshes, Transform3D()
				)
	return art


static func _meshes_under(
	node: GLTFNode, nodes: Array[GLTFNode], meshes: Array[ArrayMesh], outer: Transform3D
) -> Array:
	var found := []
	for index in node.children:
		var child := nodes[index]
		if child.mesh >= 0:
			found.append_array([meshes[child.mesh], outer * child.xform])
		found.append_array(_meshes_under(child, nodes, meshes, outer * child.xform))
	return found
