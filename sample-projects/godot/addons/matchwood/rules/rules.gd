extends RefCounted
## Decides everything that happens, short of how things move. It knows of physics only through
## readings, and answers with a list of changes. This folder mirrors the editor's rules: given the
## same readings, both must log the same events, to the last bit.

const MwActions := preload("actions.gd")
const MwChange := preload("../state/change.gd")
const MwCollapse := preload("collapse/collapse.gd")
const MwExplosives := preload("pieces/explosives.gd")
const MwFalling := preload("falling/falling.gd")
const MwFire := preload("../fire/fire.gd")
const MwHarm := preload("weapons/weapons.gd").MwHarm
const MwImpacts := preload("falling/impacts.gd")
const MwJoint := preload("../state/joint.gd")
const MwJoints := preload("joints/joints.gd")
const MwMovers := preload("falling/movers.gd")
const MwOverloads := preload("loads/overloads.gd")
const MwPart := preload("../state/part.gd")
const MwPieces := preload("pieces/pieces.gd")
const MwReadings := preload("../physics/readings.gd")
const MwRunState := preload("../state/run_state.gd")
const MwStructure := preload("structure/structure.gd")
const MwWeapons := preload("weapons/weapons.gd")

var actions: MwActions
var overloads: MwOverloads
var fire: MwFire
## Whether the latest tick changed anything that an objective reads.
var has_changed := false

var _state: MwRunState
var _weapons: MwWeapons
var _structure: MwStructure
var _falling: MwFalling
var _impacts: MwImpacts
var _movers: MwMovers
var _pieces: MwPieces
var _explosives: MwExplosives
var _joints: MwJoints
var _collapses: Array[MwCollapse] = []
var _last := MwReadings.new()
var _first_event := 0


## `baked` has the statics of buildings as built, by index. Tracing motion changes only the causes
## of events, and adds those of type part_dislodged.
func _init(state: MwRunState, baked: Dictionary, traces_motion: bool) -> void:
	_state = state
	_weapons = MwWeapons.new(state)
	actions = MwActions.new(state, _weapons)
	_structure = MwStructure.new(state)
	_falling = MwFalling.new(state)
	overloads = MwOverloads.new(state, _structure, baked)
	_impacts = MwImpacts.new(state, _structure, _falling, overloads)
	_pieces = MwPieces.new(state, _structure, _falling)
	_explosives = MwExplosives.new(state)
	_falling.release(state.parts.filter(func(part: MwPart) -> bool: return not part.standing))
	_movers = MwMovers.new(state) if traces_motion else null
	_joints = MwJoints.new(state)
	fire = MwFire.new(state)


## One tick, up to the physics step.
func decide() -> Array[MwChange]:
	_first_event = _state.history.events.size()
	var harms := _perform_actions()
	for harm: MwHarm in harms + fire.take_harms():
		_structure.apply_damage(harm.part, harm.amount, harm.hit)
	if _movers:
		_movers.rouse(_last.impacts)
	_impacts.resolve(_last.impacts)
	_pieces.smash(_last.impacts)
	if _movers:
		_movers.follow(_last.impacts, _last.moved)
	for harm in harms:
		if harm.impulse:
			_pieces.shed_if_thrown(harm.part, harm.impulse.length(), harm.hit.cause)

	for part in _structure.destroy_spent_parts():
		_falling.remove(part)
		_pieces.break_up(part)
	_structure.update_integrity()
	overloads.break_links_due()
	var released := _structure.release_unsupported()
	overloads.judge()
	_falling.release(released)
	_step_collapses()
	_falling.split()
	if _movers:
		_movers.take_changes(_state.changes)

	for harm in harms:
		if harm.impulse and harm.part.is_loose():
			_throw(harm)
	var judged := _state.changes.size()
	_joints.judge()
	if _movers:
		_movers.take_changes(_state.changes.slice(judged))
	var changes := _state.changes
	_state.changes = []
	fire.apply(changes)
	has_changed = not changes.is_empty()
	return changes


## Takes in the physics step, which ends the tick. Its impacts and loads are acted on in the next.
func observe(readings: MwReadings) -> void:
	var at_rest := _state.at_rest
	for part in _last.moved:
		part.motion = at_rest
	var poses := readings.poses
	var motions := readings.motions
	var i := 0
	for part in readings.moved:
		part.move(poses, 7 * i, motions[i])
		i += 1
	if readings.has_resting_loads:
		overloads.bear(readings.resting_loads)
	for joint: MwJoint in readings.joint_loads:
		joint.force = readings.joint_loads[joint][0]
		joint.torque = readings.joint_loads[joint][1]
	_last = readings
	fire.step(_state.history.tick)
	_explosives.watch(fire)
	if fire.reported or _state.history.events.size() > _first_event:
		has_changed = true
	_state.history.tick += 1


func dispose() -> void:
	overloads.dispose()
	fire.surroundings.rota.dispose()


func _perform_actions() -> Array[MwHarm]:
	var swings := actions.perform_due()
	_explosives.set_off_due(_weapons)
	var harms := _weapons.take_harms()
	for part: MwPart in swings:
		if part.standing and part.body == null and part.open != swings[part]:
			part.open = swings[part]
			_state.announce(MwChange.SWUNG, part)
	return harms


func _step_collapses() -> void:
	if _state.gameplay.uses_loads and _state.history.events.size() > _first_event:
		for building in _state.buildings:
			if building.compromised_tick == _state.history.tick:
				_collapses.append(MwCollapse.new(building, _state, _structure, _falling))
	_collapses = _collapses.filter(func(collapse: MwCollapse) -> bool: return collapse.step())


func _throw(harm: MwHarm) -> void:
	var push := _state.announce(MwChange.PUSH, harm.part)
	push.vector = harm.impulse
	push.point = harm.point
	if _movers and harm.part.fell_tick != _state.history.tick:
		_movers.push(harm.part, harm.impulse.length(), harm.hit.cause)
