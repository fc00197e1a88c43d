extends RefCounted
## The sparks that a wind carries off, and that lodge where they land. Each path is traced at once.

const MwClock := preload("../state/clock.gd")
const MwHeatSources := preload("heat_sources.gd")
const MwPartFuel := preload("part_fuel.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")

## The chance of a spark in a turn, for each m² of flame of power 1.
const CHANCE := 0.03
## Seconds that one lives, and the m/s at which it sinks.
const SHORTEST_LIFE := 1.5
const LONGEST_LIFE := 4.0
const SINKING := 0.7
## Its heat in still air, what each m/s of wind adds, and the share that it loses in its life.
const STILL_HEAT := 150.0
const FANNED_HEAT := 50.0
const COOLING := 0.4
## The share of its life for which it rises, and the most metres that it rises by.
const RISING_SHARE := 0.3
const MOST_RISE := 2.0
## m/s by which it may stray from the wind, each way.
const STRAY := 0.8
## Metres round a lodged spark that it heats.
const REACH := 0.02


class MwSpark:
	var landing: MwVec
	var end_tick: int
	var heat: float
	var cause: int


var _surroundings: MwSurroundings
var _sources: MwHeatSources
## Those that will lodge.
var _flying: Array[MwSpark] = []


func _init(surroundings: MwSurroundings, sources: MwHeatSources) -> void:
	_surroundings = surroundings
	_sources = sources


## Call in each turn of a part that burns.
func throw_from(fuel: MwPartFuel, tick: int) -> void:
	var random := fuel.random
	if random.next() >= CHANCE * fuel.flames.size() * fuel.layout.area * fuel.power:
		return
	var flame := fuel.flames[random.integer(0, fuel.flames.size() - 1)]
	var start := flame.flame_point()
	var wind := _surroundings.wind_at(start, fuel.part)
	if wind.length() == 0.0:
		return
	var up := MwVec.upward()
	var life := random.between(SHORTEST_LIFE, LONGEST_LIFE)
	var east := wind.x + random.between(-STRAY, STRAY)
	var drift := MwVec.new(east, wind.y, wind.z + random.between(-STRAY, STRAY))
	var rising := life * RISING_SHARE
	var sinking := life * (1.0 - RISING_SHARE)
	var peak := start.plus_scaled(drift, rising).plus_scaled(up, random.between(0.0, MOST_RISE))
	var end := peak.plus_scaled(drift, sinking).plus_scaled(up, -SINKING * life)
	var first := _surroundings.trace(start, peak, fuel.part)
	var second := 0.0 if first < 1.0 else _surroundings.trace(peak, end, fuel.part)
	if second >= 1.0:
		return
	var age := first * rising + second * sinking
	var spark := MwSpark.new()
	spark.landing = start.toward(peak, first) if first < 1.0 else peak.toward(end, second)
	spark.end_tick = tick + MwClock.tick_at(age)
	spark.heat = (STILL_HEAT + FANNED_HEAT * wind.length()) * (1.0 - (COOLING * age) / life)
	spark.cause = flame.cause
	_flying.append(spark)


func step(tick: int) -> void:
	for spark: MwSpark in _flying.duplicate():
		if spark.end_tick <= tick:
			_sources.hold(spark.landing, REACH, spark.heat, spark.cause)
			_flying.erase(spark)
