//! Files that are dropped on the game, or picked.

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Request;
use snake::internal::rules::Rules;
use snake::internal::states::Menu;
use snake::internal::states::Phase;
use snake::internal::ui::NoticeText;

use super::rig::{Rig, TWO_APPLES};

const REPLAY: &str = include_str!("../../fixtures/replays/classic.replay");

#[test]
fn a_level_from_a_windows_editor_is_ready_to_play() {
    let mut rig = Rig::title();
    rig.open(
        "mine.txt",
        "\u{feff}Name: <b>Mine</b>\r\n\r\n....\r\n.>..\r\n....\r\n....\r\n",
    )
    .shows("<b>Mine</b>");
    assert_eq!(
        (rig.phase(), rig.get::<Rules>().board.width),
        (Phase::Ready, 4)
    );
}

#[test]
fn a_wrong_file_gets_its_name_and_cause_and_changes_nothing() {
    let cases: [(&str, Vec<u8>, &str); 10] = [
        (
            "a.txt",
            "....\n.>.\n....\n....".into(),
            "a.txt, line 2: this row has 3 cells",
        ),
        (
            "b.txt",
            "####\n#>.#\n####\n####".into(),
            "b.txt, line 2: the map has no apple cell",
        ),
        (
            "c.png",
            b"\x89PNG\0".into(),
            "c.png is not a Snake level, replay or export",
        ),
        (
            "c.rtf",
            br"{\rtf1 ....}".into(),
            "c.rtf is not a Snake level, replay or export",
        ),
        (
            "c.json",
            br#"{"milk": 1}"#.into(),
            "c.json is not a Snake level, replay or export",
        ),
        (
            "d.txt",
            vec![b'.'; 2 << 20],
            "d.txt, line 1: the file is too large",
        ),
        (
            "e.replay",
            REPLAY[..REPLAY.len() / 2].into(),
            "e.replay: the replay is cut off",
        ),
        (
            "f.replay",
            REPLAY.replace("scores: ", "scores: 9").into(),
            "altered",
        ),
        (
            "g.json",
            "{\"version\":1".into(),
            "g.json: this is no export that can be read",
        ),
        (
            "link",
            "https://example.org/#replay=eJwrzkvM".into(),
            "link: the link is cut off or altered",
        ),
    ];
    let mut rig = Rig::title();
    for (name, bytes, cause) in cases {
        rig.open(name, bytes)
            .until(cause, |rig| rig.notices().contains(cause))
            .shows(cause);
        assert_eq!(rig.menu(), Menu::Title);
    }
}

#[test]
fn one_open_pastes_a_link_or_picks_a_file_and_leads_back_to_where_it_was() {
    for (path, menu) in [
        (&["Scores"][..], Menu::Scores),
        (&["Settings"], Menu::Settings),
        (&["Levels", "Editor", "Back"], Menu::MyLevels),
    ] {
        let mut rig = Rig::title();
        rig.choose(path).lacks("Paste").lacks("Import");
        for (label, request) in [("Paste", Request::Paste), ("Open a file", Request::Open)] {
            assert_eq!(rig.choose(&["Open", label]).take::<Request>(), [request]);
            assert_eq!(rig.menu(), menu);
        }
    }
}

#[test]
fn a_level_file_is_played_at_the_chosen_speed() {
    let mut rig = Rig::title();
    rig.choose(&["Set-up"])
        .choose(&["Difficulty"; 6])
        .choose(&["Back"])
        .shows("· Easy")
        .open("a.txt", TWO_APPLES);
    assert_eq!(rig.state().step_ms, 160.0);
}

#[test]
fn an_error_stays_until_it_is_dismissed_or_outdated() {
    let outdaters: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.key(Escape),
        |rig| rig.tap_at(rig.area_of::<NoticeText>().center()),
        |rig| rig.open("good.txt", TWO_APPLES),
        |rig| rig.choose(&["Play"]),
    ];
    for outdate in outdaters {
        let mut rig = Rig::title();
        rig.open("bad.txt", "..?.")
            .frame(600_000)
            .steps(2)
            .shows("bad.txt, line 1");
        outdate(&mut rig).lacks("bad.txt");
    }
}

#[test]
fn a_level_names_its_author() {
    Rig::level(&format!("name: Maze\nauthor: Zoë\n{TWO_APPLES}")).shows("Maze, by Zoë");
}
