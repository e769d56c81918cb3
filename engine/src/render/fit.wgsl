// resolution: window
// Fits the canvas to the window: texels stay sharp squares, blended over one pixel where they meet.
fn effect(uv: vec2f) -> vec3f {
    let texel = uv * fx.source;
    let edge = round(texel);
    let scale = max(fx.resolution / fx.source, vec2f(1.0));
    return scene((edge + clamp((texel - edge) * scale, vec2f(-0.5), vec2f(0.5))) / fx.source);
}
