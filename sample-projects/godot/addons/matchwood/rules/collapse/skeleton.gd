extends RefCounted
## A compromised building as bodies that can fold.

const MwFloor := preload("floor.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")
const MwTerrain := preload("../../geometry/terrain.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres. A part that lies wholly this low is a footing, and one that reaches this low a leg.
const FOOTING_HEIGHT := 0.6
const LEG_CLEARANCE := 0.3
## Of two holders about as near, a part goes with the one farther from the damage.
const AWAY_PREFERENCE := 0.05

## Each is a frame part with the panels and fittings nearest it, by index.
var bodies: Array[Array] = []
var hinges: Array[MwLink] = []
## Where each leg meets the ground or a footing.
var feet: Dictionary[MwPart, MwVec] = {}

var _terrain: MwTerrain
var _side: MwVec
var _carriers: Dictionary[MwPart, MwPart] = {}
var _depths: Dictionary[MwPart, float] = {}


## `side` points to the damage.
func _init(parts: Array[MwPart], side: MwVec, terrain: MwTerrain) -> void:
	_terrain = terrain
	_side = side
	var free := parts.filter(func(part: MwPart) -> bool: return not _stays_put(part))
	var moving := free.filter(func(part: MwPart) -> bool: return part.role != MwPart.FITTING)
	for part: MwPart in moving:
		_find_foot(part)
	# Ground-floor walls go with the posts beside them. Hung from a beam, they would prop it up.
	for those: Array in [feet.keys(), moving]:
		for part: MwPart in those:
			if part.role == MwPart.FRAME:
				_carriers.get_or_add(part, part)
		_spread(those)
		for part: MwPart in those:
			_carriers.get_or_add(part, part)
	_spread(free)
	var by_carrier: Dictionary[MwPart, Array] = {}
	for part in parts:
		if _carriers.has(part):
			var members: Array[MwPart] = []
			(by_carrier.get_or_add(_carriers[part], members) as Array).append(part)
	bodies.assign(by_carrier.values())
	for leg: MwPart in feet.keys():
		if not by_carrier.has(leg):
			feet.erase(leg)
	_find_hinges(parts)


func _depth_of(part: MwPart) -> float:
	if not _depths.has(part):
		_depths[part] = MwFloor.depth_of(part, _terrain)
	return _depths[part]


## Footings and grounded fittings stay where they are while the rest comes down on them.
func _stays_put(part: MwPart) -> bool:
	if part.role == MwPart.FITTING:
		return part.grounded
	var size := part.bounds().size()
	if not part.grounded:
		return size.y - _depth_of(part) < FOOTING_HEIGHT
	return size.y < maxf(FOOTING_HEIGHT, minf(size.x, size.z))


func _find_foot(leg: MwPart) -> void:
	if leg.grounded or -_depth_of(leg) < LEG_CLEARANCE:
		var centre := leg.bounds().centre()
		feet[leg] = MwVec.new(centre.x, leg.bounds().min_y, centre.z)
		return
	for link in leg.links:
		if link.type != MwLink.WEAK and link.is_sound() and _stays_put(link.across(leg)):
			feet[leg] = leg.building.section_of(link.slot).centre
			return


## Hands each part that has no carrier to that of its nearest neighbour, a ring at a time.
func _spread(parts: Array) -> void:
	while true:
		var ring: Dictionary[MwPart, MwPart] = {}
		for part: MwPart in parts:
			var holder := null if _carriers.has(part) else _nearest_holder(part) as MwPart
			if holder:
				ring[part] = _carriers[holder]
		if ring.is_empty():
			return
		_carriers.merge(ring)


func _nearest_holder(part: MwPart) -> MwPart:
	var nearest: MwPart = null
	var least := INF
	for link in part.links:
		var holder := link.b if link.a == part else link.a
		if link.broken or not _carriers.has(holder):
			continue
		if link.type != MwLink.WEAK or part.role == MwPart.FITTING:
			var offset := MwVec.new(holder.x - part.x, holder.y - part.y, holder.z - part.z)
			var gap := offset.length() + AWAY_PREFERENCE * offset.dot(_side)
			if gap < least:
				nearest = holder
				least = gap
	return nearest


## Every STRUCTURAL link between two bodies, and what SURFACE links it takes to join the rest.
func _find_hinges(parts: Array[MwPart]) -> void:
	var between: Array[MwLink] = []
	for part in parts:
		for link in part.links:
			if link.a == part and not link.broken and _carriers.has(part) and _carriers.has(link.b):
				if _carriers[part] != _carriers[link.b]:
					between.append(link)
	var leaders: Dictionary[MwPart, MwPart] = {}
	for type: int in [MwLink.STRUCTURAL, MwLink.SURFACE]:
		for link in between:
			if link.type != type:
				continue
			var a := _leader_of(link.a, leaders)
			var b := _leader_of(link.b, leaders)
			if a != b:
				leaders[b] = a
			if a != b or type == MwLink.STRUCTURAL:
				hinges.append(link)


func _leader_of(part: MwPart, leaders: Dictionary[MwPart, MwPart]) -> MwPart:
	var leader := _carriers[part]
	while leaders.has(leader):
		leader = leaders[leader]
	if leader != _carriers[part]:
		leaders[_carriers[part]] = leader
	return leader
