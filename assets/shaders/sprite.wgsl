// A tinted picture on a rectangle, with the inputs of Bevy's sprite pipeline.
#import bevy_render::view::View

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Corner {
    @builtin(position) place: vec4f,
    @location(0) in_picture: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

// The first three locations are the rows of the matrix from the unit square to the world.
@vertex
fn place_corner(
    @builtin(vertex_index) number: u32,
    @location(0) to_x: vec4f,
    @location(1) to_y: vec4f,
    @location(2) to_z: vec4f,
    @location(3) tint: vec4f,
    @location(4) part: vec4f,
) -> Corner {
    let own = vec4f(f32(number % 2u), f32(number / 2u % 2u), 0.0, 1.0);
    let world = vec4f(dot(to_x, own), dot(to_y, own), dot(to_z, own), 1.0);
    return Corner(view.clip_from_world * world, part.xy + part.zw * own.xy, tint);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4f {
    return corner.tint * textureSample(picture, picture_sampler, corner.in_picture);
}
