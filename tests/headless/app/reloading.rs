//! After a reload the player is where they were, and the way back is the same.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Opened;
use snake::internal::opening::{Opening, ReloadPoint};
use snake::internal::replay::level_link;
use snake::internal::setup::read_level;
use snake::internal::states::{Menu, Phase};

use super::friends::{STRAIGHT, link};
use super::rig::Rig;
use super::storage::Memory;

const TWO_BITES: &str = "name: Bites\ntarget: 2\n........\n.>*...*.\n........\n........";

#[test]
fn a_try_of_an_own_level_that_is_continued_leads_back_to_where_it_began() {
    for (start, home, menu) in [
        (&["Bites", "Edit", "Try it"][..], "Editor", Menu::Editor),
        (&["Bites", "Play"], "My levels", Menu::MyLevels),
    ] {
        let storage = Arc::new(Memory::default());
        Rig::saving_to(storage.clone())
            .choose(&["Levels", "Editor", "Back"])
            .open("bites.txt", TWO_BITES)
            .choose(start)
            .key(Enter)
            .quit();
        let mut rig = Rig::saving_to(storage);
        rig.choose(&["Continue"])
            .until("the run", |rig| rig.phase() == Phase::Ready)
            .key(Enter)
            .until_result()
            .lacks("Keep level")
            .choose(&["Share"])
            .shows("With your best win");
        assert_eq!(rig.choose(&["Back", home]).menu(), menu);
    }
}

/// A tab whose address was a link.
struct Tab {
    link: Opened,
    storage: Arc<Memory>,
    rig: Rig,
}

impl Tab {
    fn open(link: String) -> Self {
        let link = Opened {
            name: "The link".into(),
            bytes: link.into(),
        };
        let storage = Arc::new(Memory::default());
        let rig = Rig::new(Opening::File(link.clone()), storage.clone());
        Self { link, storage, rig }
    }

    fn of_level() -> Self {
        let level = read_level("bites.txt", TWO_BITES.as_bytes()).unwrap();
        Self::open(level_link("https://games.example/", &level, None))
    }

    fn reload(&mut self) -> &mut Rig {
        let point = *self.rig.quit().get::<ReloadPoint>();
        self.rig = Rig::unstarted(Opening::File(self.link.clone()), self.storage.clone());
        self.rig.app.insert_resource(point);
        self.rig.frame(0).frame(0).frame(0)
    }

    fn reload_in_mid_run(&mut self) -> &mut Rig {
        let left_at = self.rig.key(Enter).state();
        let rig = self.reload();
        rig.until("the run", |rig| rig.phase() == Phase::Ready);
        assert_eq!((rig.state().step, rig.state()), (1, left_at));
        rig
    }
}

#[test]
fn a_run_that_a_link_began_goes_on_and_once_it_is_over_the_link_opens_again() {
    let mut tab = Tab::of_level();
    tab.reload_in_mid_run().key(Enter).until_result();
    let rig = tab.reload();
    assert_eq!((rig.phase(), rig.state().step), (Phase::Ready, 0));

    let mut tab = Tab::open(link(STRAIGHT, "Ann"));
    tab.reload().choose(&["Race"]);
    tab.reload_in_mid_run().shows("Ann");
}

#[test]
fn the_copy_of_a_links_level_is_still_in_the_editor() {
    let mut tab = Tab::of_level();
    tab.rig.key(Escape).choose(&["Edit a copy"]);
    assert_eq!(tab.reload().menu(), Menu::Editor);
    tab.rig.choose(&["Try it"]);
    tab.reload_in_mid_run().key(Enter).until_result();
    assert_eq!(tab.reload().menu(), Menu::Editor);
}
