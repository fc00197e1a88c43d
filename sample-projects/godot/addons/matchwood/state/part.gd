extends "../geometry/solid.gd"
## One part during a run. Ticks and events are -1 until they happen.

const MwBody := preload("body.gd")
const MwBuilding := preload("building.gd")
const MwHit := preload("hit.gd")
const MwLink := preload("link.gd")
const MwMotion := preload("motion.gd")
const MwPacked := preload("packed.gd")
const MwPart := preload("part.gd")

enum { FRAME, PANEL, FITTING }

const ROLES: Array[String] = ["frame", "panel", "fitting"]
## Kilograms in a litre.
const LIQUID_DENSITY := {"water": 1.0, "oil": 0.9}

var index: int
## Its place among its building's parts.
var slot := -1
var id: String
## As the mission has it.
var record: Dictionary
var material: Dictionary
## Empty if it cannot smash.
var smash: Dictionary
var building: MwBuilding
var role: int
var grounded: bool
var burns: bool
var mass: float
var full_health: float
var integrity_cost: float
## Of a sphere about its position that holds all of it.
var radius: float
## In the order of the parts at their other ends.
var links: Array[MwLink] = []
## True for a part that a smash made during the run.
var is_bit := false
## How many more generations of bits may come of it.
var depth_left: int

var standing := true
var destroyed := false
var open := false
## A loose part has one, and so has a standing part of a collapsing building.
var body: MwBody
## Its body's, after the latest step.
var motion: MwMotion
var health: float
## The health that it has lost other than through a link.
var first_hand_damage := 0.0
## The health that each event took while it stood.
var damage_by_cause: Dictionary[int, float] = {}
var last_hit: MwHit
## The way that the last blast or shot pushed it, if any has.
var blast_direction: MwVec
var destroyed_by := -1
## The event in which it stopped standing.
var left_by := -1
## The event that gave it most of its motion.
var moved_by := -1
## The event that brought it to where it is.
var placed_by := -1
var fell_tick := -1
var destroyed_tick := -1
var ignited_tick := -1
## From 1 to 0, as fire last reported it.
var fuel_left := 1.0

var _as_built: MwSolid


func _init(fields: Dictionary, shape: MwHull, materials: Dictionary) -> void:
	var contents := MwPacked.optional(fields["contents"])
	record = fields
	id = fields["id"]
	material = materials[fields["material"]]
	smash = MwPacked.optional(fields["smash"])
	role = ROLES.find(fields["role"])
	grounded = fields["grounded"]
	burns = material["burnable"] != null
	mass = fields["mass"]
	if contents:
		mass += (contents["litres"] as float) * (LIQUID_DENSITY[contents["liquid"]] as float)
	full_health = fields["health"]
	health = full_health
	integrity_cost = fields["integrity_cost"]
	depth_left = smash.get("depth", 0)
	unit_hull = shape
	size = MwVec.of(fields["size"])
	radius = size.length() / 2.0
	read(PackedFloat64Array(_built_row()), 0)


static func total_mass(parts: Array[MwPart]) -> float:
	var sum := 0.0
	for part in parts:
		sum += part.mass
	return sum


## Sorts the parts in place, and gives them.
static func by_index(parts: Array[MwPart]) -> Array[MwPart]:
	if parts.size() > 1:
		var table: Dictionary[int, MwPart] = {}
		for part in parts:
			table[part.index] = part
		table.sort()
		parts.assign(table.values())
	return parts


func as_built() -> MwSolid:
	if _as_built == null:
		_as_built = placed(MwPose.of(_built_row()))
	return _as_built


## To the position and the quaternion at a place in an array.
func move(values: PackedFloat64Array, start: int, new_motion: MwMotion) -> void:
	read(values, start)
	motion = new_motion
	known_bounds = null


## The most, in metres, that any of it has moved from where it was built.
func travel() -> float:
	return travel_from(_as_built if _as_built else as_built(), radius)


func state() -> String:
	return "standing" if standing else ("destroyed" if destroyed else "loose")


func can_open() -> bool:
	return str(record["kind"]).to_lower() in ["door", "window"]


func is_loose() -> bool:
	return not standing and not destroyed


## Fixed in place, and in the way of whatever moves.
func seals() -> bool:
	return standing and not open and body == null


func health_share() -> float:
	return health / full_health


func sheds() -> bool:
	return smash.get("sheds", false)


## Its material's times its building's, for "blast", "shot", "impact" or "fire".
func multiplier(source: String) -> float:
	var own: float = material["damage_multipliers"][source]
	return own * (building.record["damage_multipliers"][source] as float)


## Where it is seen. An open one is swung about its most upright edge; a hatch, a level one.
func shown_pose() -> MwPose:
	if not open:
		return self
	var axes: Array[int] = [1, 0, 2]
	axes.erase(size.thinnest_axis())
	if absf(rotate(MwVec.axis(axes[1])).y) > absf(rotate(MwVec.axis(axes[0])).y):
		axes.reverse()
	var edge := MwVec.axis(axes[1]).times(-size.component(axes[1]) / 2.0)
	var swing := MwPose.about_axis(MwVec.axis(axes[0]), 90.0)
	swing.set_position(edge.minus(swing.rotate(edge)))
	return carry(swing)


func _built_row() -> Array:
	return (record["position"] as Array) + (record["rotation"] as Array)
