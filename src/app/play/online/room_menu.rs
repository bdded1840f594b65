//! The room: its link and code, who is there, and its rules.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::board::StartRound;
use super::connection::{JoinRoom, Online, saved_terms};
use crate::app::choices::Choices;
use crate::app::controls::Intent;
use crate::app::environment::{Environment, Request};
use crate::app::play::common::{Ask, Generator, OpenRoom};
use crate::app::play::versus::rule_rows;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::ui::{
    Adjust, Caption, Help, Notice, Open, Shortcuts, Shows, Ui, ValueText, back_button, button,
    centred, feature, note, panel, pictured, primary, requests, row, stepper, text, triggers,
};
use crate::app::view::Role;
use crate::net::client::{Client, News};
use crate::net::client::{ROOM_FRAGMENT, RoomLink};
use crate::net::protocol::{NAME_CHARS, SEATS, ToServer};
use crate::sim::rules::options::RIVALS;
use crate::words::rules::rules_label;
use crate::words::text::{capitalised, counted};

const HOW_TO_HOST: &str = "Online play needs a host. Anyone can run one with “snake host”, and send a link to it; the manual says how.";

pub(super) fn plugin(app: &mut App) {
    let is_choosing = in_state(Menu::RoomRules).or_else(in_state(Menu::Modes));
    let has_chosen = resource_changed::<Settings>
        .and_eager(is_choosing)
        .and_then(resource_exists::<Online>);
    app.add_observer(make_room)
        .add_systems(OnEnter(Menu::Room), spawn_room)
        .add_systems(OnEnter(Menu::RoomRules), spawn_rules)
        .add_systems(
            Update,
            (list_members, show_rivals, offer_choices.run_if(has_chosen)).in_set(Ui::Describe),
        );
}

#[derive(Component)]
struct Members;

#[derive(Component)]
struct RivalCount;

fn make_room(
    _: On<OpenRoom>,
    environment: Res<Environment>,
    mut dice: Generator,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    match environment
        .rooms_address
        .as_ref()
        .map(|address| RoomLink::new(address, &RoomLink::new_code(&mut **dice)))
    {
        Some(Ok(link)) => commands.trigger(JoinRoom::new(link)),
        _ => menu.set(Menu::Room),
    }
}

fn join_typed(
    In(text): In<String>,
    environment: Res<Environment>,
    online: Option<Res<Online>>,
    mut commands: Commands,
) {
    let address = online
        .map(|online| online.link.address.clone())
        .or(environment.rooms_address.clone());
    let join = match address.filter(|_| !text.contains(ROOM_FRAGMENT)) {
        Some(address) => RoomLink::new(&address, &text).map(|link| JoinRoom {
            may_make_room: false,
            ..JoinRoom::new(link)
        }),
        None => environment.room_link(&text).map(JoinRoom::new),
    };
    match join {
        Ok(join) => commands.trigger(join),
        Err(cause) => commands.trigger(Notice::Problem(format!("{}.", capitalised(&cause)))),
    }
}

fn rename(In(name): In<String>, mut settings: ResMut<Settings>, mut online: If<ResMut<Online>>) {
    online
        .guest
        .iter_mut()
        .for_each(|guest| guest.send(&ToServer::Rename(name.clone())));
    settings.name = name;
}

