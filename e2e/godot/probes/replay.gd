extends SceneTree
## Runs the rules alone on recorded physics readings, and writes each report. Its argument is a JSON
## file that lists runs, each with the paths `mission`, `readings` and `out`, and
## whether to `bake`.

const MwImpact := preload("res://addons/matchwood/physics/readings.gd").MwImpact
const MwMission := preload("res://addons/matchwood/mission.gd")
const MwMissionReader := preload("res://addons/matchwood/mission_reader.gd")
const MwMotion := preload("res://addons/matchwood/state/motion.gd")
const MwPart := preload("res://addons/matchwood/state/part.gd")
const MwReadings := preload("res://addons/matchwood/physics/readings.gd")
const MwReferee := preload("res://addons/matchwood/playtest/referee.gd")
const MwReport := preload("res://addons/matchwood/playtest/report.gd")
const MwRestingLoad := preload("res://addons/matchwood/physics/readings.gd").MwRestingLoad
const MwRules := preload("res://addons/matchwood/rules/rules.gd")
const MwRunState := preload("res://addons/matchwood/state/run_state.gd")
const MwVec := preload("res://addons/matchwood/geometry/vec.gd")

var _numbers: PackedFloat64Array
var _next := 0


func _initialize() -> void:
	var runs: Array = JSON.parse_string(
		FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])
	)
	for run: Dictionary in runs:
		var mission := MwMissionReader.new().read(str(run["mission"]))
		if run["bake"]:
			MwMissionReader.bake(mission)
		_numbers = FileAccess.get_file_as_bytes(str(run["readings"])).to_float64_array()
		_next = 0
		var scenario: Dictionary = mission.document["scenarios"][0]
		var report := JSON.stringify(_replay(mission, scenario), "", false, true)
		FileAccess.open(str(run["out"]), FileAccess.WRITE).store_string(report)
	print("RESULT ", runs.size())
	quit()


func _replay(mission: MwMission, scenario: Dictionary) -> Dictionary:
	var state := MwRunState.new(mission.document, scenario["seed"] as int)
	var rules := MwRules.new(state, mission.statics, true)
	var referee := MwReferee.new(state)
	for action: Dictionary in scenario["actions"]:
		rules.actions.schedule(action)
	while _next < _numbers.size():
		rules.decide()
		rules.observe(_readings(state))
		referee.judge(rules.has_changed, rules.fire.is_alight())
	var report := MwReport.of(state, referee, {})
	rules.dispose()
	state.dispose()
	return report


func _readings(state: MwRunState) -> MwReadings:
	var readings := MwReadings.new()
	for _move in int(_number()):
		readings.moved.append(_part(state))
		for _field in 7:
			readings.poses.append(_number())
		readings.motions.append(MwMotion.of(_vector(), _vector(), _vector()))
	for _impact in int(_number()):
		var impact := MwImpact.new()
		impact.striker = _part(state)
		impact.struck = _part(state)
		impact.point = _vector()
		impact.normal = _vector()
		impact.impulse = _number()
		impact.speed_before = _number()
		impact.speed_after = _number()
		readings.impacts.append(impact)
	readings.has_resting_loads = _numbers[_next] >= 0.0
	for _load in int(_number()):
		var resting := MwRestingLoad.new()
		resting.part = _part(state)
		resting.by = _part(state)
		resting.point = _vector()
		resting.force = _vector()
		readings.resting_loads.append(resting)
	for _joint in int(_number()):
		var joint := state.joints[int(_number())]
		readings.joint_loads[joint] = PackedFloat64Array([_number(), _number()])
	return readings


func _number() -> float:
	_next += 1
	return _numbers[_next - 1]


func _vector() -> MwVec:
	return MwVec.new(_number(), _number(), _number())


func _part(state: MwRunState) -> MwPart:
	var index := int(_number())
	return state.parts[index] if index >= 0 else null
