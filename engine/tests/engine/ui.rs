use crate::no_assets;
use action_rpg_engine::app::{App, Context, Game, Scene, Transition};
use action_rpg_engine::draw::{Frame, Painter};
use action_rpg_engine::script::{Replay, Scripted};
use action_rpg_engine::ui::{Answer, Buttons, Entry, List, Pick, Prompt, Question, TextField, TextPane};
use action_rpg_engine::{Color, Rect, uvec2};

/// A part of an interface, and the answers that it gave.
struct Bench<P, A> {
    part: P,
    answers: Vec<A>,
}

impl<P: 'static, A: 'static> Game for Bench<P, A> {}
impl<P: 'static, A: 'static> Scripted for Bench<P, A> {}

struct Host<P, A>(fn(&mut P, &mut Context) -> Option<A>, fn(&P, &mut Painter));

impl<P, A> Scene<Bench<P, A>> for Host<P, A> {
    fn step(&mut self, bench: &mut Bench<P, A>, cx: &mut Context) -> Transition<Bench<P, A>> {
        bench.answers.extend(self.0(&mut bench.part, cx));
        Transition::Stay
    }

    fn draw(&self, bench: &Bench<P, A>, cx: &Context, frame: &mut Frame) {
        self.1(&bench.part, &mut frame.ui(&cx.assets));
    }
}

/// Runs `script`, whose lines end in `;`, on a screen of 320x200.
fn play<P: 'static, A: 'static>(part: P, host: Host<P, A>, script: &str) -> Bench<P, A> {
    let mut replay =
        Replay::new(App::start("", uvec2(320, 200), no_assets(), Bench { part, answers: Vec::new() }, host));
    for line in script.split(';') {
        replay.play(line).unwrap();
        replay.app.draw(1.0, false);
    }
    replay.app.game
}

/// Entry 1 is disabled.
fn entries(count: usize) -> impl Iterator<Item = Entry<usize>> {
    (0..count).map(|index| Entry::new(index, format!("Entry {index}")).enabled(index != 1))
}

fn choices(picks: Vec<Pick<usize>>) -> Vec<usize> {
    picks.into_iter().filter_map(|pick| if let Pick::Chose(id) = pick { Some(id) } else { None }).collect()
}

/// Four rows show, 13 texels apart from y = 8.
fn list_choices(entries: impl Iterator<Item = Entry<usize>>, script: &str) -> Vec<usize> {
    let list = List::new(entries).within(Rect::new(0.0, 0.0, 100.0, 68.0));
    choices(play(list, Host(List::update, List::draw), script).answers)
}

#[test]
fn a_disabled_entry_is_skipped_and_cannot_be_clicked() {
    assert_eq!(list_choices(entries(3), "press Down; press Return; press PadUp; press PadSouth"), [2, 0]);
    assert_eq!(list_choices(entries(3), "click 40 27; click 200 27; click 40 40"), [2]);
    assert_eq!(list_choices(entries(2).skip(1), "press Down; press Return; click 40 14"), [0; 0]);
    assert_eq!(list_choices(entries(0), "press Up; press Return; wheel -1; click 40 14"), [0; 0]);
}

#[test]
fn a_long_list_scrolls_by_keys_wheel_and_bar() {
    assert_eq!(list_choices(entries(50), "press Up; click 40 14"), [46]);
    assert_eq!(
        list_choices(entries(50), "wheel -2; wait 1; press Return; click 40 53; wheel 1; click 40 14"),
        [6, 9, 3]
    );
    assert_eq!(list_choices(entries(50), "press PageDown; click 40 14"), [3]);
    assert_eq!(list_choices(entries(50), "drag 93 10 93 150; click 40 53"), [49]);
}

#[test]
fn a_long_label_takes_more_lines_and_a_list_stays_on_the_screen() {
    let wordy = [Entry::new(7, "A label of two lines")].into_iter().chain(entries(1));
    assert_eq!(list_choices(wordy, "click 40 27; click 40 38"), [7, 0]);
    let screen = Rect::new(0.0, 0.0, 320.0, 200.0);
    let list = List::new(entries(999).chain([Entry::new(0, "wide ".repeat(99))]));
    assert_eq!(list.area(&no_assets().font, screen.size()), screen);
}

