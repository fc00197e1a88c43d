extends "fuel.gd"
## One patch that lies flat, and burns for a set time: oil, or the embers of a part.

const MwLayout := preload("layout.gd")
const MwVec := preload("../geometry/vec.gd")

## m².
const AREA := MwLayout.PITCH * MwLayout.PITCH
## Seconds that it takes to warm.
const WARMING := 0.45

var patch := MwPatch.new()
## That it has left to burn.
var seconds := 0.0


func _init(rota: MwRota, point: MwVec, burnable: MwBurnable, tick: int) -> void:
	super(rota, tick, burnable)
	patch.fuel = self
	patch.area = AREA
	patch.warming = MwPatch.TURN_SECONDS / WARMING
	patch.x = point.x
	patch.y = point.y
	patch.z = point.z
	patch.normal = MwVec.upward()
	patch.can_catch = false
	patches.append(patch)


func burn(_tick: int) -> void:
	seconds -= MwPatch.TURN_SECONDS
	if seconds <= 0.0:
		patch.spend()
