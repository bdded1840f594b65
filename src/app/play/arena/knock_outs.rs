//! Cheers a knock-out, and says who has knocked the player out.

use bevy::prelude::*;

use super::overlay::{Overlay, padded};
use crate::app::hud::SecondsLeft;
use crate::app::ui::{Fill, Say, Ui, Widget, centred};
use crate::app::view::{Picture, Role, Sound};
use crate::sim::game::{Crashed, NewGame, Obstacle, Reset};
use crate::sim::rules::Rules;
use crate::words::snakes::{own_snake, snake_name, your_crash};
use crate::words::tr;

const NEWS_SECONDS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KnockOuts>()
        .add_systems(NewGame, forget_knock_outs.in_set(Reset))
        .add_systems(Update, report_crashes.in_set(Ui::Describe));
}

/// How many snakes the one person who plays here has knocked out in this round.
#[derive(Resource, Default)]
pub(super) struct KnockOuts(pub u32);

fn forget_knock_outs(mut knock_outs: ResMut<KnockOuts>) {
    knock_outs.0 = 0;
}

/// Marks the line of news at the foot of the arena.
#[derive(Component)]
#[require(SecondsLeft(NEWS_SECONDS), ZIndex(2))]
struct Banner;

struct News {
    picture: Picture,
    words: String,
    is_good: bool,
}

fn report_crashes(
    mut crashes: MessageReader<Crashed>,
    overlay: Option<Single<Entity, With<Overlay>>>,
    banners: Query<Entity, With<Banner>>,
    rules: Res<Rules>,
    mut knock_outs: ResMut<KnockOuts>,
    mut commands: Commands,
) {
    let (Some(overlay), Some(own)) = (overlay, own_snake(&rules)) else {
        crashes.clear();
        return;
    };
    let mut good_news = None;
    let mut bad_news = None;
    for crashed in crashes.read() {
        if crashed.snake == own {
            bad_news = news_of_own_crash(crashed, &rules);
        } else if crashed.by == Some(own) && crashed.crash.obstacle != Obstacle::HeadOn {
            knock_outs.0 += 1;
            let name = snake_name(&rules, crashed.snake);
            good_news = Some(News {
                picture: "icon-star".into(),
                words: tr!("arena-you-knocked-out", name = name),
                is_good: true,
            });
        }
    }
    let Some(news) = bad_news.or(good_news) else {
        return;
    };
    if news.is_good {
        commands.write_message(Sound::named("knock-out"));
    }
    commands.write_message(Say::News(news.words.clone()));
    for banner in &banners {
        commands.entity(banner).try_despawn();
    }
    spawn_banner(&mut Widget::of(&mut commands, *overlay), news);
}

fn news_of_own_crash(crashed: &Crashed, rules: &Rules) -> Option<News> {
    let (picture, words) = match (crashed.by, crashed.crash.obstacle) {
        (_, Obstacle::GaveUp) => return None,
        (Some(other), obstacle) => {
            let name = snake_name(rules, other);
            let words = if obstacle == Obstacle::HeadOn {
                tr!("arena-head-on", name = name)
            } else {
                tr!("arena-knocked-out-by", name = name)
            };
            (Picture::new("face", other), words)
        }
        (None, obstacle) => ("impact".into(), your_crash(obstacle)),
    };
    Some(News {
        picture,
        words,
        is_good: false,
    })
}

fn spawn_banner(overlay: &mut Widget, news: News) {
    let (fill, ink) = if news.is_good {
        (Role::Accent, Role::OnAccent)
    } else {
        (Role::Panel, Role::Text)
    };
    let foot = Node {
        position_type: PositionType::Absolute,
        bottom: percent(7),
        width: percent(100),
        ..centred(FlexDirection::Row, 0.0)
    };
    let node = padded(centred(FlexDirection::Row, 8.0), 14.0, 8.0);
    let mut banner = overlay
        .child((Banner, foot))
        .into_child((Fill(fill, 16.0), node));
    banner.icon(news.picture, 28.0);
    banner.text(news.words, 19.0, ink);
}
