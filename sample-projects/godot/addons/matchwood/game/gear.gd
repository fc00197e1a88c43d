extends Node3D
## What the player carries, and the sticks that have been planted. Each use gives why it failed, if
## it did.

const MwLevel := preload("../level.gd")
const MwLevelView := preload("../view/level_view.gd")

## Metres.
const REACH := 3.0
const STICK := Vector3(0.05, 0.25, 0.05)

## INF where the loadout sets no limit.
var sticks: float
var shots: float

var _level: MwLevel
var _opened: Array[String] = []


func _init(level: MwLevel) -> void:
	var loadout: Dictionary = level.get_document()["loadout"]
	_level = level
	sticks = INF if loadout["sticks"] == null else loadout["sticks"]
	shots = INF if loadout["shots"] == null else loadout["shots"]


func plant(eye: Node3D) -> String:
	var hit := _within_reach(eye)
	if sticks < 1.0 or hit.is_empty():
		return "No dynamite left." if sticks < 1.0 else "Get closer to plant a stick."
	var mesh := BoxMesh.new()
	var paper := StandardMaterial3D.new()
	mesh.size = STICK
	paper.albedo_color = Color.FIREBRICK
	var at := to_local((hit["position"] as Vector3) + (hit["normal"] as Vector3) * STICK.x)
	add_child(MwLevelView.instance_of(mesh, paper, Transform3D(Basis(), at)))
	sticks -= 1.0
	return ""


func detonate() -> String:
	var planted := get_children()
	for stick: Node3D in planted:
		_level.explode(stick.global_position)
		stick.free()
	return "" if planted else "Plant a stick first."


func fire(eye: Node3D) -> String:
	if shots < 1.0:
		return "No shots left."
	shots -= 1.0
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


func _within_reach(eye: Node3D) -> Dictionary:
	var from := eye.global_position
	var ray := PhysicsRayQueryParameters3D.create(from, from - eye.global_basis.z * REACH)
	return get_world_3d().direct_space_state.intersect_ray(ray)
