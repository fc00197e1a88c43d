extends RefCounted
## Judges one building's load cases, in order, on a worker thread. Links go by slot.

const MwBlame := preload("blame.gd")
const MwBuilding := preload("../../state/building.gd")
const MwCulprit := preload("load_case.gd").MwCulprit
const MwFailure := preload("load_case.gd").MwFailure
const MwGameplay := preload("../../state/gameplay.gd")
const MwLink := preload("../../state/link.gd")
const MwLoadCase := preload("load_case.gd")
const MwPointLoad := preload("point_load.gd")
const MwStatics := preload("statics.gd")

## The links within each of these shares of the worst fail together, and the rest are solved again.
## Failing all at once would break links that the first failure relieves.
const FAILING_SHARES: Array[float] = [0.95, 0.8, 0.5, 0.0, 0.0, 0.0]
## The share of plain compression from which a part is crushed: unlinked, it would stay put.
const CRUSHING_SHARE := 0.8

## These five belong to the main thread. The impacts are this tick's.
var resting: Array[MwPointLoad] = []
var impacts: Array[MwPointLoad] = []
var is_stale := false
var solved_for := -1
var events_judged := 0

var _building: MwBuilding
var _gameplay: MwGameplay
var _saved: PackedByteArray
var _statics: MwStatics
var _is_prepared := false
## The tick at which each failed link breaks.
var _doomed: Dictionary[int, int] = {}
## The links that a break still to come will overload. Until its tick, they hold.
var _reprieved_until: Dictionary[int, int] = {}
var _reprieved_from: Dictionary[int, MwCulprit] = {}
var _queue: Array[MwLoadCase] = []
var _tasks: Array[int] = []
var _queue_lock := Mutex.new()
var _work_lock := Mutex.new()


func _init(building: MwBuilding, gameplay: MwGameplay, saved: PackedByteArray) -> void:
	_building = building
	_gameplay = gameplay
	_saved = saved


func submit(load_case: MwLoadCase) -> void:
	_queue_lock.lock()
	_queue.append(load_case)
	_queue_lock.unlock()
	while not _tasks.is_empty() and WorkerThreadPool.is_task_completed(_tasks[0]):
		WorkerThreadPool.wait_for_task_completion(_tasks.pop_front() as int)
	_tasks.append(WorkerThreadPool.add_task(_judge_next, false, "Matchwood loads"))


func is_busy() -> bool:
	return not _tasks.is_empty() and not WorkerThreadPool.is_task_completed(_tasks[-1])


## Returns once the case has been judged, and does the work itself if no thread has begun it.
func wait_for(load_case: MwLoadCase) -> void:
	while not load_case.is_judged:
		_judge_next(load_case)


## Drops the cases that have not been begun.
func abandon() -> void:
	_queue_lock.lock()
	_queue.clear()
	_queue_lock.unlock()


func dispose() -> void:
	abandon()
	for task in _tasks:
		WorkerThreadPool.wait_for_task_completion(task)
	_tasks.clear()


func _judge_next(wanted: MwLoadCase = null) -> void:
	_work_lock.lock()
	if wanted == null or not wanted.is_judged:
		_queue_lock.lock()
		var load_case: MwLoadCase = _queue.pop_front()
		_queue_lock.unlock()
		if load_case:
			_judge(load_case)
			load_case.is_judged = true
	_work_lock.unlock()


func _judge(load_case: MwLoadCase) -> void:
	if not _is_prepared:
		_statics = MwStatics.of(_building, _gameplay, _saved)
		_is_prepared = true
	if _statics == null:
		return
	for slot: int in _doomed.keys():
		if _doomed[slot] <= load_case.tick:
			_doomed.erase(slot)
	if load_case.needs_solving:
		_solve(load_case)
	var overloaded := _overloaded_among(_building.links, load_case, true)
	var blame := MwBlame.new(_statics, load_case, load_case.first_new_event)
	# Before any of them fails, since it is this state that overloaded them.
	var culprits: Dictionary[MwLink, MwCulprit] = {}
	for link in overloaded:
		var known: MwCulprit = _reprieved_from.get(link.slot)
		culprits[link] = known if known else blame.culprit_for(link)
	for slot: int in _reprieved_until.keys():
		if _reprieved_until[slot] <= load_case.tick:
			_reprieved_until.erase(slot)
			_reprieved_from.erase(slot)
	if overloaded.is_empty():
		return
	_fail(overloaded, load_case, culprits, blame)
	blame = MwBlame.new(_statics, load_case, load_case.event_count)
	for link in _overloaded_among(_building.links, load_case, true):
		_reprieved_until[link.slot] = load_case.tick + _gameplay.break_delay
		_reprieved_from[link.slot] = blame.culprit_for(link)


func _fail(
	overloaded: Array[MwLink], load_case: MwLoadCase, culprits: Dictionary[MwLink, MwCulprit], blame: MwBlame
) -> void:
	for share in FAILING_SHARES:
		var worst := 0.0
		for link in overloaded:
			worst = maxf(worst, load_case.utilisation_of(link, _statics))
		for link in overloaded:
			var failure := MwFailure.new()
			failure.link = link
			failure.utilisation = load_case.utilisation_of(link, _statics)
			if failure.utilisation < share * worst:
				continue
			if _statics.crushing[link.slot] >= CRUSHING_SHARE:
				failure.crushed = load_case.weaker_end(link)
			failure.culprit = culprits[link] if culprits.has(link) else blame.culprit_for(link)
			load_case.failures.append(failure)
			_doomed[link.slot] = load_case.tick + _gameplay.break_delay
		_solve(load_case)
		# An impact is over by the next judgement, so what it shifts onto other links counts now.
		var candidates := _building.links if load_case.has_impacts else overloaded
		overloaded = _overloaded_among(candidates, load_case, false)
		if overloaded.is_empty():
			return


func _solve(load_case: MwLoadCase) -> void:
	var holds := PackedByteArray()
	for link in _building.links:
		holds.append(load_case.standing[link.a.slot] & load_case.standing[link.b.slot])
	for slot: int in load_case.broken_by.keys() + _doomed.keys():
		holds[slot] = 0
	_statics.update(holds, load_case.applied, _doomed)


func _overloaded_among(
	links: Array[MwLink], load_case: MwLoadCase, only_due: bool
) -> Array[MwLink]:
	var found: Array[MwLink] = []
	for link in links:
		if load_case.utilisation_of(link, _statics) > 1.0 and not _doomed.has(link.slot):
			if not only_due or _reprieved_until.get(link.slot, 0) <= load_case.tick:
				found.append(link)
	return found
