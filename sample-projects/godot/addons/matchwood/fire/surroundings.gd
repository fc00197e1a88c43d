extends RefCounted
## The level as fire meets it: as walls, and as fuel. Each is made when it is first needed.

const MwBounds := preload("../geometry/bounds.gd")
const MwBurnable := preload("burnable.gd")
const MwFuel := preload("fuel.gd")
const MwHull := preload("../geometry/hull.gd")
const MwLayout := preload("layout.gd")
const MwPart := preload("../state/part.gd")
const MwPartFuel := preload("part_fuel.gd")
const MwRota := preload("rota.gd")
const MwRunState := preload("../state/run_state.gd")
const MwVec := preload("../geometry/vec.gd")
const MwWall := preload("wall.gd")
const MwWind := preload("wind.gd")

## Metres above a point within which a sheet keeps the wind off it.
const HIGHEST_ROOF := 12.0


## What is near a point that heat or water spreads from.
class MwOutlook:
	var centre: MwVec
	var parts: Array[MwPart]
	var walls: Array[MwWall] = []


var state: MwRunState
var wind: MwWind
var rota := MwRota.new()
var fuels: Dictionary[MwPart, MwPartFuel] = {}

var _burnables: Dictionary[String, MwBurnable] = {}
var _layouts: Dictionary[MwHull, MwLayout] = {}
var _walls: Dictionary[MwPart, Array] = {}


func _init(run_state: MwRunState) -> void:
	state = run_state
	wind = MwWind.new(state.mission)
	for id: String in state.mission["burnables"]:
		_burnables[id] = MwBurnable.new(state.mission["burnables"][id] as Dictionary)


func oil() -> MwBurnable:
	return _burnables.get("oil", MwBurnable.new({}))


## Null for a part that does not burn.
func burnable_of(part: MwPart) -> MwBurnable:
	return _burnables[part.material["burnable"]] if part.burns else null


## Null for a part that heat does nothing to.
func fuel_of(part: MwPart) -> MwPartFuel:
	var fuel: MwPartFuel = fuels.get(part)
	if fuel == null:
		if not part.burns and part.record.get("explosive") == null:
			return null
		if not _layouts.has(part.hull()):
			_layouts[part.hull()] = MwLayout.new(part)
		fuel = MwPartFuel.new(rota, part, burnable_of(part), _layouts[part.hull()], state)
		fuels[part] = fuel
	# One that burns is placed in its own turn, which also casts its flames again.
	if fuel.flames.is_empty():
		fuel.place()
	return fuel


func fuels_of(parts: Array[MwPart]) -> Array[MwFuel]:
	var found: Array[MwFuel] = []
	for part in parts:
		var fuel := fuel_of(part)
		if fuel:
			found.append(fuel)
	return found


func walls_of(parts: Array[MwPart]) -> Array[MwWall]:
	var found: Array[MwWall] = []
	for part in parts:
		if not part.seals():
			continue
		if not _walls.has(part):
			var walls: Array[MwWall] = []
			for solid in part.convex_solids():
				walls.append(MwWall.new(part, solid))
			_walls[part] = walls
		found.append_array(_walls[part])
	return found


func walls_in(bounds: MwBounds) -> Array[MwWall]:
	return walls_of(state.scene.fixed_in(bounds.expanded(MwWall.SEAM)))


## One aimed at a surface starts just off it. One deep inside a part reaches both its sides.
func outlook_from(aim: MwVec, radius: float) -> MwOutlook:
	var outlook := MwOutlook.new()
	outlook.parts = state.scene.parts_in(MwBounds.near(aim, radius + 4.0 * MwWall.SEAM))
	outlook.centre = aim
	var near := walls_of(outlook.parts)
	for wall in near:
		if wall.blocks(aim, MwVec.new()):
			outlook.centre = outlook.centre.plus_scaled(wall.normal_at(aim), 4.0 * MwWall.SEAM)
	for wall in near:
		if not wall.blocks(outlook.centre, MwVec.new()):
			outlook.walls.append(wall)
	return outlook


func is_behind_scenery(from: MwVec, to: MwVec) -> bool:
	var terrain := state.terrain
	return (
		not terrain.meshes.is_empty() and terrain.raycast_scenery(from, to.minus(from), 1.0) != null
	)


## Whether a line misses scenery, and all of the walls but a part's own.
func is_clear(walls: Array[MwWall], from: MwVec, to: MwVec, own: MwPart = null) -> bool:
	return MwWall.between(walls, from, to, own) == null and not is_behind_scenery(from, to)


## The share of a line that comes before its first wall, or the ground.
func trace(from: MwVec, to: MwVec, own: MwPart) -> float:
	var line := to.minus(from)
	var hit := state.terrain.raycast(from, line)
	var share := minf(1.0, hit.reach) if hit else 1.0
	for wall in walls_in(MwBounds.spanning(from, to)):
		if wall.part != own and wall.blocks(from, line):
			share = minf(share, wall.entry)
	return maxf(0.0, share)


## m/s.
func wind_at(point: MwVec, own: MwPart) -> MwVec:
	if wind.global.x == 0.0 and wind.global.y == 0.0 and wind.global.z == 0.0:
		return wind.at(point, false)
	var top := MwVec.new(point.x, point.y + HIGHEST_ROOF, point.z)
	var roofs: Array[MwWall] = []
	for wall in walls_in(MwBounds.spanning(point, top)):
		if MwLayout.is_sheet(wall.part.size):
			roofs.append(wall)
	return wind.at(point, MwWall.between(roofs, point, top, own) != null)
