extends RefCounted
## Jolt does not give a joint's force. So this finds the least forces in a group of joints that
## explain how their bodies' momentum changed, less gravity and contacts.

const MwClock := preload("../state/clock.gd")
const MwConstraint := preload("constraint.gd")
const MwJoint := preload("../state/joint.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwSpace := preload("space.gd")

## Metres. Short, so that two hinges carry a door by pushing and pulling rather than by twisting.
const SHARING_ARM := 0.1
const MOST_ROUNDS := 200
## The share of the first imbalance at which the search stops.
const TOLERANCE := 1e-5

## On the near end of each joint: N, and N·m about its anchor.
var forces: Dictionary[MwJoint, Vector3] = {}
var torques: Dictionary[MwJoint, Vector3] = {}

var _bodies: Array[MwJoltBody] = []
## A force and a torque for each body.
var _imbalance := PackedVector3Array()
var _ways: Array[MwWay] = []


## One way in which a joint can push or twist its near end.
class MwWay:
	var joint: MwJoint
	var force: Vector3
	var torque: Vector3
	## Rows of the imbalance, and what one unit of it adds to each.
	var rows := PackedInt32Array()
	var effects := PackedVector3Array()


## `pushes` and `twists` are the unit vectors along which the joint can act.
func add(
	joint: MwJoint, constraint: MwConstraint, anchors: Array[Vector3], pushes: Array, twists: Array
) -> void:
	forces[joint] = Vector3.ZERO
	torques[joint] = Vector3.ZERO
	for i in pushes.size() + twists.size():
		var way := MwWay.new()
		way.joint = joint
		if i < pushes.size():
			way.force = pushes[i]
		else:
			way.torque = (twists[i - pushes.size()] as Vector3) * SHARING_ARM
		for end in 2:
			var body := constraint.far if end else constraint.near
			if body:
				var row := _row_of(body)
				var moment := (anchors[end] - body.transform.origin).cross(way.force) + way.torque
				way.rows.append_array([row, row + 1])
				way.effects.append_array(
					[way.force * (1 - 2 * end), moment * (1 - 2 * end) / body.radius]
				)
		_ways.append(way)


## Conjugate gradients on the normal equations.
func solve() -> void:
	var slope := _slope()
	var direction := slope.duplicate()
	var size := _sum_of_squares(slope)
	var enough := size * TOLERANCE * TOLERANCE
	for _round in mini(MOST_ROUNDS, 2 * _ways.size()):
		var effect := _effect_of(direction)
		var effect_size := 0.0
		for row in effect:
			effect_size += row.length_squared()
		if size <= enough or effect_size == 0.0:
			return
		var step := size / effect_size
		for i in _ways.size():
			forces[_ways[i].joint] += _ways[i].force * direction[i] * step
			torques[_ways[i].joint] += _ways[i].torque * direction[i] * step
		for row in effect.size():
			_imbalance[row] -= effect[row] * step
		slope = _slope()
		var kept := _sum_of_squares(slope) / size
		size *= kept
		for i in _ways.size():
			direction[i] = slope[i] + direction[i] * kept


func _row_of(body: MwJoltBody) -> int:
	if not _bodies.has(body):
		var state := body.state
		var impulse := (body.velocity - body.velocity_before) * body.mass
		var twist := state.inverse_inertia_tensor.inverse() * (body.spin - body.spin_before)
		for i in state.get_contact_count():
			var arm := state.get_contact_local_position(i) - body.transform.origin
			impulse -= state.get_contact_impulse(i)
			twist -= arm.cross(state.get_contact_impulse(i))
		_bodies.append(body)
		_imbalance.append(
			impulse / MwSpace.SECONDS_PER_TICK + Vector3.UP * MwClock.GRAVITY * body.mass
		)
		_imbalance.append(twist / MwSpace.SECONDS_PER_TICK / body.radius)
	return 2 * _bodies.find(body)


func _slope() -> PackedFloat64Array:
	var slope := PackedFloat64Array()
	for way in _ways:
		var sum := 0.0
		for k in way.rows.size():
			sum += way.effects[k].dot(_imbalance[way.rows[k]])
		slope.append(sum)
	return slope


func _effect_of(amounts: PackedFloat64Array) -> PackedVector3Array:
	var effect := PackedVector3Array()
	effect.resize(_imbalance.size())
	for i in _ways.size():
		var way := _ways[i]
		for k in way.rows.size():
			effect[way.rows[k]] += way.effects[k] * amounts[i]
	return effect


static func _sum_of_squares(values: PackedFloat64Array) -> float:
	var sum := 0.0
	for value in values:
		sum += value * value
	return sum
