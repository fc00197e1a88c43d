extends RefCounted
## Where liquids lie: one puddle to each square of a grid, on each level and each side of a wall.

const MwBounds := preload("../geometry/bounds.gd")
const MwBurnable := preload("burnable.gd")
const MwFuel := preload("fuel.gd")
const MwLayout := preload("layout.gd")
const MwPart := preload("../state/part.gd")
const MwPuddle := preload("puddle.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")
const MwWall := preload("wall.gd")

const PITCH := MwLayout.PITCH
## Metres of ledge that liquid runs over.
const LEDGE := 0.015
## Metres that a point inside a floor is lifted to find its top.
const MOST_LIFT := 0.3
## Metres within which falling liquid looks for something other than the ground to land on.
const LONGEST_FALL := 500.0
## Metres above a surface at which a puddle's patch lies.
const HOVER := 0.004
## Liquid that would need more puddles than this soaks away.
const MOST_PUDDLES := 4096
const DIRECTIONS: Array[Vector2i] = [
	Vector2i(1, 0), Vector2i(-1, 0), Vector2i(0, 1), Vector2i(0, -1)
]


class MwLanding:
	var point: MwVec
	## Null for the ground.
	var support: MwPart


var all: Dictionary[MwPuddle, bool] = {}
## Those that oil has been poured in.
var oily: Dictionary[MwPuddle, bool] = {}

var _surroundings: MwSurroundings
var _oil: MwBurnable
var _by_square: Dictionary[Vector2i, Array] = {}


func _init(surroundings: MwSurroundings) -> void:
	_surroundings = surroundings
	_oil = surroundings.oil()


func oil_in(bounds: MwBounds) -> Array[MwFuel]:
	var found: Array[MwFuel] = []
	for puddle: MwPuddle in oily.keys():
		if puddle.oil() == 0.0:
			oily.erase(puddle)
		elif bounds.holds(puddle.patch):
			found.append(puddle)
	return found


## Where something dropped from a point lands. Null over the void.
func landing_below(point: MwVec) -> MwLanding:
	return _landing(_walls_round(point), point, MOST_LIFT)


func below(point: MwVec) -> MwPuddle:
	var walls := _walls_round(point)
	return _puddle_at(walls, _landing(walls, point, MOST_LIFT))


## The puddles that one runs into.
func outlets_of(puddle: MwPuddle) -> Array[MwPuddle]:
	var from := _over_ledge(puddle.patch)
	var walls := _walls_round(from)
	var outlets: Array[MwPuddle] = []
	for direction in DIRECTIONS:
		var to := from.plus_scaled(MwVec.new(direction.x, 0.0, direction.y), PITCH)
		if _surroundings.is_clear(walls, from, to):
			var outlet := _puddle_at(walls, _landing(walls, to, 0.0))
			if outlet:
				outlets.append(outlet)
	return outlets


## Gives those that lay on a part, which are then gone.
func take_from(part: MwPart) -> Array[MwPuddle]:
	var taken: Array[MwPuddle] = []
	for puddle: MwPuddle in all.keys():
		if puddle.support == part:
			taken.append(puddle)
			all.erase(puddle)
	return taken


## Makes room, if it is needed, by forgetting those that have dried or burnt away.
func tidy() -> void:
	if 2 * all.size() < MOST_PUDDLES:
		return
	for puddle: MwPuddle in all.keys():
		if puddle.oil() == 0.0 and puddle.patch.dry_tick <= _surroundings.state.history.tick:
			all.erase(puddle)


func _walls_round(point: MwVec) -> Array[MwWall]:
	var bounds := MwBounds.near(point, 2.0 * PITCH)
	bounds.min_y = point.y - LONGEST_FALL
	bounds.max_y = point.y + MOST_LIFT
	return _surroundings.walls_in(bounds)


func _landing(walls: Array[MwWall], from: MwVec, lift: float) -> MwLanding:
	var terrain := _surroundings.state.terrain
	var given := terrain.unburied(from) if lift > 0.0 else from
	var start := MwVec.new(given.x, maxf(terrain.floor_height, given.y) + HOVER, given.z)
	var fall := MwVec.new(0.0, -LONGEST_FALL, 0.0)
	var height := terrain.height_at(start.x, start.z, start.y)
	var landing := MwLanding.new()
	for wall in walls:
		if not wall.blocks(start, fall):
			continue
		var surface := start.y - wall.entry * LONGEST_FALL
		if surface > height and surface <= start.y + lift:
			height = surface
			landing.support = wall.part
	landing.point = MwVec.new(start.x, height + HOVER, start.z)
	return landing if height > -INF else null


func _puddle_at(walls: Array[MwWall], landing: MwLanding) -> MwPuddle:
	if landing == null:
		return null
	var square := Vector2i(floori(landing.point.x / PITCH), floori(landing.point.z / PITCH))
	var known := (_by_square.get(square, []) as Array).filter(
		func(other: MwPuddle) -> bool: return all.has(other)
	)
	var from := _over_ledge(landing.point)
	for other: MwPuddle in known:
		var to := _over_ledge(other.patch)
		if from.distance_to(to) < 2.0 * PITCH and MwWall.between(walls, from, to) == null:
			return other
	if all.size() == MOST_PUDDLES:
		return null
	var puddle := MwPuddle.new(
		_surroundings.rota, landing.point, _oil, _surroundings.state.history.tick
	)
	puddle.is_oil = true
	puddle.support = landing.support
	_by_square[square] = known + [puddle]
	all[puddle] = true
	return puddle


static func _over_ledge(point: MwVec) -> MwVec:
	return MwVec.new(point.x, point.y + LEDGE, point.z)
