//! The sets of options that the menus edit, and controls for single options of them.

use bevy::prelude::*;

use super::binding::{ChoiceBinding, toggle};
use super::{Choices, choice};
use crate::app::ui::Help;
use crate::sim::game::modes::OptionalRule;
use crate::sim::game::modes::grace::GRACE;
use crate::sim::game::modes::shrink::SHRINK;
use crate::sim::rules::options::{Kind, OptionOf, PLAYERS, PRESET, RIVALS, SIZE, STEP_MS, Spec};
use crate::sim::rules::{OptionValue, Options, Preset};
use crate::sim::setup::step_time;
use crate::words;
use crate::words::names::{BOARDS, MEDIUM, NamedBoard, SLOW_MS, SMALL, board_name, nearest_pace};
use crate::words::tr;

/// The values that a control steps through, with their names. `None` leaves the option out.
type NamedValues = Vec<(Option<OptionValue>, String)>;

/// Which set of options a control belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum SavedSetup {
    Solo,
    Versus,
    /// The level that is open in the editor.
    Level,
}

impl SavedSetup {
    /// The options as the player left them.
    pub fn read(self, choices: &Choices) -> Options {
        match self {
            Self::Solo => match &choices.settings.setup {
                Some(options) => options.clone(),
                None => first_game(choices),
            },
            Self::Versus => {
                if let Some(options) = &choices.room.0 {
                    return options.clone();
                }
                let implied = Options::default().with(&PLAYERS, 1).with(&RIVALS, 1);
                if choices.settings.versus.is_empty() {
                    implied.overridden_by(&first_match(choices))
                } else {
                    implied.overridden_by(&choices.settings.versus)
                }
            }
            Self::Level => choices.level.0.clone(),
        }
    }

    pub fn edit(self, choices: &mut Choices, change: impl FnOnce(&mut Options)) {
        let mut options = self.read(choices);
        change(&mut options);
        let mut settings = choices.settings.clone();
        match self {
            Self::Solo => settings.setup = Some(options),
            Self::Versus if choices.room.0.is_some() => choices.room.0 = Some(options),
            Self::Versus => settings.versus = options,
            Self::Level => choices.level.0 = options,
        }
        // Bevy marks a resource as changed on any write, and changed settings are saved to disk.
        // `set_if_neq` writes only if there is a difference.
        choices.settings.set_if_neq(settings);
    }

    /// Binds a control that steps through `offer`, and through any other value that was saved.
    pub fn binding(
        self,
        spec: &'static Spec,
        offer: impl Fn(&Choices) -> NamedValues + Clone + Send + Sync + 'static,
    ) -> (ChoiceBinding, Help) {
        let list = move |choices: &Choices| {
            let mut values = offer(choices);
            let current = self.read(choices).value(spec).cloned();
            let is_offered = values.iter().any(|(value, _)| *value == current);
            if !is_offered && let Some(saved) = &current {
                values.push((
                    current.clone(),
                    tr!("choice-value", value = saved.to_string()),
                ));
            }
            (values, current)
        };
        let choose = move |choices: &mut Choices, value| {
            self.edit(choices, |options| options.set_value(spec, value));
        };
        (choice(list, choose), Help(words::options::help(spec)))
    }

    /// Binds an option that takes a word. `usual` is the word that leaving the option out means.
    pub fn words(
        self,
        option: &'static OptionOf<String>,
        usual: &'static str,
    ) -> (ChoiceBinding, Help) {
        let mut values = NamedValues::new();
        if let Kind::Choice(words) = option.kind {
            for &word in words {
                let value = if word == usual {
                    None
                } else {
                    Some(OptionValue::Word(word.into()))
                };
                values.push((value, tr!("choice-value", value = word)));
            }
        }
        self.binding(option, move |_| values.clone())
    }

    /// The named boards in the shape that fits the screen, and then the preset's own board.
    pub fn boards(self, choices: &Choices) -> NamedValues {
        let options = self.read(choices);
        let chosen = options.get(&SIZE);
        let mut values = NamedValues::new();
        for board in &BOARDS {
            let (width, height) = match chosen {
                // The chosen board keeps its shape when the screen is turned.
                Some(size) if board.comes_in(size) => size,
                _ => choices.fitting(board),
            };
            values.push((Some(OptionValue::Size(width, height)), board.name()));
        }
        let own_size = Preset::named(options.get(&PRESET).as_deref()).size;
        let has_a_name = BOARDS.iter().any(|board| board.comes_in(own_size));
        if chosen.is_none() || !has_a_name {
            values.push((None, board_name(own_size)));
        }
        values
    }

    /// Binds a rule that is either on or off.
    pub fn switch(self, rule: &'static OptionalRule) -> (ChoiceBinding, Help) {
        let option = rule.option;
        let is_on = move |choices: &Choices| rule.is_in(&self.read(choices));
        let flip = move |choices: &mut Choices| {
            let value = if is_on(choices) {
                None
            } else {
                Some(OptionValue::Switch(true))
            };
            self.edit(choices, |options| options.set_value(option, value));
        };
        (toggle(is_on, flip), Help(words::options::help(option)))
    }

    /// Binds a rule that takes a number, and offers the numbers that the rule suggests.
    pub fn number(self, rule: &'static OptionalRule) -> (ChoiceBinding, Help) {
        let mut values = vec![(None, words::options::unset(rule.option))];
        for &number in rule.choices {
            let name = words::options::amount(rule.option, number);
            values.push((Some(OptionValue::Number(number)), name));
        }
        self.binding(rule.option, move |_| values.clone())
    }
}

/// The first game is slow enough for any device: it leaves over two seconds before the wall, and
/// gives a second chance there.
fn first_game(choices: &Choices) -> Options {
    Options::default()
        .with(&PRESET, "casual".into())
        .with(&SIZE, choices.fitting(&MEDIUM))
        .with(&STEP_MS, SLOW_MS)
        .with(&GRACE, true)
}

/// The first match is at the player's own speed, on a board where the snakes soon meet.
fn first_match(choices: &Choices) -> Options {
    let own_step = step_time(&SavedSetup::Solo.read(choices));
    let step_ms = nearest_pace(own_step.as_millis() as u32);
    Options::default()
        .with(&SIZE, choices.fitting(&SMALL))
        .with(&STEP_MS, step_ms)
        .with(&SHRINK, true)
}

impl Choices<'_> {
    /// The shape of a board that fills the most of the screen.
    pub fn fitting(&self, board: &NamedBoard) -> (i32, i32) {
        if self.shape.is_narrow {
            board.narrow
        } else if self.shape.is_tall {
            board.upright
        } else {
            board.wide
        }
    }
}
