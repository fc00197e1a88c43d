// Laid over a part that has burnt. INSTANCE_CUSTOM has the middle of the burn in the mesh's own
// frame, and its radius in metres.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "noise.gdshaderinc"

varying vec3 from_middle;
varying float radius;

void vertex() {
	from_middle = mat3(MODEL_MATRIX) * (VERTEX - INSTANCE_CUSTOM.xyz);
	radius = INSTANCE_CUSTOM.w;
	// A part with no burn then covers no pixel.
	VERTEX *= sign(radius);
}

void fragment() {
	float ragged = blotches(from_middle.xy * 5.0 + from_middle.z * 3.7);
	ALBEDO = vec3(0.006 + 0.012 * ragged);
	ALPHA = 0.94 * smoothstep(0.15, -0.15, length(from_middle) - radius + 0.3 * (ragged - 0.5));
}
