use super::Traits;
use crate::progress::Spot;
use crate::world::{EntityId, Hit, Play, Side};
use action_rpg_engine::level::Properties;
use action_rpg_engine::{Rect, Vec2, vec2};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Attack {
    #[default]
    Touch,
    Thrust,
    Dash,
    Shoot,
    Ring,
    Slam,
}

impl Attack {
    /// Seconds from the end of the tell until it moves on.
    pub fn duration(self) -> f32 {
        match self {
            Self::Touch | Self::Shoot => 0.3,
            Self::Thrust | Self::Dash => 0.45,
            Self::Ring | Self::Slam => 0.8,
        }
    }

    /// Does what happens at the moment that the tell ends.
    pub fn begin(self, traits: &Traits, me: EntityId, play: &mut Play, aim: Vec2) {
        let origin = play[me].spot();
        let mut shoot = |aim| play.spawn(&traits.shot, origin, Properties::default(), Some((aim, Side::Enemy)));
        match self {
            Self::Touch => {}
            Self::Thrust | Self::Dash => play.sound("sword"),
            Self::Shoot => _ = shoot(aim),
            Self::Ring => {
                let eighth = Vec2::splat(std::f32::consts::FRAC_1_SQRT_2);
                std::iter::successors(Some(aim), |&aim| Some(eighth.rotate(aim)))
                    .take(8)
                    .for_each(|aim| _ = shoot(aim));
            }
            Self::Slam => {
                let half = play[me].body.half;
                let center =
                    Spot { position: origin.position + play[me].look.facing.vector() * (half.x + 0.6), ..origin };
                play.strike(blow(traits, origin, Rect::around(center.position, half * 0.5 + 0.9)));
                play.effect_at("fx/shock", Spot { position: center.position + vec2(0.0, half.y), ..center });
                play.world.lens.shake(0.3);
                play.sound("explosion");
            }
        }
    }

    /// Carries it on, `progress` of the way through, and returns the velocity that it gives.
    pub fn sustain(self, traits: &Traits, me: EntityId, play: &mut Play, aim: Vec2, progress: f32) -> Vec2 {
        match self {
            Self::Thrust if progress < 0.35 => {
                let (origin, ahead) = (play[me].spot(), play[me].look.facing.vector());
                play.strike(blow(
                    traits,
                    origin,
                    Rect::around(origin.position + ahead * (play[me].body.half.x + 0.3), Vec2::splat(0.35)),
                ));
                aim * 3.0
            }
            Self::Dash => aim * traits.range * 1.2 / self.duration() * 2.0 * (1.0 - progress),
            _ => Vec2::ZERO,
        }
    }
}

pub(super) fn blow(traits: &Traits, origin: Spot, area: Rect) -> Hit {
    Hit { origin, area, attack: "".into(), damage: traits.damage, side: Side::Enemy }
}
