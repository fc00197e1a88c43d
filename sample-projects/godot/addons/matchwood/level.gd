@tool
class_name MatchwoodLevel
extends "res://addons/matchwood/level_signals.gd"
## Shows a Matchwood mission, and plays it by the editor's rules.
##
## Drag a [code].mission.json[/code] file into a scene to get one. Harm it with [method explode],
## [method shoot] and [method apply_damage], and listen to its signals. What is asked for in one
## physics tick happens together in the next. Parts and buildings go by the ids that the designer
## gave them, and positions are global. The node may be moved and turned about Y until its first
## physics tick. After that, move it only with a [method restart]. It must not be scaled or tilted.
## A change to a scene, a config, a layer or the mission takes effect at the next restart. A call
## that cannot be done is an error that names the cause.

const MwActionFaults := preload("rules/action_faults.gd")
const MwBuilding := preload("state/building.gd")
const MwClock := preload("state/clock.gd")
const MwFuel := preload("fire/fuel.gd")
const MwLevelView := preload("view/level_view.gd")
const MwMission := preload("mission.gd")
const MwMissionReader := preload("mission_reader.gd")
const MwObjective := preload("playtest/objective.gd")
const MwPart := preload("state/part.gd")
const MwRunState := preload("state/run_state.gd")
const MwSetup := preload("setup.gd")
const MwSpace := preload("physics/space.gd")

## What it plays. An imported mission sets this.
@export var mission: MwMission:
	set(value):
		mission = value
		_chosen = null
		_refresh()
## A file to play when there is no [member mission], such as one that a player has downloaded.
@export_file("*.mission.json") var mission_path := "":
	set(value):
		mission_path = value
		_chosen = null
		_refresh()
## All of the randomness in a run comes from it.
@export var run_seed := 1
## Loads are solved on another thread. With this on, a tick waits for a solve that is due, so links
## break exactly when they do in the editor, but a large building can stall the game. With it off,
## they break as soon as the solve is done. An exported project has it off.
@export var waits_for_loads := true
## Follows what sets each loose part moving, so that the causes of events are the editor's own and
## [signal part_dislodged] is emitted. It changes nothing that happens, and is costly in a collapse.
@export var traces_motion := false
## Whether to draw the flat ground. It is solid either way, if the mission has one.
@export var shows_ground := true:
	set(value):
		shows_ground = value
		_refresh()
## Whether to draw flame, smoke and puddles. A game with effects of its own can use
## [method get_flames].
@export var shows_fire := true:
	set(value):
		shows_fire = value
		if _run:
			_run.fire_view.visible = value
@export_group("The game's own scenes")
## Scenes to show in place of parts, by a part's id, or else its module or its kind. Each is centred
## on its part, follows it, and is freed when it is destroyed. The level keeps the collider: the
## scene's own bodies are frozen and put in no layer, but its areas still work. It shows no char.
@export var part_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		part_scenes = value
		_refresh()
## Scenes to use as fragments, by the id of a debris shape. A [RigidBody3D] keeps its collider.
@export var fragment_scenes: Dictionary[String, PackedScene] = {}
## MaterialDebrisConfig resources to use in place of the mission's, by id.
@export var debris_configs: Dictionary[String, Resource] = {}
@export_group("Collision")
## The layers that the ground and the parts are in.
@export_flags_3d_physics var collision_layer := 1
## The layers of the game's own bodies that falling parts hit. Keep a character out of these and
## of [member collision_layer], or it will hold up whatever falls on it.
@export_flags_3d_physics var collision_mask := 1
## The layer that fragments land on. The ground and standing parts are in it, and no moving part is.
@export_flags_3d_physics var debris_layer := 1 << 31
## Any floor of the game's own under the buildings, which their feet must be able to crush through.
@export var floors: Array[PhysicsBody3D] = []

## Microseconds of script in the latest tick, not counting [member waited_usec].
var script_usec := 0
## Microseconds that the latest tick waited for loads to be solved on another thread.
var waited_usec := 0

## What a restart plays, and what is being played.
var _chosen: MwMission
var _playing: MwMission
var _view: MwLevelView
## Where its colliders are, and whether it has left them.
var _placed: Transform3D
var _is_adrift := false


