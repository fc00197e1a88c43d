extends SceneTree
## Plays the project's main scene as a player would. It walks forward, tries to plant one stick more
## than it has, sets them off, shoots, restarts, and lights a fire and douses it. It prints what was
## on the screen at each step.

const MwLevel := preload("res://addons/matchwood/level.gd")
const MwPlayer := preload("res://addons/matchwood/game/player.gd")

var _level: MwLevel
var _player: MwPlayer
var _seen := {}


func _initialize() -> void:
	var path: String = ProjectSettings.get_setting("application/run/main_scene")
	var scene := (load(path) as PackedScene).instantiate()
	root.add_child(scene)
	_level = scene.get_node("Level")
	_player = scene.get_node("Player")
	_play.call_deferred()


func _play() -> void:
	await _note("start", 5)
	_click(MOUSE_BUTTON_LEFT)
	await _note("far", 5)
	_key(KEY_W, true)
	await _note("walked", 120)
	_key(KEY_W, false)
	for _stick in 3:
		_click(MOUSE_BUTTON_LEFT)
	await _note("planted", 5)
	_key(KEY_F, true)
	_click(MOUSE_BUTTON_RIGHT)
	await _note("blown", 60)
	_key(KEY_R, true)
	await _note("restarted", 5)
	await _note("late", 400)
	_key(KEY_W, true)
	await _note("back", 120)
	_key(KEY_W, false)
	_key(KEY_2, true)
	_key(KEY_1, true)
	await _note("lit", 240)
	_key(KEY_3, true)
	await _note("doused", 30)
	print("RESULT ", JSON.stringify(_seen))
	quit()


func _note(step: String, ticks: int) -> void:
	for _tick in ticks:
		await physics_frame
	var labels := _player.find_children("", "Label", true, false)
	var texts := PackedStringArray(labels.map(func(label: Label) -> String: return label.text))
	_seen[step] = {"z": _player.position.z, "screen": "\n".join(texts)}
	_seen[step]["flames"] = _level.get_flames().size()


func _key(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)


func _click(button: MouseButton) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = true
	root.push_input(event)
