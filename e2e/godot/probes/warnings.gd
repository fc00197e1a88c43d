extends SceneTree
## Prints the name of every GDScript warning that this Godot has.

const PREFIX := "debug/gdscript/warnings/"


func _initialize() -> void:
	var names: Array[String] = []
	for property: Dictionary in ProjectSettings.get_property_list():
		var setting: String = property["name"]
		if setting.begins_with(PREFIX) and property["type"] == TYPE_INT:
			names.append(setting.trim_prefix(PREFIX))
	print("RESULT ", JSON.stringify(names))
	quit()
