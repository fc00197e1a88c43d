extends RefCounted
## What there is in one run. Only the rules change it.

const MwBuilding := preload("building.gd")
const MwChange := preload("change.gd")
const MwEventLog := preload("event_log.gd")
const MwGameplay := preload("gameplay.gd")
const MwHull := preload("../geometry/hull.gd")
const MwJoint := preload("joint.gd")
const MwMotion := preload("motion.gd")
const MwPacked := preload("packed.gd")
const MwPart := preload("part.gd")
const MwScene := preload("scene.gd")
const MwTerrain := preload("../geometry/terrain.gd")

var mission: Dictionary
var run_seed: int
var history := MwEventLog.new()
var gameplay: MwGameplay
var terrain: MwTerrain
var scene: MwScene
var hulls: Array[MwHull] = []
var buildings: Array[MwBuilding] = []
var buildings_by_id: Dictionary[String, MwBuilding] = {}
## By index: the mission's parts, then every bit that a smash has made.
var parts: Array[MwPart] = []
## The mission's own.
var parts_by_id: Dictionary[String, MwPart] = {}
var joints: Array[MwJoint] = []
## Those of the tick being run.
var changes: Array[MwChange] = []
## The motion of whatever is not moving.
var at_rest := MwMotion.new()


func _init(document: Dictionary, given_seed: int) -> void:
	var compiled: Dictionary = document["compiled"]
	mission = document
	run_seed = given_seed
	gameplay = MwGameplay.new(document)
	terrain = MwTerrain.new(document)
	scene = MwScene.new(buildings)
	for record: Dictionary in compiled["hulls"]:
		hulls.append(MwHull.from_record(record))
	hulls[0].is_box = true
	for record: Dictionary in document["buildings"]:
		parts.resize(parts.size() + (record["parts"] as Array).size())
	for record: Dictionary in document["buildings"]:
		_add_building(record, compiled["buildings"][buildings.size()] as Dictionary)
	for record: Dictionary in document["joints"]:
		var joint := MwJoint.new(
			record, compiled["joints"][joints.size()] as Dictionary, parts_by_id
		)
		joint.index = joints.size()
		joints.append(joint)


## Adds a change to this tick's list, and gives it to be filled in.
func announce(type: int, part: MwPart = null) -> MwChange:
	var change := MwChange.new(type, part)
	changes.append(change)
	return change


## Parts, links and buildings refer to each other, so they are not freed without this.
func dispose() -> void:
	for part in parts:
		part.links.clear()
		part.body = null
		part.building = null


func _add_building(record: Dictionary, compiled: Dictionary) -> void:
	var building := MwBuilding.new(buildings.size(), record, compiled)
	var rows := MwPacked.ints(compiled["parts"])
	var materials: Dictionary = mission["materials"]
	for fields: Dictionary in record["parts"]:
		var at := 3 * building.parts.size()
		var part := MwPart.new(fields, hulls[rows[at + 1]], materials)
		part.index = rows[at]
		part.slot = building.parts.size()
		part.building = building
		part.motion = at_rest
		part.standing = rows[at + 2] == 0
		building.parts.append(part)
		building.bounds.include(part.bounds())
		parts[part.index] = part
		parts_by_id[part.id] = part
	building.link_parts(parts)
	buildings.append(building)
	buildings_by_id[building.id] = building
