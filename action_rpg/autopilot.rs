//! Script commands that play by pressing keys, as a player would.

use crate::controls::Action;
use crate::session::Session;
use crate::world::Role;
use action_rpg_engine::app::App;
use action_rpg_engine::input::Trigger;
use action_rpg_engine::physics::{Gait, Height};
use action_rpg_engine::script::{Replay, numbers};
use action_rpg_engine::{Direction, Error, Rect, Result, Vec2, steps};

const TOLERANCE: f32 = 0.15;
/// Steps without getting nearer, after which a route is planned anew.
const PATIENCE: u32 = 40;
const MAX_FRUITLESS_PLANS: u32 = 12;

fn set(replay: &mut Replay<Session>, action: Action, down: bool) {
    if let Trigger::Key(key, _) = replay.app.game.settings.controls.trigger(action, false) {
        replay.set_key(key, down);
    }
}

fn press(replay: &mut Replay<Session>, action: Action) {
    set(replay, action, true);
    replay.wait(1);
    set(replay, action, false);
    replay.wait(1);
}

/// Holds the arrow keys that point along `way`, and no others.
fn steer(replay: &mut Replay<Session>, way: Vec2) {
    for (action, is_down) in [
        (Action::Left, way.x < 0.0),
        (Action::Right, way.x > 0.0),
        (Action::Up, way.y < 0.0),
        (Action::Down, way.y > 0.0),
    ] {
        set(replay, action, is_down);
    }
}

/// The points to `goal`, the last first. The route keeps out of holes.
fn plan(session: &mut Session, goal: Vec2) -> Vec<Vec2> {
    let world = &mut session.world;
    let own = &world.entities[world.hero_id].body;
    let mut body = own.clone().with_gait(Gait { stopped_by: Height::Hazard, ..own.gait });
    world.physics.free(&mut body);
    let mut route = world.navigation.route(&world.physics, &body, goal);
    // Keys only give eight ways, so a slanting leg is walked as many short ones.
    if let [end] = route.points[..] {
        let count = (body.position.distance(end) * 4.0).ceil().max(1.0);
        route.points = (1..=count as u32).map(|index| body.position.lerp(end, index as f32 / count)).collect();
    }
    let last_bit = route.points.last().is_none_or(|last| last.distance(goal) < 1.5 && *last != goal).then_some(goal);
    route.points.into_iter().chain(last_bit).rev().collect()
}

/// Holds the keys for one step along `route`, dropping the points that are passed.
fn follow(replay: &mut Replay<Session>, route: &mut Vec<Vec2>) {
    let player = replay.app.game.world.player();
    let (position, velocity) = (player.body.position, player.wish);
    let stride = velocity.length() * 0.01 * replay.app.game.clock.speed().max(1.0);
    while route.len() > 1 && route.pop_if(|next| next.distance(position) < stride.max(0.05) * 2.0).is_some() {}
    let braking = if route.len() == 1 { velocity * velocity.length() / 200.0 } else { Vec2::ZERO };
    let offset = route.last().map_or(Vec2::ZERO, |next| *next - position - braking);
    steer(replay, Vec2::select(offset.abs().cmpgt(Vec2::splat(0.045)), offset, Vec2::ZERO));
    replay.wait(1);
}

fn check_able(replay: &Replay<Session>) -> Result<()> {
    let (app, session) = (&replay.app, &replay.app.game);
    let cause = match app.top() {
        _ if !app.is_running() => "the game has ended".to_owned(),
        _ if session.world.hero.is_dead() => "the player is dead".to_owned(),
        "hud" if session.clock.paused || session.tools.camera.is_manual() => {
            "the world is frozen, or the free camera has the keys".to_owned()
        }
        "hud" => return Ok(()),
        scene => format!("the scene `{scene}` is open"),
    };
    Err(Error::invalid(format!("{cause}, with the player at {}", session.world.hero_spot().position)))
}

fn wait_out_portal(replay: &mut Replay<Session>) {
    while replay.app.game.world.hero.iris().is_some() && check_able(replay).is_ok() {
        replay.wait(1);
    }
}

/// `walk X Y`. It also ends when a portal has taken him, or a dialogue has begun on the way.
pub(crate) fn walk(replay: &mut Replay<Session>, goal: Vec2) -> Result<()> {
    wait_out_portal(replay);
    check_able(replay)?;
    let walked = walk_to(replay, goal);
    steer(replay, Vec2::ZERO);
    wait_out_portal(replay);
    walked
}

