// A pool of warm lantern light round the hero, in the dark.

// Where the light starts and stops falling off, as shares of the screen's shorter side.
const INNER = 0.1875;
const OUTER = 0.25;
const DARKNESS = vec3f(0.2);
const FLAME = vec3f(1.06, 1.0, 0.88);

fn effect(uv: vec2f) -> vec3f {
    let reach = length((uv - fx.focus) * fx.size) / min(fx.size.x, fx.size.y);
    let light = mix(FLAME, DARKNESS, saturate((reach - INNER) / (OUTER - INNER)));
    return scene(uv) * mix(vec3f(1.0), light, fx.strength);
}
