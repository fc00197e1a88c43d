@tool
extends EditorPlugin
## Opens the main scene in Godot's editor, and puts other.json in the place of its mission.

const MwLevel := preload("res://addons/matchwood/level.gd")


func _enter_tree() -> void:
	_look.call_deferred()


func _look() -> void:
	var files := EditorInterface.get_resource_filesystem()
	while files.is_scanning() or EditorInterface.get_edited_scene_root() == null:
		await get_tree().process_frame
	var scene := EditorInterface.get_edited_scene_root()
	var level: MwLevel = scene.get_node("Level")
	var player: CharacterBody3D = scene.get_node("Player")
	var result := {"before": level.get_document()["name"], "bases": {}}
	result["playerShapes"] = player.get_shape_owners().size()
	for known in ProjectSettings.get_global_class_list():
		result["bases"][known["class"]] = known["base"]
	DirAccess.copy_absolute("res://other.json", level.mission_path)
	files.reimport_files([level.mission_path])
	result["after"] = level.get_document()["name"]
	print("RESULT ", JSON.stringify(result))
	get_tree().quit()
