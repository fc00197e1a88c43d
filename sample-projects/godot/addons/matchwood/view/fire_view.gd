extends Node3D
## Draws flame, smoke, oil and water. Shaders do all of the moving, which keeps a large fire cheap.

const MwClock := preload("../state/clock.gd")
const MwFire := preload("../fire/fire.gd")
const MwFuel := preload("../fire/fuel.gd")
const MwLayout := preload("../fire/layout.gd")
const MwPatch := preload("../fire/patch.gd")
const MwPuddle := preload("../fire/puddle.gd")
const MwPuddles := preload("../fire/puddles.gd")
const MwTorch := preload("../fire/heat_sources.gd").MwTorch

const FLAME_SHADER := preload("flame.gdshader")
const SMOKE_SHADER := preload("smoke.gdshader")
const STAIN_SHADER := preload("stain.gdshader")
## A larger fire still burns, and its latest flames are drawn once others go out.
const MOST_FLAMES := 8192
## The quads in one flame and in one column of smoke, and the flames that share a column.
const TONGUES := 3
const PUFFS := 6
const FLAMES_TO_A_COLUMN := 6
## The `smoke_production` that is drawn at full density.
const THICKEST_SMOKE := 10.0
## Ticks between one drawing of the puddles and the next.
const STAIN_TICKS := 15
## Shaders move the vertices, so the renderer cannot tell where they are.
const EVERYWHERE := AABB(Vector3.ONE * -1e4, Vector3.ONE * 2e4)

var _fire: MwFire
var _flames: MultiMesh
var _stains: MultiMesh
var _materials: Array[ShaderMaterial] = []
## The slots in the MultiMesh of each fuel and torch, and those that are spare.
var _slots: Dictionary[RefCounted, PackedInt32Array] = {}
var _spare := PackedInt32Array()
var _waiting: Dictionary[MwFuel, bool] = {}
var _torches: Array[MwTorch] = []
## Seconds of the run: now, and when each fuel and torch was first drawn.
var _clock := 0.0
var _starts: Dictionary[RefCounted, float] = {}


func _init(fire: MwFire) -> void:
	_fire = fire


## Call after every tick.
func update(tick: int) -> void:
	_clock = float(tick) / MwClock.TICKS_PER_SECOND
	if _spare.size() > 0 and _waiting:
		_fire.redrawn.merge(_waiting)
		_waiting.clear()
	for fuel: MwFuel in _fire.redrawn:
		if fuel.flames or _slots.has(fuel):
			_draw_fuel(fuel)
	if _torches != _fire.sources.torches:
		_draw_torches()
	if _slots:
		for material in _materials:
			material.set_shader_parameter("clock", _clock)
			material.set_shader_parameter("wind", _fire.surroundings.wind.global.to_vector3())
	if tick % STAIN_TICKS == 0 and (_stains or _fire.puddles.all):
		_draw_stains(tick)


func _draw_fuel(fuel: MwFuel) -> void:
	var slots := _reserve(fuel, fuel.flames.size())
	var size := sqrt(clampf(fuel.power, 0.3, 2.0)) * (1.0 + minf(fuel.depth, 1.0) + fuel.bulk)
	var smoke := minf(1.0, fuel.material.smoke_production / THICKEST_SMOKE)
	if slots.size() < fuel.flames.size():
		_waiting[fuel] = true
	for i in slots.size():
		var flame := fuel.flames[i]
		var foot := flame.to_vector3() + flame.normal.to_vector3() * MwPatch.STAND_OFF
		_draw_flame(
			slots[i], foot, size, smoke if i % FLAMES_TO_A_COLUMN == 0 else 0.0, _starts[fuel]
		)


func _draw_torches() -> void:
	for torch in _torches:
		_reserve(torch, 0)
	_torches = _fire.sources.torches.duplicate()
	for torch in _torches:
		for slot in _reserve(torch, 1):
			_draw_flame(
				slot, torch.centre.to_vector3(), clampf(2.0 * torch.radius, 0.3, 2.0), 0.0, _clock
			)


func _draw_flame(slot: int, foot: Vector3, size: float, smoke: float, start: float) -> void:
	_flames.set_instance_transform(slot, Transform3D(Basis.from_scale(Vector3.ONE * size), foot))
	_flames.set_instance_custom_data(slot, Color(smoke, fmod(slot * 0.618, 1.0), start))


## Gives something this many slots, or as many as there are.
func _reserve(holder: RefCounted, count: int) -> PackedInt32Array:
	if _flames == null:
		_flames = _add_batch(_flame_mesh(), MOST_FLAMES)
	var slots: PackedInt32Array = _slots.get(holder, PackedInt32Array())
	while slots.size() > count:
		_flames.set_instance_transform(slots[-1], Transform3D().scaled(Vector3.ZERO))
		_spare.append(slots[-1])
		slots.resize(slots.size() - 1)
	while slots.size() < count and _spare:
		slots.append(_spare[-1])
		_spare.resize(_spare.size() - 1)
	while slots.size() < count and _flames.visible_instance_count < MOST_FLAMES:
		slots.append(_flames.visible_instance_count)
		_flames.visible_instance_count += 1
	if slots:
		_slots[holder] = slots
		_starts.get_or_add(holder, _clock)
	else:
		_slots.erase(holder)
		_starts.erase(holder)
	return slots


func _draw_stains(tick: int) -> void:
	if _stains == null:
		var disc := PlaneMesh.new()
		disc.size = Vector2.ONE * 2.0 * MwLayout.PITCH
		disc.material = _material_with(STAIN_SHADER)
		_stains = _add_batch(disc, MwPuddles.MOST_PUDDLES)
	var count := 0
	for puddle: MwPuddle in _fire.puddles.all:
		var oil := puddle.oil() / MwPuddle.OIL_LITRES
		var water := (puddle.patch.dry_tick - tick) / MwPatch.DRYING_TICKS
		if oil > 0.0 or water > 0.0:
			_stains.set_instance_transform(count, Transform3D(Basis(), puddle.patch.to_vector3()))
			_stains.set_instance_custom_data(count, Color(oil, water, 0.0))
			count += 1
	_stains.visible_instance_count = count


func _add_batch(mesh: Mesh, capacity: int) -> MultiMesh:
	var instance := MultiMeshInstance3D.new()
	var batch := MultiMesh.new()
	batch.transform_format = MultiMesh.TRANSFORM_3D
	batch.use_custom_data = true
	batch.custom_aabb = EVERYWHERE
	batch.mesh = mesh
	batch.instance_count = capacity
	batch.visible_instance_count = 0
	instance.multimesh = batch
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance)
	return batch


## Each quad has its place in the cycle, from 0 to 1, for its z.
func _flame_mesh() -> Mesh:
	var mesh := ArrayMesh.new()
	for shader: Shader in [SMOKE_SHADER, FLAME_SHADER]:
		var tool := SurfaceTool.new()
		var quads := TONGUES if shader == FLAME_SHADER else PUFFS
		for quad in quads:
			tool.append_from(QuadMesh.new(), 0, Transform3D(Basis(), Vector3.BACK * quad / quads))
		_materials.append(_material_with(shader))
		_materials[-1].render_priority = mesh.get_surface_count() + 1
		tool.set_material(_materials[-1])
		tool.commit(mesh)
	return mesh


static func _material_with(shader: Shader) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = shader
	return material
