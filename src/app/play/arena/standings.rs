//! Who leads, and what that means for the score display and a screen reader.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::hud::Readout;
use crate::app::states::Screen;
use crate::app::ui::{Say, Ui, ValueText};
use crate::sim::game::{DiedOn, Progress, Score, Snake};
use crate::sim::rules::Rules;
use crate::words::snakes::own_snake;
use crate::words::text::sentence;
use crate::words::{number, tr};

/// Places change often, and a screen reader needs time to say one.
const BETWEEN_SAYINGS: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>()
        .add_systems(Update, rank_snakes.in_set(Ui::Arrange))
        .add_systems(
            Update,
            (show_place, say_place)
                .in_set(Ui::Describe)
                .run_if(in_arena),
        );
}

/// Whether an arena is being played or watched.
pub(super) fn in_arena(rules: Res<Rules>, screen: Res<State<Screen>>) -> bool {
    rules.is_arena() && matches!(screen.get(), Screen::Play | Screen::Watch)
}

/// The snakes of the arena on the board, best first. This is empty in any other game.
#[derive(Resource, Default, PartialEq)]
pub struct Standings(pub Vec<Standing>);

#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub snake: usize,
    pub points: u32,
    /// This counts from 1, and snakes that are level share it.
    pub place: u32,
    /// The step on which the snake went out for good. That counts before its points.
    lasted: u32,
}

impl Standing {
    fn merit(&self) -> (u32, u32) {
        (self.lasted, self.points)
    }
}

impl Standings {
    pub fn of(&self, snake: usize) -> Option<Standing> {
        self.0.iter().find(|line| line.snake == snake).copied()
    }

    /// The standing of the one person who plays here.
    pub(super) fn own(&self, rules: &Rules) -> Option<Standing> {
        self.of(own_snake(rules)?)
    }

    /// Words such as "Place 3 of 13".
    pub(super) fn place_in_words(&self, standing: Standing) -> String {
        tr!(
            "arena-place",
            place = standing.place,
            count = self.0.len() as u32
        )
    }
}

pub(super) fn rank_snakes(
    snakes: Query<(&Snake, &Score, Option<&DiedOn>)>,
    rules: Res<Rules>,
    mut standings: ResMut<Standings>,
) {
    let mut lines = Vec::new();
    if rules.is_arena() {
        for (snake, score, died_on) in &snakes {
            let lasted = match died_on {
                Some(DiedOn(step)) if !rules.respawns() => *step,
                _ => u32::MAX,
            };
            lines.push(Standing {
                snake: snake.index,
                points: score.points,
                place: 1,
                lasted,
            });
        }
    }
    // Among equals the player comes first, so that a shared third place still stands on the podium.
    lines.sort_unstable_by_key(|line| {
        let is_another = !rules.is_steered_here(line.snake);
        (Reverse(line.merit()), is_another, line.snake)
    });
    for row in 1..lines.len() {
        if lines[row].merit() == lines[row - 1].merit() {
            lines[row].place = lines[row - 1].place;
        } else {
            lines[row].place = row as u32 + 1;
        }
    }
    standings.set_if_neq(Standings(lines));
}

fn show_place(readouts: Query<(&Readout, &mut ValueText)>, standings: Res<Standings>) {
    for (readout, mut value) in readouts {
        if let Readout::Place(snake) = *readout
            && let Some(standing) = standings.of(snake)
        {
            let count = number(standings.0.len() as u64);
            value.set_if_neq(ValueText(format!("{}/{count}", number(standing.place))));
        }
    }
}

/// What a screen reader was last told, and at what game time.
#[derive(Default)]
struct Said {
    place_and_points: Option<(u32, u32)>,
    at: Duration,
}

fn say_place(
    standings: Res<Standings>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    mut said: Local<Said>,
    mut say: MessageWriter<Say>,
) {
    if progress.time < said.at {
        *said = Said::default();
    }
    let Some(own) = standings.own(&rules) else {
        return;
    };
    let place_and_points = Some((own.place, own.points));
    if place_and_points == said.place_and_points || progress.time < said.at + BETWEEN_SAYINGS {
        return;
    }
    *said = Said {
        place_and_points,
        at: progress.time,
    };
    let place = sentence(&standings.place_in_words(own));
    let score = tr!("hud-say-score", points = own.points);
    say.write(Say::News(format!("{place} {score}")));
}
