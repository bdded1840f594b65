//! Loads and saves one document, so that nothing which is already saved is lost.

use std::any::Any;
use std::io::ErrorKind;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json_format::{LARGEST_BYTES, Versioned, decode, encode, refuse_long};
use super::{Cause, FormatError, SetAside, Storage, StoreError};
use crate::app::settings::Settings;
use crate::sim::rules::OptionValue;

/// One kind of saved data, which is stored as one text.
pub trait Document: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    /// The name that the document is stored under. A catalogue may word its messages by it.
    const NAME: &str;

    /// Takes in what another running game may have stored since both had `base`.
    fn absorb(&mut self, stored: Self, base: &Self);

    /// Brings data up to date that was written in this version of the format.
    fn migrate(&mut self, _version: u64) {}

    /// Reads the document as a release stored it that did not wrap it as the others are wrapped.
    fn read_unwrapped(_bytes: &[u8]) -> Option<Self> {
        None
    }

    /// Cuts short what can be cut, and refuses anything else that is past a limit.
    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        Ok(())
    }

    /// The size in bytes past which the document makes room, for as long as it can.
    fn budget(_storage: &dyn Storage) -> usize {
        LARGEST_BYTES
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

    fn migrate(&mut self, _version: u64) {
        self.fold_in_gentle();
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        for options in self.setup.iter().chain([&self.versus]) {
            for (_, value) in options.iter() {
                if let OptionValue::Word(word) = value {
                    refuse_long([word])?;
                }
            }
        }
        refuse_long(self.keys.codes())?;
        refuse_long([&self.looks.skin, &self.looks.hat, &self.looks.fruit])?;
        refuse_long(&self.modes_met)?;
        refuse_long([&self.theme, &self.name, &self.language])
    }
}

/// Makes a document ready for use that has just been decoded from this version of the format.
pub(super) fn make_ready<D: Document>(mut document: D, version: u64) -> Result<D, FormatError> {
    document.migrate(version);
    document.hold_to_limits()?;
    Ok(document)
}

/// Reads a document, and returns `None` if nothing sound is stored.
///
/// An error means that something is stored which must not be written over. A damaged document is
/// moved out of the way, and added to `set_aside`.
pub fn load<D: Document>(
    storage: &dyn Storage,
    set_aside: &mut Vec<SetAside>,
) -> Result<Option<D>, Cause> {
    let Some(bytes) = storage.read(D::NAME)? else {
        return Ok(None);
    };
    if bytes.len() > LARGEST_BYTES {
        return Err(Cause::TooLargeToRead);
    }
    let loaded = decode(&bytes).and_then(|Versioned { version, data }| make_ready(data, version));
    match loaded {
        Ok(document) => Ok(Some(document)),
        Err(FormatError::Newer(version)) => Err(Cause::Newer(version)),
        Err(damage) => {
            if let Some(document) = D::read_unwrapped(&bytes) {
                return Ok(Some(document));
            }
            let place = storage
                .set_aside(D::NAME)
                .map_err(|error| Cause::NotSetAside(damage, error.into()))?;
            set_aside.push(SetAside {
                document: D::NAME,
                place,
            });
            Ok(None)
        }
    }
}

/// Like `load`, but with an empty document where none is stored.
pub(super) fn load_or_default<D: Document>(
    storage: &dyn Storage,
    set_aside: &mut Vec<SetAside>,
) -> Result<D, StoreError> {
    match load(storage, set_aside) {
        Ok(document) => Ok(document.unwrap_or_default()),
        Err(cause) => Err(StoreError::NotRead(D::NAME, cause)),
    }
}

/// Merges `document`, which came from `base`, with what is stored by now, and writes the result.
pub fn save<D: Document>(
    storage: &dyn Storage,
    document: &mut D,
    base: &D,
    set_aside: &mut Vec<SetAside>,
) -> Result<(), StoreError> {
    let _lock = lock::<D>(storage)?;
    if let Some(stored) = load(storage, set_aside).map_err(not_saved::<D>)? {
        document.absorb(stored, base);
    }
    *document = overwrite(storage, document.clone())?;
    Ok(())
}

/// Keeps other running games from saving until the result is dropped.
pub(super) fn lock<D: Document>(storage: &dyn Storage) -> Result<Box<dyn Any>, StoreError> {
    storage.lock().map_err(|error| not_saved::<D>(error.into()))
}

/// Writes a document in place of what is stored, and returns it less what had to make room.
///
/// The caller holds the lock. Nothing is written that `load` would not read back.
pub(super) fn overwrite<D: Document>(
    storage: &dyn Storage,
    mut document: D,
) -> Result<D, StoreError> {
    document
        .hold_to_limits()
        .map_err(|error| not_saved::<D>(Cause::Unsound(error)))?;
    let budget = D::budget(storage);
    loop {
        let text = encode_within(&mut document, budget);
        if text.len() > LARGEST_BYTES {
            return Err(not_saved::<D>(Cause::TooLargeToSave));
        }
        let Err(error) = storage.write(D::NAME, &text) else {
            return Ok(document);
        };
        let can_try_again = error.kind() == ErrorKind::QuotaExceeded && document.make_room();
        if !can_try_again {
            return Err(not_saved::<D>(error.into()));
        }
    }
}

/// Has a document make room until it fits the budget or has nothing to spare, and encodes it.
pub(super) fn encode_within<D: Document>(document: &mut D, budget: usize) -> String {
    loop {
        let text = encode(document);
        if text.len() <= budget || !document.make_room() {
            return text;
        }
    }
}

fn not_saved<D: Document>(cause: Cause) -> StoreError {
    StoreError::NotSaved(D::NAME, cause)
}
