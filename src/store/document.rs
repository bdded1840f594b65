//! Versioned JSON documents, read and merged so that nothing already saved is lost.

use std::io::ErrorKind;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::settings::Settings;

/// Of the settings, the scores and the export file alike.
const VERSION: u64 = 1;

pub(super) trait Document: Serialize + DeserializeOwned + Default {
    const NAME: &str;

    /// Takes in what another running game may have saved meanwhile.
    fn absorb(&mut self, _stored: Self) {}

    /// Gives up something dispensable, and says whether there was anything.
    fn make_room(&mut self) -> bool {
        false
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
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
pub(super) fn load<D: Document>(
    storage: &dyn Storage,
    remarks: &mut Vec<String>,
) -> Result<D, String> {
    let Some(bytes) = storage.read(D::NAME).map_err(|error| error.to_string())? else {
        return Ok(D::default());
    };
    match decode(&bytes) {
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
pub(super) fn save<D: Document>(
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
