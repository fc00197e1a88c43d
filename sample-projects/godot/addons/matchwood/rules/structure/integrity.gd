extends RefCounted
## A building's StructuralIntegrity.

const MwBuilding := preload("../../state/building.gd")
const MwClock := preload("../../state/clock.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")

## Allows for rounding in a sum that should land exactly on a threshold.
const ALLOWANCE := 1e-9


## Brings it up to date, and announces what changed.
static func update(building: MwBuilding, state: MwRunState) -> void:
	var history := state.history
	var losses := building.losses
	building.losses = []
	if building.collapsed_tick >= 0:
		return
	var collapsed := _has_collapsed(building, state.gameplay.collapsed_share)
	var integrity := 0.0 if collapsed else _from_health(building)
	var cause := _costliest(losses, state)
	if cause == MwClock.NONE:
		cause = _heaviest_loss(building)
	var about := {"building": building.id}
	if integrity != building.integrity:
		building.integrity = integrity
		var detail := about.merged({"integrity": integrity, "losses": losses})
		cause = history.emit("integrity_changed", detail, cause)
	var threshold: float = building.record["compromise_threshold"]
	if not building.is_compromised() and integrity <= threshold + ALLOWANCE:
		building.compromised_tick = history.tick
		building.compromised_by = history.emit("structure_compromised", about, cause)
	if collapsed:
		building.collapsed_tick = history.tick
		history.emit("structure_collapsed", about, building.compromised_by)


static func _has_collapsed(building: MwBuilding, collapsed_share: float) -> bool:
	for counts_grounded: bool in [false, true]:
		var whole := 0.0
		var fallen := 0.0
		var count := 0
		for part in building.parts:
			if part.role != MwPart.FITTING and part.grounded == counts_grounded:
				count += 1
				whole += part.mass
				fallen += 0.0 if part.standing else part.mass
		if count > 0:
			return fallen / whole >= collapsed_share - ALLOWANCE
	return false


static func _from_health(building: MwBuilding) -> float:
	var lost := 0.0
	for part in building.parts:
		lost += part.integrity_cost * (
			1.0 - part.health / part.full_health if part.standing else 1.0
		)
	return maxf(0.0, 1.0 - lost / (building.record["total_health"] as float))


## The loss of the part that cost most, or the hardest hit on it if it still stands.
static func _costliest(losses: Array[Dictionary], state: MwRunState) -> int:
	var costs: Dictionary[String, float] = {}
	var hardest: Dictionary[String, Dictionary] = {}
	for loss in losses:
		var id: String = loss["part"]
		var cost: float = loss["cost"]
		costs[id] = (costs.get(id, 0.0) as float) + cost
		if not hardest.has(id) or cost > hardest[id]["cost"]:
			hardest[id] = loss
	if costs.is_empty():
		return MwClock.NONE
	var worst: String = costs.find_key(costs.values().max())
	if state.parts_by_id[worst].left_by >= 0:
		return state.parts_by_id[worst].left_by
	return MwClock.NONE if hardest[worst]["cause"] == null else hardest[worst]["cause"]


## For a building that collapses by losing parts that cost it nothing.
static func _heaviest_loss(building: MwBuilding) -> int:
	var heaviest: MwPart = null
	for part in building.parts:
		if part.left_by >= 0 and part.role != MwPart.FITTING:
			if heaviest == null or part.mass > heaviest.mass:
				heaviest = part
	return heaviest.left_by if heaviest else MwClock.NONE
