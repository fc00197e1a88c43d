@tool
class_name MatchwoodMission
extends Resource
## A mission as the add-on plays it. Importing a [code].mission.json[/code] file makes one.

## The mission's own fields, as the mission manual lists them, without its links.
@export_storage var document := {}
## Each building's loads as built, by its place in the list. One that is missing is solved when the
## building is first harmed, which can stall a game for a second.
@export_storage var statics := {}
## The artists' meshes, under "parts", "scenery" and "fragments", by id.
@export_storage var art := {}
