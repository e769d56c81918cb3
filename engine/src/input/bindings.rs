use super::{Input, Key, Modifiers, PadButton};

/// Something to press: a key with exactly these modifiers, or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A key, by its place.
    Key(Key, Modifiers),
    /// A gamepad button.
    Pad(PadButton),
}

impl Trigger {
    /// A key with no modifiers.
    pub const fn key(key: Key) -> Self {
        Self::Key(key, Modifiers::NONE)
    }

    /// How a prompt names it on the user's keyboard.
    pub fn label(self, input: &Input) -> String {
        match self {
            Self::Key(key, held) => {
                let prefix = |is_held, name| if is_held { name } else { "" };
                [prefix(held.ctrl, "Ctrl+"), prefix(held.shift, "Shift+"), prefix(held.alt, "Alt+"), input.label(key)]
                    .concat()
            }
            Self::Pad(button) => format!("{button:?}"),
        }
    }
}

impl From<Key> for Trigger {
    fn from(key: Key) -> Self {
        Self::key(key)
    }
}

impl From<PadButton> for Trigger {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

/// The table of what each trigger means in one context.
#[derive(Clone, Copy, Debug)]
pub struct Bindings<'a, Action>(pub &'a [(Trigger, Action)]);

impl<Action: Copy + PartialEq> Bindings<'_, Action> {
    /// The actions pressed since the last step, in order.
    pub fn pressed(self, input: &Input) -> impl Iterator<Item = Action> {
        input.pressed().iter().filter_map(move |pressed| Some(self.0.iter().find(|(trigger, _)| trigger == pressed)?.1))
    }

    /// Whether `action` was pressed since the last step.
    pub fn was_pressed(self, input: &Input, action: Action) -> bool {
        self.pressed(input).any(|pressed| pressed == action)
    }

    /// Whether any trigger of `action` is held.
    pub fn is_held(self, input: &Input, action: Action) -> bool {
        self.triggers(action).any(|trigger| input.is_held(trigger))
    }

    /// -1, 0 or 1, by which of two opposite actions is held.
    pub fn axis(self, input: &Input, negative: Action, positive: Action) -> f32 {
        f32::from(self.is_held(input, positive)) - f32::from(self.is_held(input, negative))
    }

    /// Everything that is bound to `action`.
    pub fn triggers(self, action: Action) -> impl Iterator<Item = Trigger> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|(trigger, _)| *trigger)
    }

    /// How a prompt names the first trigger of `action`.
    pub fn label(self, input: &Input, action: Action) -> String {
        self.triggers(action).next().map(|trigger| trigger.label(input)).unwrap_or_default()
    }
}
