//! The arena on the screen: the camera, the ranking, knock-outs and the podium.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::game::{Crash, Crashed, Obstacle, Returning, Score, Snake};
use snake::internal::play::arena::{PlayArena, Podium, Ranking, SmallMap, Standings};
use snake::internal::rules::{Cell, Rules};
use snake::internal::states::{Menu, Phase};
use snake::internal::store::Records;
use snake::internal::ui::{Caption, Notice, NoticeText, Say};
use snake::internal::view::{Crowned, Framing, Sound};
use snake::internal::words::LANGUAGES;
use snake::internal::words::snakes::snake_name;

use super::fit::assert_fits_everywhere;
use super::locale::speak;
use super::rig::Rig;
use super::ruler::{SIZES, holds, overlap};

const ARENA: &str = "preset=arena step-ms=100 seed=1";

fn playing(options: &str) -> Rig {
    let mut rig = Rig::game(options);
    rig.key(Enter).until_playing();
    rig
}

fn rows(rig: &Rig) -> Vec<String> {
    let list = rig.all::<Ranking>()[0].0;
    let world = rig.app.world();
    let mut rows = Vec::new();
    for row in world.get::<Children>(list).unwrap() {
        if world.get::<Node>(*row).unwrap().display != Display::None {
            rows.push(world.get::<Caption>(*row).unwrap().0.clone());
        }
    }
    rows
}

fn give_points(rig: &mut Rig, points_of: fn(usize) -> u32) {
    let mut snakes = rig.world().query::<(&Snake, &mut Score)>();
    for (snake, mut score) in snakes.iter_mut(rig.world()) {
        score.points = points_of(snake.index);
    }
    rig.frame(0);
}

fn report_crash(rig: &mut Rig, snake: usize, by: usize) {
    let crash = Crash::at(Cell::new(5, 5), Obstacle::OtherSnake);
    let by = Some(by);
    rig.world().write_message(Crashed { snake, crash, by });
    rig.frame(0);
}

#[test]
fn the_arena_has_a_dozen_rivals_and_lasts_two_minutes_at_the_players_own_speed() {
    let mut rig = Rig::title();
    rig.world().trigger(PlayArena);
    rig.frame(0).laid_out().prompts("Grow the longest");
    let rules = rig.get::<Rules>();
    assert_eq!(rules.steerers.len(), 13);
    assert_eq!(rules.step.as_millis(), 180);
    let seconds = (rules.step * rules.time_limit().unwrap()).as_secs();
    assert!((115..=125).contains(&seconds), "{seconds}");
}

#[test]
fn the_camera_keeps_the_head_in_sight_with_large_cells_and_never_jolts() {
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (1280.0, 720.0)] {
        let mut rig = Rig::game(ARENA);
        rig.resize(width, height).key(Enter).until_playing();
        let mut returns = 0;
        let mut last_corner = rig.get::<Framing>().board.min;
        let mut steps_alive = 0;
        // Nobody steers, so the snake crashes at the edge, again and again.
        for _ in 0..300 {
            rig.frame(50);
            let body = rig.state().snakes[0].body.clone();
            let framing = rig.get::<Framing>();
            let panned_cells = framing.board.min.distance(last_corner) / framing.cell_px;
            last_corner = framing.board.min;
            assert!(framing.cell_px >= 20.0);
            let Some(head) = body.first() else {
                returns += u32::from(steps_alive > 0);
                steps_alive = 0;
                continue;
            };
            steps_alive += 1;
            let head = rig.square(*head);
            assert!(holds(framing.view, head), "{head:?} at {width}");
            assert!(!overlap(rig.area_of::<Ranking>(), head), "at {width}");
            assert!(!overlap(rig.area_of::<SmallMap>(), head), "at {width}");
            assert!(panned_cells < 0.9, "{panned_cells} at {width}");
        }
        assert!(returns > 0);
    }
}

