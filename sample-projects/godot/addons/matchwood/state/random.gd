extends RefCounted
## A seeded stream. Each system names its own, so one system's draws never shift another's.

const MwVec := preload("../geometry/vec.gd")

const LOW_BITS := 0xFFFFFFFF

var _counter := 0
var _key := 0x9E3779B9


func _init(run_seed: int, stream: String) -> void:
	var text := ("%d/%s" % [run_seed, stream]).to_utf16_buffer()
	for at in range(0, text.size(), 2):
		_key = _mix(_key + text.decode_u16(at))


## From 0 up to, but not including, 1.
func next() -> float:
	_counter += 1
	return _mix(_mix(_counter) ^ _key) / 4294967296.0


func between(low: float, high: float) -> float:
	return low + (high - low) * next()


## Both ends included.
func integer(low: int, high: int) -> int:
	return low + floori((high - low + 1) * next())


## Each component from -1 to 1.
func vector() -> MwVec:
	return MwVec.new(between(-1.0, 1.0), between(-1.0, 1.0), between(-1.0, 1.0))


static func _mix(input: int) -> int:
	var bits := input & LOW_BITS
	bits = ((bits ^ (bits >> 16)) * 0x7FEB352D) & LOW_BITS
	# 0x846CA68B as a signed number, so that the product fits in 64 bits.
	bits = ((bits ^ (bits >> 15)) * -0x7B935975) & LOW_BITS
	return bits ^ (bits >> 16)
