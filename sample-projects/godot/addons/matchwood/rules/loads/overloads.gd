extends RefCounted
## Breaks each overloaded link of a sound building, `break_delay` ticks after its overload. The
## solve has those ticks to run on another thread, and is waited for if it needs longer.

const MwBuilding := preload("../../state/building.gd")
const MwBurden := preload("burden.gd")
const MwFailure := preload("load_case.gd").MwFailure
const MwHit := preload("../../state/hit.gd")
const MwLink := preload("../../state/link.gd")
const MwLoadCase := preload("load_case.gd")
const MwPart := preload("../../state/part.gd")
const MwPointLoad := preload("point_load.gd")
const MwRestingLoad := preload("../../physics/readings.gd").MwRestingLoad
const MwRunState := preload("../../state/run_state.gd")
const MwStructure := preload("../structure/structure.gd")

## The share by which a resting load must change, or the metres it must move, to be solved again.
const NOTICEABLE_SHARE := 0.1
const NOTICEABLE_SHIFT := 0.3

## If false, a break comes late rather than stall its tick.
var waits := true
## Microseconds that ticks have spent waiting, in all.
var waited := 0

var _state: MwRunState
var _structure: MwStructure
var _baked: Dictionary
var _burdens: Dictionary[MwBuilding, MwBurden] = {}
var _waiting: Dictionary[int, MwBuilding] = {}
## Oldest first.
var _pending: Array[MwLoadCase] = []


func _init(state: MwRunState, structure: MwStructure, baked: Dictionary) -> void:
	_state = state
	_structure = structure
	_baked = baked


## A load for this tick alone.
func strike(impact: MwPointLoad) -> void:
	if _state.gameplay.uses_loads and impact.force.length() > 0.0:
		_burden_of(impact.part.building).impacts.append(impact)


## Replaces every resting load.
func bear(loads: Array[MwRestingLoad]) -> void:
	if not _state.gameplay.uses_loads:
		return
	var applied: Array[MwPointLoad] = []
	var laden := _burdens.duplicate()
	for one in loads:
		applied.append(
			MwPointLoad.new(one.part, one.point, one.force).from(one.by, one.by.placed_by)
		)
		laden.get_or_add(one.part.building, null)
	for building: MwBuilding in laden:
		var before: Array = _burdens[building].resting if _burdens.has(building) else []
		var now := applied.filter(
			func(one: MwPointLoad) -> bool: return one.part.building == building
		)
		var is_known := func(one: MwPointLoad) -> bool: return before.any(_is_same.bind(one))
		if now.size() != before.size() or not now.all(is_known):
			_burden_of(building).resting = now
			_burdens[building].is_stale = true


func break_links_due() -> void:
	while _pending and _pending[0].tick + _state.gameplay.break_delay <= _state.history.tick:
		var load_case := _pending[0]
		if not (waits or load_case.is_judged or load_case.building.is_compromised()):
			return
		_pending.pop_front()
		if load_case.building.is_compromised():
			continue
		var start := Time.get_ticks_usec()
		_burdens[load_case.building].wait_for(load_case)
		waited += Time.get_ticks_usec() - start
		for failure in load_case.failures:
			_burden_of(load_case.building)
			_break(failure)


## Call once the tick's parts have been destroyed and let go.
func judge() -> void:
	for building: MwBuilding in _structure.take_harmed():
		if _state.gameplay.uses_loads:
			_burden_of(building)
	for building: MwBuilding in MwStructure.take_in_order(_waiting):
		var burden := _burdens[building]
		if building.is_compromised():
			burden.impacts.clear()
			burden.abandon()
		elif waits or not burden.is_busy():
			_submit(building, burden)
		else:
			_waiting[building.index] = building


func dispose() -> void:
	for burden: MwBurden in _burdens.values():
		burden.dispose()


## Also has the building judged in this tick.
func _burden_of(building: MwBuilding) -> MwBurden:
	if not _burdens.has(building):
		var saved: PackedByteArray = _baked.get(building.index, PackedByteArray())
		_burdens[building] = MwBurden.new(building, _state.gameplay, saved)
	_waiting[building.index] = building
	return _burdens[building]


func _submit(building: MwBuilding, burden: MwBurden) -> void:
	var load_case := MwLoadCase.new(building, _state.history)
	load_case.applied.append_array(burden.resting)
	for impact in burden.impacts:
		load_case.applied.append_array(_passed_on(impact))
	load_case.has_impacts = load_case.applied.size() > burden.resting.size()
	var has_changed := burden.solved_for != building.last_change
	load_case.needs_solving = burden.is_stale or load_case.has_impacts or has_changed
	load_case.first_new_event = burden.events_judged
	burden.impacts.clear()
	burden.solved_for = building.last_change
	burden.events_judged = load_case.event_count
	burden.is_stale = load_case.has_impacts
	if burden.is_stale:
		_waiting[building.index] = building
	burden.submit(load_case)
	_pending.append(load_case)


func _break(failure: MwFailure) -> void:
	var link := failure.link
	if not link.is_sound():
		return
	var blamed := failure.culprit.link
	var cause := failure.culprit.event
	var detail := {"utilisation": failure.utilisation}
	if blamed:
		cause = MwLoadCase.earliest([blamed.broken_by, blamed.a.left_by, blamed.b.left_by])
	if failure.culprit.under:
		detail["under"] = failure.culprit.under.id
	_structure.break_link(link, detail, cause)
	if failure.crushed:
		_structure.apply_damage(failure.crushed, failure.crushed.health, MwHit.new("crush", cause))


static func _is_same(old: MwPointLoad, now: MwPointLoad) -> bool:
	return (
		old.part == now.part
		and old.force.distance_to(now.force) <= NOTICEABLE_SHARE * old.force.length()
		and old.point.distance_to(now.point) <= NOTICEABLE_SHIFT
	)


## A part that an impact destroyed has passed the impact to its neighbours as it broke.
static func _passed_on(impact: MwPointLoad) -> Array[MwPointLoad]:
	if impact.part.standing:
		return [impact]
	var holders: Array[MwPart] = []
	for link in impact.part.links:
		if not link.broken and link.type != MwLink.WEAK and link.across(impact.part).standing:
			holders.append(link.across(impact.part))
	var loads: Array[MwPointLoad] = []
	for holder in holders:
		var force := impact.force.times(1.0 / holders.size())
		loads.append(
			MwPointLoad.new(holder, holder.position(), force).from(impact.by, impact.cause)
		)
	return loads
