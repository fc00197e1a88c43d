extends "lying_fuel.gd"
## Liquid on the ground or on a standing part. Its water is the wetness of its patch.

## Metres of each liquid that stay behind on level ground, and the litres that then fill a puddle.
const OIL_FILM := 0.003
const WATER_FILM := 0.002
const OIL_LITRES := OIL_FILM * AREA * 1000.0
const WATER_LITRES := WATER_FILM * AREA * 1000.0

## Null for the ground.
var support: MwPart

var _poured := 0.0


## Litres.
func oil() -> float:
	return _poured if patch.can_catch else 0.0


## Less than fills it covers less ground, and burns as long.
func add_oil(litres: float) -> void:
	if oil() == 0.0:
		seconds = material.burning_seconds(OIL_FILM)
	_poured = oil() + litres
	patch.area = (AREA * _poured) / OIL_LITRES
	patch.can_catch = true
