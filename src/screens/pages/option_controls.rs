//! Controls made from the table of options, and the two sets of options that the menus edit.

use bevy::prelude::*;

use crate::controls::Device;
use crate::rules::options::{self, Kind, Spec};
use crate::rules::text::titled;
use crate::rules::{Options, Preset, Value};
use crate::screens::Layout;
use crate::screens::flow::LastDevice;
use crate::screens::widgets::{Control, Look};
use crate::settings::Settings;

const SMALL_BOARDS: [(i32, i32); 2] = [(10, 9), (17, 15)];

#[derive(Clone, Copy)]
pub(super) enum Sheet {
    Solo,
    Versus,
}

impl Sheet {
    pub fn read(self, world: &World) -> Options {
        let settings = world.resource::<Settings>();
        match self {
            Self::Solo => settings.setup.clone().unwrap_or_else(|| first_game(world)),
            Self::Versus => {
                let mut implied = Options::default();
                implied.set(&options::PLAYERS, Value::Number(1));
                implied.set(&options::RIVALS, Value::Number(1));
                implied.overridden_by(&settings.versus)
            }
        }
    }

    pub fn edit(self, world: &mut World, change: impl FnOnce(&mut Options)) {
        let mut options = self.read(world);
        change(&mut options);
        let mut settings = world.resource::<Settings>().clone();
        match self {
            Self::Solo => settings.setup = Some(options),
            Self::Versus => settings.versus = options,
        }
        world.resource_mut::<Settings>().set_if_neq(settings);
    }

    pub fn write(self, world: &mut World, spec: &Spec, value: Option<Value>) {
        self.edit(world, |options| match value {
            Some(value) => options.set(spec, value),
            None => drop(options.remove(spec)),
        });
    }

    /// A stepper through `choices`, in which `None` leaves the option out.
    pub fn stepper(
        self,
        world: &World,
        spec: &'static Spec,
        mut choices: Vec<(Option<Value>, String)>,
    ) -> Control {
        let current = self.read(world).get(spec).cloned();
        if let Some(odd) = current
            .clone()
            .filter(|_| choices.iter().all(|(value, _)| *value != current))
        {
            choices.push((current.clone(), titled(&odd.to_string())));
        }
        Control::choice(titled(spec.name), choices, &current, move |world, value| {
            self.write(world, spec, value)
        })
        .help(spec.help)
    }

    /// For an option that takes a word; `usual` is what leaving it out means.
    pub fn words(self, world: &World, spec: &'static Spec, usual: &str) -> Control {
        let Kind::Choice(words) = spec.kind else {
            unreachable!("{} takes no word", spec.name)
        };
        let choices = words.iter().map(|word| {
            (
                (*word != usual).then(|| Value::Word((*word).into())),
                titled(word),
            )
        });
        self.stepper(world, spec, choices.collect())
    }

    pub fn speed(self, world: &World) -> Control {
        self.words(world, &options::SPEED, "normal")
    }

    /// The preset's own board and the small ones, turned to fit the screen.
    pub fn boards(self, world: &World) -> Vec<(Option<Value>, String)> {
        let side = Preset::named(self.read(world).word(&options::PRESET)).side;
        let small = SMALL_BOARDS
            .map(|size| turned_to_fit(world, size))
            .map(|size| (Some(size.clone()), size.to_string()));
        [(None, format!("{side}x{side}"))]
            .into_iter()
            .chain(small)
            .collect()
    }

    pub fn optional_rule(self, world: &World, spec: &'static Spec) -> Control {
        if let Kind::Switch = spec.kind {
            let is_on = self.read(world).is_on(spec);
            let toggle = move |world: &mut World, _| {
                self.write(world, spec, (!is_on).then_some(Value::Switch(true)))
            };
            return Control::adjustable(titled(spec.name), Look::Switch(is_on), toggle)
                .help(spec.help);
        }
        let (unset, numbers): (&str, &[u64]) = match spec.name {
            "apples" => ("1", &[2, 3, 5, 10, 25]),
            "apple-every" => ("Preset's", &[1, 10, 20, 50]),
            _ => ("Off", &[10, 25, 50, 100]),
        };
        let numbers = numbers
            .iter()
            .map(|number| (Some(Value::Number(*number)), number.to_string()));
        self.stepper(
            world,
            spec,
            [(None, unset.into())].into_iter().chain(numbers).collect(),
        )
    }
}

/// The classic game, or a gentle one for a player who has only a finger to steer with.
fn first_game(world: &World) -> Options {
    let mut options = Options::default();
    if world.resource::<LastDevice>().0 == Device::Touch {
        options.set(&options::SIZE, turned_to_fit(world, SMALL_BOARDS[1]));
        options.set(&options::SPEED, Value::Word("slow".into()));
        options.set(&options::GRACE, Value::Switch(true));
    }
    options
}

fn turned_to_fit(world: &World, (long, short): (i32, i32)) -> Value {
    let screen = world.resource::<Layout>().safe;
    if screen.height() > 1.2 * screen.width() {
        Value::Size(short, long)
    } else {
        Value::Size(long, short)
    }
}
