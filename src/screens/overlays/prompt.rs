//! The card over a game that has not begun: how to start it, who has joined, and the countdown.

use bevy::prelude::*;

use crate::controls::Device;
use crate::game::{Move, Phase};
use crate::rules::options::TARGET;
use crate::rules::text::counted;
use crate::screens::flow::LastDevice;
use crate::screens::flow::ROUNDS_TO_WIN;
use crate::screens::flow::clock::Countdown;
use crate::screens::pages::words::{snake_name, steering_keys};
use crate::screens::widgets::{Kit, centred, placed};
use crate::screens::{Attempt, Say, Screen, Ui};
use crate::settings::{Binding, Command, Keys, Settings};
use crate::view::{Framing, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_prompt
            .in_set(Ui::Show)
            .run_if(resource_exists::<Attempt>),
    );
}

fn draw_prompt(
    (screen, phase): (Res<State<Screen>>, Res<State<Phase>>),
    (attempt, countdown): (Res<Attempt>, Option<Res<Countdown>>),
    (device, settings): (Res<LastDevice>, Res<Settings>),
    framing: Res<Framing>,
    moves: Query<&Move>,
    mut kit: Kit,
    mut say: MessageWriter<Say>,
    (mut shown, mut drawn): (Local<Vec<String>>, Local<Option<Entity>>),
) {
    let lines = match &countdown {
        Some(countdown) => vec![countdown.beat().to_string()],
        None if *screen == Screen::Game && *phase == Phase::Ready => {
            instructions(&attempt, device.0, &settings.keys)
        }
        None => Vec::new(),
    };
    if lines == *shown && !kit.is_restyled() && !framing.is_changed() {
        return;
    }
    if lines != *shown && !lines.is_empty() {
        say.write(Say::News(lines.join(". ")));
    }
    *shown = lines;
    kit.clear(&mut drawn);
    let Some((headline, details)) = shown.split_first() else {
        return;
    };

    // A lone snake must stay in sight; several start around the middle.
    let board = kit.layout.in_units(framing.board);
    let justify_content = match moves.single().map(|made| framing.centre_of(made.from).y) {
        Ok(head) if head <= framing.board.center().y + framing.cell_px => JustifyContent::End,
        Ok(_) => JustifyContent::Start,
        Err(_) => JustifyContent::Center,
    };
    let holder = Node {
        justify_content,
        padding: px(board.height() * 0.06).vertical(),
        ..centred(FlexDirection::Column, 0.0)
    };
    let area = Rect::from_center_size(
        board.center(),
        vec2(kit.layout.safe.width().min(440.0), board.height()),
    );
    let root = *drawn.insert(kit.root("Prompt", 1, placed(area, holder)));
    let card = Node {
        max_width: percent(92),
        padding: UiRect::axes(px(20), px(10)),
        ..centred(FlexDirection::Column, 2.0)
    };
    let card = kit.plate(root, Role::Backdrop, 16.0, card);

    kit.text(
        card,
        headline,
        if countdown.is_some() { 44.0 } else { 22.0 },
        Role::Text,
    );
    for detail in details {
        kit.text(card, detail, 14.0, Role::Dim);
    }
}

fn instructions(attempt: &Attempt, device: Device, keys: &Keys) -> Vec<String> {
    let rules = &attempt.rules;
    if attempt.is_waiting_for_players() {
        let seats = attempt.seats.iter().map(|(snake, device)| {
            let state = device.map_or("steer with your keys or gamepad to join".into(), |device| {
                device_name(device, keys)
            });
            format!("{}: {state}", snake_name(rules, *snake))
        });
        return ["Who is playing?".into()]
            .into_iter()
            .chain(seats)
            .chain(["Enter shares out the keyboard".into()])
            .collect();
    }
    let pause_key = keys.label(Binding::Command(Command::Pause));
    let (headline, how) = match device {
        Device::Touch => ("Swipe to start", "Swipe anywhere to turn".into()),
        Device::Gamepad(_) => (
            "Push a direction to start",
            "Steer with the d-pad or stick · Start pauses".into(),
        ),
        _ => (
            "Press a direction to start",
            format!("{} · {pause_key} pauses", steering_keys(keys)),
        ),
    };
    let goal = if rules.is_versus() {
        Some(format!("First to win {}", counted(ROUNDS_TO_WIN, "round")))
    } else if attempt.daily.is_some() {
        Some(format!("Daily challenge: {}", rules.label()))
    } else {
        let name = rules.level().map(|level| level.name.clone());
        let target = rules
            .options
            .count(&TARGET)
            .map(|target| format!("Eat {}", counted(target, "apple")));
        name.into_iter()
            .chain(target)
            .reduce(|name, target| format!("{name} · {target}"))
    };
    [headline.into()]
        .into_iter()
        .chain(goal)
        .chain([how])
        .collect()
}

fn device_name(device: Device, keys: &Keys) -> String {
    match device {
        Device::KeySet(set) => keys.set_label(set),
        Device::Keyboard => "Keyboard".into(),
        Device::Gamepad(_) => "Gamepad".into(),
        Device::Mouse => "Mouse".into(),
        Device::Touch => "Touch".into(),
    }
}
