extends RefCounted
## The hinges and feet of one collapsing building: how much they bear, and when they go.

const MwBuilding := preload("../../state/building.gd")
const MwChange := preload("../../state/change.gd")
const MwClock := preload("../../state/clock.gd")
const MwExactMath := preload("../../geometry/exact_math.gd")
const MwFalling := preload("../falling/falling.gd")
const MwFloor := preload("floor.gd")
const MwHinge := preload("../../state/hinge.gd")
const MwHit := preload("../../state/hit.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwSeparation := preload("../../geometry/separation.gd")
const MwSkeleton := preload("skeleton.gd")
const MwStrength := preload("strength.gd")
const MwStructure := preload("../structure/structure.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres. What was driven deeper into the ground, or into a footing, cannot come out whole.
const STUCK_IN_GROUND := 0.15
const STUCK_IN_FOOTING := 0.03
## Metres that a foot can be lifted before it tears out.
const MOST_LIFT := 0.15
## How fast the feet farthest from the damage weaken, as a share of how fast the nearest do.
const REAR_WEAKENING := 0.25
## Metres from front to back within which the feet count as one row.
const ROW_DEPTH := 1.0


## A hinge, and what it bears while it is sound: N·m, and for a foot N.
class MwHeld:
	var hinge: MwHinge
	## Null for a foot.
	var link: MwLink
	var is_on_leg: bool
	var torque: float
	var force := 0.0
	## The share of `force` that weakening has left.
	var left := 1.0
	## What physics was last told.
	var told_torque := -1.0
	var told_force := -1.0
	## The parts that have shared a body with a foot, and so may be in the ground.
	var on_foot: Array[MwPart] = []


## The shares of their torque that all hinges have left, and those of the legs.
var stiffness := 1.0
var leg_stiffness := 1.0
var feet: Array[MwHeld] = []

var _building: MwBuilding
var _state: MwRunState
var _structure: MwStructure
var _falling: MwFalling
var _all: Array[MwHeld] = []
var _depths_as_built: Dictionary[MwPart, float] = {}


func _init(
	building: MwBuilding, skeleton: MwSkeleton, state: MwRunState, structure: MwStructure, falling: MwFalling
) -> void:
	_building = building
	_state = state
	_structure = structure
	_falling = falling
	var strength := MwStrength.new(building, state.gameplay)
	for link in skeleton.hinges:
		var section := building.section_of(link.slot)
		var pascals := MwStrength.of_link(link.a, link.b, link.type, state.gameplay)
		var held := MwHeld.new()
		held.hinge = MwHinge.new(link.a, link.b, section.centre)
		held.link = link
		held.is_on_leg = skeleton.feet.has(link.a) or skeleton.feet.has(link.b)
		held.torque = MwStrength.in_bending(section.width, section.depth, pascals)
		if link.type == MwLink.STRUCTURAL:
			held.torque = maxf(held.torque, strength.bracing_at(section.centre.y))
		link.hinged = true
		_all.append(held)
	_add_feet(skeleton)


## Legs bend more easily, and their feet go from the damaged side back.
func weaken_legs(rate: float, side: MwVec) -> void:
	var front := -INF
	var rear := INF
	leg_stiffness *= 1.0 - rate
	for foot in feet:
		front = maxf(front, foot.hinge.point.dot(side))
		rear = minf(rear, foot.hinge.point.dot(side))
	var depth := maxf(ROW_DEPTH, front - rear)
	for foot in feet:
		var behind := front - foot.hinge.point.dot(side)
		foot.left *= 1.0 - rate * (1.0 - ((1.0 - REAR_WEAKENING) * behind) / depth)


## Snaps what has bent too far, crushes what has sunk too far, and sets what the rest bear.
func step() -> void:
	var least_cosine := MwExactMath.cos_degrees(_state.gameplay.snap_angle / 2.0)
	for held: MwHeld in _all.duplicate():
		var hinge := held.hinge
		var travel := 0.0 if held.link else hinge.near.frame().y - hinge.point.y
		if travel < -_state.gameplay.crush_depth:
			_crush(hinge.a)
		var health := minf(hinge.a.health_share(), hinge.b.health_share() if hinge.b else 1.0)
		var is_broken := held.link != null and held.link.broken
		if health == 0.0 or is_broken or hinge.half_cosine() < least_cosine or travel > MOST_LIFT:
			_remove(held)
			continue
		if held.link == null:
			_crush_buried(held)
		var share := minf(stiffness, leg_stiffness * leg_stiffness if held.is_on_leg else 1.0)
		_tell(held, held.torque * health * share, held.force * health * held.left)


func remove_all() -> void:
	for held: MwHeld in _all.duplicate():
		_remove(held)


func _add_feet(skeleton: MwSkeleton) -> void:
	var mass := 0.0
	var together := 0.0
	for body: Array[MwPart] in skeleton.bodies:
		for part in body:
			mass += part.mass
	for leg: MwPart in skeleton.feet:
		var extents := PackedFloat64Array(leg.size.to_list())
		var type: int = MwLink.STRUCTURAL if leg.role == MwPart.FRAME else MwLink.SURFACE
		var pascals := MwStrength.of_link(leg, leg, type, _state.gameplay)
		var foot := MwHeld.new()
		extents.sort()
		foot.hinge = MwHinge.new(leg, null, skeleton.feet[leg])
		foot.is_on_leg = true
		foot.force = pascals * extents[1] * extents[0]
		foot.torque = MwStrength.in_bending(extents[1], extents[0], pascals)
		foot.on_foot = leg.body.parts
		together += foot.force
		feet.append(foot)
	for foot in feet:
		foot.force = (
			(_state.gameplay.foot_strength * (MwClock.GRAVITY * mass) * foot.force) / together
		)
	_all.append_array(feet)


func _tell(held: MwHeld, torque: float, force: float) -> void:
	if held.told_torque != torque or held.told_force != force:
		var change := _state.announce(MwChange.HINGE)
		change.hinge = held.hinge
		change.amount = torque
		change.force = force
		held.told_torque = torque
		held.told_force = force


func _remove(held: MwHeld) -> void:
	var link := held.link
	_all.erase(held)
	_state.announce(MwChange.UNHINGE).hinge = held.hinge
	if link:
		link.hinged = false
		if not link.broken and link.a.body and link.b.body:
			_falling.break_link(link, _building.compromised_by)
		return
	feet.erase(held)
	for part in held.on_foot:
		if _is_stuck(part):
			_crush(part)


func _crush_buried(foot: MwHeld) -> void:
	var body := foot.hinge.a.body
	var staying: Array[MwPart] = []
	for part in foot.on_foot:
		if not _depths_as_built.has(part):
			_depths_as_built[part] = MwFloor.depth_at(part.as_built(), _building, _state.terrain)
		var driven := MwFloor.depth_of(part, _state.terrain) - maxf(0.0, _depths_as_built[part])
		if driven > _state.gameplay.crush_depth or (part.body != body and _is_stuck(part)):
			_crush(part)
		if part.body == body:
			staying.append(part)
	foot.on_foot = staying


func _is_stuck(part: MwPart) -> bool:
	if part.destroyed:
		return false
	if MwFloor.depth_of(part, _state.terrain) > STUCK_IN_GROUND:
		return true
	for fixed in _state.scene.fixed_in(part.bounds()):
		var gap := MwSeparation.between(part, fixed, 0.0)
		if gap < -STUCK_IN_FOOTING:
			if gap < minf(
				0.0, MwSeparation.between(part.as_built(), fixed, 0.0)
			) - STUCK_IN_FOOTING:
				return true
	return false


func _crush(part: MwPart) -> void:
	_structure.apply_damage(part, part.health, MwHit.new("crush", _building.compromised_by))
