use super::{Ambience, Hit, Play};
use crate::progress::Spot;
use crate::wiring::Assignments;
use action_rpg_engine::level::ObjectKey;
use action_rpg_engine::physics::{Body, ColliderId};
use action_rpg_engine::{Color, Direction, SmolStr, Timer, Vec2};
use smallvec::SmallVec;

slotmap::new_key_type! {
    /// Names an entity. It never names another, even after that one is gone.
    pub struct EntityId;
}

/// What part an entity plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// It stands where it is put, or moves by itself.
    #[default]
    Thing,
    /// Someone to talk to.
    Person,
    /// The crowd moves it, by its `wish`.
    Enemy,
    /// The player.
    Hero,
}

/// Anything in the running world.
#[derive(Default)]
pub struct Entity {
    /// The name of its kind.
    pub kind: SmolStr,
    /// What cutscenes call it.
    pub name: SmolStr,
    /// What part it plays.
    pub role: Role,
    /// The object that it came from, unless it was made in play.
    pub source: Option<ObjectKey>,
    /// Where it is.
    pub body: Body,
    /// Where it was a step ago.
    pub previous: Vec2,
    /// The velocity that it wants, in units a second.
    pub wish: Vec2,
    /// The velocity that a blow has given it, which fades.
    pub knock: Vec2,
    /// How it is drawn.
    pub look: Look,
    /// Whether it holds a floor plate down.
    pub is_heavy: bool,
    /// What it does to the story.
    pub wiring: Option<Box<Wiring>>,
    pub(crate) colliders: SmallVec<[ColliderId; 1]>,
    pub(crate) behavior: Option<Box<dyn Behavior>>,
    pub(crate) is_gone: bool,
}

/// What an entity does to the story when it is used, opened, beaten or taken.
#[derive(Clone, Debug, Default)]
pub struct Wiring {
    /// The flags that it changes.
    pub sets: Assignments,
    /// The node that it runs.
    pub dialogue: SmolStr,
}

/// How an entity is drawn.
#[derive(Clone, Debug, Default)]
pub struct Look {
    /// Its sheet, with or without `:tag`.
    pub sprite: SmolStr,
    /// Its state: the start of a tag's name.
    pub pose: SmolStr,
    /// The end of the tag's name.
    pub facing: Direction,
    /// The world's time when the pose began.
    pub since: u32,
    /// Whether the animation stops at its last frame.
    pub plays_once: bool,
    /// How far below its centre its sprite stands.
    pub foot: f32,
    /// How far above the ground it is.
    pub height: f32,
    /// Whether it is mirrored.
    pub flip: bool,
    /// Whether it lies under everything that stands.
    pub is_flat: bool,
    /// Whether its sprite repeats to fill its area.
    pub fills: bool,
    /// The rectangle that its sprite is stretched over, if it is.
    pub stretch: Option<action_rpg_engine::Obb>,
    /// Whether it has a round shadow.
    pub has_shadow: bool,
    /// How far it lights a dark room.
    pub light: f32,
    /// What its colours are multiplied by.
    pub tint: Option<Color>,
    /// It is white while this runs.
    pub flash: Timer,
    /// A sprite over its head.
    pub emote: Option<&'static str>,
}

impl Look {
    /// Takes a looping pose, unless it has that already.
    #[inline]
    pub fn keep(&mut self, pose: &'static str, now: u32) {
        if self.pose != pose {
            (self.pose, self.since, self.plays_once) = (SmolStr::new_static(pose), now, false);
        }
    }

    /// Starts a pose that plays once.
    pub fn play(&mut self, pose: &'static str, now: u32) {
        (self.pose, self.since, self.plays_once) = (SmolStr::new_static(pose), now, true);
    }

    /// Faces along `vector`, but does not dither between two ways on a diagonal.
    #[inline]
    pub fn face(&mut self, vector: Vec2) {
        if self.facing.vector().dot(vector) < vector.abs().max_element() * 0.8 {
            self.facing = Direction::of(vector).unwrap_or(self.facing);
        }
    }
}

/// What an entity means to someone who works out where the hero can get to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    /// It is a fault if he cannot get to it.
    pub must_be_reached: bool,
    /// He can get its walls out of the way, with this item if one is named.
    pub opens_with: Option<SmolStr>,
    /// It takes him to these spots.
    pub leads_to: Vec<Spot>,
    /// He may arrive here from another level.
    pub is_entrance: bool,
    /// It gives him this many of this item.
    pub gives: Option<(SmolStr, i32)>,
}

/// What an entity does. `me` is that entity: `play[me]` reads and changes it.
pub trait Behavior {
    /// Whether it needs [`Behavior::step`]. This is asked once.
    fn is_active(&self) -> bool {
        false
    }

    /// Whether it steps during dialogue too, when all that could hurt the hero stands still.
    fn runs_in_cutscenes(&self) -> bool {
        false
    }

    /// Lets 1/100 s pass.
    fn step(&mut self, _me: EntityId, _play: &mut Play) {}

    /// A blow has landed on it.
    fn hit(&mut self, _me: EntityId, _play: &mut Play, _hit: &Hit) {}

    /// Whether the talk key does anything with it now.
    fn can_interact(&self) -> bool {
        false
    }

    /// The hero has pressed the talk key at it.
    fn interact(&mut self, _me: EntityId, _play: &mut Play) {}

    /// The hero has leant on its wall for a moment, going that way.
    fn push(&mut self, _me: EntityId, _play: &mut Play, _way: Direction) {}

    /// The hero has entered its sensor, or left it.
    fn touch(&mut self, _me: EntityId, _play: &mut Play, _has_entered: bool) {}

    /// The hero has been put down in its sensor, by a portal, a save or a cutscene.
    fn arrive(&mut self, _me: EntityId, _play: &mut Play) {}

    /// The hero's centre is in its area, so it may change his surroundings.
    fn surround(&self, _me: &Entity, _hero: Spot, _ambience: &mut Ambience) {}

    /// The part of its health that is left, if the HUD should show that.
    fn boss_health(&self) -> Option<f32> {
        None
    }

    /// The points that it means to walk to, the last first. `None` while it follows the flow to the hero.
    fn route(&self) -> Option<&[Vec2]> {
        Some(&[])
    }

    /// What it means for where the hero can get to.
    fn passage(&self, _me: EntityId, _play: &Play) -> Passage {
        Passage::default()
    }
}
