//! What the page's address asks for.

use std::sync::Arc;

use bevy::prelude::*;

use super::bridge;
use crate::app::environment::Opened;
use crate::app::play::Opening;
use crate::app::play::online::JoinRoom;
use crate::app::states::{Menu, Screen};
use crate::app::view::THEMES;
use crate::net::client::ROOM_FRAGMENT;
use crate::sim::replay::{FRAGMENT, Replay, Timeline};
use crate::sim::rules::Setup;
use crate::sim::setup::query;
use crate::words::text::quoted;

const THEME: &str = "theme";
/// `host.js` reads this one.
const LINKS_TO: &str = "links-to";

pub(super) fn plugin(app: &mut App) {
    let forget = || bridge::remember_link("");
    // The title is passed on the way to where the first link leads.
    let has_been_elsewhere = |mut times: Local<u32>| std::mem::replace(&mut *times, 1) > 0;
    app.add_systems(OnExit(Screen::Watch), forget)
        .add_systems(OnEnter(Menu::Title), forget.run_if(has_been_elsewhere))
        .add_observer(|join: On<JoinRoom>| {
            bridge::remember_link(&format!("{ROOM_FRAGMENT}{}", join.link.code))
        });
}

pub(super) fn opened_link(fragment: &str) -> Opened {
    Opened {
        name: "The link".into(),
        bytes: format!("{}{fragment}", bridge::own_address()).into(),
    }
}

#[derive(Default)]
pub(super) struct Address {
    pub opening: Opening,
    pub theme: Option<String>,
    pub remarks: Vec<String>,
}

impl Address {
    /// Takes as much of it as is sound, and shows why the rest is not.
    pub fn read() -> Self {
        let (mut address, query) = (Self::default(), bridge::query());
        let pairs = || {
            query
                .chunks_exact(2)
                .map(|pair| (pair[0].as_str(), pair[1].as_str()))
        };
        if let Some((_, name)) = pairs().find(|(name, _)| *name == THEME) {
            let ids: Vec<&str> = THEMES.iter().map(|theme| theme.id.as_str()).collect();
            address.theme = Some(name.to_ascii_lowercase()).filter(|id| ids.contains(&id.as_str()));
            let wrong = format!(
                "The theme must be one of {}, not {}.",
                ids.join(", "),
                quoted(name)
            );
            address
                .remarks
                .extend(address.theme.is_none().then_some(wrong));
        }
        if let Err(message) = address.open(pairs()) {
            bridge::show_problem(&message);
        }
        address
    }

    fn open<'a>(&mut self, pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<(), String> {
        let fragment = bridge::first_link();
        if fragment.starts_with(FRAGMENT) {
            let replay = Replay::from_link(&fragment)
                .map_err(|error| format!("This link cannot be opened: {error}."))?;
            self.opening = Opening::Replay(Box::new(Timeline::new(Arc::new(replay))));
            return Ok(());
        }
        if !fragment.is_empty() {
            self.opening = Opening::File(opened_link(&fragment));
            return Ok(());
        }
        let refusal =
            |cause: &dyn std::fmt::Display| format!("This address cannot be played: {cause}.");
        let (options, remarks) =
            query::read(pairs, &[THEME, LINKS_TO]).map_err(|error| refusal(&error))?;
        self.remarks.extend(remarks);
        if !options.is_empty() {
            let rules = Setup::with_built_in_level(options).and_then(|setup| setup.resolve());
            self.opening = Opening::Game(Box::new(rules.map_err(|error| refusal(&error))?));
        }
        Ok(())
    }
}
