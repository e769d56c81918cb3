// This follows every file in `shaders/`, which defines `fn effect(uv: vec2f) -> vec3f`.

struct Inputs {
    size: vec2f,
    resolution: vec2f,
    focus: vec2f,
    camera: vec2f,
    time: f32,
    strength: f32,
    // The pixels of the picture that this pass reads.
    source: vec2f,
}

@group(0) @binding(0) var<uniform> fx: Inputs;
@group(0) @binding(1) var engine_picture: texture_2d<f32>;
@group(0) @binding(2) var engine_sampler: sampler;

fn scene(uv: vec2f) -> vec3f {
    return textureSampleLevel(engine_picture, engine_sampler, uv, 0.0).rgb;
}

fn luma(color: vec3f) -> f32 {
    return dot(color, vec3f(0.299, 0.587, 0.114));
}

fn hash(p: vec2f) -> f32 {
    let bits = bitcast<vec2u>(vec2i(floor(p * 256.0)));
    var mixed = (bits.x * 0x9e3779b1u) ^ (bits.y * 0x85ebca77u + 0x27d4eb2fu);
    mixed = (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13u)) * 0x297a2d39u;
    return f32(mixed >> 8u) / 16777216.0;
}

fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), p - cell);
    let top = mix(hash(cell), hash(cell + vec2f(1.0, 0.0)), blend.x);
    let bottom = mix(hash(cell + vec2f(0.0, 1.0)), hash(cell + 1.0), blend.x);
    return mix(top, bottom, blend.y);
}

struct EngineFragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn engine_vertex(@builtin(vertex_index) index: u32) -> EngineFragment {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u));
    return EngineFragment(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn engine_fragment(in: EngineFragment) -> @location(0) vec4f {
    return vec4f(effect(in.uv), 1.0);
}
