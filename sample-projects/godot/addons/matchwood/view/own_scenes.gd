@tool
extends RefCounted
## A game's own scenes for parts and fragments.


## Those that can be placed. Each of the others is an error, which names `property`.
static func usable(
	scenes: Dictionary[String, PackedScene], property: String
) -> Dictionary[String, PackedScene]:
	var kept: Dictionary[String, PackedScene] = {}
	for key in scenes:
		var root := scenes[key].instantiate() if scenes[key] else null
		if root is Node3D:
			kept[key] = scenes[key]
		elif root:
			push_error('Matchwood cannot use %s["%s"]: it is not a 3D scene.' % [property, key])
		if root:
			root.free()
	return kept


## Takes a scene's bodies out of the physics, or they would push what they stand for. Areas stay.
static func make_intangible(node: Node) -> void:
	if node is PhysicsBody3D or node is CSGShape3D or node is GridMap:
		node.set("collision_layer", 0)
		node.set("collision_mask", 0)
	if node is RigidBody3D:
		(node as RigidBody3D).freeze = true
	for child in node.get_children():
		make_intangible(child)
