//! Versioned JSON documents, read and merged so that nothing already saved is lost.

use std::io::ErrorKind;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::app::settings::Settings;
use crate::sim::rules::{Options, Value};

/// Of every document, and of the export file. Version 2 only adds to version 1, and so reads it too.
/// An older release leaves a newer version alone, and so cannot drop what it does not know.
const VERSION: u64 = 2;
/// For every key, name and value. Replays have a budget of their own.
const LONGEST_TEXT_BYTES: usize = 1000;
pub(super) const LARGEST_BYTES: usize = 32 << 20;

pub trait Document: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    const NAME: &str;
    /// What a player would call it.
    const WORDS: &str = Self::NAME;
    /// Past this it makes room, for as long as it can.
    const BUDGET_BYTES: usize = usize::MAX;

    /// Takes in what another running game may have saved since both had `base`.
    fn absorb(&mut self, stored: Self, base: &Self);

    /// Brings what version 1 had up to date.
    fn migrate(&mut self) {}

    /// Cuts short what is only shown, and refuses anything else that is too long.
    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        Ok(())
    }

    /// Gives up something dispensable, and says whether there was anything.
    fn make_room(&mut self) -> bool {
        false
    }
}

impl Document for Settings {
    const NAME: &str = "settings";

    fn absorb(&mut self, stored: Self, base: &Self) {
        self.take_unchanged_from(stored, base);
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        let values = self
            .setup
            .iter()
            .chain([&self.versus])
            .flat_map(Options::iter);
        let words = values.filter_map(|(_, value)| {
            if let Value::Word(word) = value {
                Some(word)
            } else {
                None
            }
        });
        refuse_long(
            words
                .chain(self.keys.codes())
                .chain([&self.theme, &self.name]),
        )
    }
}

pub(super) fn refuse_long<'a>(
    mut texts: impl Iterator<Item = &'a String>,
) -> Result<(), FormatError> {
    match texts.any(|text| text.len() > LONGEST_TEXT_BYTES) {
        true => Err(FormatError::TooLong),
        false => Ok(()),
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it has format version {0}, which needs a newer Snake")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(#[from] serde_json::Error),
    #[error("it holds a name of more than {LONGEST_TEXT_BYTES} bytes")]
    TooLong,
    #[error("{0}")]
    Unfit(&'static str),
}

pub(super) fn encode<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Versioned {
        version: VERSION,
        data,
    })
    .expect("saved data has only text keys")
}

/// With the version that it was written in.
pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, u64), FormatError> {
    // A newer format may share nothing with this one but the version.
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let bytes = without_byte_order_mark(bytes);
    let read = serde_json::from_slice::<Versioned<T>>(bytes);
    let version = match &read {
        Ok(read) => read.version,
        Err(_) => serde_json::from_slice::<Header>(bytes)?.version,
    };
    match version > VERSION {
        true => Err(FormatError::Newer(version)),
        false => Ok((read?.data, version)),
    }
}

pub(super) fn make_fit<D: Document>((mut document, version): (D, u64)) -> Result<D, FormatError> {
    document.hold_to_limits()?;
    if version < VERSION {
        document.migrate();
    }
    Ok(document)
}

pub(super) fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// `None` if nothing sound is stored. An error means that something is, which must not be written over.
pub fn load<D: Document>(
    storage: &dyn Storage,
    remarks: &mut Vec<String>,
) -> Result<Option<D>, String> {
    let Some(bytes) = storage.read(D::NAME).map_err(|error| error.to_string())? else {
        return Ok(None);
    };
    if bytes.len() > LARGEST_BYTES {
        return Err("it is larger than 32 MiB, so it is left untouched".into());
    }
    match decode(&bytes).and_then(make_fit) {
        Ok(document) => Ok(Some(document)),
        Err(newer @ FormatError::Newer(_)) => Err(format!("{newer}, so it is left untouched")),
        Err(damaged) => {
            let place = storage
                .set_aside(D::NAME)
                .map_err(|error| format!("{damaged}, and {error}"))?;
            remarks.push(format!(
                "Your saved {} were damaged, and have been set aside as {place}.",
                D::WORDS
            ));
            Ok(None)
        }
    }
}

/// Merges `document`, which came from `base`, with what is stored by now, and writes the result.
pub fn save<D: Document>(
    storage: &dyn Storage,
    document: &mut D,
    base: &D,
    remarks: &mut Vec<String>,
) -> Result<(), String> {
    let mut attempt = || {
        let _lock = storage.lock().map_err(|error| error.to_string())?;
        if let Some(stored) = load(storage, remarks)? {
            document.absorb(stored, base);
        }
        // If it cannot be written anyway, nothing has been given up.
        let mut trimmed = document.clone();
        loop {
            let text = encode(&trimmed);
            if text.len() > D::BUDGET_BYTES && trimmed.make_room() {
                continue;
            }
            match storage.write(D::NAME, &text) {
                Err(error) if error.kind() == ErrorKind::QuotaExceeded && trimmed.make_room() => {}
                Err(error) => return Err(error.to_string()),
                Ok(()) => break,
            }
        }
        *document = trimmed;
        Ok(())
    };
    attempt().map_err(|cause| format!("Could not save your {}: {cause}.", D::WORDS))
}
