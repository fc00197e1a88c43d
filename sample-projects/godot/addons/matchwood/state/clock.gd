extends RefCounted
## The fixed step.

const MwExactMath := preload("../geometry/exact_math.gd")

const TICKS_PER_SECOND := 60
## m/s².
const GRAVITY := 9.8
## In place of a tick or an event.
const NONE := -1


static func tick_at(seconds: float) -> int:
	return int(MwExactMath.nearest(seconds * TICKS_PER_SECOND))


## Seconds to four decimals, or null for NONE.
static func time_of(tick: int) -> Variant:
	if tick == NONE:
		return null
	return MwExactMath.nearest(float(tick) / TICKS_PER_SECOND * 1e4) / 1e4
