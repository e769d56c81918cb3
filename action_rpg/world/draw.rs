use super::{Entity, EntityId, Role, World, blockout, lighting};
use crate::project::Project;
use action_rpg_engine::assets::Sprite;
use action_rpg_engine::draw::{Depth, Paint, Painter};
use action_rpg_engine::level::{Layer, Level};
use action_rpg_engine::{Color, Rect, STEP, Vec2, vec2};

/// The bands of depth within one floor, from the bottom.
#[derive(Clone, Copy)]
pub(super) enum Band {
    Ground,
    Flat,
    Shadow,
    Standing,
    Clipper,
    Above,
    Emote,
}

impl Band {
    pub fn on(self, floor: i32) -> i16 {
        floor.clamp(-100, 100) as i16 * 8 + self as i16
    }
}

const BEHIND_ALL: i16 = -1000;
const OVER_ALL: i16 = 1000;

/// A world with all that it needs to be drawn.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    /// The world.
    pub world: &'a World,
    /// The level that it follows.
    pub level: &'a Level,
    /// The game's rules.
    pub project: &'a Project,
    /// How far the present lies between its last two steps.
    pub blend: f32,
}

impl Stage<'_> {
    /// The colour where nothing is painted.
    pub fn background(&self) -> Color {
        let own = self.project.scene(self.level.scene()).parsed("background").unwrap_or(Color::INK);
        if self.level.is_blockout() { blockout::GROUND } else { own }
    }

    /// Where an entity is drawn.
    pub fn position(&self, entity: &Entity) -> Vec2 {
        entity.previous.lerp(entity.body.position, self.blend)
    }

    /// Paints the tile layers and images alone.
    pub fn draw_tiles(&self, painter: &mut Painter) {
        for image in self.level.images().iter().filter(|image| self.level.is_loose(image)) {
            painter.set_depth(Depth::flat(if image.front { OVER_ALL } else { BEHIND_ALL }));
            painter.image(image);
        }
        for layer in self.level.layers() {
            painter.set_depth(Depth::flat(
                if layer.settings.above { Band::Above } else { Band::Ground }.on(layer.settings.floor),
            ));
            self.draw_layer(painter, layer);
        }
    }

    fn draw_layer(&self, painter: &mut Painter, layer: &Layer) {
        if layer.settings.visible {
            painter.tile_layer(self.level, layer, 1.0);
        }
        self.level.images_over(layer).for_each(|image| painter.image(image));
    }

    /// Paints the world, without darkness.
    pub fn draw(&self, painter: &mut Painter) {
        painter.time = (self.world.time as f32 + self.blend) * STEP;
        let is_blockout = self.level.is_blockout();
        self.draw_tiles(painter);
        if is_blockout {
            painter.set_depth(Depth::flat(BEHIND_ALL));
            blockout::draw(painter, self.level, &self.project.kinds.declared);
        }
        let mut seen = Vec::new();
        self.world.near(painter.area().grown(self.world.sprite_reach + 2.0), |id, entity| {
            seen.extend((!entity.look.sprite.is_empty()).then_some(id));
        });
        // Ties in depth go by this order, which must not change as things move.
        seen.sort_unstable();
        seen.into_iter().for_each(|id| self.draw_entity(painter, id));
        for clipper in self.world.clippers.iter().map(|&id| &self.world.entities[id].body) {
            if clipper.rect().touches(painter.area()) {
                self.repaint_ground(painter, clipper.rect(), clipper.gait.floor, is_blockout);
            }
        }
    }

    /// Paints the darkness of the place, and a cutscene's fade.
    pub fn draw_light(&self, painter: &mut Painter) {
        painter.set_depth(Depth::flat(OVER_ALL + 1));
        lighting::draw(painter, self);
        if self.world.lens.fade > 0.0 {
            painter.rect(painter.area().grown(1.0), Color::BLACK.faded(self.world.lens.fade));
        }
    }

    fn repaint_ground(&self, painter: &mut Painter, area: Rect, floor: i32, is_blockout: bool) {
        painter.set_clip(Some(area));
        painter.set_depth(Depth::flat(Band::Clipper.on(floor)));
        painter.rect(area, self.background());
        self.level
            .images()
            .iter()
            .filter(|image| !image.front && self.level.is_loose(image))
            .for_each(|image| painter.image(image));
        let is_ground = |layer: &&Layer| !layer.settings.above && layer.settings.floor <= floor;
        self.level.layers().iter().filter(is_ground).for_each(|layer| self.draw_layer(painter, layer));
        if is_blockout {
            blockout::draw(painter, self.level, &self.project.kinds.declared);
        }
        painter.set_clip(None);
    }

    fn sprite_of(&self, painter: &Painter, entity: &Entity) -> Option<Sprite> {
        let look = &entity.look;
        let animation = match look.sprite.contains(':') {
            true => painter.assets.animation(&look.sprite)?,
            false => painter.assets.sheet(&look.sprite)?.animation(&look.pose, look.facing),
        };
        let seconds = (self.world.time.wrapping_sub(look.since) as f32 + self.blend - 1.0).max(0.0) * STEP;
        Some(if look.plays_once { animation.once(seconds) } else { animation.looped(seconds) }.mirror(look.flip))
    }

    fn draw_entity(&self, painter: &mut Painter, id: EntityId) {
        let entity = &self.world.entities[id];
        let (look, floor) = (&entity.look, entity.body.gait.floor);
        // Only what moves is snapped first, as the camera is; the rest keeps its exact place among the tiles.
        let center =
            if entity.role == Role::Thing { self.position(entity) } else { painter.view().snap(self.position(entity)) };
        let foot = center + vec2(0.0, look.foot);
        let depth = if look.is_flat {
            Depth::flat(Band::Flat.on(floor))
        } else {
            Depth::standing(Band::Standing.on(floor), foot.y)
        };
        painter.set_depth(depth);
        let Some(sprite) = self.sprite_of(painter, entity) else {
            return painter.rect(Rect::around(center, entity.body.half), Color::hex(0xff40c0).faded(0.7));
        };
        let hero = (id == self.world.hero_id).then_some(&self.world.hero);
        let paint = Paint {
            tint: look
                .tint
                .unwrap_or(Color::WHITE)
                .faded(if hero.is_some_and(|hero| hero.is_blinking(self.world.time)) { 0.6 } else { 1.0 }),
            flash: Color::WHITE.faded(if look.flash.is_running() { 0.85 } else { 0.0 }),
        };
        let raised = foot - vec2(0.0, look.height);
        if let Some(area) = look.stretch {
            painter.fitted(sprite, area, paint);
        } else if look.fills {
            painter.filled(sprite.region, entity.body.rect(), paint);
        } else {
            painter.painted_sprite(sprite, raised, paint);
        }
        if let Some((held, height)) =
            hero.and_then(|hero| hero.held()).and_then(|(held, height)| Some((painter.frame_of(held)?, height)))
        {
            painter.sprite(held, raised - vec2(0.0, height));
        }
        if let Some(shadow) = painter.frame_of("fx/shadow").filter(|_| look.has_shadow) {
            painter.set_depth(Depth::flat(Band::Shadow.on(floor)));
            let half = shadow.region.size() * painter.texel_size() * 0.5 * (entity.body.half.x / 0.6).round().max(1.0);
            painter.stretched(
                shadow.region,
                Rect::around(foot - vec2(0.0, 0.09), half),
                Paint::tint(Color::WHITE.faded(0.35)),
            );
        }
        let prompt = (self.world.hero.target == Some(id) && !look.is_flat).then_some("fx/talk");
        if let Some(emote) = look.emote.or(prompt).and_then(|emote| painter.frame_of(emote)) {
            painter.set_depth(Depth::flat(Band::Emote.on(floor)));
            let tall = if entity.role == Role::Thing {
                sprite.pivot.y * painter.texel_size()
            } else {
                (1.0 + look.foot * 0.8).max(entity.body.half.x * 4.0)
            };
            painter.sprite(emote, raised - vec2(0.0, tall + 0.06));
        }
    }
}
