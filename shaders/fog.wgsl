// Banks of mist that drift over the ground and part round the hero.

fn effect(uv: vec2f) -> vec3f {
    let pixel = floor(uv * fx.size);
    let ground = pixel + floor(fx.camera);

    // Each finer layer is bent by the one before, which draws the banks out into wisps.
    let banks = noise((ground + fx.time * vec2f(7.0, 1.0)) / vec2f(84.0, 40.0));
    let wisps = noise((ground + fx.time * vec2f(13.0, -1.5)) / vec2f(38.0, 15.0) + banks * 1.6);
    let curls = noise((ground + fx.time * vec2f(-4.0, 2.0)) / vec2f(15.0, 7.0) + wisps * 1.4);
    let thickness = smoothstep(0.2, 0.8, banks * 0.52 + wisps * 0.34 + curls * 0.14);

    let clearing = mix(0.45, 1.0, smoothstep(12.0, 72.0, distance(pixel, fx.focus * fx.size)));
    let mist = mix(vec3f(0.62, 0.68, 0.78), vec3f(0.88, 0.91, 0.94), thickness);
    return mix(scene(uv), mist, (0.2 + 0.52 * thickness) * clearing * fx.strength);
}
