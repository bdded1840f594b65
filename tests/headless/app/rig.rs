//! Builds the app with no window or graphics card, moves its clock and looks at it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use snake::internal::controls::Presses;
use snake::internal::environment::{Environment, Opened};
use snake::internal::game::Snapshot;
use snake::internal::hud::Prompt;
use snake::internal::opening::Opening;
use snake::internal::replays::{Checking, Viewer};
use snake::internal::rules::Options;
use snake::internal::rules::options::PRESET;
use snake::internal::settings::Settings;
use snake::internal::setup::{parse_options, resolve, with_built_in_level};
use snake::internal::states::{Menu, Phase, Transitions};
use snake::internal::store::{Jobs, Storage};
use snake::internal::ui::{Caption, NO_BREAK_SPACE, NoticeText, PointerQueue, ValueText};

use super::storage::Memory;

/// 2026-03-09, at noon.
pub const NOW_MS: u64 = 1_773_057_600_000;
pub const STEP_MS: u64 = 100;
/// A snake of four at [5, 5], heading right. The first apple is not in its row or column.
pub const SMALL: &str = "size=10x10 step-ms=100 seed=1";
/// Going straight eats two apples and then hits the edge, on step 6.
pub const TWO_APPLES: &str =
    "step-ms: 100\nseed: 1\n.........\n.........\n...>*.*..\n.........\n.........";

static RIGS: AtomicU64 = AtomicU64::new(0);

pub struct Rig {
    pub app: App,
    pub window: Entity,
}

pub fn opening(words: &str) -> Opening {
    let pairs = words
        .split_whitespace()
        .map(|word| word.split_once('=').unwrap_or((word, "")));
    let setup = with_built_in_level(parse_options(pairs).unwrap()).unwrap();
    Opening::Game(Box::new(resolve(&setup).unwrap()))
}

impl Rig {
    pub fn title() -> Self {
        Self::saving_to(Arc::new(Memory::default()))
    }

    pub fn saving_to(storage: Arc<dyn Storage>) -> Self {
        Self::new(Opening::Title, storage)
    }

    /// As if started with these options, such as `size=10x10 wrap`.
    pub fn game(words: &str) -> Self {
        Self::new(opening(words), Arc::new(Memory::default()))
    }

    /// Opens a level file at Normal speed, which is the level's own.
    pub fn level(text: &str) -> Self {
        let mut rig = Self::title();
        let normal = Options::default().with(&PRESET, "casual".into());
        rig.world().resource_mut::<Settings>().setup = Some(normal);
        rig.open("level.txt", text);
        rig
    }

    pub fn new(opening: Opening, storage: Arc<dyn Storage>) -> Self {
        let mut rig = Self::unstarted(opening, storage);
        rig.frame(0).frame(0);
        rig
    }

    /// The app before its first frame.
    pub fn unstarted(opening: Opening, storage: Arc<dyn Storage>) -> Self {
        Self::with_plugins(opening, storage, |_: &mut App| {})
    }

    pub fn with_plugins(opening: Opening, storage: Arc<dyn Storage>, more: impl Plugin) -> Self {
        let environment = Environment {
            // No two windows begin a run in the same millisecond.
            frozen_clock_ms: Some(NOW_MS + 100 * RIGS.fetch_add(1, Ordering::Relaxed)),
            page_address: "https://games.example/snake/".into(),
            ..super::locale::environment()
        };
        let mut app = crate::windowless::app(opening, storage, environment, more);
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<Window>>()
            .single(app.world())
            .unwrap();
        Self { app, window }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Runs exactly one frame, whatever is left waiting.
    pub fn one_frame(&mut self, time: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
        self
    }

    /// One frame that takes this long, and then as many that take no time as it needs to settle.
    pub fn frame_of(&mut self, time: Duration) -> &mut Self {
        self.one_frame(time);
        while self.is_busy() {
            self.one_frame(Duration::ZERO);
        }
        self
    }

    fn is_busy(&mut self) -> bool {
        let is_changing = self
            .world()
            .run_system_once(|next: Transitions| next.is_pending());
        is_changing.unwrap()
            || !self.get::<Presses>().0.is_empty()
            || !self.get::<PointerQueue>().0.is_empty()
            || !self.all::<Checking>().is_empty()
    }

    pub fn frame(&mut self, ms: u64) -> &mut Self {
        self.frame_of(Duration::from_millis(ms))
    }

    /// Frames that each take as long as a step of `SMALL`.
    pub fn steps(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.frame(STEP_MS);
        }
        self
    }

