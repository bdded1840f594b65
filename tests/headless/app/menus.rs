//! What holds for every screen, and what the set-up screen does.

use std::collections::BTreeSet;

use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::environment::Environment;
use snake::internal::rules::Rules;
use snake::internal::states::Menu;
use snake::internal::states::Phase;
use snake::internal::states::Screen;
use snake::internal::store::Records;
use snake::internal::ui::{Adjustable, Say, Track};
use snake::internal::view::Sound;
use snake::internal::words::rules::rules_label;

use super::fit::tour_of_games;
use super::online::tour_of_a_room;
use super::rig::{Rig, TWO_APPLES};
use crate::source::variants_of;

/// The longest name and author that a level can have, with words that are wider than a phone.
pub const LONG_NAMES: &str = "\
name: level of the Mmmmmmmmmmmmmmmmmmmmmmmmmmmmmm that winds all the way down to town!
author: Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww and all the others who drew these walls
";

/// Shows every screen in turn, in a window of that size. A screen that is added here is tested for
/// its fit, its keys and what a screen reader hears.
pub fn tour(size: Vec2, mut look: impl FnMut(&mut Rig)) {
    let mut rig = Rig::level(&format!("{LONG_NAMES}{TWO_APPLES}"));
    rig.resize(size.x, size.y).key(Escape);
    let mut visit = |rig: &mut Rig| look(rig.laid_out());
    visit(&mut rig);
    visit(rig.choose(&["Resume"]).key(Enter).until_result());
    visit(rig.choose(&["Share"]));
    rig.choose(&["Back", "Play again"])
        .key(Enter)
        .key(ArrowUp)
        .until_result()
        .choose(&["Play again"])
        .key(Escape)
        .choose(&["Edit a copy"]);
    visit(&mut rig);
    visit(rig.choose(&["More"]));
    visit(rig.choose(&["Modes"]));
    visit(rig.choose(&["Mines", "Back", "Name"]));
    visit(rig.choose(&["Done", "Back", "Back"]));
    visit(rig.choose(&["level"]));
    rig.choose(&["Make a copy", "Back", "Back"]);
    visit(rig.open(
        "export.json",
        include_str!("../../fixtures/store-1/export.json"),
    ));
    visit(rig.choose(&["Cancel", "Versus", "Online"]));
    visit(rig.choose(&["Back", "Back"]));
    for path in [
        &["Set-up", "More"][..],
        &["My snake"],
        &["Levels"],
        &["Versus", "Modes"],
        &["Settings", "How to play"],
        &["Settings", "Keys"],
        &["Settings", "Open"],
        &["Settings", "Language"],
        &["Scores", "level", "1.", "Replay", "Share"],
        &["Scores", "level", "1.", "Compare"],
        &["Levels", "Editor", "level"],
    ] {
        for label in path {
            visit(rig.choose(&[label]));
        }
        assert_eq!(rig.keys(&vec![Escape; path.len()]).menu(), Menu::Title);
    }
    visit(rig.open("link", super::friends::link("......", "WWWWWWWWWWWWWWWW")));
    visit(rig.choose(&["Back", "Scores", "Friends"]));
    visit(rig.choose(&[""]));
    assert_eq!(rig.keys(&[Escape; 3]).menu(), Menu::Title);
    rig.choose(&["Versus", "Rivals", "Rivals", "Start"])
        .key(Enter)
        .until_result();
    visit(&mut rig);
    visit(rig.key(Escape));

    let mut rig = Rig::title();
    rig.resize(size.x, size.y)
        .choose(&["Daily"])
        .key(Enter)
        .until_result();
    visit(rig.key(Escape).choose(&["Scores", "Daily challenges"]));
    // Only a check that is slower than a frame shows this menu, so here it is opened with none.
    rig.world()
        .resource_mut::<NextState<Menu>>()
        .set(Menu::Checking);
    visit(rig.frame(0));
}

#[test]
fn the_tours_show_every_menu_that_the_source_lists() {
    let mut seen = BTreeSet::new();
    let mut note = |rig: &mut Rig| {
        seen.insert(format!("{:?}", rig.menu()));
    };
    tour(vec2(860.0, 720.0), &mut note);
    tour_of_games(&mut note);
    tour_of_a_room(&mut note);
    assert_eq!(seen, variants_of("src/app/states.rs", "Menu"));
}

