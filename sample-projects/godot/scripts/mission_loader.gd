class_name MissionLoader
extends Node3D
## Builds the bodies, links and resources of a Matchwood mission as its own children.

const FORMAT := "matchwood-mission"
const VERSION := 1
const CYLINDER_SIDES := 16

@export_file("*.json") var mission_path: String = "res://level.mission.json"

## The whole file, for the rules that the game itself implements.
var mission: Dictionary
## These three are keyed by id.
var parts: Dictionary = {}
var debris_configs: Dictionary = {}
var burnables: Dictionary = {}


func _ready() -> void:
	var parsed: Variant = JSON.parse_string(FileAccess.get_file_as_string(mission_path))
	mission = parsed if parsed is Dictionary else {}
	if mission.get("format") != FORMAT:
		push_error("%s is missing, or is not a Matchwood mission." % mission_path)
	elif mission["version"] != VERSION:
		push_error("%s has a version that this loader does not read." % mission_path)
	else:
		_build()


func _build() -> void:
	for id: String in mission["debris_configs"]:
		var debris: Dictionary = mission["debris_configs"][id]
		debris_configs[id] = _debris_config(debris, mission["settings"] as Dictionary)
	for id: String in mission["burnables"]:
		burnables[id] = _burnable_material(mission["burnables"][id] as Dictionary)
	for building: Dictionary in mission["buildings"]:
		add_child(_building(building), true)
	for marker: Dictionary in mission["markers"]:
		add_child(_marker(marker), true)


func _debris_config(debris: Dictionary, settings: Dictionary) -> MaterialDebrisConfig:
	var config := MaterialDebrisConfig.new()
	var counts: Array = debris["fragment_count_range"]
	var masses: Array = debris["fragment_mass_range"]
	config.material_type = debris["material_type"]
	config.fragment_count_range = Vector2i(counts[0] as int, counts[1] as int)
	config.fragment_mass_range = Vector2(masses[0] as float, masses[1] as float)
	config.eject_force = debris["eject_force"]
	config.lifetime = debris["lifetime"]
	var godot: Dictionary = settings["godot"]
	for path in _scene_paths(debris, str(godot["debris_scene"])):
		if ResourceLoader.exists(path):
			config.debris_scenes.append(load(path) as PackedScene)
		else:
			push_warning("There is no debris scene at %s." % path)
	return config


## An imported config names the game's own scenes. The nth use of a shape takes its nth scene.
func _scene_paths(debris: Dictionary, pattern: String) -> Array[String]:
	var paths: Array[String] = []
	var shapes: Array = debris["debris_scenes"]
	for i in shapes.size():
		var shape: String = shapes[i]
		var known: Array[String] = []
		for scene: Dictionary in debris.get("game_scenes", []):
			if scene["shape"] == shape:
				known.append(str(scene["path"]))
		if known.is_empty():
			known.append(pattern.replace("{shape}", shape))
		paths.append(known[mini(shapes.slice(0, i).count(shape), known.size() - 1)])
	return paths


func _burnable_material(burnable: Dictionary) -> BurnableMaterial:
	var resource := BurnableMaterial.new()
	resource.ignition_temp = burnable["ignition_temp"]
	resource.max_fuel = burnable["max_fuel"]
	resource.burn_rate = burnable["burn_rate"]
	resource.heat_output = burnable["heat_output"]
	resource.smoke_production = burnable["smoke_production"]
	return resource


func _building(building: Dictionary) -> Node3D:
	var node := Node3D.new()
	node.name = str(building["id"]).validate_node_name()
	node.set_meta("total_health", building["total_health"])
	node.set_meta("compromise_threshold", building["compromise_threshold"])
	for part: Dictionary in building["parts"]:
		var body := _body(part, mission["materials"][part["material"]] as Dictionary)
		parts[body.id] = body
		node.add_child(body, true)
	for link: Dictionary in building["links"]:
		var a: MissionPart = parts[link["a"]]
		var b: MissionPart = parts[link["b"]]
		var type: MissionPart.ConnectionType = MissionPart.ConnectionType[link["type"]]
		var factor: float = link["factor"]
		a.link_to(b, type, factor)
		b.link_to(a, type, factor)
	for body: MissionPart in node.get_children():
		body.freeze = body.grounded or not body.links.is_empty()
	return node


func _body(part: Dictionary, material: Dictionary) -> MissionPart:
	var body := MissionPart.new()
	var turn := PackedFloat64Array(part["rotation"] as Array)
	body.id = part["id"]
	body.name = body.id.validate_node_name()
	body.position = _vector(part["position"])
	body.quaternion = Quaternion(turn[0], turn[1], turn[2], turn[3])
	body.mass = part["mass"]
	body.role = part["role"]
	body.health = part["health"]
	body.integrity_cost = part["integrity_cost"]
	body.grounded = part["grounded"]
	body.damage_multipliers = material["damage_multipliers"]
	body.debris_config = debris_configs.get(material["debris"])
	body.burnable_material = burnables.get(material["burnable"])

	var collider := CollisionShape3D.new()
	collider.shape = _shape(part)
	body.add_child(collider)
	return body


func _shape(part: Dictionary) -> Shape3D:
	var size := _vector(part["size"])
	var corners := _unit_corners(part)
	if corners.is_empty():
		var box := BoxShape3D.new()
		box.size = size
		return box
	for i in corners.size():
		corners[i] *= size
	var convex := ConvexPolygonShape3D.new()
	convex.points = corners
	return convex


## Within the cube from -0.5 to 0.5. None for a box.
func _unit_corners(part: Dictionary) -> PackedVector3Array:
	var corners := PackedVector3Array()
	if part["shape"] == "cylinder":
		for side in CYLINDER_SIDES:
			var rim := Vector2.from_angle(TAU * side / CYLINDER_SIDES) / 2.0
			corners.append(Vector3(rim.x, -0.5, rim.y))
			corners.append(Vector3(rim.x, 0.5, rim.y))
	elif part["shape"] == "wedge":
		for z: float in [-0.5, 0.5]:
			corners.append(Vector3(-0.5, 0.5, z))
			corners.append(Vector3(-0.5, -0.5, z))
			corners.append(Vector3(0.5, -0.5, z))
	elif part["shape"] == "convex" and part["points"] != null:
		for point: Array in part["points"]:
			corners.append(_vector(point))
	return corners


func _marker(marker: Dictionary) -> Marker3D:
	var node := Marker3D.new()
	node.name = str(marker["id"]).validate_node_name()
	node.position = _vector(marker["position"])
	node.rotation_degrees.y = marker["facing"]
	node.add_to_group(str(marker["kind"]))
	return node


func _vector(list: Variant) -> Vector3:
	var numbers := PackedFloat64Array(list as Array)
	return Vector3(numbers[0], numbers[1], numbers[2])
