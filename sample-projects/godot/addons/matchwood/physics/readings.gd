extends RefCounted
## All that the rules learn from one step of physics.

const MwJoint := preload("../state/joint.gd")
const MwMotion := preload("../state/motion.gd")
const MwPart := preload("../state/part.gd")
const MwVec := preload("../geometry/vec.gd")


## Two things meeting at speed. Resting weight is never one.
class MwImpact:
	## The side that was moving faster.
	var striker: MwPart
	## Null for the ground.
	var struck: MwPart
	var point: MwVec
	## The unit vector from the striker to the struck.
	var normal: MwVec
	## N·s.
	var impulse: float
	## m/s at which they were closing, before the step and after it.
	var speed_before: float
	var speed_after: float


## Something that lies on a fixed part, leans on it, or hangs from it by a joint.
class MwRestingLoad:
	var part: MwPart
	var by: MwPart
	var point: MwVec
	## Newtons on `part`.
	var force: MwVec


## The parts that moved. Each has seven numbers in `poses`, and its body's motion.
var moved: Array[MwPart] = []
var poses := PackedFloat64Array()
var motions: Array[MwMotion] = []
## The same poses, for drawing.
var transforms: Array[Transform3D] = []
var impacts: Array[MwImpact] = []
## False if they have not been measured in this step.
var has_resting_loads := false
var resting_loads: Array[MwRestingLoad] = []
## N and N·m.
var joint_loads: Dictionary[MwJoint, PackedFloat64Array] = {}
