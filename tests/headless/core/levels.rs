//! Level files that open, in both formats and however an editor saved them.

use snake::internal::rules::{Cell, Direction, Level, Start, Tile};
use snake::internal::setup::read_level;

use super::picture::options;

pub const TWO_ROOMS: &str = "\
; a comment
name: Two rooms
author: Zoë: the second
target: 10
wrap: no

############
#>..*.#..1.#
#..1..#....#
#........v.#
############
";

pub const NSNAKE: &str = "\
; name = not this
name    = Old cave
comment = a line about the start

start
#######
# @   #

#  x;1#
;    *#
end
author=Someone
#### a doodle
";

fn read(file: &str, text: &str) -> Level {
    read_level(file, text.as_bytes()).unwrap()
}

#[test]
fn a_level_has_a_header_and_a_map() {
    let level = read("rooms.txt", TWO_ROOMS);
    assert_eq!(level.name, "Two rooms");
    assert_eq!(level.author.as_deref(), Some("Zoë: the second"));
    assert_eq!(level.options, options("target=10 wrap=no"));
    assert_eq!((level.width, level.height), (12, 5));
    let start = |x, y, heading| Start {
        head: Cell::new(x, y),
        heading,
    };
    assert_eq!(
        level.starts,
        [start(1, 1, Direction::Right), start(9, 3, Direction::Down)]
    );
    assert_eq!(level.apples, [Cell::new(4, 1)]);
    assert_eq!(level.tiles[12 + 6], Tile::Wall);
    assert_eq!(
        level.tiles[12 + 9],
        Tile::Link {
            number: 1,
            twin: Cell::new(3, 2)
        }
    );
}

#[test]
fn an_nsnake_map_is_walls_a_start_and_floor() {
    let level = read("levels/cave.NSNAKE", NSNAKE);
    assert_eq!(
        level.to_string(),
        "name: Old cave\nauthor: Someone\n#######\n#.>...#\n#.....#\n......#\n"
    );
}

#[test]
fn the_habits_of_editors_change_nothing() {
    for (file, text) in [("rooms.txt", TWO_ROOMS), ("cave.nsnake", NSNAKE)] {
        let shouted = [
            ("name", "NAME"),
            ("wrap: no", "Wrap : NO"),
            (".v.", ".V."),
            ("start\n", "START\n"),
            ("end", "End"),
        ];
        for variant in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.replace('\n', "\n\n"),
            text.replace('\n', " \t\n\t  "),
            text.trim_end().into(),
            shouted
                .iter()
                .fold(text.into(), |text: String, (from, to)| {
                    text.replace(from, to)
                }),
        ] {
            assert_eq!(read(file, &variant), read(file, text), "{variant:?}");
        }
    }
}

#[test]
fn a_level_with_no_name_takes_its_files() {
    assert_eq!(
        read("mine/Back yard.txt", &">...\n".repeat(4)).name,
        "Back yard"
    );
}

#[test]
fn a_very_long_name_is_shortened() {
    let level = read("a.txt", &TWO_ROOMS.replace("Two rooms", &"é".repeat(500)));
    assert_eq!(level.name, "é".repeat(79) + "…");
}

#[test]
fn a_level_reads_back_from_its_own_text() {
    let level = read("rooms.txt", TWO_ROOMS);
    let again = read("other.txt", &level.to_string());
    assert_eq!(
        (&again.tiles, &again.starts, &again.apples),
        (&level.tiles, &level.starts, &level.apples)
    );
    assert_eq!(
        (again.name, again.author, again.options),
        (level.name, level.author, level.options)
    );
}

#[test]
fn the_largest_map_in_the_largest_file_opens() {
    let mut text = format!(">{}\n", ".".repeat(255)).repeat(256);
    text += &" ".repeat(Level::MAX_BYTES - text.len());
    assert_eq!(read("big.txt", &text).tiles.len(), 256 * 256);
}

#[test]
fn in_a_ragged_nsnake_map_indentation_and_missing_ends_are_floor() {
    let drawn = "start\n#########\n#  @    #\n#       #\n### # ###\n  #   #\n  #####\nend\n";
    for text in [drawn.into(), drawn.replace('\n', " \r\n    ")] {
        assert_eq!(
            read("a.nsnake", &text).map(),
            "#########\n#..>....#\n#.......#\n###.#.###\n..#...#..\n..#####..\n"
        );
    }
}
