extends RefCounted
## What the links of one building bear.

const MwBounds := preload("../../geometry/bounds.gd")
const MwBuilding := preload("../../state/building.gd")
const MwClock := preload("../../state/clock.gd")
const MwGameplay := preload("../../state/gameplay.gd")
const MwPart := preload("../../state/part.gd")

const PASCALS_IN_MEGAPASCAL := 1e6
## Beyond this, a building is braced no more for being more slender.
const MOST_SLENDER := 2.0

var _fabric: Array[MwPart]
var _legs := 0
var _arm := 0.0
var _by_height: Dictionary[float, float] = {}


func _init(building: MwBuilding, gameplay: MwGameplay) -> void:
	var bounds := MwBounds.new()
	var moment := 0.0
	_fabric = building.fabric()
	for part in _fabric:
		bounds.include(part.bounds())
		_legs += int(part.role == MwPart.FRAME and part.grounded)
	for part in _fabric:
		moment += part.mass * (part.y - bounds.min_y)
	var breadth := maxf(bounds.size().x, bounds.size().z)
	var slenderness := minf(MOST_SLENDER, moment / MwPart.total_mass(_fabric) / breadth)
	_arm = gameplay.bracing_arm * slenderness * slenderness


## Pascals in tension or shear, at full health.
static func of_link(a: MwPart, b: MwPart, type: int, gameplay: MwGameplay) -> float:
	var material := minf(a.material["strength"] as float, b.material["strength"] as float)
	return gameplay.link_strength[type] * PASCALS_IN_MEGAPASCAL * material


## N·m that bend a rectangle of these metres and pascals, the easier way.
static func in_bending(width: float, depth: float, strength: float) -> float:
	return (strength * width * depth * minf(width, depth)) / 6.0


## The N·m that a hinge at a height bears at least. A slender building is taken to be braced for the
## weight above, or a tower would buckle under its tank and never topple whole.
func bracing_at(height: float) -> float:
	if _legs > 0 and not _by_height.has(height):
		var above := 0.0
		for part in _fabric:
			if part.known_bounds.max_y > height:
				above += part.mass
		_by_height[height] = (_arm * MwClock.GRAVITY * above) / _legs
	return _by_height.get(height, 0.0)
