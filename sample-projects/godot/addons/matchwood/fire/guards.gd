extends RefCounted
## The guards, who each tell once of seeing a flame.

const MwBounds := preload("../geometry/bounds.gd")
const MwExactMath := preload("../geometry/exact_math.gd")
const MwFuel := preload("fuel.gd")
const MwPatch := preload("patch.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")
const MwWall := preload("wall.gd")

## Ticks between one look and the next, and the flames that a guard tries in each.
const LOOK_TICKS := 30
const GLANCES := 3
## Metres from the feet to the eyes.
const HEAD_HEIGHT := 1.6

var _surroundings: MwSurroundings
var _unaware: Array
var _looks := 0


func _init(surroundings: MwSurroundings) -> void:
	var markers: Array = surroundings.state.mission["markers"]
	_surroundings = surroundings
	_unaware = markers.filter(func(marker: Dictionary) -> bool: return marker["kind"] == "guard")


func step(burning: Dictionary[MwFuel, bool], tick: int) -> void:
	if tick % LOOK_TICKS != 0:
		return
	_looks = floori(float(tick) / LOOK_TICKS)
	for guard: Dictionary in _unaware.duplicate():
		var flame := _seen_by(guard, burning)
		if flame:
			_unaware.erase(guard)
			_surroundings.state.history.emit("guard_saw_fire", {"marker": guard["id"]}, flame.cause)


## In a large fire, each look tries other flames.
func _seen_by(guard: Dictionary, burning: Dictionary[MwFuel, bool]) -> MwPatch:
	var head := MwVec.of(guard["position"]).plus_scaled(MwVec.upward(), HEAD_HEIGHT)
	var in_view := _in_view(guard, head, burning)
	for glance in mini(GLANCES, in_view.size()):
		var flame := in_view[(_looks * GLANCES + glance) % in_view.size()]
		var point := flame.flame_point()
		var walls := _surroundings.walls_in(MwBounds.spanning(head, point)).filter(
			func(wall: MwWall) -> bool: return wall.part.material["look"] != "glass"
		)
		# A post's flame is on all its sides, but a wall hides one on its far face.
		if _surroundings.is_clear(
			walls, head, point, flame.fuel.part if flame.fuel.depth > 0.0 else null
		):
			return flame
	return null


## One flame of each fuel, if it is within the guard's range and field of view.
func _in_view(guard: Dictionary, head: MwVec, burning: Dictionary[MwFuel, bool]) -> Array[MwPatch]:
	var facing: float = guard["facing"]
	var gaze := MwVec.new(-MwExactMath.sin_degrees(facing), 0.0, -MwExactMath.cos_degrees(facing))
	var least := MwExactMath.cos_degrees((guard["field_of_view"] as float) / 2.0)
	var sight_range: float = guard["sight_range"]
	var found: Array[MwPatch] = []
	for fuel: MwFuel in burning:
		var flame := fuel.flames[_looks % fuel.flames.size()]
		if flame.alight and flame.distance_to(head) <= sight_range:
			var level := MwVec.new(flame.x - head.x, 0.0, flame.z - head.z)
			if level.dot(gaze) >= least * level.length():
				found.append(flame)
	return found
