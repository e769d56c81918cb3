// A picture tube: curved glass, scanlines, an aperture grille and dark corners, from a single sample.
// resolution: window

const CURVATURE = vec2f(0.03, 0.04);
const CORNER_RADIUS = 9.0;

fn effect(uv: vec2f) -> vec3f {
    let centred = uv * 2.0 - 1.0;
    let squared = centred * centred;
    let glass = centred * (1.0 + squared.yx * CURVATURE * fx.strength);
    let pixel = (glass * 0.5 + 0.5) * fx.size;

    // The beam smears a little along a line, and hardly at all between lines.
    let within = fract(pixel) - 0.5;
    let smear = sign(within) * max(abs(within) - vec2f(0.2, 0.36), vec2f(0.0)) * vec2f(1.66, 3.57);
    let picture = scene((floor(pixel) + 0.5 + smear) / fx.size);

    // Bright lines are wider than dark ones. In a small window curved lines would alias, so they run straight.
    let device = floor(uv * fx.resolution);
    let arch = 1.0 - 2.0 * abs(within.y);
    let curved = 1.0 - arch * arch * (3.0 - 2.0 * arch);
    let gap = select(fract(device.y * 0.5) * 1.6, curved, fx.resolution.y > 2.5 * fx.size.y);
    let beam = 1.0 - gap * (0.58 - 0.3 * picture);
    let stripe = fract((device.x + 0.5) / 3.0 - vec3f(0.0, 1.0, 2.0) / 3.0);
    let grille = select(vec3f(0.9), vec3f(1.14), stripe < vec3f(0.33));

    let corner = max((abs(glass) - 1.0) * fx.size * 0.5 + CORNER_RADIUS, vec2f(0.0));
    let bezel = saturate(CORNER_RADIUS - length(corner));
    let vignette = 1.27 - 0.13 * (squared.x + squared.y) - 0.2 * squared.x * squared.y;
    return mix(picture, (picture + 0.015) * beam * grille * (vignette * bezel), fx.strength);
}
