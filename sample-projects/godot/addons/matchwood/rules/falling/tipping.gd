extends RefCounted
## An exact model balances a wall on its edge for ever, so it starts leaning out of the building.

const MwBounds := preload("../../geometry/bounds.gd")
const MwClock := preload("../../state/clock.gd")
const MwMotion := preload("../../state/motion.gd")
const MwPart := preload("../../state/part.gd")
const MwVec := preload("../../geometry/vec.gd")

## Height over thickness from which something let go on its edge is tipped off balance.
const SLENDER := 8.0
## Its spin, as a multiple of the least that would take it over its edge.
const MARGIN := 2.5


static func motion_of(group: Array[MwPart]) -> MwMotion:
	var largest := group[0]
	var bounds := MwBounds.new()
	for part in group:
		bounds.include(part.bounds())
		if part.mass > largest.mass:
			largest = part
	var facing := largest.rotate(MwVec.axis(largest.size.thinnest_axis()))
	if absf(facing.y) > 1.0 / SLENDER:
		return MwMotion.new()
	var height := bounds.max_y - bounds.min_y
	var thickness := 0.0
	for part in group:
		var way := part.unrotate(facing)
		var depth := (
			absf(way.x) * part.size.x + absf(way.y) * part.size.y + absf(way.z) * part.size.z
		)
		var offset := absf(part.position().minus(largest.position()).dot(facing))
		thickness = maxf(thickness, 2.0 * offset + depth)
	if height < SLENDER * thickness:
		return MwMotion.new()
	var centre := bounds.centre()
	var outward := -1.0 if centre.minus(largest.building.bounds.centre()).dot(facing) < 0.0 else 1.0
	var least_spin := (thickness / height) * sqrt((1.5 * MwClock.GRAVITY) / height)
	var spin := MwVec.upward().cross(facing).times(outward * MARGIN * least_spin)
	return MwMotion.of(MwVec.new(centre.x, bounds.min_y, centre.z), MwVec.new(), spin)
