//! Short messages that come and go at the top of the window.

use bevy::prelude::*;

use crate::screens::widgets::{Kit, centred, placed};
use crate::screens::{Say, Ui};
use crate::store::Remark;
use crate::view::{Awake, Role};

const MOST_AT_ONCE: usize = 3;
const BASE_SECONDS: f32 = 1.5;
const LETTERS_PER_SECOND: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(
        Update,
        (keep_notices, draw_notices).chain().in_set(Ui::Show),
    );
}

struct Notice {
    text: String,
    /// `None` until it has been announced.
    until_seconds: Option<f32>,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn add(&mut self, text: impl ToString) {
        let text = text.to_string();
        self.0.retain(|notice| notice.text != text);
        if self.0.len() == MOST_AT_ONCE {
            self.0.remove(0);
        }
        self.0.push(Notice {
            text,
            until_seconds: None,
        });
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|notice| notice.text.as_str())
    }
}

pub fn notify(world: &mut World, text: impl ToString) {
    world.resource_mut::<Notices>().add(text);
}

fn keep_notices(
    mut notices: ResMut<Notices>,
    mut remarks: MessageReader<Remark>,
    time: Res<Time<Real>>,
    mut say: MessageWriter<Say>,
) {
    for Remark(text) in remarks.read() {
        notices.add(text);
    }
    let now = time.elapsed_secs();
    let is_current = |notice: &Notice| notice.until_seconds.is_some_and(|until| now < until);
    if notices.0.iter().all(is_current) {
        return;
    }
    for notice in notices
        .0
        .iter_mut()
        .filter(|notice| notice.until_seconds.is_none())
    {
        notice.until_seconds =
            Some(now + BASE_SECONDS + notice.text.len() as f32 / LETTERS_PER_SECOND);
        say.write(Say::News(notice.text.clone()));
    }
    notices.0.retain(is_current);
}

fn draw_notices(
    notices: Res<Notices>,
    mut kit: Kit,
    mut awake: ResMut<Awake>,
    mut drawn: Local<Option<Entity>>,
) {
    if !notices.is_changed() && !kit.is_restyled() {
        return;
    }
    kit.clear(&mut drawn);
    awake.stay();
    let column = Node {
        justify_content: JustifyContent::Start,
        ..centred(FlexDirection::Column, 6.0)
    };
    let root = *drawn.insert(kit.root("Notices", 3, placed(kit.layout.safe, column)));
    for text in notices.texts() {
        let max_width = px(kit.layout.safe.width().min(560.0));
        let plate = kit.plate(
            root,
            Role::Text,
            12.0,
            Node {
                max_width,
                padding: UiRect::axes(px(16), px(10)),
                ..default()
            },
        );
        kit.text(plate, text, 15.0, Role::Backdrop);
    }
}
