extends RefCounted
## Keeps the engine's bodies in step with the rules' own.

const MwBounds := preload("../geometry/bounds.gd")
const MwFixedColliders := preload("fixed_colliders.gd")
const MwJoltBody := preload("jolt_body.gd")
const MwMotion := preload("../state/motion.gd")
const MwPart := preload("../state/part.gd")
const MwRunState := preload("../state/run_state.gd")
const MwScene := preload("../state/scene.gd")
const MwSpace := preload("space.gd")

## Metres. A sleeper this close to something that goes may have been lying on it.
const WAKE_MARGIN := 0.05

var space: MwSpace
var fixed: MwFixedColliders
var by_part: Dictionary[MwPart, MwJoltBody] = {}
var by_rid: Dictionary[RID, MwJoltBody] = {}
## Those made since the last step.
var fresh: Array[MwJoltBody] = []

var _unbuilt: Dictionary[MwJoltBody, bool] = {}
var _stepped: Array[MwJoltBody] = []
var _awake: Dictionary[MwJoltBody, bool] = {}
var _vacated: Array[MwPart] = []


func _init(in_space: MwSpace, state: MwRunState) -> void:
	space = in_space
	fixed = MwFixedColliders.new(space, state)


## Null for a part that has none.
func body_of(part: MwPart) -> MwJoltBody:
	var body: MwJoltBody = by_part.get(part)
	if body and _unbuilt.erase(body):
		_build(body)
	return body


func bodies_of(parts: Array[MwPart]) -> Array:
	var found: Dictionary[MwJoltBody, bool] = {}
	for part in parts:
		if by_part.has(part):
			found[by_part[part]] = true
	for body: MwJoltBody in found:
		body_of(body.members[0])
	return found.keys()


func is_awake(body: MwJoltBody) -> bool:
	return _awake.has(body)


func add(parts: Array[MwPart], motion: MwMotion) -> void:
	var body := MwJoltBody.new(parts)
	if motion:
		body.transform.origin = space.origin * Vector3(
			motion.centre_x, motion.centre_y, motion.centre_z
		)
		body.velocity = space.origin.basis * Vector3(
			motion.velocity_x, motion.velocity_y, motion.velocity_z
		)
		body.spin = space.origin.basis * Vector3(motion.spin_x, motion.spin_y, motion.spin_z)
	elif by_part.has(parts[0]):
		body.inherit(by_part[parts[0]])
	for part in parts:
		remove(part)
		by_part[part] = body
	_unbuilt[body] = true


## Takes a fixed or moving part out of the world. Whatever lay on it wakes.
func remove(part: MwPart) -> void:
	var body: MwJoltBody = by_part.get(part)
	if fixed.remove(part) or (body and not _awake.has(body) and not _unbuilt.has(body)):
		_vacated.append(part)
	if body == null:
		return
	if not _unbuilt.has(body):
		body = _replace(body)
	by_part.erase(part)
	body.members.erase(part)
	if body.members.is_empty():
		_unbuilt.erase(body)


## Call once the tick's changes are made.
func build_all() -> void:
	if not _vacated.is_empty():
		_wake_neighbours()
	for body: MwJoltBody in _unbuilt:
		_build(body)
	_unbuilt.clear()


## The bodies that moved in the latest step.
func take_stepped() -> Array[MwJoltBody]:
	var stepped := _stepped
	var was_awake := _awake
	_stepped = []
	_awake = {}
	for body in stepped:
		_awake[body] = true
		was_awake.erase(body)
	for body: MwJoltBody in was_awake:
		body.velocity = Vector3.ZERO
		body.spin = Vector3.ZERO
	return stepped


func _build(body: MwJoltBody) -> void:
	body.build(space)
	by_rid[body.rid] = body
	fresh.append(body)
	PhysicsServer3D.body_set_state_sync_callback(body.rid, _on_stepped.bind(body))


func _on_stepped(_state: PhysicsDirectBodyState3D, body: MwJoltBody) -> void:
	_stepped.append(body)


## A body whose members change is made anew.
func _replace(old: MwJoltBody) -> MwJoltBody:
	var body := MwJoltBody.new(old.members)
	body.inherit(old)
	by_rid.erase(old.rid)
	space.retire(old.rid)
	for part in body.members:
		by_part[part] = body
	_unbuilt[body] = true
	return body


func _wake_neighbours() -> void:
	var region := MwBounds.new()
	var sleepers := []
	for part in _vacated:
		region.include(part.bounds())
	for body: MwJoltBody in by_rid.values():
		if not _awake.has(body):
			sleepers.append_array(body.members)
	sleepers = MwScene.touching(sleepers, region.expanded(WAKE_MARGIN))
	for gone in _vacated:
		if sleepers:
			for part in MwScene.touching(sleepers, gone.bounds().expanded(WAKE_MARGIN)):
				by_part[part].wake()
	_vacated.clear()
