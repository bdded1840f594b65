//! A small seeded sample of what the pilots promise; `benches/pilots.rs` has the full figures.

use std::collections::BTreeSet;

use snake::internal::game::modes::modes;
use snake::internal::game::modes::target::TARGET;
use snake::internal::game::{Progress, Score, Snapshot};
use snake::internal::pilot;
use snake::internal::replay::SharedLevels;
use snake::internal::rules::{Cell, Rules, Setup, Skill, Steerer, Tile};
use snake::internal::setup::{catalogue, parse_options, read_level, resolve, with_built_in_level};
use snake::internal::simulation::Simulation;

use crate::core::picture::Table;
use crate::core::sketch::report;

/// Far more than any game here needs, so a game that gets this far is circling.
const MOST_STEPS: u32 = 20_000;

/// From options such as `size=6x6 wrap`.
fn rules(options: &str) -> Rules {
    let pairs = (options.split_whitespace()).map(|word| word.split_once('=').unwrap_or((word, "")));
    let setup = with_built_in_level(parse_options(pairs).unwrap());
    resolve(&setup.unwrap()).unwrap()
}

fn rules_of_level(text: &str) -> Rules {
    let level = Some(read_level("test", text.as_bytes()).unwrap().into());
    resolve(&Setup {
        level,
        ..Setup::default()
    })
    .unwrap()
}

fn play_in(game: &mut Simulation, rules: &Rules, seed: u64, most_steps: u32) -> Snapshot {
    game.start(rules.clone(), seed);
    game.world.resource_mut::<Progress>().last_step = Some(most_steps);
    while game.progress().can_step() {
        game.step();
    }
    Snapshot::of(&mut game.world)
}

/// The last state of a game for each seed from 0.
fn play(rules: &Rules, seeds: u64, most_steps: u32) -> Vec<Snapshot> {
    let mut game = Simulation::new(pilot::plugin);
    (0..seeds)
        .map(|seed| play_in(&mut game, rules, seed, most_steps))
        .collect()
}

fn assert_autopilot_wins(options: &str, seeds: u64) {
    let rules = rules(&format!("autopilot {options}"));
    let mut game = Simulation::new(pilot::plugin);
    for seed in 0..seeds {
        let end = play_in(&mut game, &rules, seed, MOST_STEPS);
        assert_eq!(end.outcome, "won", "{}", report(&mut game));
    }
}

/// Plays up to `last_step`, and fails if that many steps in a row pass with no apple eaten.
fn assert_never_fasts(rules: &Rules, seed: u64, last_step: u32, longest_fast: u32) {
    Table::piloted(rules.clone(), seed).play_until(last_step, |table| {
        let progress = table.game.progress();
        let fast = progress.step - progress.last_meal_step;
        assert!(fast < longest_fast, "no meal in {}", table.report());
    });
}

#[test]
fn the_autopilot_fills_open_boards_from_every_preset() {
    for size in ["6x6", "7x7", "10x9", "10x10"] {
        for preset in ["classic", "arcade", "sprint", "pocket", "marathon"] {
            assert_autopilot_wins(&format!("size={size} preset={preset}"), 3);
        }
    }
}

#[test]
fn the_autopilot_fills_open_boards_under_the_optional_rules() {
    for size in ["6x6", "7x7"] {
        for more in [
            "wrap apples=5",
            "bonus grace",
            "apple-every=7",
            "apple-timeout=9",
            "length=20",
        ] {
            assert_autopilot_wins(&format!("size={size} {more}"), 10);
        }
    }
}

#[test]
fn the_autopilot_fills_boards_where_apples_hop_or_its_tail_never_moves() {
    assert_autopilot_wins("size=6x6 apples=3 apple-timeout=3", 50);
    for options in [
        "size=5x5 apples=100",
        "size=5x5 apples=9",
        "size=9x9 length=80",
        "size=9x5 length=9 apples=100",
        "size=5x9 preset=pocket length=44",
    ] {
        assert_autopilot_wins(options, 20);
    }
}

#[test]
fn the_autopilot_fills_a_board_in_a_third_of_the_steps_of_a_fixed_tour() {
    let end = &play(&rules("autopilot size=16x16"), 1, MOST_STEPS)[0];
    assert_eq!(end.snakes[0].body.len(), 256);
    assert!(end.step < 256 * 256 / 4 / 3, "{} steps", end.step);
}

