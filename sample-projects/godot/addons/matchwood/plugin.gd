@tool
extends EditorPlugin
## Has Godot import each mission as a scene.

const MwImporter := preload("importer.gd")
const MwSetup := preload("setup.gd")

var _importer := MwImporter.new()


func _enter_tree() -> void:
	MwSetup.choose_jolt()
	add_import_plugin(_importer)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