#[test]
fn a_row_of_buttons_follows_the_arrows_and_the_pointer() {
    let row = Buttons::row(Rect::new(0.0, 0.0, 300.0, 20.0), entries(3));
    let script = "press Right; press Space; click 150 10; move 50 10; press Return; click 250 10";
    assert_eq!(choices(play(row, Host(Buttons::update, Buttons::draw), script).answers), [2, 0, 2]);
}

#[test]
fn a_question_is_answered_no_unless_yes_is_meant() {
    let script = "press Return; press Left; press Return; press Escape; click 100 110; click 220 110";
    let bench = play(Question::new("Sure?", "Yes", "No"), Host(Question::update, Question::draw), script);
    assert_eq!(bench.answers, [false, true, false, true, false]);
}

#[test]
fn a_prompt_keeps_its_text_for_correction() {
    let script = r#"type " Ada "; press Space; press Return; type 2; click 100 124; press Escape; click 220 124"#;
    let answers = play(Prompt::new("Name?", 9), Host(Prompt::update, Prompt::draw), script).answers;
    assert_eq!(
        answers,
        [Answer::Given("Ada".into()), Answer::Given("Ada 2".into()), Answer::Cancelled, Answer::Cancelled]
    );
}

fn entered(script: &str) -> Vec<String> {
    let field = TextField::new(Rect::new(0.0, 0.0, 100.0, 15.0), 10).with_history();
    play(field, Host(TextField::update, TextField::draw), &format!("{script}; press Return")).answers
}

#[test]
fn a_field_edits_by_letters_up_to_its_limit() {
    assert_eq!(entered("type süden; press Home; press Right; press Delete; type ue; press End; type !"), ["sueden!"]);
    assert_eq!(entered("type 山上的路; down Backspace; down Backspace; up Backspace; wait 1"), ["山上"]);
    assert_eq!(entered("type go north; press Ctrl+Backspace; type up"), ["go up"]);
    assert_eq!(entered("type abc; click 2 5; press Backspace; type 0123456789"), ["0123456abc"]);
    assert_eq!(entered(r#"clipboard "a\r\nb"; press Ctrl+V"#), ["a b"]);
    assert_eq!(entered("compose shan; wait 1; type 山; compose lu"), ["山"]);
}

#[test]
fn a_field_loses_no_line_to_fast_typing_and_takes_none_from_a_held_key() {
    assert_eq!(
        entered("text a; down Return; up Return; text b; down Return; up Return; text c; wait 2"),
        ["a", "b", "c"]
    );
    assert_eq!(entered("down Return; wait 1; type a; down Return; wait 1; type b; up Return"), ["", "ab"]);
}

#[test]
fn history_brings_back_lines_and_the_draft() {
    let two = "type a; press Return; type b; press Return; type draft";
    assert_eq!(entered(&format!("{two}; press Up; press Up; press Up"))[2], "a");
    assert_eq!(entered(&format!("{two}; press Up; press Down"))[2], "draft");
}

/// What a pane of three rows shows of the numbers below 100.
fn shown(script: &str) -> String {
    let (mut pane, font) = (TextPane::new(Rect::new(0.0, 0.0, 100.0, 33.0)), no_assets().font);
    (0..100).for_each(|number| pane.push(&font, number.to_string(), Color::CREAM));
    let pane = play(pane, Host(|pane, cx| Some(pane.update(cx)), TextPane::draw), script).part;
    pane.shown_lines().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pane_follows_its_end_and_scrolls_back() {
    assert_eq!(shown("press PageDown; press Up"), "97 98 99");
    assert_eq!(shown("press PageUp"), "95 96 97");
    assert_eq!(shown("wheel 0.25; wait 1; wheel 0.25; wait 1"), "96 97 98");
    assert_eq!(shown("drag 98 30 98 0"), "0 1 2");
}

#[test]
fn a_pane_keeps_its_text_as_it_is_and_wraps_it_anew() {
    let (mut pane, font) = (TextPane::new(Rect::new(0.0, 0.0, 200.0, 99.0)), no_assets().font);
    pane.push_spans(&font, [("*one* ", Color::GOLD), ("two\n  three", Color::CREAM)]);
    pane.push(&font, "", Color::CREAM);
    assert_eq!(pane.shown_lines().collect::<Vec<_>>(), ["*one* two", "  three", ""]);
    pane.set_area(&font, Rect::new(0.0, 0.0, 42.0, 99.0));
    assert_eq!(pane.shown_lines().collect::<Vec<_>>(), ["*one*", "two", "  three", ""]);
}
