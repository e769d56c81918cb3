// Light spills from the brighter parts of the picture, and from the hero's lantern, into a soft golden glow.

const TAPS = 10;
// How far the glow reaches, in game pixels.
const RADIUS = 9.0;
const LANTERN_RADIUS = 70.0;
// A turn by the golden angle, which spreads the taps evenly over a disc.
const TURN = mat2x2f(-0.7374, 0.6755, -0.6755, -0.7374);

fn effect(uv: vec2f) -> vec3f {
    let color = scene(uv);

    // Neighbouring pixels start the spiral a quarter turn apart, so that few taps leave no ghost images.
    var direction = (fract(floor(uv * fx.size) * 0.5) * 4.0 - 1.0) * 0.7071;
    var highlights = vec3f(0.0);
    var blurred = vec3f(0.0);
    for (var tap = 1; tap <= TAPS; tap++) {
        let light = scene(uv + direction * (RADIUS * f32(tap) / f32(TAPS)) / fx.size);
        let brightest = max(light.r, max(light.g, light.b));
        highlights += light * (0.25 + 0.6 * brightest * brightest) / f32(TAPS);
        blurred += light / f32(TAPS);
        direction = TURN * direction;
    }

    // Whatever outshines its surroundings spills too, so that a level with nothing bright in it still glows.
    let excess = max(blurred - color, vec3f(0.0));
    let dim = saturate(1.3 - 2.0 * luma(blurred));
    let spill = excess * dim * 0.16 / (0.07 + length(excess));
    let lantern = saturate(1.0 - length((uv - fx.focus) * fx.size) / LANTERN_RADIUS);
    let halo = lantern * lantern * dim * vec3f(0.34, 0.26, 0.1);
    let glow = highlights * vec3f(1.15, 1.02, 0.85) + spill + halo;
    return color + saturate(glow) * (0.85 - color * 0.6) * fx.strength;
}
