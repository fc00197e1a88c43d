extends RefCounted
## Shares one part's motion between what set it off, which is credited with all that gravity adds,
## and the hardest kick since. Shares are squared speeds, which add as energies do.

## m/s. A gentler kick to something that is already moving is never what it owes its motion to.
const LEAST_KICK := 0.5

## What gave it most of the motion that it has now.
var cause: int

var _start: int
var _own := 0.0
var _kicked_by := -1
## Both are 0 without a kick.
var _kick := 0.0
var _kick_left := 0.0


func _init(set_off_by: int) -> void:
	_start = set_off_by
	cause = set_off_by


## `speed` is the m/s that the kick would give it from rest.
func kick(by: int, speed: float) -> void:
	if speed < LEAST_KICK or speed * speed <= _kick_left:
		return
	_start = cause
	_own += _kick_left
	_kicked_by = by
	_kick = speed * speed
	_kick_left = _kick
	cause = _kicked_by if _kick_left > _own else _start


## Takes in the m/s at which a step has left it.
func measure(speed: float) -> void:
	var now := speed * speed
	if _kick > 0.0 and now < _own + _kick_left:
		# Thrown upward or along the ground, it owes its next fall to the throw.
		var leads := _kick_left > _own
		_kick_left *= now / (_own + _kick_left)
		if leads and _kick_left < _kick / 2.0:
			_start = _kicked_by
			_kick = 0.0
			_kick_left = 0.0
	_own = now - _kick_left
	cause = _kicked_by if _kick_left > _own else _start
