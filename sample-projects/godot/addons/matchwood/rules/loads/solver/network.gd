extends RefCounted
## Rigid nodes joined by six-way springs, solved directly. Springs can be taken away, which changes
## the factorisation in place. Every node must start with a chain of springs to something fixed.

const MwBlockFactor := preload("block_factor.gd")
const MwOrdering := preload("ordering.gd")
const MwVec := preload("../../../geometry/vec.gd")

## In place of a node: something that does not move.
const FIXED := -1
const MOST_COUPLINGS := 400000
## The share of the largest load by which a solution may be out of balance before it is improved.
const TOLERANCE := 1e-7
## Further out of balance than this, rounding has swamped the answer.
const USELESS := 0.01
const MOST_REFINEMENTS := 3
## Multiply-adds to put one spring into the matrix.
const ASSEMBLY_EFFORT := 4000
## What [method save] keeps, beside the factor.
const SAVED: Array[String] = [
	"_nodes", "_roots", "_blocks", "_places", "_springs_at", "_place_of", "_couplings", "_factor_effort"
]

## For each spring: its two nodes, and the square roots of its six stiffnesses.
var _nodes := PackedInt32Array()
var _roots := PackedFloat64Array()
## For each end that can move: its rows of W, where W·Wᵀ is the spring's matrix, and its place.
var _blocks: Array[Array] = []
var _places: Array[PackedInt32Array] = []
var _springs_at: Array[PackedInt32Array] = []
var _place_of: PackedInt32Array
var _couplings: Array[PackedInt32Array]
var _present := PackedByteArray()
var _factor: MwBlockFactor
var _factor_effort := 0
## The effort of the last removal, as a guess at the next.
var _removal_effort := 0
var _error := 0.0


## `arms` go from each node's centre to the spring, and `stiffness` is along each axis, then about
## it.
func add_spring(
	nodes: Array[int], arms: Array[MwVec], axes: Array[MwVec], stiffness: Array
) -> void:
	var blocks := []
	_nodes.append_array(PackedInt32Array(nodes))
	_present.append(1)
	for value: float in stiffness:
		_roots.append(sqrt(value))
	for end in 2:
		if nodes[end] == FIXED:
			continue
		var block := PackedFloat64Array()
		block.resize(MwBlockFactor.BLOCK)
		for way in 6:
			var axis := axes[way % 3].times((1 - 2 * end) * _roots[way - 6])
			var turn := arms[end].cross(axis) if way < 3 else axis
			for i in 3:
				block[i * 6 + way] = axis.component(i) if way < 3 else 0.0
				block[(i + 3) * 6 + way] = turn.component(i)
		blocks.append(block)
	_blocks.append(blocks)


## Call once every spring is added. False if the network is too large to solve.
func close(node_count: int) -> bool:
	var neighbours: Array[Array] = []
	for _node in node_count:
		neighbours.append([])
		_springs_at.append(PackedInt32Array())
	for at in _nodes.size():
		if _nodes[at] != FIXED:
			_springs_at[_nodes[at]].append(at >> 1)
			if _nodes[at ^ 1] != FIXED:
				neighbours[_nodes[at]].append(_nodes[at ^ 1])
	var ordering := MwOrdering.by_degree(neighbours, MOST_COUPLINGS)
	if ordering == null:
		return false
	_place_of = ordering.place_of
	_couplings = ordering.couplings
	for spring in _blocks.size():
		_places.append(PackedInt32Array())
		for node in _nodes.slice(2 * spring, 2 * spring + 2):
			if node != FIXED:
				_places[spring].append(_place_of[node])
	return true


## Its state after the first solve, as plain data.
func save() -> Dictionary:
	var saved := {"factor": _factor.values}
	for field in SAVED:
		saved[field] = get(field)
	return saved


func restore(saved: Dictionary) -> void:
	for field in SAVED:
		set(field, saved[field])
	_present.resize(_blocks.size())
	_present.fill(1)
	_factor = MwBlockFactor.new(_couplings)
	_factor.values = saved["factor"]


## `loads` has a force and a moment for each node, and `active` a flag for each spring; one that is
## off stays off. Fills `forces` with what each spring's first node exerts on its second. False if
## the sizes and stiffnesses are too far apart for the arithmetic.
func solve(loads: PackedFloat64Array, active: PackedByteArray, forces: PackedFloat64Array) -> bool:
	var removed := PackedInt32Array() if active == _present else _drop_springs(active)
	if _factor and removed.size() * _removal_effort <= _factor_effort:
		for spring in removed:
			_removal_effort = _factor.subtract(_places[spring], _blocks[spring])
		_balance(loads, forces)
		if _error <= TOLERANCE:
			return true
	# Taking away nearly all of a node's stiffness loses digits, which starting afresh restores.
	_factorise()
	_balance(loads, forces)
	return _error <= USELESS


## How the nodes move under these loads alone, as of the last solve. It is not refined.
func movement_under(loads: PackedFloat64Array) -> PackedFloat64Array:
	var movement := _in_order(loads)
	_factor.solve(movement)
	return movement


func force_in(spring: int, movement: PackedFloat64Array) -> PackedFloat64Array:
	var force := _strain_of(spring, movement)
	for way in 6:
		force[way] *= _roots[spring * 6 + way]
	return force


