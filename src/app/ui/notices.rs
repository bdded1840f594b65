//! Messages over all else. News fades; a problem stays until it is dismissed or outdated.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::skin::wrappable;
use super::{Fill, Layout, Reserve, Say, Ui, Widget, centred, place};
use crate::app::controls::{Intent, Press};
use crate::app::environment::{Opened, Remark};
use crate::app::states::{Phase, Screen};
use crate::app::store::Mishap;
use crate::app::view::{Awake, Role};
use crate::sim::rules::text::shortened;

const MOST_AT_ONCE: usize = 3;
const MOST_WIDTH: f32 = 560.0;
/// A notice is never cut to fewer letters than this, however small the window is.
const FEWEST_CHARS: usize = 80;
/// News stays this long, and then for as long as it takes to read.
const BASE_SECONDS: f32 = 1.5;
const LETTERS_PER_SECOND: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let column = Node {
        justify_content: JustifyContent::Start,
        ..centred(FlexDirection::Column, 6.0)
    };
    app.world_mut()
        .spawn((Name::new("Notices"), Noticeboard, GlobalZIndex(3), column));
    app.add_observer(post)
        .add_observer(drop_problems_on_back)
        .add_observer(drop_problems_on_opening)
        .add_systems(OnEnter(Phase::Ready), drop_problems)
        .add_systems(OnEnter(Phase::Countdown), drop_problems)
        // The game behind the title starts by itself, which is no sign that anyone has moved on.
        .add_systems(
            OnEnter(Phase::Playing),
            drop_problems.run_if(not(in_state(Screen::Title))),
        )
        .add_systems(
            Update,
            (pass_on_remarks, fade_news, place_notices, make_room)
                .chain()
                .in_set(Ui::Describe),
        );
}

/// Trigger this event to tell the player something, whatever is on the screen.
#[derive(Event)]
pub enum Notice {
    News(String),
    Problem(String),
}

/// Marks a score that stands low in the board's room. Notices then keep to the top of that room.
#[derive(Component)]
pub struct BelowNotices;

/// Marks the parent of all notices.
#[derive(Component)]
struct Noticeboard;

/// The words of a notice that is being shown.
#[derive(Component)]
pub struct NoticeText(pub String);

/// When a piece of news goes away, in seconds of real time since the game began.
#[derive(Component)]
struct ShownUntil(f32);

type Problems<'w, 's> = Query<'w, 's, Entity, (With<NoticeText>, Without<ShownUntil>)>;

fn post(
    notice: On<Notice>,
    board: Single<Entity, With<Noticeboard>>,
    children: Query<&Children>,
    shown: Query<&NoticeText>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (Notice::News(words) | Notice::Problem(words)) = &*notice;
    if let Ok(older_notices) = children.get(*board) {
        for (index, older) in older_notices.iter().rev().enumerate() {
            let is_one_too_many = index + 1 >= MOST_AT_ONCE;
            let is_repeated = shown.get(older).is_ok_and(|text| text.0 == *words);
            if is_one_too_many || is_repeated {
                commands.entity(older).try_despawn();
            }
        }
    }

    let node = Node {
        flex_shrink: 0.0,
        min_height: px(44),
        padding: UiRect::axes(px(16), px(10)),
        ..centred(FlexDirection::Row, 12.0)
    };
    let looks = (NoticeText(words.clone()), Fill(Role::Text, 12.0), node);
    let mut banner = Widget::of(&mut commands, *board).into_child(looks);
    banner.text(words, 15.0, Role::Backdrop);
    match *notice {
        Notice::News(_) => {
            let letters = words.chars().count() as f32;
            let seconds = BASE_SECONDS + letters / LETTERS_PER_SECOND;
            banner.with(ShownUntil(time.elapsed_secs() + seconds));
        }
        Notice::Problem(_) => {
            banner.icon("icon-close", 16.0);
            banner.named_button(words).observe(dismiss);
        }
    }
    commands.write_message(Say::News(words.clone()));
    awake.stay();
}

