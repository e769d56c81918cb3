// resolution: window
// Fits the canvas to a window that is a whole multiple of it, where no pixel lies between two texels.
fn effect(uv: vec2f) -> vec3f {
    return textureLoad(engine_picture, vec2i(uv * fx.source), 0).rgb;
}
