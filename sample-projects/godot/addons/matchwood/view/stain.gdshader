// A puddle. INSTANCE_CUSTOM has how full it is of oil, and how wet.
shader_type spatial;
render_mode depth_draw_never;

varying vec2 amounts;

void vertex() {
	amounts = INSTANCE_CUSTOM.xy;
}

void fragment() {
	bool is_oil = amounts.x > 0.0;
	float disc = smoothstep(0.42, 0.3, length(UV - 0.5));
	ALBEDO = is_oil ? vec3(0.015, 0.012, 0.008) : vec3(0.04, 0.06, 0.08);
	ALPHA = disc * (is_oil ? 0.5 + 0.4 * amounts.x : 0.5 * sqrt(max(0.0, amounts.y)));
	ROUGHNESS = 0.3;
}
