//! Skins, hats and fruit.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::KeyCode::*;
use snake::internal::protocol::Outfit;
use snake::internal::rules::Rules;
use snake::internal::settings::Settings;
use snake::internal::store::Records;
use snake::internal::view::{
    Art, Framing, Palette, Picture, Role, THEMES, WARDROBE, WishedOutfits,
};

use super::rig::{Rig, SMALL};
use super::ruler::SIZES;

fn pixels(rig: &mut Rig, picture: Picture) -> Vec<u8> {
    let paint = move |art: Art| art.pixels(picture, 24);
    rig.frame(0).world().run_system_once(paint).unwrap()
}

#[test]
fn a_locked_item_says_how_it_is_earned_and_opens_once_it_is() {
    let mut rig = Rig::title();
    rig.choose(&["My snake", "Gems", "Bow", "Cherry", "25 apples"])
        .shows("Cap: eat 25 more apples, or earn 1 star in Levels. You have 0");
    let looks = &rig.get::<Settings>().looks;
    assert_eq!(
        [&looks.skin, &looks.hat, &looks.fruit],
        ["gems", "hat-bow", "fruit-cherries"]
    );
    rig.world().resource_mut::<Records>().win_level("garden");
    rig.choose(&["Back", "My snake", "Cap"]).frame(0);
    assert_eq!(rig.get::<Palette>().hat(0), Some("hat-cap"));
}

#[test]
fn every_skin_and_fruit_looks_unlike_the_others_and_unlike_poison_in_every_theme() {
    assert!(WARDROBE.skins.len() >= 10 && WARDROBE.hats.len() > 6 && WARDROBE.fruits.len() >= 8);
    let mut rig = Rig::game(SMALL);
    for theme in THEMES.iter() {
        rig.world().resource_mut::<Settings>().theme = theme.id.clone();
        let mut seen = vec![
            pixels(&mut rig, "poison".into()),
            pixels(&mut rig, "bonus".into()),
        ];
        for skin in 0..WARDROBE.skins.len() {
            seen.push(pixels(&mut rig, Picture::of_skin(skin)));
        }
        for fruit in &WARDROBE.fruits {
            rig.world().resource_mut::<Settings>().looks.fruit = fruit.id.clone();
            seen.push(pixels(&mut rig, "apple".into()));
        }
        for (place, picture) in seen.iter().enumerate() {
            assert!(!seen[..place].contains(picture), "{}: {place}", theme.id);
        }
    }
}

#[test]
fn no_two_snakes_get_skins_of_one_family_whatever_they_wish_for() {
    // The last wish is for a skin that this release does not have.
    let wishes = (0..=WARDROBE.skins.len() as u8).map(|skin| Some(Outfit { skin, hat: 1 }));
    let wishes = Vec::from_iter(wishes.chain([None]));
    for first in &wishes {
        for second in &wishes {
            let mut wished = WishedOutfits::default();
            wished.0[..4].copy_from_slice(&[*first, *second, None, *second]);
            let granted = wished.granted(4);
            let mut families =
                [0, 1, 2, 3].map(|snake| WARDROBE.skins[usize::from(granted[snake].skin)].family);
            families.sort();
            assert_eq!(families, [0, 1, 2, 3]);
        }
    }
}

#[test]
fn in_a_crowd_people_get_their_wishes_and_no_two_rivals_look_alike_or_like_them() {
    for skin in 0..WARDROBE.skins.len() as u8 {
        let wish = Outfit { skin, hat: 6 };
        let mut wished = WishedOutfits::default();
        wished.0[..2].fill(Some(wish));
        let granted = wished.granted(32);
        let (people, rivals) = granted.split_at(2);
        assert_eq!(people, [wish; 2]);
        for (place, rival) in rivals.iter().enumerate() {
            assert!(rival.skin != skin && !rivals[..place].contains(rival));
            assert_ne!(WARDROBE.hats[usize::from(rival.hat)].id, "hat-crown");
        }
    }
}

#[test]
fn a_portrait_shows_its_own_skin_and_hat_in_every_theme() {
    let mut rig = Rig::game(SMALL);
    for theme in THEMES.iter() {
        rig.world().resource_mut::<Settings>().theme = theme.id.clone();
        let mut seen = Vec::new();
        for (skin, hat) in [(0, 0), (0, 1), (0, 2), (4, 0)] {
            let picture = pixels(&mut rig, Picture::dressed(Outfit { skin, hat }));
            assert!(!seen.contains(&picture), "{}: {skin}, {hat}", theme.id);
            seen.push(picture);
        }
        // A skin and a hat of a later release are shown as the first of their lists.
        let unknown = Picture::dressed(Outfit { skin: 99, hat: 99 });
        assert_eq!(pixels(&mut rig, unknown), seen[0]);
    }
}

#[test]
fn looks_change_the_colours_and_never_the_game() {
    let [plain, dressed] = ["", "royal"].map(|skin| {
        let mut rig = Rig::game(SMALL);
        rig.world().resource_mut::<Settings>().looks.skin = skin.into();
        let end = serde_json::to_string(&rig.key(ArrowUp).until_result().state()).unwrap();
        (end, rig.get::<Palette>().colour(Role::Body))
    });
    assert_eq!(plain.0, dressed.0);
    assert_ne!(plain.1, dressed.1);
}

#[test]
fn my_snake_shows_the_snake_large_on_a_board_with_no_mode() {
    for size in SIZES {
        let mut rig = Rig::title();
        rig.resize(size.x, size.y).choose(&["My snake"]).laid_out();
        for _ in 0..3 {
            let rules = rig.steps(30).get::<Rules>();
            assert_eq!(rules.optional_rules().count(), 0);
            assert!(rules.board.width * rules.board.height <= 36, "at {size}");
        }
        let cell_px = rig.get::<Framing>().cell_px;
        assert!(cell_px >= 36.0, "{cell_px} at {size}");
    }
}
