extends SceneTree
## Has Godot check and compile every script in the project, and prints those that fail.

var _loaded := 0
var _failed: Array[String] = []


func _initialize() -> void:
	_load_folder("res://")
	print("RESULT ", JSON.stringify({"loaded": _loaded, "failed": _failed}))
	quit()


func _load_folder(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			var script := load(folder.path_join(file)) as GDScript
			if script and script.can_instantiate():
				_loaded += 1
			else:
				_failed.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		_load_folder(folder.path_join(inner))
