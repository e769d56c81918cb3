use super::{Cue, Place};
use crate::progress::Spot;
use crate::world::{EntityId, Play, Request, Role};
use action_rpg_engine::level::Properties;
use action_rpg_engine::physics::{Body, Height};
use action_rpg_engine::{Error, Result, STEP, Timer, Vec2};

/// Units a second that actors walk at.
const PACE: f32 = 3.0;

/// Carries out a cutscene's commands on a world that otherwise stands still.
#[derive(Default)]
pub struct Director {
    pause: Timer,
    watches_camera: bool,
    /// Who walks, with the points still to go, the last first.
    walk: Option<(EntityId, Vec<Vec2>)>,
}

fn actor(play: &Play, name: &str) -> Result<EntityId> {
    play.world
        .named(name)
        .ok_or_else(|| Error::invalid(format!("nothing in the level {} is named `{name}`", play.world.name)))
}

fn spot(play: &Play, place: &Place, floor: i32) -> Result<Spot> {
    match place {
        Place::At(position) => Ok(Spot { position: *position, floor }),
        Place::Of(name) => Ok(play[actor(play, name)?].spot()),
    }
}

impl Director {
    /// Whether the last command is still under way.
    pub fn is_busy(&self) -> bool {
        self.pause.is_running() || self.watches_camera || self.walk.is_some()
    }

    /// Starts a command.
    pub fn perform(&mut self, cue: &Cue, play: &mut Play) -> Result<()> {
        let floor = play.world.hero_spot().floor;
        match cue {
            Cue::Move(name, place) => self.start_walk(play, actor(play, name)?, spot(play, place, floor)?.position),
            Cue::Teleport(name, place) => match actor(play, name)? {
                hero if hero == play.world.hero_id => play.put_hero(spot(play, place, floor)?),
                id => play.teleport(id, spot(play, place, play[id].body.gait.floor)?),
            },
            Cue::Turn(name, way) => actor(play, name).map(|id| play[id].look.facing = *way)?,
            Cue::Animate(name, state) => {
                let (id, now) = (actor(play, name)?, play.world.time);
                let look = &mut play[id].look;
                (look.pose, look.since, look.plays_once) = (state.clone(), now, false);
            }
            Cue::Wait(seconds) => self.pause = Timer::after(*seconds),
            Cue::Pan(place) => {
                play.world.lens.pan =
                    place.as_ref().map(|place| spot(play, place, floor)).transpose()?.map(|spot| spot.position);
                self.watches_camera = true;
            }
            Cue::Fade(is_out) => (play.world.lens.is_faded, self.watches_camera) = (*is_out, true),
            Cue::Shake => play.world.lens.shake(0.6),
            Cue::Sound(name) => play.sound(name),
            Cue::Music(tune) => (play.world.music, play.world.fight_music) = (tune.clone(), Default::default()),
            Cue::Spawn(kind, name, place) => {
                let named = Properties(vec![("name".into(), name.as_str().into())]);
                let made = play.spawn(kind, spot(play, place, floor)?, named, None);
                play.effect("fx/poof", made.ok_or_else(|| Error::invalid(format!("there is no kind `{kind}`")))?);
            }
            Cue::Remove(name) => play.world.named(name).into_iter().for_each(|id| play.remove(id)),
            Cue::Give(id, count) => {
                let item =
                    play.project.items.get(id).ok_or_else(|| Error::invalid(format!("there is no item `{id}`")))?;
                if *count > 0 {
                    play.receive(id, *count, false)
                } else {
                    play.progress.give(play.project, item, *count)
                }
            }
            Cue::Heal(amount) => {
                play.progress.heal(*amount);
                play.sound("heart");
            }
            Cue::Goto(level, name) => play.world.requests.push_back(Request::Travel(level.clone(), name.clone())),
            Cue::Save => play.world.requests.push_back(Request::Checkpoint),
            Cue::Ending => play.world.requests.push_back(Request::Ending),
        }
        Ok(())
    }

    fn start_walk(&mut self, play: &mut Play, id: EntityId, goal: Vec2) {
        // A person is a wall himself, and must not be in his own way.
        if play[id].role == Role::Person {
            play.clear_colliders(id);
        }
        let world = &mut *play.world;
        world.navigation.follow(&mut world.physics);
        let own = &world.entities[id].body;
        let body = Body::new(own.position, (own.half * 2.0).min(Vec2::splat(0.8))).with_gait(own.gait);
        let mut points = world.navigation.route(&world.physics, &body, goal).points;
        points.extend(points.is_empty().then_some(goal));
        points.reverse();
        self.walk = Some((id, points));
    }

    /// Lets 1/100 s of the cutscene pass.
    pub fn step(&mut self, play: &mut Play) {
        play.remember_positions();
        self.pause.tick();
        self.walk.take_if(|(id, _)| !play.world.is_there(*id));
        if let Some((id, points)) = &mut self.walk {
            let (id, entity) = (*id, &mut play.world.entities[*id]);
            entity.previous = entity.body.position;
            points.pop_if(|next| *next == entity.body.position);
            if let Some(&next) = points.last() {
                entity.look.face(next - entity.body.position);
                entity.look.keep("walk", play.world.time);
                entity.body.position = entity.body.position.move_towards(next, PACE * STEP);
                play.world.moved(id);
            } else {
                self.end_walk(play, id);
            }
        }
        play.step_things();
        play.finish_step();
        self.watches_camera &= !play.world.lens.is_settled();
    }

    fn end_walk(&mut self, play: &mut Play, id: EntityId) {
        self.walk = None;
        play.world.entities[id].look.keep("idle", play.world.time);
        match play[id].role {
            Role::Person => play.add_collider(id, play[id].body.rect().into(), Height::Full),
            Role::Hero => play.put_hero(play[id].spot()),
            _ => play.teleport(id, play[id].spot()),
        }
    }

    /// Gives the camera back to the hero, so that no script can leave the player in the dark.
    pub fn finish(play: &mut Play) {
        (play.world.lens.pan, play.world.lens.is_faded) = (None, false);
    }
}
