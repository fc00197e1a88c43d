extends RefCounted
## What hard impacts do. The engine takes every part for unbreakable, so where one gives way the
## motion that breaking it did not use is given back.

const MwChange := preload("../../state/change.gd")
const MwFalling := preload("falling.gd")
const MwGameplay := preload("../../state/gameplay.gd")
const MwHit := preload("../../state/hit.gd")
const MwImpact := preload("../../physics/readings.gd").MwImpact
const MwOverloads := preload("../loads/overloads.gd")
const MwPart := preload("../../state/part.gd")
const MwPointLoad := preload("../loads/point_load.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwStructure := preload("../structure/structure.gd")

## How long something that is breaking holds together while it meets nothing.
const BREAKING_TICKS := 45


## Parts that move together, and how hard they were hit in one step.
class MwWreck:
	var parts: Array[MwPart]
	var mass: float
	## N·s in all, and the N·s of that which came from something that gave way.
	var impulse := 0.0
	var regained := 0.0


## One impact, judged on the state before any of the step's impacts.
class MwVerdict:
	var impact: MwImpact
	## The joules that it absorbed.
	var energy: float
	## The share of the impulse that did not act, because something broke first.
	var unspent: float
	## True if the striker's own weight may yet carry it on through what it struck.
	var ploughs: bool
	var cause: int


## Damage that waits for its part to be stopped, so that the part first delivers its blow.
class MwDeferred:
	var amount := 0.0
	var hit: MwHit
	var until: int


var _state: MwRunState
var _gameplay: MwGameplay
var _structure: MwStructure
var _falling: MwFalling
var _overloads: MwOverloads
var _deferred: Dictionary[MwPart, MwDeferred] = {}
var _wrecks: Array[MwWreck] = []
var _wrecks_by_part: Dictionary[MwPart, MwWreck] = {}


func _init(
	state: MwRunState, structure: MwStructure, falling: MwFalling, overloads: MwOverloads
) -> void:
	_state = state
	_gameplay = state.gameplay
	_structure = structure
	_falling = falling
	_overloads = overloads


func resolve(impacts: Array[MwImpact]) -> void:
	var verdicts: Array[MwVerdict] = []
	for impact in impacts:
		if impact.speed_before > _gameplay.harmless_speed:
			verdicts.append(_judge(impact))
	for wreck in _wrecks:
		if wreck.regained > 0.0:
			var change := _state.announce(MwChange.BREAK_THROUGH)
			change.parts = wreck.parts
			change.amount = wreck.regained / wreck.impulse
	var stopped: Dictionary[MwPart, bool] = {}
	for verdict in verdicts:
		_apply(verdict)
		var striker := verdict.impact.striker
		stopped[striker] = stopped.get(striker, true) and not verdict.ploughs
	for part: MwPart in _deferred.keys():
		var waiting := _deferred[part]
		if stopped.get(part, false) or _state.history.tick >= waiting.until:
			_deferred.erase(part)
			_structure.apply_damage(part, waiting.amount, waiting.hit)
	_wrecks.clear()
	_wrecks_by_part.clear()


func _judge(impact: MwImpact) -> MwVerdict:
	var striker := impact.striker
	var struck := impact.struck
	var first := _wreck_of(striker)
	var second := _wreck_of(struck)
	var speeds := impact.speed_before + impact.speed_after - _gameplay.harmless_speed
	var whole := (impact.impulse * speeds) / 2.0
	# A part that breaks passes on no more from behind it, but its own weight still arrives.
	var own_energy := (whole * striker.mass) / (first.mass if first else striker.mass)
	var resisted := _energy_to_break(struck) if struck else INF
	var verdict := MwVerdict.new()
	verdict.impact = impact
	verdict.cause = striker.moved_by
	verdict.energy = minf(whole, minf(maxf(_energy_to_break(striker), own_energy), resisted))
	verdict.unspent = sqrt(1.0 - verdict.energy / whole) if whole > 0.0 else 0.0
	for wreck: MwWreck in [first, second]:
		if wreck and first != second:
			wreck.impulse += impact.impulse
			wreck.regained += impact.impulse * verdict.unspent
	var is_anchored := struck == null or (struck.seals() and struck.grounded)
	var outweighs := not is_anchored and striker.mass > _gameplay.ploughing_ratio * struck.mass
	verdict.ploughs = outweighs or resisted < own_energy
	return verdict


func _apply(verdict: MwVerdict) -> void:
	var impact := verdict.impact
	var striker := impact.striker
	var struck := impact.struck
	var cause := verdict.cause
	var amount := (verdict.energy / _gameplay.joules_per_damage) * _gameplay.impact_damage_scale
	var recoil := MwHit.new("impact", cause, impact.normal.times(-1.0), struck.id if struck else "")
	if verdict.ploughs and (verdict.energy >= _energy_to_break(striker) or _deferred.has(striker)):
		var waiting: MwDeferred = _deferred.get_or_add(striker, MwDeferred.new())
		waiting.amount += amount
		waiting.hit = recoil
		waiting.until = _state.history.tick + BREAKING_TICKS
	else:
		_structure.apply_damage(striker, amount, recoil)
	_falling.tear(striker, verdict.energy, cause)
	if struck == null:
		return
	_structure.apply_damage(struck, amount, MwHit.new("impact", cause, impact.normal, striker.id))
	if struck.body:
		_falling.tear(struck, verdict.energy, cause)
		return
	var impulse := impact.impulse * (1.0 - verdict.unspent) * minf(
		1.0, _gameplay.impact_damage_scale
	)
	var force := impact.normal.times(impulse / _gameplay.impact_duration)
	_overloads.strike(MwPointLoad.new(struck, impact.point, force).from(striker, cause))


## Joules.
func _energy_to_break(part: MwPart) -> float:
	var factor := _gameplay.impact_damage_scale * part.multiplier("impact")
	return (part.health * _gameplay.joules_per_damage) / factor if factor > 0.0 else INF


func _wreck_of(first: MwPart) -> MwWreck:
	if first == null or first.body == null:
		return null
	if _wrecks_by_part.has(first):
		return _wrecks_by_part[first]
	var wreck := MwWreck.new()
	wreck.parts = [first]
	_wrecks_by_part[first] = wreck
	for part in wreck.parts:
		for link in part.links:
			if link.broken:
				continue
			var other := link.b if link.a == part else link.a
			if not _wrecks_by_part.has(other) and link.is_binding():
				_wrecks_by_part[other] = wreck
				wreck.parts.append(other)
	wreck.mass = MwPart.total_mass(wreck.parts)
	_wrecks.append(wreck)
	return wreck
