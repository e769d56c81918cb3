//! From a typed line to a [`Command`].

use super::{Room, Thing, Way};
use crate::prose::details::DETAILS;
use crate::prose::{Language, Phrase};

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    /// The whole line, in lower case and single-spaced.
    Unknown(String),
    GoWhere,
    /// The word as it was typed, and the way it means, if any.
    Go(String, Option<Way>),
    Do(Verb, Objects),
}

/// Every verb but going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Look,
    Inventory,
    Help,
    Quit,
    Take,
    Drop,
    Use,
    Give,
    Talk,
    Attack,
    Open,
    Jump,
    Crank,
    Examine,
    Wait,
}

/// What follows a verb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objects {
    /// The things named, in order.
    pub things: Vec<Thing>,
    /// Whether anything was named at all, be it unknown.
    pub any_named: bool,
    /// Whether a word after `on`, `with` or the like says what the first thing is used on.
    pub has_target: bool,
    /// All words but the prepositions, among which a detail of the room may be.
    pub words: Vec<String>,
}

impl Objects {
    /// The second thing. Two words for one thing, as in "silver coins", do not make two.
    pub fn target(&self) -> Option<Thing> {
        self.things.iter().copied().find(|thing| Some(thing) != self.things.first())
    }
}

/// A meaning with its German and its English words, spelled as [`plain`] leaves them.
type Entry<T> = (T, &'static str, &'static str);

const FILLERS: Entry<()> =
    ((), "bitte please der die das den dem des ein eine einen einem einer", "bitte please the a an");
const PREPOSITIONS: Entry<()> = ((), "an am mit auf zu gegen", "to with at on up against");
const WITH: Entry<()> = ((), "mit", "with");
/// Verbs that are known only of the bridge and its crank.
const HOIST: Entry<()> = ((), "ziehe zieh hebe heb drehe dreh schliesse schliess", "raise lift pull turn wind close");
const GO: Entry<()> = ((), "gehe geh", "go");
const TOWARD: Entry<()> = ((), "nach", "to");

const WAYS: [Entry<Way>; 6] = [
    (Way::North, "norden", "north n"),
    (Way::East, "osten", "east e"),
    (Way::South, "sueden", "south s"),
    (Way::West, "westen", "west w"),
    (Way::Up, "oben", "up u"),
    (Way::Down, "unten", "down d"),
];

const VERBS: [Entry<Verb>; 15] = [
    (Verb::Look, "schaue schau beschreibung", "look l"),
    (Verb::Inventory, "inventar i", "inventory i"),
    (Verb::Help, "hilfe", "help"),
    (Verb::Quit, "ende", "quit"),
    (Verb::Take, "nimm nehme", "take"),
    (Verb::Drop, "lege leg", "drop"),
    (Verb::Use, "benutze benutz", "use"),
    (Verb::Give, "gib gebe", "give"),
    (Verb::Talk, "sprich rede", "talk"),
    (Verb::Attack, "toete greife greif", "attack kill"),
    (Verb::Open, "oeffne", "open unlock"),
    (Verb::Jump, "spring springe", "jump"),
    (Verb::Crank, "kurble kurbel", "crank"),
    (Verb::Examine, "untersuche untersuch", "examine"),
    (Verb::Wait, "warte", "wait"),
];

const THINGS: [Entry<Thing>; 16] = [
    (Thing::Rope, "seil", "rope"),
    (Thing::Bread, "brot", "bread loaf"),
    (Thing::Coins, "muenzen muenze silbermuenzen silber", "coins coin silver"),
    (Thing::Sword, "schwert", "sword"),
    (Thing::Key, "schluessel", "key"),
    (Thing::Star, "stern", "star"),
    (Thing::Hugo, "hugo mann", "hugo man"),
    (Thing::Rats, "ratten ratte", "rats rat"),
    (Thing::Kobold, "kobold", "kobold"),
    (Thing::Demon, "daemon", "demon"),
    (Thing::Bridge, "zugbruecke bruecke", "drawbridge bridge"),
    (Thing::Crank, "kurbel", "crank"),
    (Thing::Chest, "kiste nest", "chest nest"),
    (Thing::Door, "tuer", "door"),
    (Thing::Hole, "loch", "hole"),
    (Thing::Altar, "altar", "altar"),
];

