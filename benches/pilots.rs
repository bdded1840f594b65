//! Prints the pilots' full figures: `cargo bench --bench pilots [-- SECTION]`.

#[path = "common/brawls.rs"]
mod brawls;
mod common;
#[path = "common/walled.rs"]
mod walled;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use common::rules;
use rayon::prelude::*;
use snake::internal::game::{Outcome, Progress, modes};
use snake::internal::pilot;
use snake::internal::replay::SharedLevels;
use snake::internal::rules::{Rules, Skill, Steerer};
use snake::internal::setup::{catalogue, resolve};
use snake::internal::simulation::Simulation;

const SECTIONS: [(&str, fn()); 10] = [
    ("campaign", campaign),
    ("modes", modes),
    ("walled", walled),
    ("pace", pace),
    ("cost", cost),
    ("duels", duels),
    ("rounds", rounds),
    ("filling", filling),
    ("arena", arena),
    ("crowd", crowd),
];
/// A game that lasts this long counts as endless.
const MOST_STEPS: u32 = 2_000_000;
const TIMINGS: usize = 7;

fn main() -> ExitCode {
    // Cargo passes `--bench` too.
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let mut sections = SECTIONS.to_vec();
    sections.retain(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name));
    if sections.is_empty() {
        eprintln!(
            "the sections are {}",
            SECTIONS.map(|(name, _)| name).join(", ")
        );
        return ExitCode::from(2);
    }
    for (name, print) in sections {
        println!("\n{name}");
        print();
    }
    ExitCode::SUCCESS
}

fn campaign() {
    for entry in catalogue::CAMPAIGN.iter() {
        print_autopilot(&format!("level={}", entry.id), 100);
        let easy = rules(&format!(
            "level={} players=0 rivals=1 rival-skill=easy",
            entry.id
        ));
        let mut three_stars = 0;
        let games = play(&easy, 100);
        for (seed, (outcome, steps)) in (0..).zip(&games) {
            if *outcome == Outcome::Won(0) && pilot::Par::of(&easy, seed).stars(*steps) == 3 {
                three_stars += 1;
            }
        }
        println!(
            "  the easy rival: {} won, {three_stars} with three stars",
            count(&games, Outcome::Won(0))
        );
    }
}

fn modes() {
    for mode in modes::modes() {
        print_autopilot(&format!("size=17x15 target=25 {}", mode.option.name), 100);
    }
    for mode in modes::modes().filter(|mode| !mode.is_solo) {
        duel(
            &format!("size=17x15 {}", mode.option.name),
            [Skill::Normal, Skill::Easy],
        );
    }
}

fn walled() {
    let boards: Vec<WalledResult> = (0..200).into_par_iter().map(play_walled).collect();
    let tours = boards.iter().filter(|board| board.has_tour).count();
    let filled = boards.iter().filter(|board| board.is_filled).count();
    let slowest = boards.iter().map(|board| board.search_time).max().unwrap();
    println!(
        "of 200 boards, {tours} tours are found and {filled} filled; the slowest search takes {slowest:.1?}"
    );
}

struct WalledResult {
    has_tour: bool,
    search_time: Duration,
    is_filled: bool,
}

fn play_walled(seed: u64) -> WalledResult {
    let code = walled::walled_board(seed);
    let mut levels = SharedLevels::read("code", code.as_bytes(), "code")
        .unwrap()
        .levels;
    let mut setup = rules("autopilot").setup;
    setup.level = levels.pop().map(Into::into);
    let rules = resolve(&setup).unwrap();

    let before = Instant::now();
    let has_tour = pilot::find_tour(&rules.board).is_some();
    let search_time = before.elapsed();

    let mut game = Simulation::new(pilot::plugin);
    start(&mut game, &rules, seed, 100_000);
    while game.progress().can_step() {
        game.step();
    }
    WalledResult {
        has_tour,
        search_time,
        is_filled: game.progress().outcome == Outcome::Won(0),
    }
}

fn pace() {
    print_autopilot("size=30x30 length=2", 100);
    for (preset, seeds) in [
        ("classic", 100),
        ("pocket", 100),
        ("arcade", 10),
        ("sprint", 10),
        ("marathon", 10),
    ] {
        print_autopilot(&format!("preset={preset}"), seeds);
    }
}

fn filling() {
    let mut variants = Vec::new();
    for preset in ["classic", "arcade", "sprint", "pocket", "marathon"] {
        variants.extend(["", " wrap apples=5"].map(|more| format!("preset={preset}{more}")));
    }
    variants.extend(
        [
            "wrap bonus grace",
            "apples=3 apple-every=7",
            "apple-timeout=40",
        ]
        .map(String::from),
    );
    for (size, seeds) in [
        ("6x6", 1000),
        ("7x7", 1000),
        ("10x9", 1000),
        ("10x10", 1000),
        ("25x25", 100),
        ("30x30", 100),
    ] {
        for variant in &variants {
            print_autopilot(&format!("size={size} {variant}"), seeds);
        }
    }
}

fn duels() {
    for board in ["preset=classic", "level=crossroads"] {
        for skills in [[Skill::Hard, Skill::Normal], [Skill::Normal, Skill::Easy]] {
            duel(board, skills);
        }
    }
}

