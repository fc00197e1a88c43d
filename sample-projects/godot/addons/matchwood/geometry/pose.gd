extends RefCounted
## A position and a unit quaternion. They are plain floats, since each object costs a microsecond.

const MwExactMath := preload("exact_math.gd")
const MwPose := preload("pose.gd")
const MwVec := preload("vec.gd")

var x := 0.0
var y := 0.0
var z := 0.0
var qx := 0.0
var qy := 0.0
var qz := 0.0
var qw := 1.0


## From a position and then a quaternion.
static func of(list: Variant) -> MwPose:
	var pose := MwPose.new()
	pose.read(PackedFloat64Array(list as Array), 0)
	return pose


static func placed_at(point: MwVec) -> MwPose:
	return of([point.x, point.y, point.z, 0.0, 0.0, 0.0, 1.0])


static func about_axis(unit: MwVec, degrees: float) -> MwPose:
	var turn := unit.times(MwExactMath.sin_degrees(degrees / 2.0))
	return of([0.0, 0.0, 0.0, turn.x, turn.y, turn.z, MwExactMath.cos_degrees(degrees / 2.0)])


## Degrees about X, Y and Z, in the order YXZ.
static func from_euler(degrees: MwVec) -> MwPose:
	var yaw := about_axis(MwVec.axis(1), degrees.y)
	var pitched := yaw.carry(about_axis(MwVec.axis(0), degrees.x))
	return pitched.carry(about_axis(MwVec.axis(2), degrees.z))


func read(values: PackedFloat64Array, start: int) -> void:
	x = values[start]
	y = values[start + 1]
	z = values[start + 2]
	qx = values[start + 3]
	qy = values[start + 4]
	qz = values[start + 5]
	qw = values[start + 6]


func copy(other: MwPose) -> void:
	x = other.x
	y = other.y
	z = other.z
	qx = other.qx
	qy = other.qy
	qz = other.qz
	qw = other.qw


func set_position(point: MwVec) -> void:
	x = point.x
	y = point.y
	z = point.z


func position() -> MwVec:
	return MwVec.new(x, y, z)


func to_transform() -> Transform3D:
	return Transform3D(Basis(Quaternion(qx, qy, qz, qw)), Vector3(x, y, z))


func to_euler() -> MwVec:
	var right := rotate(MwVec.axis(0))
	var back := rotate(MwVec.axis(2))
	var level := sqrt(back.x * back.x + back.z * back.z)
	var pitch := MwExactMath.atan2_degrees(clampf(-back.y, -1.0, 1.0), level)
	if level < 1e-7:
		return MwVec.new(pitch, MwExactMath.atan2_degrees(-right.z, right.x), 0.0)
	var roll := MwExactMath.atan2_degrees(right.y, rotate(MwVec.axis(1)).y)
	return MwVec.new(pitch, MwExactMath.atan2_degrees(back.x, back.z), roll)


func rotate(vector: MwVec) -> MwVec:
	return _turned(qx, qy, qz, vector.x, vector.y, vector.z)


func unrotate(vector: MwVec) -> MwVec:
	return _turned(-qx, -qy, -qz, vector.x, vector.y, vector.z)


func to_world(local: MwVec) -> MwVec:
	var point := MwVec.new()
	put_in_world(local, point)
	return point


## As [method to_world], with no new vector.
func put_in_world(local: MwVec, point: MwVec) -> void:
	var tx := 2.0 * (qy * local.z - qz * local.y)
	var ty := 2.0 * (qz * local.x - qx * local.z)
	var tz := 2.0 * (qx * local.y - qy * local.x)
	point.x = local.x + qw * tx + qy * tz - qz * ty + x
	point.y = local.y + qw * ty + qz * tx - qx * tz + y
	point.z = local.z + qw * tz + qx * ty - qy * tx + z


func to_local(point: MwVec) -> MwVec:
	return _turned(-qx, -qy, -qz, point.x - x, point.y - y, point.z - z)


## Where a pose that is given in this one's frame is in the world.
func carry(inner: MwPose) -> MwPose:
	var pose := MwPose.new()
	var offset := _turned(qx, qy, qz, inner.x, inner.y, inner.z)
	pose.read(PackedFloat64Array([x + offset.x, y + offset.y, z + offset.z]) + turn_of(inner), 0)
	return pose


## The quaternion of [method carry].
func turn_of(inner: MwPose) -> PackedFloat64Array:
	var a := inner.qx
	var b := inner.qy
	var c := inner.qz
	var d := inner.qw
	return [
		qw * a + qx * d + qy * c - qz * b,
		qw * b - qx * c + qy * d + qz * a,
		qw * c + qx * b - qy * a + qz * d,
		qw * d - qx * a - qy * b - qz * c,
	]


## The reverse of [method carry].
func frame_of(outer: MwPose) -> MwPose:
	var pose := of([0.0, 0.0, 0.0, -qx, -qy, -qz, qw]).carry(outer)
	pose.set_position(to_local(outer.position()))
	return pose


## The most, in metres, that a point within the radius has moved since an earlier pose.
func travel_from(earlier: MwPose, radius: float) -> float:
	var bx := -earlier.qx
	var by := -earlier.qy
	var bz := -earlier.qz
	var bw := earlier.qw
	var tx := qw * bx + qx * bw + qy * bz - qz * by
	var ty := qw * by - qx * bz + qy * bw + qz * bx
	var tz := qw * bz + qx * by - qy * bx + qz * bw
	var dx := x - earlier.x
	var dy := y - earlier.y
	var dz := z - earlier.z
	return sqrt(dx * dx + dy * dy + dz * dz) + 2.0 * sqrt(tx * tx + ty * ty + tz * tz) * radius


func _turned(a: float, b: float, c: float, u: float, v: float, w: float) -> MwVec:
	var tx := 2.0 * (b * w - c * v)
	var ty := 2.0 * (c * u - a * w)
	var tz := 2.0 * (a * v - b * u)
	return MwVec.new(
		u + qw * tx + b * tz - c * ty, v + qw * ty + c * tx - a * tz, w + qw * tz + a * ty - b * tx
	)