    pub fn until(&mut self, what: &str, is_there: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..2000 {
            if is_there(self) {
                return self;
            }
            self.frame(STEP_MS);
        }
        panic!("never came to {what}; the menu is {:?}", self.menu());
    }

    /// A seek goes as far in one frame as the machine's speed allows.
    pub fn sought(&mut self) -> &mut Self {
        self.until("the end of the seek", |rig| {
            rig.get::<Viewer>().goal.is_none()
        })
    }

    pub fn until_result(&mut self) -> &mut Self {
        self.until("the result", |rig| rig.menu() == Menu::Result)
    }

    pub fn until_playing(&mut self) -> &mut Self {
        self.until("play", |rig| rig.phase() == Phase::Playing)
    }

    pub fn open(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.world().trigger(Opened {
            name: name.into(),
            bytes: bytes.as_ref().into(),
        });
        self.world().flush();
        self.frame(0).frame(0)
    }

    /// Waits for what is being saved or loaded.
    pub fn settled(&mut self) -> &mut Self {
        while self.frame(0).get::<Jobs>().0 > 0 {
            std::thread::yield_now();
        }
        self.frame(0)
    }

    /// Exits as a closed window does, which waits for everything to be saved.
    pub fn quit(&mut self) -> &mut Self {
        self.world().write_message(AppExit::Success);
        self.frame(0).frame(0)
    }

    pub fn state(&mut self) -> Snapshot {
        Snapshot::of(self.world())
    }

    pub fn head(&mut self) -> [i32; 2] {
        self.state().snakes[0].body[0]
    }

    pub fn phase(&self) -> Phase {
        *self.get::<State<Phase>>().get()
    }

    pub fn menu(&self) -> Menu {
        *self.get::<State<Menu>>().get()
    }

    /// Every such component there is.
    pub fn all<C: Component>(&self) -> Vec<(Entity, &C)> {
        let world = self.app.world();
        world
            .try_query::<(Entity, &C)>()
            .map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    pub fn one<C: Component>(&self) -> &C {
        let [(_, component)] = self.all::<C>()[..] else {
            panic!("there is not just one")
        };
        component
    }

    pub fn notices(&self) -> String {
        self.all::<NoticeText>()
            .iter()
            .map(|(_, text)| text.0.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The messages of a kind that are still in their buffer.
    pub fn take<M: Message>(&mut self) -> Vec<M> {
        self.world().resource_mut::<Messages<M>>().drain().collect()
    }

    pub fn entities(&mut self) -> usize {
        self.world()
            .query::<Entity>()
            .iter(self.app.world())
            .count()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.world()
            .query::<&Text>()
            .iter(self.app.world())
            .map(|text| text.replace(NO_BREAK_SPACE, " "))
            .collect()
    }

    /// Asserts a whole text, for words so short that they could be a part of any other.
    #[track_caller]
    pub fn shows_just(&mut self, words: &str) -> &mut Self {
        let texts = self.texts();
        assert!(
            texts.contains(&words.into()),
            "{words:?} is not among {texts:?}"
        );
        self
    }

    /// Asserts what the start card shows, or says only to a screen reader.
    #[track_caller]
    pub fn prompts(&mut self, words: &str) -> &mut Self {
        let card = self.app.world().entity(self.all::<Prompt>()[0].0);
        let shown = &card.get::<Caption>().unwrap().0;
        let said = format!("{shown}\n{}", card.get::<ValueText>().unwrap().0);
        assert!(said.contains(words), "{words:?} is not in {said:?}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        let texts = self.texts();
        assert!(
            !texts.concat().contains(words),
            "{words:?} is among {texts:?}"
        );
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let texts = self.texts();
        assert!(
            texts.iter().any(|text| text.contains(words)),
            "{words:?} is not among {texts:?}"
        );
        self
    }
}