fn duel(board: &str, skills: [Skill; 2]) {
    let mut rules = rules(&format!("{board} players=0 rivals=2"));
    let mut won = 0;
    let mut lost = 0;
    rules.steerers = skills.map(Steerer::Rival).to_vec();
    for side in [0, 1] {
        let games = play(&rules, 100);
        won += count(&games, Outcome::Won(side));
        lost += count(&games, Outcome::Won(1 - side));
        rules.steerers.reverse();
    }
    let share = 100.0 * won as f64 / (won + lost) as f64;
    let drawn = 200 - won - lost;
    println!(
        "{board} {skills:?}: {won} won, {lost} lost, {drawn} drawn; {share:.1}% of the decided"
    );
}

/// How long a round of versus lasts, and how often it has a winner.
fn rounds() {
    const STEP_SECONDS: f64 = 0.135;
    for skill in ["normal", "hard"] {
        for shrink in ["no", "yes"] {
            let options =
                format!("size=20x20 players=0 rivals=2 rival-skill={skill} shrink={shrink}");
            let mut games = play(&rules(&options), 200);
            games.sort_by_key(|(_, steps)| *steps);
            let (_, median_steps) = games[games.len() / 2];
            let seconds = f64::from(median_steps) * STEP_SECONDS;
            let won = games.len() - count(&games, Outcome::Draw);
            println!("{options}: a median of {seconds:.0} s; {won} of 200 have a winner");
        }
    }
}

fn cost() {
    for (options, most_steps) in [
        ("autopilot size=30x30 length=2", MOST_STEPS),
        ("autopilot preset=marathon", MOST_STEPS),
        ("autopilot preset=marathon sprouting-walls", 100_000),
        ("autopilot size=256x256", 20_000),
        ("players=0 rivals=4 rival-skill=normal size=50x50", 3_000),
        ("players=0 rivals=4 rival-skill=hard size=50x50", 3_000),
        ("players=0 rivals=4 rival-skill=hard size=256x256", 1_000),
        (
            "players=0 rivals=4 rival-skill=hard size=256x256 length=60000",
            300,
        ),
    ] {
        print_cost(options, most_steps);
    }
}

/// What a step costs with a full arena, against smaller games.
fn crowd() {
    let [full, small, versus] = [
        "preset=arena players=0 rivals=32",
        "preset=arena players=0 rivals=4",
        "players=0 rivals=4 rival-skill=hard size=50x50",
    ]
    .map(|options| print_cost(options, 3_000));
    println!(
        "32 rivals take {:.1} times as long as 4, and {:.2} times as long as 4 hard ones in versus",
        full.div_duration_f64(small),
        full.div_duration_f64(versus)
    );
}

/// How rivals of each skill fare in a round of the arena.
fn arena() {
    const ROUNDS: u64 = 100;
    for rivals in [13, 32] {
        let rules = rules(&format!("preset=arena players=0 rivals={rivals}"));
        let tallies = brawls::play(&rules, ROUNDS);
        for (skill, tally) in brawls::SKILLS.into_iter().zip(tallies) {
            let mean = |total: u32| f64::from(total) / f64::from(tally.seats);
            println!(
                "of {rivals}, {skill:?}: a score of {:.0}, {:.1} crashes and {:.1} knock-outs a round; {} of {ROUNDS} won",
                mean(tally.points),
                mean(tally.crashes),
                mean(tally.knock_outs),
                tally.wins,
            );
        }
    }
}

/// Returns the mean time of a step.
fn print_cost(options: &str, most_steps: u32) -> Duration {
    // A game repeats exactly, so the best time for each step leaves other programs out.
    let rules = rules(options);
    let mut times = time_steps(&rules, most_steps);
    for _ in 1..TIMINGS {
        for (best, time) in times.iter_mut().zip(time_steps(&rules, most_steps)) {
            *best = time.min(*best);
        }
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().max().expect("a game has steps");
    println!("{options}: {mean:.1?} a step, the slowest {slowest:.1?}");
    mean
}

fn time_steps(rules: &Rules, most_steps: u32) -> Vec<Duration> {
    let mut game = Simulation::new(pilot::plugin);
    start(&mut game, rules, 0, most_steps);
    let mut times = Vec::new();
    while game.progress().can_step() {
        let before = Instant::now();
        game.step();
        times.push(before.elapsed());
    }
    times
}

fn print_autopilot(options: &str, seeds: u64) {
    let games = play(&rules(&format!("autopilot {options}")), seeds);
    let [won, lost, endless] =
        [Outcome::Won(0), Outcome::Lost, Outcome::Playing].map(|outcome| count(&games, outcome));
    let steps = games
        .iter()
        .map(|(_, steps)| u64::from(*steps))
        .sum::<u64>()
        / seeds;
    println!("{options}: {won} won, {lost} lost, {endless} endless; a mean of {steps} steps");
}

fn count(games: &[(Outcome, u32)], wanted: Outcome) -> usize {
    games
        .iter()
        .filter(|(outcome, _)| *outcome == wanted)
        .count()
}

/// Returns the outcome and steps of a game for each seed from 0.
fn play(rules: &Rules, seeds: u64) -> Vec<(Outcome, u32)> {
    let play_one = |game: &mut Simulation, seed| {
        start(game, rules, seed, MOST_STEPS);
        while game.progress().can_step() {
            game.step();
        }
        (game.progress().outcome, game.progress().step)
    };
    let new_game = || Simulation::new(pilot::plugin);
    (0..seeds)
        .into_par_iter()
        .map_init(new_game, play_one)
        .collect()
}

fn start(game: &mut Simulation, rules: &Rules, seed: u64, most_steps: u32) {
    game.start(rules.clone(), seed);
    game.world.resource_mut::<Progress>().last_step = Some(most_steps);
}
