extends RefCounted
## The solver lets a heavy thing sink through a far lighter one. So the light one is lent inertia,
## with no weight, for as long as the heavy one lies on it.

const MwBodies := preload("bodies.gd")
const MwJoltBody := preload("jolt_body.gd")

## The most that one body may outweigh what it lies on.
const MOST_RATIO := 20.0
## Kilograms. Nothing lighter is looked at.
const LEAST_HEAVY := 50.0
## m/s. Anything faster is hitting, and not resting.
const RESTING_SPEED := 1.0
## The upward part of a contact normal from which one thing lies on another.
const LIES_ON := 0.7
const LOOK_TICKS := 3
## How long a loan outlasts the contact.
const LOAN_TICKS := 6

var _bodies: MwBodies
## The tick at which each loan was last needed.
var _loans: Dictionary[MwJoltBody, int] = {}


func _init(bodies: MwBodies) -> void:
	_bodies = bodies


func follow(tick: int, stepped: Array[MwJoltBody]) -> void:
	if tick % LOOK_TICKS != 0:
		return
	for body in stepped:
		if body.mass >= LEAST_HEAVY and body.velocity.length() < RESTING_SPEED:
			_lend_under(body, tick)
	for body: MwJoltBody in _loans.keys():
		if _bodies.by_rid.get(body.rid) != body:
			_loans.erase(body)
		elif _bodies.is_awake(body) and tick - _loans[body] > LOAN_TICKS:
			_loans.erase(body)
			body.set_inertial_mass(body.mass)


func _lend_under(heavy: MwJoltBody, tick: int) -> void:
	var least := heavy.mass / MOST_RATIO
	for i in heavy.state.get_contact_count():
		var light: MwJoltBody = _bodies.by_rid.get(heavy.state.get_contact_collider(i))
		if light and light.mass < least and heavy.state.get_contact_local_normal(i).y > LIES_ON:
			_loans[light] = tick
			light.set_inertial_mass(maxf(least, light.inertial_mass))
