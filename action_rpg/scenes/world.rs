use super::{Next, dialog::Dialog, finale, inventory::Inventory, pause::Pause};
use crate::controls::{Action, TOOL_KEYS, Tool};
use crate::hero::Intent;
use crate::session::Session;
use crate::world::Request;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::{EffectPass, Frame};
use action_rpg_engine::{STEP, Vec2, View};

/// Pixels a second that the free camera moves at.
const PAN_SPEED: f32 = 500.0;

/// Runs and draws the world.
#[derive(Default)]
pub(super) struct WorldScene {
    /// Kept from step to step, since a slowed world must still see every press.
    intent: Intent,
}

/// Whether the world has asked for something. A talk waits for the iris to open.
fn is_due(session: &Session) -> bool {
    session
        .world
        .requests
        .front()
        .is_some_and(|request| !matches!(request, Request::Talk(_)) || session.world.hero.iris().is_none())
}

impl WorldScene {
    fn read_input(&mut self, session: &mut Session, cx: &Context) -> Next {
        let (controls, input) = (&session.settings.controls, &cx.input);
        let (keys, direction) = (controls.bindings(), controls.direction(input));
        if session.tools.camera.is_manual() {
            let pixels_per_unit = cx.viewport().size().x / session.tools.camera.size.x;
            session.tools.camera.steer(direction * PAN_SPEED * STEP / pixels_per_unit, 1.1_f32.powf(input.wheel.y));
        }
        self.intent.direction = if session.tools.camera.is_manual() { Vec2::ZERO } else { direction };
        (self.intent.holds_attack, self.intent.holds_item) =
            (keys.is_held(input, Action::Attack), keys.is_held(input, Action::Item));
        let mut next = Next::Stay;
        for action in keys.pressed(input) {
            match action {
                Action::Attack => self.intent.attack = true,
                Action::Talk => self.intent.talk = true,
                Action::Item => self.intent.item = true,
                Action::Inventory if session.world.hero.is_target() => next = Next::push(Inventory::new(session)),
                Action::Pause if !session.world.hero.is_dead() => next = Next::push(Pause::default()),
                _ => {}
            }
        }
        next
    }

    fn answer(request: Request, session: &mut Session, cx: &mut Context) -> Next {
        match request {
            Request::Talk(talk) => return Dialog::open(&talk, session, cx).map_or(Next::Stay, Next::push),
            Request::Travel(level, name) => session.travel(cx, &level, &name),
            Request::Checkpoint => session.checkpoint(cx),
            Request::GameOver => return Next::push(finale::GameOver::default()),
            Request::Ending => return Next::push(finale::Ending::default()),
        }
        Next::Stay
    }
}

impl Scene<Session> for WorldScene {
    fn name(&self) -> &'static str {
        "world"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let single_steps = session.use_tools(cx);
        if let next @ Next::Push(_) = self.read_input(session, cx) {
            cx.audio.play("menu_open");
            return next;
        }
        for _ in 0..session.clock.advance() + single_steps {
            if !is_due(session) {
                session.play(&cx.assets).step(&mut self.intent);
            }
        }
        is_due(session)
            .then(|| session.world.requests.pop_front())
            .flatten()
            .map_or(Next::Stay, |request| Self::answer(request, session, cx))
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let has_fine_tiles =
            session.levels.current.level().grid().is_some_and(|grid| grid != Vec2::splat(cx.assets.texels_per_unit));
        if session.tools.camera.zoom() != 1.0 || has_fine_tiles {
            frame.use_fine_canvas();
        }
        let (stage, world) = (session.stage(frame.blend), &session.world);
        let view = session.view(stage.blend, frame.canvas());
        frame.background = stage.background();
        let mut painter = frame.scene(&cx.assets, view);
        stage.draw(&mut painter);
        stage.draw_light(&mut painter);
        drop(painter);
        frame.focus = view.to_pixels(stage.position(world.player())) / frame.canvas().size();
        frame.scroll = view.area().min * cx.assets.texels_per_unit;
        let light =
            (session.is_in_front && !session.project.config.released && TOOL_KEYS.is_held(&cx.input, Tool::Light))
                .then_some(("light".into(), 1.0));
        let place = Some((world.ambience.effect.clone(), 1.0))
            .filter(|(shader, _)| !shader.is_empty() && !cx.effects.contains(shader));
        let iris = world.hero.iris().filter(|_| session.is_in_front).map(|closed| ("iris".into(), closed));
        frame.effects.extend(
            [place, light, iris].into_iter().flatten().map(|(shader, strength)| EffectPass { shader, strength }),
        );
        if session.is_in_front {
            session
                .tools
                .overlays
                .draw(&mut frame.overlay_scene(&cx.assets, View { viewport: frame.viewport(), ..view }), &stage);
        }
    }

    fn view(&self, session: &Session, cx: &Context) -> Option<View> {
        Some(session.view(1.0, cx.viewport()))
    }
}
