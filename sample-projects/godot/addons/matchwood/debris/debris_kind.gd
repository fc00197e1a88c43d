extends RefCounted
## One MaterialDebrisConfig, from the mission or the game, and the fragments that it makes.

const MwLevelView := preload("../view/level_view.gd")
const MwLooks := preload("../view/looks.gd")
const MwOwnScenes := preload("../view/own_scenes.gd")
const MwPacked := preload("../state/packed.gd")
const MwPart := preload("../state/part.gd")
const MwRandom := preload("../state/random.gd")
const MwRunState := preload("../state/run_state.gd")
const MwSpace := preload("../physics/space.gd")
const MwVec := preload("../geometry/vec.gd")

## kg/(m²·s): air resistance, taken as linear in speed.
const DRAG := 2.0
const MOST_DRAG := 3.0
const FIELDS := ["fragment_count_range", "fragment_mass_range", "eject_force", "lifetime"]
const FALLBACK_SHAPE := "chunk"
## Metres: the longest side of a shape's model.
const MODEL_LENGTH := 0.5

var counts: Vector2i
## Kilograms.
var masses: Vector2
var eject_force: float
## Seconds.
var lifetime: float
## Each is the id of one of the mission's shapes, or a scene.
var shapes: Array

var _state: MwRunState
var _known: Dictionary[String, Dictionary]
var _models: Dictionary
var _looks: MwLooks


## `own` is the game's resource, or null.
func _init(
	record: Dictionary, own: Resource, state: MwRunState, art: Dictionary, looks: MwLooks
) -> void:
	var count := PackedInt32Array(record["fragment_count_range"] as Array)
	var mass := PackedFloat64Array(record["fragment_mass_range"] as Array)
	_state = state
	_known = MwPacked.by_id(state.mission["compiled"]["fragments"])
	_models = art["fragments"]
	_looks = looks
	counts = own.get("fragment_count_range") if own else Vector2i(count[0], count[1])
	masses = own.get("fragment_mass_range") if own else Vector2(mass[0], mass[1])
	eject_force = own.get("eject_force") if own else record["eject_force"]
	lifetime = own.get("lifetime") if own else record["lifetime"]
	shapes = own.get(
		"debris_scenes"
	) if own and own.get("debris_scenes") else record["debris_scenes"]


static func is_config(resource: Resource) -> bool:
	return FIELDS.all(func(field: String) -> bool: return field in resource)


## A body as large as its mass of the part's material would be. A scene keeps its own size, and its
## own collider if it is a RigidBody3D.
func make(part: MwPart, random: MwRandom, scenes: Dictionary[String, PackedScene]) -> RigidBody3D:
	var picked: Variant = shapes[random.integer(0, shapes.size() - 1)] if shapes else null
	var shape: Dictionary = _known.get(str(picked), _known[FALLBACK_SHAPE])
	var scene: PackedScene = picked if picked is PackedScene else scenes.get(shape["id"])
	var look: Node = scene.instantiate() if scene else null
	var body := look as RigidBody3D if look is RigidBody3D else RigidBody3D.new()
	body.mass = maxf(0.001, random.between(masses.x, masses.y))
	if body == look:
		for child in body.get_children():
			MwOwnScenes.make_intangible(child)
		return body
	if look:
		MwOwnScenes.make_intangible(look)
	var volume := body.mass / (part.material["density"] as float)
	var size := MwVec.of(shape["proportions"]).to_vector3() * pow(
		volume / (shape["volume"] as float), 1.0 / 3.0
	)
	var box := BoxShape3D.new()
	box.size = size.maxf(MwSpace.THINNEST)
	body.shape_owner_add_shape(body.create_shape_owner(body), box)
	body.linear_damp = minf(
		MOST_DRAG, DRAG * size.x * size.y * size.z / size[size.min_axis_index()] / body.mass
	)
	body.angular_damp = 1.0
	body.add_child(look if look else _look_of(shape, size, part))
	return body


func _look_of(shape: Dictionary, size: Vector3, part: MwPart) -> Node3D:
	var model: Array = _models.get(shape["id"], [])
	if model.is_empty():
		var mesh := _looks.mesh_of(_state.hulls[shape["hull"] as int])
		return MwLevelView.instance_of(mesh, _looks.material_of(part), Transform3D().scaled(size))
	var stretch := Vector3.ONE * size[size.max_axis_index()] / MODEL_LENGTH
	return MwLevelView.instance_of(
		model[0] as Mesh, null, (model[1] as Transform3D).scaled(stretch)
	)
