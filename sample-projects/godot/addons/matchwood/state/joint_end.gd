extends RefCounted
## One side of a joint or a hinge. It is fixed in its part, so it goes wherever the part does.

const MwPart := preload("part.gd")
const MwPose := preload("../geometry/pose.gd")

## Null for the world.
var part: MwPart
var local: MwPose


func _init(holder: MwPart, in_holder: MwPose) -> void:
	part = holder
	local = in_holder


## In the world, with X along the joint's axis.
func frame() -> MwPose:
	return part.carry(local) if part else local
