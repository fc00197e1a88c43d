@abstract extends RefCounted
## Something with patches: a part, a puddle or a heap of embers.

const MwBurnable := preload("burnable.gd")
const MwPart := preload("../state/part.gd")
const MwPatch := preload("patch.gd")
const MwRota := preload("rota.gd")

var patches: Array[MwPatch] = []
## Those that were alight after its last turn.
var flames: Array[MwPatch] = []
## Null for an explosive that only warms.
var material: MwBurnable
var ignition_heat := INF
var power := 0.0
## Null unless it is a part's.
var part: MwPart
var is_oil := false
## Metres from the points of its patches out to its surface.
var depth := 0.0
## Metres by which its patches are taken to be nearer than their points, if they are large.
var bulk := 0.0

var _turn: Dictionary


func _init(rota: MwRota, first_tick: int, burnable: MwBurnable) -> void:
	rota.fuels.append(self)
	_turn = rota.turn_at(first_tick)
	material = burnable
	if burnable:
		ignition_heat = burnable.ignition_heat
		power = burnable.power


func wake() -> void:
	_turn[self] = true


func sleep() -> void:
	flames.clear()
	_turn.erase(self)


## Uses one turn's fuel, and puts out the patches that have none left.
@abstract func burn(tick: int) -> void
