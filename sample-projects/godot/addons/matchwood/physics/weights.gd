extends RefCounted
## What loose things press on fixed parts with. Jolt does not report the forces in a stack, so each
## body's weight is handed down to what it lies on. One that sleeps goes on pressing as it last did.

const MwBodies := preload("bodies.gd")
const MwClock := preload("../state/clock.gd")
const MwJoint := preload("../state/joint.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwPart := preload("../state/part.gd")
const MwReadings := preload("readings.gd")
const MwRestingLoad := preload("readings.gd").MwRestingLoad

const WINDOW_TICKS := 6
## Newtons. Less than this on a fixed part is not reported.
const LEAST_LOAD := 200.0
## The upward part of a contact normal from which it bears weight.
const BEARS := 0.3
## m/s above which a body is not resting.
const RESTING_SPEED := 0.5

var _bodies: MwBodies
var _loads: Array[MwRestingLoad] = []
## What hangs from a fixed part by each joint.
var _hanging: Dictionary[MwJoint, MwRestingLoad] = {}


func _init(bodies: MwBodies) -> void:
	_bodies = bodies


## `force` is the newtons on `part`.
func hang(joint: MwJoint, part: MwPart, by: MwPart, point: Vector3, force: Vector3) -> void:
	_hanging[joint] = _load_of(part, by, point, force)


func measure(tick: int, stepped: Array[MwJoltBody], readings: MwReadings) -> void:
	if tick % WINDOW_TICKS != WINDOW_TICKS - 1:
		return
	var kept := _loads.filter(_still_presses)
	var measured := _hanging.values().filter(_matters)
	if stepped.any(_touches_sound_part):
		measured.append_array(_hand_down(stepped).filter(_matters))
	_hanging.clear()
	readings.has_resting_loads = measured.size() > 0 or kept.size() < _loads.size()
	_loads.assign(kept + measured)
	readings.resting_loads = _loads.duplicate()


func _still_presses(one: MwRestingLoad) -> bool:
	var body: MwJoltBody = _bodies.by_part.get(one.by)
	return one.part.seals() and body != null and not _bodies.is_awake(body)


static func _is_burdened(part: MwPart) -> bool:
	return (
		part != null and part.seals() and not part.grounded and not part.building.is_compromised()
	)


static func _matters(one: MwRestingLoad) -> bool:
	return _is_burdened(one.part) and one.force.length() >= LEAST_LOAD


func _touches_sound_part(body: MwJoltBody) -> bool:
	for i in body.state.get_contact_count():
		var collider := body.state.get_contact_collider(i)
		if not _bodies.by_rid.has(collider):
			if _is_burdened(
				_bodies.space.part_at(collider, body.state.get_contact_collider_shape(i))
			):
				return true
	return false


func _hand_down(stepped: Array[MwJoltBody]) -> Array:
	var resting := stepped.filter(
		func(one: MwJoltBody) -> bool: return one.velocity.length() < RESTING_SPEED
	)
	var carried: Dictionary[RID, float] = {}
	var loads: Dictionary[Vector2i, MwRestingLoad] = {}
	resting.sort_custom(_is_higher)
	for body: MwJoltBody in resting:
		var state := body.state
		var bears := func(i: int) -> bool: return state.get_contact_local_normal(i).y > BEARS
		var supports := range(state.get_contact_count()).filter(bears)
		var weight := body.mass * MwClock.GRAVITY + (carried.get(body.rid, 0.0) as float)
		for i: int in supports:
			var collider := state.get_contact_collider(i)
			var part := _bodies.space.part_at(collider, state.get_contact_collider_shape(i))
			var share := weight / supports.size()
			carried[collider] = (carried.get(collider, 0.0) as float) + share
			if _is_burdened(part):
				var by := _bodies.space.part_at(body.rid, state.get_contact_local_shape(i))
				var one := _load_of(
					part, by, state.get_contact_local_position(i), Vector3.DOWN * share
				)
				_merge(loads.get_or_add(Vector2i(part.index, by.index), one) as MwRestingLoad, one)
	return loads.values()


static func _is_higher(a: MwJoltBody, b: MwJoltBody) -> bool:
	return [a.transform.origin.y, a.members[0].index] > [b.transform.origin.y, b.members[0].index]


static func _merge(sum: MwRestingLoad, one: MwRestingLoad) -> void:
	if sum != one:
		sum.force = sum.force.plus(one.force)
		sum.point = sum.point.plus_scaled(one.point.minus(sum.point), one.force.y / sum.force.y)


func _load_of(part: MwPart, by: MwPart, point: Vector3, force: Vector3) -> MwRestingLoad:
	var one := MwRestingLoad.new()
	one.part = part
	one.by = by
	one.point = _bodies.space.point_in_level(point)
	one.force = _bodies.space.vector_in_level(force)
	return one
