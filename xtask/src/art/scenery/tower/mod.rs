//! What stands in the Old Beacon: the parts of its puzzles, and its dressing.

mod beacon;
mod doors;
mod dressing;
mod parts;

pub use dressing::dressing;
pub use parts::parts;
