//! The `state` line, and the script commands that know the game.

use crate::autopilot;
use crate::progress::{Flag, Spot};
use crate::saves::Saves;
use crate::scenes;
use crate::session::Session;
use crate::settings::Settings;
use action_rpg_engine::app::{App, Transition};
use action_rpg_engine::assets::{read_file, write_file};
use action_rpg_engine::json::{self, number};
use action_rpg_engine::level::MAX_COORDINATE;
use action_rpg_engine::script::{Replay, Scripted, numbers, split, text};
use action_rpg_engine::{Error, Result, Vec2};
use serde_json::{Value, json};
use std::path::Path;

impl Scripted for Session {
    const COUNTERS: &[&str] = &["flags", "items"];

    fn state(app: &App<Self>) -> Value {
        let (session, player) = (&app.game, app.game.world.player());
        let actor = |actor: &crate::world::Entity| {
            let mut fields =
                json!({"kind": actor.kind, "x": number(actor.body.position.x), "y": number(actor.body.position.y)});
            fields["pose"] = if actor.look.pose.is_empty() { "idle" } else { &actor.look.pose }.into();
            if !actor.name.is_empty() {
                fields["name"] = actor.name.as_str().into();
            }
            fields
        };
        let Spot { position, floor } = player.spot();
        json!({
            "step": app.cx.step,
            "level": session.world.name,
            "scenes": app.scene_names(),
            "player": {
                "x": number(position.x), "y": number(position.y), "health": session.progress.health,
                "maxHealth": session.progress.max_health, "floor": floor, "facing": player.look.facing, "pose": player.look.pose,
                "item": session.progress.chosen,
            },
            "actors": session.world.actors(session.levels.current.level()).map(actor).collect::<Vec<_>>(),
            "flags": session.progress.flags(),
            "items": session.progress.items(),
            "effects": app.cx.effects,
            "muted": app.cx.audio.mix.muted,
            "music": session.world.tune(),
            "unsaved": session.levels.current.is_unsaved(),
        })
    }

    fn command(replay: &mut Replay<Self>, name: &str, arguments: &str) -> Option<Result<()>> {
        let App { game, cx, .. } = &mut replay.app;
        Some(match name {
            "walk" => position(arguments).and_then(|goal| autopilot::walk(replay, goal)),
            "fight" => autopilot::fight(replay, arguments),
            "read" => autopilot::read(replay),
            "set" => set(game, arguments),
            "give" => give(game, arguments),
            "goto" => go_to(&mut replay.app, arguments),
            "level" => crate::launch::reopen(&mut replay.app, Path::new(&text(arguments))),
            "seed" => arguments.parse().map_err(|_| Error::invalid("a seed is a whole number from 0 up")).map(|seed| {
                game.seed = seed;
                game.build_world(cx, None);
            }),
            "options" => json::parse::<Settings>(arguments).map(|settings| {
                game.settings = settings;
                game.settings.apply(cx);
            }),
            "slot" => fill_slot(&game.saves, arguments),
            "title" => {
                let scenes = scenes::at_title(game);
                game.slot = None;
                replay.app.change(Transition::Reset(scenes));
                Ok(())
            }
            _ => return None,
        })
    }
}

fn position(arguments: &str) -> Result<Vec2> {
    let position = Vec2::from(numbers(arguments)?);
    let refusal = || Error::invalid(format!("coordinates must be within ±{MAX_COORDINATE}"));
    (position.abs().max_element() <= MAX_COORDINATE).then_some(position).ok_or_else(refusal)
}

fn set(session: &mut Session, arguments: &str) -> Result<()> {
    match split(arguments.trim_start_matches('$')) {
        ("", _) => return Err(Error::invalid("expected the name of a flag")),
        (name, "") => session.progress.set_flag(name, Flag::Bool(true)),
        (name, value) => {
            session.progress.set_flag(name, json::parse(value).unwrap_or_else(|_| Flag::Text(value.into())))
        }
    }
    Ok(())
}

fn give(session: &mut Session, arguments: &str) -> Result<()> {
    let (id, count) = split(arguments);
    let item = session.project.items.get(id).ok_or_else(|| Error::invalid(format!("there is no item `{id}`")))?;
    session.progress.give(&session.project, item, if count.is_empty() { 1 } else { numbers::<1>(count)?[0] as i32 });
    Ok(())
}

/// `goto X Y`, `goto LEVEL` or `goto LEVEL X Y`.
fn go_to(app: &mut App<Session>, arguments: &str) -> Result<()> {
    let (level, place) = if numbers::<2>(arguments).is_ok() { ("", arguments) } else { split(arguments) };
    if !level.is_empty() {
        app.game.switch_level(&app.cx, level)?;
        app.game.build_world(&app.cx, None);
    }
    if level.is_empty() || !place.is_empty() {
        let spot = Spot { position: position(place)?, ..app.game.world.hero_spot() };
        app.game.play(&app.cx.assets).put_hero(spot);
    }
    Ok(())
}

fn fill_slot(saves: &Saves, arguments: &str) -> Result<()> {
    let (slot, content) = split(arguments);
    let slot = slot
        .parse()
        .ok()
        .filter(|slot| (1..=Saves::SLOTS).contains(slot))
        .ok_or_else(|| Error::invalid("a slot is 1, 2 or 3"))?;
    let (path, content) = (saves.path(slot - 1), text(content));
    if path.exists() && read_file(&path).ok().as_ref() != Some(&content) {
        return Err(Error::file(
            path.display(),
            "it holds another game, which a script does not replace: use other `--saves`",
        ));
    }
    write_file(&path, content.as_bytes())
}

/// The lines that a recording begins with: all that the play depends on.
pub fn preamble(app: &App<Session>, path: Option<&Path>) -> Result<String> {
    let session = &app.game;
    let quoted = |text: &str| Value::from(text).to_string();
    let mut lines = Vec::new();
    lines.extend(
        path.and_then(|path| path.canonicalize().ok()).map(|path| format!("level {}", quoted(&path.to_string_lossy()))),
    );
    lines.push(format!("seed {}", session.seed));
    lines.push(format!("options {}", serde_json::to_string(&session.settings).map_err(Error::invalid)?));
    for slot in (0..Saves::SLOTS).filter(|&slot| session.saves.path(slot).exists()) {
        lines.push(format!("slot {} {}", slot + 1, quoted(&read_file(&session.saves.path(slot)).unwrap_or_default())));
    }
    lines.extend((app.top() == "title").then(|| "title".to_owned()));
    lines.push(format!("resize {} {} {}", app.cx.window.size.x, app.cx.window.size.y, app.cx.window.density));
    Ok(lines.join("\n"))
}
