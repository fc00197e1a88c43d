extends RefCounted
## Elementary functions from arithmetic and sqrt alone, which give the editor's bits on every
## machine.

const RADIANS_PER_DEGREE := PI / 180.0
const SERIES_TERMS := 12


## Halves go upward, as in JavaScript.
static func nearest(value: float) -> float:
	return floorf(value + 0.5)


static func sin_degrees(degrees: float) -> float:
	var wrapped := fmod(degrees, 360.0)
	var quarter_turns := int(nearest(wrapped / 90.0))
	var rest := (wrapped - quarter_turns * 90.0) * RADIANS_PER_DEGREE
	var first_power := 1 - (quarter_turns & 1)
	var sum := 1.0
	for power in range(first_power + 2 * SERIES_TERMS, first_power, -2):
		sum = 1.0 - (sum * rest * rest) / (power * (power - 1))
	var value := sum * rest if first_power == 1 else sum
	return value if (quarter_turns & 2) == 0 else 0.0 - value


static func cos_degrees(degrees: float) -> float:
	return sin_degrees(fmod(degrees, 360.0) + 90.0)


static func atan2_degrees(y: float, x: float) -> float:
	if x == 0.0 and y == 0.0:
		return 0.0
	if absf(y) > absf(x):
		return signf(y) * 90.0 - _arctangent(x / y) / RADIANS_PER_DEGREE
	var angle := _arctangent(y / x) / RADIANS_PER_DEGREE
	if x > 0.0:
		return angle
	return angle + 180.0 if y >= 0.0 else angle - 180.0


## For a positive value.
static func cbrt(value: float) -> float:
	var reduced := value
	var scale := 1.0
	while reduced >= 8.0:
		reduced /= 8.0
		scale *= 2.0
	while reduced < 1.0:
		reduced *= 8.0
		scale /= 2.0
	var root := 1.5
	for _round in 8:
		root -= (root - reduced / (root * root)) / 3.0
	return root * scale


static func _arctangent(ratio: float) -> float:
	var small := ratio
	for _halving in 2:
		small = small / (1.0 + sqrt(1.0 + small * small))
	var sum := 0.0
	for power in range(2 * SERIES_TERMS + 1, 0, -2):
		sum = 1.0 / power - small * small * sum
	return 4.0 * small * sum
