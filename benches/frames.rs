//! What the real window costs, against the engine floor: `cargo bench --bench frames`, on Linux with a
//! display. A process can only open one window in its life, so each case runs in a child.

mod common;
#[path = "floor/app.rs"]
mod floor;
#[path = "common/process.rs"]
mod process;

use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::WindowFocused;
use snake::internal::controls::{Device, Intent, Presses};
use snake::internal::game::Progress;
use snake::internal::opening::Opening;
use snake::internal::platform;
use snake::internal::rules::Rules;
use snake::internal::settings::{Command as Key, Settings};
use snake::internal::states::{Phase, Screen};
use snake::internal::store::{Folder, Store};

const WARM_UP: Duration = Duration::from_secs(4);
const MEASURED: Duration = Duration::from_secs(6);
const ROUNDS: usize = 3;
/// An arena is measured from this many steps before its end, when the snakes are long.
const LAST_STEPS: u32 = 110;

/// CPU seconds are for the whole process, and for the main thread, which leaves out a software
/// renderer's own threads.
#[derive(Clone, Copy)]
struct Cost {
    frames: f64,
    seconds: f64,
    cpu: f64,
    main_cpu: f64,
    sprites: f64,
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [case, detail] => run_case(case, detail),
        _ => compare(),
    }
}

fn compare() {
    let classic = compare_frames("classic, 60 segments", "length=60 autopilot");
    compare_frames("50x50, 2,400 segments", "size=50x50 length=2400 autopilot");
    compare_frames("an arena of 32, followed", "preset=arena rivals=31 seed=1");
    compare_frames(
        "an arena of 32, whole",
        "preset=arena players=0 rivals=32 seed=1",
    );
    // A display would hold play to its rate; without one, play takes all it can get.
    let in_play = (classic.cpu / classic.seconds).min(60.0 * classic.cpu / classic.frames);
    for state in ["paused", "result", "unfocused"] {
        let idle = measure("idle", state);
        println!(
            "CPU when {state}: {:.3} of that in play",
            idle.cpu / idle.seconds / in_play
        );
    }
    print!("{}", child("restarts", ""));
}

fn compare_frames(name: &str, options: &str) -> Cost {
    let round = |_| {
        let game = measure("play", options);
        [game, measure("floor", &game.sprites.to_string())]
    };
    let rounds: Vec<[Cost; 2]> = (0..ROUNDS).map(round).collect();
    let best_ms = |side: usize, cpu: fn(Cost) -> f64| {
        rounds
            .iter()
            .map(|round| 1000.0 * cpu(round[side]) / round[side].frames)
            .fold(f64::MAX, f64::min)
    };
    println!("{name} ({} sprites), CPU a frame:", rounds[0][0].sprites);
    for (scope, cpu) in [
        ("process", (|cost| cost.cpu) as fn(Cost) -> f64),
        ("main thread", |cost| cost.main_cpu),
    ] {
        let game = best_ms(0, cpu);
        let floor = best_ms(1, cpu);
        println!(
            "  {scope}: {game:.2} ms against the floor's {floor:.2} ms, {:.2} times",
            game / floor
        );
    }
    rounds[0][0]
}

