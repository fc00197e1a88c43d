extends RefCounted
## The "surfaces" model: fire on the fuel alone, with no air. This folder mirrors the editor's, and
## must log the same events to the last bit.

const MwBurnable := preload("burnable.gd")
const MwChange := preload("../state/change.gd")
const MwClock := preload("../state/clock.gd")
const MwDynamite := preload("../rules/weapons/dynamite.gd")
const MwFlames := preload("flames.gd")
const MwFuel := preload("fuel.gd")
const MwGuards := preload("guards.gd")
const MwHarm := preload("../rules/weapons/weapons.gd").MwHarm
const MwHeatSources := preload("heat_sources.gd")
const MwHit := preload("../state/hit.gd")
const MwLiquids := preload("liquids.gd")
const MwLyingFuel := preload("lying_fuel.gd")
const MwPacked := preload("../state/packed.gd")
const MwPart := preload("../state/part.gd")
const MwPartFuel := preload("part_fuel.gd")
const MwPatch := preload("patch.gd")
const MwPose := preload("../geometry/pose.gd")
const MwPuddles := preload("puddles.gd")
const MwRunState := preload("../state/run_state.gd")
const MwSparks := preload("sparks.gd")
const MwSurroundings := preload("surroundings.gd")
const MwVec := preload("../geometry/vec.gd")

## Ticks between one handing of damage to the rules and the next, and between looks at a loose part.
const REPORT_TICKS := 30
const WATCH_TICKS := 30
## What breaks off a part that burnt away still has this share of its fuel.
const LEAST_BIT_FUEL := 0.3
## Seconds for which a part that is destroyed while alight leaves embers.
const EMBER_SECONDS := 8.0

var surroundings: MwSurroundings
var puddles: MwPuddles
var flames: MwFlames
var sources: MwHeatSources
## Of the latest tick: the fuels whose flames changed or moved, and those that reported their fuel.
var redrawn: Dictionary[MwFuel, bool] = {}
var reported: Dictionary[MwPartFuel, bool] = {}

var _state: MwRunState
var _liquids: MwLiquids
var _sparks: MwSparks
var _guards: MwGuards
var _harms: Array[MwHarm] = []
## Those that have burnt since their damage was last handed on.
var _unreported: Dictionary[MwPartFuel, bool] = {}
## By what lit some oil, the event in which it caught. Such an event stands for itself.
var _lightings: Dictionary[int, int] = {}
## Where each loose part last lay, and those that had moved to get there.
var _last_poses: Dictionary[MwPart, MwPose] = {}
var _moving: Dictionary[MwPart, bool] = {}
## The parts that are no longer taken for walls.
var _unsealed: Dictionary[MwPart, bool] = {}


func _init(state: MwRunState) -> void:
	_state = state
	surroundings = MwSurroundings.new(state)
	puddles = MwPuddles.new(surroundings)
	flames = MwFlames.new(surroundings, puddles)
	sources = MwHeatSources.new(surroundings, puddles)
	_liquids = MwLiquids.new(surroundings, puddles, flames)
	_sparks = MwSparks.new(surroundings, sources)
	_guards = MwGuards.new(surroundings)


func is_alight() -> bool:
	return not flames.burning.is_empty()


## °C: the most on any side.
func temperature_of(part: MwPart) -> float:
	var most := 0.0
	if surroundings.fuels.has(part):
		for patch in surroundings.fuels[part].patches:
			most = maxf(most, patch.heat)
	return MwBurnable.AMBIENT + most


## What it has done since the last call.
func take_harms() -> Array[MwHarm]:
	var harms := _harms
	_harms = []
	return harms


func apply(changes: Array[MwChange]) -> void:
	redrawn.clear()
	reported.clear()
	for change in changes:
		match change.type:
			MwChange.FIRE_ACTION:
				_act(change.action, change.cause)
			MwChange.BLAST:
				sources.blast(
					change.point, MwDynamite.radius_of(change.amount, _state.gameplay), change.cause
				)
			MwChange.SWUNG:
				_rewall(change.part)
			MwChange.BODY:
				for part in change.parts:
					if not _unsealed.has(part):
						_unsealed[part] = true
						_rewall(part)
			MwChange.DESTROYED:
				_remove(change.part, change.parts)


func step(tick: int) -> void:
	sources.step(tick)
	_liquids.step()
	_sparks.step(tick)
	for fuel: MwFuel in surroundings.rota.turn_at(tick).keys():
		_take_turn(fuel, tick)
	if is_alight():
		_watch_loose_parts(tick)
		flames.step()
		_guards.step(flames.burning, tick)
	if tick % REPORT_TICKS == 0:
		_report()


func _act(action: Dictionary, cause: int) -> void:
	match action["type"]:
		"ignite":
			sources.ignite(action, cause)
		"water":
			_liquids.throw_water(
				MwVec.of(action["position"]), action["radius"] as float, action["litres"] as float
			)
		"oil":
			_liquids.pour_oil(action["path"] as Array, action["litres"] as float)
		"wind":
			surroundings.wind.global = MwVec.of(action["velocity"])
			for fuel: MwFuel in flames.burning:
				flames.recast(fuel.flames)
				redrawn[fuel] = true


## Call when a part starts or stops being a wall.
func _rewall(part: MwPart) -> void:
	if part.seals():
		flames.disturb(part.position(), part.radius)
	else:
		flames.uncover(part)
		_liquids.drop_from(part)


