// Light spills from the brighter parts of the picture into a soft, golden glow.

const TAPS = 12;
// How far the glow reaches, in game pixels.
const RADIUS = 8.0;
// A turn by the golden angle, which spreads the taps evenly over a disc.
const TURN = mat2x2f(-0.7374, 0.6755, -0.6755, -0.7374);

fn effect(uv: vec2f) -> vec3f {
    let color = scene(uv);

    // Neighbouring pixels start the spiral a quarter turn apart, so that few taps leave no ghost images.
    let parity = fract(floor(uv * fx.size) * 0.5) * 4.0 - 1.0;
    var direction = parity * 0.7071;
    var glow = vec3f(0.0);
    for (var tap = 0; tap < TAPS; tap++) {
        let light = scene(uv + direction * (RADIUS * (f32(tap) + 1.0) / f32(TAPS)) / fx.size);
        // There is no threshold, so that a level with nothing bright in it glows too.
        let brightest = max(light.r, max(light.g, light.b));
        glow += light * (0.3 + 0.7 * brightest * brightest);
        direction = TURN * direction;
    }
    glow *= vec3f(1.15, 1.02, 0.85) / f32(TAPS);
    return color + saturate(glow) * (1.0 - color * 0.8) * fx.strength;
}
