extends RefCounted
## The systems of one run, and the order in which a tick goes through them.

const MwChange := preload("state/change.gd")
const MwDebris := preload("debris/debris.gd")
const MwFireView := preload("view/fire_view.gd")
const MwJoltPhysics := preload("physics/jolt_physics.gd")
const MwLevelView := preload("view/level_view.gd")
const MwMission := preload("mission.gd")
const MwObjective := preload("playtest/objective.gd")
const MwReferee := preload("playtest/referee.gd")
const MwReport := preload("playtest/report.gd")
const MwRules := preload("rules/rules.gd")
const MwRunState := preload("state/run_state.gd")
const MwSpace := preload("physics/space.gd")

var state: MwRunState
var rules: MwRules
var referee: MwReferee
var physics: MwJoltPhysics
var view: MwLevelView
var debris: MwDebris
var fire_view: MwFireView
## The blasts of the latest tick, and the objectives that the one before it decided.
var blasts: Array[MwChange] = []
var decided: Array[MwObjective] = []

var _is_stepping := false
var _peak_bodies := 0


func _init(mission: MwMission, run_seed: int, traces_motion: bool) -> void:
	state = MwRunState.new(mission.document, run_seed)
	rules = MwRules.new(state, mission.statics, traces_motion)
	referee = MwReferee.new(state)
	debris = MwDebris.new(state)
	fire_view = MwFireView.new(rules.fire)


## Makes the colliders. It can be done again, elsewhere, until the run has begun.
func place(space: MwSpace, floors: Array[PhysicsBody3D]) -> void:
	if physics:
		physics.dispose()
	physics = MwJoltPhysics.new(space, state)
	for body in floors:
		if body:
			physics.bodies.fixed.ground.append(body.get_rid())


func has_begun() -> bool:
	return _is_stepping or state.history.tick > 0


## Ends the tick whose physics step has just been taken.
func end_tick() -> void:
	decided = []
	if not _is_stepping:
		return
	var readings := physics.read()
	rules.observe(readings)
	view.move_parts(readings.moved, readings.transforms)
	view.show_burns(rules.fire.reported)
	fire_view.update(state.history.tick)
	decided = referee.judge(rules.has_changed, rules.fire.is_alight())
	_is_stepping = false


## Runs a tick up to its physics step.
func begin_tick() -> void:
	var changes := rules.decide()
	physics.apply(changes)
	view.apply(changes)
	debris.apply(changes, physics.bodies.by_rid.size())
	blasts = changes.filter(func(change: MwChange) -> bool: return change.type == MwChange.BLAST)
	_peak_bodies = maxi(_peak_bodies, physics.bodies.by_rid.size() + debris.fragments.size())
	_is_stepping = true


func report() -> Dictionary:
	var stats := {
		"peakBodies": _peak_bodies,
		"fragments": debris.fragments.size(),
		"peakFireCells": 0,
		"fireDetailReducedAt": null,
	}
	return MwReport.of(state, referee, stats)


func dispose() -> void:
	rules.dispose()
	physics.dispose()
	state.dispose()