#[test]
fn the_place_of_a_return_is_in_sight_well_before_it() {
    let mut rig = Rig::game(ARENA);
    rig.resize(320.0, 568.0).key(Enter).until_playing();
    let own_return = |rig: &Rig| {
        let snakes = rig.all::<Snake>();
        let (own, _) = snakes.iter().find(|(_, snake)| snake.index == 0)?;
        let returning = rig.app.world().get::<Returning>(*own)?;
        Some((returning.step, returning.head))
    };
    rig.until("half a second before a return", |rig| {
        let step = rig.state().step;
        own_return(rig).is_some_and(|(back_on, _)| back_on == step + 5)
    });
    let (_, cell) = own_return(&rig).unwrap();
    assert!(holds(
        rig.get::<Framing>().view,
        rig.square([cell.x, cell.y])
    ));
}

#[test]
fn people_who_share_a_screen_or_only_watch_see_the_whole_board_beside_the_ranking() {
    for options in ["players=2", "players=0 rivals=32"] {
        let mut rig = Rig::game(&format!("{ARENA} {options}"));
        rig.resize(1280.0, 720.0).laid_out().laid_out();
        let window = Rect::new(0.0, 0.0, 1280.0, 720.0);
        let board = rig.get::<Framing>().board;
        assert!(holds(window, board), "{options}");
        assert!(holds(window, rig.area_of::<Ranking>()), "{options}");
        assert!(!overlap(board, rig.area_of::<Ranking>()), "{options}");
        assert_eq!(rows(&rig).len(), 10);
    }
}

#[test]
fn the_ranking_has_the_top_five_and_your_own_place() {
    let mut rig = Rig::game(ARENA);
    give_points(&mut rig, |snake| 10 + snake.min(11) as u32);
    let last = [
        "1. Muffin",
        "1. Toffee",
        "3. Kiwi",
        "4. Pepper",
        "5. Biscuit",
        "13. You",
    ];
    assert_eq!(rows(&rig), last);
    rig.shows_just("13/13");

    give_points(&mut rig, |snake| 40 - snake as u32);
    assert_eq!(
        rows(&rig),
        ["1. You", "2. Noodle", "3. Pickle", "4. Mango", "5. Waffle"]
    );
}

#[test]
fn every_language_has_a_short_name_of_its_own_for_each_rival() {
    for language in LANGUAGES {
        speak(language.tag);
        let rig = Rig::game("preset=arena players=0 rivals=32");
        let rules = rig.get::<Rules>();
        let mut names: Vec<String> = (0..32).map(|snake| snake_name(rules, snake)).collect();
        assert!(
            names.iter().all(|name| name.chars().count() <= 8),
            "{names:?}"
        );
        names.sort();
        names.dedup();
        assert_eq!(names.len(), 32, "{}", language.tag);
    }
}

#[test]
fn the_longest_snake_wears_the_crown() {
    let mut rig = playing(ARENA);
    assert_eq!(rig.get::<Crowned>().0, None);
    rig.steps(40);
    for _ in 0..40 {
        let lengths: Vec<usize> = rig
            .steps(1)
            .state()
            .snakes
            .iter()
            .map(|snake| snake.body.len())
            .collect();
        let wearer = rig.get::<Crowned>().0.unwrap();
        assert_eq!(Some(&lengths[wearer]), lengths.iter().max());
    }
}

#[test]
fn a_knock_out_is_cheered_and_being_knocked_out_says_by_whom() {
    let mut rig = Rig::game(ARENA);
    report_crash(&mut rig, 2, 1);
    rig.lacks("knocked");
    report_crash(&mut rig, 3, 0);
    rig.shows("You knocked out Mango!");
    assert!(rig.take::<Sound>().contains(&Sound::named("knock-out")));
    report_crash(&mut rig, 0, 2);
    rig.shows("Pickle knocked you out").lacks("You knocked");
    rig.steps(25).lacks("knocked");
}

