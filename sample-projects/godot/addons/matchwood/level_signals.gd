@tool
@abstract class_name MatchwoodSignals
extends Node3D
## The signals of a [MatchwoodLevel]. They are emitted in the physics tick in which things happen.

const MwDynamite := preload("rules/weapons/dynamite.gd")
const MwRun := preload("run.gd")
const MwVec := preload("geometry/vec.gd")

## Something happened. [param event] is as in the report of [code]matchwood simulate[/code], with
## its [code]type[/code] and its [code]cause[/code]. The signal of the same name as the type
## follows.
signal event_logged(event: Dictionary)
## A building's integrity, from 1 when sound to 0, has fallen.
signal integrity_changed(building: String, integrity: float)
## A building's integrity has reached its threshold, and it starts to come down.
signal structure_compromised(building: String)
## Most of a building no longer stands.
signal structure_collapsed(building: String)
## A part has lost all of its health, and is replaced by debris.
signal part_destroyed(part: String)
## A standing part has come loose.
signal part_collapsed(part: String)
## A loose part that lay still has been set moving. It needs [member MatchwoodLevel.traces_motion].
signal part_dislodged(part: String)
## A part such as a powder keg has gone off.
signal part_exploded(part: String)
## A part has caught fire for the first time.
signal part_ignited(part: String)
## Oil has caught fire.
signal oil_ignited(position: Vector3)
## A guard has seen a flame. Each tells of it once.
signal guard_saw_fire(marker: String)
## A destroyed part has let out its water or its oil.
signal contents_spilled(part: String, liquid: String, litres: float)
## The link between two parts has broken.
signal link_broken(a: String, b: String)
## A joint has broken.
signal joint_broken(joint: String)
## The tether that took a broken joint's place has failed too.
signal tendon_broken(joint: String)
## A bullet has stopped.
signal shot_landed(origin: Vector3, hit: Vector3)
## Dynamite or an explosive part has gone off, and reached [param radius] metres.
signal blasted(centre: Vector3, radius: float)
## An objective has been met or failed for good.
signal objective_decided(objective: String, met: bool)
## The mission has been won or lost. The level plays on.
signal mission_ended(won: bool)
## A tick has ended, and the next has not begun. [param ticks] have run.
signal ticked(ticks: int)

var _run: MwRun
var _events_told := 0
var _has_ended := false


func _tell_of_mission(run: MwRun) -> void:
	for objective in run.decided:
		objective_decided.emit(objective.record["id"], objective.met)
	if run == _run and run.referee.outcome and not _has_ended:
		_has_ended = true
		mission_ended.emit(run.referee.outcome["won"])
	ticked.emit(run.state.history.tick)


func _tell_of_events(run: MwRun) -> void:
	for blast in run.blasts:
		blasted.emit(
			to_global(blast.point.to_vector3()),
			MwDynamite.radius_of(blast.amount, run.state.gameplay),
		)
	# A listener may restart the level.
	while run == _run and _events_told < run.state.history.events.size():
		var event := run.state.history.events[_events_told]
		_events_told += 1
		event_logged.emit(event)
		_emit_named(event)


func _emit_named(event: Dictionary) -> void:
	match event["type"]:
		"integrity_changed":
			integrity_changed.emit(event["building"], event["integrity"])
		"structure_compromised":
			structure_compromised.emit(event["building"])
		"structure_collapsed":
			structure_collapsed.emit(event["building"])
		"part_destroyed":
			part_destroyed.emit(event["part"])
		"part_collapsed":
			part_collapsed.emit(event["part"])
		"part_dislodged":
			part_dislodged.emit(event["part"])
		"part_exploded":
			part_exploded.emit(event["part"])
		"part_ignited":
			part_ignited.emit(event["part"])
		"oil_ignited":
			oil_ignited.emit(to_global(MwVec.of(event["position"]).to_vector3()))
		"guard_saw_fire":
			guard_saw_fire.emit(event["marker"])
		"contents_spilled":
			contents_spilled.emit(event["part"], event["liquid"], event["litres"])
		"link_broken":
			link_broken.emit(event["a"], event["b"])
		"joint_broken":
			joint_broken.emit(event["joint"])
		"tendon_broken":
			tendon_broken.emit(event["joint"])
		"action", "shot_landed" when event.has("hit"):
			var origin := (
				MwVec.of((event.get("action", event) as Dictionary)["origin"]).to_vector3()
			)
			shot_landed.emit(to_global(origin), to_global(MwVec.of(event["hit"]).to_vector3()))
