extends RefCounted
## A sparse symmetric positive definite matrix of 6×6 blocks, and then, in place, its L·D·Lᵀ.
## A block column is stored row by row: its diagonal block (D, with L below it), then its couplings.
## The inner loops are written out, since GDScript pays for every step of a loop.

const BLOCK := 36
## A pivot is kept above this share of what it was, where rounding would take it to nothing.
const LEAST_PIVOT_SHARE := 1e-15

var values := PackedFloat64Array()

var _couplings: Array[PackedInt32Array]
var _starts := PackedInt32Array([0])
## Six vectors, interleaved. All zero between calls of [method subtract].
var _vectors := PackedFloat64Array()
var _heads := PackedFloat64Array()
var _gains := PackedFloat64Array()


func _init(couplings: Array[PackedInt32Array]) -> void:
	_couplings = couplings
	for rows in couplings:
		_starts.append(_starts[-1] + (rows.size() + 1) * BLOCK)
	values.resize(_starts[-1])
	_vectors.resize(couplings.size() * BLOCK)
	_heads.resize(BLOCK)
	_gains.resize(BLOCK)


## Before factorising: adds left·rightᵀ to a block on or below the diagonal.
func add_product(
	row: int, column: int, left: PackedFloat64Array, right: PackedFloat64Array
) -> void:
	var at := _starts[column] + (_couplings[column].find(row) + 1) * BLOCK
	for i in range(0, BLOCK, 6):
		for j in range(0, BLOCK, 6):
			var sum := left[i] * right[j] + left[i + 1] * right[j + 1] + left[i + 2] * right[j + 2]
			sum = sum + left[i + 3] * right[j + 3] + left[i + 4] * right[j + 4]
			values[at] += sum + left[i + 5] * right[j + 5]
			at += 1


## Gives the effort, in multiply-adds.
func factorise() -> int:
	var effort := 0
	for column in _couplings.size():
		var count := _couplings[column].size()
		_factorise_column(column)
		for i in count:
			_update_later_column(column, i)
		effort += (count + 1) * (count + 2) * BLOCK * 3
	return effort


## Replaces the right-hand side by the solution.
func solve(x: PackedFloat64Array) -> void:
	for column in _couplings.size():
		_forward(column, x)
	for column in range(_couplings.size() - 1, -1, -1):
		_backward(column, x)


## Makes this the factor of the matrix less W·Wᵀ, where W has six columns and the given block rows,
## which must be coupled. Only their path to the root is visited. Gives the effort.
func subtract(rows: PackedInt32Array, blocks: Array) -> int:
	var weights := PackedFloat64Array([-1, -1, -1, -1, -1, -1])
	var effort := 0
	var column := _couplings.size()
	for end in rows.size():
		var block: PackedFloat64Array = blocks[end]
		column = mini(column, rows[end])
		for i in BLOCK:
			_vectors[rows[end] * BLOCK + i] = block[i]
	while column < _couplings.size():
		var later := _couplings[column]
		_subtract_on_diagonal(column, weights)
		_subtract_below(column)
		effort += (later.size() + 1) * BLOCK * 12
		column = later[0] if later.size() > 0 else _couplings.size()
	return effort


func _factorise_column(column: int) -> void:
	var v := values
	var heads := _heads
	var start := _starts[column]
	for j in 6:
		var row := start + j * 6
		var pivot := v[row + j]
		for k in j:
			heads[k] = v[row + k] * v[start + k * 7]
			pivot -= v[row + k] * heads[k]
		pivot = maxf(pivot, absf(v[row + j]) * LEAST_PIVOT_SHARE)
		v[row + j] = pivot
		for at in range(row + 6, _starts[column + 1], 6):
			var sum := v[at + j]
			for k in j:
				sum -= v[at + k] * heads[k]
			v[at + j] = sum / pivot


## Takes a finished column's share out of the column of its `first` coupling.
func _update_later_column(column: int, first: int) -> void:
	var v := values
	var rows := _couplings[column]
	var start := _starts[column]
	var own := start + (first + 1) * BLOCK
	var targets := PackedInt32Array()
	for row in rows.slice(first):
		targets.append(_starts[rows[first]] + (_couplings[rows[first]].find(row) + 1) * BLOCK)
	for k in 6:
		var head := own + 6 * k
		var a := v[head] * v[start]
		var b := v[head + 1] * v[start + 7]
		var c := v[head + 2] * v[start + 14]
		var d := v[head + 3] * v[start + 21]
		var e := v[head + 4] * v[start + 28]
		var f := v[head + 5] * v[start + 35]
		var i := own
		for target in targets:
			for to in range(target + k, target + BLOCK, 6):
				v[to] -= v[i] * a + v[i + 1] * b + v[i + 2] * c + v[i + 3] * d + v[i + 4] * e + v[i + 5] * f
				i += 6


