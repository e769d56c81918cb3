//! Making entities, and taking them away.

use super::{Behavior, Entity, EntityId, Look, Play, Side, Wiring, World, slot_of};
use crate::hero;
use crate::progress::Spot;
use action_rpg_engine::kinds::{Geometry, Values};
use action_rpg_engine::level::{ObjectKey, Properties, Shape};
use action_rpg_engine::physics::{Body, Collider, Gait, Height};
use action_rpg_engine::{Direction, Obb, Rect, Vec2};
use slotmap::{Key, KeyData};

/// An entity in the making. It has its place, its sprite and its wiring; the kind's spawn function does the rest.
pub struct Spawn<'a, 'b> {
    /// The world.
    pub play: &'a mut Play<'b>,
    /// The new entity.
    pub me: EntityId,
    /// Its properties.
    pub values: Values<'a>,
    /// Its geometry.
    pub shape: &'a Shape,
    /// Which way it was sent, if something shot, threw or placed it, and whose side that was on.
    pub aim: Option<(Vec2, Side)>,
}

impl Spawn<'_, '_> {
    /// The new entity.
    pub fn entity(&mut self) -> &mut Entity {
        &mut self.play[self.me]
    }

    /// Gives it a wall or a sensor in its own shape.
    pub fn collide(&mut self, height: Height) {
        let own = self.entity().body.rect().into();
        let is_turned =
            matches!(self.shape, Shape::RotRect { .. }) && self.shape.upright().size() == self.entity().body.half * 2.0;
        self.play.add_collider(self.me, self.shape.obb().filter(|_| is_turned).unwrap_or(own), height);
    }

    /// Gives it a behaviour.
    pub fn behave(&mut self, behavior: impl Behavior + 'static) {
        if behavior.is_active() {
            self.play.world.active.push(self.me);
        }
        self.entity().behavior = Some(Box::new(behavior));
    }

    /// Makes it one of the crowd, which moves by its `wish`, with a body of `size` that keeps out of holes or flies.
    pub fn walk(&mut self, size: Vec2, flies: bool) {
        let entity = self.entity();
        entity.body.half = size * 0.5;
        entity.body.gait.stopped_by = if flies { Height::Full } else { Height::Hazard };
        (entity.role, entity.look.foot, entity.look.has_shadow) = (super::Role::Enemy, size.y * 0.5 + 0.3, true);
        self.play.fit_hitbox(self.me);
        self.play.world.walkers.push(self.me);
        self.play.world.has_new_walls = true;
    }
}

/// The entity that a collider belongs to.
pub(crate) fn owner(collider_owner: u64) -> EntityId {
    KeyData::from_ffi(collider_owner).into()
}

impl World {
    /// An empty world for the level `name`. [`Play::populate`] fills it.
    pub fn new(name: &str, seed: u64) -> Self {
        let mut world = Self { name: name.into(), ..Self::default() };
        world.rng.0.seed(seed);
        world.hero_id = world.insert(hero::entity());
        world
    }

    /// The same, but with every object there whatever its condition, for checks and pictures.
    pub fn showing_all(self) -> Self {
        Self { shows_all: true, ..self }
    }

    /// Whether the entity only exists on a condition.
    pub fn is_conditional(&self, entity: &Entity) -> bool {
        entity.source.is_some_and(|key| self.conditions.contains_key(&key))
    }

    fn insert(&mut self, entity: Entity) -> EntityId {
        let id = self.entities.insert(entity);
        let slot = slot_of(id) as usize;
        self.indexed.resize(self.indexed.len().max(slot + 1), EntityId::null());
        self.indexed[slot] = id;
        id
    }
}

