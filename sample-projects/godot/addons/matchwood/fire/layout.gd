extends RefCounted
## A part cut into columns that run through its thinnest way, `across` to a row. A sheet, such as a
## wall, has a patch at each end of a column. Anything else has one, which is open to all sides.

const MwPart := preload("../state/part.gd")
const MwPose := preload("../geometry/pose.gd")
const MwVec := preload("../geometry/vec.gd")

## Metres across a patch, at most.
const PITCH := 0.5
## A part that would have more columns gets larger ones.
const MOST_COLUMNS := 4096
## A sheet is wider than these metres, and this many times as wide as it is thick.
const SHEET_WIDTH := 0.3
const SHEET_RATIO := 2.5
## Metres off a sheet's face at which its patches lie: just clear of it as a wall.
const CLEARANCE := 0.005

var across: int
## Metres, for each column; 0 where the shape leaves one out.
var thickness := PackedFloat64Array()
## For each patch, in the part's own frame: its point, its column, and its place in `normals`.
var points: Array[MwVec] = []
var columns := PackedInt32Array()
var sides := PackedInt32Array()
var normals: Array[MwVec] = []
## m² of each patch.
var area: float
## Metres between columns, at most.
var pitch := PITCH


func _init(part: MwPart) -> void:
	var size := part.size
	var axes := _axes_of(size)
	var thin := size.component(axes[0])
	var wide := size.component(axes[1])
	var long := size.component(axes[2])
	while _count_along(wide) * _count_along(long) > MOST_COLUMNS:
		pitch *= 1.25
	across = _count_along(wide)
	var rows := _count_along(long)
	var width := wide / across
	var height := long / rows
	var through := MwVec.axis(axes[0])
	var starts: Array[MwVec] = []
	for row in rows:
		for line in across:
			var sideways := MwVec.axis(axes[1]).times((line + 0.5) * width - wide / 2.0)
			var along := (row + 0.5) * height - long / 2.0
			starts.append(
				sideways.plus_scaled(MwVec.axis(axes[2]), along).plus_scaled(through, -thin)
			)
	_add_columns(part, starts, through, thin)
	area = minf((width if is_sheet(size) else 2.0 * (width + thin)) * height, 2.0 * pitch * pitch)


static func width_of(size: MwVec) -> float:
	return maxf(minf(size.x, size.y), minf(maxf(size.x, size.y), size.z))


static func is_sheet(size: MwVec) -> bool:
	return width_of(size) > maxf(SHEET_WIDTH, SHEET_RATIO * size.component(size.thinnest_axis()))


func _add_columns(part: MwPart, starts: Array[MwVec], through: MwVec, thin: float) -> void:
	var at_rest := part.placed(MwPose.new())
	var hits: Array[PackedFloat64Array] = []
	for start in starts:
		# Every line meets a box at the same depth.
		hits.append(hits[0] if hits and part.unit_hull.is_box else at_rest.raycast(start, through))
	# A frame so slender that every line misses it burns as its box would.
	if hits.all(func(hit: PackedFloat64Array) -> bool: return hit.is_empty()):
		hits.fill(PackedFloat64Array([thin / 2.0, 1.5 * thin]))
	normals.assign([through.times(-1.0), through] if is_sheet(part.size) else [MwVec.new()])
	thickness.resize(starts.size())
	for column in starts.size():
		var hit := hits[column]
		if hit.is_empty():
			continue
		thickness[column] = hit[1] - hit[0]
		var reaches := PackedFloat64Array([hit[0] - CLEARANCE, hit[1] + CLEARANCE])
		for side in normals.size():
			var reach := reaches[side] if normals.size() == 2 else (hit[0] + hit[1]) / 2.0
			points.append(starts[column].plus_scaled(through, reach))
			columns.append(column)
			sides.append(side)


func _count_along(metres: float) -> int:
	return maxi(1, ceili(metres / pitch - 1e-6))


## From the thinnest to the longest.
static func _axes_of(size: MwVec) -> Array[int]:
	var axes: Array[int] = [0, 1, 2]
	axes.erase(size.thinnest_axis())
	if size.component(axes[1]) < size.component(axes[0]):
		axes.reverse()
	axes.push_front(size.thinnest_axis())
	return axes
