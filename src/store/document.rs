//! Versioned JSON documents, read and merged so that nothing already saved is lost.

use std::io::ErrorKind;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::rules::{Options, Value};
use crate::settings::Settings;

/// Of the settings, the scores and the export file alike.
const VERSION: u64 = 1;
/// For every key, name and value. Replays have a budget of their own.
const LONGEST_TEXT_BYTES: usize = 1000;

pub trait Document: Serialize + DeserializeOwned + Default {
    const NAME: &str;

    /// Takes in what another running game may have saved meanwhile.
    fn absorb(&mut self, _stored: Self) {}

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
        refuse_long(words.chain(self.keys.codes()).chain([&self.theme]))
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
}

pub(super) fn encode<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Versioned {
        version: VERSION,
        data,
    })
    .expect("saved data has only text keys")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    // A newer format may share nothing with this one but the version.
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let bytes = without_byte_order_mark(bytes);
    match serde_json::from_slice::<Header>(bytes)?.version {
        version if version > VERSION => Err(FormatError::Newer(version)),
        _ => Ok(serde_json::from_slice::<Versioned<T>>(bytes)?.data),
    }
}

pub(super) fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// An error means that something is stored which must not be written over.
pub fn load<D: Document>(storage: &dyn Storage, remarks: &mut Vec<String>) -> Result<D, String> {
    let Some(bytes) = storage.read(D::NAME).map_err(|error| error.to_string())? else {
        return Ok(D::default());
    };
    match decode(&bytes).and_then(|mut document: D| document.hold_to_limits().map(|()| document)) {
        Ok(document) => Ok(document),
        Err(newer @ FormatError::Newer(_)) => Err(format!("{newer}, so it is left untouched")),
        Err(damaged) => {
            let place = storage
                .set_aside(D::NAME)
                .map_err(|error| format!("{damaged}, and {error}"))?;
            remarks.push(format!(
                "Your saved {} were damaged, and have been set aside as {place}.",
                D::NAME
            ));
            Ok(D::default())
        }
    }
}

/// Merges `document` with what is stored by now, and writes the result.
pub fn save<D: Document>(
    storage: &dyn Storage,
    document: &mut D,
    remarks: &mut Vec<String>,
) -> Result<(), String> {
    let mut attempt = || {
        let _lock = storage.lock().map_err(|error| error.to_string())?;
        document.absorb(load(storage, remarks)?);
        loop {
            match storage.write(D::NAME, &encode(document)) {
                Err(error) if error.kind() == ErrorKind::QuotaExceeded && document.make_room() => {}
                written => return written.map_err(|error| error.to_string()),
            }
        }
    };
    attempt().map_err(|cause| format!("Could not save your {}: {cause}.", D::NAME))
}