func _ready() -> void:
	if Engine.is_editor_hint():
		set_notify_transform(true)
	restart()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _run:
		# A node that is freed while in the tree leaves it only after this.
		_stop()
	elif what == NOTIFICATION_EXIT_TREE and _run:
		_stop()
		request_ready()
	elif what == NOTIFICATION_TRANSFORM_CHANGED:
		update_configuration_warnings()


func _physics_process(_delta: float) -> void:
	var run := _run
	if run == null:
		return
	if not _is_adrift and not global_transform.is_equal_approx(_placed):
		_follow_move()
	var start := Time.get_ticks_usec()
	var waited := run.rules.overloads.waited
	run.end_tick()
	var spent := Time.get_ticks_usec() - start
	_tell_of_mission(run)
	if run != _run:
		return
	start = Time.get_ticks_usec()
	run.begin_tick()
	waited_usec = run.rules.overloads.waited - waited
	script_usec = spent + Time.get_ticks_usec() - start - waited_usec
	_tell_of_events(run)


func _get_configuration_warnings() -> PackedStringArray:
	return MwSetup.faults(self)


## Puts everything back as it was built, or starts another mission.
func restart(other: MwMission = null) -> void:
	if other:
		_chosen = other
	elif _chosen == null or Engine.is_editor_hint():
		_chosen = mission if mission else _open_path()
	var playing := _chosen
	_stop()
	_playing = playing
	if playing == null:
		return
	if not Engine.is_editor_hint():
		if not is_inside_tree():
			return
		_start(playing)
	var state := _run.state if _run else MwRunState.new(playing.document, run_seed)
	_view = MwLevelView.new(state, playing.art, part_scenes, shows_ground)
	add_child(_view)
	if _run == null:
		state.dispose()
		return
	_run.view = _view
	_run.debris.dress(playing.art, _view.looks, debris_configs, fragment_scenes)
	_run.debris.collision_mask = debris_layer
	_view.add_child(_run.debris)
	_run.fire_view.visible = shows_fire
	_view.add_child(_run.fire_view)


## Takes health from a part, whatever its material.
func apply_damage(part: String, amount: float) -> void:
	perform({"type": "damage", "part": part, "amount": amount})


## Sets off dynamite.
func explode(centre: Vector3, sticks := 1.0) -> void:
	perform({"type": "dynamite", "position": _in_level(centre), "sticks": sticks})


## Fires one bullet, which harms the first part on its line.
func shoot(origin: Vector3, direction: Vector3) -> void:
	var way := MwVec.from_vector3(global_basis.inverse() * direction).to_list()
	perform({"type": "shot", "origin": _in_level(origin), "direction": way})


## Holds a torch to a sphere for some seconds. [param temperature] is in °C.
func ignite(centre: Vector3, radius := 0.3, temperature := 800.0, seconds := 3.0) -> void:
	var torch := {"radius": radius, "temperature": temperature, "duration": seconds}
	perform(torch.merged({"type": "ignite", "position": _in_level(centre)}))


## Throws water, which wets what is within [param radius] metres and then runs down.
func pour_water(centre: Vector3, litres := 10.0, radius := 0.5) -> void:
	perform({"type": "water", "position": _in_level(centre), "litres": litres, "radius": radius})


## Pours oil evenly along a path, which may be one point. It falls to whatever is below.
func pour_oil(path: PackedVector3Array, litres := 5.0) -> void:
	perform({"type": "oil", "path": Array(path).map(_in_level), "litres": litres})


## Changes the wind, in m/s.
func set_wind(velocity: Vector3) -> void:
	var way := MwVec.from_vector3(global_basis.inverse() * velocity).to_list()
	perform({"type": "wind", "velocity": way})


## Opens or closes a door or a window.
func set_open(part: String, is_open: bool) -> void:
	var found: MwPart = _run.state.parts_by_id.get(part) if _run else null
	if found and not found.can_open():
		push_error('Matchwood cannot open or close "%s": it is not a door or a window.' % part)
	else:
		perform({"type": "open" if is_open else "close", "part": part})


