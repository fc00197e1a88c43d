extends RefCounted
## The order in which to eliminate a graph's nodes, and the pattern of the factor that results.

const MwOrdering := preload("ordering.gd")

## Each node's place in the order.
var place_of := PackedInt32Array()
## For each place, the later places that it is coupled to, ascending.
var couplings: Array[PackedInt32Array] = []

## Nodes by degree. An entry goes stale when its node's degree changes, and is then skipped.
var _buckets: Dictionary[int, Array] = {}
var _lowest := 0


## Minimum degree. It uses up `neighbours`. Null if there would be more than `most_couplings`.
static func by_degree(neighbours: Array[Array], most_couplings: int) -> MwOrdering:
	var ordering := MwOrdering.new()
	var count := neighbours.size()
	var marks := PackedInt32Array()
	var cliques: Array[Array] = []
	var mark := 0
	var total := 0
	marks.resize(count)
	ordering.place_of.resize(count)
	ordering.place_of.fill(-1)
	for node in count:
		ordering._add(node, neighbours[node].size())
	for place in count:
		var node := ordering._take_lowest(neighbours)
		var clique := neighbours[node]
		ordering.place_of[node] = place
		cliques.append(clique)
		total += clique.size()
		if total > most_couplings:
			return null
		for member: int in clique:
			var list := neighbours[member]
			list[list.find(node)] = list.back()
			list.pop_back()
			mark += 1
			marks[member] = mark
			for other: int in list:
				marks[other] = mark
			for other: int in clique:
				if marks[other] != mark:
					list.append(other)
			ordering._add(member, list.size())
	for clique in cliques:
		var places := PackedInt32Array(
			clique.map(func(node: int) -> int: return ordering.place_of[node])
		)
		places.sort()
		ordering.couplings.append(places)
	return ordering


func _add(node: int, degree: int) -> void:
	(_buckets.get_or_add(degree, []) as Array).append(node)
	_lowest = mini(_lowest, degree)


func _take_lowest(neighbours: Array[Array]) -> int:
	var node := -1
	while node < 0 or place_of[node] >= 0 or neighbours[node].size() != _lowest:
		while not _buckets.get(_lowest):
			_lowest += 1
		node = _buckets[_lowest].pop_back()
	return node
