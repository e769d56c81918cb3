use super::MAX_IMAGE_SIDE;
use crate::{Error, Result, catch_panic};
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use image::RgbaImage;
use serde_json::json;

/// An `.aseprite` file as Aseprite would export it: its visible layers in a grid of frames, and their JSON.
pub(super) fn export(bytes: &[u8]) -> Result<(RgbaImage, String)> {
    let unreadable = |error: &dyn std::fmt::Display| {
        Error::invalid(format!(
            "this is not a whole Aseprite file: {}",
            error.to_string().chars().take(100).collect::<String>()
        ))
    };
    catch_panic(|| {
        let file = AsepriteFile::load(bytes).map_err(|_| unreadable(&"it is cut short or damaged"))?;
        let (width, height, count) =
            (u32::from(file.size().0).max(1), u32::from(file.size().1).max(1), file.frames().len().max(1) as u32);
        let columns = (2048 / width).clamp(1, count);
        let size = [columns * width, count.div_ceil(columns) * height];
        let cels =
            file.frames().iter().flat_map(|frame| &frame.cels).flat_map(|cel| [cel.size.0, cel.size.1]).map(u32::from);
        if cels.chain(size).any(|side| side > MAX_IMAGE_SIDE) {
            return Err(Error::invalid(format!(
                "its {count} frames of {width}x{height} pixels do not fit the limit of {MAX_IMAGE_SIDE} each way"
            )));
        }
        let (mut sheet, mut frames) = (RgbaImage::new(size[0], size[1]), Vec::new());
        for (index, frame) in (0..).zip(file.frames()) {
            let (mut picture, x, y) =
                (RgbaImage::new(width, height), index % columns * width, index / columns * height);
            file.render_frame(index as usize, &mut picture, &LayerSelection::Visible)
                .map_err(|error| unreadable(&error))?;
            image::imageops::replace(&mut sheet, &picture, x.into(), y.into());
            frames.push(json!({"frame": {"x": x, "y": y, "w": width, "h": height}, "duration": frame.duration}));
        }
        let tags = file.tags().iter().map(|tag| {
            let direction = match tag.direction {
                AnimationDirection::Reverse => "reverse",
                AnimationDirection::PingPong => "pingpong",
                AnimationDirection::PingPongReverse => "pingpong_reverse",
                _ => "forward",
            };
            json!({"name": tag.name, "from": tag.range.start(), "to": tag.range.end(), "direction": direction})
        });
        let slices = file.slices().iter().map(|slice| {
            let keys = slice.slice_keys.iter().map(|key| {
                let pivot = key.pivot.as_ref().map(|pivot| json!({"x": pivot.x, "y": pivot.y}));
                json!({"frame": key.frame_number, "bounds": {"x": key.x, "y": key.y, "w": key.width, "h": key.height}, "pivot": pivot})
            });
            json!({"name": slice.name, "keys": keys.collect::<Vec<_>>()})
        });
        Ok((sheet, json!({"frames": frames, "meta": {"frameTags": tags.collect::<Vec<_>>(), "slices": slices.collect::<Vec<_>>()}}).to_string()))
    })
}