fn walk_to(replay: &mut Replay<Session>, goal: Vec2) -> Result<()> {
    let patience = (PATIENCE as f32 / replay.app.game.clock.speed().min(1.0)) as u32;
    let (mut fruitless_plans, mut shortest) = (0, f32::INFINITY);
    while fruitless_plans < MAX_FRUITLESS_PLANS {
        let (mut route, start) = (plan(&mut replay.app.game, goal), replay.app.game.world.hero_spot());
        let length = route.iter().rev().fold((0.0, start.position), |(sum, from), &to| (sum + from.distance(to), to)).0;
        fruitless_plans = if length < shortest - 0.2 { 0 } else { fruitless_plans + 1 };
        shortest = shortest.min(length);
        let (mut best, mut idle) = ((usize::MAX, 0.0), 0);
        while idle < patience {
            follow(replay, &mut route);
            let (world, player) = (&replay.app.game.world, replay.app.game.world.player());
            let is_at_rest = player.wish == Vec2::ZERO && player.knock == Vec2::ZERO && world.hero.is_in_control();
            if world.hero.iris().is_some()
                || replay.app.top() == "dialog"
                || (is_at_rest && player.body.position.distance(goal) <= TOLERANCE)
            {
                return Ok(());
            }
            check_able(replay)?;
            let now = (route.len(), route.last().map_or(0.0, |next| next.distance(player.body.position)));
            (best, idle) = if now.0 < best.0 || now.1 < best.1 - 0.01 {
                (now, 0)
            } else {
                (best, idle + u32::from(world.hero.is_in_control()))
            };
            if route.len() == 1 && idle > 10 && now.1 <= TOLERANCE {
                route.clear();
            } else if player.body.gait.floor != start.floor {
                shortest = f32::INFINITY;
                break;
            }
        }
    }
    Err(Error::invalid(format!(
        "the player cannot get there: he is stuck at {}",
        replay.app.game.world.hero_spot().position
    )))
}

/// `read`: presses the talk key until the dialog box has closed. Each question gets its first answer.
pub(crate) fn read(replay: &mut Replay<Session>) -> Result<()> {
    for _ in 0..steps(300.0) {
        replay.wait(3);
        if replay.app.top() != "dialog" || !replay.app.is_running() {
            return Ok(());
        }
        press(replay, Action::Talk);
    }
    Err(Error::invalid("the dialogue does not end"))
}

/// `fight [RADIUS]`: goes for the nearest enemy with the sword, until none is left that near to where he began.
pub(crate) fn fight(replay: &mut Replay<Session>, arguments: &str) -> Result<()> {
    let [radius] = if arguments.is_empty() { [7.0] } else { numbers(arguments)? };
    let fought = fight_round(replay, Rect::around(replay.app.game.world.hero_spot().position, Vec2::splat(radius)));
    steer(replay, Vec2::ZERO);
    replay.wait(30);
    fought
}

fn fight_round(replay: &mut Replay<Session>, arena: Rect) -> Result<()> {
    let mut route = Vec::new();
    for turn in 0..steps(180.0) {
        if replay.app.top() == "dialog" || replay.app.game.world.hero.iris().is_some() {
            return Ok(());
        }
        check_able(replay)?;
        let (world, mut nearest) = (&replay.app.game.world, None);
        let hero = world.hero_spot();
        world.near(arena, |id, enemy| {
            let gap = hero.position.clamp(enemy.body.rect().min, enemy.body.rect().max).distance(hero.position);
            if enemy.role == Role::Enemy && enemy.body.gait.floor == hero.floor {
                nearest = Some(nearest.map_or((gap.to_bits(), id), |best| (gap.to_bits(), id).min(best)));
            }
        });
        let Some((gap, enemy)) = nearest.map(|(gap, id)| (f32::from_bits(gap), world.entities[id].body.position))
        else {
            return Ok(());
        };
        let App { game, cx, .. } = &mut replay.app;
        if gap < 1.3 && nearest.is_some_and(|(_, id)| game.play(&cx.assets).can_reach(hero, id)) {
            steer(replay, Direction::of(enemy - hero.position).unwrap_or_default().vector());
            press(replay, Action::Attack);
            steer(replay, Vec2::ZERO);
            replay.wait(22);
            route.clear();
        } else {
            if route.is_empty() || turn % 20 == 0 {
                route = plan(&mut replay.app.game, enemy);
            }
            follow(replay, &mut route);
        }
    }
    Err(Error::invalid(format!("the fight does not end: he is at {}", replay.app.game.world.hero_spot().position)))
}
