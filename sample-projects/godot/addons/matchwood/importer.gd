@tool
extends EditorImportPlugin
## Makes a scene of a mission: one MatchwoodLevel, with its loads solved as built.

const MwLevel := preload("level.gd")
const MwMissionReader := preload("mission_reader.gd")


func _get_importer_name() -> String:
	return "matchwood.mission"


func _get_visible_name() -> String:
	return "Matchwood mission"


func _get_recognized_extensions() -> PackedStringArray:
	return ["mission.json"]


func _get_save_extension() -> String:
	return "scn"


func _get_resource_type() -> String:
	return "PackedScene"


func _get_format_version() -> int:
	return MwMissionReader.COMPILED_VERSION


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	source: String,
	save_path: String,
	_options: Dictionary,
	_variants: Array[String],
	_made: Array[String]
) -> Error:
	var reader := MwMissionReader.new()
	var mission := reader.read(source)
	if mission == null:
		push_error(reader.error)
		return ERR_PARSE_ERROR
	MwMissionReader.bake(mission)
	var level := MwLevel.new()
	var scene := PackedScene.new()
	level.name = source.get_file().trim_suffix(".mission.json").to_pascal_case()
	level.mission = mission
	scene.pack(level)
	level.free()
	return ResourceSaver.save(scene, save_path + ".scn")