fn child(case: &str, detail: &str) -> String {
    let output = Command::new(std::env::current_exe().unwrap())
        .args([case, detail])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn measure(case: &str, detail: &str) -> Cost {
    let [frames, seconds, cpu, main_cpu, sprites] =
        serde_json::from_str(&child(case, detail)).unwrap();
    Cost {
        frames,
        seconds,
        cpu,
        main_cpu,
        sprites,
    }
}

fn run_case(case: &str, detail: &str) {
    let folder = tempfile::tempdir().unwrap();
    let window = |opening| {
        platform::window_app(
            opening,
            default(),
            Store(Arc::new(Folder(folder.path().into()))),
        )
    };
    let game = |options| window(Opening::Game(Box::new(common::rules(options))));
    let mut app = match (case, detail) {
        ("floor", sprites) => floor::app(sprites.parse().unwrap()),
        ("play", options) => game(options),
        ("idle", "unfocused") => window(Opening::Title),
        _ => game("size=10x10"),
    };
    match (case, detail) {
        ("play", _) => app
            .add_systems(PostStartup, press(&[Intent::Confirm]))
            .add_systems(OnEnter(Phase::Playing), skip_ahead)
            .add_systems(Update, insist_on_play),
        ("idle", "paused") => app.add_systems(PostStartup, press(&[Intent::Confirm, Intent::Back])),
        ("idle", "result") => app.add_systems(PostStartup, press(&[Intent::Confirm])),
        ("idle", _) => app.add_systems(Update, lose_focus),
        _ => &mut app,
    };
    if case == "restarts" {
        let restart = press(&[Intent::Command(Key::Restart)]);
        app.add_systems(PostStartup, turn_timer_on);
        app.add_systems(OnEnter(Screen::Play), (restart, report_memory));
    } else {
        app.add_systems(Last, report_cost);
    }
    app.run();
}

fn press(intents: &[Intent]) -> impl Fn(ResMut<Presses>) + use<> {
    let intents = intents.to_vec();
    move |mut presses| {
        for intent in &intents {
            presses.push(Device::Keyboard, *intent);
        }
    }
}

/// The window manager gives a new window the focus some frames after it opens, so once is too few.
fn lose_focus(
    window: Single<Entity, With<Window>>,
    time: Res<Time<Real>>,
    mut focus: MessageWriter<WindowFocused>,
) {
    if time.elapsed() < WARM_UP / 2 {
        focus.write(WindowFocused {
            window: *window,
            focused: false,
        });
    }
}

fn insist_on_play(phase: Res<State<Phase>>, time: Res<Time<Real>>) {
    assert!(time.elapsed() < WARM_UP || *phase == Phase::Playing);
}

/// Lets a lone snake grow to its full length, or takes an arena to near its end.
fn skip_ahead(world: &mut World) {
    let rules = world.resource::<Rules>();
    let steps = rules
        .time_limit()
        .map_or(rules.length, |limit| limit - LAST_STEPS);
    // A window that is slow to get the focus pauses, and so begins to play twice.
    for _ in world.resource::<Progress>().step..steps {
        world.run_schedule(FixedUpdate);
    }
}

/// Only a timed run can be restarted before its first step.
fn turn_timer_on(mut settings: ResMut<Settings>) {
    settings.timer = true;
}

fn report_memory(mut restarts: Local<u32>, mut exit: MessageWriter<AppExit>) {
    *restarts += 1;
    if [1000, 5000, 10_000].contains(&*restarts) {
        println!(
            "resident memory after {} restarts: {:.1} MB",
            *restarts,
            process::megabytes("VmRSS")
        );
    }
    if *restarts == 10_000 {
        exit.write(AppExit::Success);
    }
}

fn report_cost(
    time: Res<Time<Real>>,
    sprites: Query<&ViewVisibility, With<Sprite>>,
    mut start: Local<Option<(Instant, [f64; 2])>>,
    mut frames: Local<u32>,
) {
    if time.elapsed() < WARM_UP {
        return;
    }
    let (since, before) = *start.get_or_insert_with(|| (Instant::now(), cpu_seconds()));
    if since.elapsed() >= MEASURED {
        let [cpu, main_cpu] = [0, 1].map(|scope| cpu_seconds()[scope] - before[scope]);
        let sprites = sprites.iter().filter(|visibility| visibility.get()).count() as f64;
        println!(
            "{:?}",
            [
                f64::from(*frames),
                since.elapsed().as_secs_f64(),
                cpu,
                main_cpu,
                sprites
            ]
        );
        std::process::exit(0);
    }
    *frames += 1;
}

/// Returns the CPU time of all threads, and that of this one.
fn cpu_seconds() -> [f64; 2] {
    let of_thread = |folder: std::path::PathBuf| {
        let figures = std::fs::read_to_string(folder.join("schedstat")).unwrap_or_default();
        figures
            .split(' ')
            .next()
            .and_then(|nanoseconds| nanoseconds.parse::<f64>().ok())
            .unwrap_or(0.0)
            / 1e9
    };
    let threads = std::fs::read_dir("/proc/self/task").unwrap().flatten();
    [
        threads.map(|thread| of_thread(thread.path())).sum(),
        of_thread("/proc/thread-self".into()),
    ]
}
