use super::Next;
use crate::controls::Action;
use crate::dialogue::{Beat, Conversation, Director, Script, Talk};
use crate::session::Session;
use crate::world::Request;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::{Entry, HEADING, List, MenuAction, Pick, Typewriter};
use action_rpg_engine::{Rect, Result, Vec2, vec2};

const MARGIN: f32 = 16.0;
const HEIGHT: f32 = 50.0;
const ROWS: usize = 3;
/// Commands that take no time, in one step. More wait for the next.
const CUES_PER_STEP: usize = 64;

struct Line {
    speaker: String,
    text: Typewriter,
    is_question: bool,
}

/// The dialog box, and the cutscene round it.
pub(super) struct Dialog {
    conversation: Conversation,
    director: Director,
    line: Option<Line>,
    choices: Option<List<()>>,
}

impl Dialog {
    /// `None` if there is nothing to say, or a mistake, which is then shown.
    pub fn open(talk: &Talk, session: &mut Session, cx: &mut Context) -> Option<Self> {
        let conversation =
            Conversation::new(talk, &session.project.script).map_err(|error| session.warn(cx, &error)).ok()?;
        session.play(&cx.assets).halt_hero();
        let mut dialog = Self { conversation, director: Director::default(), line: None, choices: None };
        dialog.go_on(session, cx).then_some(dialog)
    }

    fn show(&mut self, speaker: &str, text: &str, is_question: bool, session: &Session, cx: &Context) {
        let width = cx.window.screen.x as f32 - MARGIN * 2.0 - 24.0;
        let text = Typewriter::new(&session.fill_in(text, cx), &cx.assets.font, width, ROWS);
        self.line = Some(Line { speaker: speaker.into(), text, is_question });
    }

    /// Runs on to the next thing that takes time. False once it is over.
    fn go_on(&mut self, session: &mut Session, cx: &mut Context) -> bool {
        if self.line.is_some() {
            session.play(&cx.assets).relax_hero();
        }
        let goes_on = self.run_beats(session, cx).unwrap_or_else(|error| {
            session.warn(cx, &error.in_file(Script::FOLDER));
            false
        });
        if !goes_on {
            Director::finish(&mut session.play(&cx.assets));
        }
        goes_on
    }

    fn run_beats(&mut self, session: &mut Session, cx: &mut Context) -> Result<bool> {
        let question = self.line.take();
        for _ in 0..CUES_PER_STEP {
            let mut play = session.play(&cx.assets);
            let waiting = play.world.requests.len();
            match self.conversation.next(&mut play)? {
                Beat::Line { speaker, text, is_question } => self.show(&speaker, &text, is_question, session, cx),
                Beat::Choices(choices) => {
                    (self.line, self.choices) = (question, Some(Self::choice_list(choices, session, cx)))
                }
                Beat::End => return Ok(false),
                Beat::Cue(cue) => {
                    self.director.perform(&cue, &mut play)?;
                    // What a command has to say, such as the name of a gift, is said now and not after the talk.
                    let is_own = play.world.requests.len() > waiting;
                    match play
                        .world
                        .requests
                        .pop_back_if(|request| is_own && matches!(request, Request::Talk(Talk::Text { .. })))
                    {
                        Some(Request::Talk(Talk::Text { speaker, text })) => {
                            self.show(&speaker, &text, false, session, cx)
                        }
                        _ if self.director.is_busy() => {}
                        _ => continue,
                    }
                }
            }
            break;
        }
        Ok(true)
    }

    /// The box keeps clear of the hero.
    fn area(session: &Session, cx: &Context) -> Rect {
        let screen = cx.window.screen.as_vec2();
        let hero = session.view(1.0, Rect::at(Vec2::ZERO, screen)).to_pixels(session.world.hero_spot().position);
        let is_in_the_way = (screen.y - HEIGHT - 26.0..screen.y).contains(&hero.y) && session.world.lens.pan.is_none();
        Rect::new(MARGIN, if is_in_the_way { 44.0 } else { screen.y - HEIGHT - 8.0 }, screen.x - MARGIN * 2.0, HEIGHT)
    }

    fn choice_list(choices: Vec<String>, session: &Session, cx: &Context) -> List<()> {
        let (area, screen) = (Self::area(session, cx), cx.window.screen.as_vec2());
        let list = List::new(choices.into_iter().map(|choice| Entry::new((), choice)));
        let half = list.area(&cx.assets.font, screen).size() * 0.5;
        let y = if area.min.y > screen.y / 2.0 { area.min.y - 1.0 - half.y } else { area.max.y + 1.0 + half.y };
        list.anchored((vec2(area.max.x - half.x, y) + 0.25) / screen)
    }
}

/// Follows the player's choice. True once it is made.
fn choose(list: &mut List<()>, session: &Session, cx: &mut Context) -> bool {
    let count = list.entries.len();
    match list.update(cx) {
        Some(Pick::Nudged((), step)) => list.selected = (list.selected as i32 + step).rem_euclid(count as i32) as usize,
        Some(Pick::Back) => list.selected = count.saturating_sub(1),
        Some(Pick::Chose(())) => return true,
        _ => return session.was_pressed(Action::Talk, cx),
    }
    false
}

impl Scene<Session> for Dialog {
    fn name(&self) -> &'static str {
        "dialog"
    }

    fn directs_scenes_below(&self) -> bool {
        true
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        if self.line.is_none() && self.choices.is_none() && session.was_pressed(Action::Pause, cx) {
            return Next::push(super::pause::Pause::default());
        }
        self.director.step(&mut session.play(&cx.assets));
        let is_due = if let Some(choices) = &mut self.choices {
            choose(choices, session, cx) && {
                self.conversation.choose(choices.selected);
                self.choices = None;
                true
            }
        } else if let Some(line) = &mut self.line {
            let is_pressed = cx.wants_next()
                || cx.wants(MenuAction::Back)
                || session.was_pressed(Action::Talk, cx)
                || session.was_pressed(Action::Attack, cx);
            let (was_done, haste) =
                (line.text.is_done(), if cx.menu_keys().is_held(&cx.input, MenuAction::Down) { 3.0 } else { 1.0 });
            if is_pressed {
                line.text.advance();
            } else if line.text.step(session.settings.text_speed.rate() * haste) && cx.step.is_multiple_of(3) {
                cx.audio.play("text");
            }
            was_done && (is_pressed || line.is_question)
        } else {
            !self.director.is_busy()
        };
        if is_due && !self.go_on(session, cx) { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let (painter, area) = (&mut frame.ui(&cx.assets), Self::area(session, cx));
        if let Some(line) = &self.line {
            painter.panel("ui/frame", area);
            line.text.draw(painter, area.min + vec2(10.0, 6.0), 12.0);
            if !line.speaker.is_empty() {
                let tab = Rect::at(area.min + vec2(8.0, -13.0), vec2(cx.assets.font.width(&line.speaker) + 16.0, 17.0));
                painter.panel("ui/frame", tab);
                painter.text(&line.speaker, tab.min + vec2(8.0, 2.0), TextStyle::left(HEADING));
            }
            if line.text.is_page_done() && self.choices.is_none() {
                painter.icon("ui/more", area.max - vec2(10.0, 9.0));
            }
        }
        if let Some(choices) = &self.choices {
            choices.draw(painter);
        }
    }
}
