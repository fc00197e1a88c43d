extends SceneTree
## Uses a level as the games named in its arguments would, each after a line "CASE name". It prints
## how each ended, a second after the post under the roof was destroyed.

const MwLevel := preload("res://addons/matchwood/level.gd")
const MwMissionReader := preload("res://addons/matchwood/mission_reader.gd")
const MwRopeView := preload("res://addons/matchwood/view/rope_view.gd")

const AWAY := Vector3(50.0, 0.0, 0.0)


func _initialize() -> void:
	_play.call_deferred()


func _play() -> void:
	var results := {}
	for use in OS.get_cmdline_user_args():
		printerr("CASE ", use)
		var level := MwLevel.new()
		level.mission_path = "res://yard.mission.json"
		_prepare(level, use)
		root.add_child(level)
		if use == "moved at once":
			level.position = AWAY
			level.rotation.y = 1.0
		await _ticks(5)
		_interfere(level, use)
		level.apply_damage("post", 999.0)
		await _ticks(60)
		results[use] = _describe(level)
		level.free()
	print("RESULT ", JSON.stringify(results))
	quit()


func _prepare(level: MwLevel, use: String) -> void:
	match use:
		"scaled":
			level.scale = Vector3.ONE * 2.0
		"tilted":
			level.rotation.x = 0.01
		"solid scenes":
			level.part_scenes = {"roof": load("res://StaticBody3D.tscn") as PackedScene}
			level.part_scenes["wall"] = load("res://RigidBody3D.tscn")
			level.fragment_scenes = {"plank": level.part_scenes["roof"]}
		"wrong settings":
			level.part_scenes = {"roof": load("res://Node.tscn") as PackedScene}
			level.fragment_scenes = {"plank": level.part_scenes["roof"]}
			level.debris_configs = {"wood": Resource.new()}
			level.floors = [null]


func _interfere(level: MwLevel, use: String) -> void:
	match use:
		"moved late":
			level.position = AWAY
		"moved and restarted":
			level.position = AWAY
			level.restart()
		"wrong calls":
			level.set_open("wall", true)
			level.part_at(RID(), -1)
			level.perform({"type": "damage", "part": 7, "amount": 1})
		"another path":
			level.mission_path = "res://other.mission.json"
			level.restart()
		"another mission":
			level.mission = MwMissionReader.new().read(level.mission_path)
			level.restart(MwMissionReader.new().read("res://other.mission.json"))
			level.restart()
		"rope cut":
			level.shoot(Vector3(-6.0, 2.5, 5.0), Vector3.FORWARD)


func _describe(level: MwLevel) -> Dictionary:
	var wall := level.get_part("wall")
	var centre := (wall["transform"] as Transform3D).origin
	var ray := PhysicsRayQueryParameters3D.create(centre + level.global_basis.z * 5.0, centre)
	var hit := level.get_world_3d().direct_space_state.intersect_ray(ray)
	var own: Node3D = wall["node"]
	var bodies := level.find_children("", "StaticBody3D", true, false)
	return {
		"name": level.get_document()["name"],
		"hit": level.part_at(hit["rid"] as RID, hit["shape"] as int) if hit else "",
		"roofHeight": (level.get_part("roof")["transform"] as Transform3D).origin.y,
		"sceneGap": own.global_position.distance_to(centre) if own else 0.0,
		"layers": bodies.map(func(body: StaticBody3D) -> int: return body.collision_layer),
		"ropeHeights": _rope_heights(level),
	}


func _rope_heights(level: MwLevel) -> Array:
	for node in level.find_children("", "MultiMeshInstance3D", true, false):
		if node is MwRopeView and not node.get_parent().is_queued_for_deletion():
			var ropes := node as MwRopeView
			var path := ropes.path_of(level._run.state.joints[0])
			return Array(path).map(func(point: Vector3) -> float: return point.y)
	return []


func _ticks(count: int) -> void:
	for _tick in count:
		await physics_frame
