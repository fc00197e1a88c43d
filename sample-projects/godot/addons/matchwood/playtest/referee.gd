extends RefCounted
## Judges a run against its mission. It only reads the run.

const MwClock := preload("../state/clock.gd")
const MwEventLog := preload("../state/event_log.gd")
const MwObjective := preload("objective.gd")
const MwRunState := preload("../state/run_state.gd")

## How long a win waits while something must be protected, since rubble may yet fall on it.
const DUST_TICKS := 300

var objectives: Array[MwObjective] = []
## Empty while the mission is undecided, and otherwise whether it was `won`, and `at` what time.
var outcome := {}

var _history: MwEventLog
## The required objectives, or all of them if none is required.
var _needed: Array[MwObjective]
var _last_tick := INF


func _init(state: MwRunState) -> void:
	_history = state.history
	for record: Dictionary in state.mission["objectives"]:
		objectives.append(MwObjective.new(record, state))
	_needed = objectives.filter(func(one: MwObjective) -> bool: return not one.record["optional"])
	if _needed.is_empty():
		_needed = objectives
	if state.mission["time_limit"] != null:
		_last_tick = MwClock.tick_at(state.mission["time_limit"] as float)


## Call after every tick. Gives the objectives that it decided.
func judge(has_changed: bool, is_alight: bool) -> Array[MwObjective]:
	var tick := _history.tick - 1
	var decided: Array[MwObjective] = []
	for one in objectives:
		if one.decided_tick >= 0:
			continue
		if has_changed or tick == 0:
			one.measure()
		if one.progress == 1.0:
			one.met = not one.protects
		if one.progress == 1.0 or tick >= _last_tick:
			one.decided_tick = tick
			decided.append(one)
	if outcome.is_empty() and not _needed.is_empty():
		outcome = _outcome_at(tick, is_alight)
	return decided


func _outcome_at(tick: int, is_alight: bool) -> Dictionary:
	var are_met := true
	var are_decided := true
	var last_goal := -1
	for one in _needed:
		if not one.met and one.decided_tick >= 0:
			return {"won": false, "at": MwClock.time_of(tick)}
		are_met = are_met and one.met
		are_decided = are_decided and one.decided_tick >= 0
		if not one.protects:
			last_goal = maxi(last_goal, one.decided_tick)
	# A fire may yet reach what is protected.
	var is_safe := last_goal >= 0 and tick >= last_goal + DUST_TICKS and not is_alight
	if are_met and (are_decided or is_safe):
		return {"won": true, "at": MwClock.time_of(tick)}
	return {}
