extends SceneTree
## Runs scenarios for `matchwood test --engine godot`. Its argument is a JSON file with the path of
## the `mission`, a folder `out`, and `runs`: for each, the ticks after which to write a report.

const MwClock := preload("../state/clock.gd")
const MwLevel := preload("../level.gd")
const MwMission := preload("../mission.gd")
const MwMissionReader := preload("../mission_reader.gd")
const MwVec := preload("../geometry/vec.gd")

var _plan: Dictionary
var _mission: MwMission
var _run := -1
var _holder: SubViewport
var _level: MwLevel


func _initialize() -> void:
	var reader := MwMissionReader.new()
	_plan = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	_mission = reader.read(str(_plan["mission"]))
	if _mission == null:
		push_error(reader.error)
		quit(1)
		return
	_start_next.call_deferred()


## Each has a world of its own, so that no run depends on the one before.
func _start_next() -> void:
	if _holder:
		_holder.free()
	_run += 1
	if _run == len(_plan["runs"]):
		print("FINISHED")
		quit()
		return
	var scenario: Dictionary = _mission.document["scenarios"][_run]
	_holder = SubViewport.new()
	_holder.own_world_3d = true
	_level = MwLevel.new()
	_level.mission = _mission
	_level.run_seed = scenario["seed"]
	_level.traces_motion = true
	_level.ticked.connect(_on_ticked)
	_holder.add_child(_level)
	root.add_child(_holder)
	if scenario["viewpoint"]:
		_level.set_viewpoint(MwVec.of(scenario["viewpoint"]).to_vector3())
	for action: Dictionary in scenario["actions"]:
		_level.perform(action)


func _on_ticked(ticks: int) -> void:
	var stops := PackedInt32Array(_plan["runs"][_run] as Array)
	if stops.has(ticks):
		var file := FileAccess.open("%s/%d-%d.json" % [_plan["out"], _run, ticks], FileAccess.WRITE)
		file.store_string(JSON.stringify(_level.get_report(), "", false, true))
	if ticks % MwClock.TICKS_PER_SECOND == 0:
		print("TICK %d %d" % [_run, ticks])
	if ticks == stops[-1]:
		_start_next.call_deferred()
