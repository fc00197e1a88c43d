extends RefCounted
## One of the mission's joints during a run.

const MwExactMath := preload("../geometry/exact_math.gd")
const MwJointEnd := preload("joint_end.gd")
const MwPacked := preload("packed.gd")
const MwPart := preload("part.gd")
const MwPose := preload("../geometry/pose.gd")
const MwVec := preload("../geometry/vec.gd")

enum { INTACT, TENDON, BROKEN }

## How near a limit counts as at it: degrees for a turn, and metres for a slide or a rope.
const LIMIT_DEGREES := 1.0
const LIMIT_METRES := 0.005

var index: int
var record: Dictionary
var type: String
## Empty if it has none.
var motor: Dictionary
var limits: PackedFloat64Array
## On `a`, and on `b` or the world.
var near: MwJointEnd
var far: MwJointEnd
var parts: Array[MwPart] = []
var state: int = INTACT
## N and N·m, in the latest step.
var force := 0.0
var torque := 0.0
## -1 while a reversing motor runs backward.
var motor_sense := 1.0
var broken_tick := -1
var broken_by := -1
## Metres up to which its tendon is slack.
var tendon_length := 0.0


func _init(fields: Dictionary, compiled: Dictionary, by_id: Dictionary[String, MwPart]) -> void:
	record = fields
	type = fields["type"]
	motor = MwPacked.optional(fields["motor"])
	if compiled["limits"] != null:
		limits = PackedFloat64Array(compiled["limits"] as Array)
	parts.append(by_id[fields["a"]])
	if fields["b"] != null:
		parts.append(by_id[fields["b"]])
	near = MwJointEnd.new(parts[0], MwPose.of(compiled["near"]))
	far = MwJointEnd.new(parts[1] if parts.size() > 1 else null, MwPose.of(compiled["far"]))


## Metres between the anchors.
func gap() -> float:
	return near.frame().position().distance_to(far.frame().position())


## Degrees or metres a second; 0 unless a motor turns or slides it.
func driven_speed() -> float:
	if type != "revolute" and type != "prismatic":
		return 0.0
	return (motor.get("speed", 0.0) as float) * motor_sense


func is_driven_to_limit() -> bool:
	return driven_speed() != 0.0 and limit_reached() == signf(driven_speed())


## -1 at its lower limit, 1 at its upper, and otherwise 0.
func limit_reached() -> float:
	if limits.is_empty():
		return 0.0
	var own := near.frame()
	var other := far.frame()
	var margin := LIMIT_DEGREES if type == "revolute" else LIMIT_METRES
	var travel := gap()
	if type == "revolute":
		var up := other.frame_of(own).rotate(MwVec.upward())
		travel = MwExactMath.atan2_degrees(up.z, up.y)
	elif type == "prismatic":
		travel = own.position().minus(other.position()).dot(other.rotate(MwVec.axis(0)))
	if travel >= limits[1] - margin:
		return 1.0
	return -1.0 if travel <= limits[0] + margin else 0.0
