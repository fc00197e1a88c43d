extends "../geometry/vec.gd"
## A piece of surface that warms, catches and burns as one. Unlike other vectors, it moves.

const MwBurnable := preload("burnable.gd")
const MwClock := preload("../state/clock.gd")
const MwFuel := preload("fuel.gd")
const MwPatch := preload("patch.gd")

## Ticks from one turn of a fuel to its next.
const TURN_TICKS := 10
const TURN_SECONDS := float(TURN_TICKS) / MwClock.TICKS_PER_SECOND
## A soaked patch dries in this many ticks, or by taking this many degree·seconds of heat.
const DRYING_TICKS := 180.0 * MwClock.TICKS_PER_SECOND
const DRYING_HEAT := 15000.0
## Metres by which a flame stands off a sheet, if there is room.
const STAND_OFF := 0.1
## Metres by which something may lie behind a sheet's face and still be in front of it.
const GRAZING := 0.04

var fuel: MwFuel
## m².
var area: float
## The share of the gap to its exposure that it closes in a turn.
var warming: float
## Zero for one that is open to all sides.
var normal: MwVec
var heat := 0.0
## What has been heating it, and once it is alight, the event in which its fuel caught.
var cause := -1
var is_heated_by_oil := false
var alight := false
## False while it has no fuel, or lies under the ground.
var can_catch := true
## The tick from which it is dry.
var dry_tick := 0.0
## The flame whose glow on it is strongest. Null while it gets no beam.
var strongest: MwPatch

var _cast := 0
var _targets: Array[MwPatch] = []
## Four values for each beam that it gets: the flame, that flame's cast, the glow and the gas.
var _beams := []
var _has_dead_beams := false
var _glow := 0.0
var _gas := 0.0


func flame_point() -> MwVec:
	return plus_scaled(normal, STAND_OFF)


## Whether a point is on the side to which it is open. `depth` is that of what is there.
func faces(other: MwVec, depth := 0.0) -> bool:
	var ahead := (other.x - x) * normal.x + (other.y - y) * normal.y + (other.z - z) * normal.z
	return ahead > -maxf(GRAZING, depth)


## Only the strongest flame's glow counts, and the gas of every flame adds up.
func receive(flame: MwPatch, glow: float, gas: float) -> void:
	flame._targets.append(self)
	_add_beam(flame, glow, gas)


## Ends every beam that it sends.
func dim() -> void:
	_cast += 1
	for target in _targets:
		target._has_dead_beams = true
	_targets.clear()


## Forgets every beam that it gets.
func shade() -> void:
	_beams.clear()
	strongest = null
	_gas = 0.0


## One turn of a patch that is not alight. True if it is then hot enough to catch.
func warm(tick: int, ignition_heat: float) -> bool:
	if _has_dead_beams:
		_drop_dead_beams()
	var exposure := minf(MwBurnable.MOST_HEAT, _glow + _gas) if strongest else 0.0
	if dry_tick > tick:
		_dry_by(exposure)
		return false
	if heat >= ignition_heat and heat > 0.0:
		return true
	if strongest and exposure > heat:
		is_heated_by_oil = strongest.fuel.is_oil
		cause = strongest.cause
	heat += (exposure - heat) * warming
	if heat < 1.0 and strongest == null:
		heat = 0.0
	return heat >= ignition_heat and heat > 0.0


## Keeps it at least this hot for a turn.
func hold(held: float, by: int, tick: int) -> void:
	if alight or not can_catch:
		return
	if dry_tick > tick:
		_dry_by(held)
	elif held > heat:
		heat = held
		is_heated_by_oil = false
		cause = by
		fuel.wake()


## `share` 1 soaks it.
func wet(share: float, tick: int) -> void:
	dry_tick = minf(tick + DRYING_TICKS, maxf(tick, dry_tick) + share * DRYING_TICKS)
	heat = 0.0
	if alight:
		put_out()


func put_out() -> void:
	alight = false
	heat = 0.0
	dim()
	shade()


## Puts it out for good.
func spend() -> void:
	can_catch = false
	put_out()


func _add_beam(flame: MwPatch, glow: float, gas: float) -> void:
	if strongest == null:
		fuel.wake()
	_beams.append_array([flame, flame._cast, glow, gas])
	_gas += gas
	if strongest == null or glow > _glow:
		strongest = flame
		_glow = glow


func _drop_dead_beams() -> void:
	var beams := _beams
	_beams = []
	_has_dead_beams = false
	shade()
	for i in range(0, beams.size(), 4):
		var flame: MwPatch = beams[i]
		if beams[i + 1] == flame._cast:
			_add_beam(flame, beams[i + 2] as float, beams[i + 3] as float)


func _dry_by(exposure: float) -> void:
	dry_tick -= (DRYING_TICKS * TURN_SECONDS * exposure) / DRYING_HEAT
