//! How a background leaves, and the next one comes.

use super::gallery::Role;
use super::{SCREEN, WHOLE};
use crate::novel::Novel;
use action_rpg_engine::app::Context;
use action_rpg_engine::draw::{Frame, Paint, Painter};
use action_rpg_engine::{Color, Obb, vec2};

/// The effects, in the order they take turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Curtain {
    #[default]
    Fade,
    Slide,
    Zoom,
    Spin,
}

impl Curtain {
    /// How long it takes each way.
    pub const SECONDS: f32 = 1.25;

    /// The one whose turn is next.
    pub fn next(self) -> Self {
        match self {
            Self::Fade => Self::Slide,
            Self::Slide => Self::Zoom,
            Self::Zoom => Self::Spin,
            Self::Spin => Self::Fade,
        }
    }

    /// Paints the background at `time`: it comes from -1 to 0, and leaves from 0 to 1.
    pub fn draw(self, painter: &mut Painter, game: &Novel, time: f32) {
        let gone = time * time * (3.0 - 2.0 * time.abs());
        let (left, way) = (1.0 - gone, gone.copysign(time));
        let (shift, scale, degrees, opacity) = match self {
            Self::Fade => (0.0, 1.0, 0.0, left),
            Self::Slide => (-way * SCREEN.x, 1.0, 0.0, 1.0),
            Self::Zoom => (0.0, 1.0 + gone * 2.0, 0.0, left),
            Self::Spin => (0.0, left, way * 360.0, 1.0),
        };
        let area = Obb::rotated(WHOLE.center() + vec2(shift.round(), 0.0), SCREEN * scale, degrees, false);
        let picture = game.gallery.get(painter.assets, game.play.background.as_deref(), Role::Background);
        // A picture of another shape loses its edges, so that it is never squashed.
        let seen = (SCREEN * (picture.size() / SCREEN).min_element()).ceil().min(picture.size());
        let picture = picture.part(((picture.size() - seen) / 2.0).as_uvec2(), seen.as_uvec2());
        painter.rotated(picture, area, Paint::tint(Color::WHITE.faded(opacity)));
    }
}

/// The painter of a bottom scene, with the background at rest.
pub fn backdrop<'a>(game: &Novel, cx: &'a Context, frame: &'a mut Frame) -> Painter<'a> {
    let mut painter = game.gallery.begin(frame, &cx.assets);
    Curtain::Fade.draw(&mut painter, game, 0.0);
    painter
}
