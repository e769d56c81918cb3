// Every sprite, tile, letter and shape is one instance of this.
//
// A software driver fills a strip of four corners far faster than two triangles, but only if nothing in it is `flat`.

struct Quad {
    @location(0) origin: vec2f,
    @location(1) across_and_down: vec4f,
    @location(2) texels: vec4u,
}

@group(0) @binding(0) var<uniform> target_size: vec4f;
@group(1) @binding(0) var page: texture_2d<f32>;

// Quads with no tint and no flash have entry points of their own, which saves a software driver a quarter of its work.
struct Plain {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

struct Painted {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) tint: vec4f,
    @location(2) flash: vec4f,
}

fn corner_of(quad: Quad, index: u32) -> Plain {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u));
    let across = quad.across_and_down.xy;
    let down = quad.across_and_down.zw;
    let pixel = quad.origin + across * corner.x + down * corner.y;
    let position = vec4f(pixel / target_size.xy * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
    // With a sliver of a pixel left out at each edge, no rounding can bring in a neighbour in the atlas.
    let size = vec2f(quad.texels.zw);
    let pixels = max(vec2f(length(across), length(down)), vec2f(0.1));
    let inset = size / pixels / 64.0 + 0.004;
    return Plain(position, vec2f(quad.texels.xy) + mix(inset, size - inset, corner));
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

@vertex
fn plain_vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Plain {
    return corner_of(quad, index);
}

@fragment
fn plain_fragment(in: Plain) -> @location(0) vec4f {
    return premultiplied(textureLoad(page, vec2i(in.texel), 0));
}

@vertex
fn painted_vertex(
    @builtin(vertex_index) index: u32,
    quad: Quad,
    @location(3) tint: vec4f,
    @location(4) flash: vec4f,
) -> Painted {
    let corner = corner_of(quad, index);
    return Painted(corner.position, corner.texel, tint, flash);
}

@fragment
fn painted_fragment(in: Painted) -> @location(0) vec4f {
    let color = textureLoad(page, vec2i(in.texel), 0) * in.tint;
    return premultiplied(vec4f(mix(color.rgb, in.flash.rgb, in.flash.a), color.a));
}
