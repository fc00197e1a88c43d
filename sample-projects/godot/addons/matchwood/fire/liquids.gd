extends RefCounted
## What water and oil do: running, and wetting.

const MwBounds := preload("../geometry/bounds.gd")
const MwBurnable := preload("burnable.gd")
const MwEventLog := preload("../state/event_log.gd")
const MwFlames := preload("flames.gd")
const MwFuel := preload("fuel.gd")
const MwLayout := preload("layout.gd")
const MwPart := preload("../state/part.gd")
const MwPatch := preload("patch.gd")
const MwPuddle := preload("puddle.gd")
const MwPuddles := preload("puddles.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")

const PITCH := MwLayout.PITCH
## Puddles that are filled in one tick.
const FILLS := 2
## Metres between the points of a trail, and the most of them.
const TRAIL_GAP := 0.4
const TRAIL_POINTS := 1024
const MOST_FALLING_SPHERES := 16
## Metres of drop that count as much as one metre nearer, in choosing where liquid runs next.
const DOWNHILL := 0.002
## Less than these litres is a drip.
const DRIP := 0.01
## Litres that soak one m².
const SOAKING := 0.5
## Metres. Water runs round anything narrower, and so wets its far side too.
const WRAP := 0.6


## Liquid that is still running. It fills the lowest puddle at its edge, and of those the nearest.
class MwFlow:
	var is_oil: bool
	var origin: MwVec
	var litres: float
	var is_lit := false
	var lit_by := -1
	## Each puddle that it has reached, and the ranks of those that it has yet to fill.
	var reached: Dictionary[MwPuddle, bool] = {}
	var edge: Dictionary[MwPuddle, float] = {}


var _surroundings: MwSurroundings
var _history: MwEventLog
var _puddles: MwPuddles
var _flames: MwFlames
var _flows: Array[MwFlow] = []


func _init(surroundings: MwSurroundings, puddles: MwPuddles, flames: MwFlames) -> void:
	_surroundings = surroundings
	_history = surroundings.state.history
	_puddles = puddles
	_flames = flames


func throw_water(aim: MwVec, radius: float, litres: float) -> void:
	_puddles.tidy()
	var left := _wet(aim, radius, litres)
	var reach := maxf(radius, PITCH)
	var centre := _surroundings.outlook_from(aim, 0.0).centre
	var landing := _puddles.landing_below(centre)
	var ground := landing.point if landing else centre
	var spheres := clampi(ceili((centre.y - radius - ground.y) / reach), 0, MOST_FALLING_SPHERES)
	for i in spheres:
		left = _wet(centre.toward(ground, (i + 1.0) / spheres), reach, left)
	_pour(centre, false, left)


func pour_oil(corners: Array, litres: float) -> void:
	var path: Array[MwVec] = []
	var total := 0.0
	for corner: Array in corners:
		path.append(MwVec.of(corner))
		total += path[-2].distance_to(path[-1]) if path.size() > 1 else 0.0
	var gap := maxf(TRAIL_GAP, total / TRAIL_POINTS)
	var points: Array[MwVec] = [path[0]]
	for i in path.size() - 1:
		var count := ceili(path[i].distance_to(path[i + 1]) / gap)
		for n in count:
			points.append(path[i].toward(path[i + 1], (n + 1.0) / count))
	_puddles.tidy()
	for point in points:
		_pour(point, true, litres / points.size())


## From a broken container, which `flame` was burning, if it is not null.
func spill(centre: MwVec, is_oil: bool, litres: float, flame: MwPatch) -> void:
	var left := litres if is_oil else _wet(centre, minf(4.0, 0.15 * sqrt(litres)), litres)
	_puddles.tidy()
	_pour(centre, is_oil, left, flame)


## The oil that lay on a part falls, still burning if it was.
func drop_from(part: MwPart) -> void:
	for puddle in _puddles.take_from(part):
		_pour(puddle.patch, true, puddle.oil(), puddle.patch if puddle.patch.alight else null)
		puddle.patch.spend()


