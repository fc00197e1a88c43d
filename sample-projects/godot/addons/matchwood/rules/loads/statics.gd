extends RefCounted
## How one building's weight flows to the ground. Fittings are solved first, against a frame that is
## taken as fixed, and then hung on it: so a WEAK link carries its fitting and nothing else.
## Links go by slot. It reads nothing of a part that changes, so it can run on another thread.

const MwBuilding := preload("../../state/building.gd")
const MwGameplay := preload("../../state/gameplay.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwPointLoad := preload("point_load.gd")
const MwSection := preload("../../state/building.gd").MwSection
const MwStatics := preload("statics.gd")
const MwStrength := preload("../collapse/strength.gd")
const MwSubsystem := preload("subsystem.gd")
const MwSupport := preload("../structure/support.gd")
const MwVec := preload("../../geometry/vec.gd")


## What some loads alone do to each link.
class MwResponse:
	var hung := PackedFloat64Array()
	var movement: PackedFloat64Array
	var active: PackedByteArray


var building: MwBuilding
## Pascals: what each link bears at full health, and what it carries.
var strengths := PackedFloat64Array()
var stresses := PackedFloat64Array()
## The share of each stress that is plain compression.
var crushing := PackedFloat64Array()
## What each link that has gone carried last, on its `a` and on its `b`.
var released: Dictionary[int, Array] = {}

var _gameplay: MwGameplay
var _sections: Array[MwSection] = []
## The force along each link's axes, and the moment about them.
var _carried: Array[PackedFloat64Array] = []
var _held: PackedByteArray
var _active := PackedByteArray()
var _fittings: MwSubsystem
var _fabric: MwSubsystem


func _init(of_building: MwBuilding, gameplay: MwGameplay) -> void:
	building = of_building
	_gameplay = gameplay
	var known_axes := {}
	for link in building.links:
		_sections.append(building.section_of(link.slot, known_axes))
		_carried.append(PackedFloat64Array([0, 0, 0, 0, 0, 0]))
		_active.append(1)
	stresses.resize(_active.size())
	crushing.resize(_active.size())
	_held = MwSupport.flags_of(building, MwSupport.held_parts(building, _active))
	var free := building.parts.filter(
		func(p: MwPart) -> bool: return _held[p.slot] and not p.grounded
	)
	for link in building.links:
		_active[link.slot] = _held[link.a.slot] & _held[link.b.slot]
	var bearing := building.links.filter(func(link: MwLink) -> bool: return _active[link.slot] == 1)
	_fittings = MwSubsystem.new(
		building, free.filter(
			func(part: MwPart) -> bool: return part.role == MwPart.FITTING
		), bearing
	)
	_fabric = MwSubsystem.new(
		building,
		free.filter(func(part: MwPart) -> bool: return part.role != MwPart.FITTING),
		bearing.filter(func(link: MwLink) -> bool: return link.type != MwLink.WEAK)
	)


## The building as built, from what [method save] gave or else solved afresh. Null if it cannot be.
static func of(of_building: MwBuilding, gameplay: MwGameplay, saved: PackedByteArray) -> MwStatics:
	var statics := MwStatics.new(of_building, gameplay)
	if saved:
		statics._restore(bytes_to_var(saved) as Dictionary)
		return statics
	return statics if statics._solve_as_built() else null


func save() -> PackedByteArray:
	var networks := [_fittings.network.save(), _fabric.network.save()]
	return var_to_bytes({"networks": networks, "carried": _carried, "strengths": strengths})


## Solves for the links that `holds` flags. Those in `failed` go on showing what broke them.
func update(holds: PackedByteArray, applied: Array[MwPointLoad], failed: Dictionary) -> void:
	_held = MwSupport.flags_of(building, MwSupport.held_parts(building, holds))
	_active = _active.duplicate()
	for link in building.links:
		var slot := link.slot
		if _active[slot] == 1 and (holds[slot] & _held[link.a.slot] & _held[link.b.slot]) == 0:
			_active[slot] = 0
			released[slot] = _loads_on_ends(slot, _carried[slot])
	_solve(applied, failed)


func response_to(applied: Array[MwPointLoad]) -> MwResponse:
	var response := MwResponse.new()
	var borne := applied.filter(func(one: MwPointLoad) -> bool: return _held[one.part.slot] == 1)
	if borne.any(func(one: MwPointLoad) -> bool: return _fittings.nodes.has(one.part)):
		_hang_fittings([], borne, response.hung)
	response.movement = _fabric.network.movement_under(_fabric.weights_of([], borne))
	response.active = _active
	return response


## Pascals, if the link did not carry its part of a response.
func stress_without(slot: int, response: MwResponse) -> float:
	var rest := _carried[slot].duplicate()
	var share := PackedFloat64Array()
	if _fittings.springs.has(slot) and not response.hung.is_empty():
		share = response.hung.slice(_fittings.springs[slot] * 6, _fittings.springs[slot] * 6 + 6)
	elif _fabric.springs.has(slot) and response.active[slot] == 1:
		share = _fabric.network.force_in(_fabric.springs[slot], response.movement)
	for i in share.size():
		rest[i] -= share[i]
	return _stress_in(_sections[slot], rest)


func _solve_as_built() -> bool:
	if not (_fittings.assemble(_sections) and _fabric.assemble(_sections) and _solve([], {})):
		return false
	for link in building.links:
		var own := MwStrength.of_link(link.a, link.b, link.type, _gameplay)
		strengths.append(own * maxf(1.0, (_gameplay.safety_factor * stresses[link.slot]) / own))
	return true


func _restore(saved: Dictionary) -> void:
	_fittings.network.restore(saved["networks"][0] as Dictionary)
	_fabric.network.restore(saved["networks"][1] as Dictionary)
	strengths = saved["strengths"]
	for slot in _carried.size():
		_carry(slot, saved["carried"][slot] as PackedFloat64Array)


func _solve(applied: Array[MwPointLoad], failed: Dictionary) -> bool:
	var borne := applied.filter(func(one: MwPointLoad) -> bool: return _held[one.part.slot] == 1)
	var hung := PackedFloat64Array()
	var forces := PackedFloat64Array()
	var is_hung := _hang_fittings(_held, borne, hung)
	var is_solved := _fabric.solve(_fabric.weights_of(_held, borne), _active, forces)
	for subsystem: MwSubsystem in [_fittings, _fabric]:
		var own := hung if subsystem == _fittings else forces
		var at := 0
		for slot: int in subsystem.springs:
			if not failed.has(slot):
				_carry(slot, own.slice(at, at + 6))
			at += 6
	return is_hung and is_solved


## Solves the fittings, and adds to `borne` what they put on the frame.
func _hang_fittings(
	weighing: PackedByteArray, borne: Array[MwPointLoad], hung: PackedFloat64Array
) -> bool:
	if not _fittings.solve(_fittings.weights_of(weighing, borne), _active, hung):
		return false
	for slot: int in _fittings.springs:
		if _active[slot] == 1:
			var at := _fittings.springs[slot] * 6
			var ends := _loads_on_ends(slot, hung.slice(at, at + 6))
			ends[0].part = ends[1].part
			ends[1].part = building.links[slot].a
			borne.append_array(ends)
	return true


## Losing a link is the same as pushing on its ends with these.
func _loads_on_ends(slot: int, components: PackedFloat64Array) -> Array[MwPointLoad]:
	var section := _sections[slot]
	var force := _in_world(section, components[0], components[1], components[2])
	var torque := _in_world(section, components[3], components[4], components[5])
	return [
		MwPointLoad.new(building.links[slot].a, section.centre, force, torque),
		MwPointLoad.new(
			building.links[slot].b, section.centre, force.times(-1.0), torque.times(-1.0)
		),
	]


static func _in_world(section: MwSection, a: float, b: float, c: float) -> MwVec:
	var u := section.axes[0]
	var v := section.axes[1]
	var w := section.axes[2]
	return MwVec.new(
		u.x * a + v.x * b + w.x * c, u.y * a + v.y * b + w.y * c, u.z * a + v.z * b + w.z * c
	)


func _carry(slot: int, components: PackedFloat64Array) -> void:
	var section := _sections[slot]
	var stress := _stress_in(section, components)
	var pressure := components[0] / (section.width * section.depth)
	_carried[slot] = components
	stresses[slot] = stress
	crushing[slot] = pressure / _gameplay.compression_factor / stress if stress > 0.0 else 0.0


## The worst stress in a section, as the pascals of tension that would be as harmful.
func _stress_in(section: MwSection, carried: PackedFloat64Array) -> float:
	var width := section.width
	var depth := section.depth
	var area := width * depth
	var pressure := carried[0] / area
	var bending := (6.0 * (absf(carried[4]) / depth + absf(carried[5]) / width)) / area
	var sliding := sqrt(carried[1] * carried[1] + carried[2] * carried[2])
	var twisting := (6.0 * absf(carried[3])) / sqrt(width * width + depth * depth)
	var compression := (pressure + bending) / _gameplay.compression_factor
	return maxf(bending - pressure, maxf(compression, (sliding + twisting) / area))
