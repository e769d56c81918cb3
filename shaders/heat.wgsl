// Scorching air: the picture wavers in an amber glare, while shimmer and embers rise through it.

// A spark that sways upwards, in some cells of a rising grid.
fn embers(ground: vec2f) -> f32 {
    let rising = floor(ground + vec2f(0.0, fx.time * 20.0));
    let cell = floor(rising / 26.0);
    let seed = hash(cell);
    let phase = fx.time * 1.7 + seed * 60.0;
    let centre = floor((cell + 0.25 + 0.5 * fract(seed * vec2f(17.0, 43.0))) * 26.0 + vec2f(sin(phase) * 3.0, 0.0));
    let glow = saturate(1.0 - distance(rising, centre) / 2.2);
    return step(seed, 0.45) * glow * glow * (0.7 + 0.3 * cos(phase * 1.3));
}

fn effect(uv: vec2f) -> vec3f {
    let pixel = floor(uv * fx.size);
    let ground = pixel + floor(fx.camera);
    let plume = noise((ground + vec2f(0.0, fx.time * 24.0)) / vec2f(30.0, 46.0));
    let ripple = sin(ground.y * 0.36 + fx.time * 5.0 + plume * 9.0);
    let waver = vec2f(ripple * (0.4 + plume * 0.9), (plume - 0.5) * 1.6);
    let color = scene(uv + waver * fx.strength / fx.size);

    // Light gathers on the crests of the ripples, so they show on plain ground too.
    let glare = 0.07 + 0.1 * uv.y + plume * plume * (0.16 + 0.07 * ripple);
    let hot = color * vec3f(1.06, 0.88, 0.66);
    let hazy = hot + (1.0 - hot) * glare * vec3f(1.5, 0.62, 0.12) + embers(ground) * vec3f(1.0, 0.7, 0.25);
    return mix(color, hazy, fx.strength);
}
