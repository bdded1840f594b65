//! Turns what a player asked for into the rules of one game, or says why it cannot work.

use std::sync::Arc;
use std::time::Duration;

use super::layout::lay_out;
use super::{Impossibility, LevelError, LevelFault, RulesError, arena, catalogue};
use crate::sim::game::modes::apple_every::APPLE_EVERY;
use crate::sim::game::modes::editions::newest_edition;
use crate::sim::game::modes::in_force;
use crate::sim::game::modes::respawn::{self, RESPAWN};
use crate::sim::rules::options::{
    AUTOPILOT, LENGTH, LEVEL, MAX_ON_ONE_SCREEN, MAX_SNAKES, PLAYERS, PRESET, RIVAL_SKILL, RIVALS,
    SPEED, STEP_MS, Spec,
};
use crate::sim::rules::{Board, Edition, Options, Preset, Rules, Setup, Skill, Steerer};

/// At the speeds `slow` and `fast`, a step takes this percentage of its usual time.
const SLOW_PERCENT: u32 = 160;
const FAST_PERCENT: u32 = 70;

/// Makes a set-up in which the `level` option, if given, is replaced by the built-in level that it
/// names.
pub fn with_built_in_level(mut options: Options) -> Result<Setup, RulesError> {
    let Some(name) = options.remove(&LEVEL) else {
        return Ok(Setup::from(options));
    };
    let Some(level) = catalogue::named(&name) else {
        return Err(RulesError::Impossible(Impossibility::NoSuchLevel(name)));
    };
    Ok(Setup {
        options,
        level: Some(level),
    })
}

/// Checks a set-up and works out its rules. This is the only place where `Rules` are made.
pub fn resolve(setup: &Setup) -> Result<Rules, RulesError> {
    let level = setup.level.as_deref();
    let header = level.map(|level| level.options.clone()).unwrap_or_default();
    let given = header.overridden_by(&setup.options);
    let preset = preset_of(&given);
    let mut implied = Options::default().with(&APPLE_EVERY, preset.apple_every);
    if preset.is_arena() {
        implied = implied.overridden_by(&arena::implied_options(&given, level, step_time(&given)));
    }
    let options = implied.overridden_by(&given);

    let steerers = steerers(setup, &options)?;
    let length = options.get(&LENGTH).unwrap_or(preset.length);
    let (board, starts) = lay_out(preset, level, &options, steerers.len(), length)?;
    let longest = longest_snake(&board);
    if length as usize > longest {
        let cause = Impossibility::SnakeTooLong { length, longest };
        return Err(refusal(setup, &[&LENGTH], cause));
    }
    let mut rules = Rules {
        setup: setup.clone(),
        edition: Edition::First,
        preset,
        board: Arc::new(board),
        step: step_time(&options),
        length,
        heading_is_drawn: preset.heading.is_none() && level.is_none() && starts.len() == 1,
        steerers,
        guests: Vec::new(),
        starts,
        options_in_force: in_force(&options).map(|rule| rule.option).collect(),
        options,
    };
    rules.edition = newest_edition(&rules);
    if rules.respawns() {
        check_respawning(&rules)?;
    }
    check_room(&rules)?;
    Ok(rules)
}

/// Refuses rules whose people could not all steer at one screen. A room or `simulate` takes more.
pub fn for_one_screen(rules: Rules) -> Result<Rules, RulesError> {
    let people = rules.people().count();
    if people > MAX_ON_ONE_SCREEN {
        return Err(refusal(
            &rules.setup,
            &[&PLAYERS],
            Impossibility::TooManyPeople(people),
        ));
    }
    Ok(rules)
}

/// Refuses the options under which a snake could not come back fairly.
fn check_respawning(rules: &Rules) -> Result<(), RulesError> {
    let setup = &rules.setup;
    if let Some(rule) = in_force(&rules.options).find(|rule| !rule.suits_respawn) {
        let cause = Impossibility::NotWithRespawn(rule.option);
        return Err(refusal(setup, &[rule.option, &RESPAWN, &PRESET], cause));
    }
    if rules.length > respawn::LONGEST_START {
        let cause = Impossibility::SnakeTooLong {
            length: rules.length,
            longest: respawn::LONGEST_START as usize,
        };
        return Err(refusal(setup, &[&LENGTH, &RESPAWN, &PRESET], cause));
    }
    Ok(())
}

