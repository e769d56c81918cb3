@group(0) @binding(0) var atlas: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) foot: vec2f, @location(1) cell: vec2u) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 16.0;
    let pixel = round(foot) - vec2f(8.0, 16.0) + corner;
    return Fragment(vec4f(pixel / vec2f(960.0, -540.0) + vec2f(-1.0, 1.0), 0.0, 1.0), vec2f(cell) * 16.0 + corner);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return textureLoad(atlas, vec2i(in.texel), 0);
}
