//! The score display, in a strip of its own above the board: what it holds and what it says.

use bevy::prelude::*;

use super::countdown::seconds_left;
use super::floating::KeepClear;
use super::readouts::{Readouts, ScoreStrip, readout};
use crate::app::session::{Entering, Pause};
use crate::app::settings::Settings;
use crate::app::states::Screen;
use crate::app::ui::{Caption, CaptionPhrase, Fill, Reserve, Say, Ui, ValueText, Widget, centred};
use crate::app::view::{Picture, Role};
use crate::sim::game::modes::apple_every::APPLE_EVERY;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::{Progress, Score, Serving, Snake};
use crate::sim::rules::Rules;
use crate::words::snakes::{own_snake, short_name};
use crate::words::text::decimal;
use crate::words::time::{clock_time, exact_time};
use crate::words::{number, phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn_hud.in_set(Entering::Display));
    app.add_systems(OnEnter(Screen::Watch), spawn_hud.in_set(Entering::Display));
    let systems = (read_game, say_score.run_if(in_state(Screen::Play)));
    app.add_systems(Update, systems.in_set(Ui::Describe));
}

/// What one of the display's own readouts shows.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Readout {
    /// The points of the snake with this index.
    Points(usize),
    /// The rounds won by the snake with this index. Only a match knows them, and so fills this in.
    Rounds(usize),
    /// The place of the snake with this index, which the arena fills in.
    Place(usize),
    Length,
    /// How many of this many apples the leader has eaten.
    Target(u32),
    Clock,
}

#[derive(Component)]
pub struct PauseButton;

fn spawn_hud(rules: Res<Rules>, screen: Res<State<Screen>>, mut commands: Commands) {
    let node = Node {
        padding: UiRect::bottom(px(6)),
        ..centred(FlexDirection::Row, 4.0)
    };
    let root = (
        Name::new("Score display"),
        ScoreStrip,
        DespawnOnExit(*screen.get()),
        Reserve::Above,
        KeepClear,
        node,
    );
    let mut strip = Widget::root(&mut commands, root);
    own_readouts(&mut strip.child(Readouts), &rules, *screen.get());
    if *screen == Screen::Play {
        let name = CaptionPhrase(phrase!("hud-pause"));
        strip
            .finger_square("icon-pause", 20.0)
            .named_button("")
            .with((PauseButton, name, Fill(Role::Button, 12.0)))
            .triggers(Pause);
    }
}

fn own_readouts(readouts: &mut Widget, rules: &Rules, screen: Screen) {
    if rules.is_arena() {
        if let Some(own) = own_snake(rules) {
            readout(readouts, "icon-length").with(Readout::Points(own));
            readout(readouts, "icon-arena").with(Readout::Place(own));
        }
    } else if rules.is_versus() {
        for snake in 0..rules.steerers.len() {
            // A replay is of one round, and knows nothing of its match.
            let shown = if screen == Screen::Watch {
                Readout::Points(snake)
            } else {
                Readout::Rounds(snake)
            };
            readout(readouts, Picture::new("face", snake)).with(shown);
        }
    } else {
        readout(readouts, "apple").with(Readout::Points(0));
    }
    if let Some(target) = rules.options.get(&TARGET) {
        readout(readouts, "icon-flag").with(Readout::Target(target));
    } else if !rules.is_versus() {
        readout(readouts, "icon-length").with(Readout::Length);
    }
    readout(readouts, "icon-clock").with(Readout::Clock);
}

/// Sets each readout to how the game stands.
fn read_game(
    readouts: Query<(&Readout, &mut ValueText, &mut Caption)>,
    snakes: Query<(&Snake, &Score)>,
    apples: Query<(), With<Serving>>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    settings: Res<Settings>,
) -> Result {
    let snake_at = |index: usize| {
        let found = snakes.iter().find(|(snake, _)| snake.index == index);
        found.ok_or("a readout names a snake that is not in the game")
    };
    for (readout, mut value, mut caption) in readouts {
        let words = match *readout {
            Readout::Points(index) => {
                let (_, score) = snake_at(index)?;
                let aside = if rules.is_versus() && !rules.is_arena() {
                    short_name(&rules, index)
                } else {
                    wait_for_apple(&rules, &progress, !apples.is_empty())
                };
                caption.set_if_neq(Caption(aside));
                number(score.points)
            }
            Readout::Rounds(_) | Readout::Place(_) => continue,
            Readout::Length => {
                let (snake, _) = snake_at(0)?;
                number(snake.body.len() as u64)
            }
            Readout::Target(target) => {
                let most_eaten = snakes.iter().map(|(_, score)| score.apples).max();
                format!("{}/{}", number(most_eaten.unwrap_or(0)), number(target))
            }
            Readout::Clock => {
                caption.set_if_neq(Caption(gained_speed(&rules, &progress)));
                let ms = progress.time.as_millis() as u64;
                if let Some(seconds) = seconds_left(&rules, &progress) {
                    clock_time(seconds * 1000)
                } else if settings.timer {
                    exact_time(ms)
                } else {
                    clock_time(ms)
                }
            }
        };
        value.set_if_neq(ValueText(words));
    }
    Ok(())
}

/// How many steps away the next apple is, where apples come by the clock and none is there.
fn wait_for_apple(rules: &Rules, progress: &Progress, has_apple: bool) -> String {
    match rules.options.get(&APPLE_EVERY) {
        Some(every) if every > 1 && !has_apple => {
            tr!("hud-next-apple", steps = every - progress.step % every)
        }
        _ => String::new(),
    }
}

/// How much faster than at its start the game has become, if at all.
fn gained_speed(rules: &Rules, progress: &Progress) -> String {
    let factor = rules.step.div_duration_f32(progress.step_time);
    if factor > 1.0 {
        format!("×{}", decimal(&format!("{factor:.2}")))
    } else {
        String::new()
    }
}

/// Tells a screen reader the first snake's score whenever that changes. The arena says more, less often.
fn say_score(
    snakes: Query<(&Snake, &Score), Changed<Score>>,
    rules: Res<Rules>,
    mut say: MessageWriter<Say>,
    mut last_points: Local<u32>,
) {
    for (snake, score) in &snakes {
        if rules.is_arena() || snake.index != 0 || score.points == *last_points {
            continue;
        }
        *last_points = score.points;
        if score.points > 0 {
            say.write(Say::News(tr!("hud-say-score", points = score.points)));
        }
    }
}
