extends RefCounted
## N at a point of a part, and N·m.

const MwPart := preload("../../state/part.gd")
const MwPointLoad := preload("point_load.gd")
const MwVec := preload("../../geometry/vec.gd")

var part: MwPart
var point: MwVec
var force: MwVec
var torque: MwVec
## The loose part whose weight or impact it is, if any, and the event that brought that.
var by: MwPart
var cause := -1


func _init(on: MwPart, at: MwVec, newtons: MwVec, newton_metres: MwVec = null) -> void:
	part = on
	point = at
	force = newtons
	torque = newton_metres if newton_metres else MwVec.new()


func from(loose: MwPart, event: int) -> MwPointLoad:
	by = loose
	cause = event
	return self