/// Refuses more snakes than can start on the board, or come back on it.
fn check_room(rules: &Rules) -> Result<(), RulesError> {
    let setup = &rules.setup;
    let snakes = rules.steerers.len();
    let mut most = rules.starts.len();
    if rules.respawns() {
        most = most.min(respawn::most_snakes(rules));
    }
    let cause = match most {
        0 => Impossibility::NoRoomToRespawn,
        _ if most < snakes => Impossibility::TooManySnakes { snakes, most },
        _ => return Ok(()),
    };
    Err(refusal(
        setup,
        &[&RESPAWN, &PRESET, &RIVALS, &PLAYERS],
        cause,
    ))
}

/// The time between two steps as a game with these options begins.
pub fn step_time(options: &Options) -> Duration {
    let step = match options.get(&STEP_MS) {
        Some(milliseconds) => Duration::from_millis(milliseconds.into()),
        None => preset_of(options).step,
    };
    match options.get(&SPEED).as_deref() {
        Some("slow") => step * SLOW_PERCENT / 100,
        Some("fast") => step * FAST_PERCENT / 100,
        _ => step,
    }
}

fn preset_of(options: &Options) -> &'static Preset {
    Preset::named(options.get(&PRESET).as_deref())
}

/// A snake must leave room for one apple.
fn longest_snake(board: &Board) -> usize {
    match board.apple_cells().len() {
        // Only a puzzle has no apple cell, and its snake may never grow to its full length.
        0 => board.area(),
        apple_cells => apple_cells - 1,
    }
}

/// People take the first seats, and rivals the rest.
fn steerers(setup: &Setup, options: &Options) -> Result<Vec<Steerer>, RulesError> {
    let players = options.get(&PLAYERS).unwrap_or(1) as usize;
    let rivals = options.get(&RIVALS).unwrap_or(0) as usize;
    let snakes = players + rivals;
    if !(1..=MAX_SNAKES).contains(&snakes) {
        let cause = Impossibility::SnakeCount(snakes);
        return Err(refusal(setup, &[&RIVALS, &PLAYERS], cause));
    }
    if snakes > 1
        && let Some(rule) = in_force(options).find(|rule| rule.is_solo)
    {
        let cause = Impossibility::SoloOnly(rule.option);
        return Err(refusal(setup, &[rule.option], cause));
    }
    let mut steerers = vec![Steerer::Person; players];
    for rival in 0..rivals {
        steerers.push(Steerer::Rival(skill_of(rival, options)));
    }
    if options.is_on(&AUTOPILOT) {
        steerers[0] = Steerer::Autopilot;
    }
    Ok(steerers)
}

fn skill_of(rival: usize, options: &Options) -> Skill {
    match options.get(&RIVAL_SKILL).as_deref() {
        Some("easy") => Skill::Easy,
        Some("hard") => Skill::Hard,
        None if preset_of(options).is_arena() => arena::mixed_skill(rival),
        _ => Skill::Normal,
    }
}

/// Blames a line of the level, unless the player gave one of the options at fault.
fn refusal(setup: &Setup, at_fault: &[&Spec], cause: Impossibility) -> RulesError {
    let Some(level) = &setup.level else {
        return RulesError::Impossible(cause);
    };
    if at_fault
        .iter()
        .any(|option| setup.options.value(option).is_some())
    {
        return RulesError::Impossible(cause);
    }
    let fault = LevelFault::Impossible(cause);
    let key_lines = &level.origin.key_lines;
    match at_fault
        .iter()
        .find_map(|option| key_lines.get(option.name))
    {
        Some(line) => LevelError::on_line(level, *line, fault).into(),
        None => LevelError::on_map(level, fault).into(),
    }
}