func _forward(column: int, x: PackedFloat64Array) -> void:
	var v := values
	var own := column * 6
	var s := _starts[column]
	var a := x[own]
	var b := x[own + 1] - v[s + 6] * a
	var c := x[own + 2] - v[s + 12] * a - v[s + 13] * b
	var d := x[own + 3] - v[s + 18] * a - v[s + 19] * b - v[s + 20] * c
	var e := x[own + 4] - v[s + 24] * a - v[s + 25] * b - v[s + 26] * c - v[s + 27] * d
	var f := (
		x[own + 5] - v[s + 30] * a - v[s + 31] * b - v[s + 32] * c - v[s + 33] * d - v[s + 34] * e
	)
	if a == 0.0 and b == 0.0 and c == 0.0 and d == 0.0 and e == 0.0 and f == 0.0:
		for i in range(own, own + 6):
			x[i] = 0.0
		return
	var k := s + BLOCK
	for row in _couplings[column]:
		for i in range(row * 6, row * 6 + 6):
			x[i] -= (
				a * v[k] + b * v[k + 1] + c * v[k + 2] + d * v[k + 3] + e * v[k + 4] + f * v[k + 5]
			)
			k += 6
	x[own] = a / v[s]
	x[own + 1] = b / v[s + 7]
	x[own + 2] = c / v[s + 14]
	x[own + 3] = d / v[s + 21]
	x[own + 4] = e / v[s + 28]
	x[own + 5] = f / v[s + 35]


func _backward(column: int, x: PackedFloat64Array) -> void:
	var v := values
	var own := column * 6
	var start := _starts[column]
	var k := start + BLOCK
	for row in _couplings[column]:
		var at := row * 6
		var a := x[at]
		var b := x[at + 1]
		var c := x[at + 2]
		var d := x[at + 3]
		var e := x[at + 4]
		var f := x[at + 5]
		for i in range(own, own + 6):
			x[i] -= a * v[k] + b * v[k + 6] + c * v[k + 12] + d * v[k + 18] + e * v[k + 24] + f * v[k + 30]
			k += 1
		k += 30
	for i in range(5, 0, -1):
		var known := x[own + i]
		var row := start + i * 6
		for j in i:
			x[own + j] -= v[row + j] * known


## Six rank-one changes at once. It leaves in the heads and gains what the rows below need.
func _subtract_on_diagonal(column: int, weights: PackedFloat64Array) -> void:
	var v := values
	var w := _vectors
	var start := _starts[column]
	var own := column * BLOCK
	for j in 6:
		var pivot := v[start + j * 7]
		for k in 6:
			var head := w[own + j * 6 + k]
			var changed := pivot + weights[k] * head * head
			var gain := (weights[k] * head) / changed
			weights[k] *= pivot / changed
			pivot = changed
			_heads[j * 6 + k] = head
			_gains[j * 6 + k] = gain
			var i := own + j * 6 + k
			for at in range(start + j * 7 + 6, start + BLOCK, 6):
				i += 6
				var left := w[i] - head * v[at]
				w[i] = left
				v[at] += gain * left
		v[start + j * 7] = pivot
	for i in range(own, own + BLOCK):
		w[i] = 0.0


func _subtract_below(column: int) -> void:
	var v := values
	var w := _vectors
	var heads := _heads
	var gains := _gains
	var at := _starts[column] + BLOCK
	for row in _couplings[column]:
		for i in range(row * BLOCK, row * BLOCK + BLOCK, 6):
			var a := w[i]
			var b := w[i + 1]
			var c := w[i + 2]
			var d := w[i + 3]
			var e := w[i + 4]
			var f := w[i + 5]
			for k in range(0, BLOCK, 6):
				var value := v[at]
				a -= heads[k] * value
				value += gains[k] * a
				b -= heads[k + 1] * value
				value += gains[k + 1] * b
				c -= heads[k + 2] * value
				value += gains[k + 2] * c
				d -= heads[k + 3] * value
				value += gains[k + 3] * d
				e -= heads[k + 4] * value
				value += gains[k + 4] * e
				f -= heads[k + 5] * value
				v[at] = value + gains[k + 5] * f
				at += 1
			w[i] = a
			w[i + 1] = b
			w[i + 2] = c
			w[i + 3] = d
			w[i + 4] = e
			w[i + 5] = f
