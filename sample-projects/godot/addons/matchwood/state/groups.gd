extends RefCounted
## Finds what links hold together.

const MwPart := preload("part.gd")


## Divides parts into the groups that their unbroken links join, each by index.
static func connected(parts: Array[MwPart]) -> Array[Array]:
	var unvisited: Dictionary[MwPart, bool] = {}
	var groups: Array[Array] = []
	for part in parts:
		unvisited[part] = true
	for first in parts:
		if not unvisited.erase(first):
			continue
		var group: Array[MwPart] = [first]
		for part in group:
			for link in part.links:
				var other := link.b if link.a == part else link.a
				if not link.broken and unvisited.erase(other):
					group.append(other)
		groups.append(MwPart.by_index(group))
	return groups
