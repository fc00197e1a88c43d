@tool
extends EditorPlugin
## Has Godot import each mission as a scene.

const MwImporter := preload("importer.gd")
const MwLevel := preload("level.gd")
const MwSetup := preload("setup.gd")

var _importer := MwImporter.new()


func _enter_tree() -> void:
	MwSetup.choose_jolt()
	add_import_plugin(_importer)
	EditorInterface.get_resource_filesystem().resources_reimported.connect(_on_reimported)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
	EditorInterface.get_resource_filesystem().resources_reimported.disconnect(_on_reimported)


## Godot reloads a mission that was dragged into a scene, but not one that is named by its path.
func _on_reimported(paths: PackedStringArray) -> void:
	for root in EditorInterface.get_open_scene_roots():
		for node: Node in root.find_children("", "Node3D") + [root]:
			var level := node as MwLevel
			if level and ResourceUID.ensure_path(level.mission_path) in paths:
				level.restart()
