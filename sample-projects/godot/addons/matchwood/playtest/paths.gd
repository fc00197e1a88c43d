extends RefCounted
## What still fastens two parts together: standing parts by unbroken links, and any part by a joint.

const MwJoint := preload("../state/joint.gd")
const MwPart := preload("../state/part.gd")


## Roughly the least health that must be destroyed to part them: each path in turn uses up that of
## its weakest part. It is exactly 0 when no path is left.
static func strength_between(from: MwPart, to: MwPart, joints: Array[MwJoint]) -> float:
	var jointed: Dictionary[MwPart, Array] = {}
	for joint in joints:
		if joint.state == MwJoint.INTACT and joint.parts.size() == 2:
			for end in 2:
				(jointed.get_or_add(joint.parts[end], []) as Array).append(joint.parts[1 - end])
	var used: Dictionary[MwPart, float] = {}
	var strength := 0.0
	var path := _shortest(from, to, jointed, used)
	while not path.is_empty():
		var weakest := INF
		for part in path:
			weakest = minf(weakest, _health_left(part, used))
		for part in path:
			used[part] = _health_left(part, used) - weakest
		strength += weakest
		path = _shortest(from, to, jointed, used)
	return strength


static func _health_left(part: MwPart, used: Dictionary[MwPart, float]) -> float:
	return 0.0 if part.destroyed else used.get(part, part.health)


static func _shortest(
	from: MwPart, to: MwPart, jointed: Dictionary[MwPart, Array], used: Dictionary[MwPart, float]
) -> Array[MwPart]:
	var path: Array[MwPart] = []
	if _health_left(from, used) <= 0.0:
		return path
	var came_from: Dictionary[MwPart, MwPart] = {from: null}
	var queue: Array[MwPart] = [from]
	for part in queue:
		if part == to:
			path.append(to)
			while came_from[path[-1]]:
				path.append(came_from[path[-1]])
			break
		var neighbours := []
		for link in part.links:
			if link.is_sound():
				neighbours.append(link.across(part))
		for next: MwPart in neighbours + (jointed.get(part, []) as Array):
			if not came_from.has(next) and _health_left(next, used) > 0.0:
				came_from[next] = part
				queue.append(next)
	return path
