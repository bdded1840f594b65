//! The share codes of Google Snake's level editor, such as `10x9 W3,0 W5,1 A7,4 S2,2`.

mod conversion;
mod faults;
mod reader;

pub use conversion::{CodeChange, convert};
pub use faults::{CodeError, CodeFault, MOST_CELLS, MOST_CODES};
pub use reader::{ShareCode, is_meant, read};
