extends SceneTree
## Loads the imported mission that its first argument names, plays the scenario that its second
## does, if any, and prints the milliseconds that it all took.

const MwClock := preload("res://addons/matchwood/state/clock.gd")
const MwLevel := preload("res://addons/matchwood/level.gd")
const MwPacked := preload("res://addons/matchwood/state/packed.gd")

var _level: MwLevel
var _ticks := 120
var _load := 0.0
var _script: Array[float] = []
var _waited: Array[float] = []


func _initialize() -> void:
	_begin.call_deferred(OS.get_cmdline_user_args())


func _begin(arguments: PackedStringArray) -> void:
	var start := Time.get_ticks_usec()
	_level = (load(arguments[0]) as PackedScene).instantiate()
	root.add_child(_level)
	_load = (Time.get_ticks_usec() - start) / 1000.0
	_level.ticked.connect(_on_ticked)
	if arguments.size() > 1:
		var scenario := MwPacked.by_id(_level.get_document()["scenarios"])[arguments[1]]
		_ticks = MwClock.tick_at(scenario["duration"] as float)
		for action: Dictionary in scenario["actions"]:
			_level.perform(action)


func _on_ticked(ticks: int) -> void:
	if ticks > 0:
		_script.append(_level.script_usec / 1000.0)
		_waited.append(_level.waited_usec / 1000.0)
	if ticks == _ticks:
		print("RESULT ", JSON.stringify({"load": _load, "script": _script, "waited": _waited}))
		quit()
