@tool
extends MultiMeshInstance3D
## Draws ropes, and the tethers that take the place of broken joints.

const MwJoint := preload("../state/joint.gd")
const MwPart := preload("../state/part.gd")
const MwRunState := preload("../state/run_state.gd")

const COLOR := Color("#d9c08a")
const SEGMENTS := 8
## Metres.
const RADIUS := 0.015

var _slots: Dictionary[MwJoint, int] = {}
var _joints_by_part: Dictionary[MwPart, Array] = {}
var _floor: float


func _init(state: MwRunState) -> void:
	_floor = state.terrain.floor_height + RADIUS
	for joint in state.joints:
		if joint.type == "distance" or joint.record["make_tendon"]:
			_slots[joint] = _slots.size() * SEGMENTS
			for part in joint.parts:
				(_joints_by_part.get_or_add(part, []) as Array).append(joint)
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = _segment_mesh()
	multimesh.instance_count = _slots.size() * SEGMENTS
	for joint in _slots:
		show_joint(joint)


## Draws again whatever is tied to these parts.
func follow(parts: Array[MwPart]) -> void:
	if _slots.is_empty():
		return
	for part in parts:
		if _joints_by_part.has(part):
			for joint: MwJoint in _joints_by_part[part]:
				show_joint(joint)


func show_joint(joint: MwJoint) -> void:
	if not _slots.has(joint):
		return
	var points := path_of(joint)
	for i in SEGMENTS:
		var placed := Transform3D().scaled(Vector3.ZERO)
		if points and not points[i].is_equal_approx(points[i + 1]):
			var run := points[i + 1] - points[i]
			var turn := Basis(Quaternion(Vector3.UP, run.normalized()))
			placed = Transform3D(turn, points[i] + run / 2.0)
			placed.basis.y = run
		multimesh.set_instance_transform(_slots[joint] + i, placed)


## A parabola of about the rope's length, which lies flat on the ground. Empty if there is no rope.
func path_of(joint: MwJoint) -> PackedVector3Array:
	var points := PackedVector3Array()
	var is_rope := joint.state == MwJoint.INTACT and joint.type == "distance"
	if not is_rope and joint.state != MwJoint.TENDON:
		return points
	var from := joint.near.frame().position().to_vector3()
	var to := joint.far.frame().position().to_vector3()
	var gap := from.distance_to(to)
	var length := joint.limits[1] if is_rope else joint.tendon_length
	var slack := maxf(0.0, length - gap - MwJoint.LIMIT_METRES)
	var sag := sqrt(3.0 * gap * slack / 8.0 + slack * slack / 4.0)
	for i in SEGMENTS + 1:
		var share := float(i) / SEGMENTS
		var point := from.lerp(to, share)
		point.y = maxf(_floor, point.y - 4.0 * sag * share * (1.0 - share))
		points.append(point)
	return points


static func _segment_mesh() -> Mesh:
	var mesh := CylinderMesh.new()
	var hemp := StandardMaterial3D.new()
	hemp.albedo_color = COLOR
	mesh.top_radius = RADIUS
	mesh.bottom_radius = RADIUS
	mesh.height = 1.0
	mesh.radial_segments = 6
	mesh.rings = 0
	mesh.material = hemp
	return mesh
