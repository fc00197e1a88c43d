extends RefCounted
## Smashing, shedding, and the bits that are left.

const MwBits := preload("../../state/bits.gd")
const MwChange := preload("../../state/change.gd")
const MwFalling := preload("../falling/falling.gd")
const MwGroups := preload("../../state/groups.gd")
const MwHit := preload("../../state/hit.gd")
const MwImpact := preload("../../physics/readings.gd").MwImpact
const MwLink := preload("../../state/link.gd")
const MwMotion := preload("../../state/motion.gd")
const MwPart := preload("../../state/part.gd")
const MwRandom := preload("../../state/random.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwStructure := preload("../structure/structure.gd")
const MwVec := preload("../../geometry/vec.gd")

## While this many bits are whole, what smashes leaves debris instead.
const MOST_BITS := 600
## m/s at which bits part from one another, and the most radians a second that they spin.
const BURST_SPEED := 1.5
const BURST_SPIN := 5.0

var _state: MwRunState
var _structure: MwStructure
var _falling: MwFalling
var _whole_bits := 0
## The N·s of each part's hardest impact in the step before.
var _earlier: Dictionary[MwPart, float] = {}


func _init(state: MwRunState, structure: MwStructure, falling: MwFalling) -> void:
	_state = state
	_structure = structure
	_falling = falling


## Smashes or sheds what the last step hit too hard.
func smash(impacts: Array[MwImpact]) -> void:
	var hardest: Dictionary[MwPart, float] = {}
	var hits: Dictionary[MwPart, MwHit] = {}
	for impact in impacts:
		for part: MwPart in [impact.striker, impact.struck]:
			if part and part.smash and impact.impulse > hardest.get(part, 0.0):
				var direction := impact.normal.times(-1.0 if part == impact.striker else 1.0)
				hardest[part] = impact.impulse
				hits[part] = MwHit.new("impact", impact.striker.moved_by, direction)
	# The engine often spreads one landing over two steps.
	var giving: Array[MwPart] = []
	for part: MwPart in hardest:
		if _gives_way(part, hardest[part] + (_earlier.get(part, 0.0) as float)):
			giving.append(part)
	_earlier = hardest
	# All are judged before any is shed, since shedding one can leave another alone.
	var shedding := giving.filter(_can_shed)
	for part in MwPart.by_index(giving):
		_earlier.erase(part)
		if shedding.has(part):
			_falling.shed(part, hits[part].cause)
		else:
			_structure.apply_damage(part, INF, hits[part])


## A weapon's push knocks a fixture off as an impact would. `impulse` is in N·s.
func shed_if_thrown(part: MwPart, impulse: float, cause: int) -> void:
	if _gives_way(part, impulse) and _can_shed(part):
		_falling.shed(part, cause)


## Announces a destroyed part, and puts its bits in its place if it has any.
func break_up(part: MwPart) -> void:
	var change := _state.announce(MwChange.DESTROYED, part)
	_whole_bits -= int(part.is_bit)
	if part.depth_left <= 0 or _whole_bits >= MOST_BITS:
		return
	change.parts = MwBits.make(part, _state)
	_whole_bits += change.parts.size()
	var random := MwRandom.new(_state.run_seed, "bits/" + part.id)
	for group: Array[MwPart] in MwGroups.connected(change.parts):
		var centre := group[0].position()
		var outward := centre.minus(part.position()).normalized(MwVec.upward())
		var carried := part.motion.velocity_at(centre.x, centre.y, centre.z)
		var velocity := carried.plus_scaled(outward.plus_scaled(random.vector(), 0.5), BURST_SPEED)
		_falling.make_body(group, MwMotion.of(centre, velocity, random.vector().times(BURST_SPIN)))


func _can_shed(part: MwPart) -> bool:
	var is_held := (
		func(link: MwLink) -> bool: return not link.broken and link.across(part).is_loose()
	)
	return part.sheds() and part.is_loose() and part.links.any(is_held)


func _gives_way(part: MwPart, impulse: float) -> bool:
	var threshold: float = part.smash.get("impulse_threshold", INF)
	return not part.destroyed and impulse * _state.gameplay.impact_damage_scale > threshold