func step() -> void:
	for _fill in FILLS:
		var flow: MwFlow = _flows.pop_front()
		if flow and _advance(flow):
			_flows.append(flow)


func _pour(origin: MwVec, is_oil: bool, litres: float, flame: MwPatch = null) -> void:
	if litres <= 0.0:
		return
	var flow := MwFlow.new()
	flow.origin = origin
	flow.is_oil = is_oil
	flow.litres = litres
	if flame:
		flow.is_lit = true
		flow.lit_by = flame.cause
	_flows.append(flow)


## Fills one puddle. False once the flow has ended.
func _advance(flow: MwFlow) -> bool:
	var puddle := _puddles.below(flow.origin) if flow.reached.is_empty() else null
	var least := INF
	for other: MwPuddle in flow.edge:
		if flow.edge[other] < least:
			puddle = other
			least = flow.edge[other]
	if puddle == null:
		return false
	flow.reached[puddle] = true
	flow.edge.erase(puddle)
	if not _puddles.all.has(puddle):
		return true
	flow.litres -= _oil(puddle, flow) if flow.is_oil else _water(puddle.patch, flow)
	if flow.litres < DRIP:
		return false
	for outlet in _puddles.outlets_of(puddle):
		if not flow.reached.has(outlet):
			var level := MwVec.new(outlet.patch.x, flow.origin.y, outlet.patch.z)
			flow.reached[outlet] = true
			flow.edge[outlet] = level.distance_to(flow.origin) + outlet.patch.y / DOWNHILL
	return true


## These two give the litres that the puddle took.
func _oil(puddle: MwPuddle, flow: MwFlow) -> float:
	var taken := minf(flow.litres, MwPuddle.OIL_LITRES - puddle.oil())
	if puddle.oil() == 0.0:
		_flames.disturb(puddle.patch, 0.0)
	puddle.add_oil(taken)
	_puddles.oily[puddle] = true
	if flow.is_lit:
		puddle.patch.hold(MwBurnable.MOST_HEAT, flow.lit_by, _history.tick)
	return taken


func _water(patch: MwPatch, flow: MwFlow) -> float:
	var room := 1.0 - maxf(0.0, patch.dry_tick - _history.tick) / MwPatch.DRYING_TICKS
	var taken := minf(flow.litres, MwPuddle.WATER_LITRES * room)
	_wet(patch.plus_scaled(MwVec.upward(), PITCH / 4.0), PITCH / 4.0, INF)
	patch.wet(taken / MwPuddle.WATER_LITRES, _history.tick)
	return taken


## Shares the water among the patches that it can reach, and gives back what they cannot hold.
func _wet(aim: MwVec, radius: float, litres: float) -> float:
	if litres <= 0.0:
		return 0.0
	var reach := radius + PITCH / 2.0
	var outlook := _surroundings.outlook_from(aim, reach)
	var centre := outlook.centre
	var patches: Array[MwPatch] = []
	var needed := 0.0
	var fuels := (
		_surroundings.fuels_of(outlook.parts) + _puddles.oil_in(MwBounds.near(centre, reach))
	)
	for fuel: MwFuel in fuels:
		var wraps := fuel.part == null or MwLayout.width_of(fuel.part.size) <= WRAP
		for patch in fuel.patches:
			if patch.distance_to(centre) > reach + fuel.bulk or not (wraps or patch.faces(centre)):
				continue
			if _surroundings.is_clear(outlook.walls, centre, patch, fuel.part):
				patches.append(patch)
				needed += patch.area * SOAKING
	if patches.any(func(patch: MwPatch) -> bool: return patch.alight):
		_flames.disturb(centre, reach)
	for patch in patches:
		patch.wet(minf(1.0, litres / needed), _history.tick)
	return maxf(0.0, litres - needed)
