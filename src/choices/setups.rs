//! The two sets of options that the menus edit, and controls made from the vocabulary.

use bevy::ecs::relationship::RelatedSpawner;
use bevy::prelude::*;

use super::binding::Binding;
use super::{Choices, choice, toggle};
use crate::controls::Device;
use crate::game::optional::OptionalRule;
use crate::game::optional::grace::GRACE;
use crate::rules::options::{Kind, OptionOf, PLAYERS, PRESET, RIVALS, SIZE, SPEED, Spec};
use crate::rules::text::titled;
use crate::rules::{Options, Preset, Value};
use crate::ui::{Help, stepper, switch};

const SMALL_BOARDS: [(i32, i32); 2] = [(10, 9), (17, 15)];

/// Values with their names. `None` leaves the option out.
type Offer = Vec<(Option<Value>, String)>;

#[derive(Clone, Copy)]
pub enum SavedSetup {
    Solo,
    Versus,
}

impl SavedSetup {
    pub fn read(self, choices: &Choices) -> Options {
        match self {
            Self::Solo => choices
                .settings
                .setup
                .clone()
                .unwrap_or_else(|| first_game(choices)),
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
        (choice(list, choose), Help::new(spec.help))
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

    /// The preset's own board and the small ones, turned to fit the screen.
    pub fn boards(self, choices: &Choices) -> Offer {
        let side = Preset::named(self.read(choices).get(&PRESET).as_deref()).side;
        let small = SMALL_BOARDS.map(|size| turned_to_fit(choices, size));
        let small = small.map(|(x, y)| (Some(Value::Size(x, y)), format!("{x}x{y}")));
        [(None, format!("{side}x{side}"))]
            .into_iter()
            .chain(small)
            .collect()
    }

    pub fn spawn_rule(self, rows: &mut RelatedSpawner<ChildOf>, rule: &'static OptionalRule) {
        let (spec, (unset, numbers)) = (rule.option, rule.choices);
        if let Kind::Switch = spec.kind {
            let is_on = move |choices: &Choices| {
                self.read(choices).value(spec) == Some(&Value::Switch(true))
            };
            let flip = move |choices: &mut Choices| {
                let value = (!is_on(choices)).then_some(Value::Switch(true));
                self.edit(choices, |options| options.set_value(spec, value));
            };
            rows.spawn((
                switch(&titled(spec.name)),
                toggle(is_on, flip),
                Help::new(spec.help),
            ));
        } else {
            let named = |number: &u64| (Some(Value::Number(*number)), number.to_string());
            let offer: Offer = [(None, unset.into())]
                .into_iter()
                .chain(numbers.iter().map(named))
                .collect();
            rows.spawn((
                stepper(&titled(spec.name)),
                self.binding(spec, move |_| offer.clone()),
            ));
        }
    }
}

impl Choices<'_> {
    /// What a level is played with: the speed from the title, and nothing else of the set-up.
    pub fn for_levels(&self) -> Options {
        let mut options = Options::default();
        options.set_value(&SPEED, SavedSetup::Solo.read(self).value(&SPEED).cloned());
        options
    }
}

/// The classic game, or a gentle one for a player who has only a finger to steer with.
fn first_game(choices: &Choices) -> Options {
    match choices.device.0 {
        Device::Touch => Options::default()
            .with(&SIZE, turned_to_fit(choices, SMALL_BOARDS[1]))
            .with(&SPEED, "slow".into())
            .with(&GRACE, true),
        _ => Options::default(),
    }
}

fn turned_to_fit(choices: &Choices, (long, short): (i32, i32)) -> (i32, i32) {
    if choices.shape.is_tall {
        (short, long)
    } else {
        (long, short)
    }
}