fn spawn_room(
    online: Option<Res<Online>>,
    (environment, settings): (Res<Environment>, Res<Settings>),
    mut commands: Commands,
) {
    let back = observe(|_: On<Activate>, mut menu: ResMut<NextState<Menu>>| menu.set(Menu::Title));
    let back = (
        pictured("icon-left", "Leave"),
        Shortcuts(&[Intent::Back]),
        back,
    );
    let type_code = Ask {
        title: "A room's code or link",
        text: String::new(),
        most_chars: 300,
        then: |text, commands| commands.run_system_cached_with(join_typed, text),
    };
    let join = (
        button("Join a friend"),
        Help::new("Type or paste their code or link"),
        triggers(type_code),
    );
    let guest = online
        .as_ref()
        .and_then(|online| online.guest.as_ref())
        .filter(|guest| guest.room.is_some());
    let Some((online, guest)) = online.as_deref().zip(guest) else {
        let words = online
            .as_deref()
            .map_or(HOW_TO_HOST.into(), describe_trouble);
        let retry = observe(|_: On<Activate>, mut online: ResMut<Online>| online.try_again());
        let retry = online
            .is_some_and(|online| online.trouble.is_some())
            .then(|| (button("Try again"), retry));
        let footer = Children::spawn((SpawnIter(retry.into_iter()), Spawn(join), Spawn(back)));
        commands.spawn(panel(
            Menu::Room,
            "Online",
            440.0,
            children![note(&words)],
            footer,
        ));
        return;
    };
    let link = environment.link_to(&online.link);
    let copy = (
        pictured("icon-link", "Copy link"),
        Help::new("Whoever opens it joins you"),
        requests(Request::Copy(link.clone())),
    );
    let ask_name = Ask {
        title: "Your name",
        text: settings.name.clone(),
        most_chars: NAME_CHARS,
        then: |name, commands| commands.run_system_cached_with(rename, name),
    };
    let rules = guest.is_maker().then(|| {
        (
            button("Rules"),
            Help::new("Rivals, arena, speed and modes"),
            triggers(Open(Menu::RoomRules)),
        )
    });
    let may_start = guest.is_maker() || guest.room.as_ref().is_some_and(|room| room.has_played);
    let start = may_start.then(|| (primary("Start"), triggers(StartRound)));
    let (first, second) = online.link.code.split_at(online.link.code.len() / 2);
    let members = children![(Shows::Caption, text("", 17.0, Role::Text))];
    let rows = children![
        feature("icon-online".into(), &format!("{first} {second}")),
        note(&link),
        (row(), children![copy, join]),
        (
            Members,
            Caption::default(),
            Node {
                flex_shrink: 0.0,
                ..centred(FlexDirection::Row, 0.0)
            },
            members
        ),
        note(&describe_rules(guest, may_start)),
        (
            row(),
            Children::spawn((
                Spawn((button("Your name"), triggers(ask_name))),
                SpawnIter(rules.into_iter())
            ))
        ),
    ];
    commands.spawn(panel(
        Menu::Room,
        "Room",
        440.0,
        rows,
        Children::spawn((Spawn(back), SpawnIter(start.into_iter()))),
    ));
}

fn describe_trouble(online: &Online) -> String {
    match &online.trouble {
        Some(News::Refused(cause)) => format!("{}.", capitalised(cause)),
        Some(News::Lost(cause)) => format!(
            "The host at {} cannot be reached: {cause}.\n{HOW_TO_HOST}",
            online.link.address
        ),
        _ => "Connecting…".into(),
    }
}

fn describe_rules(guest: &Client, may_start: bool) -> String {
    let rules = guest
        .next_rules()
        .map(|rules| match rules.options.get(&RIVALS).unwrap_or(0) {
            0 => rules_label(&rules),
            rivals => format!("{}, with {}", rules_label(&rules), counted(rivals, "rival")),
        });
    let maker = guest.present().next().filter(|_| !may_start);
    let waiting = maker.map_or(String::new(), |maker| {
        format!("\n{} starts the match.", maker.name)
    });
    format!(
        "{}{waiting}",
        rules.unwrap_or_else(|cause| capitalised(&cause))
    )
}

fn list_members(mut caption: Single<&mut Caption, With<Members>>, online: If<Res<Online>>) {
    let Some((guest, room)) = online
        .guest
        .as_ref()
        .and_then(|guest| Some((guest, guest.room.as_ref()?)))
    else {
        return;
    };
    let lines = room.members.iter().map(|member| {
        let place = guest.present().position(|other| other.id == member.id);
        let ping = guest
            .pings
            .iter()
            .find(|(id, _)| *id == member.id)
            .map_or(0, |(_, ms)| *ms);
        let you = if member.id == room.you { " (you)" } else { "" };
        match place {
            None => format!("{} · away", member.name),
            Some(..SEATS) => format!("{}{you} · {ping} ms", member.name),
            Some(_) => format!("{}{you} · watching", member.name),
        }
    });
    caption.set_if_neq(Caption(Vec::from_iter(lines).join("\n")));
}

fn spawn_rules(mut commands: Commands) {
    let count = |adjust: On<Adjust>, mut online: ResMut<Online>| {
        let mut terms = online.terms.clone();
        let rivals = terms.options.get(&RIVALS).unwrap_or(0) as i32 + adjust.by;
        terms
            .options
            .set(&RIVALS, rivals.rem_euclid(SEATS as i32) as u32);
        online.offer(terms);
    };
    let rivals = (
        stepper("Rivals"),
        RivalCount,
        Help::new("Computer snakes, for seats that no person takes"),
        observe(count),
    );
    let rows = Children::spawn((Spawn(rivals), SpawnWith(rule_rows)));
    commands.spawn(panel(
        Menu::RoomRules,
        "Rules",
        460.0,
        rows,
        children![back_button()],
    ));
}

fn show_rivals(mut value: Single<&mut ValueText, With<RivalCount>>, online: If<Res<Online>>) {
    value.set_if_neq(ValueText(
        online.terms.options.get(&RIVALS).unwrap_or(0).to_string(),
    ));
}

fn offer_choices(choices: Choices, mut online: ResMut<Online>) {
    let terms = saved_terms(&choices, online.terms.options.get(&RIVALS).unwrap_or(0));
    online.offer(terms);
}
