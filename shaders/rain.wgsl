// A storm: overcast light, two depths of slanting rain, ripples on the ground and, now and then, lightning.

// Lightning strikes once in each period, at a random moment.
const STORM_PERIOD = 11.0;

// One sheet of falling streaks, brightest at the head.
fn streaks(pixel: vec2f, speed: f32, span: f32, density: f32) -> f32 {
    let column = floor(pixel.x + pixel.y * 0.3);
    let fall = (pixel.y - fx.time * speed) / 64.0 + hash(vec2f(column, span));
    let falling = step(hash(vec2f(column, floor(fall) % 256.0 + span)), density);
    return falling * saturate(1.0 - (1.0 - fract(fall)) * 64.0 / span);
}

// A ring that spreads and fades, somewhere in each cell of the ground.
fn ripples(ground: vec2f) -> f32 {
    let cell_size = vec2f(28.0, 20.0);
    let cell = floor(ground / cell_size);
    let clock = fx.time * 1.3 + hash(cell);
    let seed = hash(cell + floor(clock) % 64.0 * 7.0);
    let centre = floor((cell + 0.22 + 0.56 * vec2f(seed, fract(seed * 37.0))) * cell_size);
    let age = fract(clock) * 1.8;
    let radius = length((ground - centre) * vec2f(1.0, 1.8));
    return step(abs(radius - age * 5.0), 0.7) * saturate(1.0 - age);
}

// A jagged bolt down the screen, with a glow round it.
fn bolt(pixel: vec2f, strike: f32) -> f32 {
    let joint = pixel.y / 14.0;
    let kink = mix(hash(vec2f(floor(joint), strike)), hash(vec2f(floor(joint) + 1.0, strike)), fract(joint));
    let aim = hash(vec2f(strike, 5.0));
    let x = fx.size.x * (0.2 + 0.6 * aim) + (kink - 0.5) * 20.0 + pixel.y * (0.5 - aim) * 0.5;
    let gap = abs(pixel.x - x);
    return (step(gap, 0.9) + 0.35 * saturate(1.0 - gap / 9.0)) * saturate((0.6 - pixel.y / fx.size.y) * 6.0);
}

fn effect(uv: vec2f) -> vec3f {
    let pixel = floor(uv * fx.size);
    let clear = scene(uv);
    var color = mix(clear, vec3f(luma(clear)), 0.28) * vec3f(0.66, 0.73, 0.88) + vec3f(0.01, 0.02, 0.05);

    let strike = floor(fx.time / STORM_PERIOD);
    let since = fx.time - strike * STORM_PERIOD - 3.0 - 5.0 * hash(vec2f(strike, 1.0));
    if since > 0.0 && since < 1.0 {
        let flash = saturate(since * 14.0) * (1.0 - since) * (1.0 - since);
        color += flash * (clear * 0.25 + vec3f(0.07, 0.08, 0.12) + bolt(pixel, strike) * flash * vec3f(0.8, 0.85, 1.0));
    }

    let ground = pixel + floor(fx.camera);
    let rain = 0.34 * streaks(ground, 170.0, 9.0, 0.3) + 0.7 * streaks(ground, 260.0, 17.0, 0.12);
    let water = rain + 0.6 * ripples(ground);
    color = mix(color, vec3f(0.78, 0.88, 1.0), min(water, 0.8));
    return mix(clear, color, fx.strength);
}