#[test]
fn a_screen_reader_hears_your_place_every_few_seconds() {
    let mut rig = playing(ARENA);
    let mut places = 0;
    for _ in 0..160 {
        for saying in rig.steps(1).take::<Say>() {
            if matches!(saying, Say::News(words) if words.contains(" of 13. Score")) {
                places += 1;
            }
        }
    }
    assert!((1..=3).contains(&places), "{places}");
}

#[test]
fn a_round_ends_on_a_podium_keeps_the_best_and_is_replayed_round_your_snake() {
    let mut rig = playing(&format!("{ARENA} time-limit=60"));
    rig.shows_just("0:06").until_result().laid_out();
    let standings = rig.get::<Standings>();
    let own = standings.of(0).unwrap();
    let winner = snake_name(rig.get::<Rules>(), standings.0[0].snake);
    let parts = rig.descendants(rig.all::<Podium>()[0].0);
    let texts = rig.all::<Text>();
    assert!(
        texts
            .iter()
            .any(|(node, text)| parts.contains(node) && text.0 == winner)
    );
    rig.shows(&format!("Place {} of 13", own.place))
        .shows("New best");
    let tables = &rig.get::<Records>().tables;
    assert_eq!(tables.values().next().unwrap().runs[0].score, own.points);
    assert_fits_everywhere(&mut rig);

    rig.choose(&["Replay"]).steps(10);
    assert_eq!(rig.menu(), Menu::Viewer);
    let head = rig.head();
    let framing = rig.get::<Framing>();
    assert!(framing.follows && holds(framing.view, rig.square(head)));
}

#[test]
fn notices_leave_the_scores_on_the_podium_in_sight() {
    let mut rig = playing(&format!("{ARENA} time-limit=20"));
    rig.until_result();
    let mut scores_seen = 0;
    for size in SIZES {
        rig.resize(size.x, size.y).laid_out();
        for name in ["Ann", "Bo", "Cy"] {
            let news = format!("{name} has joined, and plays in the next round.");
            rig.world().trigger(Notice::News(news));
        }
        rig.laid_out().laid_out();
        let notices = rig.all::<NoticeText>();
        assert!(!notices.is_empty(), "{size}");
        let parts = rig.descendants(rig.all::<Podium>()[0].0);
        for (node, text) in rig.all::<Text>() {
            if !parts.contains(&node) || text.0.parse::<u32>().is_err() {
                continue;
            }
            scores_seen += 1;
            for (notice, _) in &notices {
                assert!(!overlap(rig.area(*notice), rig.area(node)), "{size}");
            }
        }
    }
    assert_eq!(scores_seen, 3 * SIZES.len());
}

#[test]
fn a_round_that_is_left_keeps_its_score_and_is_not_offered_again() {
    let mut rig = playing(ARENA);
    rig.steps(25).key(Escape);
    assert_eq!(rig.phase(), Phase::Paused);
    rig.choose(&["Main menu"]).lacks("Continue");
    assert_eq!(rig.menu(), Menu::Title);
    assert_eq!(rig.get::<Records>().tables.len(), 1);
}

#[test]
fn without_respawn_a_crowd_is_ranked_by_who_lasted_longest() {
    let mut rig = playing("rivals=7 size=40x40 step-ms=100 seed=1");
    rig.until_result();
    let survivors = rig
        .state()
        .snakes
        .iter()
        .filter(|snake| snake.alive)
        .count();
    assert_eq!(
        rig.get::<Standings>().of(0).unwrap().place as usize,
        survivors + 1
    );
    assert!(rig.get::<Records>().tables.is_empty());
}

#[test]
fn the_last_five_seconds_tick() {
    let mut rig = playing(&format!("{ARENA} time-limit=80"));
    rig.take::<Sound>();
    let mut ticks = Vec::new();
    while rig.phase() == Phase::Playing {
        if rig.steps(1).take::<Sound>().contains(&Sound::SELECT) {
            ticks.push(rig.state().step);
        }
    }
    assert_eq!(ticks, [30, 40, 50, 60, 70]);
}
