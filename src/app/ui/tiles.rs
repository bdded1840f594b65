//! Controls that are a picture over a word, such as the modes in the picker.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::Button;

use super::{Decoration, Fill, Icon, Shows, Ui, Widget, centred, set_displayed};
use crate::app::view::{Picture, Role};

const PICTURE_HEIGHT: f32 = 30.0;
const LARGE_PICTURE_HEIGHT: f32 = 48.0;
const LOCKED_ALPHA: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_check_marks.in_set(Ui::Show));
}

/// Marks the badge in the corner of a tile that is switched on.
#[derive(Component)]
struct CheckMark;

impl Widget<'_> {
    pub fn picture_button(
        &mut self,
        picture: impl Into<Picture>,
        name: impl Into<String>,
    ) -> Widget<'_> {
        self.picture_tile(
            Icon(picture.into(), PICTURE_HEIGHT),
            name.into(),
            accesskit::Role::Button,
        )
    }

    /// A tile that shows a check mark while it has Bevy's `Checked` component.
    pub fn picture_switch(
        &mut self,
        picture: impl Into<Picture>,
        name: impl Into<String>,
    ) -> Widget<'_> {
        self.switch_tile(Icon(picture.into(), PICTURE_HEIGHT), name.into())
    }

    pub fn large_picture_switch(&mut self, picture: Picture, name: String) -> Widget<'_> {
        self.switch_tile(Icon(picture, LARGE_PICTURE_HEIGHT), name)
    }

    fn switch_tile(&mut self, icon: Icon, name: String) -> Widget<'_> {
        let mut tile = self.picture_tile(icon, name, accesskit::Role::Switch);
        check_mark(&mut tile);
        tile.with(Checkable)
    }

    /// A tile with a padlock in its corner, for something that has yet to be earned.
    pub fn locked_picture(&mut self, picture: Picture, name: impl Into<String>) -> Widget<'_> {
        let faded = ImageNode::default().with_color(Color::WHITE.with_alpha(LOCKED_ALPHA));
        let icon = (Icon(picture, LARGE_PICTURE_HEIGHT), faded);
        let mut tile = self.picture_tile(icon, name.into(), accesskit::Role::Button);
        tile.icon("icon-locked", 22.0).with(Decoration).with(Node {
            position_type: PositionType::Absolute,
            right: px(2),
            top: px(2),
            ..default()
        });
        tile
    }

    /// A word in this control's corner, over its picture, to draw the eye to it.
    pub fn badge(&mut self, word: String) {
        let corner = Node {
            position_type: PositionType::Absolute,
            left: px(2),
            top: px(2),
            padding: px(6).horizontal(),
            ..default()
        };
        self.child((Fill(Role::Apple, 8.0), corner))
            .line(word, 12.0, Role::Backdrop)
            .with(Decoration);
    }

    fn picture_tile(
        &mut self,
        icon: impl Bundle,
        name: String,
        heard_as: accesskit::Role,
    ) -> Widget<'_> {
        let node = Node {
            padding: UiRect::axes(px(1), px(5)),
            ..centred(FlexDirection::Column, 1.0)
        };
        let mut tile = self.plate(name, heard_as, Role::Button, node);
        tile.child(icon);
        tile.text("", 12.0, Role::Text).with(Shows::Caption);
        tile.with(Button)
    }
}

fn check_mark(tile: &mut Widget) {
    let corner = Node {
        position_type: PositionType::Absolute,
        // The badge juts over the tile's edge, to stay clear of the picture on the narrowest tile.
        right: px(-2),
        top: px(-2),
        padding: px(2).into(),
        display: Display::None,
        ..default()
    };
    let mut mark = tile.child((CheckMark, Fill(Role::Accent, 8.0), corner));
    mark.icon("icon-tick", 8.0).with(Decoration);
}

fn show_check_marks(
    marks: Query<(&ChildOf, &mut Node), With<CheckMark>>,
    mut tiles: Query<(Has<Checked>, &mut Fill)>,
) -> Result {
    for (child_of, mut mark) in marks {
        let (is_on, mut fill) = tiles.get_mut(child_of.parent())?;
        set_displayed(&mut mark, is_on);
        let colour = if is_on { Role::Chosen } else { Role::Button };
        if fill.0 != colour {
            fill.0 = colour;
        }
    }
    Ok(())
}
