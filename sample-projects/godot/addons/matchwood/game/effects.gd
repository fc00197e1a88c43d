extends RefCounted
## Daylight, flashes and dust for the trial game. A real game brings its own.

const DUST := Color(0.76, 0.66, 0.52, 0.55)
const FLAME := Color(1.0, 0.65, 0.2, 0.9)


## Adds a sky and a sun, unless the scene has them.
static func add_daylight(level: Node3D) -> void:
	if level.get_world_3d().environment == null:
		var sky := ProceduralSkyMaterial.new()
		var holder := WorldEnvironment.new()
		sky.sky_top_color = Color("#5f8fc4")
		sky.sky_horizon_color = Color("#ecd9b8")
		sky.ground_horizon_color = sky.sky_horizon_color
		sky.ground_bottom_color = Color("#a88a5e")
		holder.environment = Environment.new()
		holder.environment.background_mode = Environment.BG_SKY
		holder.environment.sky = Sky.new()
		holder.environment.sky.sky_material = sky
		holder.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
		holder.environment.ambient_light_color = Color("#8f8c8c")
		level.add_child(holder)
	if level.get_tree().root.find_children("", "DirectionalLight3D", true, false).is_empty():
		var sun := DirectionalLight3D.new()
		sun.rotation_degrees = Vector3(-42.0, -30.0, 0.0)
		sun.light_color = Color("#fff1dc")
		# The Compatibility renderer draws a light that casts shadows much brighter.
		var is_compatible := RenderingServer.get_current_rendering_method() == "gl_compatibility"
		sun.light_energy = 0.7 if is_compatible else 1.6
		sun.shadow_enabled = true
		level.add_child(sun)


static func blast(level: Node3D, centre: Vector3, radius: float) -> void:
	_burst(level, centre, FLAME, radius, 0.35)
	_burst(level, centre, DUST, radius, 2.0)


static func puff(level: Node3D, point: Vector3) -> void:
	_burst(level, point, DUST, 0.25, 0.6)


## Soft discs that fly out to about `radius` metres, and fade in so many seconds.
static func _burst(
	level: Node3D, centre: Vector3, color: Color, radius: float, seconds: float
) -> void:
	var particles := CPUParticles3D.new()
	var quad := QuadMesh.new()
	var material := StandardMaterial3D.new()
	var disc := GradientTexture2D.new()
	disc.gradient = _fading(Color.WHITE)
	disc.fill = GradientTexture2D.FILL_RADIAL
	disc.fill_from = Vector2(0.5, 0.5)
	disc.fill_to = Vector2(0.5, 0.0)
	material.albedo_texture = disc
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.billboard_mode = BaseMaterial3D.BILLBOARD_PARTICLES
	quad.size = Vector2.ONE * radius * 0.8
	quad.material = material
	particles.mesh = quad
	particles.amount = 20
	particles.one_shot = true
	particles.explosiveness = 1.0
	particles.lifetime = seconds
	particles.direction = Vector3.UP
	particles.spread = 100.0
	particles.gravity = Vector3.ZERO
	particles.initial_velocity_max = radius / seconds
	particles.color_ramp = _fading(color)
	particles.position = level.to_local(centre)
	particles.finished.connect(particles.queue_free)
	level.add_child(particles)


static func _fading(color: Color) -> Gradient:
	var gradient := Gradient.new()
	gradient.colors = [color, Color(color, 0.0)]
	return gradient
