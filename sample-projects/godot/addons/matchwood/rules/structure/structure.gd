extends RefCounted
## Damage, destruction, integrity and support. It only ever visits buildings that changed.

const MwBuilding := preload("../../state/building.gd")
const MwChange := preload("../../state/change.gd")
const MwClock := preload("../../state/clock.gd")
const MwEventLog := preload("../../state/event_log.gd")
const MwHit := preload("../../state/hit.gd")
const MwIntegrity := preload("integrity.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwSupport := preload("support.gd")
const MwVec := preload("../../geometry/vec.gd")

## Less than this share of its health is rounding, left over from many small hits.
const NEGLIGIBLE_HEALTH := 1e-12
const THROUGH_A_LINK: Array[String] = ["link", "collapse", "crush"]

var _state: MwRunState
## The damage that each event has dealt to each part, with what went beyond its health.
var _blows: Dictionary[MwPart, Dictionary] = {}
## These four are by index.
var _harmed: Dictionary[int, MwBuilding] = {}
var _at_zero_health: Dictionary[int, MwPart] = {}
var _need_integrity: Dictionary[int, MwBuilding] = {}
var _need_support: Dictionary[int, MwBuilding] = {}
var _first_unjudged_event := 0


func _init(state: MwRunState) -> void:
	_state = state
	for building in state.buildings:
		_need_integrity[building.index] = building
		if not building.compiled["is_supported"]:
			_need_support[building.index] = building


## Empties a table that is keyed by index, and gives its values in that order.
static func take_in_order(table: Dictionary) -> Array:
	table.sort()
	var items := table.values()
	table.clear()
	return items


## The only way that a part loses health. `amount` is before its multipliers.
func apply_damage(part: MwPart, amount: float, hit: MwHit) -> void:
	var is_first_hand := not THROUGH_A_LINK.has(hit.kind)
	var dealt := amount * (
		part.multiplier(hit.kind) if is_first_hand and hit.kind != "direct" else 1.0
	)
	if not dealt > 0.0 or part.destroyed:
		return
	var blows: Dictionary = _blows.get_or_add(part, {})
	# Weight crushes a part whatever health it has left.
	blows[hit.cause] = INF if hit.kind == "crush" else (blows.get(hit.cause, 0.0) as float) + dealt
	var lost := minf(part.health, dealt)
	if lost <= 0.0:
		return
	if part.health - lost < part.full_health * NEGLIGIBLE_HEALTH:
		lost = part.health
	part.health -= lost
	part.last_hit = hit
	if is_first_hand:
		part.first_hand_damage += lost
	if hit.kind == "blast" or hit.kind == "shot":
		part.blast_direction = hit.direction
	if part.health == 0.0:
		_at_zero_health[part.index] = part
	if part.standing:
		_harmed[part.building.index] = part.building
		part.damage_by_cause[hit.cause] = (part.damage_by_cause.get(hit.cause, 0.0) as float) + lost
		_charge(part, lost, hit.kind, hit.cause)
	_state.announce(MwChange.DAMAGED, part)


## The buildings in which a standing part has lost health since the last call.
func take_harmed() -> Array:
	return take_in_order(_harmed)


## Destroys every part at 0 health, and those that their damage brings there.
func destroy_spent_parts() -> Array[MwPart]:
	var destroyed: Array[MwPart] = []
	while not _at_zero_health.is_empty():
		var stood: Array[MwPart] = []
		for part: MwPart in take_in_order(_at_zero_health):
			if part.standing:
				stood.append(part)
			_destroy(part)
			destroyed.append(part)
		for part in stood:
			_damage_neighbours(part, part.first_hand_damage, "link", part.left_by, {})
	return destroyed


func update_integrity() -> void:
	for building: MwBuilding in take_in_order(_need_integrity):
		var was_compromised := building.is_compromised()
		MwIntegrity.update(building, _state)
		if building.is_compromised() != was_compromised:
			_need_support[building.index] = building


## Lets go of what can no longer stand, and gives those parts.
func release_unsupported() -> Array[MwPart]:
	var first_new := _first_unjudged_event
	var released: Array[MwPart] = []
	_first_unjudged_event = _state.history.events.size()
	for building: MwBuilding in take_in_order(_need_support):
		var cascades := building.is_compromised() and not _state.gameplay.uses_loads
		var wave := (
			MwSupport.next_wave(building, first_new)
			if cascades
			else MwSupport.floating(building, first_new)
		)
		for part: MwPart in wave:
			release(part, wave[part])
			released.append(part)
		if cascades:
			for part: MwPart in wave:
				deal_collapse_damage(part, part.left_by, {})
	return released


func release(part: MwPart, cause: int) -> void:
	part.moved_by = _state.history.emit("part_collapsed", {"part": part.id}, cause)
	part.fell_tick = _state.history.tick
	_stop_standing(part, part.moved_by)
	_state.announce(MwChange.CAME_LOOSE, part)


## Breaks an overloaded link between standing parts.
func break_link(link: MwLink, detail: Dictionary, cause: int) -> void:
	var building := link.a.building
	var ends := {"a": link.a.id, "b": link.b.id}
	link.broken = true
	link.broken_by = _state.history.emit("link_broken", ends.merged(detail), cause)
	building.last_change = link.broken_by
	_need_support[building.index] = building


## The cascade's damage, from a part that has lost its support to each neighbour not `spared`.
func deal_collapse_damage(part: MwPart, cause: int, spared: Dictionary) -> void:
	var amount := part.mass * (MwClock.GRAVITY * _state.gameplay.collapse_damage_scale)
	_damage_neighbours(part, amount, "collapse", cause, spared)


func _destroy(part: MwPart) -> void:
	var hit := part.last_hit
	var blows := _blows[part]
	var heaviest := hit.cause
	_blows.erase(part)
	for cause: int in blows:
		if cause != MwClock.NONE and blows[cause] > blows.get(heaviest, 0.0):
			heaviest = cause
	var detail := {"part": part.id, "by": hit.kind}
	if hit.against:
		detail["against"] = hit.against
	if heaviest != hit.cause:
		detail["lastBlow"] = MwEventLog.cause_field(hit.cause)
	part.destroyed_by = _state.history.emit("part_destroyed", detail, heaviest)
	part.destroyed_tick = _state.history.tick
	part.destroyed = true
	_stop_standing(part, part.destroyed_by)


func _stop_standing(part: MwPart, event: int) -> void:
	if not part.standing:
		return
	var building := part.building
	part.standing = false
	part.left_by = event
	building.last_change = event
	_charge(part, part.health, "fall", event)
	_need_integrity[building.index] = building
	_need_support[building.index] = building


## Counts some of a standing part's health against its building's integrity.
func _charge(part: MwPart, health: float, by: String, cause: int) -> void:
	var cost := (part.integrity_cost * health) / part.full_health
	if cost != 0.0:
		var loss := {
			"part": part.id, "cost": cost, "by": by, "cause": MwEventLog.cause_field(cause)
		}
		part.building.losses.append(loss)
		_need_integrity[part.building.index] = part.building


func _damage_neighbours(
	part: MwPart, amount: float, kind: String, cause: int, spared: Dictionary
) -> void:
	for link in part.links:
		var other := link.across(part)
		if not link.broken and other.standing and not spared.has(other):
			var direction := MwVec.new(other.x - part.x, other.y - part.y, other.z - part.z)
			var passed_on := amount * _state.gameplay.link_factor[link.type]
			apply_damage(other, passed_on, MwHit.new(kind, cause, direction.normalized()))
