extends RefCounted
## What harmed a part.

const MwVec := preload("../geometry/vec.gd")

## "link", "collapse" and "crush" came through a link. "direct", "blast", "shot", "impact" and
## "fire" did not.
var kind: String
var cause: int
## A unit vector along which it pushes, or zero.
var direction: MwVec
## In an impact, the other part's id.
var against := ""


func _init(of_kind: String, caused_by: int, along: MwVec = null, by := "") -> void:
	kind = of_kind
	cause = caused_by
	direction = along if along else MwVec.new()
	against = by
