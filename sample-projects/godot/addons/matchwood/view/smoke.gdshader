// Puffs that rise from a flame, swell and thin out. INSTANCE_CUSTOM.x is their density, and
// z the second at which the flame started.
shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_draw_never, cull_disabled;

#include "noise.gdshaderinc"

// m/s.
uniform vec3 wind;
// Seconds of the run.
uniform float clock;

const float LIFE = 5.0;

varying float opacity;
varying float seed;

void vertex() {
	float age = fract(clock / LIFE + VERTEX.z + INSTANCE_CUSTOM.y);
	seed = noise(vec2(VERTEX.z, INSTANCE_CUSTOM.y));
	vec3 stray = vec3(seed - 0.5, 0.0, fract(seed * 31.0) - 0.5) * 2.0 * age;
	vec3 centre = stray + normalize(wind + vec3(0.0, 3.0, 0.0)) * (0.7 + 7.0 * age);
	float size = (0.8 + 2.5 * age) * length(MODEL_MATRIX[0].xyz) * sign(INSTANCE_CUSTOM.x);
	opacity = 0.5 * INSTANCE_CUSTOM.x * smoothstep(0.0, 0.1, age) * (1.0 - age);
	opacity *= step(age * LIFE, clock - INSTANCE_CUSTOM.z);
	VERTEX = (MODELVIEW_MATRIX * vec4(centre, 1.0)).xyz + vec3(VERTEX.xy * size, 0.0);
}

void fragment() {
	float lumps = blotches(UV * 3.0 + seed * 40.0);
	ALBEDO = vec3(0.06 + 0.08 * lumps);
	ALPHA = opacity * smoothstep(0.0, 0.6, 1.0 - 2.0 * length(UV - 0.5) - 0.3 * lumps);
}
