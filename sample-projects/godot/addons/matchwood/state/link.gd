extends RefCounted
## Joins two parts of one building. `a` has the lower index.

const MwPart := preload("part.gd")

enum { STRUCTURAL, SURFACE, WEAK }

var a: MwPart
var b: MwPart
var type: int
## Its place among its building's links, or -1 between two bits.
var slot := -1
var broken := false
## The event in which weight broke it.
var broken_by := -1
## True while it holds two bodies of a collapsing building together.
var hinged := false


func _init(first: MwPart, second: MwPart, of_type: int) -> void:
	a = first
	b = second
	type = of_type
	a.links.append(self)
	b.links.append(self)


func across(part: MwPart) -> MwPart:
	return b if a == part else a


## Whether it still joins two standing parts.
func is_sound() -> bool:
	return not broken and a.standing and b.standing


## Whether it joins two parts that move together: in one body, or across a hinge.
func is_binding() -> bool:
	return not broken and a.body != null and (a.body == b.body or (hinged and b.body != null))
