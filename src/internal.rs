//! Internal: for this project's tests, benchmarks and Python package only. Anything here may change
//! in any release.
//!
//! Each item is named, and no module is offered whole, because Rust reports unused code only where
//! other crates cannot reach it.

#[cfg(all(feature = "headless", not(target_arch = "wasm32")))]
pub mod bots {
    pub use crate::sim::bots::{Backslash, command_words};
}

#[cfg(all(feature = "headless", not(target_arch = "wasm32")))]
pub mod flags {
    pub use crate::cli::rules_of_flags;
}

#[cfg(feature = "headless")]
pub mod game {
    pub use crate::sim::game::{
        Apple, Ate, Border, Capture, Closing, Crash, Crashed, Cue, Danger, Dangers, DrawnAs,
        Edible, Ended, Ending, Expiry, Face, Glow, Grid, Guarded, Hardening, Harmful, Hazards,
        Hook, InGame, Listed, ListedAs, Move, NewGame, Obstacle, Outcome, Pieces, Position,
        Progress, Pushable, Returning, RuleApp, RunKind, Score, Segment, Snake, SnakeTraits,
        Snapshot, Solid, SolidKind, Splits, Step, Tier, Trims, TurnQueue, Wall,
    };
    pub mod modes {
        pub use crate::sim::game::modes::{OptionalRule, RULES, in_force, modes};
        pub mod bonus {
            pub use crate::sim::game::modes::bonus::{BONUS, Bonus};
        }
        pub mod grace {
            pub use crate::sim::game::modes::grace::{GRACE, Hesitation};
        }
        pub mod poison {
            pub use crate::sim::game::modes::poison::Dizzy;
        }
        pub mod speed_up {
            pub use crate::sim::game::modes::speed_up::SPEED_UP;
        }
        pub mod swap_ends {
            pub use crate::sim::game::modes::swap_ends::Waiting;
        }
        pub mod target {
            pub use crate::sim::game::modes::target::TARGET;
        }
        pub mod warp_apples {
            pub use crate::sim::game::modes::warp_apples::WARP_APPLES;
        }
        pub mod wrap {
            pub use crate::sim::game::modes::wrap::WRAP;
        }
    }
}

#[cfg(feature = "headless")]
pub mod pilot {
    pub use crate::sim::pilot::{Adviser, Par, find_tour, open_ways, plugin, suits_filler};
}

#[cfg(feature = "headless")]
pub mod replay {
    pub use crate::sim::replay::{
        FRAGMENT, Playback, Replay, ReplayError, SharedLevels, Timeline, level_link, run_links,
    };
    pub mod playback {
        pub use crate::sim::replay::playback::plugin;
    }
    pub mod record {
        pub use crate::sim::replay::record::plugin;
    }
}

#[cfg(feature = "headless")]
pub mod rules {
    pub use crate::sim::rules::{
        Board, Cell, Direction, Edition, Level, Options, Rules, Setup, Skill, Start, Steerer, Tile,
    };
    pub mod options {
        pub use crate::sim::rules::options::{Kind, OptionOf, PRESET, switch};
    }
}

#[cfg(feature = "headless")]
pub mod setup {
    pub use crate::sim::setup::{
        Draft, LevelError, RulesError, parse_options, read_level, resolve, warnings,
        with_built_in_level,
    };
    pub mod catalogue {
        pub use crate::sim::setup::catalogue::{CAMPAIGN, VERSUS_BOARDS, all, place_in_campaign};
    }
    pub mod daily {
        pub use crate::sim::setup::daily::{DAY_MS, medal_scores, setup};
    }
    pub mod query {
        pub use crate::sim::setup::query::read;
    }
    pub mod vocabulary {
        pub use crate::sim::setup::vocabulary::all;
    }
}

#[cfg(feature = "headless")]
pub mod simulation {
    pub use crate::sim::simulation::Simulation;
}

#[cfg(feature = "headless")]
pub mod client {
    pub use crate::net::client::{
        Client, Loss, Newcomer, News, OpenSocket, RoomLink, RoomRules, Round, Socket, fresh_random,
        is_made_code, open_socket,
    };
}

#[cfg(not(target_arch = "wasm32"))]
pub mod host {
    pub use crate::cli::host::networks::{Network, likeliest_first};
}

pub mod protocol {
    pub use crate::net::protocol::{
        GAME_FINGERPRINT, Hello, Hosting, LARGEST_MESSAGE_BYTES, MOST_MEMBERS, MemberView, Offence,
        Outfit, PROTOCOL, PlayerInput, Refusal, RoundStart, RulesOffer, SEATS,
        STEPS_BETWEEN_CHECKSUMS, SeatAction, SeatMove, StartRequest, ToClient, ToServer, VoidCause,
        append, decode_frame, encode,
    };
}

