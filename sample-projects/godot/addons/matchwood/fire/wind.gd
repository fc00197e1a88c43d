extends RefCounted
## The global wind, and the zones that add to it. All in m/s.

const MwBounds := preload("../geometry/bounds.gd")
const MwVec := preload("../geometry/vec.gd")

var global: MwVec

var _zones: Dictionary[MwBounds, MwVec] = {}


func _init(mission: Dictionary) -> void:
	global = MwVec.of(mission["settings"]["wind"])
	for zone: Dictionary in mission["wind_zones"]:
		var centre := MwVec.of(zone["position"])
		var half := MwVec.of(zone["size"]).times(0.5)
		var bounds := MwBounds.around(centre.x, centre.y, centre.z, half.x, half.y, half.z)
		_zones[bounds] = MwVec.of(zone["velocity"])


## Only a zone's blows under a roof.
func at(point: MwVec, is_roofed: bool) -> MwVec:
	var wind := MwVec.new() if is_roofed else global
	for bounds: MwBounds in _zones:
		if bounds.holds(point):
			wind = wind.plus(_zones[bounds])
	return wind
