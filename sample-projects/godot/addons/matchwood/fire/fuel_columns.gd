extends RefCounted
## The fuel of one part, as a sheet of columns that run through its thinnest way.

const MwBurnable := preload("burnable.gd")
const MwLayout := preload("layout.gd")

var full := PackedFloat64Array()
var left: PackedFloat64Array

var _across: int


func _init(layout: MwLayout, max_fuel: float) -> void:
	_across = layout.across
	for metres in layout.thickness:
		full.append((max_fuel * metres) / MwBurnable.FUEL_LAYER)
	left = full.duplicate()


func keep_share(share: float) -> void:
	for column in full.size():
		left[column] = full[column] * share


## The share burnt of the row of columns, either way across the sheet, that has lost most.
func worst_section() -> float:
	var worst := 0.0
	for first in range(0, full.size(), _across):
		worst = maxf(worst, _burnt_of(first, first + _across, 1))
	for first in _across:
		worst = maxf(worst, _burnt_of(first, full.size(), _across))
	return worst


func share_left() -> float:
	return 1.0 - _burnt_of(0, full.size(), 1)


func _burnt_of(first: int, end: int, step: int) -> float:
	var whole := 0.0
	var unburnt := 0.0
	for column in range(first, end, step):
		whole += full[column]
		unburnt += left[column]
	return 1.0 - unburnt / whole if whole > 0.0 else 0.0
