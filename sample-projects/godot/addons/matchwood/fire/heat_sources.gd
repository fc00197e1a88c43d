extends RefCounted
## Torches and blasts: the heat that comes from outside the fire.

const MwBounds := preload("../geometry/bounds.gd")
const MwBurnable := preload("burnable.gd")
const MwClock := preload("../state/clock.gd")
const MwEventLog := preload("../state/event_log.gd")
const MwFuel := preload("fuel.gd")
const MwLayout := preload("layout.gd")
const MwOutlook := preload("surroundings.gd").MwOutlook
const MwPatch := preload("patch.gd")
const MwPuddles := preload("puddles.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")

## A fireball's radius as a share of its blast's, its heat, and the seconds for which it warms.
const FIREBALL_REACH := 0.5
const FIREBALL_HEAT := 750.0
const FIREBALL_SECONDS := 0.5


class MwTorch:
	var centre: MwVec
	var radius: float
	var heat: float
	var cause: int
	var start: int
	var ticks: int


var torches: Array[MwTorch] = []

var _surroundings: MwSurroundings
var _history: MwEventLog
var _puddles: MwPuddles


func _init(surroundings: MwSurroundings, puddles: MwPuddles) -> void:
	_surroundings = surroundings
	_history = surroundings.state.history
	_puddles = puddles


func ignite(action: Dictionary, cause: int) -> void:
	var torch := MwTorch.new()
	torch.centre = MwVec.of(action["position"])
	torch.radius = action["radius"]
	torch.heat = (action["temperature"] as float) - MwBurnable.AMBIENT
	torch.cause = cause
	torch.start = _history.tick
	torch.ticks = MwClock.tick_at(action["duration"] as float)
	torches.append(torch)


func blast(position: MwVec, blast_radius: float, cause: int) -> void:
	var radius := blast_radius * FIREBALL_REACH
	var outlook := _surroundings.outlook_from(position, radius)
	for part in outlook.parts:
		var burnable := _surroundings.burnable_of(part)
		if burnable == null:
			continue
		var heat := FIREBALL_HEAT * minf(
			1.0, FIREBALL_SECONDS / burnable.warming_seconds(part.size)
		)
		# Timber is left as it was, so that a blast among it costs nothing.
		if heat >= burnable.ignition_heat:
			_flash_on(_surroundings.fuel_of(part), outlook, radius, heat, cause)
	for puddle in _puddles.oil_in(MwBounds.near(outlook.centre, radius)):
		_flash_on(puddle, outlook, radius, FIREBALL_HEAT, cause)


func step(tick: int) -> void:
	for torch: MwTorch in torches.duplicate():
		if (tick - torch.start) % MwPatch.TURN_TICKS == 0:
			hold(torch.centre, torch.radius, torch.heat, torch.cause)
		if tick + 1 - torch.start >= torch.ticks:
			torches.erase(torch)


## Heats every patch in a sphere. A part that the sphere only grazes has its nearest heated.
func hold(centre: MwVec, radius: float, heat: float, cause: int) -> void:
	for part in _surroundings.state.scene.parts_in(MwBounds.near(centre, radius)):
		if part.nearest_point(centre).distance_to(centre) > radius:
			continue
		var fuel := _surroundings.fuel_of(part)
		if fuel:
			var reach := maxf(radius, fuel.nearest(centre).distance_to(centre) + 1e-9)
			_hold_within(fuel, centre, reach, heat, cause)
	# A puddle's edge may be in the sphere when its middle is not.
	var widened := radius + MwLayout.PITCH / 2.0
	for puddle in _puddles.oil_in(MwBounds.near(centre, widened)):
		_hold_within(puddle, centre, widened, heat, cause)


func _hold_within(fuel: MwFuel, centre: MwVec, reach: float, heat: float, cause: int) -> void:
	for patch in fuel.patches:
		if patch.distance_to(centre) <= reach:
			patch.hold(heat, cause, _history.tick)


func _flash_on(fuel: MwFuel, outlook: MwOutlook, radius: float, heat: float, cause: int) -> void:
	var centre := outlook.centre
	for patch in fuel.patches:
		if patch.distance_to(centre) > radius + fuel.bulk or not patch.faces(centre):
			continue
		if _surroundings.is_clear(outlook.walls, centre, patch, fuel.part):
			patch.hold(heat, cause, _history.tick)
