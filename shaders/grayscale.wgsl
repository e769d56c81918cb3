// Drains the colour, by the Rec. 601 weights.

fn effect(uv: vec2f) -> vec3f {
    let color = scene(uv);
    return mix(color, vec3f(dot(color, vec3f(0.299, 0.587, 0.114))), fx.strength);
}
