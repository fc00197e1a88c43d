extends RefCounted
## A building seen from above, and the side that it should fall to.

const MwBuilding := preload("../../state/building.gd")
const MwVec := preload("../../geometry/vec.gd")

## In standard deviations of the plan. Damage centred nearer the middle than this has no side.
const CLEAR_OFFSET := 0.1
## The share of a blast's or a shot's damage that must come from one side for it to count.
const CLEAR_PUSH := 0.3
## m², added to the plan's spread, so that a flat building still has two directions.
const LEAST_SPREAD := 0.25

var _xx := 0.0
var _xz := 0.0
var _zz := 0.0
## From the middle to the centre of the first-hand damage, in standard deviations.
var _offset: MwVec
## The mean level direction of the blasts and shots.
var _push := MwVec.new()


func _init(building: MwBuilding) -> void:
	var parts := building.fabric()
	if parts.is_empty():
		parts = building.parts
	var share := 1.0 / parts.size()
	var middle_x := 0.0
	var middle_z := 0.0
	var all_harm := 0.0
	for part in parts:
		middle_x += part.as_built().x * share
		middle_z += part.as_built().z * share
		all_harm += part.first_hand_damage / part.full_health
	var centre := MwVec.new()
	for part in parts:
		var x := part.as_built().x - middle_x
		var z := part.as_built().z - middle_z
		_xx += (x * x + LEAST_SPREAD) * share
		_xz += (x * z) * share
		_zz += (z * z + LEAST_SPREAD) * share
		if part.first_hand_damage > 0.0:
			var weight := part.first_hand_damage / part.full_health / all_harm
			var blast := part.blast_direction
			centre = centre.plus_scaled(MwVec.new(x, 0.0, z), weight)
			if blast:
				_push = _push.plus_scaled(MwVec.new(blast.x, 0.0, blast.z), weight)
	var root := sqrt(_xx * _zz - _xz * _xz)
	var turned := MwVec.new(
		(_zz + root) * centre.x - _xz * centre.z, 0.0, (_xx + root) * centre.z - _xz * centre.x
	)
	_offset = turned.times(1.0 / (root * sqrt(_xx + _zz + 2.0 * root)))


## The level unit vector toward the damage, or the fallback if that has no clear side.
func damaged_side(fallback: MwVec) -> MwVec:
	if _offset.length() >= CLEAR_OFFSET:
		return _offset.normalized()
	# A charge that harms the whole of a small building still came from somewhere.
	return _push.times(-1.0).normalized() if _push.length() >= CLEAR_PUSH else fallback


## The way that it is narrowest, to whichever side is weaker.
func weakest_side() -> MwVec:
	var least := (_xx + _zz) / 2.0 - sqrt(((_xx - _zz) * (_xx - _zz)) / 4.0 + _xz * _xz)
	var along := MwVec.new(
		_zz - least, 0.0, -_xz
	) if _xx < _zz else MwVec.new(-_xz, 0.0, _xx - least)
	var way := along.normalized(MwVec.axis(0))
	return way.times(-1.0) if way.dot(_offset) < -1e-9 else way
