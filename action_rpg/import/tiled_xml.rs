//! Tiled's older XML as its newer, which is the only form that the `tiled` crate reads.

use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Result, Writer};

/// `tag` without the attributes that `is_dropped` picks by key and value, and with those `added`.
fn changed(tag: &BytesStart, is_dropped: impl Fn(&[u8], &[u8]) -> bool, added: &[(&str, &str)]) -> BytesStart<'static> {
    let mut changed = tag.to_owned();
    let kept = tag.attributes().flatten().filter(|own| !is_dropped(own.key.as_ref(), &own.value));
    changed.clear_attributes();
    for attribute in kept {
        // A value that stood in single quotes may hold double ones.
        changed.push_attribute((
            attribute.key.as_ref(),
            String::from_utf8_lossy(&attribute.value).replace('"', "&quot;").as_bytes(),
        ));
    }
    changed.with_attributes(added.iter().copied())
}

fn has(tag: &BytesStart, key: &str) -> bool {
    matches!(tag.try_get_attribute(key), Ok(Some(_)))
}

/// A map, a tileset or a template.
pub(super) fn modernised(text: &str) -> Result<Vec<u8>> {
    let (mut reader, mut writer, mut opened) = (Reader::from_str(text), Writer::new(Vec::new()), None);
    reader.expand_empty_elements(true);
    // The tiles of a layer that has an element for each.
    let mut listed: Option<Vec<String>> = None;
    loop {
        let event = match (reader.read_event()?, &mut listed) {
            (Event::Eof, _) => return Ok(writer.into_inner()),
            (Event::Start(tag), Some(tiles)) if tag.name().0 == b"tile" => {
                tiles.push(
                    tag.try_get_attribute("gid")?
                        .map_or("0".into(), |gid| String::from_utf8_lossy(&gid.value).into_owned()),
                );
                continue;
            }
            (Event::End(tag), Some(_)) if tag.name().0 == b"tile" => continue,
            (Event::Text(_), Some(_)) => continue,
            (Event::End(tag), Some(tiles)) => {
                if !tiles.is_empty() {
                    opened.take().map_or(Ok(()), |start| writer.write_event(Event::Start(start)))?;
                    writer.write_event(Event::Text(BytesText::new(&std::mem::take(tiles).join(","))))?;
                }
                listed.take_if(|_| tag.name().0 == b"data");
                Event::End(tag)
            }
            (Event::Start(tag), _) => Event::Start(match tag.name().0 {
                b"data" if !has(&tag, "encoding") => {
                    listed = Some(Vec::new());
                    changed(&tag, |_, _| false, &[("encoding", "csv")])
                }
                // The picture says how many tiles there are, and the crate would set memory aside for any count.
                b"tileset" if !has(&tag, "source") => changed(
                    &tag,
                    |key, _| matches!(key, b"tilecount" | b"columns"),
                    &[("tilecount", "0"), ("columns", "1")],
                ),
                // Tiled ignores a tint that has no `#`.
                _ => changed(&tag, |key, value| key == b"tintcolor" && !value.starts_with(b"#"), &[]),
            }),
            (other, _) => other,
        };
        // The crate loses its place after `<a></a>` where it expects `<a/>`.
        match (opened.take(), event) {
            (Some(start), Event::End(_)) => writer.write_event(Event::Empty(start))?,
            (start, event) => {
                start.map_or(Ok(()), |start| writer.write_event(Event::Start(start)))?;
                match event {
                    Event::Start(start) => opened = Some(start),
                    other => writer.write_event(other)?,
                }
            }
        }
    }
}
