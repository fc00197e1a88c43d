extends Node3D
## The living fragments. They are only for the look: they land on the level, and never move it.

const MwChange := preload("../state/change.gd")
const MwClock := preload("../state/clock.gd")
const MwDebrisKind := preload("debris_kind.gd")
const MwDynamite := preload("../rules/weapons/dynamite.gd")
const MwLooks := preload("../view/looks.gd")
const MwMotion := preload("../state/motion.gd")
const MwOwnScenes := preload("../view/own_scenes.gd")
const MwPart := preload("../state/part.gd")
const MwRandom := preload("../state/random.gd")
const MwRunState := preload("../state/run_state.gd")
const MwVec := preload("../geometry/vec.gd")

## Counts shrink through this last share of the body budget.
const THINNING_SHARE := 0.4
## The share of its fragments that a part beyond the detail distance leaves.
const FAR_SHARE := 1.0 / 3.0
## Making a body is costly, so the rest of a large burst follows in the next ticks.
const MOST_IN_A_TICK := 16
const FADE_TICKS := 120
## m/s: in any direction, and upward. Without a cap, a 20 g shard would leave at 500.
const TOP_SPEED := 14.0
const TOP_RISE := 7.0
## m/s, for a part that has burnt, unless a weapon breaks it.
const TOP_CRUMBLING_SPEED := 3.0
## Metres from the spawn point: sideways and up, and down.
const SCATTER := 0.3
const SCATTER_DOWN := 0.1
## Radians a second about each axis.
const TOP_SPIN := 6.0


class MwFragment:
	var source: MwPart
	var motion: MwMotion
	var kind: MwDebrisKind
	var random: MwRandom
	var end_tick: int
	## Null until it is made.
	var body: RigidBody3D


## Where the run is seen from. With none, everything is near.
var viewpoint: MwVec
var collision_mask := 1
## Oldest first.
var fragments: Array[MwFragment] = []

var _state: MwRunState
var _kinds: Dictionary[String, MwDebrisKind] = {}
var _scenes: Dictionary[String, PackedScene]
var _unmade: Array[MwFragment] = []
var _room := 0
var _next_fade := INF


func _init(state: MwRunState) -> void:
	_state = state


## `configs` and `scenes` are the game's own.
func dress(
	art: Dictionary, looks: MwLooks, configs: Dictionary, scenes: Dictionary[String, PackedScene]
) -> void:
	var records: Dictionary = _state.mission["debris_configs"]
	_scenes = MwOwnScenes.usable(scenes, "fragment_scenes")
	for id: String in records:
		var own: Resource = configs.get(id)
		if own and not MwDebrisKind.is_config(own):
			push_error('Matchwood cannot use debris_configs["%s"]: it is no debris config.' % id)
			own = null
		_kinds[id] = MwDebrisKind.new(records[id] as Dictionary, own, _state, art, looks)


## `part_bodies` is how much of the budget the parts take.
func apply(changes: Array[MwChange], part_bodies: int) -> void:
	if _state.history.tick >= _next_fade:
		_fade()
	_room = _state.gameplay.body_budget - part_bodies
	while fragments and fragments.size() > _room:
		_remove(fragments.pop_front() as MwFragment)
	for change in changes:
		if change.type == MwChange.DESTROYED and change.parts.is_empty():
			_spawn(change.part)
		elif change.type == MwChange.BLAST:
			_scatter(change.point.to_vector3(), change.amount)
		elif change.type == MwChange.VIEWPOINT:
			viewpoint = change.point
	for _made in mini(MOST_IN_A_TICK, _unmade.size()):
		_make(_unmade.pop_front() as MwFragment)


