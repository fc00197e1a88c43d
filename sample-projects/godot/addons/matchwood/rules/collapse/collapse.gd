extends RefCounted
## One compromised building on its way down. The rules choose only what weakens and when: first its
## legs, then every hinge. Physics decides how it moves.

const MwBuilding := preload("../../state/building.gd")
const MwCascade := preload("cascade.gd")
const MwChange := preload("../../state/change.gd")
const MwClock := preload("../../state/clock.gd")
const MwDirection := preload("direction.gd")
const MwFalling := preload("../falling/falling.gd")
const MwGameplay := preload("../../state/gameplay.gd")
const MwHinges := preload("hinges.gd")
const MwHit := preload("../../state/hit.gd")
const MwPart := preload("../../state/part.gd")
const MwProps := preload("props.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwSkeleton := preload("skeleton.gd")
const MwStructure := preload("../structure/structure.gd")
const MwVec := preload("../../geometry/vec.gd")
const MwYielded := preload("yielded.gd")

## m/s². A slow building that gains speed this fast has not stalled.
const GATHERING_SPEED := 1.0
const RECENT_TICKS := 60

var _building: MwBuilding
var _state: MwRunState
var _gameplay: MwGameplay
var _structure: MwStructure
var _falling: MwFalling
var _hinges: MwHinges
var _cascade: MwCascade
var _props: MwProps
var _parts: Array[MwPart] = []
var _events_seen := 0
var _ticks := 0
## m/s, of its centre of mass.
var _speed := 0.0
var _fastest_sinking := 0.0
var _landed := false


func _init(
	building: MwBuilding, state: MwRunState, structure: MwStructure, falling: MwFalling
) -> void:
	_building = building
	_state = state
	_gameplay = state.gameplay
	_structure = structure
	_falling = falling
	var plan := MwDirection.new(building)
	_props = MwProps.new(building, plan.damaged_side(plan.weakest_side()), state.terrain)
	var skeleton := MwSkeleton.new(
		MwYielded.rebind(building, state.history), _props.side, state.terrain
	)
	for body: Array[MwPart] in skeleton.bodies:
		_parts.append_array(body)
	# What has only just fallen is part of the collapse, unless it was built with nothing under it.
	var harmed := building.parts.any(func(part: MwPart) -> bool: return part.health_share() < 1.0)
	var first_tick := maxi(0 if harmed else 1, state.history.tick - RECENT_TICKS + 1)
	for part in building.parts:
		if part.body and part.fell_tick >= first_tick and not _parts.has(part):
			_parts.append(part)
	for part in _parts:
		if part.moved_by == MwClock.NONE:
			part.moved_by = building.compromised_by
	for body: Array[MwPart] in skeleton.bodies:
		falling.make_body(body)
	_hinges = MwHinges.new(building, skeleton, state, structure, falling)
	_cascade = MwCascade.new(building, structure)


## False once it is over.
func step() -> bool:
	if _state.history.events.size() > _events_seen:
		_parts = _parts.filter(func(part: MwPart) -> bool: return part.body != null)
		_cascade.is_due = true
	_events_seen = _state.history.events.size()
	_cascade.step()
	if _state.changes.any(_is_weapon_harm) and _ticks > 0:
		var side := MwDirection.new(_building).damaged_side(_props.side)
		_props = MwProps.new(_building, side, _state.terrain)
	for part in _parts:
		if part.standing and part.travel() > _gameplay.standing_travel:
			_structure.release(part, _building.compromised_by)
	_weaken()
	_hinges.step()
	if not _landed and not _parts.is_empty():
		var pull := _state.announce(MwChange.PULL)
		pull.parts = _parts
		pull.vector = _props.side.times(
			MwClock.GRAVITY * (_building.record["collapse_bias"] as float)
		)
	_ticks += 1
	if _hinges.stiffness > _gameplay.spent_share and _ticks < MwClock.tick_at(
		_gameplay.longest_collapse
	):
		return true
	_let_go()
	return false


func _is_weapon_harm(change: MwChange) -> bool:
	if change.type != MwChange.DAMAGED or change.part.building != _building:
		return false
	return change.part.last_hit.kind in ["blast", "direct"]


func _weaken() -> void:
	var rate := _gameplay.weakening_rate
	if not _landed and _is_under_way():
		return
	_hinges.weaken_legs(rate, _props.side)
	if _landed or _hinges.feet.is_empty() or _hinges.leg_stiffness < _gameplay.spent_share:
		_hinges.stiffness *= 1.0 - rate
	if _landed or _parts.is_empty():
		return
	# As a tree is felled: the cut goes deeper for as long as the building does not move.
	var hit := MwHit.new("crush", _building.compromised_by)
	for prop in _props.within(_gameplay.undercut_share * (1.0 - _hinges.leg_stiffness)):
		_structure.apply_damage(prop, prop.full_health * (_gameplay.prop_weakening * rate), hit)


## Measures its fall. False if it has stalled, or has just landed.
func _is_under_way() -> bool:
	var mass := MwPart.total_mass(_parts)
	var standing_mass := 0.0
	var sum := PackedFloat64Array([0, 0, 0])
	for part in _parts:
		var own := part.mass
		part.motion.add_velocity_at(part.x, part.y, part.z, own / mass, sum)
		if part.standing:
			standing_mass += own
	var velocity := MwVec.at(sum, 0)
	# A porch that falls by itself is not the building landing.
	if standing_mass < mass / 2.0:
		_fastest_sinking = maxf(_fastest_sinking, -velocity.y)
		if _fastest_sinking + velocity.y > _gameplay.landing_speed:
			_landed = _is_low()
			_fastest_sinking = 0.0
	var gained := (velocity.length() - _speed) * MwClock.TICKS_PER_SECOND
	_speed = velocity.length()
	return not _landed and (_speed >= _gameplay.stall_speed or gained >= GATHERING_SPEED)


## A building that has only dropped onto its stumps is still to fall.
func _is_low() -> bool:
	var ground := _building.bounds.min_y
	var now := 0.0
	var built := 0.0
	for part in _parts:
		now += part.mass * (part.y - ground)
		built += part.mass * (part.as_built().y - ground)
	return now < _gameplay.landing_height * built


func _let_go() -> void:
	var cause := _building.compromised_by
	_hinges.remove_all()
	for part in _parts:
		if part.standing:
			_structure.release(part, cause)
		if part.role != MwPart.FITTING:
			_falling.shed(part, cause)
	var fabric := _building.fabric()
	var all_grounded := fabric.all(func(part: MwPart) -> bool: return part.grounded)
	var footings: Array[MwPart] = []
	for part in fabric:
		if part.standing and (all_grounded or not part.grounded):
			footings.append(part)
			_structure.release(part, cause)
	_falling.release(footings)
