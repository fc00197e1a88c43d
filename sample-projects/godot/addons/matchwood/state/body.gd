extends RefCounted
## Parts that move as one rigid body.

const MwPart := preload("part.gd")

## By index.
var parts: Array[MwPart]
