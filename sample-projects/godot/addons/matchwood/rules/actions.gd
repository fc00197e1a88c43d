extends RefCounted
## Keeps actions until they are due, and performs them. Those in one tick run in the order given.

const MwBuilding := preload("../state/building.gd")
const MwChange := preload("../state/change.gd")
const MwClock := preload("../state/clock.gd")
const MwHit := preload("../state/hit.gd")
const MwPart := preload("../state/part.gd")
const MwRandom := preload("../state/random.gd")
const MwRunState := preload("../state/run_state.gd")
const MwScatter := preload("weapons/scatter.gd")
const MwShot := preload("weapons/shot.gd")
const MwVec := preload("../geometry/vec.gd")
const MwWeapons := preload("weapons/weapons.gd")


## One action. Stray fire has a step for each shot; every other action has one.
class MwScheduled:
	var action: Dictionary
	var steps_done := 0
	## Its `action` event.
	var cause := -1


var _state: MwRunState
var _weapons: MwWeapons
## The clock moves on only after the physics step, so it may still show a tick that has been
## performed.
var _next_tick := 0
var _by_tick: Dictionary[int, Array] = {}


func _init(state: MwRunState, weapons: MwWeapons) -> void:
	_state = state
	_weapons = weapons


## A late action is given the time at which it really runs, so that it can be replayed.
func schedule(action: Dictionary) -> void:
	var scheduled := MwScheduled.new()
	var first := MwClock.tick_at(action["at"] as float)
	scheduled.action = action
	if first < _next_tick:
		first = _next_tick
		scheduled.action = action.merged({"at": float(first) / MwClock.TICKS_PER_SECOND}, true)
	var steps: int = action["shots"] if action["type"] == "stray" else 1
	for step in steps:
		var delay := MwClock.tick_at(((action["duration"] as float) * step) / steps) if step else 0
		(_by_tick.get_or_add(first + delay, []) as Array).append(scheduled)


## Gives the parts to open or close once the tick's weapons have been judged.
func perform_due() -> Dictionary[MwPart, bool]:
	var swings: Dictionary[MwPart, bool] = {}
	for scheduled: MwScheduled in _by_tick.get(_state.history.tick, []):
		_perform(scheduled, swings)
		scheduled.steps_done += 1
	_by_tick.erase(_state.history.tick)
	_next_tick = _state.history.tick + 1
	return swings


func _perform(scheduled: MwScheduled, swings: Dictionary[MwPart, bool]) -> void:
	var action := scheduled.action
	if scheduled.cause == MwClock.NONE:
		scheduled.cause = _state.history.emit("action", {"action": action}, MwClock.NONE)
	var cause := scheduled.cause
	match action["type"]:
		"damage":
			var part := _state.parts_by_id[action["part"]]
			_weapons.harm(part, action["amount"] as float, MwHit.new("direct", cause))
		"dynamite":
			_weapons.detonate(MwVec.of(action["position"]), action["sticks"] as float, cause)
		"shot":
			var shot := MwShot.trace(
				MwVec.of(action["origin"]), MwVec.of(action["direction"]), _state
			)
			if shot:
				_state.history.events[cause]["hit"] = shot.point.to_list()
				_weapons.land_bullet(shot, _state.gameplay.shot_damage, cause)
		"shotgun":
			var random := _scatter_of(scheduled, "")
			var aim := MwVec.of(action["direction"])
			for _pellet: int in action["pellets"] as int:
				var way := MwScatter.pellet_direction(aim, action["spread"] as float, random)
				_fire(MwVec.of(action["origin"]), way, _state.gameplay.pellet_damage, cause)
		"stray":
			_fire_stray(scheduled, _state.buildings_by_id[action["building"]])
		"open", "close":
			var part := _state.parts_by_id[action["part"]]
			if part.can_open():
				swings[part] = action["type"] == "open"
		"ignite", "water", "oil", "wind":
			var change := _state.announce(MwChange.FIRE_ACTION)
			change.action = action
			change.cause = cause
		"viewpoint":
			_state.announce(MwChange.VIEWPOINT).point = MwVec.of(action["position"])


func _fire_stray(scheduled: MwScheduled, building: MwBuilding) -> void:
	var targets := building.parts.filter(func(part: MwPart) -> bool: return not part.destroyed)
	if targets.is_empty():
		return
	var random := _scatter_of(scheduled, building.id)
	var origin := MwScatter.stray_origin(building.bounds, random, _state.terrain)
	var target: MwPart = targets[random.integer(0, targets.size() - 1)]
	_fire(origin, target.position().minus(origin), _state.gameplay.shot_damage, scheduled.cause)


## One of the many bullets of a single action.
func _fire(origin: MwVec, aim: MwVec, damage: float, cause: int) -> void:
	var shot := MwShot.trace(origin, aim, _state)
	if shot:
		var path := {"origin": origin.to_list(), "hit": shot.point.to_list()}
		_state.history.emit("shot_landed", path, cause)
		_weapons.land_bullet(shot, damage, cause)


## Named by the action itself, so that other events and actions never change where it scatters.
func _scatter_of(scheduled: MwScheduled, target: String) -> MwRandom:
	var names := [scheduled.action["type"], target, _state.history.tick, scheduled.steps_done]
	return MwRandom.new(_state.run_seed, "%s/%s/%d/%d" % names)
