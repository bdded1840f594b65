//! What a stroke does to a draft.

use crate::sim::rules::level::START_MARKS;
use crate::sim::rules::options::{PLAYERS, RIVALS};
use crate::sim::rules::{Cell, Direction};
use crate::sim::setup::Draft;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Wall,
    Erase,
    Start,
    Apple,
    Portal,
    /// It draws nothing, but drags the board.
    Move,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Figure {
    #[default]
    Free,
    Line,
    Rectangle,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Symmetry {
    #[default]
    None,
    Across,
    Down,
    Both,
    HalfTurn,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Brush {
    pub tool: Tool,
    pub figure: Figure,
    pub symmetry: Symmetry,
}

pub(super) fn heading_of(mark: char) -> Option<Direction> {
    START_MARKS
        .iter()
        .find(|(start, _)| *start == mark)
        .map(|(_, heading)| *heading)
}

impl Brush {
    /// Whether a stroke goes on from cell to cell, rather than putting one thing down.
    pub fn is_dragged(self) -> bool {
        matches!(self.tool, Tool::Wall | Tool::Erase | Tool::Apple)
    }

    /// Whether a stroke leaves a trace wherever it has been, rather than between its two ends.
    pub fn trails(self) -> bool {
        self.is_dragged() && self.figure == Figure::Free
    }

    pub fn draw(self, draft: &mut Draft, from: Cell, to: Cell) {
        let mark = match self.tool {
            Tool::Wall => Draft::WALL,
            Tool::Erase => Draft::FLOOR,
            Tool::Apple => Draft::APPLE,
            Tool::Start => return self.put_start(draft, from, to),
            Tool::Portal => return self.put_portal(draft, from),
            Tool::Move => return,
        };
        let corners = [
            from,
            Cell::new(to.x, from.y),
            to,
            Cell::new(from.x, to.y),
            from,
        ];
        let path: &[Cell] = if self.figure == Figure::Rectangle {
            &corners
        } else {
            &[from, to]
        };
        for cell in path.windows(2).flat_map(|ends| line(ends[0], ends[1])) {
            for (image, _) in self.images(draft, cell, Direction::Right) {
                // Only the eraser takes a start away.
                if self.tool == Tool::Erase || draft.mark(image).and_then(heading_of).is_none() {
                    draft.set(image, mark);
                }
            }
        }
    }

    fn images(self, draft: &Draft, cell: Cell, heading: Direction) -> Vec<(Cell, Direction)> {
        let flips: &[(bool, bool)] = match self.symmetry {
            Symmetry::None => &[],
            Symmetry::Across => &[(true, false)],
            Symmetry::Down => &[(false, true)],
            Symmetry::Both => &[(true, false), (false, true), (true, true)],
            Symmetry::HalfTurn => &[(true, true)],
        };
        let (far, mut images) = (
            cell.turned_in(draft.size().0, draft.size().1),
            vec![(cell, heading)],
        );
        for &(across, down) in flips {
            let image = Cell::new(
                if across { far.x } else { cell.x },
                if down { far.y } else { cell.y },
            );
            let is_reversed = if matches!(heading, Direction::Left | Direction::Right) {
                across
            } else {
                down
            };
            if images.iter().all(|(other, _)| *other != image) {
                images.push((
                    image,
                    if is_reversed {
                        heading.opposite()
                    } else {
                        heading
                    },
                ));
            }
        }
        images
    }

    /// It heads where it is dragged, and a tap turns one that is there. Beyond one start for each
    /// snake, the nearest old one gives way.
    fn put_start(self, draft: &mut Draft, head: Cell, toward: Cell) {
        let old = draft.mark(head).and_then(heading_of);
        let heading = match (toward.x - head.x, toward.y - head.y) {
            (0, 0) => old.map_or(Direction::Right, Direction::clockwise),
            (x, y) if x.abs() >= y.abs() => {
                if x > 0 {
                    Direction::Right
                } else {
                    Direction::Left
                }
            }
            (_, y) => {
                if y > 0 {
                    Direction::Down
                } else {
                    Direction::Up
                }
            }
        };
        let new = self.images(draft, head, heading);
        let is_other = |(cell, mark): &(Cell, char)| {
            heading_of(*mark).is_some() && new.iter().all(|(image, _)| image != cell)
        };
        let mut others: Vec<Cell> = draft
            .marks()
            .filter(is_other)
            .map(|(cell, _)| cell)
            .collect();
        others.sort_by_key(|other| other.x.abs_diff(head.x) + other.y.abs_diff(head.y));
        let snakes =
            draft.options.get(&PLAYERS).unwrap_or(1) + draft.options.get(&RIVALS).unwrap_or(0);
        let spare = if old.is_some() {
            0
        } else {
            (others.len() + new.len()).saturating_sub(snakes as usize)
        };
        others
            .iter()
            .take(spare.min(new.len()))
            .for_each(|other| draft.set(*other, Draft::FLOOR));
        new.into_iter()
            .for_each(|(cell, heading)| draft.set(cell, START_MARKS[heading as usize].0));
    }

    /// It is the twin of one that lacks its own, or else begins a pair. A tap takes one away.
    fn put_portal(self, draft: &mut Draft, cell: Cell) {
        let is_removed = draft.mark(cell).is_some_and(|mark| mark.is_ascii_digit());
        for (image, _) in self.images(draft, cell, Direction::Right) {
            let with = |count| {
                ('1'..='9')
                    .find(|digit| draft.marks().filter(|(_, mark)| mark == digit).count() == count)
            };
            let mark = if is_removed {
                Some(Draft::FLOOR)
            } else {
                with(1).or_else(|| with(0))
            };
            if let Some(mark) = mark.filter(|_| draft.mark(image).and_then(heading_of).is_none()) {
                draft.set(image, mark);
            }
        }
    }
}

fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    let part = move |from: i32, to: i32, step: i32| {
        from + ((to - from) as f32 * step as f32 / steps.max(1) as f32).round() as i32
    };
    (0..=steps).map(move |step| Cell::new(part(from.x, to.x, step), part(from.y, to.y, step)))
}
