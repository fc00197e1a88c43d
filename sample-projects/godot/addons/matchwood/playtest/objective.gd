extends RefCounted
## One of a mission's objectives during a run.

const MwBuilding := preload("../state/building.gd")
const MwClock := preload("../state/clock.gd")
const MwPart := preload("../state/part.gd")
const MwPaths := preload("paths.gd")
const MwRunState := preload("../state/run_state.gd")

## The most that progress can be while its event has not happened.
const NEARLY := 0.99
## The share of a collapse that is wearing integrity down to the threshold. The rest is falling.
const WEARING_DOWN := 0.8

var record: Dictionary
## A "protect" objective is met for as long as what it protects stands.
var protects: bool
var met: bool
## From 0 to 1. For "protect", how far the harm has gone.
var progress := 0.0
var decided_tick := -1

var _state: MwRunState
var _building: MwBuilding
var _parts: Array[MwPart] = []
var _strength_as_built := 0.0
var _events_seen := 0


func _init(fields: Dictionary, state: MwRunState) -> void:
	record = fields
	protects = fields["type"] == "protect"
	met = protects
	_state = state
	if fields.get("building"):
		_building = state.buildings_by_id[fields["building"]]
	var ids: Variant = (
		[fields["a"], fields["b"]] if fields["type"] == "sever" else fields.get("parts")
	)
	for id: String in ids as Array if ids else []:
		_parts.append(state.parts_by_id[id])
	if fields["type"] == "sever":
		_strength_as_built = MwPaths.strength_between(_parts[0], _parts[1], state.joints)
		progress = float(_strength_as_built == 0.0)


## Brings its progress up to date.
func measure() -> void:
	match record["type"]:
		"destroy":
			progress = _destruction(_parts)
		"collapse":
			progress = _collapse()
		"burn":
			progress = _burning()
		"protect":
			progress = _wear() if _building else 0.0
			for part in _parts:
				# A part that starts loose, such as a barrel, has only to survive.
				progress = maxf(progress, 1.0 if part.fell_tick >= 0 else _destruction([part]))
		"sever":
			if progress < 1.0 and _state.history.events.size() > _events_seen:
				var left := MwPaths.strength_between(_parts[0], _parts[1], _state.joints)
				progress = 1.0 if left == 0.0 else clampf(
					1.0 - left / _strength_as_built, 0.0, NEARLY
				)
			_events_seen = _state.history.events.size()


func status() -> Dictionary:
	return {"met": met, "progress": progress, "decidedAt": MwClock.time_of(decided_tick)}


func _wear() -> float:
	var room := maxf(1e-9, 1.0 - (_building.record["compromise_threshold"] as float))
	return 1.0 if _building.is_compromised() else minf(NEARLY, (1.0 - _building.integrity) / room)


func _collapse() -> float:
	if _building.collapsed_tick >= 0:
		return 1.0
	var mass := 0.0
	var fallen := 0.0
	for part in _building.parts:
		mass += part.mass
		fallen += 0.0 if part.standing else part.mass
	var share := fallen / mass if mass > 0.0 else 0.0
	return minf(NEARLY, WEARING_DOWN * _wear() + (1.0 - WEARING_DOWN) * share)


func _burning() -> float:
	var mass := 0.0
	var burnt := 0.0
	for part in _building.parts:
		mass += part.mass if part.burns else 0.0
		if part.ignited_tick >= 0:
			# Fire destroys a part at its worst cross-section, long before all of its fuel has gone.
			var is_consumed := part.destroyed and part.last_hit.kind == "fire"
			burnt += part.mass * (1.0 if is_consumed else 1.0 - part.fuel_left)
	var share := burnt / mass if mass > 0.0 else 0.0
	var wanted: float = record["share"]
	return 1.0 if share >= wanted - 1e-9 else minf(NEARLY, share / wanted)


static func _destruction(parts: Array[MwPart]) -> float:
	if parts.all(func(part: MwPart) -> bool: return part.destroyed):
		return 1.0
	var left := 0.0
	for part in parts:
		left += part.health_share()
	return minf(NEARLY, 1.0 - left / parts.size())
