//! What snakes and their players are called, and how a snake died.

use super::names::member_name;
use super::tr;
use crate::sim::game::Obstacle;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Rules, Steerer};

/// The most letters of a name that the score display has room for.
const SHORT_NAME_CHARS: usize = 8;

/// Whether a snake belongs to the one person who plays at this computer.
pub fn is_yours(rules: &Rules, snake: usize) -> bool {
    own_snake(rules) == Some(snake)
}

/// The snake of the one person who plays at this computer, if there is just one.
pub fn own_snake(rules: &Rules) -> Option<usize> {
    let mut people = rules.people();
    let first = people.next()?;
    people.next().is_none().then_some(first)
}

/// A name such as "You", "Rival 2", or what an online player calls themselves.
pub fn snake_name(rules: &Rules, snake: usize) -> String {
    if let Some(name) = rules.guest(snake) {
        return member_name(name);
    }
    if is_yours(rules, snake) {
        return tr!("you");
    }
    if let Some(name) = nickname(rules, snake) {
        return name;
    }
    let steerer = variant_of(rules.steerers[snake]);
    match number_among_alike(rules, snake) {
        Some(number) => tr!("who-numbered", steerer = steerer, number = number),
        None => tr!("who", steerer = steerer),
    }
}

/// A snake's name for the score display, such as "R2".
pub fn short_name(rules: &Rules, snake: usize) -> String {
    if rules.guest(snake).is_some() || is_yours(rules, snake) {
        return shortened_name(&snake_name(rules, snake));
    }
    if let Some(name) = nickname(rules, snake) {
        return name;
    }
    let Some(number) = number_among_alike(rules, snake) else {
        return snake_name(rules, snake);
    };
    let steerer = variant_of(rules.steerers[snake]);
    tr!("who-short", steerer = steerer, number = number)
}

/// A room tells namesakes apart by a number at the end, so that number stays.
fn shortened_name(name: &str) -> String {
    if let Some((stem, number)) = name.rsplit_once(' ')
        && number.len() <= 2
        && number.parse::<u8>().is_ok()
    {
        let stem = shortened(stem, SHORT_NAME_CHARS - number.len() - 1);
        return format!("{stem} {number}");
    }
    shortened(name, SHORT_NAME_CHARS)
}

/// In the arena each rival has a name, since nobody could tell a crowd apart by numbers.
fn nickname(rules: &Rules, snake: usize) -> Option<String> {
    if !rules.is_arena() || !matches!(rules.steerers[snake], Steerer::Rival(_)) {
        return None;
    }
    let names = tr!("rival-names");
    Some(names.split(',').nth(snake)?.trim().to_owned())
}

fn variant_of(steerer: Steerer) -> &'static str {
    match steerer {
        Steerer::Person => "player",
        Steerer::Rival(_) => "rival",
        Steerer::Autopilot => "autopilot",
        Steerer::Bot => "bot",
    }
}

/// A snake's number among those that are steered alike, counted from 1. The only one has none.
fn number_among_alike(rules: &Rules, snake: usize) -> Option<usize> {
    let steerer = variant_of(rules.steerers[snake]);
    let count_alike = |steerers: &[Steerer]| {
        let alike = steerers
            .iter()
            .filter(|other| variant_of(**other) == steerer);
        alike.count()
    };
    if count_alike(&rules.steerers) == 1 {
        return None;
    }
    Some(count_alike(&rules.steerers[..=snake]))
}

/// How the player's own snake died, such as "You hit the edge". It has no full stop.
pub fn your_crash(obstacle: Obstacle) -> String {
    tr!("crash-you", cause = obstacle.name())
}

/// How another snake died, such as "Rival 2 hit the edge". It has no full stop.
pub fn crash_of(name: &str, obstacle: Obstacle) -> String {
    tr!("crash", name = name, cause = obstacle.name())
}

/// What a friend is called, whether they gave a name or not.
pub fn friend_name(name: &str) -> String {
    if name.is_empty() {
        return tr!("who-friend");
    }
    name.to_owned()
}
