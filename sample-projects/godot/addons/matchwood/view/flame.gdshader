// Tongues of flame that rise from a burning patch, face the camera and fade.
shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_draw_never, cull_disabled;

#include "noise.gdshaderinc"

// m/s.
uniform vec3 wind;
// Seconds of the run.
uniform float clock;

varying float age;
varying float seed;

void vertex() {
	float cycle = clock * 1.3 + VERTEX.z + INSTANCE_CUSTOM.y;
	age = fract(cycle);
	seed = noise(vec2(mod(floor(cycle), 50.0) + VERTEX.z, INSTANCE_CUSTOM.y));
	vec3 stray = (vec3(seed, fract(seed * 7.0), fract(seed * 31.0)) - 0.5) * 0.3;
	vec3 centre = stray + normalize(wind + vec3(0.0, 3.0, 0.0)) * (0.1 + 0.7 * age);
	vec2 size = vec2(0.75 - 0.35 * age, 1.1) * length(MODEL_MATRIX[0].xyz);
	VERTEX = (MODELVIEW_MATRIX * vec4(centre, 1.0)).xyz + vec3(VERTEX.xy * size, 0.0);
}

void fragment() {
	vec2 at = (UV - 0.5) * 2.0;
	float ragged = blotches(vec2(UV.x * 4.0 + seed * 40.0, UV.y * 3.0 + age * 3.0));
	at.x *= 1.0 + 0.9 * (1.0 - UV.y);
	float body = clamp(1.0 - length(at) - 0.4 * ragged * (1.0 - UV.y), 0.0, 1.0);
	float heat = body * (1.5 - age);
	ALBEDO = mix(vec3(1.0, 0.2, 0.0), vec3(1.0, 0.85, 0.3), smoothstep(0.05, 0.7, heat));
	ALPHA = smoothstep(0.0, 0.35, body) * smoothstep(0.0, 0.15, age) * smoothstep(1.0, 0.6, age);
}
