class_name MissionPart
extends RigidBody3D
## One part of a building. It is frozen while it stands: clear `freeze` to let it fall.

enum ConnectionType { STRUCTURAL, SURFACE, WEAK }


## One end's view of a link.
class Link:
	var other: MissionPart
	var type: ConnectionType
	## The share of damage that it passes on.
	var factor: float


## The node's name may differ, since names cannot hold every character.
var id: String
## "frame", "panel" or "fitting".
var role: String
var health: float
var integrity_cost: float
var grounded: bool
## By source: "blast", "shot", "impact" and "fire".
var damage_multipliers: Dictionary
## Null if it leaves no debris.
var debris_config: MaterialDebrisConfig
## Null if it does not burn.
var burnable_material: BurnableMaterial
var links: Array[Link] = []


func link_to(other: MissionPart, type: ConnectionType, factor: float) -> void:
	var added := Link.new()
	added.other = other
	added.type = type
	added.factor = factor
	links.append(added)
