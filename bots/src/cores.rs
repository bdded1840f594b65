//! The threads that step a batch of games.

use std::sync::Arc;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool of threads that a forked process can go on using.
pub struct Cores {
    /// With `None`, there is a thread for each core.
    threads: Option<usize>,
    /// The pool, and the id of the process that has its threads.
    started: Option<(Arc<ThreadPool>, u32)>,
}

impl Cores {
    pub fn new(threads: Option<usize>) -> Self {
        Self {
            threads,
            started: None,
        }
    }

    pub fn pool(&mut self) -> PyResult<Arc<ThreadPool>> {
        self.forget_inherited_pool();
        if let Some((pool, _)) = &self.started {
            return Ok(pool.clone());
        }
        let threads = self.threads.unwrap_or_default();
        let built = ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = Arc::new(built.map_err(|error| PyOSError::new_err(error.to_string()))?);
        self.started = Some((pool.clone(), std::process::id()));
        Ok(pool)
    }

    /// A fork copies no threads. Even dropping their pool could wait for a lock that one of them held.
    fn forget_inherited_pool(&mut self) {
        let inherited = self
            .started
            .take_if(|(_, owner)| *owner != std::process::id());
        std::mem::forget(inherited);
    }
}

impl Drop for Cores {
    fn drop(&mut self) {
        self.forget_inherited_pool();
    }
}
