@tool
extends Node3D
## Draws a level. Parts that look alike share a MultiMesh, and a game's own scene is a child.

const MwChange := preload("../state/change.gd")
const MwLooks := preload("looks.gd")
const MwOwnScenes := preload("own_scenes.gd")
const MwPart := preload("../state/part.gd")
const MwPartFuel := preload("../fire/part_fuel.gd")
const MwPose := preload("../geometry/pose.gd")
const MwRopeView := preload("rope_view.gd")
const MwRunState := preload("../state/run_state.gd")
const MwVec := preload("../geometry/vec.gd")

const MIRROR := Transform3D.FLIP_X
## Metres across.
const GROUND_SIZE := 2000.0
const GROUND_COLOR := "#a38a63"
const CHAR_SHADER := preload("char.gdshader")


## One mesh of one part.
class MwDrawing:
	var batch: MultiMesh
	var node: MultiMeshInstance3D
	var slot: int
	## From the part's centre.
	var offset: Transform3D
	var is_mirrored: bool

	func place(part: Transform3D) -> void:
		batch.set_instance_transform(slot, MIRROR * part * offset if is_mirrored else part * offset)


var looks := MwLooks.new()
var ropes: MwRopeView

var _drawings: Dictionary[MwPart, Array] = {}
var _nodes: Dictionary[MwPart, Node3D] = {}
var _scenes: Dictionary[String, PackedScene]
var _char := ShaderMaterial.new()


func _init(
	state: MwRunState, art: Dictionary, scenes: Dictionary[String, PackedScene], shows_ground: bool
) -> void:
	_scenes = MwOwnScenes.usable(scenes, "part_scenes")
	ropes = MwRopeView.new(state)
	add_child(ropes)
	_char.shader = CHAR_SHADER
	var batches: Dictionary[Array, Array] = {}
	for part in state.parts:
		if not _add_own_scene(part):
			_drawings[part] = []
			_add_to_batches(part, (art["parts"] as Dictionary).get(part.id, []) as Array, batches)
	for key: Array in batches:
		_add_batch(key[0] as Mesh, key[1] as Material, batches[key], key[2] as bool)
	show_parts(state.parts)
	for scenery: Dictionary in state.mission.get("scenery", []):
		var pose := MwPose.from_euler(MwVec.of(scenery["rotation_degrees"]))
		var meshes: Array = (art["scenery"] as Dictionary).get(scenery["id"], [])
		pose.set_position(MwVec.of(scenery["position"]))
		var placed := pose.to_transform().scaled_local(Vector3.ONE * (scenery["scale"] as float))
		for at in range(0, meshes.size(), 2):
			add_child(
				instance_of(meshes[at] as Mesh, null, placed * (meshes[at + 1] as Transform3D))
			)
	if shows_ground and state.terrain.floor_height == 0.0:
		var plane := PlaneMesh.new()
		plane.size = Vector2.ONE * GROUND_SIZE
		add_child(instance_of(plane, looks.material_for("ground", GROUND_COLOR), Transform3D()))


static func instance_of(mesh: Mesh, material: Material, placed: Transform3D) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = material
	instance.transform = placed
	return instance


## The game's own scene for a part, or null.
func node_of(part: MwPart) -> Node3D:
	return _nodes.get(part)


## Draws the parts where they now are.
func show_parts(parts: Array[MwPart]) -> void:
	var transforms: Array[Transform3D] = []
	for part in parts:
		transforms.append(part.shown_pose().to_transform())
	move_parts(parts, transforms)


func move_parts(parts: Array[MwPart], transforms: Array[Transform3D]) -> void:
	for i in parts.size():
		var part := parts[i]
		var placed := transforms[i]
		if _drawings.has(part):
			for drawing: MwDrawing in _drawings[part]:
				drawing.place(placed)
		elif _nodes.has(part):
			_nodes[part].transform = placed
	ropes.follow(parts)


