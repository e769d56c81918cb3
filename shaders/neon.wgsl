// Edges glow like neon tubes over a darkened picture, in colours that drift across the screen.

// How far the colour `offset` game pixels away is from `here`.
fn contrast(uv: vec2f, here: vec3f, offset: vec2f) -> f32 {
    return distance(scene(uv + offset / fx.size), here);
}

fn effect(uv: vec2f) -> vec3f {
    let here = scene(uv);
    let centre = (floor(uv * fx.size) + 0.5) / fx.size;
    let middle = scene(centre);

    // Looking only right and down keeps the tubes one pixel thick.
    let edge = max(contrast(centre, middle, vec2f(1.0, 0.0)), contrast(centre, middle, vec2f(0.0, 1.0)));
    let near = contrast(centre, middle, vec2f(2.5, 1.5)) + contrast(centre, middle, vec2f(-1.5, 2.5))
        + contrast(centre, middle, vec2f(-2.5, -1.5)) + contrast(centre, middle, vec2f(1.5, -2.5));
    let tube = smoothstep(0.07, 0.42, edge);
    let halo = saturate(near * 0.6);

    let drift = dot(centre, vec2f(3.2, 2.0)) + fx.time * 0.5;
    let gas = saturate(vec3f(0.5, 0.45, 0.95) + vec3f(0.75, -0.55, -0.1) * sin(drift));
    let lit = here * vec3f(0.2, 0.17, 0.3) + vec3f(0.015, 0.0, 0.05) + gas * (0.26 * halo + 0.85 * tube);
    return mix(here, lit + 0.25 * smoothstep(0.6, 1.1, edge), fx.strength);
}
