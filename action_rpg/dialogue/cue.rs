use action_rpg_engine::level::MAX_COORDINATE;
use action_rpg_engine::{Direction, Error, Result, SmolStr, Vec2, vec2};
use std::str::FromStr;

/// Somewhere in the level.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// At these coordinates.
    At(Vec2),
    /// Where the entity with this name is.
    Of(SmolStr),
}

/// A command in a Yarn file. Actors go by their `name`; the hero's is `hero`.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// `move ACTOR PLACE`: walks there, and waits for that.
    Move(SmolStr, Place),
    /// `teleport ACTOR PLACE`
    Teleport(SmolStr, Place),
    /// `turn ACTOR DIRECTION`
    Turn(SmolStr, Direction),
    /// `animate ACTOR STATE`
    Animate(SmolStr, SmolStr),
    /// `wait SECONDS`
    Wait(f32),
    /// `pan PLACE` or `pan back`: moves the camera, and waits for that.
    Pan(Option<Place>),
    /// `fade out` (true) or `fade in`.
    Fade(bool),
    /// `shake`
    Shake,
    /// `sound NAME`
    Sound(SmolStr),
    /// `music NAME`, `music off`, or `music back` for that of the place.
    Music(Option<SmolStr>),
    /// `spawn KIND NAME PLACE`
    Spawn(SmolStr, SmolStr, Place),
    /// `remove ACTOR`
    Remove(SmolStr),
    /// `give ITEM [COUNT]`, or `take ITEM [COUNT]` with the count negative.
    Give(SmolStr, i32),
    /// `heal [HALF_HEARTS]`
    Heal(i32),
    /// `goto LEVEL [NAME]`: goes there once the dialogue is over.
    Goto(SmolStr, SmolStr),
    /// `save`
    Save,
    /// `ending`
    Ending,
}

fn number(word: &str, max: f32) -> Result<f32> {
    let number = word.parse().ok().filter(|number: &f32| number.abs() <= max);
    number.ok_or_else(|| Error::invalid(format!("expected a number up to {max}, but found `{word}`")))
}

fn count(words: &[&str], default: i32) -> Result<i32> {
    words.first().map_or(Ok(default), |word| Ok(number(word, 9999.0)?.abs() as i32))
}

fn place(words: &[&str]) -> Result<Place> {
    match *words {
        [name] => Ok(Place::Of(name.into())),
        [x, y] => Ok(Place::At(vec2(number(x, MAX_COORDINATE)?, number(y, MAX_COORDINATE)?))),
        _ => Err(Error::invalid("a place is a name, or two numbers")),
    }
}

impl FromStr for Cue {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Every other part lies between quotes, and is one word.
        let parts = text.split('"').enumerate();
        let words: Vec<_> = parts
            .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
            .collect();
        let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
        let is = |word: &str, known| word.eq_ignore_ascii_case(known);
        let cue = || {
            Ok(match (name.to_ascii_lowercase().as_str(), arguments) {
                ("move", &[actor, ref rest @ ..]) => Self::Move(actor.into(), place(rest)?),
                ("teleport", &[actor, ref rest @ ..]) => Self::Teleport(actor.into(), place(rest)?),
                ("turn", &[actor, way]) => Self::Turn(
                    actor.into(),
                    Direction::named(way).ok_or_else(|| Error::invalid("a direction is up, down, left or right"))?,
                ),
                ("animate", &[actor, state]) => Self::Animate(actor.into(), state.into()),
                ("wait", &[seconds]) => Self::Wait(number(seconds, 600.0)?),
                ("pan", &[word]) if is(word, "back") => Self::Pan(None),
                ("pan", rest) => Self::Pan(Some(place(rest)?)),
                ("fade", &[way]) if is(way, "in") || is(way, "out") => Self::Fade(is(way, "out")),
                ("shake", []) => Self::Shake,
                ("sound", &[sound]) => Self::Sound(sound.into()),
                ("music", &[word]) if is(word, "back") => Self::Music(None),
                ("music", &[tune]) => Self::Music(Some(if is(tune, "off") { "" } else { tune }.into())),
                ("spawn", &[kind, name, ref rest @ ..]) => Self::Spawn(kind.into(), name.into(), place(rest)?),
                ("remove", &[actor]) => Self::Remove(actor.into()),
                ("give", &[item, ref rest @ ..]) if rest.len() < 2 => Self::Give(item.into(), count(rest, 1)?),
                ("take", &[item, ref rest @ ..]) if rest.len() < 2 => Self::Give(item.into(), -count(rest, 1)?),
                ("heal", [] | [_]) => Self::Heal(count(arguments, i32::MAX)?),
                ("goto", &[level]) => Self::Goto(level.into(), SmolStr::default()),
                ("goto", &[level, name]) => Self::Goto(level.into(), name.into()),
                ("save", []) => Self::Save,
                ("ending", []) => Self::Ending,
                _ => return Err(Error::invalid("there is no such command, or not with these arguments")),
            })
        };
        cue().map_err(|error| error.at(format_args!("<<{text}>>")))
    }
}
