extends RefCounted
## How a rigid thing moves: m/s at its centre, and radians a second about that. A new one is at
## rest.

const MwMotion := preload("motion.gd")
const MwVec := preload("../geometry/vec.gd")

var centre_x := 0.0
var centre_y := 0.0
var centre_z := 0.0
var velocity_x := 0.0
var velocity_y := 0.0
var velocity_z := 0.0
var spin_x := 0.0
var spin_y := 0.0
var spin_z := 0.0


static func of(centre: MwVec, velocity: MwVec, spin: MwVec) -> MwMotion:
	var motion := MwMotion.new()
	motion.centre_x = centre.x
	motion.centre_y = centre.y
	motion.centre_z = centre.z
	motion.velocity_x = velocity.x
	motion.velocity_y = velocity.y
	motion.velocity_z = velocity.z
	motion.spin_x = spin.x
	motion.spin_y = spin.y
	motion.spin_z = spin.z
	return motion


func set_to(centre: Vector3, velocity: Vector3, spin: Vector3) -> void:
	centre_x = centre.x
	centre_y = centre.y
	centre_z = centre.z
	velocity_x = velocity.x
	velocity_y = velocity.y
	velocity_z = velocity.z
	spin_x = spin.x
	spin_y = spin.y
	spin_z = spin.z


## Adds a share of the velocity at a point to a sum of three numbers.
func add_velocity_at(x: float, y: float, z: float, share: float, sum: PackedFloat64Array) -> void:
	var rx := x - centre_x
	var ry := y - centre_y
	var rz := z - centre_z
	sum[0] += (velocity_x + (spin_y * rz - spin_z * ry)) * share
	sum[1] += (velocity_y + (spin_z * rx - spin_x * rz)) * share
	sum[2] += (velocity_z + (spin_x * ry - spin_y * rx)) * share


## v + ω × r.
func velocity_at(x: float, y: float, z: float) -> MwVec:
	var sum := PackedFloat64Array([0, 0, 0])
	add_velocity_at(x, y, z, 1.0, sum)
	return MwVec.at(sum, 0)


## About the mean speed of something of this radius at a point.
func speed_at(x: float, y: float, z: float, radius: float) -> float:
	var a := spin_x
	var b := spin_y
	var c := spin_z
	var rx := x - centre_x
	var ry := y - centre_y
	var rz := z - centre_z
	var vx := velocity_x + (b * rz - c * ry)
	var vy := velocity_y + (c * rx - a * rz)
	var vz := velocity_z + (a * ry - b * rx)
	return sqrt(vx * vx + vy * vy + vz * vz) + (sqrt(a * a + b * b + c * c) * radius) / 2.0