/// Reads one line.
pub fn parse(line: &str, language: Language) -> Command {
    let line = line.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let is = |entry, word: &str| look_up(&[entry], word, language).is_some();
    let sentence = line.trim_end_matches(['.', '!', '?']);
    let words: Vec<_> = sentence.split([' ', ',']).filter(|word| !word.is_empty() && !is(FILLERS, word)).collect();
    let go = |word: &str| Command::Go(word.to_owned(), look_up(&WAYS, word, language));
    match words[..] {
        [] if line.is_empty() => Command::Nothing,
        [verb] if is(GO, verb) => Command::GoWhere,
        [verb, toward, way, ..] if is(GO, verb) && is(TOWARD, toward) => go(way),
        [verb, way, ..] if is(GO, verb) => go(way),
        [way, ..] if look_up(&WAYS, way, language).is_some() => go(way),
        [verb, ref rest @ ..] if let Some(verb) = look_up(&VERBS, verb, language) => {
            Command::Do(verb, objects(verb, rest, language))
        }
        [verb, ref rest @ ..] if is(HOIST, verb) => {
            let objects = objects(Verb::Crank, rest, language);
            let is_bridge = matches!(objects.things.first(), Some(Thing::Bridge | Thing::Crank));
            if is_bridge { Command::Do(Verb::Crank, objects) } else { Command::Unknown(line) }
        }
        _ => Command::Unknown(line),
    }
}

fn objects(verb: Verb, words: &[&str], language: Language) -> Objects {
    let is = |entry, word: &str| look_up(&[entry], word, language).is_some();
    let thing = |word: &str| look_up(&THINGS, word, language);
    // In "open with the key the door" and "attack with the sword", the item is only the tool.
    let with = words.iter().position(|word| is(WITH, word)).filter(|_| matches!(verb, Verb::Open | Verb::Attack));
    let tool = with.and_then(|with| (with..words.len()).find(|&at| thing(words[at]).is_some()));
    let tool = tool.filter(|&at| thing(words[at]).is_some_and(|thing| Thing::ITEMS.contains(&thing)));
    let kept = words.iter().enumerate().filter(|&(at, word)| Some(at) != tool && !is(PREPOSITIONS, word));
    let kept: Vec<_> = kept.map(|(_, &word)| word.to_owned()).collect();
    let things: Vec<_> = kept.iter().filter_map(|word| thing(word)).collect();
    let has_target = words.windows(2).skip(1).any(|pair| is(PREPOSITIONS, pair[0]));
    Objects { things, any_named: !kept.is_empty(), has_target, words: kept }
}

/// A closer look at the detail of `room` that one of `words` names.
pub fn detail(words: &[String], room: Room, language: Language) -> Option<Phrase> {
    let here = DETAILS.iter().filter(|detail| detail.rooms.contains(&room));
    let entries: Vec<_> = here.map(|detail| (detail.look, detail.words.0, detail.words.1)).collect();
    words.iter().find_map(|word| look_up(&entries, word, language))
}

fn look_up<T: Copy>(entries: &[Entry<T>], word: &str, language: Language) -> Option<T> {
    let word = plain(word);
    let has_word = |(_, german, english): &&Entry<T>| language.pick(german, english).split(' ').any(|own| own == word);
    entries.iter().find(has_word).map(|entry| entry.0)
}

/// Spelled without umlauts. Some systems write one as the vowel and a combining diaeresis.
fn plain(word: &str) -> String {
    word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue").replace('ß', "ss").replace('\u{308}', "e")
}
