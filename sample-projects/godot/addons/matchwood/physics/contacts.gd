extends RefCounted
## Finds the impacts among the contacts of a step.

const MwBodies := preload("bodies.gd")
const MwClock := preload("../state/clock.gd")
const MwImpact := preload("readings.gd").MwImpact
const MwJoltBody := preload("jolt_body.gd")
const MwPart := preload("../state/part.gd")
const MwRunState := preload("../state/run_state.gd")
const MwSpace := preload("space.gd")

## m/s, a drop of 1 cm: the least that counts for something that can smash.
const SETTLING_SPEED := 0.5


## The contacts between two parts, weighted by their impulses.
class MwTouch:
	var striker: MwPart
	var struck: MwPart
	var other: MwJoltBody
	var body: MwJoltBody
	var point := Vector3.ZERO
	var normal := Vector3.ZERO
	var impulse := 0.0
	var speed_before := 0.0
	var speed_after := 0.0


var _bodies: MwBodies
var _space: MwSpace
var _harmless_speed: float
## m/s. The faster of two things has at least half of their closing speed.
var _least_speed: float


func _init(bodies: MwBodies, state: MwRunState) -> void:
	_bodies = bodies
	_space = bodies.space
	_harmless_speed = state.gameplay.harmless_speed
	var can_smash := state.parts.any(func(part: MwPart) -> bool: return not part.smash.is_empty())
	_least_speed = (SETTLING_SPEED if can_smash else _harmless_speed) / 2.0


func impacts_of(stepped: Array[MwJoltBody]) -> Array[MwImpact]:
	# Bodies that hinges join are slowed together, so they are reckoned together.
	var touches: Dictionary[RefCounted, Array] = {}
	for body in stepped:
		var top_speed := body.velocity_before.length() + body.spin_before.length() * body.radius
		if top_speed > _least_speed and body.state.get_contact_count() > 0:
			var own := _touches_of(body)
			if own:
				(touches.get_or_add(_wreck_of(body), []) as Array).append_array(own)
	var impacts: Array[MwImpact] = []
	for wreck: RefCounted in touches:
		var gain := _gain_of(wreck, touches[wreck], stepped)
		for touch: MwTouch in touches[wreck]:
			impacts.append(_impact_of(touch, gain))
	return impacts


static func _wreck_of(body: MwJoltBody) -> RefCounted:
	return body.members[0].building as RefCounted if body.hinges > 0 else body


## Those in which this body was the faster.
func _touches_of(body: MwJoltBody) -> Array:
	var state := body.state
	var by_pair: Dictionary[Vector2i, MwTouch] = {}
	for i in state.get_contact_count():
		var own := state.get_contact_local_velocity_at_position(i)
		if own.length() <= _least_speed:
			continue
		var theirs := state.get_contact_collider_velocity_at_position(i)
		var normal := -state.get_contact_local_normal(i)
		var closing := (own - theirs).dot(normal)
		if closing <= SETTLING_SPEED or own.length_squared() < theirs.length_squared():
			continue
		var collider := state.get_contact_collider(i)
		if not _space.is_solid(collider):
			continue
		var striker := _space.part_at(body.rid, state.get_contact_local_shape(i))
		var struck := _space.part_at(collider, state.get_contact_collider_shape(i))
		var impulse := -state.get_contact_impulse(i).dot(normal)
		if impulse <= 0.0 or (
			closing <= _harmless_speed and not (striker.smash or (struck and struck.smash))
		):
			continue
		var pair := Vector2i(striker.index, struck.index if struck else -1)
		var touch: MwTouch = by_pair.get_or_add(pair, MwTouch.new())
		touch.striker = striker
		touch.struck = struck
		touch.body = body
		touch.other = _bodies.by_rid.get(collider)
		touch.point += state.get_contact_local_position(i) * impulse
		touch.normal += normal * impulse
		touch.speed_before += closing * impulse
		touch.impulse += impulse
	return by_pair.values().filter(_settle)


## Takes the means. False if the two were not slowed, since Jolt also reports what is about to
## touch.
static func _settle(touch: MwTouch) -> bool:
	touch.point /= touch.impulse
	touch.speed_before /= touch.impulse
	touch.normal = touch.normal.normalized()
	var after := touch.body.velocity_at(touch.point)
	if touch.other:
		after -= touch.other.velocity_at(touch.point)
	touch.speed_after = clampf(after.dot(touch.normal), 0.0, touch.speed_before)
	touch.impulse *= 1.0 - touch.speed_after / touch.speed_before
	return touch.impulse > 0.0


## Jolt gives the impulse that two bodies alone would need. What is hinged to one or lies behind the
## other adds to that, which shows in the momentum that was really lost.
func _gain_of(wreck: RefCounted, touches: Array, stepped: Array[MwJoltBody]) -> float:
	var estimate := Vector3.ZERO
	var all := 0.0
	var lost := Vector3.ZERO
	var fall := Vector3.DOWN * MwClock.GRAVITY * MwSpace.SECONDS_PER_TICK
	for touch: MwTouch in touches:
		estimate += touch.normal * touch.impulse
		all += touch.impulse
	for body: MwJoltBody in [wreck] if wreck is MwJoltBody else stepped as Array:
		if _wreck_of(body) == wreck:
			lost += (body.velocity_before + fall - body.velocity) * body.mass
	return maxf(1.0, lost.dot(estimate.normalized()) / all)


func _impact_of(touch: MwTouch, gain: float) -> MwImpact:
	var impact := MwImpact.new()
	impact.striker = touch.striker
	impact.struck = touch.struck
	impact.point = _space.point_in_level(touch.point)
	impact.normal = _space.vector_in_level(touch.normal)
	impact.impulse = touch.impulse * gain
	impact.speed_before = touch.speed_before
	impact.speed_after = touch.speed_after
	return impact