#[test]
fn directions_alone_reach_every_control_and_bring_it_into_view() {
    tour(vec2(915.0, 412.0), |rig| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![rig.focus()]);
        while let Some(control) = pending.pop() {
            if !reached.insert(control) {
                continue;
            }
            for key in [ArrowDown, ArrowRight] {
                rig.world()
                    .resource_mut::<InputFocus>()
                    .set(control, FocusCause::Navigated);
                if key == ArrowDown || !rig.world().entity(control).contains::<Adjustable>() {
                    let focus = rig.key(key).frame(0).focus();
                    let middle = rig.area(focus).center();
                    assert!(
                        (22.0..390.0).contains(&middle.y),
                        "{} is at {middle}",
                        rig.focused()
                    );
                    pending.push(focus);
                }
            }
        }
        assert_eq!(reached.len(), rig.controls().len(), "on {:?}", rig.menu());
    });
}

#[test]
fn a_page_of_text_scrolls_by_direction() {
    let mut rig = Rig::title();
    rig.resize(400.0, 240.0)
        .choose(&["Settings", "How to play"])
        .frame(0)
        .key(ArrowDown)
        .frame(0);
    let mut positions = rig.world().query::<&ScrollPosition>();
    assert!(
        positions
            .iter(rig.app.world())
            .any(|position| position.y == 60.0)
    );
}

#[test]
fn on_a_phone_every_target_is_44_px_and_within_the_width() {
    for size in [vec2(412.0, 915.0), vec2(915.0, 412.0), vec2(360.0, 640.0)] {
        tour(size, |rig| {
            for target in rig.targets() {
                let area = rig.area(target);
                let fits =
                    area.size().min_element() >= 44.0 && area.min.x >= 0.0 && area.max.x <= size.x;
                assert!(fits, "{target:?} on {:?} at {size} is {area:?}", rig.menu());
            }
        });
    }
}

#[test]
fn exactly_the_focused_control_has_a_ring_and_a_screen_readers_focus() {
    tour(vec2(800.0, 600.0), |rig| {
        let mut rings = rig
            .key(Tab)
            .world()
            .query::<(Entity, &Outline, &AccessibilityNode)>();
        let ringed: Vec<_> = rings
            .iter(rig.app.world())
            .filter(|(_, ring, _)| ring.color != Color::NONE)
            .collect();
        let [(entity, _, node)] = ringed[..] else {
            panic!("{} rings", ringed.len())
        };
        assert_eq!(rig.get::<InputFocus>().get(), Some(entity));
        let (label, value) = (node.label().unwrap(), node.value().unwrap());
        let heard =
            [label.to_owned(), format!("{label}: {value}")].map(|words| words.to_lowercase());
        assert!(heard.contains(&rig.focused().to_lowercase()), "{heard:?}");
    });
}

#[test]
fn a_screen_reader_hears_menus_and_can_click() {
    let mut rig = Rig::title();
    rig.take::<Say>();
    assert_eq!(
        rig.keys(&[ArrowUp; 2]).take::<Say>(),
        [Say::Focus("Set-up. Choose the board and modes".into())]
    );
    let target_node = accesskit::NodeId(rig.get::<InputFocus>().get().unwrap().to_bits());
    let (action, target_tree) = (accesskit::Action::Click, accesskit::TreeId::ROOT);
    rig.world()
        .write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data: None,
        }));
    assert_eq!(rig.frame(0).menu(), Menu::Setup);
}

#[test]
fn a_screen_reader_hears_switches_sliders_and_lists_as_what_they_are() {
    use accesskit::{Role, Toggled};
    let node = |rig: &Rig, entity| {
        rig.app
            .world()
            .get::<AccessibilityNode>(entity)
            .unwrap()
            .0
            .clone()
    };
    let mut rig = Rig::title();
    rig.choose(&["Settings"]);
    let [volume, theme] = ["Sound", "Theme"].map(|label| node(&rig, rig.control(label)));
    assert_eq!(
        (volume.role(), volume.numeric_value()),
        (Role::Slider, Some(70.0))
    );
    assert_eq!(
        (theme.role(), theme.value()),
        (Role::SpinButton, Some("Meadow"))
    );
    let mode = rig.choose(&["Back", "Set-up"]).control("Walls");
    let heard = node(&rig, mode);
    assert_eq!(
        (heard.role(), heard.toggled()),
        (Role::Switch, Some(Toggled::False))
    );
    rig.choose(&["Walls"]).frame(0);
    assert_eq!(node(&rig, mode).toggled(), Some(Toggled::True));
    let level = rig.choose(&["Back", "Levels"]).focus();
    let mut list = level;
    // A screen reader is not shown the mere containers in between.
    while list == level || node(&rig, list).role() == Role::GenericContainer {
        list = rig.world().get::<ChildOf>(list).unwrap().parent();
    }
    assert_eq!(
        [node(&rig, list).role(), node(&rig, level).role()],
        [Role::List, Role::ListItem]
    );
}

