//! The score display, in a strip of its own above the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::{Apple, Game, Progress, Score, Snake};
use crate::rules::options::{APPLE_EVERY, TARGET};
use crate::screens::layout::HUD_HEIGHT;
use crate::screens::pages::words::{clock_time, snake_name};
use crate::screens::widgets::{Kit, centred, placed};
use crate::screens::{Attempt, Mode, Target, Ui};
use crate::store::Records;
use crate::view::{Framing, Ghost, Picture, Role};

const LEAST_WIDTH: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_hud.in_set(Ui::Show));
}

#[derive(PartialEq)]
struct Readout {
    icon: Picture,
    value: String,
    /// Small, under the value.
    caption: Option<String>,
}

fn readout(icon: impl Into<Picture>, value: impl ToString) -> Readout {
    Readout {
        icon: icon.into(),
        value: value.to_string(),
        caption: None,
    }
}

#[derive(SystemParam)]
struct Facts<'w, 's> {
    mode: Res<'w, Mode>,
    game: Res<'w, Game>,
    progress: Res<'w, Progress>,
    records: Res<'w, Records>,
    attempt: Option<Res<'w, Attempt>>,
    ghost: Option<Res<'w, Ghost>>,
    snakes: Query<'w, 's, (&'static Snake, &'static Score)>,
    apples: Query<'w, 's, (), With<Apple>>,
}

impl Facts<'_, '_> {
    fn have_changed(&self) -> bool {
        self.mode.is_changed()
            || self.progress.is_changed()
            || self.attempt.as_ref().is_some_and(Res::is_changed)
            || self.records.is_changed()
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_deref().filter(|_| *self.mode == Mode::Play)
    }

    fn readouts(&self) -> Vec<Readout> {
        if *self.mode == Mode::Demo {
            return Vec::new();
        }
        let mut snakes: Vec<_> = self.snakes.iter().collect();
        snakes.sort_by_key(|(snake, _)| snake.index);
        let mut readouts = match snakes[..] {
            [(snake, score)] => self.of_one_snake(snake, score),
            _ => snakes
                .iter()
                .map(|(snake, score)| self.of_contestant(snake, score))
                .collect(),
        };
        let pace = self.game.step.div_duration_f32(self.progress.step_time);
        let caption = (pace > 1.0).then(|| format!("speed ×{pace:.2}"));
        readouts.push(Readout {
            caption,
            ..readout(
                "icon-clock",
                clock_time(self.progress.time.as_millis() as u64),
            )
        });
        readouts
    }

    fn of_one_snake(&self, snake: &Snake, score: &Score) -> Vec<Readout> {
        let every = self
            .game
            .options
            .count(&APPLE_EVERY)
            .filter(|every| *every > 1 && self.apples.is_empty());
        let caption = every.map(|every| format!("next in {}", every - self.progress.step % every));
        let mut readouts = vec![Readout {
            caption,
            ..readout("apple", score.points)
        }];
        let best = self
            .attempt()
            .and_then(|attempt| self.records.best(attempt.table.as_ref()?));
        readouts.extend(
            best.filter(|best| best.score > 0)
                .map(|best| readout("icon-trophy", best.score)),
        );
        readouts.extend(self.ghost.as_ref().map(|ghost| {
            readout(
                "icon-ghost",
                format!("{:+}", i64::from(score.apples) - i64::from(ghost.apples())),
            )
        }));
        readouts.push(match self.game.options.count(&TARGET) {
            Some(target) => readout("icon-flag", format!("{}/{target}", score.apples)),
            None => readout("icon-length", snake.body.len()),
        });
        readouts
    }

    fn of_contestant(&self, snake: &Snake, score: &Score) -> Readout {
        let name = snake_name(&self.game, snake.index)
            .replace("Player ", "P")
            .replace("Rival ", "R");
        let caption = match self.attempt().map(|attempt| attempt.wins[snake.index]) {
            Some(wins @ 1..) => format!("{name} · {wins}"),
            _ => name,
        };
        Readout {
            caption: Some(caption),
            ..readout(
                Picture {
                    name: "joint",
                    variant: snake.index,
                },
                score.points,
            )
        }
    }
}

fn draw_hud(
    facts: Facts,
    framing: Res<Framing>,
    mut kit: Kit,
    mut shown: Local<Vec<Readout>>,
    mut drawn: Local<Option<Entity>>,
) {
    let is_moved = kit.is_restyled() || framing.is_changed() || facts.mode.is_changed();
    if !is_moved && !facts.have_changed() {
        return;
    }
    let readouts = facts.readouts();
    if !is_moved && readouts == *shown {
        return;
    }
    *shown = readouts;
    kit.clear(&mut drawn);
    if shown.is_empty() {
        return;
    }
    let (board, safe) = (
        kit.layout.in_units(framing.board.inflate(framing.rim_px)),
        kit.layout.safe,
    );
    let size = vec2(board.width().max(LEAST_WIDTH).min(safe.width()), HUD_HEIGHT);
    let left = (board.center().x - size.x / 2.0)
        .min(safe.max.x - size.x)
        .max(safe.min.x);
    let corner = vec2(left, board.min.y - HUD_HEIGHT);
    let strip = Node {
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::new(px(4), px(0), px(0), px(6)),
        ..centred(FlexDirection::Row, 4.0)
    };
    let root = *drawn.insert(kit.root(
        "Score display",
        0,
        placed(Rect::from_corners(corner, corner + size), strip),
    ));

    // Each readout has an equal share, so that none shifts when a digit is added to another.
    let is_tight = size.x / (shown.len() as f32) < 105.0;
    for Readout {
        icon,
        value,
        caption,
    } in shown.iter()
    {
        let share = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            justify_content: JustifyContent::Start,
            ..centred(FlexDirection::Row, 5.0)
        };
        let share = kit.add(root, share);
        kit.icon(share, *icon, if is_tight { 20.0 } else { 26.0 });
        let words = kit.add(
            share,
            Node {
                flex_direction: FlexDirection::Column,
                ..default()
            },
        );
        kit.line(words, value, if is_tight { 16.0 } else { 22.0 }, Role::Text);
        if let Some(caption) = caption {
            kit.line(words, caption, 12.0, Role::Dim);
        }
    }
    if *facts.mode == Mode::Play {
        let button = Node {
            width: px(44),
            height: px(44),
            flex_shrink: 0.0,
            ..centred(FlexDirection::Row, 0.0)
        };
        let button = kit.plate(root, Role::Button, 12.0, button);
        kit.commands.entity(button).insert(Target::Pause);
        kit.icon(button, "icon-pause", 20.0);
    }
}
