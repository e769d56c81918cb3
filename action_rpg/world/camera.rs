use super::Ambience;
use action_rpg_engine::{Rect, STEP, SmolStr, Timer, Vec2, vec2};

/// The part of the way that the camera closes in one step, after its aim has jumped.
const EASE: f32 = 0.07;
/// Darkness and fades change by this much a second.
const FADE_SPEED: f32 = 2.5;

/// Where the camera looks, and what changes the whole picture.
///
/// It is fixed to the hero, within the room that he is in. Only a jump of its aim is eased,
/// so he never drifts or shakes on screen while he walks.
#[derive(Clone, Debug, Default)]
pub struct Lens {
    /// A point that a cutscene looks at instead.
    pub pan: Option<Vec2>,
    /// Whether a cutscene has faded to black.
    pub is_faded: bool,
    /// How black the picture is, from 0 to 1.
    pub fade: f32,
    /// How dark the place is, from 0 to 1.
    pub darkness: f32,
    /// The name of the place, and how long it still shows.
    pub title: (SmolStr, Timer),
    aimed: (Option<Vec2>, Option<Rect>),
    view: Vec2,
    wanted_darkness: f32,
    lag: Vec2,
    previous_lag: Vec2,
    shake: Timer,
}

impl Lens {
    fn aim(&self, hero: Vec2) -> Vec2 {
        let (pan, room) = self.aimed;
        let within = |room: Rect| {
            let play = ((room.size() - self.view) * 0.5).max(Vec2::ZERO);
            hero.clamp(room.center() - play, room.center() + play)
        };
        pan.or(room.map(within)).unwrap_or(hero)
    }

    pub(super) fn begin_step(&mut self) {
        self.previous_lag = self.lag;
        self.lag = (self.lag * (1.0 - EASE)).move_towards(Vec2::ZERO, 0.004);
        let toward = |value: f32, wanted: f32| value + (wanted - value).clamp(-FADE_SPEED * STEP, FADE_SPEED * STEP);
        (self.fade, self.darkness) =
            (toward(self.fade, f32::from(self.is_faded)), toward(self.darkness, self.wanted_darkness));
        self.shake.tick();
        self.title.1.tick();
    }

    pub(super) fn follow(&mut self, hero: Vec2, ambience: &Ambience, view: Vec2) {
        let before = self.aim(hero);
        (self.aimed, self.view, self.wanted_darkness) = ((self.pan, ambience.room), view, ambience.darkness);
        let jump = before - self.aim(hero);
        (self.lag, self.previous_lag) = (self.lag + jump, self.previous_lag + jump);
        if !ambience.title.is_empty() && ambience.title != self.title.0 {
            self.title = (ambience.title.clone(), Timer::after(3.0));
        }
    }

    /// Goes where it is aimed at once.
    pub fn cut(&mut self) {
        (self.lag, self.previous_lag, self.darkness) = (Vec2::ZERO, Vec2::ZERO, self.wanted_darkness);
    }

    /// Whether it has got where it is aimed, and any fade has ended.
    pub fn is_settled(&self) -> bool {
        self.aimed.0 == self.pan && self.lag.length() < 0.1 && self.fade == f32::from(self.is_faded)
    }

    /// Shakes the picture for a while.
    pub fn shake(&mut self, seconds: f32) {
        self.shake = Timer::after(seconds);
    }

    /// The point in the middle of the picture, given where the hero is drawn.
    pub fn center(&self, hero: Vec2, blend: f32, time: u32, may_shake: bool) -> Vec2 {
        let strength = if may_shake && self.shake.is_running() { 0.15 * (1.0 - self.shake.progress()) } else { 0.0 };
        let jolt = [vec2(1.0, 0.5), vec2(-1.0, 0.2), vec2(0.6, -0.9), vec2(-0.5, -0.4)][time as usize / 3 % 4];
        self.aim(hero) + self.previous_lag.lerp(self.lag, blend) + jolt * strength
    }
}
