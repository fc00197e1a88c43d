extends CanvasLayer
## The briefing, the objectives, the loadout and the sheriff's clock.

const MwGear := preload("gear.gd")
const MwLevel := preload("../level.gd")

const KEYS := (
	"WASD walk · Shift run · Space jump · Click plant · F set off · Right-click shoot"
	+ "\n1 light · 2 oil · 3 water · E open · R restart"
)
const REMARK_SECONDS := 2.5
const MARGIN := 20

var _briefing := _label(Control.PRESET_TOP_LEFT, 17)
var _clock := _label(Control.PRESET_TOP_RIGHT, 24)
var _loadout := _label(Control.PRESET_BOTTOM_RIGHT, 20)
var _keys := _label(Control.PRESET_BOTTOM_LEFT, 14)
var _sight := _label(Control.PRESET_CENTER, 22)
var _remark := _label(Control.PRESET_CENTER, 28)
var _heading := ""
var _ending := ""
var _remark_until := 0.0
var _time := 0.0


func begin(level: MwLevel) -> void:
	var mission := level.get_document()
	_heading = "%s\n%s\n" % [str(mission["name"]).to_upper(), mission["briefing"]]
	_ending = ""
	_remark_until = 0.0
	_keys.text = KEYS
	_sight.text = "+"
	_remark.offset_top = 380
	var backdrop := StyleBoxFlat.new()
	backdrop.bg_color = Color(0.1, 0.07, 0.05, 0.6)
	backdrop.set_content_margin_all(MARGIN / 2.0)
	_briefing.add_theme_stylebox_override("normal", backdrop)
	_briefing.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_briefing.custom_minimum_size.x = 440


func show_run(level: MwLevel, gear: MwGear) -> void:
	var limit: Variant = level.get_document()["time_limit"]
	var lines := PackedStringArray([_heading])
	_time = level.get_time()
	for objective in level.get_objectives():
		lines.append(_line_for(objective, level.get_document()))
	_briefing.text = "\n".join(lines)
	if _ending.is_empty():
		var seconds := ceili(maxf(0.0, (limit as float) - _time)) if limit else floori(_time)
		_clock.text = (
			"Sheriff in %d:%02d" if limit else "%d:%02d"
		) % [floori(seconds / 60.0), seconds % 60]
	var planted := " (%d planted)" % gear.get_child_count() if gear.get_child_count() else ""
	lines.clear()
	for supply: String in gear.left:
		lines.append("%s %s" % [MwGear.LABELS[supply], _count(gear.left[supply])])
	lines[0] += planted
	_loadout.text = "\n".join(lines)
	if _time >= _remark_until:
		_remark.text = _ending


func remark(text: String) -> void:
	_remark.text = text
	_remark_until = _time + REMARK_SECONDS if text else 0.0


func show_ending(won: bool) -> void:
	_ending = "Mission won. R plays it again." if won else "Mission lost. R tries again."


func _label(corner: Control.LayoutPreset, size: int) -> Label:
	var label := Label.new()
	label.label_settings = LabelSettings.new()
	label.label_settings.font_size = size
	label.label_settings.outline_size = 6
	label.label_settings.outline_color = Color(0.1, 0.07, 0.05)
	label.set_anchors_and_offsets_preset(corner, Control.PRESET_MODE_MINSIZE, MARGIN)
	label.grow_horizontal = _growth_from(label.anchor_left)
	label.grow_vertical = _growth_from(label.anchor_top)
	label.horizontal_alignment = roundi(2.0 * label.anchor_left) as HorizontalAlignment
	add_child(label)
	return label


static func _growth_from(anchor: float) -> Control.GrowDirection:
	if anchor == 0.5:
		return Control.GROW_DIRECTION_BOTH
	return Control.GROW_DIRECTION_END if anchor == 0.0 else Control.GROW_DIRECTION_BEGIN


static func _count(amount: float) -> String:
	return "unlimited" if amount == INF else str(ceili(amount))


static func _line_for(objective: Dictionary, mission: Dictionary) -> String:
	var status := "%d%%" % (100.0 * (objective["progress"] as float))
	if objective["decidedAt"] != null:
		status = "done" if objective["met"] else "failed"
	elif objective["type"] == "protect":
		status = "holding"
	var wording: String = mission["compiled"]["objectives"][objective["id"]]
	return "• %s%s: %s" % [wording, " (optional)" if objective["optional"] else "", status]
