//! The list of keys (F1), and timings and counts (F3).

use super::Session;
use crate::controls::{Action, GLOBAL_KEYS, Global, TOOL_KEYS, Tool};
use action_rpg_engine::app::Context;
use action_rpg_engine::draw::{Frame, Painter, TextStyle};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const PADDING: f32 = 6.0;

pub(super) fn draw(session: &Session, cx: &Context, frame: &mut Frame) {
    if session.tools.shows_stats {
        draw_table(&mut frame.overlay_ui(&cx.assets), &stats(session, cx), vec2(1.0, 0.25));
    }
    if session.tools.shows_help && session.top != "editor" {
        draw_table(&mut frame.overlay_ui(&cx.assets), &keys(session, cx), Vec2::splat(0.5));
    }
}

fn stats(session: &Session, cx: &Context) -> Vec<(String, String)> {
    let (timings, world) = (cx.timings, &session.world);
    let rows = [
        ("Frame", format!("{:.1} ms", timings.frame.as_secs_f32() * 1000.0)),
        ("Step", format!("{:.3} ms", timings.step.as_secs_f32() * 1000.0)),
        ("Draw calls", timings.counts.calls.to_string()),
        ("Quads", timings.counts.quads.to_string()),
        ("Entities", world.entities.len().to_string()),
        ("Colliders", world.physics.count().to_string()),
        ("Hero", format!("{:.2}, {:.2}", world.hero_spot().position.x, world.hero_spot().position.y)),
    ];
    rows.map(|(name, value)| (name.to_owned(), value)).into()
}

fn keys(session: &Session, cx: &Context) -> Vec<(String, String)> {
    let play = |action| session.settings.controls.trigger(action, session.uses_pad).label(&cx.input);
    let (global, tool) = (|action| GLOBAL_KEYS.label(&cx.input, action), |action| TOOL_KEYS.label(&cx.input, action));
    let rows = [
        (Action::ALL[..4].iter().map(|&action| play(action)).collect::<Vec<_>>().join(" "), "Walk"),
        (play(Action::Attack), "Sword; hold it to charge a spin"),
        (play(Action::Talk), "Talk, read, open, lift, throw"),
        (play(Action::Item), "Use the chosen item"),
        (play(Action::Inventory), "Inventory"),
        (play(Action::Pause), "Pause, save, options"),
        (global(Global::Mute), "Mute"),
        (global(Global::Fullscreen), "Fullscreen"),
        (global(Global::Help), "Close this list"),
    ];
    let tools = [
        (global(Global::Editor), "Level editor"),
        ("1 to 9, 0".into(), "Effects"),
        (global(Global::ClearEffects), "Clear all effects"),
        (tool(Tool::Light), "Light, while held"),
        (tool(Tool::Colliders), "Colliders"),
        (tool(Tool::Rects), "Rectangles"),
        (tool(Tool::Navigation), "Navigation grid and routes"),
        (tool(Tool::FreeCamera), "Free camera; the wheel zooms"),
        ("Ctrl+Shift+Up, Down".into(), "Game speed"),
        (format!("{}, {}", tool(Tool::Freeze), tool(Tool::SingleStep)), "Freeze, single step"),
        (global(Global::Stats), "Timings and counts"),
    ];
    let tools = tools.into_iter().filter(|_| !session.project.config.released);
    rows.into_iter().chain(tools).map(|(key, meaning)| (key, meaning.to_owned())).collect()
}

/// Two columns on a plate. `anchor` is where it lies, from 0 to 1 across the window.
fn draw_table(painter: &mut Painter, rows: &[(String, String)], anchor: Vec2) {
    let font = &painter.assets.font;
    let widest =
        |column: fn(&(String, String)) -> &String| rows.iter().map(|row| font.width(column(row))).fold(0.0, f32::max);
    let (left, right) = (widest(|row| &row.0), widest(|row| &row.1));
    let size = vec2(left + right + PADDING * 4.0, rows.len() as f32 * font.line_height + PADDING * 2.0);
    let corner = ((painter.view().size - size) * anchor).floor();
    painter.rect(Rect::at(corner, size), Color::INK.faded(0.88));
    for (index, (name, value)) in rows.iter().enumerate() {
        let pen = corner + vec2(PADDING + left, PADDING - 1.0 + index as f32 * font.line_height);
        painter.text(name, pen, TextStyle::right(Color::GOLD));
        painter.text(value, pen + vec2(PADDING * 2.0, 0.0), TextStyle::left(Color::CREAM));
    }
}
