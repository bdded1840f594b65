//! Controls that are a picture over a word, such as the modes in the picker.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::Button;

use super::{Fill, Icon, Shows, Ui, centred, plate, set_displayed, text};
use crate::app::view::{Picture, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_check_marks.in_set(Ui::Show));
}

/// Marks the badge in the corner of a tile that is switched on.
#[derive(Component)]
struct CheckMark;

pub fn picture_button<P: Into<Picture>>(picture: P, name: &str) -> impl Bundle + use<P> {
    picture_tile(picture.into(), name, accesskit::Role::Button, check_mark())
}

/// A tile that shows a check mark while it has Bevy's `Checked` component.
pub fn picture_switch<P: Into<Picture>>(picture: P, name: &str) -> impl Bundle + use<P> {
    (
        Checkable,
        picture_tile(picture.into(), name, accesskit::Role::Switch, check_mark()),
    )
}

/// A tile with a padlock in its corner, for something that has yet to be earned.
pub fn locked_picture(picture: Picture, name: &str) -> impl Bundle + use<> {
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(2),
        top: px(2),
        ..default()
    };
    picture_tile(
        picture,
        name,
        accesskit::Role::Button,
        (corner, Icon::new("icon-locked", 14.0)),
    )
}

fn picture_tile<B: Bundle>(
    picture: Picture,
    name: &str,
    heard_as: accesskit::Role,
    badge: B,
) -> impl Bundle + use<B> {
    let node = Node {
        padding: UiRect::axes(px(1), px(5)),
        ..centred(FlexDirection::Column, 1.0)
    };
    (
        Button,
        plate(name, heard_as, Role::Button, node),
        children![
            Icon(picture, 30.0),
            (Shows::Caption, text("", 12.0, Role::Text)),
            badge
        ],
    )
}

fn check_mark() -> impl Bundle {
    let corner = Node {
        position_type: PositionType::Absolute,
        // The badge juts over the tile's edge, to stay clear of the picture on the narrowest tile.
        right: px(-2),
        top: px(-2),
        padding: px(2).into(),
        display: Display::None,
        ..default()
    };
    (
        CheckMark,
        Fill(Role::Accent, 8.0),
        corner,
        children![Icon::new("icon-tick", 8.0)],
    )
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
