use super::{Picture, Region};
use crate::{Direction, Error, Rect, Result, json};
use glam::{UVec2, Vec2, uvec2, vec2};
use serde::Deserialize;
use smol_str::SmolStr;

/// One picture to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Its texels.
    pub region: Region,
    /// The point that goes where it is drawn, in texels from its top left.
    pub pivot: Vec2,
    /// Whether it is mirrored about the pivot.
    pub mirrored: bool,
}

impl Sprite {
    /// Mirrored once more, if `mirror`.
    pub fn mirror(self, mirror: bool) -> Self {
        Self { mirrored: self.mirrored != mirror, ..self }
    }
}

/// A PNG, cut into frames and named animations by Aseprite's JSON if there is one.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The whole picture.
    pub picture: Picture,
    /// The slice named `hitbox`, in texels from the first frame's pivot.
    pub hitbox: Option<Rect>,
    tags: Vec<Tag>,
    /// All frames in order, for a sheet with no fitting tag.
    untagged: Vec<(Sprite, f32)>,
}

#[derive(Clone, Debug)]
struct Tag {
    name: SmolStr,
    state: SmolStr,
    direction: Option<Direction>,
    frames: Vec<(Sprite, f32)>,
}

/// Frames with their lengths in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Animation<'a> {
    frames: &'a [(Sprite, f32)],
    mirrored: bool,
}

impl Animation<'_> {
    /// Its length, in seconds.
    pub fn duration(self) -> f32 {
        self.frames.iter().map(|(_, seconds)| seconds).sum()
    }

    /// The frame at `time`, holding the last one.
    pub fn once(self, mut time: f32) -> Sprite {
        let index = self.frames.iter().position(|(_, seconds)| {
            time -= seconds;
            time < 0.0
        });
        self.frames[index.unwrap_or(self.frames.len() - 1)].0.mirror(self.mirrored)
    }

    /// The frame at `time`, starting over at the end.
    pub fn looped(self, time: f32) -> Sprite {
        self.once(if self.frames.len() == 1 { 0.0 } else { time.rem_euclid(self.duration()) })
    }
}

