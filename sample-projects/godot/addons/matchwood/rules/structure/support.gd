extends RefCounted
## Which parts of a building nothing holds up. Each answer is the parts, with the event to blame.

const MwBuilding := preload("../../state/building.gd")
const MwClock := preload("../../state/clock.gd")
const MwLink := preload("../../state/link.gd")
const MwPart := preload("../../state/part.gd")

## Metres. The allowance keeps a difference of exactly 1 mm level, however it was rounded.
const LEVEL_TOLERANCE := 0.001 + 1e-9
## Up to this many parts, as in a collapse, a search from each is quicker than one from the ground.
const FEW := 24


static func holds_in_cascade(link: MwLink, held: MwPart) -> bool:
	if link.broken or link.type != MwLink.STRUCTURAL:
		return false
	return held.as_built().y - link.across(held).as_built().y > LEVEL_TOLERANCE


## The grounded parts, and those with a chain to one through the links whose slots are flagged.
## It reads nothing that changes, so any thread may call it.
static func held_parts(building: MwBuilding, holds: PackedByteArray) -> Array[MwPart]:
	var held: Array[MwPart] = []
	var reached := PackedByteArray()
	for part in building.parts:
		reached.append(int(part.grounded))
		if part.grounded:
			held.append(part)
	for holder in held:
		for link in holder.links:
			if holds[link.slot] == 0:
				continue
			var part := link.b if link.a == holder else link.a
			if reached[part.slot] == 0 and (
				link.type != MwLink.WEAK or part.role == MwPart.FITTING
			):
				reached[part.slot] = 1
				held.append(part)
	return held


## A flag for each slot of the building's parts.
static func flags_of(building: MwBuilding, parts: Array[MwPart]) -> PackedByteArray:
	var flags := PackedByteArray()
	flags.resize(building.parts.size())
	for part in parts:
		flags[part.slot] = 1
	return flags


static func sound_links(building: MwBuilding) -> PackedByteArray:
	var flags := PackedByteArray()
	for link in building.links:
		flags.append(int(link.a.standing and link.b.standing and not link.broken))
	return flags


## The standing parts with no way to the ground. Those of a collapse are left to their hinges.
static func floating(building: MwBuilding, first_new_event: int) -> Dictionary[MwPart, int]:
	var releases: Dictionary[MwPart, int] = {}
	for part in building.parts:
		if part.body == null and part.standing and not part.grounded:
			releases[part] = MwClock.NONE
	if releases.size() <= FEW and releases.keys().all(_stands_on_ground):
		return {}
	var held := held_parts(building, sound_links(building))
	for part in held:
		releases.erase(part)
	if not releases.is_empty():
		var cuts := _cuts_in(held, first_new_event)
		for part: MwPart in releases:
			releases[part] = cuts.get(part, MwClock.NONE)
	return releases


## Ungrounded parts with no STRUCTURAL link down to a standing part.
static func next_wave(building: MwBuilding, first_new_event: int) -> Dictionary[MwPart, int]:
	var releases: Dictionary[MwPart, int] = {}
	for part in building.parts:
		if not part.standing or part.grounded:
			continue
		var latest := MwClock.NONE
		var is_held := false
		for link in part.links:
			if holds_in_cascade(link, part):
				is_held = is_held or link.across(part).standing
				latest = maxi(latest, link.across(part).left_by)
		if not is_held:
			releases[part] = latest if latest >= first_new_event else building.compromised_by
	return releases


static func _stands_on_ground(first: MwPart) -> bool:
	var queue: Array[MwPart] = [first]
	var reached := {first: true}
	for part in queue:
		for link in part.links:
			var holder := link.b if link.a == part else link.a
			if holder.standing and not link.broken and not reached.has(holder):
				if link.type != MwLink.WEAK or part.role == MwPart.FITTING:
					if holder.grounded:
						return true
					reached[holder] = true
					queue.append(holder)
	return false


## For each part that has just lost its way to the ground, the loss that cut that way. Ways with
## fewer losses come first, and then shorter ones.
static func _cuts_in(held: Array[MwPart], first_event: int) -> Dictionary[MwPart, int]:
	var cuts: Dictionary[MwPart, int] = {}
	# Each way is its last part, and its cut. Only a part's first way in a round counts.
	var ways: Array[MwPart] = []
	var with_one_more: Dictionary[MwPart, int] = {}
	for part in held:
		if part.standing:
			ways.append(part)
			cuts[part] = MwClock.NONE
		elif part.left_by >= first_event:
			with_one_more[part] = part.left_by
	while not (ways.is_empty() and with_one_more.is_empty()):
		for holder in ways:
			for type in 3:
				for link in holder.links:
					if link.type != type:
						continue
					var part := link.b if link.a == holder else link.a
					if cuts.has(part) or (type == MwLink.WEAK and part.role != MwPart.FITTING):
						continue
					var loss := link.broken_by if link.broken else part.left_by
					if not link.broken and part.standing:
						ways.append(part)
						cuts[part] = cuts[holder]
					elif loss >= first_event and (part.standing or part.left_by >= first_event):
						with_one_more.get_or_add(part, loss)
		ways.clear()
		for part: MwPart in with_one_more:
			if not cuts.has(part):
				ways.append(part)
				cuts[part] = with_one_more[part]
		with_one_more.clear()
	return cuts
