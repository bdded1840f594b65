// Bevy's blit imports this by these names.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// One triangle, so large that it covers the screen.
@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let across = select(0.0, 2.0, corner == 2u);
    let down = select(0.0, 2.0, corner == 1u);
    return FullscreenVertexOutput(vec4f(2.0 * across - 1.0, 1.0 - 2.0 * down, 0.0, 1.0), vec2f(across, down));
}
