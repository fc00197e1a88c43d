class_name BurnableMaterial
extends Resource
## How one material burns.

## Degrees Celsius.
@export var ignition_temp: float = 300.0
## For each 25 mm of thickness.
@export var max_fuel: float = 100.0
## Fuel a second.
@export var burn_rate: float = 10.0
@export var heat_output: float = 500.0
@export var smoke_production: float = 5.0
