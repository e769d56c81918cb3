// A circle that closes on the hero: fully open at strength 0, black at 1.

fn effect(uv: vec2f) -> vec3f {
    let farthest_corner = length(max(fx.focus, 1.0 - fx.focus) * fx.size);
    let radius = (1.0 - fx.strength) * (farthest_corner + 1.0);
    return scene(uv) * saturate(radius - length((uv - fx.focus) * fx.size));
}