func _spawn(part: MwPart) -> void:
	var kind: MwDebrisKind = _kinds.get(str(part.material["debris"]))
	if kind == null:
		return
	var gameplay := _state.gameplay
	# A stream for each part, so that its debris does not depend on what broke before it.
	var random := MwRandom.new(_state.run_seed, "debris/" + part.id)
	var is_far := (
		viewpoint != null and part.building.bounds.distance_to(viewpoint) > gameplay.detail_distance
	)
	var wanted := random.integer(kind.counts.x, kind.counts.y) * (FAR_SHARE if is_far else 1.0)
	var room := _room - fragments.size()
	for _one in mini(
		room, ceili(wanted * minf(1.0, room / (THINNING_SHARE * gameplay.body_budget)))
	):
		var fragment := MwFragment.new()
		fragment.source = part
		fragment.motion = part.motion
		fragment.kind = kind
		fragment.random = random
		fragment.end_tick = _state.history.tick + maxi(1, MwClock.tick_at(kind.lifetime))
		_next_fade = minf(_next_fade, fragment.end_tick - FADE_TICKS)
		fragments.append(fragment)
		_unmade.append(fragment)


func _make(fragment: MwFragment) -> void:
	var part := fragment.source
	var random := fragment.random
	var body := fragment.kind.make(part, random, _scenes)
	var spread := (part.size.to_vector3() / 2.0 - Vector3.ONE * SCATTER).maxf(0.0)
	var offset := random.vector().to_vector3() * SCATTER
	offset.y = remap(offset.y, -SCATTER, SCATTER, -SCATTER_DOWN, SCATTER)
	var at := part.to_transform() * (random.vector().to_vector3() * spread) + offset
	var scatter := random.vector().to_vector3()
	scatter.y = remap(scatter.y, -1.0, 1.0, 0.5, 2.0)
	var thrown := (
		(part.last_hit.direction.to_vector3() + scatter / body.mass) * fragment.kind.eject_force
	)
	var crumbles := part.ignited_tick >= 0 and part.last_hit.kind not in ["blast", "shot"]
	var velocity := (
		fragment.motion.velocity_at(at.x, at.y, at.z).to_vector3() + thrown
	).limit_length(TOP_CRUMBLING_SPEED if crumbles else TOP_SPEED)
	var tumble := random.vector().to_vector3()
	# Each has its own ceiling, or the light ones would all turn at one height.
	velocity.y = minf(velocity.y, TOP_RISE * random.between(0.6, 1.0))
	at.y = maxf(at.y, _state.terrain.floor_height + SCATTER_DOWN)
	body.transform = Transform3D(Basis.from_euler(tumble * PI), at)
	body.linear_velocity = global_basis * velocity
	body.angular_velocity = tumble * minf(TOP_SPIN, velocity.length())
	body.collision_layer = 0
	body.collision_mask = collision_mask
	fragment.body = body
	add_child(body)


func _scatter(charge: Vector3, sticks: float) -> void:
	var gameplay := _state.gameplay
	var radius := MwDynamite.radius_of(sticks, gameplay)
	for fragment in fragments:
		var body := fragment.body
		if body and body.position.distance_to(charge) < radius:
			var speed := gameplay.blast_throw_speed * (
				1.0 - body.position.distance_to(charge) / radius
			)
			body.apply_central_impulse(
				global_basis * charge.direction_to(body.position) * speed * body.mass
			)


## Removes fragments whose time is up, and fades those that are near it.
func _fade() -> void:
	var tick := _state.history.tick
	var living: Array[MwFragment] = []
	_next_fade = INF
	for fragment in fragments:
		if tick >= fragment.end_tick:
			_remove(fragment)
			continue
		living.append(fragment)
		_next_fade = minf(_next_fade, fragment.end_tick - FADE_TICKS)
		if fragment.body and fragment.end_tick - tick < FADE_TICKS:
			for look: GeometryInstance3D in fragment.body.find_children(
				"", "GeometryInstance3D", true, false
			):
				look.transparency = 1.0 - float(fragment.end_tick - tick) / FADE_TICKS
	fragments = living


func _remove(fragment: MwFragment) -> void:
	if fragment.body:
		fragment.body.queue_free()
	else:
		_unmade.erase(fragment)
