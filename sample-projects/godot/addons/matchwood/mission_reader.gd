@tool
extends RefCounted
## Reads a mission file.

const MwArt := preload("view/art.gd")
const MwMission := preload("mission.gd")
const MwPacked := preload("state/packed.gd")
const MwRunState := preload("state/run_state.gd")
const MwStatics := preload("rules/loads/statics.gd")

const FORMAT := "matchwood-mission"
const VERSION := 1
const COMPILED_VERSION := 1
const EXPORT_AGAIN := "Export it again: matchwood export FILE --out FILE.mission.json"
## A number that differs by more than this share from its exact form has been edited since.
const LAST_BITS := 1e-13

## Why there was no mission.
var error := ""


## From Godot's import of the file if there is one, which an exported game has in its place.
func open(path: String) -> MwMission:
	if not ResourceLoader.exists(path, "PackedScene"):
		return read(path)
	# The cache may hold the mission as it was before its latest import.
	var scene: PackedScene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if scene == null:
		return read(path)
	var level := scene.instantiate()
	var mission: MwMission = level.get("mission")
	level.free()
	return mission


func read(path: String) -> MwMission:
	var json := JSON.new()
	error = "%s: there is no such file." % path
	if not FileAccess.file_exists(path):
		return null
	if json.parse(FileAccess.get_file_as_string(path)) != OK:
		error = "%s:%d: %s" % [path, json.get_error_line() + 1, json.get_error_message()]
		return null
	var document := MwPacked.optional(json.data)
	var fault := _fault_in(document)
	error = "%s: %s" % [path, fault] if fault else ""
	if error:
		return null
	var compiled: Dictionary = document["compiled"]
	_restore(document, compiled["exact"]["places"], MwPacked.floats(compiled["exact"]["numbers"]))
	var mission := MwMission.new()
	mission.art = MwArt.read(
		MwPacked.bytes(compiled.get("art")), path.trim_suffix(".mission.json") + ".glb"
	)
	compiled.erase("exact")
	compiled.erase("art")
	for building: Dictionary in document["buildings"]:
		building.erase("links")
	mission.document = document
	return mission


## Solves every building as built, on all cores.
static func bake(mission: MwMission) -> void:
	var state := MwRunState.new(mission.document, 0)
	var results: Array[PackedByteArray] = []
	for _building in state.buildings:
		results.append(PackedByteArray())
	var solve := func(index: int) -> void:
		var statics := MwStatics.of(state.buildings[index], state.gameplay, [])
		if statics:
			results[index].append_array(statics.save())
	if state.gameplay.uses_loads and results:
		var task := WorkerThreadPool.add_group_task(solve, results.size(), -1, true)
		WorkerThreadPool.wait_for_group_task_completion(task)
	for index in results.size():
		mission.statics[index] = results[index]
	state.dispose()


static func _fault_in(document: Dictionary) -> String:
	if str(document.get("format")) != FORMAT:
		return "it is not a Matchwood mission."
	var compiled := MwPacked.optional(document.get("compiled"))
	if compiled.is_empty():
		return "it was exported without what the add-on needs. " + EXPORT_AGAIN
	if document.get("version") != VERSION or compiled.get("version") != COMPILED_VERSION:
		return "it is from another version of Matchwood. Use the add-on of that version."
	for list: String in ["buildings", "joints", "pieces"]:
		if not document.get(list) is Array or len(document[list]) != len(compiled[list]):
			return "its %s were edited after the export. %s" % [list, EXPORT_AGAIN]
	for i in len(document["buildings"]):
		var building: Dictionary = document["buildings"][i]
		if absf(_checksum_of(building) - (compiled["checksums"][i] as float)) > 1e-4:
			return 'the building "%s" was reshaped after the export. %s' % [
				building["id"], EXPORT_AGAIN
			]
	return ""


static func _checksum_of(building: Dictionary) -> float:
	var rows: Array[Array] = []
	for part: Dictionary in building["parts"]:
		rows.append(part["position"] + part["size"] + part["rotation_degrees"])
	for link: Dictionary in building["links"]:
		rows.append([len(link["type"])])
	var sum := 0.0
	for i in rows.size():
		for k in rows[i].size():
			sum += (rows[i][k] as float) * (k + 1 + i % 7)
	return sum


## Godot's JSON reader changes the last bits of long numbers, so the mission also has them in
## binary.
static func _restore(value: Variant, places: Variant, numbers: PackedFloat64Array) -> Variant:
	if places is float:
		var exact := numbers[places as int]
		var is_unedited: bool = (
			value is float and absf((value as float) - exact) <= absf(exact) * LAST_BITS
		)
		return exact if is_unedited else value
	for key: String in places:
		if value is Array and key.to_int() < len(value):
			value[key.to_int()] = _restore(value[key.to_int()], places[key], numbers)
		elif value is Dictionary and (value as Dictionary).has(key):
			value[key] = _restore(value[key], places[key], numbers)
	return value
