//! What menus and `--help` say about each option.

use super::text::counted;
use crate::sim::rules::options::Spec;

/// The name that menus give an optional rule.
pub fn title(option: &Spec) -> &'static str {
    match option.name {
        "wrap" => "No edges",
        "apples" => "Apples",
        "apple-every" => "Apples come",
        "apple-timeout" => "Apples hop",
        "target" => "Win at",
        "speed-up" => "Speed up",
        "bonus" => "Gold",
        "sprouting-walls" => "Walls",
        "grace" => "Second chance",
        "keys" => "Keys",
        "boxes" => "Boxes",
        "shields" => "Shields",
        "magnet" => "Magnet",
        "warp-apples" => "Warp",
        "poison" => "Poison",
        "wings" => "Wings",
        "mines" => "Mines",
        "statues" => "Statues",
        "holes" => "Holes",
        "swap-ends" => "Swap ends",
        "darkness" => "Darkness",
        "peaceful" => "Peaceful",
        "mirror" => "Mirror",
        "shrink" => "Closing walls",
        name => name,
    }
}

/// One line that tells a player what an option does.
pub fn help(option: &Spec) -> &'static str {
    match option.name {
        "preset" => "The board, speed and start that the other options adjust",
        "size" => "Width and height of the board in cells",
        "step-ms" => "Milliseconds between steps",
        "speed" => "How fast the snake moves",
        "length" => "The snake's starting length",
        "seed" => "The same seed gives the same apples",
        "level" => "A built-in level or a level file",
        "players" => "Snakes steered by people",
        "rivals" => "Snakes steered by the computer",
        "rival-skill" => "How well the rivals play",
        "autopilot" => "The computer steers the first snake",
        "wrap" => "Leave by one edge and come back by the opposite one",
        "apples" => "How many apples are kept on the board",
        "apple-every" => "Missing apples only appear once in this many steps",
        "apple-timeout" => "An apple left for this many steps moves elsewhere",
        "target" => "Win by eating this many apples",
        "speed-up" => "Every apple makes the game faster",
        "bonus" => "Every fifth apple brings a golden one, worth more the sooner you eat it",
        "sprouting-walls" => "Every second apple raises a wall",
        "grace" => "The snake hesitates before a crash, so a late turn still saves it",
        "keys" => "Take the key, and its lock turns into an apple",
        "boxes" => "Push the box onto the goal, and it turns into an apple",
        "shields" => "Apples wear shields: go in by an open side",
        "magnet" => "Apples near your head are pulled toward it",
        "warp-apples" => "Apples come in pairs: bite one, and come out of the other",
        "poison" => "Leave the skull alone, or stagger about for a while",
        "wings" => "Apples fly about and bounce: head them off",
        "mines" => "Each apple plants a mine: brush one, and get clear fast",
        "statues" => "At each apple you leave a statue of yourself behind",
        "holes" => "Your body is full of holes: slip through them",
        "swap-ends" => "After each apple your tail becomes your head",
        "darkness" => "Your light fades as you go, and each apple feeds it",
        "peaceful" => "Nothing can hurt you: just eat and grow",
        "mirror" => "A twin copies your every move: keep out of its way",
        "shrink" => "After a while the walls close in: get off the stripes",
        _ => "",
    }
}

/// What menus show for a number that the player has not set.
pub fn unset(option: &Spec) -> &'static str {
    match option.name {
        "apples" => "1",
        "apple-every" => "As usual",
        "apple-timeout" => "Never",
        "target" => "A full board",
        _ => "Off",
    }
}

/// What menus show for a number that the player has set.
pub fn amount(option: &Spec, number: u64) -> String {
    match option.name {
        "apple-every" => format!("Every {number} steps"),
        "apple-timeout" => format!("In {number} steps"),
        "target" => counted(number as u32, "apple"),
        _ => number.to_string(),
    }
}
