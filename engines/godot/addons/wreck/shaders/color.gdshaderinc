// A linear colour, as ALBEDO takes it in this renderer.
vec3 to_albedo(vec3 linear) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return pow(max(linear, vec3(0.0)), vec3(1.0 / 2.2));
#else
	return linear;
#endif
}
