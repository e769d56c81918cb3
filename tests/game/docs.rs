use action_rpg::engine::kinds::{Geometry, Property, PropertyType};
use action_rpg::kinds::Registry;

const MARK: &str = "<!-- The rest is written by `UPDATE_DOCS=1 cargo test kinds_page`. -->\n";

fn type_name(kind: PropertyType) -> String {
    match kind {
        PropertyType::Bool => "true or false".into(),
        PropertyType::Integer(min, max) => format!("whole, {min} to {max}"),
        PropertyType::Number(min, max) => format!("{min} to {max}"),
        PropertyType::Choice(words) => words.join(", "),
        PropertyType::Listed(list) => format!("one of the {list}"),
        PropertyType::Link => "an object's id".into(),
        PropertyType::Paragraphs => "text".into(),
        other => format!("{other:?}").to_lowercase(),
    }
}

fn table<'a>(properties: impl Iterator<Item = &'a Property>) -> String {
    let row = |property: &Property| {
        let default = if property.default.is_null() || property.default == "" {
            String::new()
        } else {
            format!("`{}`", property.default)
        };
        format!("| `{}` | {} | {default} | {} |\n", property.name, type_name(property.kind), property.help)
    };
    let rows: String = properties.map(row).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("\n| Property | Holds | Default | Meaning |\n|---|---|---|---|\n{rows}")
    }
}

#[test]
fn the_kinds_page_equals_the_declarations() {
    let (kinds, common) = (Registry::default().declared, action_rpg::kinds::kind("", "", 0, "").properties);
    let mut tables = format!("\n## The scene\n{}\n## Every kind\n{}", table(kinds.scene.iter()), table(common.iter()));
    for kind in kinds.all() {
        let shape = [
            (Geometry::Fixed, "Always"),
            (Geometry::Area, "A rectangle, at first"),
            (Geometry::Any, "A rectangle or a multiline, at first"),
        ];
        let shape = shape.iter().find(|(geometry, _)| *geometry == kind.geometry).unwrap().1;
        let own = table(kind.properties.iter().filter(|property| !common.contains(property)));
        tables += &format!("\n## {}\n\n{} {shape} {} by {}.\n{own}", kind.name, kind.help, kind.size.x, kind.size.y);
    }
    let path = crate::source().join("docs/kinds.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let expected = format!("{}{MARK}{tables}", page.split(MARK).next().unwrap());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &expected).unwrap();
    } else {
        assert!(page == expected, "docs/kinds.md is out of date: run `UPDATE_DOCS=1 cargo test kinds_page`");
    }
}
