extends RefCounted
## Works out what each flame heats. That holds until something near it changes.

const MwBounds := preload("../geometry/bounds.gd")
const MwFuel := preload("fuel.gd")
const MwPart := preload("../state/part.gd")
const MwPatch := preload("patch.gd")
const MwPuddles := preload("puddles.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")
const MwWall := preload("wall.gd")

## Metres that a flame reaches from the middle of its plume, and from the flame to there.
const REACH := 1.2
const LEAN := 0.4
## m/s at which a plume rises, against which the wind leans it.
const RISING := 3.0
## The heat right beside a flame of power 1, and the metres in which that halves.
const GLOW := 900.0
const GLOW_RANGE := 0.7
## Along the plume, glow is stronger by this share, and against it weaker.
const UPWARD := 0.3
## How much each m/s of wind weakens glow.
const CHILL := 0.1
## The heat from each m² of flame, on all sides and along its plume, and the metres in which both
## halve.
const RADIANT := 30.0
const PLUME := 600.0
const GAS_RANGE := 0.8
## A plume gathers under a ceiling, which gets this many times as much again.
const POOLING := 4.0
## Metres: a flame is never felt from nearer.
const NEAREST := 0.25
## Flames that are cast again in one tick, after what is round them has changed.
const RECASTS := 2

## The fuels that have flames.
var burning: Dictionary[MwFuel, bool] = {}

var _surroundings: MwSurroundings
var _puddles: MwPuddles
var _to_recast: Dictionary[MwPatch, bool] = {}
## The flames that each part has hidden something from.
var _shaded: Dictionary[MwPart, Dictionary] = {}


func _init(surroundings: MwSurroundings, puddles: MwPuddles) -> void:
	_surroundings = surroundings
	_puddles = puddles


func step() -> void:
	var left := RECASTS
	var taken: Array[MwPatch] = []
	for flame: MwPatch in _to_recast:
		if left == 0:
			break
		taken.append(flame)
		if flame.alight:
			cast(flame)
			left -= 1
	for flame in taken:
		_to_recast.erase(flame)


func recast(flames: Array) -> void:
	for flame: MwPatch in flames:
		_to_recast[flame] = true


## Something that can catch, or a wall, has come within these metres of a point.
func disturb(point: MwVec, radius: float) -> void:
	var reach := radius + REACH + LEAN
	for fuel: MwFuel in burning:
		var part := fuel.part
		if part and part.position().distance_to(point) > reach + part.radius:
			continue
		for flame in fuel.flames:
			if flame.distance_to(point) <= reach:
				_to_recast[flame] = true


## The part is no longer a wall.
func uncover(part: MwPart) -> void:
	if _shaded.has(part):
		recast(_shaded[part].keys())
		_shaded.erase(part)


func cast(flame: MwPatch) -> void:
	var own := flame.fuel
	flame.dim()
	var lifted := flame.flame_point()
	var wind := _surroundings.wind_at(lifted, own.part)
	var drift := MwVec.new(wind.x, wind.y + RISING, wind.z).normalized(MwVec.upward())
	var middle := flame.plus_scaled(drift, LEAN)
	var bounds := MwBounds.near(middle, REACH + 2.0 * own.bulk)
	var parts := _surroundings.state.scene.parts_in(bounds)
	var walls := _surroundings.walls_of(parts)
	var origin: MwVec = flame if MwWall.between(walls, flame, lifted, own.part) else lifted
	var glow := (GLOW * own.power) / (1.0 + CHILL * wind.length())
	for fuel: MwFuel in _surroundings.fuels_of(parts) + _puddles.oil_in(bounds):
		for target in _within(fuel, middle, REACH + own.bulk + fuel.bulk):
			if not flame.faces(target, fuel.depth) or not target.faces(origin, own.depth):
				continue
			var wall := MwWall.between(walls, origin, target, own.part, fuel.part)
			if wall:
				(_shaded.get_or_add(wall.part, {}) as Dictionary)[flame] = true
			elif fuel == own or not _surroundings.is_behind_scenery(origin, target):
				_shine(flame, target, drift, glow)


## The patches of a fuel that could catch, within these metres of a point.
static func _within(fuel: MwFuel, point: MwVec, reach: float) -> Array[MwPatch]:
	var found: Array[MwPatch] = []
	var x := point.x
	var y := point.y
	var z := point.z
	for patch in fuel.patches:
		if patch.alight or not patch.can_catch:
			continue
		var dx := patch.x - x
		var dy := patch.y - y
		var dz := patch.z - z
		if sqrt(dx * dx + dy * dy + dz * dz) <= reach:
			found.append(patch)
	return found


static func _shine(flame: MwPatch, target: MwPatch, drift: MwVec, glow: float) -> void:
	var dx := target.x - flame.x
	var dy := target.y - flame.y
	var dz := target.z - flame.z
	var metres := sqrt(dx * dx + dy * dy + dz * dz)
	var cosine := (dx * drift.x + dy * drift.y + dz * drift.z) / metres if metres > 0.0 else 1.0
	var gap := maxf(NEAREST, metres - flame.fuel.bulk - target.fuel.bulk)
	var near := gap / GLOW_RANGE
	var far := gap / GAS_RANGE
	var pooling := 1.0 + POOLING * maxf(0.0, -target.normal.y)
	var along := PLUME * cosine * cosine * pooling if cosine > 0.0 else 0.0
	target.receive(
		flame,
		(glow * (1.0 + UPWARD * cosine)) / (1.0 + near * near),
		(flame.area * flame.fuel.power * (RADIANT + along)) / (1.0 + far * far),
	)