## Gives the springs to take away. Each node that is cut off keeps one, as a loose end that carries
## nothing, so that the matrix never becomes singular.
func _drop_springs(active: PackedByteArray) -> PackedInt32Array:
	var kept := active.duplicate()
	var reached := PackedByteArray()
	# FIXED is the last.
	reached.resize(_springs_at.size())
	reached.append(1)
	for usable: PackedByteArray in [active, _present]:
		var queue: Array[PackedInt32Array] = [PackedInt32Array(range(usable.size()))]
		for springs in queue:
			for spring in springs:
				var a := _nodes[2 * spring]
				var b := _nodes[2 * spring + 1]
				if reached[a] != reached[b] and usable[spring] == 1:
					var node := b if reached[a] == 1 else a
					reached[node] = 1
					kept[spring] = 1
					queue.append(_springs_at[node])
	var removed := PackedInt32Array()
	for spring in kept.size():
		if kept[spring] == 0 and _present[spring] == 1:
			_present[spring] = 0
			removed.append(spring)
	return removed


func _factorise() -> void:
	_factor = MwBlockFactor.new(_couplings)
	for spring in _blocks.size():
		var places := _places[spring]
		for i in places.size() * _present[spring]:
			for j in places.size():
				if places[i] >= places[j]:
					var left: PackedFloat64Array = _blocks[spring][i]
					_factor.add_product(
						places[i], places[j], left, _blocks[spring][j] as PackedFloat64Array
					)
	_factor_effort = _blocks.size() * ASSEMBLY_EFFORT + _factor.factorise()


func _in_order(loads: PackedFloat64Array) -> PackedFloat64Array:
	var ordered := PackedFloat64Array()
	ordered.resize(loads.size())
	for node in _place_of.size():
		var shift := (_place_of[node] - node) * 6
		for i in range(node * 6, node * 6 + 6):
			ordered[i + shift] = loads[i]
	return ordered


## Solves, then solves again for whatever is left out of balance.
func _balance(loads: PackedFloat64Array, forces: PackedFloat64Array) -> void:
	var unbalanced := _in_order(loads)
	var largest := _largest_of(loads)
	forces.resize(_roots.size())
	forces.fill(0.0)
	for _round in MOST_REFINEMENTS:
		var movement := unbalanced.duplicate()
		_factor.solve(movement)
		for spring in _blocks.size():
			if _present[spring] == 1:
				_stretch(spring, _strain_of(spring, movement), forces, unbalanced)
		_error = _largest_of(unbalanced) / (largest if largest > 0.0 else 1.0)
		if not _error > TOLERANCE:
			return


func _strain_of(spring: int, movement: PackedFloat64Array) -> PackedFloat64Array:
	var strain := PackedFloat64Array()
	var places := _places[spring]
	strain.resize(6)
	for end in places.size():
		var w: PackedFloat64Array = _blocks[spring][end]
		var at := places[end] * 6
		var a := movement[at]
		var b := movement[at + 1]
		var c := movement[at + 2]
		var d := movement[at + 3]
		var e := movement[at + 4]
		var f := movement[at + 5]
		strain[0] += w[0] * a + w[6] * b + w[12] * c + w[18] * d + w[24] * e + w[30] * f
		strain[1] += w[1] * a + w[7] * b + w[13] * c + w[19] * d + w[25] * e + w[31] * f
		strain[2] += w[2] * a + w[8] * b + w[14] * c + w[20] * d + w[26] * e + w[32] * f
		strain[3] += w[21] * d + w[27] * e + w[33] * f
		strain[4] += w[22] * d + w[28] * e + w[34] * f
		strain[5] += w[23] * d + w[29] * e + w[35] * f
	return strain


## Adds the force that a strain makes in a spring, and takes it off the nodes.
func _stretch(
	spring: int, strain: PackedFloat64Array, forces: PackedFloat64Array, unbalanced: PackedFloat64Array
) -> void:
	var places := _places[spring]
	var a := strain[0]
	var b := strain[1]
	var c := strain[2]
	var d := strain[3]
	var e := strain[4]
	var f := strain[5]
	for end in places.size():
		var w: PackedFloat64Array = _blocks[spring][end]
		var at := places[end] * 6
		unbalanced[at] -= w[0] * a + w[1] * b + w[2] * c
		unbalanced[at + 1] -= w[6] * a + w[7] * b + w[8] * c
		unbalanced[at + 2] -= w[12] * a + w[13] * b + w[14] * c
		unbalanced[at + 3] -= w[18] * a + w[19] * b + w[20] * c + w[21] * d + w[22] * e + w[23] * f
		unbalanced[at + 4] -= w[24] * a + w[25] * b + w[26] * c + w[27] * d + w[28] * e + w[29] * f
		unbalanced[at + 5] -= w[30] * a + w[31] * b + w[32] * c + w[33] * d + w[34] * e + w[35] * f
	var i := spring * 6
	for value in strain:
		forces[i] += value * _roots[i]
		i += 1


static func _largest_of(values: PackedFloat64Array) -> float:
	var largest := 0.0
	for value in values:
		if is_nan(value):
			return value
		largest = maxf(largest, absf(value))
	return largest
