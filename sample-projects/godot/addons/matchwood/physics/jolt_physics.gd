extends RefCounted
## Carries out the rules' changes in Jolt, and reads back what its step did. The engine steps by
## itself, between one tick's [method apply] and the next one's [method read].

const MwBodies := preload("bodies.gd")
const MwChange := preload("../state/change.gd")
const MwContacts := preload("contacts.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwOverlaps := preload("overlaps.gd")
const MwPinches := preload("pinches.gd")
const MwPlasticHinges := preload("plastic_hinges.gd")
const MwReadings := preload("readings.gd")
const MwRigging := preload("rigging.gd")
const MwRunState := preload("../state/run_state.gd")
const MwSpace := preload("space.gd")
const MwWeights := preload("weights.gd")

var bodies: MwBodies

var _state: MwRunState
var _space: MwSpace
var _overlaps: MwOverlaps
var _hinges: MwPlasticHinges
var _contacts: MwContacts
var _weights: MwWeights
var _pinches: MwPinches
var _rigging: MwRigging
var _pulls := []
var _pulled: Dictionary[MwJoltBody, Vector3] = {}


func _init(space: MwSpace, state: MwRunState) -> void:
	_state = state
	_space = space
	bodies = MwBodies.new(space, state)
	_overlaps = MwOverlaps.new(bodies, state)
	_hinges = MwPlasticHinges.new(bodies, state)
	_contacts = MwContacts.new(bodies, state)
	_weights = MwWeights.new(bodies)
	_pinches = MwPinches.new(bodies)
	_rigging = MwRigging.new(bodies, _weights)


func apply(changes: Array[MwChange]) -> void:
	# Bodies are reshaped first, so that each is built only once.
	var kicks: Array[MwChange] = []
	var pulls: Array[MwChange] = []
	for change in changes:
		match change.type:
			MwChange.DESTROYED:
				bodies.remove(change.part)
			MwChange.SWUNG:
				bodies.remove(change.part)
				if change.part.seals():
					bodies.fixed.add([change.part])
			MwChange.BODY:
				bodies.add(change.parts, change.motion)
			MwChange.HINGE:
				_hinges.set_limits(change)
			MwChange.UNHINGE:
				_hinges.remove(change.hinge)
			MwChange.JOINT:
				_rigging.update(change.joint)
			MwChange.PUSH, MwChange.BREAK_THROUGH:
				kicks.append(change)
			MwChange.PULL:
				pulls.append(change)
	bodies.build_all()
	for change in kicks:
		_kick(change)
	_pull(pulls)
	_hinges.follow()
	_rigging.follow()
	_overlaps.follow()
	bodies.fresh.clear()
	_space.free_retired()


func read() -> MwReadings:
	var readings := MwReadings.new()
	var stepped := bodies.take_stepped()
	for body in stepped:
		body.read(_space, readings)
	readings.impacts = _contacts.impacts_of(stepped)
	_rigging.measure(_state.history.tick, readings)
	_weights.measure(_state.history.tick, stepped, readings)
	_pinches.follow(_state.history.tick, stepped)
	return readings


func dispose() -> void:
	_hinges.dispose()
	_rigging.dispose()
	_space.dispose()


func _kick(change: MwChange) -> void:
	if change.type == MwChange.PUSH:
		var pushed := bodies.body_of(change.part)
		if pushed:
			pushed.push(_space.vector_in_world(change.vector), _space.point_in_world(change.point))
		return
	for body: MwJoltBody in bodies.bodies_of(change.parts):
		var velocity := body.velocity.lerp(body.velocity_before, change.amount)
		body.set_motion(velocity, body.spin.lerp(body.spin_before, change.amount))


## A pull is the same for many ticks, so it is left on its bodies as a force.
func _pull(pulls: Array[MwChange]) -> void:
	var key := pulls.map(
		func(pull: MwChange) -> Array: return [pull.parts.size(), pull.vector.to_vector3()]
	)
	if key == _pulls and bodies.fresh.is_empty():
		return
	var forces: Dictionary[MwJoltBody, Vector3] = {}
	for pull in pulls:
		for body: MwJoltBody in bodies.bodies_of(pull.parts):
			forces[body] = _space.vector_in_world(pull.vector) * body.mass
	for body: MwJoltBody in _pulled:
		if not forces.has(body) and bodies.by_rid.has(body.rid):
			body.state.set_constant_force(Vector3.ZERO)
	for body: MwJoltBody in forces:
		if _pulled.get(body) != forces[body]:
			body.state.set_constant_force(forces[body])
	_pulls = key
	_pulled = forces