fn dismiss(tap: On<Activate>, mut commands: Commands) {
    commands.entity(tap.entity).despawn();
}

/// Shows what the parts that come before this folder have to say, since they cannot post notices.
fn pass_on_remarks(
    mut mishaps: MessageReader<Mishap>,
    mut remarks: MessageReader<Remark>,
    mut commands: Commands,
) {
    for mishap in mishaps.read() {
        commands.trigger(Notice::News(mishap.to_string()));
    }
    for Remark(words) in remarks.read() {
        commands.trigger(Notice::News(words.clone()));
    }
}

fn fade_news(news: Query<(Entity, &ShownUntil)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (notice, until) in &news {
        if until.0 <= time.elapsed_secs() {
            commands.entity(notice).despawn();
        }
    }
}

/// Notices stand at the top of the window. In a game the scores are there, or on a card beside the
/// board, and so notices stand at the foot of the board's own room. Where that foot has scores too,
/// as on a podium, they stand at the top of the room.
fn place_notices(
    board: Single<(&mut Node, &Children), With<Noticeboard>>,
    mut notices: Query<&mut Node, (With<NoticeText>, Without<Noticeboard>)>,
    reserved: Query<(&Reserve, &ComputedNode, &UiGlobalTransform)>,
    low_scores: Query<(&ComputedNode, &UiGlobalTransform), With<BelowNotices>>,
    layout: Res<Layout>,
) -> Result {
    let mut area = layout.safe;
    let mut room_above = px(0);
    for (side, measured, middle) in &reserved {
        if *side == Reserve::Above {
            let scores = layout.area_of(measured, middle);
            area = layout.stage;
            area.min.y = scores.max.y.clamp(area.min.y, area.max.y);
            room_above = Val::Auto;
        }
    }
    for (measured, middle) in &low_scores {
        room_above = px(0);
        // A node has no place until its first layout.
        if !measured.is_empty() {
            let score = layout.area_of(measured, middle);
            area.max.y = score.min.y.clamp(area.min.y, area.max.y);
        }
    }
    let (mut node, shown) = board.into_inner();
    place(&mut node, area);
    for notice in shown {
        let mut node = notices.get_mut(*notice)?;
        let placed = Node {
            max_width: px(area.width().min(MOST_WIDTH)),
            margin: UiRect::top(room_above),
            ..node.clone()
        };
        node.set_if_neq(placed);
        room_above = px(0);
    }
    Ok(())
}

/// While the notices are higher than their room, the oldest goes, and the last loses its end.
fn make_room(
    board: Single<(&ComputedNode, Ref<Children>), With<Noticeboard>>,
    notices: Query<(&NoticeText, &Children)>,
    mut texts: Query<&mut Text>,
    layout: Res<Layout>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) -> Result {
    let (measured, shown) = board.into_inner();
    let oldest = shown[0];
    let (NoticeText(words), parts) = notices.get(oldest)?;
    let mut text = texts.get_mut(parts[0])?;
    // Until the next layout, the measures are those from before the change.
    if layout.is_changed() || shown.is_changed() {
        text.set_if_neq(wrappable(words));
        return Ok(());
    }
    if measured.content_size.y <= measured.size.y + 1.0 {
        return Ok(());
    }
    let shorter_length = text.chars().count() * 4 / 5;
    if shown.len() > 1 {
        commands.entity(oldest).try_despawn();
        awake.stay();
    } else if shorter_length >= FEWEST_CHARS {
        text.0 = shortened(words, shorter_length);
        awake.stay();
    }
    Ok(())
}

fn drop_problems_on_back(press: On<Press>, problems: Problems, commands: Commands) {
    if press.intent == Intent::Back {
        drop_problems(problems, commands);
    }
}

/// What was wrong with the last file is out of date once another has been opened.
fn drop_problems_on_opening(_: On<Opened>, problems: Problems, commands: Commands) {
    drop_problems(problems, commands);
}

fn drop_problems(problems: Problems, mut commands: Commands) {
    for problem in &problems {
        commands.entity(problem).try_despawn();
    }
}