## Chars the parts of these fuels where they have burnt.
func show_burns(fuels: Dictionary[MwPartFuel, bool]) -> void:
	for fuel: MwPartFuel in fuels:
		var burn := fuel.burnt_box()
		var radius := (burn.size.length() + fuel.layout.pitch) / 2.0 + fuel.depth
		for drawing: MwDrawing in _drawings.get(fuel.part, []):
			var middle := drawing.offset.affine_inverse() * burn.get_center()
			drawing.batch.set_instance_custom_data(
				drawing.slot, Color(middle.x, middle.y, middle.z, radius)
			)
			if drawing.node.material_overlay == null:
				drawing.node.material_overlay = _char


func apply(changes: Array[MwChange]) -> void:
	for change in changes:
		if change.type == MwChange.SWUNG:
			show_parts([change.part])
		elif change.type == MwChange.JOINT:
			ropes.show_joint(change.joint)
		elif change.type == MwChange.DESTROYED:
			_remove(change.part)
			for bit in change.parts:
				_add_bit(bit)
			show_parts(change.parts)


func _remove(part: MwPart) -> void:
	var nothing := part.to_transform().scaled_local(Vector3.ZERO)
	for drawing: MwDrawing in _drawings.get(part, []):
		drawing.batch.set_instance_transform(drawing.slot, nothing)
	if _nodes.has(part):
		_nodes[part].queue_free()
	_drawings.erase(part)
	_nodes.erase(part)


func _add_bit(bit: MwPart) -> void:
	if not _add_own_scene(bit):
		var stretch := Transform3D().scaled(bit.size.to_vector3())
		_nodes[bit] = Node3D.new()
		_nodes[bit].add_child(
			instance_of(looks.mesh_of(bit.unit_hull), looks.material_of(bit), stretch)
		)
		add_child(_nodes[bit])


func _add_own_scene(part: MwPart) -> bool:
	if _scenes.is_empty():
		return false
	for key: Variant in [part.id, part.record.get("module"), part.record["kind"]]:
		var scene: PackedScene = _scenes.get(key) if key else null
		if scene:
			_nodes[part] = scene.instantiate()
			MwOwnScenes.make_intangible(_nodes[part])
			_nodes[part].set_meta("part", part.id)
			add_child(_nodes[part])
			return true
	return false


func _add_to_batches(part: MwPart, model: Array, batches: Dictionary[Array, Array]) -> void:
	var stretch := Transform3D().scaled(part.size.to_vector3())
	var meshes := model if model else [looks.mesh_of(part.unit_hull), stretch]
	for at in range(0, meshes.size(), 2):
		var drawing := MwDrawing.new()
		drawing.offset = meshes[at + 1]
		var is_mirrored := drawing.offset.basis.determinant() < 0.0
		var key := [meshes[at], null if model else looks.material_of(part) as Variant, is_mirrored]
		(batches.get_or_add(key, []) as Array).append(drawing)
		_drawings[part].append(drawing)


func _add_batch(mesh: Mesh, material: Material, drawings: Array, is_mirrored: bool) -> void:
	var instance := MultiMeshInstance3D.new()
	var batch := MultiMesh.new()
	batch.transform_format = MultiMesh.TRANSFORM_3D
	batch.use_custom_data = true
	batch.mesh = mesh
	batch.instance_count = drawings.size()
	for slot in drawings.size():
		var drawing: MwDrawing = drawings[slot]
		drawing.batch = batch
		drawing.node = instance
		batch.set_instance_custom_data(slot, Color(0.0, 0.0, 0.0, 0.0))
		drawing.slot = slot
		drawing.is_mirrored = is_mirrored
	# A mirrored mesh winds the other way, which Godot allows for only in a whole node.
	instance.transform = MIRROR if is_mirrored else Transform3D()
	instance.multimesh = batch
	instance.material_override = material
	add_child(instance)