#[cfg(not(target_arch = "wasm32"))]
pub mod server {
    pub use crate::net::server::{KEEP_TIME_EVERY, Membership, Rooms};
}

#[cfg(feature = "headless")]
pub mod words {
    pub use crate::words::languages::{LANGUAGES, Language};
    pub use crate::words::translator::{Translator, number};
    pub mod options {
        pub use crate::words::options::{help, title};
    }
    pub mod rules {
        pub use crate::words::rules::rules_label;
    }
    pub mod snakes {
        pub use crate::words::snakes::snake_name;
    }
    pub mod summary {
        pub use crate::words::summary::RulesSummary;
    }
    pub mod text {
        pub use crate::words::text::paragraph;
    }
    pub mod time {
        pub use crate::words::time::date;
    }
}

#[cfg(feature = "game")]
pub mod choices {
    pub use crate::app::choices::Ask;
}

#[cfg(feature = "game")]
pub mod controls {
    pub use crate::app::controls::{Device, Intent, Presses};
}

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub mod dev_tools {
    pub use crate::app::dev_tools::plugin;
}

#[cfg(feature = "game")]
pub mod engine {
    pub use crate::app::engine::plugins;
}

#[cfg(feature = "game")]
pub mod environment {
    pub use crate::app::environment::{Environment, Opened, Request, TextGiven, TextSoFar};
}

#[cfg(feature = "game")]
pub mod language {
    pub use crate::app::language::{AskedLanguage, Speech};
}

#[cfg(feature = "game")]
pub mod lettering {
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::app::lettering::system::can_draw;
    pub use crate::app::lettering::{FONT, has_all_letters};
}

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub mod platform {
    pub use crate::app::platform::{Music, Samples, log_errors, window_app};
    pub mod audio {
        pub use crate::app::platform::audio::plugin;
    }
}

#[cfg(feature = "game")]
pub mod hud {
    pub use crate::app::hud::{
        Floating, KeepClear, Lesson, PauseButton, Prompt, Readout, Readouts,
    };
}

#[cfg(feature = "game")]
pub mod menus {
    pub use crate::app::menus::UndoImport;
}

#[cfg(feature = "game")]
pub mod opening {
    pub use crate::app::opening::{Opening, ReloadPoint};
}

#[cfg(feature = "game")]
pub mod play {
    pub mod arena {
        pub use crate::app::play::arena::{PlayArena, Podium, Ranking, SmallMap, Standings};
    }
    pub mod campaign {
        pub use crate::app::play::campaign::StarGauge;
    }
    pub mod daily {
        pub use crate::app::play::daily::{PlayDaily, streak};
    }
    pub mod online {
        pub use crate::app::play::online::{Online, Sockets};
    }
    pub mod versus {
        pub use crate::app::play::versus::Match;
    }
}

#[cfg(feature = "game")]
pub mod replays {
    pub use crate::app::replays::Checking;
    pub use crate::app::replays::viewer::Viewer;
}

#[cfg(feature = "game")]
pub mod session {
    pub use crate::app::session::{Attempt, Judging, Verdict};
}

#[cfg(feature = "game")]
pub mod steering {
    pub use crate::app::steering::{PadKey, SteeringHint};
}

#[cfg(feature = "game")]
pub mod settings {
    pub use crate::app::settings::{Command, Settings, Steering};
}

#[cfg(feature = "game")]
pub mod states {
    pub use crate::app::states::{Menu, Phase, Screen, Transitions};
}

#[cfg(feature = "game")]
pub mod store {
    pub use crate::app::store::{
        BROWSER_CAPACITY_BYTES, Export, FriendRun, Friends, Harvest, ImportRequest, Jobs,
        LevelStars, OwnLevels, Records, Run, RunSummary, Storage, Store, Table, TableId, import,
        load, undo_import,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::app::store::{Folder, save};
}

#[cfg(feature = "game")]
pub mod ui {
    pub use crate::app::ui::{
        Adjustable, Arrow, Caption, Chart, Control, Decoration, Fill, FocusOrder, Icon, Layout,
        MenuRoot, NO_BREAK_SPACE, Notice, NoticeText, Pictures, PointerQueue, Reserve, Say,
        Scroller, Subject, Track, ValueText, WayBack, spoken,
    };
}

#[cfg(feature = "game")]
pub mod view {
    pub use crate::app::view::{
        Art, AskedLand, AskedTheme, Awake, Bulge, Buzz, Correction, Crowned, DRAWINGS, Floor,
        Framing, Ghost, Item, LANDS, Ornament, Palette, Picture, RECIPES, ReducedMotion, Role,
        SAMPLE_RATE_HZ, Shade, Sound, Speck, THEMES, TUNES, TuneLoop, WARDROBE, WishedOutfits,
        centre, land_of, surroundings_plugin,
    };
}

#[cfg(feature = "game")]
pub use crate::app::plugin;
