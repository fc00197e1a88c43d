extends RefCounted
## Keeps parts in one body for as long as links hold them together.

const MwBody := preload("../../state/body.gd")
const MwChange := preload("../../state/change.gd")
const MwClock := preload("../../state/clock.gd")
const MwGroups := preload("../../state/groups.gd")
const MwLink := preload("../../state/link.gd")
const MwMotion := preload("../../state/motion.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwTipping := preload("tipping.gd")

var _state: MwRunState
var _damaged: Dictionary[MwBody, bool] = {}


func _init(state: MwRunState) -> void:
	_state = state


## Gives bodies to parts that came loose together: one for each linked group.
func release(parts: Array[MwPart]) -> void:
	for part in parts:
		_swing_aside(part)
	for group: Array[MwPart] in MwGroups.connected(parts):
		make_body(group, _state.at_rest if group[0].fell_tick < 0 else MwTipping.motion_of(group))


## Without a motion, the body goes on as its first part was moving.
func make_body(parts: Array[MwPart], motion: MwMotion = null) -> void:
	var body := MwBody.new()
	body.parts = parts
	for part in parts:
		_swing_aside(part)
		remove(part)
		part.body = body
		_state.scene.movable[part] = true
	var change := _state.announce(MwChange.BODY)
	change.parts = parts
	change.motion = motion


func remove(part: MwPart) -> void:
	if part.body:
		_damaged[part.body] = true
	part.body = null
	_state.scene.movable.erase(part)


func break_link(link: MwLink, cause: int) -> void:
	link.broken = true
	# One that an overload broke, and a collapse bent further, is in the log already.
	if link.broken_by == MwClock.NONE:
		_state.history.emit("link_broken", {"a": link.a.id, "b": link.b.id}, cause)
	if link.a.body and link.a.body == link.b.body:
		_damaged[link.a.body] = true


## Spends an impact's joules on tearing links, outward from the part that was hit.
func tear(hit: MwPart, energy: float, cause: int) -> void:
	var tearing_energy := _state.gameplay.tearing_energy
	var reached: Array[MwPart] = [hit]
	var seen: Dictionary[MwPart, bool] = {hit: true}
	for part in reached:
		for link in part.links:
			var other := link.b if link.a == part else link.a
			if not link.broken and link.is_binding():
				# A piece's fixtures come apart by their own threshold.
				if energy < tearing_energy[link.type] or (part.sheds() and other.sheds()):
					continue
				energy -= tearing_energy[link.type]
				break_link(link, cause)
			elif part.body == null or other.body != part.body:
				continue
			if not seen.has(other):
				seen[other] = true
				reached.append(other)


## Breaks every link that binds a part to others.
func shed(part: MwPart, cause: int) -> void:
	for link in part.links:
		if link.is_binding():
			break_link(link, cause)


## Splits the bodies that lost parts or links. The largest piece keeps the body.
func split() -> void:
	for body: MwBody in _damaged.keys():
		var groups := MwGroups.connected(
			body.parts.filter(func(part: MwPart) -> bool: return part.body == body)
		)
		groups.sort_custom(_is_larger)
		body.parts = []
		for group: Array[MwPart] in groups:
			if body.parts.is_empty():
				body.parts = group
			else:
				make_body(group)
	_damaged.clear()


static func _is_larger(a: Array[MwPart], b: Array[MwPart]) -> bool:
	return a.size() > b.size() if a.size() != b.size() else a[0].index < b[0].index


## An open door starts to fall from where it is seen.
static func _swing_aside(part: MwPart) -> void:
	if part.open:
		part.copy(part.shown_pose())
		part.known_bounds = null
		part.open = false
