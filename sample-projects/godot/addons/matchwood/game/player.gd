@tool
class_name MatchwoodPlayer
extends CharacterBody3D
## A first-person player for trying a mission, with its loadout, its objectives and its clock.
##
## Add one to a scene that has a [MatchwoodLevel]. It starts at the mission's player marker, and
## brings a sky and a sun to a scene that has none.

const MwClock := preload("../state/clock.gd")
const MwEffects := preload("effects.gd")
const MwGear := preload("gear.gd")
const MwHud := preload("hud.gd")
const MwLevel := preload("../level.gd")
const MwVec := preload("../geometry/vec.gd")

## Metres.
const EYE_HEIGHT := 1.6
const STEP_HEIGHT := 0.3
## m/s.
const WALK_SPEED := 4.0
const RUN_SPEED := 7.0
const JUMP_SPEED := 4.5
## Radians for each pixel.
const LOOK_RATE := 0.0025

## Left empty, it is the first level in the scene.
@export var level: MwLevel

## Where the player looks from.
var camera := Camera3D.new()

var _gear: MwGear
var _hud: MwHud


func _ready() -> void:
	var shape := CapsuleShape3D.new()
	var collider := CollisionShape3D.new()
	shape.radius = 0.3
	shape.height = 1.75
	collider.shape = shape
	collider.position.y = shape.height / 2.0
	camera.position.y = EYE_HEIGHT
	add_child(collider)
	add_child(camera)
	# Godot's editor warns of a body with no shape, so that much is made there too.
	if Engine.is_editor_hint():
		return
	floor_snap_length = STEP_HEIGHT
	# In no layer, or it would hold up whatever fell on it.
	collision_layer = 0
	_hud = MwHud.new()
	add_child(_hud)
	# The level may come later in the scene.
	_join.call_deferred()


func _physics_process(delta: float) -> void:
	if _gear == null:
		return
	var way := Vector3(_axis(KEY_A, KEY_D), 0.0, _axis(KEY_W, KEY_S)).normalized()
	var walk := global_basis * way * (
		RUN_SPEED if Input.is_physical_key_pressed(KEY_SHIFT) else WALK_SPEED
	)
	velocity = Vector3(walk.x, velocity.y - MwClock.GRAVITY * delta, walk.z)
	if is_on_floor() and Input.is_physical_key_pressed(KEY_SPACE):
		velocity.y = JUMP_SPEED
	if is_on_floor() and is_on_wall():
		_step_up(walk.normalized() * STEP_HEIGHT / 2.0)
	move_and_slide()
	level.set_viewpoint(camera.global_position)
	_hud.show_run(level, _gear)


func _unhandled_input(event: InputEvent) -> void:
	if _gear == null or event.is_echo():
		return
	var motion := event as InputEventMouseMotion
	var button := event as InputEventMouseButton
	if motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotate_y(-motion.screen_relative.x * LOOK_RATE)
		camera.rotation.x = clampf(
			camera.rotation.x - motion.screen_relative.y * LOOK_RATE, -1.5, 1.5
		)
	elif button and button.pressed:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		if button.button_index == MOUSE_BUTTON_LEFT:
			_hud.remark(_gear.plant(camera))
		elif button.button_index == MOUSE_BUTTON_RIGHT:
			_hud.remark(_gear.fire(camera))
	elif event is InputEventKey and event.is_pressed():
		_press((event as InputEventKey).physical_keycode)


func _press(key: Key) -> void:
	match key:
		KEY_F:
			_hud.remark(_gear.detonate())
		KEY_1:
			_hud.remark(_gear.light(camera))
		KEY_2:
			_hud.remark(_gear.pour_oil(camera))
		KEY_3:
			_hud.remark(_gear.throw_water(camera))
		KEY_E:
			_gear.swing(camera)
		KEY_R:
			level.restart()
			_begin()
		KEY_ESCAPE:
			Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _join() -> void:
	for node in get_tree().root.find_children("", "Node3D", true, false):
		if level == null and node is MwLevel:
			level = node
	if level == null or level.get_document().is_empty():
		push_error(
			"MatchwoodPlayer needs a mission in the scene. Drag a .mission.json file into it."
		)
		return
	collision_mask = level.collision_layer | level.collision_mask
	camera.make_current()
	level.mission_ended.connect(_hud.show_ending)
	level.blasted.connect(
		func(centre: Vector3, radius: float) -> void: MwEffects.blast(level, centre, radius)
	)
	level.shot_landed.connect(
		func(_origin: Vector3, hit: Vector3) -> void: MwEffects.puff(level, hit)
	)
	MwEffects.add_daylight(level)
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	_begin()


func _begin() -> void:
	if _gear:
		_gear.free()
	_gear = MwGear.new(level)
	level.add_child(_gear)
	_hud.begin(level)
	velocity = Vector3.ZERO
	camera.rotation.x = 0.0
	for marker: Dictionary in level.get_document()["markers"]:
		if marker["kind"] == "player":
			var facing := Basis(Vector3.UP, deg_to_rad(marker["facing"] as float))
			global_transform = level.global_transform * Transform3D(
				facing, MwVec.of(marker["position"]).to_vector3()
			)
			return
	# With no marker, it starts south of everything.
	var south := 0.0
	for building: Dictionary in level.get_document()["buildings"]:
		for part: Dictionary in building["parts"]:
			south = maxf(
				south, MwVec.of(part["position"]).z + MwVec.of(part["size"]).length() / 2.0
			)
	global_transform = level.global_transform.translated_local(Vector3(0.0, 0.0, south + 5.0))


func _step_up(ahead: Vector3) -> void:
	var rise := Vector3.UP * STEP_HEIGHT
	if ahead and not test_move(global_transform, rise) and not test_move(
		global_transform.translated(rise), ahead
	):
		global_position += rise + ahead
		move_and_collide(-rise)


static func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))
