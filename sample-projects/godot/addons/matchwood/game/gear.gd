extends Node3D
## What the player carries, and the sticks that have been planted. Each use gives why it failed, if
## it did.

const MwLevel := preload("../level.gd")
const MwLevelView := preload("../view/level_view.gd")

## Metres.
const REACH := 3.0
const STICK := Vector3(0.05, 0.25, 0.05)
## Litres in one throw of water, and in one splash of oil.
const BUCKET := 10.0
const SPLASH := 1.0
const LABELS := {
	"sticks": "Dynamite", "shots": "Shots", "matches": "Matches", "oil": "Oil", "water": "Water"
}

## By the loadout's fields. INF where it sets no limit.
var left: Dictionary[String, float] = {}

var _level: MwLevel
var _opened: Array[String] = []


func _init(level: MwLevel) -> void:
	var loadout: Dictionary = level.get_document()["loadout"]
	_level = level
	for supply: String in LABELS:
		left[supply] = INF if loadout[supply] == null else loadout[supply]


func plant(eye: Node3D) -> String:
	return _use(eye, "sticks", 1.0, _put_stick)


func light(eye: Node3D) -> String:
	return _use(eye, "matches", 1.0, func(at: Vector3, _count: float) -> void: _level.ignite(at))


func pour_oil(eye: Node3D) -> String:
	return _use(
		eye, "oil", SPLASH, func(at: Vector3, litres: float) -> void: _level.pour_oil([at], litres)
	)


func throw_water(eye: Node3D) -> String:
	return _use(eye, "water", BUCKET, _level.pour_water)


func detonate() -> String:
	var planted := get_children()
	for stick: Node3D in planted:
		_level.explode(stick.global_position)
		stick.free()
	return "" if planted else "Plant a stick first."


func fire(eye: Node3D) -> String:
	if left["shots"] < 1.0:
		return "No shots left."
	left["shots"] -= 1.0
	_level.shoot(eye.global_position, -eye.global_basis.z)
	return ""


## Opens the door or the window in reach. An open one has no collider, so any that is near closes.
func swing(eye: Node3D) -> void:
	var hit := _within_reach(eye)
	var id := _level.part_at(hit["rid"] as RID, hit["shape"] as int) if hit else ""
	if str(_level.get_part(id).get("kind")).to_lower() in ["door", "window"]:
		_level.set_open(id, true)
		_opened.append(id)
		return
	for opened in _opened:
		var part := _level.get_part(opened)
		if part["open"] and (
			part["transform"] as Transform3D
		).origin.distance_to(eye.global_position) < REACH:
			_level.set_open(opened, false)


## Calls `act` with the point that is looked at, and as much of the amount as there is.
func _use(eye: Node3D, supply: String, amount: float, act: Callable) -> String:
	var hit := _within_reach(eye)
	if left[supply] <= 0.0:
		return "No %s left." % str(LABELS[supply]).to_lower()
	if hit.is_empty():
		return "Get closer."
	var used := minf(amount, left[supply])
	left[supply] -= used
	act.call((hit["position"] as Vector3) + (hit["normal"] as Vector3) * STICK.x, used)
	return ""


func _put_stick(at: Vector3, _count: float) -> void:
	var mesh := BoxMesh.new()
	var paper := StandardMaterial3D.new()
	mesh.size = STICK
	paper.albedo_color = Color.FIREBRICK
	add_child(MwLevelView.instance_of(mesh, paper, Transform3D(Basis(), to_local(at))))


func _within_reach(eye: Node3D) -> Dictionary:
	var from := eye.global_position
	var ray := PhysicsRayQueryParameters3D.create(from, from - eye.global_basis.z * REACH)
	return get_world_3d().direct_space_state.intersect_ray(ray)
