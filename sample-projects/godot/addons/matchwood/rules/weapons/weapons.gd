extends RefCounted
## Gathers one tick's harm, so that all of it is judged on the state at the start of the tick.

const MwChange := preload("../../state/change.gd")
const MwDynamite := preload("dynamite.gd")
const MwHit := preload("../../state/hit.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwShot := preload("shot.gd")
const MwVec := preload("../../geometry/vec.gd")


## Damage that has been judged, and is yet to be dealt.
class MwHarm:
	var part: MwPart
	var amount: float
	var hit: MwHit
	## N·s at a point, which throw the part if it is loose by the end of the tick. Null for none.
	var impulse: MwVec
	var point: MwVec


class MwCharge:
	var position: MwVec
	var sticks: float
	var cause: int

	func _init(at: MwVec, count: float, caused_by: int) -> void:
		position = at
		sticks = count
		cause = caused_by

	func sort_key() -> Array:
		return [position.x, position.y, position.z, sticks, cause]


var _state: MwRunState
var _harms: Array[MwHarm] = []
var _charges: Array[MwCharge] = []


func _init(state: MwRunState) -> void:
	_state = state


func harm(
	part: MwPart, amount: float, hit: MwHit, impulse: MwVec = null, point: MwVec = null
) -> void:
	var added := MwHarm.new()
	added.part = part
	added.amount = amount
	added.hit = hit
	added.impulse = impulse
	added.point = point
	_harms.append(added)


func detonate(position: MwVec, sticks: float, cause: int) -> void:
	_charges.append(MwCharge.new(position, sticks, cause))


func land_bullet(shot: MwShot, amount: float, cause: int) -> void:
	if shot.part:
		var gameplay := _state.gameplay
		var push := minf(gameplay.shot_impulse * amount, gameplay.shot_throw_speed * shot.part.mass)
		var hit := MwHit.new("shot", cause, shot.direction)
		harm(shot.part, amount, hit, shot.direction.times(push), shot.point)


func take_harms() -> Array[MwHarm]:
	_charges.sort_custom(func(a: MwCharge, b: MwCharge) -> bool: return a.sort_key() < b.sort_key())
	while not _charges.is_empty():
		var charge := _take_one_place()
		for exposure in MwDynamite.exposures_to(charge.position, charge.sticks, _state):
			var hit := MwHit.new("blast", charge.cause, exposure.direction)
			var impulse := MwDynamite.impulse_on(exposure, _state.gameplay)
			harm(exposure.part, exposure.damage, hit, impulse, MwDynamite.pushed_point(exposure))
		var blast := _state.announce(MwChange.BLAST)
		blast.point = charge.position
		blast.amount = charge.sticks
		blast.cause = charge.cause
	var harms := _harms
	_harms = []
	return harms


## Charges that a chain of short gaps joins are one, at the centre of their sticks.
func _take_one_place() -> MwCharge:
	var first: MwCharge = _charges.pop_front()
	var group: Array[MwCharge] = [first]
	var largest := first
	var sticks := 0.0
	var offset := MwVec.new()
	for charge in group:
		for other: MwCharge in _charges.duplicate():
			if other.position.distance_to(charge.position) <= _state.gameplay.same_place_distance:
				_charges.erase(other)
				group.append(other)
		sticks += charge.sticks
		offset = offset.plus_scaled(charge.position.minus(first.position), charge.sticks)
		if charge.sticks > largest.sticks:
			largest = charge
	return MwCharge.new(first.position.plus_scaled(offset, 1.0 / sticks), sticks, largest.cause)
