//! A store in memory, which can be made to run out of room or refuse.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Mutex;

use snake::internal::store::Storage;

#[derive(Default)]
pub struct Memory {
    pub texts: Mutex<BTreeMap<String, String>>,
    /// In bytes for each text.
    pub quota: Mutex<Option<usize>>,
    pub write_error: Mutex<Option<ErrorKind>>,
    pub read_error: Mutex<Option<ErrorKind>>,
    /// A write waits while a test holds this.
    pub gate: Mutex<()>,
}

impl Memory {
    pub fn text(&self, name: &str) -> String {
        self.texts.lock().unwrap()[name].clone()
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match *self.read_error.lock().unwrap() {
            Some(kind) => Err(kind.into()),
            None => Ok(self
                .texts
                .lock()
                .unwrap()
                .get(name)
                .map(|text| text.clone().into_bytes())),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        drop(self.gate.lock().unwrap());
        if let Some(kind) = *self.write_error.lock().unwrap() {
            return Err(kind.into());
        }
        if self
            .quota
            .lock()
            .unwrap()
            .is_some_and(|quota| text.len() > quota)
        {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        self.texts.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn set_aside(&self, _name: &str) -> io::Result<String> {
        Err(ErrorKind::Unsupported.into())
    }
}
