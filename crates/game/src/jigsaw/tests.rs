//! The deal and the rules.

use std::hash::Hasher;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::{Action, Game, Grid, Likeness, Mode, Move, Phase, Puzzle, Score, Tile};

fn game(grid: &str, seed: u32, is_turned: bool) -> Game {
    let puzzle = Puzzle::seeded(Mode::Jigsaw, Grid::parse_any(grid).unwrap(), seed);
    Game::new(puzzle.with_turns(is_turned), Likeness::of_shape(1330))
}

fn pieces(game: &Game) -> &Pieces {
    game.pieces().unwrap()
}

fn play(game: &mut Game, moves: &[Move]) -> bool {
    !moves.is_empty() && moves.iter().all(|&step| game.perform(Action::Move(step), 0))
}

/// Drops a piece so far from its fit with another.
fn drop_beside(game: &mut Game, piece: u16, other: u16, miss: i32) {
    let (x, y) = pieces(game).pose(Tile(other)).carry(pieces(game).home(Tile(piece)));
    assert!(play(game, &[MoveKind::Drop.of(Tile(piece), (x + miss, y), 60)]));
}

fn groups(game: &Game) -> Vec<u16> {
    let lowest = |piece| pieces(game).group(piece).iter().map(|piece| piece.0).min().unwrap();
    pieces(game).grid.tiles().map(lowest).collect()
}

#[test]
fn known_deals_never_change() {
    let (large, small) = (game("40x25", 7, false), game("4x3", 1, true));
    let print = |text: String| {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        format!("{:016x}", hasher.finish())
    };
    let deal = |game: &Game| {
        let lie = |piece| (pieces(game).centre(piece), pieces(game).pose(piece).turns);
        print(format!("{:?}", pieces(game).grid.tiles().map(lie).collect::<Vec<_>>()))
    };
    assert_eq!([deal(&large), deal(&small)], ["56009878c37b1df1", "f3933de1bae1ec4c"]);
}

#[test]
fn snapping_is_symmetric_and_transitive_and_needs_a_near_neighbour_the_same_way_up() {
    let (mut one, mut other) = (game("4x3", 1, false), game("4x3", 1, false));
    for (piece, beside) in [(0, 1), (2, 1), (6, 2)] {
        drop_beside(&mut one, piece, beside, 59);
        drop_beside(&mut other, beside, piece, -59);
    }
    assert_eq!(groups(&one), [0, 0, 0, 3, 4, 5, 0, 7, 8, 9, 10, 11]);
    assert_eq!(groups(&one), groups(&other));
    play(&mut one, &[MoveKind::Drop.of(Tile(0), (-300, -200), 0)]);
    drop_beside(&mut one, 3, 2, 61);
    drop_beside(&mut one, 8, 0, 5);
    assert_eq!(groups(&one), groups(&other));
    drop_beside(&mut one, 4, 0, -30);
    assert_eq!(groups(&one)[4..9], [0, 5, 0, 7, 0], "it pulls in a piece that lay near its own fit");

    let mut turned = game("4x3", 1, true);
    while pieces(&turned).pose(Tile(0)).turns != (pieces(&turned).pose(Tile(1)).turns + 3) % 4 {
        play(&mut turned, &[MoveKind::Turn.of(Tile(0), (0, 0), 0)]);
    }
    drop_beside(&mut turned, 0, 1, 0);
    assert_eq!(groups(&turned)[1], 1);
    play(&mut turned, &[MoveKind::Turn.of(Tile(0), (0, 0), 60)]);
    assert_eq!(groups(&turned)[1], 0);
}

#[test]
fn a_placed_piece_stays_and_a_picture_finished_beside_the_frame_is_won() {
    let mut game = game("2x2", 1, false);
    let (x, y) = pieces(&game).home(Tile(3));
    assert!(
        play(&mut game, &[MoveKind::Drop.of(Tile(3), (x + 30, y - 30), 60)])
            && pieces(&game).is_placed(Tile(3))
    );
    assert!(
        !play(&mut game, &[MoveKind::Drop.of(Tile(3), (900, 0), 0)])
            && !play(&mut game, &[MoveKind::Turn.of(Tile(0), (0, 0), 0)])
    );
    assert!(game.perform(Action::Undo, 0));
    for piece in 1..4 {
        drop_beside(&mut game, piece, 0, 10);
    }
    assert_eq!((game.phase(), game.moves(), pieces(&game).is_placed(Tile(0))), (Phase::Won, 3, true));
    assert_eq!(Score::of(&game, None).stars, 3);
    game.assistance.hints = 1;
    assert_eq!(Score::of(&game, None).stars, 1);
}

#[test]
fn in_any_cut_a_piece_joins_those_that_it_touches_and_no_other() {
    for cut in Cut::ALL {
        let dealt = Game::new(game("4x3", 1, false).puzzle().clone().with_cut(cut), Likeness::of_shape(1330));
        let joins = |other: &Tile| {
            let mut game = dealt.clone();
            play(&mut game, &[MoveKind::Drop.of(Tile(5), (-100, -100), 0)]);
            drop_beside(&mut game, other.0, 5, 30);
            pieces(&game).group(Tile(5)).contains(other)
        };
        let mut touching = pieces(&dealt).neighbours(Tile(5)).to_vec();
        touching.sort_by_key(|piece| piece.0);
        assert_eq!(
            dealt.grid().tiles().filter(|other| other.0 != 5).filter(joins).collect::<Vec<_>>(),
            touching
        );
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let kind = prop::sample::select(vec![MoveKind::Drop, MoveKind::Turn, MoveKind::Tidy, MoveKind::Along]);
    let length = prop_oneof![8 => -700..700, 1 => any::<i32>()];
    let step = (kind, 0..8u16, (length.clone(), length.clone()), length);
    let step = step.prop_map(|(kind, piece, to, reach)| Action::Move(kind.of(Tile(piece), to, reach)));
    prop_oneof![8 => step, 2 => Just(Action::Undo), 1 => Just(Action::Redo)]
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn any_journal_replays_to_the_same_table_and_undoes_to_the_deal(seed: u32, actions in prop::collection::vec(any_action(), 0..120)) {
        let (dealt, mut played) = (game("3x2", seed, seed % 2 == 0), game("3x2", seed, seed % 2 == 0));
        for action in actions {
            played.perform(action, 0);
        }
        let journal: Vec<_> = played.journal().iter().map(|action| Action::parse(&action.to_string()).unwrap()).collect();
        let again = Game::restore(played.puzzle().clone(), played.likeness().clone(), &crate::testing::untimed(&journal), 0).unwrap();
        prop_assert_eq!((again.pieces(), again.moves()), (played.pieces(), played.moves()));
        if played.phase() != Phase::Won {
            while played.perform(Action::Undo, 0) {}
            prop_assert_eq!((played.pieces(), played.moves()), (dealt.pieces(), 0));
        }
    }
}
