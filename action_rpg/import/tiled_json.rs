//! Tiled's JSON as its XML, which is the only form that the `tiled` crate reads. The two have the same names.

use action_rpg_engine::{Error, Result, json};
use serde_json::{Value, json};

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('\n', "&#10;")
}

fn plain(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(escaped(text)),
        Value::Bool(is_set) => Some(u8::from(*is_set).to_string()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn list<'a>(owner: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    owner[key].as_array().into_iter().flatten()
}

/// An element with the plain values of `fields` as its attributes, but for those to `skip`, and its properties.
fn element(tag: &str, fields: &Value, skip: &[&str], children: &str) -> String {
    let is_name =
        |key: &str| key.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !key.is_empty() && !skip.contains(&key);
    let attributes = fields
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| is_name(key))
        .filter_map(|(key, value)| Some(format!(" {key}=\"{}\"", plain(value)?)));
    format!("<{tag}{}>{}{children}</{tag}>", attributes.collect::<String>(), properties(&fields["properties"]))
}

fn property(name: &Value, kind: Option<&str>, value: &Value) -> String {
    let kind = kind.unwrap_or(if value.is_boolean() {
        "bool"
    } else if value.is_i64() {
        "int"
    } else if value.is_number() {
        "float"
    } else {
        "string"
    });
    match value {
        Value::Object(_) => element(
            "property",
            &json!({"name": name, "type": "class", "propertytype": "", "properties": value}),
            &[],
            "",
        ),
        Value::String(text) => element("property", &json!({"name": name, "type": kind, "value": text}), &[], ""),
        other => element(
            "property",
            &json!({"name": name, "type": if other.is_array() { "string" } else { kind }, "value": other.to_string()}),
            &[],
            "",
        ),
    }
}

/// Properties are a list or, in old files and within classes, a map.
fn properties(all: &Value) -> String {
    let listed =
        all.as_array().into_iter().flatten().map(|one| property(&one["name"], one["type"].as_str(), &one["value"]));
    let inner: String = listed
        .chain(all.as_object().into_iter().flatten().map(|(name, value)| property(&name.as_str().into(), None, value)))
        .collect();
    if inner.is_empty() { inner } else { format!("<properties>{inner}</properties>") }
}

fn image(owner: &Value) -> String {
    let size = |key: &str| owner[key].as_u64().unwrap_or(1);
    let fields = json!({"source": owner["image"], "width": size("imagewidth"), "height": size("imageheight"), "trans": owner["transparentcolor"]});
    if owner["image"].as_str().is_some_and(|path| !path.is_empty()) {
        element("image", &fields, &[], "")
    } else {
        String::new()
    }
}

fn object(own: &Value) -> String {
    let flags =
        ["ellipse", "capsule", "point"].into_iter().filter(|flag| own[flag] == true).map(|flag| format!("<{flag}/>"));
    let lines = ["polygon", "polyline"].into_iter().filter(|key| own[key].is_array()).map(|key| {
        format!(
            "<{key} points=\"{}\"/>",
            list(own, key)
                .map(|point| format!("{},{}", point["x"].as_f64().unwrap_or(0.0), point["y"].as_f64().unwrap_or(0.0)))
                .collect::<Vec<_>>()
                .join(" ")
        )
    });
    let text = own["text"]["text"].as_str().map(|text| format!("<text>{}</text>", escaped(text)));
    element("object", own, &["ellipse", "capsule", "point"], &flags.chain(lines).chain(text).collect::<String>())
}

fn tile_data(owner: &Value) -> String {
    plain(&owner["data"]).unwrap_or_else(|| list(owner, "data").filter_map(plain).collect::<Vec<_>>().join(","))
}

fn layer(own: &Value) -> String {
    let (tag, children) = match own["type"].as_str() {
        Some("tilelayer") => {
            let chunks: String =
                list(own, "chunks").map(|chunk| element("chunk", chunk, &["data"], &tile_data(chunk))).collect();
            let fields = json!({"encoding": own["encoding"].as_str().unwrap_or("csv"), "compression": own["compression"].as_str().filter(|name| !name.is_empty())});
            ("layer", element("data", &fields, &[], &(chunks + &tile_data(own))))
        }
        Some("imagelayer") => ("imagelayer", image(own)),
        Some("group") => ("group", list(own, "layers").map(layer).collect()),
        _ => ("objectgroup", list(own, "objects").map(object).collect()),
    };
    element(tag, own, &["type", "data", "image"], &children)
}

fn tileset(own: &Value) -> String {
    let tile = |tile: &Value| {
        let frames: String = list(tile, "animation").map(|frame| element("frame", frame, &[], "")).collect();
        let animation = if frames.is_empty() { frames } else { format!("<animation>{frames}</animation>") };
        element(
            "tile",
            tile,
            &["image"],
            &(image(tile) + &tile.get("objectgroup").map(layer).unwrap_or_default() + &animation),
        )
    };
    let offset = own.get("tileoffset").map(|offset| element("tileoffset", offset, &[], "")).unwrap_or_default();
    let terrains = if list(own, "wangsets").next().is_some() {
        "<wangsets><wangset name=\"\" type=\"corner\" tile=\"-1\"></wangset></wangsets>"
    } else {
        ""
    };
    element(
        "tileset",
        own,
        &["type", "image"],
        &(offset + &image(own) + &list(own, "tiles").map(tile).collect::<String>() + terrains),
    )
}

/// A map, a tileset or a template.
pub(super) fn to_xml(text: &str) -> Result<String> {
    let file: Value = json::parse(text)?;
    match () {
        () if file.get("orientation").is_some() => Ok(element(
            "map",
            &file,
            &["type"],
            &list(&file, "tilesets").map(tileset).chain(list(&file, "layers").map(layer)).collect::<String>(),
        )),
        () if file.get("object").is_some() => Ok(format!(
            "<template>{}{}</template>",
            file.get("tileset").map(tileset).unwrap_or_default(),
            object(&file["object"])
        )),
        () if file.get("tilewidth").is_some() => Ok(tileset(&file)),
        () => Err(Error::invalid("this JSON is not from Tiled")),
    }
}
