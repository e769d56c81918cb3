use super::{Cue, ENTER_NODE, Script, Talk};
use crate::progress::{Flag, Progress};
use crate::world::{Play, Random};
use action_rpg_engine::{Error, Result, catch_panic};
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use yarnspinner::prelude::{Dialogue, DialogueEvent, LineId, OptionId, YarnLibrary, YarnValue};
use yarnspinner::runtime::{MemoryVariableStorage, StringTableTextProvider};

/// This many jumps or commands with nothing said in between are a loop.
const MAX_SILENT_JUMPS: usize = 10_000;

/// The next thing that happens in a conversation.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// Someone speaks.
    Line {
        /// Who, if anyone.
        speaker: String,
        /// What they say.
        text: String,
        /// Whether choices follow, so that it should stay up and wait for no key.
        is_question: bool,
    },
    /// The player picks one of these. Answer with [`Conversation::choose`].
    Choices(Vec<String>),
    /// A cutscene's command.
    Cue(Cue),
    /// It is over.
    End,
}

/// What Yarn's functions see. They must own their data, so they get a copy before each beat.
#[derive(Clone, Default)]
pub(super) struct Facts(Arc<Mutex<(Progress, Random)>>);

impl Facts {
    fn get(&self) -> MutexGuard<'_, (Progress, Random)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn functions(facts: &Facts) -> YarnLibrary {
    let [has, count, health, most, dice, random, whole, range] = std::array::from_fn(|_| facts.clone());
    let mut library = YarnLibrary::new();
    library.add_function("has", move |item: String| has.get().0.count(&item) > 0);
    library.add_function("count", move |item: String| count.get().0.count(&item) as f32);
    library.add_function("health", move || health.get().0.health as f32);
    library.add_function("max_health", move || most.get().0.max_health as f32);
    library.add_function("dice", move |sides: f32| dice.get().1.0.u32(1..=(sides as u32).max(1)) as f32);
    // Yarn's own are not seeded, and a recording would not play the same twice.
    library.add_function("random", move || random.get().1.between(0.0, 1.0));
    library
        .add_function("random_range", move |min: f32, max: f32| whole.get().1.between(min, max + 1.0).floor().min(max));
    library.add_function("random_range_float", move |min: f32, max: f32| range.get().1.between(min, max));
    library
}

pub(super) fn flag_of(value: YarnValue) -> Flag {
    match value {
        YarnValue::Boolean(is_set) => Flag::Bool(is_set),
        YarnValue::Number(number) => Flag::of_number(number.into()),
        YarnValue::String(text) => Flag::Text(text),
    }
}

/// `flag` in the type that the script uses for it.
fn value_like(flag: &Flag, declared: &YarnValue) -> YarnValue {
    match (declared, flag) {
        (YarnValue::Boolean(_), _) => YarnValue::Boolean(flag.number() != 0.0),
        (YarnValue::Number(_), _) => YarnValue::Number(flag.number() as f32),
        (YarnValue::String(_), Flag::Text(text)) => YarnValue::String(text.clone()),
        (YarnValue::String(_), _) => YarnValue::String(flag.number().to_string()),
    }
}

struct Machine {
    dialogue: Dialogue,
    facts: Facts,
    initial: HashMap<String, YarnValue>,
    questions: HashSet<LineId>,
    options: Vec<OptionId>,
}

/// One run through a node, or through plain text.
pub struct Conversation {
    machine: Option<Machine>,
    beats: VecDeque<Beat>,
    cues_in_a_row: usize,
}

