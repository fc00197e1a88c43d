extends RefCounted
## A ball joint in a collapsing building, which is rigid below a torque and yields above it. One
## that holds a part to the world is a foot, which also yields up and down.

const MwJointEnd := preload("joint_end.gd")
const MwPart := preload("part.gd")
const MwPose := preload("../geometry/pose.gd")
const MwVec := preload("../geometry/vec.gd")

var a: MwPart
## Null for a foot.
var b: MwPart
## As built.
var point: MwVec
var near: MwJointEnd
var far: MwJointEnd


func _init(first: MwPart, second: MwPart, at: MwVec) -> void:
	var frame := MwPose.placed_at(at)
	a = first
	b = second
	point = at
	near = MwJointEnd.new(a, a.as_built().frame_of(frame))
	far = MwJointEnd.new(b, b.as_built().frame_of(frame) if b else frame)


## The cosine of half the angle that it is bent by.
func half_cosine() -> float:
	var own := a.turn_of(near.local)
	if b == null:
		return absf(own[3])
	var other := b.turn_of(far.local)
	return absf(own[0] * other[0] + own[1] * other[1] + own[2] * other[2] + own[3] * other[3])
