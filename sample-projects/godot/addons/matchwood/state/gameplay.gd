extends RefCounted
## Every number of the rules that is not a building's or a part's own. The mission manual has their
## meanings and units.

var stick_damage: float
var stick_radius: float
var same_place_distance: float
var covered_share: float
var blast_impulse: float
var blast_throw_speed: float
var shot_damage: float
var pellet_damage: float
var shot_impulse: float
var shot_throw_speed: float
var compression_factor: float
var safety_factor: float
var break_delay: int
var harmless_speed: float
var joules_per_damage: float
var impact_duration: float
var ploughing_ratio: float
var foot_strength: float
var bracing_arm: float
var weakening_rate: float
var undercut_share: float
var prop_weakening: float
var stall_speed: float
var landing_speed: float
var landing_height: float
var spent_share: float
var longest_collapse: float
var standing_travel: float
var crush_depth: float
var snap_angle: float
var collapsed_share: float
var collapse_damage_scale: float
var impact_damage_scale: float
var body_budget: int
var detail_distance: float
## These three are by a link's type.
var link_strength := PackedFloat64Array()
var tearing_energy := PackedFloat64Array()
var link_factor := PackedFloat64Array()
## False under the "links" support model.
var uses_loads: bool


func _init(mission: Dictionary) -> void:
	var settings: Dictionary = mission["settings"]
	var numbers := settings.merged(settings["gameplay"] as Dictionary)
	for field: String in numbers:
		if field in self:
			set(field, numbers[field])
	for type: String in ["STRUCTURAL", "SURFACE", "WEAK"]:
		link_strength.append(numbers[type.to_lower() + "_strength"] as float)
		tearing_energy.append(numbers[type.to_lower() + "_tearing"] as float)
		link_factor.append(settings["propagation"][type] as float)
	uses_loads = mission["supportModel"] == "loads"
