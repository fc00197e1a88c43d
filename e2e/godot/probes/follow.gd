extends SceneTree
## Runs main.tscn for seven seconds, and prints how its level began and ended.

var _level: MatchwoodLevel
var _result := {}


func _initialize() -> void:
	var scene := (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(scene)
	_level = scene.get_node("Saloon")
	_level.ticked.connect(_on_ticked)


func _on_ticked(ticks: int) -> void:
	var sign_board := _level.get_part("sign-1")
	var placed: Transform3D = sign_board["transform"]
	var own: Node3D = sign_board["node"]
	if ticks == 0:
		var front := placed.origin + _level.global_basis.z * 20.0
		var ray := PhysicsRayQueryParameters3D.create(front, placed.origin)
		var hit := _level.get_world_3d().direct_space_state.intersect_ray(ray)
		_result["hit"] = _level.part_at(hit["rid"] as RID, hit["shape"] as int)
		_result["drawn"] = 0
		for batch: MultiMeshInstance3D in _level.find_children(
			"", "MultiMeshInstance3D", true, false
		):
			_result["drawn"] += batch.multimesh.instance_count
	if own:
		_result["sceneGap"] = own.global_position.distance_to(placed.origin)
		_result["sceneHeight"] = own.global_position.y
	if ticks == 420:
		_result["integrity"] = _level.get_integrity("saloon")
		_result["ownFragments"] = _level.get_tree().get_nodes_in_group("own").size()
		print("RESULT ", JSON.stringify(_result))
		# Freeing a level that is still playing must log no error.
		_level.tree_exited.connect(quit)
		_level.queue_free()