impl Play<'_> {
    /// Makes an entity of `kind`, centred on `spot`, with `properties` over the kind's defaults.
    pub fn spawn(
        &mut self,
        kind: &str,
        spot: Spot,
        properties: Properties,
        aim: Option<(Vec2, Side)>,
    ) -> Option<EntityId> {
        let shape = Rect::around(spot.position, self.project.kinds.declared.get(kind)?.size * 0.5).into();
        let mut properties = properties;
        properties.0.push(("floor".into(), spot.floor.into()));
        self.spawn_shape(kind, &properties, &shape, None, aim)
    }

    pub(super) fn spawn_shape(
        &mut self,
        kind: &str,
        own: &Properties,
        shape: &Shape,
        source: Option<ObjectKey>,
        aim: Option<(Vec2, Side)>,
    ) -> Option<EntityId> {
        let found = self.project.kinds.get(kind);
        let is_line = matches!(shape, Shape::Multiline(_));
        let is_inert = found.map_or(!is_line, |(kind, _)| is_line && !kind.lines_are_walls);
        if is_inert {
            return None;
        }
        let values = found.map_or(Values { declared: &[], own }, |(kind, _)| kind.values(own));
        let area = match found {
            Some((kind, _)) if kind.geometry == Geometry::Fixed && !is_line => kind.area_of(shape),
            _ => shape.upright(),
        };
        let gait = Gait { floor: values.integer("floor").clamp(-9, 9), ..Gait::default() };
        let me = self.world.insert(Entity {
            kind: found.map_or(kind.into(), |(kind, _)| kind.name.clone()),
            name: values.name("name"),
            source,
            body: Body::new(area.center(), area.size()).with_gait(gait),
            previous: area.center(),
            look: if is_line {
                Look::default()
            } else {
                Look { stretch: shape.obb().filter(|_| values.is("stretch")), ..look(values, area, source) }
            },
            wiring: wiring(values),
            ..Entity::default()
        });
        match found.filter(|_| !is_line) {
            Some((_, spawn)) => spawn(&mut Spawn { play: self, me, values, shape, aim }),
            None => shape.boxes().for_each(|slab| self.add_collider(me, slab, Height::Full)),
        }
        self.world.moved(me);
        self.measure_sprite(me);
        Some(me)
    }

    /// Makes an entity that is no object's and no kind's.
    pub fn spawn_plain(&mut self, spot: Spot, look: Look, behavior: impl Behavior + 'static) -> EntityId {
        let body =
            Body::new(spot.position, Vec2::splat(0.5)).with_gait(Gait { floor: spot.floor, stopped_by: Height::Full });
        let behavior: Option<Box<dyn Behavior>> = Some(Box::new(behavior));
        let me = self.world.insert(Entity { body, previous: spot.position, look, behavior, ..Entity::default() });
        self.world.active.push(me);
        self.world.moved(me);
        self.measure_sprite(me);
        me
    }

    /// Gives a character the size of its sheet's `hitbox` slice, if it has one, and stands the sprite on that.
    pub fn fit_hitbox(&mut self, id: EntityId) {
        if let Some(hitbox) = self.assets.sheet(&self[id].look.sprite).and_then(|sheet| sheet.hitbox) {
            let unit = self.assets.texels_per_unit;
            (self[id].body.half, self[id].look.foot) =
                ((hitbox.size() * 0.5 / unit).clamp(Vec2::splat(0.1), Vec2::splat(4.0)), -hitbox.center().y / unit);
        }
    }

    pub(super) fn measure_sprite(&mut self, id: EntityId) {
        let World { entities, measured, sprite_reach, .. } = &mut *self.world;
        let Some(Entity { look, .. }) = entities.get(id) else { return };
        if let Some(area) = look.stretch {
            *sprite_reach = sprite_reach.max((area.bounds().size() * 0.5 - area.half).max_element());
        } else if !look.sprite.is_empty()
            && measured.insert(look.sprite.clone())
            && let Some(sprite) = self.assets.animation(&look.sprite).map(|animation| animation.once(0.0))
        {
            let reach = sprite.pivot.abs().max((sprite.region.size() - sprite.pivot).abs()).max_element();
            *sprite_reach = sprite_reach.max(reach / self.assets.texels_per_unit);
        }
    }

    /// Gives an entity a wall or a sensor on its floor.
    pub fn add_collider(&mut self, id: EntityId, shape: Obb, height: Height) {
        let collider = Collider { shape, floor: self[id].body.gait.floor, height, owner: id.data().as_ffi() };
        let collider = self.world.physics.add(collider);
        self[id].colliders.push(collider);
        self.world.has_new_walls |= height != Height::Sensor;
    }

    /// Takes away an entity's walls and sensors.
    pub fn clear_colliders(&mut self, id: EntityId) {
        std::mem::take(&mut self[id].colliders).into_iter().for_each(|collider| self.world.physics.remove(collider));
    }

    /// Takes an entity out of the world. Its id stays valid until the step ends. The hero stays.
    pub fn remove(&mut self, id: EntityId) {
        if id != self.world.hero_id && !std::mem::replace(&mut self[id].is_gone, true) {
            self.clear_colliders(id);
            self.world.index.remove(slot_of(id));
            self.world.gone.push(id);
        }
    }
}

fn wiring(values: Values) -> Option<Box<Wiring>> {
    let (sets, dialogue) = Some((values.text("sets"), values.text("dialogue"))).filter(|&both| both != ("", ""))?;
    Some(Box::new(Wiring { sets: sets.parse().unwrap_or_default(), dialogue: dialogue.into() }))
}

fn look(values: Values, area: Rect, source: Option<ObjectKey>) -> Look {
    Look {
        sprite: values.name("sprite"),
        facing: Direction::named(values.text("facing")).unwrap_or_default(),
        // Neighbours of one kind should not sway in unison.
        since: source.map_or(0, |_| (area.min.dot(Vec2::new(37.0, 53.0)) as i32 as u32 % 256).wrapping_neg()),
        foot: area.size().y * 0.5,
        flip: values.is("flip"),
        is_flat: values.is("flat"),
        fills: values.is("fill"),
        light: values.number("light"),
        ..Look::default()
    }
}