#[test]
fn the_live_region_says_what_is_now_true() {
    let mut rig = Rig::title();
    let track = rig.choose(&["Settings"]).laid_out().parts::<Track>("Sound")[0];
    let said = rig.tap_at(track.center()).take::<Say>();
    assert_eq!(said.last(), Some(&Say::Focus("Sound: 50%.".into())));
    let said = rig.choose(&["Keys", "Up: Up"]).key(KeyI).take::<Say>();
    assert_eq!(
        said.last(),
        Some(&Say::Focus("Up: I. Change the key for up in set 1".into()))
    );
}

#[test]
fn a_changed_value_updates_its_own_control() {
    let mut rig = Rig::title();
    let before = rig.choose(&["Settings"]).controls();
    rig.choose(&["Theme", "Steering"]).shows_just("Daylight");
    assert_eq!(rig.controls(), before);
}

#[test]
fn the_set_up_screen_makes_the_game_that_play_starts() {
    let mut rig = Rig::title();
    rig.choose(&[
        "Set-up",
        "More",
        "Start from",
        "Start from",
        "Back",
        "Board",
        "Difficulty",
        "No edges",
        "Apples",
        "Gold",
        "Back",
        "Play",
    ]);
    assert_eq!(
        rules_label(rig.get::<Rules>()),
        "Arcade 10x9, 65 ms, wrap, apples 2, bonus"
    );
}

#[test]
fn a_control_is_only_offered_once_it_would_do_something() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Escape).lacks("Restart");
    rig.choose(&["Settings", "Motion"]).shows_just("Reduced");
    rig.choose(&["Motion"]).shows_just("Full");
    rig.choose(&["Keys"]).lacks("Reset all");
    rig.choose(&["Up: Up"]).key(KeyI);
    rig.choose(&["Reset all"]).lacks("Reset all");

    rig.choose(&["Back", "Back", "Resume"]).key(Enter);
    rig.key(Escape)
        .choose(&["Restart"])
        .key(Enter)
        .until_result();
    rig.choose(&["Main menu", "Scores", "level", "Best runs", "Recent runs"]);
    assert_eq!(rig.focused(), "Best runs");
    rig.choose(&["1.", "Compare"]).shows("Dotted");
    assert_eq!(rig.controls().len(), 1);
}

#[test]
fn rival_skill_is_offered_while_there_are_rivals_and_moves_no_arrow() {
    let mut rig = Rig::title();
    rig.choose(&["Versus"]).shows("Rival skill");
    let place = rig.laid_out().middle_of("Rivals");
    rig.focus_on("Rivals").key(ArrowLeft).laid_out();
    assert_eq!(rig.lacks("Rival skill").middle_of("Rivals"), place);
    rig.key(ArrowRight).laid_out().shows("Rival skill");
}

#[test]
fn the_demo_is_silent_sets_no_score_and_rests_when_it_should() {
    let mut rig = Rig::title();
    for _ in 0..200 {
        assert_eq!(rig.steps(1).take::<Sound>(), []);
    }
    assert!(rig.state().snakes[0].score > 0);
    assert_eq!(rig.set_focus(false).steps(1).phase(), Phase::Paused);
    assert_eq!(rig.set_focus(true).steps(1).phase(), Phase::Playing);
    rig.world()
        .resource_mut::<Environment>()
        .prefers_reduced_motion = true;
    assert_eq!(rig.steps(2).phase(), Phase::Paused);

    rig.choose(&["Set-up", "Watch"])
        .until("an apple", |rig| rig.state().snakes[0].score > 0);
    assert_eq!(*rig.get::<State<Screen>>(), Screen::Play);
    assert_eq!(*rig.quit().get::<Records>(), Records::default());
}
