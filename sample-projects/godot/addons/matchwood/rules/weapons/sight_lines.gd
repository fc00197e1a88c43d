extends RefCounted
## Four lines close round one. A line is blocked where all four are, so it cannot slip through a
## flush seam or under the foot of a wall, but can still graze an edge.

const MwVec := preload("../../geometry/vec.gd")

## Metres, in pairs along two axes. They are unequal, so that no upright or level seam holds a line.
const OFFSETS: Array[float] = [
	0.0006, 0.00035, -0.00035, 0.0006, -0.0006, -0.00035, 0.00035, -0.0006
]
## Metres: more than any offset.
const WIDTH := 0.001


static func starts_around(origin: MwVec, direction: MwVec) -> Array[MwVec]:
	var right := direction.cross(MwVec.upward()).normalized(MwVec.axis(0))
	var up := right.cross(direction)
	var starts: Array[MwVec] = []
	for at in range(0, OFFSETS.size(), 2):
		starts.append(origin.plus_scaled(right, OFFSETS[at]).plus_scaled(up, OFFSETS[at + 1]))
	return starts
