use crate::rules::{Board, Difficulty, Ending, Pig, SIZE, Side, Thing};
use action_rpg_engine::Direction::{self, Down, Left, Right, Up};
use action_rpg_engine::IVec2;
use std::cmp::Reverse;

const SEEDS: u64 = 20;
const MAX_STEPS: u32 = 30_000;

/// How many free cells can be reached from `start`, counted only until the pig would fit in them.
fn room(pig: &Pig, start: IVec2) -> usize {
    let mut is_taken = [[false; SIZE.y as usize]; SIZE.x as usize];
    pig.cells.iter().for_each(|cell| is_taken[cell.x as usize][cell.y as usize] = true);
    let (mut open, mut count) = (vec![start], 0);
    while let Some(cell) = open.pop().filter(|_| count < pig.length()) {
        let place = is_taken.get_mut(cell.x as usize).and_then(|column| column.get_mut(cell.y as usize));
        if place.is_some_and(|is_taken| !std::mem::replace(is_taken, true)) {
            count += 1;
            open.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|side| cell + side));
        }
    }
    count
}

/// Steers round dead ends and all that it does not chase, toward the nearest thing that it does.
pub fn chase(board: &Board, side: Side) -> Direction {
    let is_prey = |thing: &&Thing| thing.side() == Some(side);
    let prey = board.things.iter().filter(is_prey).min_by_key(|thing| thing.cell.manhattan_distance(board.pig.head()));
    let cost = |&direction: &Direction| {
        let cell = board.pig.ahead(direction);
        let is_taken = board.things.iter().any(|thing| thing.cell == cell && !is_prey(&thing));
        (Reverse(room(&board.pig, cell)), is_taken, prey.map(|prey| prey.cell.manhattan_distance(cell)))
    };
    let ways = [board.pig.facing, Up, Right, Down, Left];
    ways.into_iter().filter(|&way| !board.pig.is_reverse(way)).min_by_key(cost).unwrap()
}

fn play(difficulty: Difficulty, seed: u64, side: Side) -> Board {
    let mut board = Board::new(difficulty, seed);
    while board.ending.is_none() && board.steps < MAX_STEPS {
        board.turn(chase(&board, side));
        board.step();
        let mut taken: Vec<_> = board.pig.cells.iter().chain(board.things.iter().map(|thing| &thing.cell)).collect();
        taken.sort_unstable_by_key(|cell| cell.to_array());
        assert!(taken.windows(2).all(|pair| pair[0] != pair[1]), "two things share a cell in {board:?}");
        assert!(board.count(Side::Obstacle) <= difficulty.cap(Side::Obstacle));
    }
    board
}

#[test]
fn bots_reach_both_endings_at_every_difficulty() {
    for (side, ending) in [(Side::Resource, Ending::GameOver), (Side::Obstacle, Ending::Victory)] {
        for difficulty in Difficulty::ALL {
            let games = (0..SEEDS).map(|seed| play(difficulty, seed, side));
            let mut steps: Vec<_> = games.filter(|game| game.ending == Some(ending)).map(|game| game.steps).collect();
            steps.sort_unstable();
            let (count, median) = (steps.len() as u64, steps.get(steps.len() / 2));
            println!("{difficulty:?}: {ending:?} in {count} of {SEEDS} games, median {median:?} steps");
            assert_eq!(count, SEEDS);
        }
    }
}

#[test]
fn a_seed_fixes_the_game() {
    let game = |seed| play(Difficulty::SelfMade, seed, Side::Obstacle);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1).things, game(2).things);
}
