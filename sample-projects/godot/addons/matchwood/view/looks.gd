@tool
extends RefCounted
## The meshes and materials of things that have no model.

const MwHull := preload("../geometry/hull.gd")
const MwPart := preload("../state/part.gd")

const SHADER := preload("plain_look.gdshader")
const PATTERNS := {"wood": 1, "stone": 2, "ground": 3}
const GLASS_OPACITY := 0.35

var _meshes: Dictionary[MwHull, Mesh] = {}
var _materials: Dictionary[Array, Material] = {}


func mesh_of(whole: MwHull) -> Mesh:
	if not _meshes.has(whole):
		var tool := SurfaceTool.new()
		tool.begin(Mesh.PRIMITIVE_TRIANGLES)
		for hull in whole.convex_hulls():
			_add_faces(tool, hull)
		_meshes[whole] = tool.commit()
	return _meshes[whole]


func material_of(part: MwPart) -> Material:
	var paint: Variant = part.record["color"]
	return material_for(str(part.material["look"]), str(paint if paint else part.material["color"]))


func material_for(look: String, color: String) -> Material:
	var key := [look, color]
	if _materials.has(key):
		return _materials[key]
	if look == "glass":
		var glass := StandardMaterial3D.new()
		glass.albedo_color = Color(color, GLASS_OPACITY)
		glass.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		glass.roughness = 0.2
		_materials[key] = glass
	else:
		var material := ShaderMaterial.new()
		material.shader = SHADER
		material.set_shader_parameter("pattern", PATTERNS.get(look, 0))
		material.set_shader_parameter("metalness", 0.6 if look == "metal" else 0.0)
		material.set_shader_parameter("tint", Color(color))
		_materials[key] = material
	return _materials[key]


static func _add_faces(tool: SurfaceTool, hull: MwHull) -> void:
	for face in hull.faces.size():
		var corners := hull.faces[face]
		tool.set_normal(hull.normals[face].to_vector3())
		for i in range(2, corners.size()):
			# Godot's front faces wind clockwise.
			for corner: int in [0, i, i - 1]:
				tool.add_vertex(hull.vertices[corners[corner]].plus(hull.offset).to_vector3())
