//! Reads what the page's address asks for, and remembers the link for a reload.

use std::fmt::Display;

use bevy::prelude::*;

use super::bridge;
use crate::app::environment::Opened;
use crate::app::opening::{Opening, ReloadPoint};
use crate::app::play::online::Online;
use crate::app::session::JoinRoom;
use crate::app::states::{Menu, Screen};
use crate::app::view::THEMES;
use crate::net::client::{ROOMS_ADDRESS, RoomLink};
use crate::sim::replay::{FRAGMENT, Replay};
use crate::sim::rules::pasted::has_link;
use crate::sim::setup::{for_one_screen, query, resolve, with_built_in_level};
use crate::words::languages::Language;
use crate::words::text::quoted;
use crate::words::tr;

/// The query parameter that picks a theme for this visit.
const THEME: &str = "theme";
/// The query parameter that picks a language for this visit.
const LANG: &str = "lang";
/// The query parameter that `web/src/embedding.js` reads. It is named here so that it is not taken
/// for a misspelt rule.
const LINKS_TO: &str = "links-to";
/// A reload remembers a typed code after this. As a link, a mistyped one would make a room.
const TYPED_CODE: &str = "#typed=";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Watch), forget_replay_link);
    app.add_systems(OnEnter(Menu::Title), forget_link_on_return);
    app.add_systems(OnEnter(Menu::MyLevels), forget_link);
    app.add_observer(remember_room);
    app.insert_resource(point_before_reload());
    app.add_systems(Last, remember_point.run_if(resource_changed::<ReloadPoint>));
}

/// Dates and ids are below 2 to the 53rd, so JavaScript's numbers keep them exact.
fn remember_point(point: Res<ReloadPoint>) {
    let number = |value: Option<u64>| value.unwrap_or(0) as f64;
    bridge::remember_point(number(point.run), number(point.edited_level));
}

fn point_before_reload() -> ReloadPoint {
    let numbers = bridge::point_before_reload();
    let [run, edited_level] = numbers[..] else {
        return ReloadPoint::default();
    };
    let value = |number: f64| (number > 0.0).then_some(number as u64);
    ReloadPoint {
        run: value(run),
        edited_level: value(edited_level),
    }
}

fn forget_link() {
    bridge::remember_link("");
}

/// A player who has watched a round of their room is back in that room afterwards.
fn forget_replay_link(online: Option<Res<Online>>) {
    match online {
        Some(online) => bridge::remember_link(&online.link.fragment()),
        None => forget_link(),
    }
}

/// The game always starts on the title, even on its way to where the first link leads.
fn forget_link_on_return(mut has_seen_title: Local<bool>) {
    if *has_seen_title {
        forget_link();
    }
    *has_seen_title = true;
}

fn remember_room(join: On<JoinRoom>) {
    if join.may_make_room {
        bridge::remember_link(&join.link.fragment());
    } else {
        bridge::remember_link(&format!("{TYPED_CODE}{}", join.link.code));
    }
}

/// The link to this page with `fragment` at its end, as if the player had pasted it.
pub(super) fn opened_link(fragment: &str) -> Opened {
    Opened {
        name: tr!("open-the-link"),
        bytes: format!("{}{fragment}", bridge::own_address()).into(),
    }
}

/// How the page's address asks the game to start.
#[derive(Default)]
pub(super) struct AskedStart {
    pub opening: Opening,
    pub theme: Option<String>,
    pub language: Option<&'static Language>,
    /// Notices about the parts of the address that were ignored.
    pub remarks: Vec<String>,
}

impl AskedStart {
    /// Takes as much of the address as is sound, and shows why the rest is not.
    pub fn read() -> Self {
        let names_and_values = bridge::query();
        let mut parameters = Vec::new();
        for pair in names_and_values.chunks_exact(2) {
            parameters.push((pair[0].as_str(), pair[1].as_str()));
        }

        let mut start = Self::default();
        if let Some((_, theme)) = parameters.iter().find(|(name, _)| *name == THEME) {
            start.read_theme(theme);
        }
        if let Some((_, tag)) = parameters.iter().find(|(name, _)| *name == LANG) {
            start.read_language(tag);
        }
        let fragment = bridge::first_link();
        let opening = if fragment.is_empty() {
            start.read_rules(&parameters)
        } else {
            read_link(&fragment)
        };
        match opening {
            Ok(opening) => start.opening = opening,
            Err(message) => bridge::show_problem(&message),
        }
        start
    }

    fn read_theme(&mut self, asked: &str) {
        let ids: Vec<&str> = THEMES.iter().map(|theme| theme.id.as_str()).collect();
        let id = asked.to_ascii_lowercase();
        if ids.contains(&id.as_str()) {
            self.theme = Some(id);
        } else {
            let choices = ids.join(", ");
            let remark = tr!(
                "address-unknown-theme",
                choices = choices,
                given = quoted(asked)
            );
            self.remarks.push(remark);
        }
    }

    fn read_language(&mut self, asked: &str) {
        self.language = Language::negotiate(&[asked]);
        if self.language.is_none() {
            let choices = Language::all_tags();
            let remark = tr!(
                "address-unknown-language",
                choices = choices,
                given = quoted(asked)
            );
            self.remarks.push(remark);
        }
    }

    /// The game that the query's rule options describe, or the title if it has none.
    fn read_rules(&mut self, parameters: &[(&str, &str)]) -> Result<Opening, String> {
        let parameters = parameters.iter().copied();
        let (options, remarks) =
            query::read(parameters, &[THEME, LANG, LINKS_TO]).map_err(unplayable)?;
        self.remarks.extend(remarks.iter().map(ToString::to_string));
        if options.is_empty() {
            return Ok(Opening::default());
        }
        let setup = with_built_in_level(options).map_err(unplayable)?;
        let rules = resolve(&setup)
            .and_then(for_one_screen)
            .map_err(unplayable)?;
        Ok(Opening::Game(Box::new(rules)))
    }
}

/// A link opens as a pasted one does. A broken replay is reported on the page, where it stays.
fn read_link(fragment: &str) -> Result<Opening, String> {
    if let Some(code) = fragment.strip_prefix(TYPED_CODE) {
        let server = ROOMS_ADDRESS.map_or_else(bridge::own_address, String::from);
        let mut join = JoinRoom::new(RoomLink::new(&server, code).map_err(unplayable)?);
        join.may_make_room = false;
        return Ok(Opening::Room(Box::new(join)));
    }
    if has_link(fragment, FRAGMENT) {
        Replay::from_link(fragment)
            .map_err(|error| tr!("address-broken-link", cause = error.to_string()))?;
    }
    Ok(Opening::File(opened_link(fragment)))
}

fn unplayable(cause: impl Display) -> String {
    tr!("address-unplayable", cause = cause.to_string())
}