func _remove(part: MwPart, bits: Array[MwPart]) -> void:
	_rewall(part)
	var fuel: MwPartFuel = surroundings.fuels.get(part)
	var lit: Array[MwPatch] = []
	if fuel:
		lit = fuel.patches.filter(func(patch: MwPatch) -> bool: return patch.alight)
	var contents := MwPacked.optional(part.record["contents"])
	var litres: float = contents.get("litres", 0.0)
	if litres > 0.0:
		var detail := {"part": part.id, "liquid": contents["liquid"], "litres": litres}
		_state.history.emit("contents_spilled", detail, part.destroyed_by)
		_liquids.spill(
			part.position(), str(contents["liquid"]) == "oil", litres, lit[0] if lit else null
		)
	if fuel == null:
		return
	for bit in bits:
		_hand_on(fuel, bit)
	if lit:
		_drop_embers(lit[fuel.random.integer(0, lit.size() - 1)])
	for patch in fuel.patches:
		patch.spend()
	fuel.sleep()
	flames.burning.erase(fuel)
	_unreported.erase(fuel)
	redrawn[fuel as MwFuel] = true


func _take_turn(fuel: MwFuel, tick: int) -> void:
	var own := fuel as MwPartFuel
	var had := fuel.flames.size()
	if had > 0:
		fuel.burn(tick)
	var caught: Array[MwPatch] = []
	var alight: Array[MwPatch] = []
	var ignition_heat := fuel.ignition_heat
	for patch in fuel.patches:
		if patch.alight:
			alight.append(patch)
		elif (patch.strongest or patch.heat > 0.0) and patch.warm(tick, ignition_heat):
			caught.append(patch)
			alight.append(patch)
	if own and own.place():
		flames.recast(fuel.flames)
		redrawn[fuel] = true
	if own and had > 0:
		_unreported[own] = true
	if caught or alight.size() != had:
		redrawn[fuel] = true
	for patch in caught:
		_light(patch)
	fuel.flames = alight
	for patch in caught:
		flames.cast(patch)
	if alight:
		flames.burning[fuel] = true
		if own:
			_sparks.throw_from(own, tick)
		return
	flames.burning.erase(fuel)
	for patch in fuel.patches:
		if patch.strongest or patch.heat > 0.0:
			return
	fuel.sleep()


func _light(patch: MwPatch) -> void:
	var own := patch.fuel as MwPartFuel
	var history := _state.history
	patch.alight = true
	patch.shade()
	if own:
		if own.cause == MwClock.NONE:
			own.part.ignited_tick = history.tick
			own.cause = history.emit("part_ignited", {"part": own.part.id}, patch.cause)
		patch.cause = own.cause
	elif patch.fuel.is_oil and not patch.is_heated_by_oil:
		if not _lightings.has(patch.cause):
			var event := history.emit("oil_ignited", {"position": patch.to_list()}, patch.cause)
			_lightings[patch.cause] = event
			_lightings[event] = event
		patch.cause = _lightings[patch.cause]


## A bit is as burnt as its part, and as alight and as wet as where it broke off.
func _hand_on(fuel: MwPartFuel, bit: MwPart) -> void:
	var from := fuel.nearest(bit.position())
	var tick := _state.history.tick
	var own := surroundings.fuel_of(bit) if fuel.cause >= 0 or from.dry_tick > tick else null
	if own == null:
		return
	own.columns.keep_share(maxf(LEAST_BIT_FUEL, fuel.part.fuel_left))
	own.harm_done = own.columns.worst_section()
	for patch in own.patches:
		patch.dry_tick = from.dry_tick
		if from.alight:
			patch.hold(MwBurnable.MOST_HEAT, from.cause, tick)


## Debris differs from engine to engine, so a heap of embers stands for the burning fragments.
func _drop_embers(flame: MwPatch) -> void:
	var landing := puddles.landing_below(flame)
	if landing == null:
		return
	var tick := _state.history.tick
	var embers := MwLyingFuel.new(surroundings.rota, landing.point, flame.fuel.material, tick)
	embers.seconds = EMBER_SECONDS
	embers.patch.can_catch = true
	embers.patch.hold(MwBurnable.MOST_HEAT, flame.cause, tick)


## Flames have to learn of a part that has come to rest near them.
func _watch_loose_parts(tick: int) -> void:
	for part: MwPart in _state.scene.movable:
		if (tick + part.index) % WATCH_TICKS != 0 or not part.burns:
			continue
		var last: MwPose = _last_poses.get(part)
		if last == null or part.travel_from(last, part.radius) >= MwPartFuel.SLACK:
			_last_poses[part] = MwPose.new()
			_last_poses[part].copy(part)
			_moving[part] = true
		elif _moving.erase(part):
			if surroundings.fuels.has(part):
				surroundings.fuels[part].wake()
			flames.disturb(part.position(), part.radius)


func _report() -> void:
	for fuel: MwPartFuel in _unreported:
		var worst := fuel.columns.worst_section()
		fuel.part.fuel_left = fuel.columns.share_left()
		reported[fuel] = true
		if worst <= fuel.harm_done:
			continue
		# The shares are rounded as they add up, and must not leave a sliver of health at the end.
		var share := worst - fuel.harm_done + (1e-9 if worst == 1.0 else 0.0)
		var harm := MwHarm.new()
		harm.part = fuel.part
		harm.amount = share * fuel.part.full_health
		harm.hit = MwHit.new("fire", fuel.cause)
		_harms.append(harm)
		fuel.harm_done = worst
	_unreported.clear()