#[test]
fn the_autopilot_wins_every_campaign_level() {
    // Statues and mines can trap it now and then.
    const CHANCY: [&str; 4] = ["gallery", "no-mans-land", "quarry", "grand-tour"];
    for entry in catalogue::CAMPAIGN.iter() {
        if CHANCY.contains(&entry.id) {
            let rules = rules(&format!("autopilot level={}", entry.id));
            let ends = play(&rules, 3, MOST_STEPS);
            assert!(ends.iter().any(|end| end.outcome == "won"), "{}", entry.id);
        } else {
            assert_autopilot_wins(&format!("level={}", entry.id), 5);
        }
    }
}

#[test]
fn the_campaign_teaches_each_mode_alone_before_it_mixes_it() {
    let mut taught = BTreeSet::new();
    for entry in catalogue::CAMPAIGN.iter() {
        let used = modes().filter(|mode| mode.is_in(&entry.level.options));
        let used = BTreeSet::from_iter(used.map(|mode| mode.option.name));
        if used.len() == 1 {
            taught.extend(used);
        } else {
            assert!(used.is_subset(&taught), "{}", entry.id);
        }
    }
    assert!(taught.len() >= 14, "{taught:?}");
}

#[test]
fn the_autopilot_pushes_a_box_out_of_a_corner() {
    for end in play(&rules("autopilot size=11x9 boxes target=2"), 6, 200) {
        assert_eq!(end.outcome, "won", "{end:?}");
    }
}

#[test]
fn the_autopilot_eats_25_apples_in_every_mode_and_rivals_eat_too() {
    for mode in modes() {
        assert_autopilot_wins(&format!("size=17x15 target=25 {}", mode.option.name), 2);
    }
    let mut game = Simulation::new(pilot::plugin);
    for mode in modes().filter(|mode| !mode.is_solo) {
        let words = format!(
            "size=17x15 players=0 rivals=2 target=5 {}",
            mode.option.name
        );
        play_in(&mut game, &rules(&words), 0, 1000);
        // A mode may give or take points, so it is the apples that count.
        let mut scores = game.world.query::<&Score>();
        assert!(
            scores.iter(&game.world).any(|score| score.apples >= 5),
            "{}",
            report(&mut game)
        );
    }
}

#[test]
fn the_autopilot_keeps_a_way_out_in_a_crowded_room() {
    assert_autopilot_wins("level=coil target=50", 4);
}

#[test]
fn the_autopilot_does_not_circle_on_a_board_that_cannot_be_filled() {
    let two_rooms = "autopilot: yes\n...#...\n..>....\n...#...\n...#...";
    for end in play(&rules_of_level(two_rooms), 5, MOST_STEPS) {
        assert_eq!(end.outcome, "lost", "{end:?}");
        assert!(end.snakes[0].score >= 5, "{end:?}");
    }
}

#[test]
fn the_autopilot_does_not_wait_for_statues_to_move() {
    for words in ["size=12x12", "size=6x6 mirror"] {
        for seed in 0..5 {
            assert_never_fasts(
                &rules(&format!("autopilot statues {words}")),
                seed,
                1500,
                150,
            );
        }
    }
}

#[test]
fn only_the_easy_rival_follows_an_apple_into_a_trap() {
    // The loop round the pillar is the only place to turn, and it is shorter than the snake.
    let map = "
        ............###...
        ............###.#.
        ..........>...*...
        ............######";
    let lives = |skill: &str| {
        let header = format!("players: 0\nrivals: 1\nrival-skill: {skill}\nlength: 11");
        play(&rules_of_level(&format!("{header}\n{map}")), 1, 40)[0].snakes[0].alive
    };
    assert_eq!(["easy", "normal", "hard"].map(lives), [false, true, true]);
}

#[test]
fn each_skill_beats_the_one_below_from_either_side() {
    for (skills, seeds) in [
        ([Skill::Hard, Skill::Normal], 5),
        ([Skill::Normal, Skill::Easy], 10),
    ] {
        let mut rules = rules("size=10x10 players=0 rivals=2");
        rules.steerers = skills.map(Steerer::Rival).to_vec();
        let (mut won, mut lost) = (0, 0);
        for side in [0, 1] {
            for end in play(&rules, seeds, MOST_STEPS) {
                won += u32::from(end.winner == Some(side));
                lost += u32::from(end.winner == Some(1 - side));
            }
            rules.steerers.reverse();
        }
        assert!(won > 0 && won >= 3 * lost, "{skills:?}: {won} to {lost}");
    }
}

