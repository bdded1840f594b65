//! The last picture of a game shows what ended it.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::KeyCode::Enter;
use bevy::prelude::*;
use snake::internal::game::{Apple, Obstacle, Pieces, Snake, Solid, SolidKind, Tier};
use snake::internal::rules::Cell;
use snake::internal::view::{Art, centre};

use super::rig::Rig;

/// The points at which a drawing is on show.
fn shown_at(rig: &mut Rig, drawing: &'static str) -> Vec<Vec2> {
    let image_of = move |mut art: Art| art.sprite(drawing).image;
    let image = rig.world().run_system_once(image_of).unwrap();
    let mut sprites = rig
        .world()
        .query::<(&Sprite, &GlobalTransform, &Visibility)>();
    let mut points = Vec::new();
    for (sprite, transform, visibility) in sprites.iter(rig.app.world()) {
        if sprite.image == image && *visibility != Visibility::Hidden {
            points.push(transform.translation().truncate());
        }
    }
    points.dedup();
    points
}

#[test]
fn a_mine_that_has_killed_is_still_shown_and_marked() {
    let mut rig = Rig::level(
        "mines: yes\nlength: 1\nseed: 1\n>*......\n........\n........\n........\n........\n........",
    );
    let state = rig.key(Enter).state();
    let [x, y] = state.pieces[0].cell;
    assert_eq!(state.pieces[0].kind, "mine");

    // The mine is moved beside the snake's path, where the snake lights it and then turns round it.
    let mine = Cell::new(3, 1);
    let move_mine = move |apples: Query<Entity, With<Apple>>, mut pieces: Pieces| {
        let planted = pieces.grid().at(Cell::new(x, y), Tier::Item).unwrap();
        pieces.put(apples.single().unwrap(), Cell::new(7, 5), Tier::Item);
        pieces.put(planted, mine, Tier::Item);
    };
    rig.world().run_system_once(move_mine).unwrap();
    rig.steps(3).key(KeyCode::ArrowDown).until_result();

    assert_eq!(rig.one::<Snake>().death.unwrap().obstacle, Obstacle::Blast);
    assert!(rig.state().pieces.is_empty());
    for drawing in ["mine", "wide-blast", "target"] {
        assert_eq!(shown_at(&mut rig, drawing), [centre(mine)], "{drawing}");
    }
}

#[test]
fn when_one_twin_crashes_only_what_it_hit_is_marked() {
    // The first snake runs right along row 1, and its twin left along row 4.
    for obstacle in [Cell::new(3, 1), Cell::new(4, 4)] {
        let mut rig = Rig::level(
            "mirror: yes\nlength: 1\nseed: 1\n*.......\n>.......\n........\n........\n........\n.......*",
        );
        let block = move |mut pieces: Pieces| {
            pieces.spawn(obstacle, Tier::Item, Solid(SolidKind::Wall));
        };
        rig.world().run_system_once(block).unwrap();
        rig.key(Enter).until_result();

        assert_eq!(shown_at(&mut rig, "target"), [centre(obstacle)]);
        let stars = shown_at(&mut rig, "impact");
        assert!(
            stars.len() == 1 && stars[0].distance(centre(obstacle)) < 0.5,
            "{stars:?}"
        );
    }
}