impl Conversation {
    /// Starts it.
    pub fn new(talk: &Talk, script: &Script) -> Result<Self> {
        match talk {
            Talk::Text { speaker, text } => {
                let pages = text.lines().filter(|page| !page.trim().is_empty());
                let beats = pages.map(|page| Beat::Line {
                    speaker: speaker.to_string(),
                    text: page.to_owned(),
                    is_question: false,
                });
                Ok(Self { machine: None, beats: beats.collect(), cues_in_a_row: 0 })
            }
            Talk::Node(name) => {
                let node = script
                    .node(name)
                    .ok_or_else(|| Error::file(Script::FOLDER, format!("there is no node `{name}`")))?;
                let mut lines = StringTableTextProvider::new();
                lines.extend_base_language(script.lines.iter().map(|(id, line)| (id.clone(), line.text.clone())));
                let (mut dialogue, facts) =
                    (Dialogue::new(Box::new(MemoryVariableStorage::new()), Box::new(lines)), Facts::default());
                dialogue.library_mut().import(functions(&facts));
                dialogue.replace_program((*script.program).clone()).set_node(node).map_err(Error::invalid)?;
                let questions =
                    script.lines.iter().filter(|(_, line)| line.metadata.iter().any(|tag| tag == "lastline"));
                let (initial, questions) = (
                    dialogue.variable_storage().variables().into_iter().collect(),
                    questions.map(|(id, _)| id.clone()).collect(),
                );
                Ok(Self {
                    machine: Some(Machine { dialogue, facts, initial, questions, options: Vec::new() }),
                    beats: VecDeque::new(),
                    cues_in_a_row: 0,
                })
            }
        }
    }

    /// Runs on to the next beat. Flags that it sets on the way are set in `play`.
    pub fn next(&mut self, play: &mut Play) -> Result<Beat> {
        for _ in 0..MAX_SILENT_JUMPS {
            match (self.beats.pop_front(), &mut self.machine) {
                (Some(Beat::Cue(_)), _) if self.cues_in_a_row >= MAX_SILENT_JUMPS => break,
                (Some(beat), _) => {
                    self.cues_in_a_row = if matches!(beat, Beat::Cue(_)) { self.cues_in_a_row + 1 } else { 0 };
                    return Ok(beat);
                }
                (None, None) => return Ok(Beat::End),
                (None, Some(machine)) => {
                    let node = machine.dialogue.current_node().unwrap_or_default();
                    let place = |error: Error| {
                        error.at(format_args!("node {node}")).in_file(play.project.script.file_of(&node))
                    };
                    self.beats = catch_panic(|| machine.run(play.progress, &mut play.world.rng)).map_err(place)?;
                }
            }
        }
        Err(Error::file(Script::FOLDER, "its nodes jump to one another without end"))
    }

    /// Picks one of the last [`Beat::Choices`].
    pub fn choose(&mut self, index: usize) {
        if let Some((machine, &option)) =
            self.machine.as_mut().and_then(|machine| Some((&mut machine.dialogue, machine.options.get(index)?)))
        {
            machine.set_selected_option(option).ok();
        }
    }
}

impl Machine {
    fn run(&mut self, progress: &mut Progress, rng: &mut Random) -> Result<VecDeque<Beat>> {
        let current = |(name, initial): (&String, &YarnValue)| {
            let flag = progress.flags().get(name.trim_start_matches('$'));
            (name.clone(), flag.map_or_else(|| initial.clone(), |flag| value_like(flag, initial)))
        };
        let before: HashMap<_, _> = self.initial.iter().map(current).collect();
        self.dialogue.variable_storage_mut().extend(before.clone().into_iter().collect()).map_err(Error::invalid)?;
        *self.facts.get() = (progress.clone(), rng.clone());
        let events = self.dialogue.continue_().map_err(Error::invalid)?;
        *rng = self.facts.get().1.clone();
        for (name, value) in self
            .dialogue
            .variable_storage()
            .variables()
            .into_iter()
            .filter(|(name, value)| before.get(name) != Some(value))
        {
            progress.set_flag(name.trim_start_matches('$'), flag_of(value));
        }
        events.into_iter().filter_map(|event| self.beat_of(event).transpose()).collect()
    }

    fn beat_of(&mut self, event: DialogueEvent) -> Result<Option<Beat>> {
        Ok(Some(match event {
            DialogueEvent::Line(line) => Beat::Line {
                speaker: line.character_name().unwrap_or_default().to_owned(),
                text: line.text_without_character_name(),
                is_question: self.questions.contains(&line.id),
            },
            DialogueEvent::Options(options) => {
                let texts: Vec<_>;
                (self.options, texts) = options
                    .into_iter()
                    .filter(|option| option.is_available)
                    .map(|option| (option.id, option.line.text))
                    .unzip();
                if texts.is_empty() { Beat::End } else { Beat::Choices(texts) }
            }
            DialogueEvent::Command(command) if command.name != ENTER_NODE => Beat::Cue(command.raw.parse()?),
            DialogueEvent::DialogueComplete => Beat::End,
            _ => return Ok(None),
        }))
    }
}
