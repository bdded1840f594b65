//! The sets of options that the menus edit, and controls made from the vocabulary.

use super::binding::Binding;
use super::{Choices, choice, toggle};
use crate::app::ui::Help;
use crate::sim::game::modes::OptionalRule;
use crate::sim::game::modes::grace::GRACE;
use crate::sim::rules::options::{Kind, OptionOf, PLAYERS, PRESET, RIVALS, SIZE, STEP_MS, Spec};
use crate::sim::rules::{Options, Preset, Value};
use crate::words;
use crate::words::text::titled;
use bevy::prelude::*;

pub(super) const SLOW_MS: u32 = 180;
const BOARDS: [((i32, i32), &str); 3] = [
    ((10, 9), "Small"),
    ((17, 15), "Medium"),
    ((24, 21), "Large"),
];

/// Values with their names. `None` leaves the option out.
type Offer = Vec<(Option<Value>, String)>;

#[derive(Clone, Copy, PartialEq)]
pub enum SavedSetup {
    Solo,
    Versus,
    Level,
}

impl SavedSetup {
    pub fn read(self, choices: &Choices) -> Options {
        match self {
            Self::Solo => choices
                .settings
                .setup
                .clone()
                .unwrap_or_else(|| first_game(choices)),
            Self::Level => choices.level.0.clone(),
            Self::Versus => {
                let implied = Options::default().with(&PLAYERS, 1).with(&RIVALS, 1);
                implied.overridden_by(&choices.settings.versus)
            }
        }
    }

    pub fn edit(self, choices: &mut Choices, change: impl FnOnce(&mut Options)) {
        let (mut options, mut settings) = (self.read(choices), choices.settings.clone());
        change(&mut options);
        match self {
            Self::Solo => settings.setup = Some(options),
            Self::Versus => settings.versus = options,
            Self::Level => choices.level.0 = options,
        }
        choices.settings.set_if_neq(settings);
    }

    /// Steps through what is on offer, and any other value that was saved.
    pub fn binding(
        self,
        spec: &'static Spec,
        offer: impl Fn(&Choices) -> Offer + Clone + Send + Sync + 'static,
    ) -> (Binding, Help) {
        let list = move |choices: &Choices| {
            let (mut offer, current) = (offer(choices), self.read(choices).value(spec).cloned());
            let odd = current
                .iter()
                .find(|_| offer.iter().all(|(value, _)| *value != current));
            offer.extend(odd.map(|odd| (current.clone(), titled(&odd.to_string()))));
            (offer, current)
        };
        let choose = move |choices: &mut Choices, value| {
            self.edit(choices, |options| options.set_value(spec, value))
        };
        (choice(list, choose), Help::new(words::options::help(spec)))
    }

    /// For an option that takes a word; `usual` is what leaving it out means.
    pub fn words(self, option: &'static OptionOf<String>, usual: &'static str) -> (Binding, Help) {
        let words = if let Kind::Choice(words) = option.kind {
            words
        } else {
            &[]
        };
        let named = move |word: &&str| {
            (
                (*word != usual).then(|| Value::Word((*word).into())),
                titled(word),
            )
        };
        self.binding(option, move |_| words.iter().map(named).collect())
    }

    /// The named boards, turned to fit the screen, and the preset's own while that is in use.
    pub fn boards(self, choices: &Choices) -> Offer {
        let options = self.read(choices);
        let (width, height) = Preset::named(options.get(&PRESET).as_deref()).size;
        let own = (None, format!("{width}x{height}"));
        let named = BOARDS.map(|(size, name)| {
            let (x, y) = options
                .get(&SIZE)
                .filter(|(y, x)| size == (*x, *y) || size == (*y, *x))
                .unwrap_or(turned_to_fit(choices, size));
            (Some(Value::Size(x, y)), format!("{name} {x}x{y}"))
        });
        let is_own_named =
            BOARDS.iter().any(|(size, _)| *size == (width, height)) && options.get(&SIZE).is_some();
        named
            .into_iter()
            .chain((!is_own_named).then_some(own))
            .collect()
    }

    pub fn switch(self, rule: &'static OptionalRule) -> (Binding, Help) {
        let is_on = move |choices: &Choices| rule.is_in(&self.read(choices));
        let flip = move |choices: &mut Choices| {
            let value = (!is_on(choices)).then_some(Value::Switch(true));
            self.edit(choices, |options| options.set_value(rule.option, value));
        };
        (
            toggle(is_on, flip),
            Help::new(words::options::help(rule.option)),
        )
    }

    pub fn number(self, rule: &'static OptionalRule) -> (Binding, Help) {
        let unset = words::options::unset(rule.option);
        let named = |number: &u64| {
            (
                Some(Value::Number(*number)),
                words::options::amount(rule.option, *number),
            )
        };
        let offer: Offer = [(None, unset.into())]
            .into_iter()
            .chain(rule.choices.iter().map(named))
            .collect();
        self.binding(rule.option, move |_| offer.clone())
    }
}

/// Slow enough for a first try with any device: over two seconds to the wall, and a second chance there.
fn first_game(choices: &Choices) -> Options {
    Options::default()
        .with(&PRESET, "casual".into())
        .with(&SIZE, turned_to_fit(choices, BOARDS[1].0))
        .with(&STEP_MS, SLOW_MS)
        .with(&GRACE, true)
}

fn turned_to_fit(choices: &Choices, (long, short): (i32, i32)) -> (i32, i32) {
    if choices.shape.is_tall {
        (short, long)
    } else {
        (long, short)
    }
}
