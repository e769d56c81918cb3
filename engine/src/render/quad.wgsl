// Every sprite, tile, letter and shape is six vertices of this. They fetch their own quad, since instances of
// so few vertices leave most of a GPU, or of a software driver, idle.

struct Quad {
    origin: vec2f,
    across: vec2f,
    down: vec2f,
    // Left and top, then width and height, in 16 bits each.
    texels: vec2u,
    // The tint and the flash.
    colors: vec2u,
}

@group(0) @binding(0) var<uniform> target_size: vec4u;
@group(0) @binding(1) var<storage> quads: array<Quad>;
@group(0) @binding(2) var<storage> order: array<u32>;
@group(1) @binding(0) var page: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    // The first and the last texel, the tint and the flash.
    @location(1) @interpolate(flat, either) packed: vec4u,
}

fn halves(both: u32) -> vec2u {
    return vec2u(both & 0xffffu, both >> 16u);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let quad = quads[order[index / 6u]];
    let corner = vec2f((vec2u(0x32u, 0x2cu) >> vec2u(index % 6u)) & vec2u(1u));
    let pixel = quad.origin + quad.across * corner.x + quad.down * corner.y;
    let position = vec4f(pixel / vec2f(target_size.xy) * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
    let texel = vec2f(halves(quad.texels.x)) + vec2f(halves(quad.texels.y)) * corner;
    return Fragment(position, texel, vec4u(quad.texels.x, quad.texels.x + quad.texels.y - 0x10001u, quad.colors));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // The clamp keeps a neighbour in the atlas from ever showing at an edge.
    let at = clamp(vec2i(in.texel), vec2i(halves(in.packed.x)), vec2i(halves(in.packed.y)));
    let texel = textureLoad(page, at, 0) * unpack4x8unorm(in.packed.z);
    let flash = unpack4x8unorm(in.packed.w);
    return vec4f(mix(texel.rgb, flash.rgb, flash.a) * texel.a, texel.a);
}
