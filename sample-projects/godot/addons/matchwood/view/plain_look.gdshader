// The look of a part that has no model: its colour, with boards, courses or grain in true metres.
shader_type spatial;

#include "noise.gdshaderinc"

// 0 is plain, 1 wood, 2 stone and 3 the ground.
uniform int pattern = 0;
uniform float metalness = 0.0;
uniform vec3 tint : source_color = vec3(1.0);

varying vec3 place;
varying vec3 facing;
varying vec3 extent;

// 0 on a seam, and 1 away from it or where seams are too fine to see.
float seam(float along) {
	float blur = fwidth(along);
	float line = smoothstep(0.0, 0.05 + blur, 0.5 - abs(fract(along) - 0.5));
	return mix(line, 1.0, smoothstep(0.15, 0.5, blur));
}

void vertex() {
	extent = vec3(length(MODEL_MATRIX[0].xyz), length(MODEL_MATRIX[1].xyz), length(MODEL_MATRIX[2].xyz));
	place = (VERTEX + 0.5) * extent;
	facing = abs(NORMAL);
}

void fragment() {
	bool is_top = facing.y > max(facing.x, facing.z);
	vec2 flat_place = is_top ? place.xz : (facing.x > facing.z ? place.zy : place.xy);
	vec2 span = is_top ? extent.xz : (facing.x > facing.z ? extent.zy : extent.xy);
	float shade = 1.0;
	if (pattern == 1) {
		float across = (span.x < 0.5 && span.y > span.x ? flat_place.x : flat_place.y) / 0.2;
		shade = (0.85 + 0.25 * noise(vec2(floor(across), 1.0))) * mix(0.6, 1.0, seam(across));
	} else if (pattern == 2) {
		vec2 block = flat_place / vec2(0.5, 0.25);
		block.x += 0.5 * floor(block.y);
		shade = (0.85 + 0.25 * noise(floor(block))) * mix(0.65, 1.0, seam(block.x) * seam(block.y));
	} else if (pattern == 3) {
		shade = 0.85 + 0.15 * blotches(place.xz * 0.3) + 0.08 * blotches(place.xz * 2.0);
	}
	ALBEDO = tint * shade;
	METALLIC = metalness;
	ROUGHNESS = mix(0.9, 0.45, metalness);
}
