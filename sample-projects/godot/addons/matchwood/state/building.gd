extends RefCounted
## A building and its StructuralIntegrity. Ticks and events are -1 until they happen.

const MwBounds := preload("../geometry/bounds.gd")
const MwLink := preload("link.gd")
const MwPacked := preload("packed.gd")
const MwPart := preload("part.gd")
const MwVec := preload("../geometry/vec.gd")

## The numbers of one rectangle: three axes, a width and a depth.
const RECTANGLE := 11


## Where a link acts: the rectangle with the centre and second moments of the contact patch.
class MwSection:
	var centre: MwVec
	## The normal from the first part to the second, then along the width, then along the depth.
	var axes: Array[MwVec]
	var width: float
	var depth: float


var index: int
var id: String
## As the mission has it, and its share of the compiled block.
var record: Dictionary
var compiled: Dictionary
## Both by index.
var parts: Array[MwPart] = []
var links: Array[MwLink] = []
## As built.
var bounds := MwBounds.new()
var integrity := 1.0
var compromised_tick := -1
var collapsed_tick := -1
var compromised_by := -1
## What has cost it integrity since that was last worked out.
var losses: Array[Dictionary] = []
## The last event in which any part stopped standing, or weight broke a link.
var last_change := -1

var _link_rows: PackedInt32Array
var _link_centres: PackedFloat64Array
var _rectangles: PackedFloat64Array


func _init(place: int, fields: Dictionary, geometry: Dictionary) -> void:
	index = place
	id = fields["id"]
	record = fields
	compiled = geometry
	_link_rows = MwPacked.ints(geometry["links"])
	_link_centres = MwPacked.floats(geometry["link_centres"])
	_rectangles = MwPacked.floats(geometry["rectangles"])


## `all` is the run's parts, by index.
func link_parts(all: Array[MwPart]) -> void:
	for at in range(0, _link_rows.size(), 4):
		var link := MwLink.new(all[_link_rows[at]], all[_link_rows[at + 1]], _link_rows[at + 2])
		link.slot = links.size()
		links.append(link)


func is_compromised() -> bool:
	return compromised_tick >= 0


## Its frame and panels.
func fabric() -> Array[MwPart]:
	var found: Array[MwPart] = []
	for part in parts:
		if part.role != MwPart.FITTING:
			found.append(part)
	return found


## As built. Sections that are made with the same `known_axes` share their vectors.
func section_of(slot: int, known_axes := {}) -> MwSection:
	var section := MwSection.new()
	var at := RECTANGLE * _link_rows[4 * slot + 3]
	section.centre = MwVec.at(_link_centres, 3 * slot)
	if not known_axes.has(at):
		known_axes[at] = [
			MwVec.at(_rectangles, at), MwVec.at(_rectangles, at + 3), MwVec.at(_rectangles, at + 6)
		]
	section.axes.assign(known_axes[at] as Array)
	section.width = _rectangles[at + 9]
	section.depth = _rectangles[at + 10]
	return section
