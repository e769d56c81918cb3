use crate::rules::Difficulty::{self, SelfMade, Shopkeeper, SilverSpoon};
use crate::rules::Side::{Obstacle, Resource};
use crate::rules::economy::{threshold, value};
use crate::rules::{Bacon, Board, Clock, Ending, Event, Kind, Role, Thing};
use action_rpg_engine::{Direction, IVec2, ivec2};

/// An empty board with a straight pig that has just the capital for its length.
fn board(difficulty: Difficulty, length: usize) -> Board {
    let mut board = Board::new(difficulty, 1);
    board.things.clear();
    board.pig.cells = (0..length as i32).map(|behind| ivec2(30 - behind, 12)).collect();
    board.capital = threshold(length);
    board
}

fn place(board: &mut Board, role: Role, offset: IVec2) -> Thing {
    board.things.push(Thing { role, cell: board.pig.head() + offset, life: 20 });
    board.things[board.things.len() - 1]
}

fn walk(board: &mut Board, ways: &[Direction]) {
    for &way in ways {
        assert!(board.turn(way));
        board.step();
    }
}

#[test]
fn the_start_and_the_table_of_difficulties() {
    for difficulty in Difficulty::ALL {
        let board = Board::new(difficulty, 1);
        assert_eq!(board.pig.cells, [ivec2(20, 12), ivec2(19, 12), ivec2(18, 12)]);
        assert_eq!((board.capital, board.count(Resource), board.count(Obstacle)), (100, 3, difficulty.rank() as usize));
    }
    assert_eq!(Difficulty::ALL.map(Difficulty::step_millis), [400, 200, 133, 100]);
    assert_eq!(Difficulty::ALL.map(|at| (at.cap(Resource), at.cap(Obstacle))), [(12, 3), (6, 6), (4, 9), (3, 12)]);
    assert_eq!((SelfMade.lifetime(Resource), SelfMade.lifetime(Obstacle)), (56, 65));
    assert_eq!([3, 4, 5, 10, 50].map(threshold), [100, 125, 156, 472, 3_540_578]);
}

#[test]
fn things_are_worth_the_listed_values() {
    let mut board = board(SilverSpoon, 3);
    place(&mut board, Role::Stake(Kind::Ore, 2), IVec2::X);
    board.step();
    assert_eq!((board.capital, board.pig.length()), (121, 3));
    assert_eq!(value(Kind::TradeUnion, 3, Shopkeeper, 10), -254);
    assert_eq!(value(Kind::Ore, 2, Shopkeeper, 10), 75);
}

#[test]
fn privilege_costs_the_poor_and_pays_the_rich() {
    for (length, capital, net) in [(3, 100, -3), (24, threshold(24), 0), (27, threshold(27), 1), (3, 48, 1)] {
        let mut board = board(SilverSpoon, length);
        (board.capital, board.wants_privilege) = (capital, true);
        assert_eq!(board.net_gain(), net);
        board.step();
        assert_eq!(board.capital, capital + net);
    }
}

#[test]
fn the_border_stops_every_pig_and_hurts_some() {
    for (difficulty, capital) in Difficulty::ALL.into_iter().zip([101, 101, 91, 91]) {
        let mut board = board(difficulty, 3);
        board.pig.cells.iter_mut().for_each(|cell| cell.y = 0);
        let before = board.pig.cells.clone();
        walk(&mut board, &[Direction::Up]);
        assert_eq!((board.capital, board.pig.facing, &board.pig.cells), (capital, Direction::Up, &before));
        assert!(!board.turn(Direction::Left) && board.turn(Direction::Down));
    }
}

#[test]
fn the_body_blocks_and_costs_but_the_tail_is_free() {
    let mut long = board(SilverSpoon, 10);
    walk(&mut long, &[Direction::Up, Direction::Left, Direction::Down]);
    assert_eq!((long.pig.head(), long.capital), (ivec2(29, 11), 472 + 3 + 3 - 47 + 3));

    let mut short = board(SilverSpoon, 4);
    walk(&mut short, &[Direction::Up, Direction::Left]);
    short.capital = 1000;
    walk(&mut short, &[Direction::Down]);
    assert_eq!((short.pig.head(), short.capital, short.pig.length()), (ivec2(29, 12), 1001, 4));
}

#[test]
fn length_follows_capital_by_one_segment_a_step() {
    let mut board = board(SilverSpoon, 3);
    board.capital = 1000;
    assert_eq!(board.step(), [Event::Grew]);
    assert_eq!(board.pig.cells, [31, 30, 29, 28].map(|x| ivec2(x, 12)));
    board.capital = 10;
    assert_eq!(board.step(), [Event::Shed]);
    assert_eq!(board.bacon, [Bacon { cell: ivec2(29, 12), life: 10 }]);
    assert_eq!((board.step(), board.pig.length()), (vec![], 3));
}

#[test]
fn ruin_comes_before_interest_and_is_final() {
    let mut board = board(SilverSpoon, 3);
    board.capital = 5;
    place(&mut board, Role::Stake(Kind::Protest, 1), IVec2::X);
    board.step();
    let ended = board.clone();
    board.step();
    assert_eq!((board.ending, board.capital, &board), (Some(Ending::Victory), 0, &ended));
}

#[test]
fn the_politician_ignores_the_cap() {
    let mut board = board(SelfMade, 10);
    (1..=3).for_each(|y| _ = place(&mut board, Role::Stake(Kind::Oil, 1), ivec2(0, y)));
    place(&mut board, Role::Politician, IVec2::X);
    board.step();
    assert_eq!((board.capital, board.count(Resource)), (472 - 47 + 3, 9));
}

#[test]
fn the_citizen_removes_the_oldest_of_the_nearest_obstacles() {
    let mut board = board(SilverSpoon, 3);
    let [_, oldest, _] = [3, 2, -2].map(|y| place(&mut board, Role::Stake(Kind::Protest, 1), ivec2(1, y)));
    place(&mut board, Role::Citizen, IVec2::X);
    assert_eq!(board.step(), [Event::Removed(Thing { life: 19, ..oldest }), Event::Touched(Role::Citizen, 0)]);
    assert_eq!((board.capital, board.count(Obstacle)), (101, 2));
}

#[test]
fn the_spawner_keeps_its_odds_and_its_distance() {
    for (difficulty, odds) in Difficulty::ALL.into_iter().zip([1.0 / 2.0, 4.0 / 5.0, 9.0 / 10.0, 16.0 / 17.0]) {
        let (mut board, mut spawns, mut obstacles) = (board(difficulty, 3), 0.0, 0.0);
        for _ in 0..8000 {
            let head = board.pig.head();
            board.step();
            assert!(board.things.iter().all(|thing| thing.cell.manhattan_distance(head) > 2));
            obstacles += board.count(Obstacle) as f32;
            spawns += (board.count(Obstacle) + board.count(Resource)) as f32;
            (board.things, board.capital) = (Vec::new(), 100);
        }
        assert!((spawns / 8000.0 - 0.25).abs() < 0.02 && (obstacles / spawns - odds).abs() < 0.03, "{difficulty:?}");
    }
}

#[test]
fn the_clock_carries_its_remainder_and_slows_fourfold() {
    let steps = |is_slowed| {
        let mut clock = Clock::new(Shopkeeper);
        (0..1330).filter(|_| clock.tick(10, is_slowed)).count()
    };
    assert_eq!((steps(false), steps(true)), (100, 25));
}
