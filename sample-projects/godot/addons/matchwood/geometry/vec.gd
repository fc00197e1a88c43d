extends RefCounted
## A vector of 64-bit floats, which never changes. Vector3 has 32 bits: too few to match the editor.

const MwVec := preload("vec.gd")

var x: float
var y: float
var z: float


func _init(east := 0.0, up := 0.0, south := 0.0) -> void:
	x = east
	y = up
	z = south


static func of(list: Variant) -> MwVec:
	return at(PackedFloat64Array(list as Array), 0)


static func at(values: PackedFloat64Array, start: int) -> MwVec:
	return MwVec.new(values[start], values[start + 1], values[start + 2])


static func from_vector3(vector: Vector3) -> MwVec:
	return MwVec.new(vector.x, vector.y, vector.z)


static func axis(index: int) -> MwVec:
	return MwVec.new(float(index == 0), float(index == 1), float(index == 2))


static func upward() -> MwVec:
	return MwVec.new(0.0, 1.0, 0.0)


func to_vector3() -> Vector3:
	return Vector3(x, y, z)


func to_list() -> Array:
	return [x, y, z]


func component(index: int) -> float:
	return x if index == 0 else (y if index == 1 else z)


func plus(other: MwVec) -> MwVec:
	return MwVec.new(x + other.x, y + other.y, z + other.z)


func minus(other: MwVec) -> MwVec:
	return MwVec.new(x - other.x, y - other.y, z - other.z)


func times(factor: float) -> MwVec:
	return MwVec.new(x * factor, y * factor, z * factor)


func plus_scaled(other: MwVec, factor: float) -> MwVec:
	return MwVec.new(x + other.x * factor, y + other.y * factor, z + other.z * factor)


## The point that is this share of the way to another.
func toward(other: MwVec, share: float) -> MwVec:
	return plus_scaled(other.minus(self), share)


func dot(other: MwVec) -> float:
	return x * other.x + y * other.y + z * other.z


func cross(other: MwVec) -> MwVec:
	return MwVec.new(
		y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x
	)


func length() -> float:
	return sqrt(x * x + y * y + z * z)


func distance_to(other: MwVec) -> float:
	var dx := x - other.x
	var dy := y - other.y
	var dz := z - other.z
	return sqrt(dx * dx + dy * dy + dz * dz)


## With no length, it gives the fallback, or else zero.
func normalized(fallback: MwVec = null) -> MwVec:
	var size := length()
	if size > 1e-12:
		return MwVec.new(x / size, y / size, z / size)
	return fallback if fallback else MwVec.new()


## Scaled first, so that a very short direction is still a direction.
func unit_direction() -> MwVec:
	var longest := maxf(absf(x), maxf(absf(y), absf(z)))
	return MwVec.new(x / longest, y / longest, z / longest).normalized()


## The first of its smallest components.
func thinnest_axis() -> int:
	return 0 if x <= y and x <= z else (1 if y <= z else 2)
