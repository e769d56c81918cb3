// Edges glow like neon tubes over a darkened picture, tinted by colours that drift across the screen.

// The colours on four sides of `uv`: at `offset` game pixels, and at each quarter turn from there.
fn ring(uv: vec2f, offset: vec2f) -> mat4x3f {
    let along = offset / fx.size;
    let across = vec2f(-offset.y, offset.x) / fx.size;
    return mat4x3f(scene(uv + along), scene(uv + across), scene(uv - along), scene(uv - across));
}

fn effect(uv: vec2f) -> vec3f {
    let centre = (floor(uv * fx.size) + 0.5) / fx.size;
    let here = scene(centre);
    let near = ring(centre, vec2f(1.0, 0.0));
    let far = ring(centre, vec2f(2.5, 0.5));

    // Only the brighter side of an edge lights up, which keeps outlines dark and text legible.
    let edge = length(max(here - min(min(near[0], near[1]), min(near[2], near[3])), vec3f(0.0)));
    let detail = distance(far[0], here) + distance(far[1], here) + distance(far[2], here) + distance(far[3], here);
    // Busy or bright places need a harder edge than plain, dark ones, or every leaf and pebble would light up.
    let threshold = 0.03 + min(detail, 1.0) * 0.12 + dot(here, here) * 0.13;
    let tube = smoothstep(1.0, 2.6, edge / threshold);
    let halo = saturate(detail * 0.8);

    let drift = dot(centre, vec2f(3.2, 2.0)) + fx.time * 0.5;
    let gas = saturate(vec3f(0.5, 0.45, 0.95) + vec3f(0.75, -0.55, -0.1) * sin(drift));
    let hue = here / max(max(here.r, here.g), max(here.b, 0.01));
    let tint = mix(gas, hue * hue * hue, 0.35);
    let glow = tint * tube * 1.3 + gas * halo * 0.17 + tube * smoothstep(0.7, 1.4, edge) * 0.4;

    let color = scene(uv);
    return mix(color, color * vec3f(0.27, 0.22, 0.36) + vec3f(0.015, 0.0, 0.05) + glow, fx.strength);
}
