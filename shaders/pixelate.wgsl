// Fat pixels and few colours, with an ordered dither for the shades between.

const BLOCK = 2.0;
const STEPS = 7.0;

// The 2x2 Bayer matrix, in quarters.
fn bayer(cell: vec2f) -> f32 {
    return fract(cell.x * 0.5 + fract(cell.y * 0.5) * 1.5);
}

fn effect(uv: vec2f) -> vec3f {
    let cell = floor(uv * fx.size / BLOCK);
    // Leaning on one of the block's pixels keeps more contrast than their plain average.
    let color = scene((cell + 0.4) * BLOCK / fx.size);
    let threshold = bayer(cell) + bayer(floor(cell * 0.5)) * 0.25 + 1.0 / 32.0;
    return mix(scene(uv), floor(color * STEPS + threshold) / STEPS, fx.strength);
}
