extends RefCounted
## What fire makes of a BurnableMaterial.

const MwVec := preload("../geometry/vec.gd")

## °C. Every `heat` is in degrees above this.
const AMBIENT := 20.0
const MOST_HEAT := 1500.0
## Metres of thickness that hold `max_fuel`.
const FUEL_LAYER := 0.025
## The `burn_rate` and the `heat_output` of a flame whose power is 1.
const USUAL_BURN_RATE := 10.0
const USUAL_HEAT_OUTPUT := 500.0

var ignition_heat: float
var max_fuel: float
var burn_rate: float
var smoke_production: float
## How strongly its flames heat.
var power := 0.0


## Fields that the record lacks have the class's defaults.
func _init(record: Dictionary) -> void:
	ignition_heat = (record.get("ignition_temp", 300.0) as float) - AMBIENT
	max_fuel = record.get("max_fuel", 100.0)
	burn_rate = record.get("burn_rate", USUAL_BURN_RATE)
	smoke_production = record.get("smoke_production", 5.0)
	if burn_rate > 0.0:
		var vigour := clampf(sqrt(sqrt(burn_rate / USUAL_BURN_RATE)), 0.95, 2.0)
		power = (
			(record.get("heat_output", USUAL_HEAT_OUTPUT) as float) / USUAL_HEAT_OUTPUT
		) * vigour


## How long so many metres of it take to burn through.
func burning_seconds(thickness: float) -> float:
	return (max_fuel * thickness) / FUEL_LAYER / burn_rate if burn_rate > 0.0 else INF


## What burns away quickly also catches quickly. Heavy timber is slow to catch.
func warming_seconds(size: MwVec) -> float:
	var burning := burning_seconds(size.component(size.thinnest_axis()))
	return clampf(minf(0.4 * burning, 1.5 + 0.25 * burning), 0.3, 13.0)
