extends RefCounted
## Checks an action that a game asks for, since a tick must never stop halfway.

const MwRunState := preload("../state/run_state.gd")
const MwVec := preload("../geometry/vec.gd")

const FIELDS := {
	"damage": ["part", "amount"],
	"dynamite": ["position", "sticks"],
	"shot": ["origin", "direction"],
	"shotgun": ["origin", "direction", "pellets", "spread"],
	"stray": ["building", "shots", "duration"],
	"open": ["part"],
	"close": ["part"],
	"viewpoint": ["position"],
	"ignite": ["position", "radius", "temperature", "duration"],
	"water": ["position", "litres", "radius"],
	"oil": ["path", "litres"],
	"wind": ["velocity"],
}


## Empty for one that can be done.
static func fault_in(action: Dictionary, state: MwRunState) -> String:
	var type := str(action.get("type"))
	if not FIELDS.has(type):
		return "there is no such type of action"
	for field: String in (FIELDS[type] as Array) + (["at"] if action.has("at") else []):
		var value: Variant = action.get(field)
		match field:
			"part", "building":
				var table: Variant = state.get(field + "s_by_id")
				if not (value is String or value is StringName) or not value in table:
					return 'there is no %s "%s"' % [field, value]
			"position", "origin", "direction", "velocity":
				if not _is_vector(value):
					return "%s must be a list of three numbers" % field
				if field == "direction" and MwVec.of(value).length() == 0.0:
					return "direction has no length"
			"path":
				if not (value is Array and len(value) > 0 and (value as Array).all(_is_vector)):
					return "path must be a list of points, each of three numbers"
			_:
				if not (_is_number(value) and (value > 0 or (value == 0 and field != "sticks"))):
					return "%s must be a positive number" % field
	return ""


static func _is_vector(value: Variant) -> bool:
	return value is Array and len(value) == 3 and (value as Array).all(_is_number)


static func _is_number(value: Variant) -> bool:
	return value is int or (value is float and is_finite(value as float))
