float noise(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

// Smooth, from 0 to 1, with blotches about one unit across.
float blotches(vec2 at) {
	vec2 cell = floor(at);
	vec2 share = smoothstep(0.0, 1.0, at - cell);
	float near = mix(noise(cell), noise(cell + vec2(1.0, 0.0)), share.x);
	return mix(near, mix(noise(cell + vec2(0.0, 1.0)), noise(cell + 1.0), share.x), share.y);
}
