extends RefCounted
## How a run stands, in the form that `matchwood simulate --json` prints.

const MwBuilding := preload("../state/building.gd")
const MwClock := preload("../state/clock.gd")
const MwPart := preload("../state/part.gd")
const MwReferee := preload("referee.gd")
const MwRunState := preload("../state/run_state.gd")


static func of(state: MwRunState, referee: MwReferee, stats: Dictionary) -> Dictionary:
	var report := {"buildings": {}, "parts": {}, "joints": {}, "objectives": {}}
	for building in state.buildings:
		report["buildings"][building.id] = {
			"integrity": building.integrity,
			"compromisedAt": MwClock.time_of(building.compromised_tick),
			"collapsedAt": MwClock.time_of(building.collapsed_tick),
			"ignitedAt": MwClock.time_of(_first_ignition(building)),
		}
	for part in state.parts:
		if not part.is_bit:
			report["parts"][part.id] = of_part(part)
	for joint in state.joints:
		report["joints"][joint.record["id"]] = {"brokenAt": MwClock.time_of(joint.broken_tick)}
	for objective in referee.objectives:
		report["objectives"][objective.record["id"]] = objective.status()
	report["events"] = state.history.events.duplicate()
	report["outcome"] = referee.outcome as Variant if referee.outcome else null
	report["hash"] = JSON.stringify(report, "", false, true).sha256_text().left(16)
	report["stats"] = stats
	return report


static func of_part(part: MwPart) -> Dictionary:
	return {
		"state": part.state(),
		"health": part.health,
		"position": part.position().to_list(),
		"fuel": part.fuel_left,
		"fellAt": MwClock.time_of(part.fell_tick),
		"destroyedAt": MwClock.time_of(part.destroyed_tick),
		"ignitedAt": MwClock.time_of(part.ignited_tick),
	}


static func _first_ignition(building: MwBuilding) -> int:
	var first := MwClock.NONE
	for part in building.parts:
		if part.ignited_tick >= 0 and (first < 0 or part.ignited_tick < first):
			first = part.ignited_tick
	return first
