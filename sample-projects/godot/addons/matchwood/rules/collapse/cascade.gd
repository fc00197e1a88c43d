extends RefCounted
## The game's cascade as damage alone: a frame part with nothing under it harms its neighbours.

const MwBuilding := preload("../../state/building.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwStructure := preload("../structure/structure.gd")
const MwSupport := preload("../structure/support.gd")

## False while nothing has happened that could start a wave.
var is_due := true

var _building: MwBuilding
var _structure: MwStructure
## Ungrounded panels and fittings fail the test from the start, and so take no damage.
var _unsupported: Dictionary[MwPart, bool] = {}
var _frame: Array[MwPart] = []


func _init(building: MwBuilding, structure: MwStructure) -> void:
	_building = building
	_structure = structure
	for part in building.parts:
		if part.grounded:
			continue
		if part.role != MwPart.FRAME:
			_unsupported[part] = true
		elif part.standing or part.fell_tick == building.compromised_tick:
			_frame.append(part)


## One wave.
func step() -> void:
	if not is_due:
		return
	var wave := _frame.filter(_has_lost_support)
	is_due = not wave.is_empty()
	for part: MwPart in wave:
		_unsupported[part] = true
		_frame.erase(part)
	for part: MwPart in wave:
		var cause := part.left_by if part.left_by >= 0 else _building.compromised_by
		_structure.deal_collapse_damage(part, cause, _unsupported)


func _has_lost_support(part: MwPart) -> bool:
	for link in part.links:
		if link.type == MwLink.STRUCTURAL:
			var holder := link.across(part)
			if holder.standing and not _unsupported.has(holder) and MwSupport.holds_in_cascade(link, part):
				return false
	return not part.destroyed
