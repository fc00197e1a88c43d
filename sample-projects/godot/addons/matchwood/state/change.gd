extends RefCounted
## One thing that the rules decided. A tick's changes are all that physics, debris, fire and the
## view are told, and each takes them in order.

const MwHinge := preload("hinge.gd")
const MwJoint := preload("joint.gd")
const MwMotion := preload("motion.gd")
const MwPart := preload("part.gd")
const MwVec := preload("../geometry/vec.gd")

enum {
	DAMAGED,
	CAME_LOOSE,
	## `parts` are the bits that take its place; with none, it leaves debris.
	DESTROYED,
	## A door or a window has opened or closed.
	SWUNG,
	## `parts` leave wherever they were, and are one body. Without a `motion`, it goes on as the
	## first did.
	BODY,
	## `vector` is in N·s, at `point`.
	PUSH,
	## `vector` is in m/s², for one step, on the bodies of `parts`.
	PULL,
	## What stopped `parts` gave way, so they get back the share `amount` of the motion lost.
	BREAK_THROUGH,
	## Makes a hinge or sets its limits: `amount` N·m about each axis, and for a foot `force` N.
	HINGE,
	UNHINGE,
	## A joint has started, broken, or had its motor turned back.
	JOINT,
	## `amount` sticks at `point`.
	BLAST,
	VIEWPOINT,
	## An `action` that lights, wets, oils or blows.
	FIRE_ACTION,
}

var type: int
var part: MwPart
var parts: Array[MwPart]
var motion: MwMotion
var point: MwVec
var vector: MwVec
var amount: float
var force: float
var hinge: MwHinge
var joint: MwJoint
var action: Dictionary
## The event behind a blast or an action.
var cause := -1


func _init(of_type: int, about: MwPart) -> void:
	type = of_type
	part = about
