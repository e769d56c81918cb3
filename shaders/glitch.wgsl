// A corrupt signal: torn slices, split colours and broken blocks. The damage holds still between changes.

const CHANGES_PER_SECOND = 2.5;

fn effect(uv: vec2f) -> vec3f {
    let pixel = floor(uv * fx.size);
    let frame = floor(fx.time * CHANGES_PER_SECOND) % 251.0;

    // Every band of rows has one torn slice, so no frame is ever clean.
    let band = floor(pixel.y / 45.0);
    let seed = hash(vec2f(band, frame));
    let row = pixel.y - band * 45.0 - floor(seed * 34.0);
    let torn = row >= 0.0 && row < 2.0 + fract(seed * 13.0) * 9.0;
    let slide = select(0.0, round((fract(seed * 71.0) - 0.5) * 22.0), torn);

    let shifted = uv + vec2f(slide * fx.strength / fx.size.x, 0.0);
    let split = vec2f(select(1.0, 3.0, torn) * fx.strength / fx.size.x, 0.0);
    let picture = vec3f(scene(shifted + split).r, scene(shifted).g, scene(shifted - split).b);

    var color = picture * (1.0 - 0.14 * fract(pixel.y * 0.5));
    if torn {
        let tint = select(vec3f(0.2, -0.06, 0.2), vec3f(-0.08, 0.14, 0.22), fract(seed * 29.0) < 0.5);
        let dashes = hash(vec2f(floor(pixel.x / 7.0 + seed * 9.0), pixel.y + frame));
        color += tint * (0.5 + dashes) + select(0.0, 0.3, row == 0.0 && dashes > 0.55);
    }

    // Blocks come in clumps, and keep off the hero.
    let block = hash(floor(pixel / vec2f(8.0, 4.0)) + frame * 3.0);
    let clump = hash(floor(pixel / vec2f(32.0, 12.0)) + frame * 7.0);
    if clump > 0.95 && block > 0.4 && distance(pixel, fx.focus * fx.size) > 24.0 {
        color = mix(color.gbr, step(vec3f(0.5), fract(block * vec3f(7.0, 19.0, 43.0))), 0.4);
    }
    return mix(picture, color, fx.strength);
}
