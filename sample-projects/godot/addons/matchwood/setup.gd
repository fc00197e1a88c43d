@tool
extends RefCounted
## The project settings, and the placing of a level, that the rules were tuned for.

const MwClock := preload("state/clock.gd")

const ENGINE := "physics/3d/physics_engine"
const JOLT := "Jolt Physics"


static func faults(level: Node3D) -> PackedStringArray:
	var found := PackedStringArray()
	if ProjectSettings.get_setting(ENGINE) != JOLT:
		found.append(
			"Matchwood needs Jolt. Choose it in Project Settings > Physics > 3D > Physics Engine."
		)
	if Engine.physics_ticks_per_second != MwClock.TICKS_PER_SECOND:
		found.append(
			"Matchwood needs 60 physics ticks a second, in Project Settings > Physics > Common."
		)
	var basis := level.global_basis if level.is_inside_tree() else Basis()
	if not basis.get_scale().is_equal_approx(Vector3.ONE):
		found.append("A MatchwoodLevel must not be scaled or mirrored: its colliders are not.")
	elif not basis.y.is_equal_approx(Vector3.UP):
		found.append("A MatchwoodLevel must be upright. Turn it only about Y.")
	return found


## Chooses Jolt, unless the project has chosen an engine of its own.
static func choose_jolt() -> void:
	if ProjectSettings.get_setting(ENGINE) == "DEFAULT":
		ProjectSettings.set_setting(ENGINE, JOLT)
		ProjectSettings.save()
		print("Matchwood has set the 3D physics engine to Jolt.")
