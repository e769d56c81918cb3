use crate::input::Input;
use crate::time::steps;

const LEAST_STEPS: u32 = steps(1.0);
const QUIET_STEPS: u32 = steps(0.4);

/// The moment in which an ending ignores input, so that a key meant for the game does not dismiss it.
///
/// It lasts a second, and longer while the player goes on typing or hammering.
#[derive(Clone, Copy, Debug)]
pub struct Linger {
    steps_left: u32,
}

impl Default for Linger {
    fn default() -> Self {
        Self { steps_left: LEAST_STEPS }
    }
}

impl Linger {
    /// Lets one step pass. True if this step's input is to be ignored.
    pub fn holds(&mut self, input: &Input) -> bool {
        if self.is_over() {
            return false;
        }
        self.steps_left = (self.steps_left - 1).max(if input.was_anything_pressed() { QUIET_STEPS } else { 0 });
        true
    }

    /// Whether input counts again.
    pub fn is_over(&self) -> bool {
        self.steps_left == 0
    }
}
