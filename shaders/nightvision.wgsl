// An image intensifier: lifted shadows on green phosphor, with grain, lines and the dark rim of the eyepiece.

fn effect(uv: vec2f) -> vec3f {
    let pixel = floor(uv * fx.size);
    let color = scene(uv);

    let grain = hash(pixel + floor(fract(fx.time) * 20.0) * vec2f(37.0, 17.0)) - 0.5;
    let lines = 1.0 - 0.24 * fract(pixel.y * 0.5);
    let sweep = fract(uv.y - fx.time * 0.2);
    // The tube is least keen on green, which lifts actors and water off the grass.
    // A faint rim keeps apart colours that would come out equally bright.
    let rim = min(distance(color, scene(uv + 1.0 / fx.size)) * 0.4, 0.08);
    let signal = dot(color, vec3f(0.56, 0.18, 0.26)) + rim;
    let light = (pow(max(signal, 0.001), 0.75) * 1.15 + grain * 0.1 + pow(sweep, 9.0) * 0.07) * lines;

    // The eyepiece dims but never hides, since the HUD lies under it.
    let eyepiece = 1.0 - 0.62 * smoothstep(0.36, 0.66, distance(uv, vec2f(0.5)));
    let phosphor = vec3f(0.12, 0.95, 0.22) * light + vec3f(0.75, 0.1, 0.55) * smoothstep(0.5, 1.15, light);
    return mix(color, phosphor * eyepiece + vec3f(0.0, 0.03, 0.01), fx.strength);
}