#[test]
fn hunger_ends_a_standoff_between_hard_rivals() {
    let rules = rules("size=20x20 players=0 rivals=2 rival-skill=hard");
    for seed in 8..14 {
        assert_never_fasts(&rules, seed, 400, 200);
    }
}

#[test]
fn four_rivals_set_off_and_eat_in_every_arena() {
    for entry in catalogue::VERSUS_BOARDS.iter() {
        let mut rules = rules(&format!("level={} players=0 rivals=4", entry.id));
        rules.steerers[0] = Steerer::Rival(Skill::Hard);
        let end = &play(&rules, 1, 80)[0];
        assert!(
            end.snakes.iter().filter(|snake| snake.alive).count() >= 3,
            "{end:?}"
        );
        assert!(
            end.snakes.iter().map(|snake| snake.score).sum::<u32>() >= 8,
            "{end:?}"
        );
    }
}

#[test]
fn rivals_find_apples_beyond_their_horizon() {
    let end = &play(&rules("size=120x120 players=0 rivals=2"), 1, 200)[0];
    assert!(end.snakes.iter().any(|snake| snake.score > 0), "{end:?}");
}

#[test]
fn no_pilot_steers_for_a_person() {
    let end = &play(&rules("players=1 rivals=1"), 1, MOST_STEPS)[0];
    assert_eq!((end.snakes[0].heading, end.winner), ("right", Some(1)));
}

#[test]
fn a_game_repeats_exactly_in_a_world_that_has_seen_others() {
    let mut used = Simulation::new(pilot::plugin);
    for options in [
        "size=8x8 autopilot apples=4 apple-timeout=9",
        "level=brambles autopilot apples=4 bonus",
        "size=12x12 autopilot rivals=3 rival-skill=easy apples=4",
    ] {
        let rules = rules(options);
        play_in(&mut used, &rules, 7, 60);
        assert_eq!(play_in(&mut used, &rules, 0, 100), play(&rules, 1, 100)[0]);
    }
}

#[test]
fn every_built_in_level_opens_fits_a_phone_and_leaves_room_to_start() {
    for entry in catalogue::all() {
        let (id, level) = (entry.id, &entry.level);
        let board = rules(&format!("level={id}")).board;
        assert!(
            level.name.chars().count() <= 14 && level.width <= 27 && level.height <= 21,
            "{id}"
        );
        let has_target = level.options.get(&TARGET).is_some();
        assert_eq!(
            has_target,
            catalogue::place_in_campaign(level).is_some(),
            "{id}"
        );
        for start in &level.starts {
            let ahead = |cell: &Cell| Some(board.landing(*cell, start.heading));
            let mut run = std::iter::successors(Some(start.head), ahead).take(6);
            assert!(run.all(|cell| board.tile(cell) == Tile::Floor), "{id}");
        }
    }
}

#[test]
fn every_arena_looks_the_same_from_each_of_its_four_starts() {
    for entry in catalogue::VERSUS_BOARDS.iter() {
        assert_eq!(entry.level.starts.len(), 4, "{}", entry.id);
        // A mirror swaps the portals' numbers and the starts' headings.
        let map = entry.level.map().replace('2', "1").replace('^', "v");
        assert!(map.lines().eq(map.lines().rev()), "{}", entry.id);
        assert!(
            map.lines().all(|row| row.chars().eq(row.chars().rev())),
            "{}",
            entry.id
        );
    }
}

#[test]
fn the_autopilot_fills_boards_with_scattered_walls() {
    let mut game = Simulation::new(pilot::plugin);
    for seed in 0..6 {
        let code = crate::walled::walled_board(seed);
        let mut levels = SharedLevels::read("code", code.as_bytes(), "code")
            .unwrap()
            .levels;
        let mut setup = rules("autopilot").setup;
        setup.level = levels.pop().map(Into::into);
        let end = play_in(&mut game, &resolve(&setup).unwrap(), seed, MOST_STEPS);
        assert_eq!(end.outcome, "won", "{code}");
    }
}
