extends RefCounted
## Parts that are solved together. Whatever else their links reach counts as fixed.

const MwBuilding := preload("../../state/building.gd")
const MwClock := preload("../../state/clock.gd")
const MwLink := preload("../../state/link.gd")
const MwNetwork := preload("solver/network.gd")
const MwPacked := preload("../../state/packed.gd")
const MwPart := preload("../../state/part.gd")
const MwPointLoad := preload("point_load.gd")
const MwSection := preload("../../state/building.gd").MwSection
const MwVec := preload("../../geometry/vec.gd")

const SHEAR_STIFFNESS_SHARE := 0.4
## For each square metre, by a link's type, relative to each other.
const STIFFNESS: Array[float] = [50.0, 1.0, 1.0]

var network := MwNetwork.new()
## Each part's node, and each link's spring, by slot.
var nodes: Dictionary[MwPart, int] = {}
var springs: Dictionary[int, int] = {}

var _building: MwBuilding
var _centres: PackedFloat64Array


func _init(building: MwBuilding, parts: Array[MwPart], candidates: Array[MwLink]) -> void:
	_building = building
	_centres = MwPacked.floats(building.compiled["centres_of_mass"])
	for part in parts:
		nodes[part] = nodes.size()
	for link in candidates:
		if nodes.has(link.a) or nodes.has(link.b):
			springs[link.slot] = springs.size()


## False if it is too large to solve.
func assemble(sections: Array[MwSection]) -> bool:
	for slot: int in springs:
		var link := _building.links[slot]
		var section := sections[slot]
		var ends: Array[int] = [
			nodes.get(link.a, MwNetwork.FIXED), nodes.get(link.b, MwNetwork.FIXED)
		]
		var arms: Array[MwVec] = [_arm(link.a, section.centre), _arm(link.b, section.centre)]
		var axial := STIFFNESS[link.type] * section.width * section.depth
		var shear := axial * SHEAR_STIFFNESS_SHARE
		var about_width := (section.depth * section.depth) / 12.0
		var about_depth := (section.width * section.width) / 12.0
		var twist := shear * (about_width + about_depth)
		var stiffness := [axial, shear, shear, twist, axial * about_width, axial * about_depth]
		network.add_spring(ends, arms, section.axes, stiffness)
	return network.close(nodes.size())


## A force and a moment for each node. `weighing` flags the parts whose own weight counts.
func weights_of(weighing: PackedByteArray, applied: Array[MwPointLoad]) -> PackedFloat64Array:
	var weights := PackedFloat64Array()
	weights.resize(nodes.size() * 6)
	if not weighing.is_empty():
		for part: MwPart in nodes:
			weights[nodes[part] * 6 + 1] = -part.mass * MwClock.GRAVITY * weighing[part.slot]
	for one in applied:
		if nodes.has(one.part):
			var at := nodes[one.part] * 6
			var centre := 3 * one.part.slot
			var force := one.force
			var x := one.point.x - _centres[centre]
			var y := one.point.y - _centres[centre + 1]
			var z := one.point.z - _centres[centre + 2]
			weights[at] += force.x
			weights[at + 1] += force.y
			weights[at + 2] += force.z
			weights[at + 3] += y * force.z - z * force.y + one.torque.x
			weights[at + 4] += z * force.x - x * force.z + one.torque.y
			weights[at + 5] += x * force.y - y * force.x + one.torque.z
	return weights


## Fills `forces` with six numbers for each spring, or with zeros if it cannot be solved.
func solve(
	weights: PackedFloat64Array, active: PackedByteArray, forces: PackedFloat64Array
) -> bool:
	var flags := PackedByteArray()
	for slot: int in springs:
		flags.append(active[slot])
	var is_solved := network.solve(weights, flags, forces)
	for spring in flags.size():
		if flags[spring] == 0 or not is_solved:
			for i in 6:
				forces[spring * 6 + i] = 0.0
	return is_solved


func _arm(part: MwPart, point: MwVec) -> MwVec:
	return point.minus(MwVec.at(_centres, 3 * part.slot))
