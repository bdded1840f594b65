//! Which device steers which snake.

use crate::app::controls::Device;
use crate::sim::rules::Rules;

/// The sets of steering keys, in the order in which they lie on a keyboard from the left.
const SETS_FROM_THE_LEFT: [usize; 4] = [1, 2, 0, 3];

/// Each person's snake and, where there are several people, their device.
pub struct Seats(pub Vec<(usize, Option<Device>)>);

impl Seats {
    pub(super) fn new(rules: &Rules) -> Self {
        Self(rules.people().map(|snake| (snake, None)).collect())
    }

    pub fn are_shared(&self) -> bool {
        self.0.len() > 1
    }

    pub fn is_waiting(&self) -> bool {
        self.are_shared() && self.0.iter().any(|(_, device)| device.is_none())
    }

    pub fn device_of(&self, snake: usize) -> Option<Device> {
        self.0.iter().find(|(seated, _)| *seated == snake)?.1
    }

    /// The snake that a device steers. A new device takes the first free seat.
    pub(super) fn take(&mut self, device: Device) -> Option<usize> {
        if let [(snake, _)] = self.0[..] {
            return Some(snake);
        }
        let place = self
            .place_of(Some(device))
            .or_else(|| self.place_of(None))?;
        self.0[place].1 = Some(device);
        Some(self.0[place].0)
    }

    pub(super) fn vacate(&mut self, device: Device) {
        if let Some(place) = self.place_of(Some(device)) {
            self.0[place].1 = None;
        }
    }

    /// Gives a set of keys to each free seat, so that a snake further left gets keys further left.
    pub(super) fn share_keyboard(&mut self, column_of: impl Fn(usize) -> i32) {
        let free_sets = (0..SETS_FROM_THE_LEFT.len())
            .filter(|set| self.place_of(Some(Device::KeySet(*set))).is_none());
        let mut sets: Vec<usize> = free_sets.collect();
        let mut seats: Vec<_> = self
            .0
            .iter_mut()
            .filter(|(_, device)| device.is_none())
            .collect();
        sets.truncate(seats.len());
        sets.sort_by_key(|set| SETS_FROM_THE_LEFT.iter().position(|other| other == set));
        seats.sort_by_key(|(snake, _)| column_of(*snake));
        for ((_, device), set) in seats.into_iter().zip(sets) {
            *device = Some(Device::KeySet(set));
        }
    }

    fn place_of(&self, holder: Option<Device>) -> Option<usize> {
        self.0.iter().position(|(_, seated)| *seated == holder)
    }
}