#[derive(Deserialize)]
struct Export<Frames> {
    frames: Frames,
    #[serde(default)]
    meta: Meta,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    frame_tags: Vec<TagData>,
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FrameData {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<f32>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Deserialize)]
struct TagData {
    name: SmolStr,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: Playback,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Playback {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
struct Slice {
    name: String,
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    #[serde(default)]
    frame: usize,
    bounds: Area,
    pivot: Option<Area>,
}

impl Meta {
    /// The slice named `pivot` gives its own pivot point, or else its bottom centre.
    fn pivot(&self, frame: usize) -> Option<Vec2> {
        let slice = self.slices.iter().find(|slice| slice.name.eq_ignore_ascii_case("pivot"))?;
        let SliceKey { bounds, pivot, .. } =
            slice.keys.iter().rfind(|key| key.frame <= frame).or(slice.keys.first())?;
        Some(vec2(bounds.x, bounds.y) + pivot.map_or(vec2(bounds.w / 2.0, bounds.h), |pivot| vec2(pivot.x, pivot.y)))
    }
}

impl FrameData {
    fn cut(&self, picture: Region, pivot: Option<Vec2>) -> Result<(Sprite, f32)> {
        let (min, size) = (vec2(self.frame.x, self.frame.y), vec2(self.frame.w, self.frame.h));
        if self.rotated {
            return Err(Error::invalid("it is rotated: export the sheet without rotation"));
        } else if min.min(size).min_element() < 0.0 || (min + size).cmpgt(picture.size()).any() {
            return Err(Error::invalid(format!(
                "it lies outside the {}x{} picture",
                picture.size().x,
                picture.size().y
            )));
        }
        let whole = self.source_size.map_or(size, |source| vec2(source.w, source.h));
        let trimmed = self.sprite_source_size.map_or(Vec2::ZERO, |source| vec2(source.x, source.y));
        let pivot = pivot.unwrap_or(vec2((whole.x / 2.0).floor(), whole.y)) - trimmed;
        let sprite = Sprite { region: picture.part(min.as_uvec2(), size.as_uvec2()), pivot, mirrored: false };
        Ok((sprite, self.duration.unwrap_or(100.0).max(1.0) / 1000.0))
    }
}

impl TagData {
    fn resolve(self, all: &[(Sprite, f32)]) -> Result<Tag> {
        let range = all.get(self.from..=self.to).filter(|frames| !frames.is_empty());
        let missing = || {
            Error::invalid(format!(
                "tag `{}` names frames {} to {}, but there are {}",
                self.name,
                self.from,
                self.to,
                all.len()
            ))
        };
        let mut frames = range.ok_or_else(missing)?.to_vec();
        if matches!(self.direction, Playback::Reverse | Playback::PingpongReverse) {
            frames.reverse();
        }
        if matches!(self.direction, Playback::Pingpong | Playback::PingpongReverse) {
            let back: Vec<_> = frames.iter().skip(1).rev().skip(1).copied().collect();
            frames.extend(back);
        }
        let split =
            self.name.rsplit_once(['_', '-', ' ']).and_then(|(state, way)| Some((state, Direction::named(way)?)));
        let state = split.map_or(&*self.name, |(state, _)| state).into();
        Ok(Tag { state, direction: split.map(|(_, way)| way), name: self.name, frames })
    }
}

impl Sheet {
    /// Cuts `picture` as Aseprite's `export` says, in hash or array form. With none, it is one frame.
    pub fn new(picture: Picture, export: Option<&str>) -> Result<Self> {
        let whole = picture.region;
        let (frames, meta): (Vec<FrameData>, Meta) = match export {
            None => {
                let frame = Area { w: whole.size().x, h: whole.size().y, ..Area::default() };
                (
                    vec![FrameData {
                        frame,
                        rotated: false,
                        sprite_source_size: None,
                        source_size: None,
                        duration: None,
                    }],
                    Meta::default(),
                )
            }
            Some(text) if json::parse::<Export<&serde_json::value::RawValue>>(text)?.frames.get().starts_with('[') => {
                json::parse::<Export<Vec<_>>>(text).map(|export| (export.frames, export.meta))?
            }
            Some(text) => {
                let export = json::parse::<Export<indexmap::IndexMap<String, _>>>(text)?;
                (export.frames.into_values().collect(), export.meta)
            }
        };
        let cut = |(index, frame): (usize, &FrameData)| {
            frame.cut(whole, meta.pivot(index)).map_err(|error| error.at(format_args!("frame {index}")))
        };
        let untagged = frames.iter().enumerate().map(cut).collect::<Result<Vec<_>>>()?;
        if untagged.is_empty() {
            return Err(Error::invalid("it has no frames"));
        }
        let hitbox = meta
            .slices
            .iter()
            .find(|slice| slice.name.eq_ignore_ascii_case("hitbox"))
            .and_then(|slice| slice.keys.first());
        let trimmed = frames[0].sprite_source_size.map_or(Vec2::ZERO, |source| vec2(source.x, source.y));
        let hitbox = hitbox.map(|key| {
            Rect::new(key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h).moved(-trimmed - untagged[0].0.pivot)
        });
        let tags = meta.frame_tags.into_iter().map(|tag| tag.resolve(&untagged)).collect::<Result<_>>()?;
        Ok(Self { picture, hitbox, tags, untagged })
    }

    /// The whole picture's size, in texels.
    pub fn size(&self) -> UVec2 {
        uvec2(self.picture.pixels.width(), self.picture.pixels.height())
    }

    /// The names of its tags.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.tags.iter().map(|tag| tag.name.as_str())
    }

    /// The animation with exactly that tag.
    pub fn tagged(&self, name: &str) -> Option<Animation<'_>> {
        let tag = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        Some(Animation { frames: &tag.frames, mirrored: false })
    }

    /// The tag `<state>_<facing>`, or else the other side mirrored, plain `<state>`, or that state facing anywhere.
    pub fn find(&self, state: &str, facing: Direction) -> Option<Animation<'_>> {
        let is_sideways = |direction: Direction| direction.vector().y == 0.0;
        let rank = |tag: &&Tag| match tag.direction {
            Some(direction) if direction == facing => 0,
            Some(direction) if is_sideways(direction) && is_sideways(facing) => 1,
            None => 2,
            Some(_) => 3,
        };
        let tag = self.tags.iter().filter(|tag| tag.state.eq_ignore_ascii_case(state)).min_by_key(rank)?;
        Some(Animation { frames: &tag.frames, mirrored: rank(&tag) == 1 })
    }

    /// The tags that it would need to show `state` facing every way.
    pub fn lacking(&self, state: &str) -> Vec<String> {
        let has = |way| self.tags.iter().any(|tag| tag.state.eq_ignore_ascii_case(state) && tag.direction == way);
        let ways = [
            ("down", has(Some(Direction::Down))),
            ("up", has(Some(Direction::Up))),
            ("right", has(Some(Direction::Right)) || has(Some(Direction::Left))),
        ];
        match ways
            .iter()
            .filter(|(_, is_there)| !is_there && !has(None))
            .map(|(way, _)| format!("{state}_{way}"))
            .collect::<Vec<_>>()
        {
            all if all.len() == ways.len() => vec![state.to_owned()],
            some => some,
        }
    }

    /// Like [`Sheet::find`], falling back to `idle`, `walk`, the first tag and then all frames.
    pub fn animation(&self, state: &str, facing: Direction) -> Animation<'_> {
        let fallback =
            || Animation { frames: self.tags.first().map_or(&self.untagged, |tag| &tag.frames), mirrored: false };
        [state, "idle", "walk"].into_iter().find_map(|state| self.find(state, facing)).unwrap_or_else(fallback)
    }
}
