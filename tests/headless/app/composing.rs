//! Text from an input method, as for Chinese or for a dead key on macOS.

use bevy::prelude::*;

use super::rig::Rig;

fn is_input_method_on(rig: &Rig) -> bool {
    rig.one::<Window>().ime_enabled
}

fn commit(rig: &mut Rig, text: &str) {
    let window = rig.window;
    let value = text.into();
    rig.world().write_message(Ime::Commit { window, value });
}

#[test]
fn an_input_method_types_a_name_and_is_off_elsewhere() {
    let mut rig = Rig::title();
    rig.choose(&["Levels", "Editor", "More"]);
    assert!(!is_input_method_on(&rig));

    rig.choose(&["Name"]).frame(0);
    assert!(is_input_method_on(&rig));
    commit(&mut rig, "é");
    commit(&mut rig, "迷宫");
    rig.key(KeyCode::Enter).frame(0);

    rig.shows("é迷宫");
    assert!(!is_input_method_on(&rig));
}
