//! Small labels on the board: whose snake is whose before a round, and what a bonus was worth.

use bevy::prelude::*;

use crate::game::{Ate, Game, InGame, Move, Phase, Snake};
use crate::rules::{Cell, Direction};
use crate::screens::Ui;
use crate::screens::pages::words::snake_name;
use crate::screens::widgets::{Kit, centred, placed};
use crate::view::{Awake, Framing, Role};

const WORTH_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (name_snakes, show_bonus_worth).in_set(Ui::Show));
}

#[derive(Component)]
struct NameTag;

#[derive(Component)]
struct SecondsLeft(f32);

fn name_snakes(
    snakes: Query<(&Snake, &Move)>,
    old: Query<Entity, With<NameTag>>,
    game: Res<Game>,
    phase: Res<State<Phase>>,
    framing: Res<Framing>,
    mut kit: Kit,
) {
    if !(game.is_changed() || phase.is_changed() || framing.is_changed() || kit.is_restyled()) {
        return;
    }
    old.iter()
        .for_each(|tag| kit.commands.entity(tag).despawn());
    for (snake, made) in snakes
        .iter()
        .filter(|_| game.is_versus() && *phase == Phase::Ready)
    {
        // Clear of the body, whose pattern the tag is there to explain.
        let side = if snake.heading == Direction::Down {
            Vec2::Y
        } else {
            Vec2::NEG_Y
        };
        let tag = tag_beside(
            &mut kit,
            &framing,
            made.from,
            side,
            &snake_name(&game, snake.index),
        );
        kit.commands.entity(tag).insert(NameTag);
    }
}

fn show_bonus_worth(
    mut meals: MessageReader<Ate>,
    mut shown: Query<(Entity, &mut SecondsLeft)>,
    framing: Res<Framing>,
    mut awake: ResMut<Awake>,
    mut kit: Kit,
) {
    for meal in meals.read().filter(|meal| meal.golden) {
        let tag = tag_beside(
            &mut kit,
            &framing,
            meal.cell,
            Vec2::NEG_Y,
            &format!("+{}", meal.points),
        );
        kit.commands.entity(tag).insert(SecondsLeft(WORTH_SECONDS));
    }
    for (tag, mut left) in &mut shown {
        left.0 -= awake.frame_seconds;
        awake.stay();
        if left.0 <= 0.0 {
            kit.commands.entity(tag).despawn();
        }
    }
}

fn tag_beside(kit: &mut Kit, framing: &Framing, cell: Cell, side: Vec2, text: &str) -> Entity {
    let edge = (framing.centre_of(cell) + side * framing.cell_px / 2.0) / kit.layout.px_per_unit;
    let area = Rect::from_center_size(edge + side * 17.0, vec2(120.0, 24.0));
    let root = kit.root("Tag", 1, placed(area, centred(FlexDirection::Row, 0.0)));
    kit.commands.entity(root).insert(InGame);
    let plate = kit.plate(
        root,
        Role::Text,
        8.0,
        Node {
            padding: UiRect::axes(px(8), px(2)),
            ..default()
        },
    );
    kit.line(plate, text, 14.0, Role::Backdrop);
    root
}
