//! Checks of the dialogue, the items and the flags that tie levels together.

use super::Lists;
use crate::dialogue::{Cue, Place};
use crate::items::{Items, Use};
use crate::project::{GAME_FILE, Project};
use crate::wiring::Assignments;
use action_rpg_engine::Error;
use action_rpg_engine::assets::Assets;
use action_rpg_engine::kinds::PropertyType;
use action_rpg_engine::level::Level;
use std::collections::BTreeSet;

/// Every flag that the dialogue or an object of `levels` can set.
pub fn set_flags<'a>(levels: impl Iterator<Item = &'a Level>, project: &Project) -> BTreeSet<String> {
    let placed = levels.flat_map(Level::objects).filter_map(|(_, object)| object.properties().get("sets")?.as_str());
    let texts: BTreeSet<_> =
        placed.chain(project.kinds.declared.all().iter().map(|kind| kind.defaults().text("sets"))).collect();
    let assignments: Vec<Assignments> = texts.into_iter().filter_map(|text| text.parse().ok()).collect();
    assignments.iter().flat_map(Assignments::flags).map(String::from).chain(project.script.flags_set()).collect()
}

/// The warnings about a project as a whole, given all its `levels`.
pub fn project_problems(levels: &[&Level], project: &Project, assets: &Assets) -> Vec<Error> {
    let lists = Lists::new(project, assets);
    let mut warnings = dialogue_problems(levels, project, assets, &lists);
    warnings.extend(super::sheets::problems(levels, project, assets));
    let mut need = |file: &str, what: &str, name: &str, exists: bool| {
        warnings.extend(
            (!exists && !name.is_empty()).then(|| Error::file(file, format!("the {what} `{name}` does not exist"))),
        );
    };
    let config = &project.config;
    need(GAME_FILE, "hero's sprite", &config.hero.sprite, assets.sheet(&config.hero.sprite).is_some());
    need(GAME_FILE, "hero's weapon", &config.hero.weapon, project.items.get(&config.hero.weapon).is_some());
    need(GAME_FILE, "title music", &config.title_music, assets.musics.get(&config.title_music).is_some());
    for item in &project.items.0 {
        let sprites = [Some(&item.icon), item.pickup.as_ref(), item.counter.as_ref()];
        sprites
            .into_iter()
            .flatten()
            .for_each(|sprite| need(Items::FILE, "sprite", sprite, assets.animation(sprite).is_some()));
        item.sound.iter().for_each(|sound| need(Items::FILE, "sound", sound, assets.sounds.get(sound).is_some()));
        match &item.action {
            Some(Use::Shoot(kind) | Use::Place(kind)) => {
                need(Items::FILE, "kind", kind, project.kinds.get(kind).is_some())
            }
            Some(Use::Dialogue(node)) => need(Items::FILE, "node", node, project.script.node(node).is_some()),
            _ => {}
        }
    }
    for kind in &project.kinds.declared.all()[project.kinds.declared.built_in().len()..] {
        let file = format!("{}/{}.json", action_rpg_engine::kinds::FOLDER, kind.name);
        for (property, name) in
            kind.properties.iter().filter_map(|property| Some((property, property.default.as_str()?)))
        {
            need(
                &file,
                property.name,
                name,
                lists.allow(property.kind, name) && property.missing_asset(name, assets).is_none(),
            );
        }
    }
    warnings
}

fn dialogue_problems(levels: &[&Level], project: &Project, assets: &Assets, lists: &Lists) -> Vec<Error> {
    let (script, flags) = (&project.script, set_flags(levels.iter().copied(), project));
    let in_node = |node: &str, cause: String| Error::file(script.file_of(node), format!("node {node}: {cause}"));
    let unset: BTreeSet<_> = script.flags_read().filter(|(_, flag)| !flags.contains(flag)).collect();
    let mut warnings: Vec<_> = unset
        .into_iter()
        .map(|(node, flag)| in_node(node, format!("it reads the flag `{flag}`, which nothing sets")))
        .collect();
    let unknown = script.items_counted().filter(|(_, item)| project.items.get(item).is_none());
    warnings.extend(unknown.map(|(node, item)| in_node(node, format!("the item `{item}` does not exist"))));
    let lost = script.jumps().filter(|(_, target)| script.node(target) != Some(target));
    warnings.extend(
        lost.map(|(node, target)| in_node(node, format!("it jumps to the node `{target}`, which does not exist"))),
    );

    // A command with an expression in it is only known when it runs.
    let cues: Vec<_> = script
        .commands()
        .filter(|(_, text)| !text.contains('{'))
        .map(|(node, text)| (node, text.parse::<Cue>()))
        .collect();
    let spawned = cues
        .iter()
        .filter_map(|(_, cue)| if let Ok(Cue::Spawn(_, name, _)) = cue { Some(name.as_str()) } else { None });
    let placed = levels.iter().flat_map(|level| level.objects()).map(|(_, object)| object.name());
    let actors: BTreeSet<_> = placed.chain(spawned).chain(["hero"]).map(str::to_lowercase).collect();
    for (node, cue) in &cues {
        match cue {
            Err(error) => warnings.push(in_node(node, error.to_string())),
            Ok(cue) => warnings.extend(
                missing(cue, &actors, project, assets, lists)
                    .into_iter()
                    .map(|what| in_node(node, format!("the {what} does not exist"))),
            ),
        }
    }
    warnings
}

/// What `cue` names that is not there.
fn missing(cue: &Cue, actors: &BTreeSet<String>, project: &Project, assets: &Assets, lists: &Lists) -> Vec<String> {
    let need = |what: &str, name: &str, exists: bool| (!exists && !name.is_empty()).then(|| format!("{what} `{name}`"));
    let actor = |name: &str| need("name", name, actors.contains(&name.to_lowercase()));
    let place = |place: &Place| if let Place::Of(name) = place { actor(name) } else { None };
    let found = match cue {
        Cue::Move(name, to) | Cue::Teleport(name, to) => [actor(name), place(to)],
        Cue::Turn(name, _) | Cue::Animate(name, _) | Cue::Remove(name) => [actor(name), None],
        Cue::Pan(Some(to)) => [place(to), None],
        Cue::Spawn(kind, _, to) => [need("kind", kind, project.kinds.get(kind).is_some()), place(to)],
        Cue::Sound(name) => [need("sound", name, assets.sounds.get(name).is_some()), None],
        Cue::Music(Some(name)) => [need("tune", name, assets.musics.get(name).is_some()), None],
        Cue::Give(item, _) => [need("item", item, project.items.get(item).is_some()), None],
        Cue::Goto(level, name) => [need("level", level, lists.allow(PropertyType::Level, level)), actor(name)],
        _ => [None, None],
    };
    found.into_iter().flatten().collect()
}
