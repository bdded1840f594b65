//! The few pieces that every part of the interface is built from.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::screens::Layout;
use crate::view::{Art, Picture, Role};

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let font = Font::from_bytes(ttf_noto_sans::BOLD.to_vec());
    fonts
        .insert(AssetId::default(), font)
        .expect("the default id is always valid");
}

#[derive(SystemParam)]
pub struct Kit<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub art: Art<'w>,
    pub layout: Res<'w, Layout>,
}

impl Kit<'_, '_> {
    /// Whether everything that was built before must be built again.
    pub fn is_restyled(&self) -> bool {
        self.art.palette.is_changed() || self.layout.is_changed()
    }

    pub fn colour(&self, role: Role) -> Color {
        self.art.palette.colour(role)
    }

    /// Despawns the tree in `root`, if there is one.
    pub fn clear(&mut self, root: &mut Option<Entity>) {
        if let Some(root) = root.take() {
            self.commands.entity(root).despawn();
        }
    }

    pub fn root(&mut self, name: &'static str, depth: i32, node: Node) -> Entity {
        self.commands
            .spawn((Name::new(name), GlobalZIndex(depth), node))
            .id()
    }

    pub fn add(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((ChildOf(parent), bundle)).id()
    }

    /// A node with a colour and rounded corners, or square ones in a theme of blocks.
    pub fn plate(&mut self, parent: Entity, role: Role, radius: f32, node: Node) -> Entity {
        let border_radius =
            BorderRadius::all(px(if self.art.palette.blocks { 0.0 } else { radius }));
        self.add(
            parent,
            (
                Node {
                    border_radius,
                    ..node
                },
                BackgroundColor(self.colour(role)),
            ),
        )
    }

    pub fn text(&mut self, parent: Entity, text: &str, size: f32, role: Role) -> Entity {
        self.justified(parent, text, size, role, Justify::Center)
    }

    pub fn justified(
        &mut self,
        parent: Entity,
        text: &str,
        size: f32,
        role: Role,
        justify: Justify,
    ) -> Entity {
        let layout = TextLayout {
            justify,
            linebreak: LineBreak::WordOrCharacter,
        };
        self.add(
            parent,
            (
                Text::new(text),
                TextFont::from_font_size(size),
                TextColor(self.colour(role)),
                layout,
            ),
        )
    }

    /// Text that stays on one line.
    pub fn line(&mut self, parent: Entity, text: &str, size: f32, role: Role) -> Entity {
        let line = self.text(parent, text, size, role);
        self.commands.entity(line).insert(TextLayout {
            justify: Justify::Left,
            linebreak: LineBreak::NoWrap,
        });
        line
    }

    pub fn icon(&mut self, parent: Entity, picture: impl Into<Picture>, height: f32) -> Entity {
        let picture = picture.into();
        let image = self
            .art
            .icon(picture, (height * self.layout.px_per_unit).round() as u32);
        let node = Node {
            width: px(height * picture.squares_wide() as f32),
            height: px(height),
            flex_shrink: 0.0,
            ..default()
        };
        self.add(parent, (ImageNode::new(image), node))
    }

    pub fn arrow(&mut self, parent: Entity, degrees: f32, height: f32) {
        let arrow = self.icon(parent, "icon-arrow", height);
        self.commands
            .entity(arrow)
            .insert(UiTransform::from_rotation(Rot2::degrees(degrees)));
    }
}

/// A node that centres its children, in a row or a column.
pub fn centred(flex_direction: FlexDirection, gap: f32) -> Node {
    Node {
        flex_direction,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// `node`, fixed to an area of the window.
pub fn placed(area: Rect, node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..node
    }
}
