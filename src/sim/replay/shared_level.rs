//! Levels as people pass them round: files, share codes, and links that may carry a ghost.

use std::path::Path;
use std::sync::Arc;

use super::link::{pack, packed_after, unpack};
use super::{Playback, Replay, ReplayError};
use crate::sim::rules::Level;
use crate::sim::setup::share_code;

/// What follows the page's address in a link, before the packed level file.
pub const LEVEL_FRAGMENT: &str = "#level=";
/// After it comes a packed replay that lacks its level.
const GHOST: &str = "&ghost=";
/// Chats and mail programs pass on a link of this length whole.
const LONGEST_LINK: usize = 2000;
/// A ghost is checked as its link opens, so it has to be brief.
const MOST_GHOST_STEPS: u32 = 20_000;

pub struct SharedLevels {
    /// Never none.
    pub levels: Vec<Level>,
    /// The run to beat on the first.
    pub ghost: Option<Arc<Replay>>,
    /// What had to change, or be left out.
    pub remarks: Vec<String>,
}

/// The ghost goes with it if there is room.
pub fn level_link(page_address: &str, level: &Level, ghost: Option<Replay>) -> String {
    let link = format!("{page_address}{LEVEL_FRAGMENT}{}", pack(&level.to_string()));
    let haunted = ghost
        .filter(|ghost| ghost.claim.steps <= MOST_GHOST_STEPS)
        .and_then(|mut ghost| {
            ghost.rules.setup.level = None;
            Some(format!("{link}{GHOST}{}", pack(&ghost.to_text().ok()?)))
        });
    haunted
        .filter(|link| link.len() < LONGEST_LINK)
        .unwrap_or(link)
}

impl SharedLevels {
    /// Whether a file is meant to be one of these, sound or not.
    pub fn is_meant(name: &str, bytes: &[u8]) -> bool {
        share_code::is_meant(bytes) || Level::is_meant(name, bytes) || link_in(bytes).is_some()
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        if share_code::is_meant(bytes) {
            return Self::from_codes(name, bytes);
        }
        match (Level::read(name, bytes), link_in(bytes)) {
            (Ok(level), _) => Ok(Self {
                levels: vec![level],
                ghost: None,
                remarks: Vec::new(),
            }),
            (Err(_), Some(link)) => Self::from_link(link),
            (Err(error), None) => Err(error.to_string()),
        }
    }

    fn from_codes(file: &str, bytes: &[u8]) -> Result<Self, String> {
        let path = Path::new(file);
        let name = path
            .extension()
            .and(path.file_stem())
            .map_or("Shared level".into(), |stem| stem.to_string_lossy());
        let read = share_code::read(file, &name, bytes).map_err(|error| error.to_string())?;
        let has_several = read.len() > 1;
        let remark = |(level, remarks): &(Level, Vec<String>)| match remarks.join(" ") {
            words if words.is_empty() => None,
            words if has_several => Some(format!("{}: {words}", level.name)),
            words => Some(words),
        };
        let remarks = read.iter().filter_map(remark).collect();
        Ok(Self {
            levels: read.into_iter().map(|(level, _)| level).collect(),
            ghost: None,
            remarks,
        })
    }

    fn from_link(link: &str) -> Result<Self, String> {
        let text = unpack(
            packed_after(LEVEL_FRAGMENT, link).unwrap_or_default(),
            Level::MAX_BYTES,
        );
        let text = text.map_err(|error| match error {
            ReplayError::TooLarge => "the link's level is too large: a level may have 1 MiB".into(),
            error => error.to_string(),
        })?;
        let level = Level::read("The link's level", &text).map_err(|error| error.to_string())?;
        let (ghost, remarks) = match packed_after(GHOST, link)
            .map(|packed| read_ghost(packed, &level))
            .transpose()
        {
            Ok(ghost) => (ghost, Vec::new()),
            Err(cause) => (None, vec![format!("Its ghost is left out: {cause}.")]),
        };
        Ok(Self {
            levels: vec![level],
            ghost,
            remarks,
        })
    }
}

fn link_in(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes)
        .ok()
        .filter(|text| text.contains(LEVEL_FRAGMENT))
}

fn read_ghost(packed: &str, level: &Level) -> Result<Arc<Replay>, Box<dyn std::error::Error>> {
    let text = unpack(packed, Level::MAX_BYTES)?;
    let head = text.strip_suffix(b"end\n").ok_or(ReplayError::CutOff)?;
    let ghost = Arc::new(Replay::read(
        &[head, format!("level\n{level}end\n").as_bytes()].concat(),
    )?);
    if ghost.claim.steps > MOST_GHOST_STEPS || ghost.rules.is_versus() {
        return Err("it is too long, or has several snakes".into());
    }
    Playback::new(ghost.clone()).verify()?;
    Ok(ghost)
}
