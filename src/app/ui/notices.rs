//! Messages at the top of the window. News fades; a problem stays until it is dismissed or outdated.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

use super::{Area, Fill, Icon, Say, Ui, centred, text};
use crate::app::controls::{Intent, Press};
use crate::app::environment::Opened;
use crate::app::states::{Phase, Screen};
use crate::app::store::Remark;
use crate::app::view::{Awake, Role};

const MOST_AT_ONCE: usize = 3;
const BASE_SECONDS: f32 = 1.5;
const LETTERS_PER_SECOND: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let column = Node {
        justify_content: JustifyContent::Start,
        ..centred(FlexDirection::Column, 6.0)
    };
    app.world_mut().spawn((
        Name::new("Notices"),
        Noticeboard,
        Area::Safe,
        GlobalZIndex(3),
        column,
    ));
    let is_back = |press: On<Press>, mut commands: Commands| {
        if press.intent == Intent::Back {
            commands.run_system_cached(drop_problems);
        }
    };
    let is_off_title = || not(in_state(Screen::Title));
    app.add_observer(post)
        .add_observer(is_back)
        .add_observer(|_: On<Opened>, problems: Problems, commands: Commands| {
            drop_problems(problems, commands)
        })
        .add_systems(OnEnter(Phase::Ready), drop_problems)
        .add_systems(
            OnEnter(Phase::Playing),
            drop_problems.run_if(is_off_title()),
        )
        .add_systems(OnEnter(Phase::Countdown), drop_problems)
        .add_systems(
            Update,
            (pass_on_remarks, fade_news).chain().in_set(Ui::Describe),
        );
}

#[derive(Event)]
pub enum Notice {
    News(String),
    Problem(String),
}

#[derive(Component)]
struct Noticeboard;

#[derive(Component)]
pub struct NoticeText(pub String);

/// In seconds of real time.
#[derive(Component)]
struct ShownUntil(f32);

type Problems<'w, 's> = Query<'w, 's, Entity, (With<NoticeText>, Without<ShownUntil>)>;

fn post(
    notice: On<Notice>,
    board: Single<(Entity, Option<&Children>), With<Noticeboard>>,
    shown: Query<&NoticeText>,
    (time, mut awake): (Res<Time<Real>>, ResMut<Awake>),
    mut commands: Commands,
) {
    let (Notice::News(words) | Notice::Problem(words)) = &*notice;
    for (age, older) in (1..).zip(board.1.into_iter().flatten().rev()) {
        if age >= MOST_AT_ONCE || shown.get(*older).is_ok_and(|text| text.0 == *words) {
            commands.entity(*older).try_despawn();
        }
    }
    let node = Node {
        max_width: px(560),
        min_height: px(44),
        padding: UiRect::axes(px(16), px(10)),
        ..centred(FlexDirection::Row, 12.0)
    };
    let looks = (
        Fill(Role::Text, 12.0),
        node,
        children![text(words, 15.0, Role::Backdrop)],
    );
    let mut posted = commands.spawn((ChildOf(board.0), NoticeText(words.clone()), looks));
    if let Notice::News(_) = *notice {
        let seconds = BASE_SECONDS + words.len() as f32 / LETTERS_PER_SECOND;
        posted.insert(ShownUntil(time.elapsed_secs() + seconds));
    } else {
        let dismiss =
            |tap: On<Activate>, mut commands: Commands| commands.entity(tap.entity).despawn();
        posted.insert((Button, Pickable::default(), observe(dismiss)));
        posted.with_child(Icon::new("icon-close", 16.0));
    }
    commands.write_message(Say::News(words.clone()));
    awake.stay();
}

fn pass_on_remarks(mut remarks: MessageReader<Remark>, mut commands: Commands) {
    for Remark(words) in remarks.read() {
        commands.trigger(Notice::News(words.clone()));
    }
}

fn fade_news(news: Query<(Entity, &ShownUntil)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (notice, _) in news
        .iter()
        .filter(|(_, until)| until.0 <= time.elapsed_secs())
    {
        commands.entity(notice).despawn();
    }
}

fn drop_problems(problems: Problems, mut commands: Commands) {
    for problem in &problems {
        commands.entity(problem).try_despawn();
    }
}
