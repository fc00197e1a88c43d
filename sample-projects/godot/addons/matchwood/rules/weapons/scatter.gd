extends RefCounted
## The seeded aims of shotguns and stray fire.

const MwBounds := preload("../../geometry/bounds.gd")
const MwExactMath := preload("../../geometry/exact_math.gd")
const MwRandom := preload("../../state/random.gd")
const MwTerrain := preload("../../geometry/terrain.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres: how high a stray shooter holds the gun, and how far outside the building he stands.
const MUZZLE_HEIGHT := 1.5
const STAND_OFF := 5.0


## One pellet's direction, anywhere in a cone of `spread` degrees.
static func pellet_direction(aim: MwVec, spread: float, random: MwRandom) -> MwVec:
	var forward := aim.unit_direction()
	var right := forward.cross(MwVec.upward()).normalized(MwVec.axis(0))
	var off := spread * sqrt(random.next())
	var around := random.between(0.0, 360.0)
	var sideways := right.times(MwExactMath.cos_degrees(around)).plus_scaled(
		right.cross(forward), MwExactMath.sin_degrees(around)
	)
	return forward.times(MwExactMath.cos_degrees(off)).plus_scaled(
		sideways, MwExactMath.sin_degrees(off)
	)


## A muzzle anywhere around a building.
static func stray_origin(building: MwBounds, random: MwRandom, terrain: MwTerrain) -> MwVec:
	var centre := building.centre()
	var reach := building.size().length() / 2.0 + STAND_OFF
	var bearing := random.between(0.0, 360.0)
	var east := centre.x + reach * MwExactMath.cos_degrees(bearing)
	var south := centre.z + reach * MwExactMath.sin_degrees(bearing)
	return MwVec.new(
		east, maxf(terrain.height_at(east, south), building.min_y) + MUZZLE_HEIGHT, south
	)
