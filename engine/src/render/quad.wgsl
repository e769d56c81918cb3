// Every sprite, tile, letter and shape is one instance of this.

@group(0) @binding(0) var<uniform> target_size: vec4f;
@group(1) @binding(0) var page: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) @interpolate(flat, either) limits: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    @location(3) @interpolate(flat, either) flash: vec4f,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) origin: vec2f,
    @location(1) across: vec2f,
    @location(2) down: vec2f,
    @location(3) texels: vec4u,
    @location(4) tint: vec4f,
    @location(5) flash: vec4f,
) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u));
    let pixel = origin + across * corner.x + down * corner.y;
    let area = vec4f(texels);
    let position = vec4f(pixel / target_size.xy * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
    return Fragment(position, area.xy + area.zw * corner, vec4f(area.xy, area.xy + area.zw - 0.5), tint, flash);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // The clamp keeps a neighbour in the atlas from ever showing at an edge.
    let texel = textureLoad(page, vec2i(clamp(in.texel, in.limits.xy, in.limits.zw)), 0) * in.tint;
    return vec4f(mix(texel.rgb, in.flash.rgb, in.flash.a) * texel.a, texel.a);
}
