//! What keeps the game fast, tested without a clock.

use crate::Sandbox;
use action_rpg::Launch;
use action_rpg::engine::input::{Event, Key};

#[test]
fn a_steady_step_of_the_demo_allocates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Launch::headless(None, folder.path().into()).unwrap();
    let mut pace = |step: u32| {
        app.handle(&Event::key(Key::Right, step % 100 < 50));
        app.handle(&Event::key(Key::Left, step % 100 >= 50));
        let planned =
            |app: &action_rpg::engine::app::App<action_rpg::Session>| app.game.world.navigation.routes_planned();
        let before = planned(&app);
        let allocations = allocation_counter::measure(|| app.step()).count_total;
        // pathfinding's A* allocates, so a step in which a patrol plans its next leg is not steady.
        (planned(&app) == before).then_some(allocations)
    };
    (0..3000).for_each(|step| _ = pace(step));
    let steady: Vec<_> = (0..1000).filter_map(pace).collect();
    assert!(steady.len() > 950 && steady.iter().sum::<u64>() == 0, "{} steps: {steady:?}", steady.len());
}

#[test]
fn a_mistake_far_down_a_long_yarn_file_has_its_own_line() {
    let sandbox = Sandbox::new();
    let node = |index| format!("\n// Next.\ntitle: Long{index}\n---\nLine {index}.\n<<jump Long0>>\n===\n");
    let nodes: String = (0..100).map(node).collect();
    let compile = |tail: &str| {
        let file = sandbox.write("assets/dialogue/long.yarn", &format!("{nodes}{tail}"));
        let root = file.ancestors().nth(3).unwrap().into();
        action_rpg::dialogue::Script::compile(&action_rpg::engine::assets::Files::Folder(root))
    };
    assert_eq!(compile("// The end.\n").unwrap().file_of("Long99"), "assets/dialogue/long.yarn");
    for (mistake, line) in [("<<set $x to 1 + true>>", 703), ("<<set $x to>>", 701)] {
        let error = compile(&format!("title: Bad\n---\n{mistake}\n===\n")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("assets/dialogue/long.yarn: line {line}: ")), "{error}");
    }
}
