//! The parts of Bevy that the game runs on.
//!
//! In a game of your own, add `DefaultPlugins` instead. This list names each plugin only so that
//! those which it leaves out also stay out of the page's download.

mod drawing;
mod sheet;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::ui_widgets::{ButtonPlugin, SliderPlugin};

/// Bevy's plugins, in the order that `DefaultPlugins` has them.
///
/// Picking and focus have plugins that read the mouse and the keys. Those are left out, because
/// `controls` reads every device itself to keep the presses in order.
pub fn plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(bevy::app::PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(drawing::plugin)
        .add(sheet::plugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::gilrs::GilrsPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add(PickingPlugin)
        .add(InteractionPlugin)
        .add(ButtonPlugin)
        .add(SliderPlugin)
}
