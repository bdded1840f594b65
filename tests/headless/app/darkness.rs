//! What can be seen in the dark.

use std::collections::BTreeSet;

use bevy::prelude::*;
use snake::internal::game::modes::modes;
use snake::internal::view::Shade;

use super::rig::Rig;

const SIDE: usize = 25;
/// The kinds of pieces that a player has to get to, apart from apples.
const GOALS: [&str; 4] = ["key", "box", "goal", "portal"];

/// Whether the shade is clear at the centre of a cell.
fn is_lit(rig: &Rig, [x, y]: [i32; 2]) -> bool {
    let (shade, _) = rig.all::<Shade>()[0];
    let sprite = rig.app.world().get::<Sprite>(shade).unwrap();
    let image = rig.get::<Assets<Image>>().get(&sprite.image).unwrap();
    let pixel = (vec2(x as f32, y as f32) + 0.5) / SIDE as f32 * image.size_f32();
    let colour = image.get_color_at(pixel.x as u32, pixel.y as u32).unwrap();
    colour.alpha() == 0.0
}

#[test]
fn whatever_a_player_must_reach_is_lit_in_every_mode() {
    let mut rows = vec![".".repeat(SIDE); SIDE];
    rows[2].replace_range(4..5, ">");
    rows[1].replace_range(22..23, "1");
    rows[23].replace_range(2..3, "1");
    let map = rows.join("\n");

    let mut seen = BTreeSet::new();
    for mode in modes().filter(|mode| mode.option.name != "darkness") {
        let name = mode.option.name;
        let mut rig = Rig::level(&format!(
            "darkness: yes\n{name}: yes\napples: 3\nseed: 1\n{map}"
        ));
        let state = rig.frame(0).state();
        let mut wanted = state.apples.clone();
        for piece in &state.pieces {
            if GOALS.contains(&piece.kind) {
                seen.insert(piece.kind);
                wanted.push(piece.cell);
            }
        }
        for cell in wanted {
            assert!(is_lit(&rig, cell), "{name}: {cell:?} is dark");
        }
        let mut middle_row = (0..SIDE as i32).map(|x| [x, 12]);
        assert!(
            middle_row.any(|cell| !is_lit(&rig, cell)),
            "{name}: nothing is dark"
        );
    }
    assert_eq!(seen, BTreeSet::from(GOALS));
}
