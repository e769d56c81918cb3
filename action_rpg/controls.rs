//! What each key and button means, in one table for each context.

use action_rpg_engine::input::{Bindings, Input, Key, Modifiers, PadButton, Trigger};
use action_rpg_engine::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What the player does in play. These can be rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Attack,
    Talk,
    Item,
    Inventory,
    Pause,
}

const DEFAULTS: [(Action, Key, PadButton); 9] = [
    (Action::Up, Key::Up, PadButton::Up),
    (Action::Down, Key::Down, PadButton::Down),
    (Action::Left, Key::Left, PadButton::Left),
    (Action::Right, Key::Right, PadButton::Right),
    (Action::Attack, Key::A, PadButton::West),
    (Action::Talk, Key::I, PadButton::South),
    (Action::Item, Key::X, PadButton::North),
    (Action::Inventory, Key::Return, PadButton::Back),
    (Action::Pause, Key::Escape, PadButton::Start),
];

impl Action {
    /// All of them, in the order of the options menu.
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Attack,
        Self::Talk,
        Self::Item,
        Self::Inventory,
        Self::Pause,
    ];
}

/// What works whichever scene is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Global {
    Effect(&'static str),
    ClearEffects,
    Mute,
    Editor,
    Help,
    Stats,
    Fullscreen,
}

pub(crate) const GLOBAL_KEYS: Bindings<Global> = Bindings(&[
    (Trigger::key(Key::Num1), Global::Effect("rain")),
    (Trigger::key(Key::Num2), Global::Effect("fog")),
    (Trigger::key(Key::Num3), Global::Effect("crt")),
    (Trigger::key(Key::Num4), Global::Effect("pixelate")),
    (Trigger::key(Key::Num5), Global::Effect("neon")),
    (Trigger::key(Key::Num6), Global::Effect("heat")),
    (Trigger::key(Key::Num7), Global::Effect("nightvision")),
    (Trigger::key(Key::Num8), Global::Effect("glitch")),
    (Trigger::key(Key::Num9), Global::Effect("bloom")),
    (Trigger::key(Key::Num0), Global::Effect("grayscale")),
    (Trigger::key(Key::Backspace), Global::ClearEffects),
    (Trigger::key(Key::V), Global::Mute),
    (Trigger::key(Key::E), Global::Editor),
    (Trigger::key(Key::F1), Global::Help),
    (Trigger::key(Key::F3), Global::Stats),
    (Trigger::key(Key::F11), Global::Fullscreen),
]);

/// Tools for looking at the running world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Light,
    Colliders,
    Rects,
    Navigation,
    FreeCamera,
    Faster,
    Slower,
    Freeze,
    SingleStep,
}

pub(crate) const TOOL_KEYS: Bindings<Tool> = Bindings(&[
    (Trigger::key(Key::L), Tool::Light),
    (Trigger::key(Key::C), Tool::Colliders),
    (Trigger::key(Key::R), Tool::Rects),
    (Trigger::key(Key::N), Tool::Navigation),
    (Trigger::key(Key::M), Tool::FreeCamera),
    (Trigger::Key(Key::Up, Modifiers::CTRL_SHIFT), Tool::Faster),
    (Trigger::Key(Key::Down, Modifiers::CTRL_SHIFT), Tool::Slower),
    (Trigger::key(Key::F6), Tool::Freeze),
    (Trigger::key(Key::F7), Tool::SingleStep),
]);

#[derive(Serialize, Deserialize)]
struct Stored {
    key: String,
    pad: PadButton,
}

/// A key and a gamepad button for each [`Action`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Stored>", into = "BTreeMap<Action, Stored>")]
pub struct Controls(Vec<(Trigger, Action)>);

impl Default for Controls {
    fn default() -> Self {
        Self(
            DEFAULTS
                .iter()
                .flat_map(|&(action, key, pad)| [(Trigger::key(key), action), (Trigger::Pad(pad), action)])
                .collect(),
        )
    }
}

impl From<BTreeMap<Action, Stored>> for Controls {
    fn from(stored: BTreeMap<Action, Stored>) -> Self {
        let mut controls = Self::default();
        for (action, Stored { key, pad }) in stored {
            for trigger in key.parse().map(Trigger::key).into_iter().chain([Trigger::Pad(pad)]) {
                controls.rebind(action, trigger);
            }
        }
        controls
    }
}

impl From<Controls> for BTreeMap<Action, Stored> {
    fn from(controls: Controls) -> Self {
        let stored = |pair: &[(Trigger, Action)]| match *pair {
            [(Trigger::Key(key, _), action), (Trigger::Pad(pad), _)] => {
                Some((action, Stored { key: key.name().into(), pad }))
            }
            _ => None,
        };
        controls.0.chunks(2).filter_map(stored).collect()
    }
}

impl Controls {
    /// The table.
    pub fn bindings(&self) -> Bindings<'_, Action> {
        Bindings(&self.0)
    }

    /// The key, or the gamepad button, of `action`.
    pub fn trigger(&self, action: Action, on_pad: bool) -> Trigger {
        self.0[action as usize * 2 + usize::from(on_pad)].0
    }

    /// Binds `trigger` to `action`. The action that had it gets this one's in exchange, so none is left without.
    /// False if the key has a fixed meaning.
    pub fn rebind(&mut self, action: Action, trigger: Trigger) -> bool {
        let mut fixed = GLOBAL_KEYS.0.iter().map(|(fixed, _)| fixed).chain(TOOL_KEYS.0.iter().map(|(fixed, _)| fixed));
        if fixed.any(|fixed| *fixed == trigger)
            || matches!(trigger, Trigger::Key(key, held) if held != Modifiers::NONE || key >= Key::Ctrl)
        {
            return false;
        }
        let on_pad = matches!(trigger, Trigger::Pad(_));
        let old = self.trigger(action, on_pad);
        self.0.iter_mut().filter(|(bound, _)| *bound == trigger).for_each(|(bound, _)| *bound = old);
        self.0[action as usize * 2 + usize::from(on_pad)].0 = trigger;
        true
    }

    /// Which way the keys or the stick point, no longer than 1.
    pub fn direction(&self, input: &Input) -> Vec2 {
        let keys = self.bindings();
        let held = vec2(keys.axis(input, Action::Left, Action::Right), keys.axis(input, Action::Up, Action::Down));
        if held == Vec2::ZERO { input.stick } else { held }.clamp_length_max(1.0)
    }

    /// `text` with `%attack%`, `%talk%` and the like replaced by what to press.
    pub fn fill_in(&self, text: &str, input: &Input, on_pad: bool) -> String {
        Action::ALL.into_iter().filter(|_| text.contains('%')).fold(text.to_owned(), |text, action| {
            text.replace(
                &format!("%{action:?}%").to_lowercase(),
                &format!("*{}*", self.trigger(action, on_pad).label(input)),
            )
        })
    }
}
