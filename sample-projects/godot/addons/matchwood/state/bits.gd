extends RefCounted
## Makes the parts that a smashed one becomes.

const MwHull := preload("../geometry/hull.gd")
const MwLink := preload("link.gd")
const MwPacked := preload("packed.gd")
const MwPart := preload("part.gd")
const MwPose := preload("../geometry/pose.gd")
const MwRunState := preload("run_state.gd")
const MwVec := preload("../geometry/vec.gd")


## They are named `id/1`, `id/2` and so on, with each bit's fixtures linked, and join the run.
static func make(parent: MwPart, state: MwRunState) -> Array[MwPart]:
	var pieces: Array = state.mission["pieces"]
	var bits: Array[MwPart] = []
	var count := 0
	for bit: Dictionary in parent.smash["bits"]:
		var place := pieces.find_custom(
			func(one: Dictionary) -> bool: return one["id"] == bit["piece"]
		)
		var piece: Dictionary = pieces[place]
		var compiled: Dictionary = state.mission["compiled"]["pieces"][place]
		var origin := parent.carry(MwPose.placed_at(MwVec.of(bit["position"])))
		var first := bits.size()
		for i in (piece["fixtures"] as Array).size():
			count += 1
			while state.parts_by_id.has("%s/%d" % [parent.id, count]):
				count += 1
			var fields := _fields_of(piece, i, origin)
			fields["id"] = "%s/%d" % [parent.id, count]
			fields["mass"] = compiled["masses"][i]
			bits.append(_add(fields, state.hulls[compiled["hulls"][i] as int], parent, state))
		for pair: Array in compiled["fastenings"]:
			MwLink.new(bits[first + (pair[0] as int)], bits[first + (pair[1] as int)], MwLink.WEAK)
	return bits


static func _fields_of(piece: Dictionary, i: int, origin: MwPose) -> Dictionary:
	var fixtures: Array = piece["fixtures"]
	var fixture: Dictionary = fixtures[i]
	var smash := MwPacked.optional(piece["smash"])
	# The editor keeps a part's rotation in degrees, which changes its last bits.
	var degrees := origin.carry(MwPose.from_euler(MwVec.of(fixture["rotation_degrees"]))).to_euler()
	var turn := MwPose.from_euler(degrees)
	return {
		"kind": piece["id"],
		"position": origin.to_world(MwVec.of(fixture["position"])).to_list(),
		"rotation": [turn.qx, turn.qy, turn.qz, turn.qw],
		"size": fixture["size"],
		"material": piece["material"],
		"color": piece["color"],
		"health": piece["health"],
		"smash": smash.merged({"sheds": fixtures.size() > 1}, true) if smash else {},
		"role": "fitting",
		"grounded": false,
		"integrity_cost": 0.0,
		"contents": null,
	}


static func _add(fields: Dictionary, hull: MwHull, parent: MwPart, state: MwRunState) -> MwPart:
	var bit := MwPart.new(fields, hull, state.mission["materials"] as Dictionary)
	bit.index = state.parts.size()
	bit.building = parent.building
	bit.motion = state.at_rest
	bit.is_bit = true
	bit.standing = false
	bit.moved_by = parent.destroyed_by
	bit.depth_left = mini(parent.depth_left - 1, bit.depth_left)
	state.parts.append(bit)
	return bit