## Does any action of a scenario, as the mission file writes it, and so in the mission's
## coordinates. Without [code]at[/code], it is done at once. One that cannot be done is an error,
## and gives false.
func perform(action: Dictionary) -> bool:
	var fault := MwActionFaults.fault_in(action, _run.state) if _run else "the level is not playing"
	if fault:
		push_error("Matchwood cannot do %s: %s." % [JSON.stringify(action), fault])
	else:
		_run.rules.actions.schedule(action.merged({"at": 0.0}))
	return fault.is_empty()


## Where the run is seen from. Buildings beyond the detail distance leave fewer fragments.
func set_viewpoint(point: Vector3) -> void:
	if _run:
		_run.debris.viewpoint = MwVec.from_vector3(to_local(point))


## The id of the part that a ray met, or an empty string. It takes the ray's [code]rid[/code] and
## [code]shape[/code].
func part_at(body: RID, shape: int) -> String:
	var part: MwPart = _run.physics.bodies.space.part_at(body, shape) if _run else null
	return part.id if part else ""


## A part's [code]state[/code] ("standing", "loose" or "destroyed"), [code]health[/code],
## [code]open[/code], the share of its [code]fuel[/code] that is left, its global
## [code]transform[/code], and its [code]node[/code] if it has one of [member part_scenes]. Empty if
## there is no such part.
func get_part(id: String) -> Dictionary:
	var part: MwPart = _run.state.parts_by_id.get(id) if _run else null
	if part == null:
		return {}
	var placed := global_transform * part.shown_pose().to_transform()
	var fields := {"state": part.state(), "health": part.health, "open": part.open}
	fields["fuel"] = part.fuel_left
	return fields.merged(
		{"kind": part.record["kind"], "transform": placed, "node": _view.node_of(part)}
	)


## Where each flame is. One stands for about half a metre square of burning surface.
func get_flames() -> PackedVector3Array:
	var points := PackedVector3Array()
	for fuel: MwFuel in _run.rules.fire.flames.burning.keys() if _run else []:
		for flame in fuel.flames:
			points.append(to_global(flame.flame_point().to_vector3()))
	return points


## From 1 when sound to 0. NAN if there is no such building.
func get_integrity(building: String) -> float:
	var found: MwBuilding = _run.state.buildings_by_id.get(building) if _run else null
	return found.integrity if found else NAN


## Each objective as the mission has it, with whether it is [code]met[/code], its
## [code]progress[/code] from 0 to 1, and the seconds that it was [code]decidedAt[/code], or null.
func get_objectives() -> Array[Dictionary]:
	var objectives: Array[Dictionary] = []
	for objective: MwObjective in _run.referee.objectives as Array if _run else []:
		objectives.append(objective.record.merged(objective.status()))
	return objectives


## The mission's own fields, such as [code]briefing[/code], [code]loadout[/code],
## [code]time_limit[/code] and [code]markers[/code]. Do not change them.
func get_document() -> Dictionary:
	return _playing.document if _playing else {}


## Seconds since the run started.
func get_time() -> float:
	return float(_run.state.history.tick) / MwClock.TICKS_PER_SECOND if _run else 0.0


## How the run stands, as [code]matchwood simulate --json[/code] prints it.
func get_report() -> Dictionary:
	return _run.report() if _run else {}


func _start(playing: MwMission) -> void:
	_run = MwRun.new(playing, run_seed, traces_motion)
	_place()
	_run.rules.overloads.waits = waits_for_loads
	_events_told = 0
	_has_ended = false


func _place() -> void:
	for fault in MwSetup.faults(self):
		push_warning(fault)
	_placed = global_transform
	_is_adrift = false
	var space := MwSpace.new(self, collision_layer, collision_layer | collision_mask, debris_layer)
	_run.place(space, floors)


func _follow_move() -> void:
	if _run.has_begun():
		_is_adrift = true
		push_error("A MatchwoodLevel was moved during its run, without its colliders. Restart it.")
	else:
		_place()


func _open_path() -> MwMission:
	var reader := MwMissionReader.new()
	var loaded := reader.open(mission_path) if mission_path else null
	if reader.error:
		push_error(reader.error)
	return loaded


func _stop() -> void:
	if _run:
		_run.dispose()
	if _view:
		_view.queue_free()
	_run = null
	_view = null


func _refresh() -> void:
	if Engine.is_editor_hint() and is_node_ready():
		restart()


func _in_level(point: Vector3) -> Array:
	return MwVec.from_vector3(to_local(point)).to_list()
