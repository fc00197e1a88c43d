class_name MaterialDebrisConfig
extends Resource
## What a destroyed part of one material breaks into.

@export var material_type: StringName = &""
@export var debris_scenes: Array[PackedScene] = []
## Both ends are included.
@export var fragment_count_range: Vector2i = Vector2i(3, 8)
## Kilograms.
@export var fragment_mass_range: Vector2 = Vector2(0.5, 3)
@export var eject_force: float = 5.0
## Seconds.
@export var lifetime: float = 30.0
