extends RefCounted
## Every fuel there is, and those that are awake by the tick in which each takes its turn.

const MwFuel := preload("fuel.gd")
const MwPatch := preload("patch.gd")

var fuels: Array[MwFuel] = []

var _turns: Array[Dictionary] = []


func _init() -> void:
	for _turn in MwPatch.TURN_TICKS:
		_turns.append({})


## The set that a fuel is in while it is awake.
func turn_at(tick: int) -> Dictionary:
	return _turns[tick % MwPatch.TURN_TICKS]


## Fuels and patches refer to each other, so they are not freed without this.
func dispose() -> void:
	for fuel in fuels:
		fuel.sleep()
		for patch in fuel.patches:
			patch.spend()
			patch.fuel = null
