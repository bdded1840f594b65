//! The list of the leaders, with the places of those who play here under it.

use bevy::prelude::*;

use super::overlay::{Overlay, Pane, padded};
use super::standings::{Standing, Standings};
use crate::app::hud::KeepClear;
use crate::app::language::Speech;
use crate::app::states::{Menu, Screen};
use crate::app::ui::{
    Caption, Fill, Icon, Layout, Reserve, ScreenShape, Shows, Ui, ValueText, Widget, centred,
    set_displayed,
};
use crate::app::view::{Crowned, Followed, Framing, Picture, Role};
use crate::sim::rules::Rules;
use crate::words::number;
use crate::words::snakes::short_name;

const GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (spawn_ranking, fill_rows, place_ranking).chain();
    app.add_systems(Update, systems.in_set(Ui::Describe));
}

/// The list, and how it is set.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Name::new("Ranking"), Pane, KeepClear)]
pub struct Ranking {
    leaders: usize,
    text_size: f32,
    /// The side of a whole board that the list stands on. Without one, it lies over a corner.
    side: Option<Reserve>,
}

impl Ranking {
    fn fitting(followed: &Followed, shape: &ScreenShape) -> Self {
        let small = Self {
            leaders: 5,
            text_size: 12.0,
            side: None,
        };
        if followed.snake.is_some() {
            small
        } else if shape.docks_below {
            Self {
                side: Some(Reserve::Below),
                ..small
            }
        } else if shape.is_low {
            Self {
                side: Some(Reserve::Beside),
                ..small
            }
        } else {
            Self {
                leaders: 10,
                text_size: 22.0,
                side: Some(Reserve::Beside),
            }
        }
    }
}

/// The line with this number, from 0. Each comes in two looks, of which at most one is displayed.
#[derive(Component)]
#[require(Caption)]
struct Row {
    number: usize,
    is_own: bool,
}

/// Spawns the list anew whenever it has to be set differently. The result has a podium instead.
fn spawn_ranking(
    overlay: Option<Single<(), With<Overlay>>>,
    shown: Option<Single<(Entity, &Ranking)>>,
    rules: Res<Rules>,
    followed: Res<Followed>,
    shape: Res<ScreenShape>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    let ranking = Ranking::fitting(&followed, &shape);
    let is_wanted = overlay.is_some() && *menu != Menu::Result;
    if let Some((entity, shown)) = shown.map(Single::into_inner) {
        if is_wanted && *shown == ranking {
            return;
        }
        commands.entity(entity).despawn();
    }
    if !is_wanted {
        return;
    }
    let node = Node {
        position_type: PositionType::Absolute,
        flex_direction: FlexDirection::Column,
        width: px(ranking.text_size * 10.5),
        ..default()
    };
    let root = (
        ranking,
        DespawnOnExit(*screen.get()),
        padded(node, 3.0, 3.0),
    );
    let mut list = Widget::root(&mut commands, root);
    if let Some(side) = ranking.side {
        list = list.with(side);
    }
    let own_snakes = (0..rules.steerers.len()).filter(|snake| rules.is_steered_here(*snake));
    let own_count = own_snakes.count();
    for number in 0..ranking.leaders + own_count {
        if number < ranking.leaders {
            spawn_row(&mut list, number, false, ranking.text_size);
        }
        if own_count > 0 {
            spawn_row(&mut list, number, true, ranking.text_size);
        }
    }
}

fn spawn_row(list: &mut Widget, number: usize, is_own: bool, size: f32) {
    let node = Node {
        height: px(size * 1.45),
        ..centred(FlexDirection::Row, size / 4.0)
    };
    let mut row = list.child((Row { number, is_own }, padded(node, 3.0, 0.0)));
    let mut ink = Role::Text;
    if is_own {
        row = row.with(Fill(Role::Accent, 6.0));
        ink = Role::OnAccent;
    }
    row.icon("face", size * 1.25);
    let name = Node {
        flex_grow: 1.0,
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..default()
    };
    row.child(name).line("", size, ink).with(Shows::Caption);
    row.line("", size, ink).with(Shows::ValueText);
}

fn fill_rows(
    ranking: Single<Ref<Ranking>>,
    rows: Query<(&Row, &Children, &mut Node, &mut Caption, &mut ValueText)>,
    mut icons: Query<&mut Icon>,
    standings: Res<Standings>,
    crowned: Res<Crowned>,
    rules: Res<Rules>,
    speech: Res<Speech>,
) -> Result {
    if !(ranking.is_added()
        || standings.is_changed()
        || crowned.is_changed()
        || speech.is_changed())
    {
        return Ok(());
    }
    let mut lines: Vec<Standing> = Vec::new();
    for (number, line) in standings.0.iter().enumerate() {
        if number < ranking.leaders || rules.is_steered_here(line.snake) {
            lines.push(*line);
        }
    }
    for (row, parts, mut node, mut caption, mut value) in rows {
        let line = lines.get(row.number);
        let line = line.filter(|line| rules.is_steered_here(line.snake) == row.is_own);
        set_displayed(&mut node, line.is_some());
        let Some(line) = line else {
            continue;
        };
        let name = short_name(&rules, line.snake);
        caption.set_if_neq(Caption(format!("{}. {name}", number(line.place))));
        value.set_if_neq(ValueText(number(line.points)));
        let mut picture = Picture::new("face", line.snake);
        if crowned.0 == Some(line.snake) {
            picture = "crown".into();
        }
        let mut icon = icons.get_mut(parts[0])?;
        let height = icon.1;
        icon.set_if_neq(Icon(picture, height));
    }
    Ok(())
}

fn place_ranking(
    ranking: Single<(&Ranking, &mut Node)>,
    layout: Res<Layout>,
    framing: Res<Framing>,
) {
    let (ranking, mut node) = ranking.into_inner();
    let view = layout.in_units(framing.view.inflate(framing.rim_px));
    let corner = match ranking.side {
        Some(Reserve::Below) => vec2(view.min.x, view.max.y + GAP),
        Some(_) => vec2(view.max.x + GAP, view.min.y),
        None => layout.in_units(framing.view).min + GAP * Vec2::Y,
    };
    layout.move_to(&mut node, corner);
}
