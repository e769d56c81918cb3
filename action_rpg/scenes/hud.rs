use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::{Frame, Painter, TextStyle};
use action_rpg_engine::ui::Typewriter;
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const CORNER: Vec2 = vec2(4.0, 4.0);
const SLOT: f32 = 22.0;
const HEART: f32 = 9.0;

/// Hearts, counters and the chosen item, and what the place has to say.
pub(super) struct Hud;

impl Scene<Session> for Hud {
    fn name(&self) -> &'static str {
        "hud"
    }

    fn is_blocking(&self) -> bool {
        false
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        if session.hides_hud || session.world.lens.fade > 0.5 || session.world.lens.pan.is_some() {
            return;
        }
        let painter = &mut frame.ui(&cx.assets);
        draw_plate(painter, session);
        if !session.is_in_front {
            return;
        }
        let (world, screen) = (&session.world, painter.area());
        if let Some(left) = world.boss_health() {
            let bar = Rect::around(vec2(screen.center().x, screen.max.y - 9.0), vec2(64.0, 2.0));
            painter.panel("ui/plate", bar.grown(3.0));
            painter.rect(Rect::at(bar.min, bar.size() * vec2(left, 1.0)), Color::hex(0xe8503c));
        } else if !world.ambience.hint.is_empty() {
            draw_banner(painter, &session.fill_in(&world.ambience.hint, cx), screen.max.y - 14.0);
        } else if world.lens.title.1.is_running() {
            draw_banner(painter, &format!("*{}*", world.lens.title.0), screen.max.y - 14.0);
        }
    }
}

fn draw_banner(painter: &mut Painter, text: &str, middle: f32) {
    let (font, screen) = (&painter.assets.font, painter.area());
    let mut lines = Typewriter::new(text, font, screen.size().x - 24.0, 3);
    lines.advance();
    let size = lines.size(font);
    let corner =
        vec2(screen.center().x - size.x / 2.0, (middle - size.y / 2.0).min(screen.max.y - 8.0 - size.y)).floor();
    painter.panel("ui/plate", Rect::at(corner - vec2(6.0, 1.0), size + vec2(12.0, 4.0)));
    lines.draw(painter, corner, font.line_height);
}

fn draw_plate(painter: &mut Painter, session: &Session) {
    let (progress, items, font) = (&session.progress, &session.project.items, &painter.assets.font);
    let counters =
        items.0.iter().filter_map(|item| Some((item.counter.as_ref()?, progress.count(&item.id).to_string())));
    let counter_width = |count: &str| 14.0 + font.width("0") * count.len() as f32 + count.len() as f32;
    let hearts = (progress.max_health + 1) / 2;
    let width = counters.clone().map(|(_, count)| counter_width(&count)).sum::<f32>().max(hearts as f32 * HEART + 3.0);
    painter.panel("ui/plate", Rect::at(CORNER, vec2(SLOT + width + 4.0, SLOT + 2.0)));
    let slot_center = CORNER + 1.0 + SLOT / 2.0;
    painter.icon("ui/slot", slot_center);
    items.get(&progress.chosen).into_iter().for_each(|item| painter.icon(&item.icon, slot_center));
    let mut pen = CORNER + vec2(SLOT + 8.0, 7.0);
    for heart in 0..hearts {
        let sprite =
            ["ui/heart:empty", "ui/heart:half", "ui/heart:full"][(progress.health - heart * 2).clamp(0, 2) as usize];
        painter.icon(sprite, pen + vec2(heart as f32 * HEART, 0.0));
    }
    pen.y += 10.0;
    for (icon, count) in counters {
        painter.icon(icon, pen);
        painter.text(&count, pen + vec2(6.0, -6.0), TextStyle::left(Color::WHITE));
        pen.x += counter_width(&count);
    }
}
