extends RefCounted
## Names, for an overloaded link, the loss, load or hit without which it would be least utilised.
## The statics are linear, so each suspect's part in a link's load can be solved for alone.

const MwClock := preload("../../state/clock.gd")
const MwCulprit := preload("load_case.gd").MwCulprit
const MwLink := preload("../../state/link.gd")
const MwLoadCase := preload("load_case.gd")
const MwPointLoad := preload("point_load.gd")
const MwResponse := preload("statics.gd").MwResponse
const MwStatics := preload("statics.gd")

## Each suspect costs a solve, so only this many are tried of the largest, the new and the adjacent.
const MOST_SUSPECTS := 8
## Of suspects that did about as much, the latest is named.
const NEARLY_AS_MUCH := 0.9
## A link would have held at this utilisation. It is under 1 because a relief is an estimate.
const SPARED := 0.8
## The link held until now, so above this utilisation what is new was more than a last straw.
const LAST_STRAW := 1.5

var _statics: MwStatics
var _case: MwLoadCase
## An earlier event is named only if it was decisive, and what is new added little.
var _first_new_event: int
## Largest first.
var _ranked: Array[MwCulprit] = []
var _is_ranked := false
var _responses: Dictionary[MwCulprit, MwResponse] = {}


func _init(statics: MwStatics, load_case: MwLoadCase, first_new_event: int) -> void:
	_statics = statics
	_case = load_case
	_first_new_event = first_new_event


func culprit_for(link: MwLink) -> MwCulprit:
	var utilisation := _case.utilisation_of(link, _statics)
	var reliefs := _reliefs_of(link, utilisation)
	var all := reliefs.keys()
	var decisive := all.filter(
		func(one: MwCulprit) -> bool: return utilisation - reliefs[one] <= SPARED
	)
	var recent := all.filter(
		func(one: MwCulprit) -> bool: return reliefs[one] > 0.0 and _is_new(one)
	)
	var choices := [recent, decisive, all] if utilisation > LAST_STRAW else [decisive, recent, all]
	var named := MwCulprit.new()
	for likely: Array in choices:
		var most := 0.0
		for one: MwCulprit in likely:
			most = maxf(most, reliefs[one])
		for one: MwCulprit in likely:
			var did_most := reliefs[one] > 0.0 and reliefs[one] >= NEARLY_AS_MUCH * most
			if did_most and one.lateness() >= named.lateness():
				named = one
		if not likely.is_empty():
			break
	return named


func _is_new(one: MwCulprit) -> bool:
	return one.under != null or one.lateness() >= _first_new_event


## The utilisation that the link would be spared without each suspect, and each hit on its weaker
## end.
func _reliefs_of(link: MwLink, utilisation: float) -> Dictionary[MwCulprit, float]:
	if not _is_ranked:
		_rank()
	var is_on_end := func(one: MwPointLoad) -> bool: return one.part == link.a or one.part == link.b
	var adjacent := _ranked.filter(func(one: MwCulprit) -> bool: return one.loads.any(is_on_end))
	var reliefs: Dictionary[MwCulprit, float] = {}
	for some: Array in [_ranked, _ranked.filter(_is_new), adjacent]:
		for suspect: MwCulprit in some.slice(0, MOST_SUSPECTS):
			if not _responses.has(suspect):
				_responses[suspect] = _statics.response_to(suspect.loads)
			var without := _statics.stress_without(link.slot, _responses[suspect])
			reliefs[suspect] = utilisation * (1.0 - without / _statics.stresses[link.slot])
	var weaker := _case.weaker_end(link)
	var health := _case.health_shares[weaker.slot]
	var damage: Dictionary = _case.damage_by_cause.get(weaker.slot, {})
	for event: int in damage:
		var restored := health + (damage[event] as float) / weaker.full_health
		var unharmed := minf(_case.health_shares[link.across(weaker).slot], restored)
		var hit := MwCulprit.new()
		hit.event = event
		# With both ends harmed alike, sparing one would not help, yet the hit is still to blame.
		reliefs[hit] = utilisation * (1.0 - health / (unharmed if unharmed > health else restored))
	return reliefs


func _rank() -> void:
	var suspects: Dictionary[Variant, MwCulprit] = {}
	for slot: int in _statics.released:
		var link := _case.building.links[slot]
		var suspect := MwCulprit.new()
		suspect.event = _case.loss_of(link)
		suspect.link = link if suspect.event == MwClock.NONE else null
		suspect = suspects.get_or_add(link as Variant if suspect.link else suspect.event, suspect)
		for one: MwPointLoad in _statics.released[slot]:
			_charge(suspect, one)
	for one in _case.applied:
		var suspect := MwCulprit.new()
		suspect.event = one.cause
		suspect.under = one.by
		_charge(suspects.get_or_add(one.by, suspect) as MwCulprit, one)
	var all := suspects.values()
	var order: Array[Array] = []
	for i in all.size():
		var size := 0.0
		for one in (all[i] as MwCulprit).loads:
			size = size + one.force.length() + one.torque.length()
		if not (all[i] as MwCulprit).loads.is_empty():
			order.append([-size, i])
	order.sort()
	for key in order:
		_ranked.append(all[key[1]])
	_is_ranked = true


func _charge(suspect: MwCulprit, one: MwPointLoad) -> void:
	if _case.standing[one.part.slot] == 1:
		suspect.loads.append(one)
