//! Solves Join: by carrying groups home, and then by ever wider beams that favour joins.

use std::rc::Rc;

use fnv::FnvHashSet;

use super::best::BestSolution;
use super::pacer::Pacer;
use tessera_game::Board;

/// The cells that each pass looks at, roughly, and what it favours. Different weights miss different solutions.
const PASSES: [(usize, Weights); 3] = [
    (3_000_000, Weights { squares: 4, drifts: 0, at_home: 2 }),
    (120_000_000, Weights { squares: 6, drifts: 16, at_home: 1 }),
    (80_000_000, Weights { squares: 4, drifts: 0, at_home: 2 }),
];
/// What [`Weights`] are measured against.
const JOIN_SCORE: u16 = 8;
/// Among this few groups every move is tried, and among more only those that join a group to something or bring it home.
const FEW_GROUPS: usize = 9;
/// With this few places, margins included, every move of several tiles is tried as well.
const SMALL_BOARD: usize = 56;
/// Of the best children, so many times the width are looked at: most are the same board by another way.
const SURPLUS: usize = 8;
/// Up to this size the last beam keeps every board, which proves its result.
const PROVEN_CELLS: usize = FEW_GROUPS;
/// After each row, so that a step to the right is always +1 and never reaches the next row.
const MARGIN: u16 = 0x7000;

/// In each place, the place where its tile belongs.
type Places = Vec<u16>;
/// From a place to another.
type Step = (u16, u16);

#[derive(Clone, Copy)]
struct Weights {
    /// Off for each square of four joined tiles, whose last join has made no group larger.
    squares: u16,
    /// Off for each different way that tiles have yet to go.
    drifts: u16,
    at_home: u16,
}

#[derive(Clone, Copy)]
struct Shape {
    stride: usize,
}

impl Shape {
    /// Each group's places, in order.
    fn groups(self, places: &Places) -> Vec<Vec<usize>> {
        let mut is_taken: Vec<_> = places.iter().map(|&home| home == MARGIN).collect();
        let mut groups = Vec::new();
        for first in 0..places.len() {
            if is_taken[first] {
                continue;
            }
            is_taken[first] = true;
            let mut open = vec![first];
            let mut group = Vec::new();
            while let Some(place) = open.pop() {
                group.push(place);
                for beside in self.beside(place).into_iter().filter(|&beside| beside < places.len()) {
                    let is_joined =
                        usize::from(places[beside]) + place == usize::from(places[place]) + beside;
                    if is_joined && !is_taken[beside] {
                        is_taken[beside] = true;
                        open.push(beside);
                    }
                }
            }
            group.sort_unstable();
            groups.push(group);
        }
        groups
    }

    fn beside(self, place: usize) -> [usize; 4] {
        [place + 1, place + self.stride, place.wrapping_sub(1), place.wrapping_sub(self.stride)]
    }

    /// Where the group's first tile may go. `place_of` says where each tile is.
    fn targets(
        self,
        places: &Places,
        place_of: &[usize],
        group: &[usize],
        goes_anywhere: bool,
    ) -> Vec<usize> {
        let first = group[0];
        let mut targets: Vec<usize> = if goes_anywhere {
            (0..places.len()).collect()
        } else {
            let homes = group.iter().flat_map(|&place| self.beside(places[place].into()));
            let beside_mate =
                |home: usize| (*place_of.get(home)? + usize::from(places[first])).checked_sub(home);
            homes.filter_map(beside_mate).chain([places[first].into()]).collect()
        };
        targets.sort_unstable();
        targets.dedup();
        let fits = |&to: &usize| {
            group.iter().all(|&place| places.get(place - first + to).is_some_and(|&home| home != MARGIN))
        };
        targets.retain(|to| *to != first && fits(to));
        targets
    }

    fn score(self, places: &Places, weights: Weights) -> u16 {
        let joins = |step: usize| {
            places.iter().zip(&places[step..]).map(|(a, b)| u16::from(a + step as u16 == *b)).sum::<u16>()
        };
        let is_square = |(((a, b), c), d): (((&u16, &u16), &u16), &u16)| {
            u16::from((a + 1 == *b) & (a + self.stride as u16 == *c) & (c + 1 == *d))
        };
        let squares = places
            .iter()
            .zip(&places[1..])
            .zip(&places[self.stride..])
            .zip(&places[self.stride + 1..])
            .map(is_square);
        let drift =
            |(&home, place): (&u16, u16)| u64::from(home != MARGIN) << (home.wrapping_sub(place) % 64);
        let drifts = places.iter().zip(0..).map(drift).fold(0, |all, drift| all | drift);
        let at_home = places.iter().zip(0..).map(|(&home, place)| u16::from(home == place)).sum::<u16>();
        JOIN_SCORE * (joins(1) + joins(self.stride))
            + weights.at_home * at_home
            + weights.drifts * drifts.count_zeros() as u16
            - weights.squares * squares.sum::<u16>()
    }

    fn numbers(self, steps: &[Step]) -> Vec<u16> {
        steps
            .iter()
            .flat_map(|&(from, to)| [from, to])
            .map(|place| place - place / self.stride as u16)
            .collect()
    }
}

/// As the rules do it: the foremost first.
fn carry(places: &mut Places, group: &[usize], to: usize) {
    for index in 0..group.len() {
        let place = group[if to > group[0] { group.len() - 1 - index } else { index }];
        places.swap(place, place - group[0] + to);
    }
}

pub(crate) async fn search(board: Board, best: Rc<BestSolution>) {
    let (cols, rows) = (usize::from(board.grid().cols()), usize::from(board.grid().rows()));
    let shape = Shape { stride: cols + 1 };
    let pacer = &mut Pacer::default();
    let cells = cols * rows;
    let padded =
        |row: &[u16]| row.iter().map(|tile| tile + tile / cols as u16).chain([MARGIN]).collect::<Vec<_>>();
    let start: Places = board.numbers().chunks(cols).flat_map(padded).collect();
    let steps = by_rote(shape, start.clone());
    best.report(steps.len(), shape.numbers(&steps));
    let passes = PASSES.map(|(effort, weights)| (effort / ((cells + 40) * cells * cells), weights));
    let proof = (cells <= PROVEN_CELLS).then_some((usize::MAX / SURPLUS, PASSES[0].1));
    for (width, weights) in passes.into_iter().filter(|&(width, _)| width > 0).chain(proof) {
        best.rule_out_below(1);
        if best.is_proven() {
            return;
        }
        pacer.pause().await;
        let (steps, saw_all) = beam(shape, &start, (width, weights), best.length() - 1, pacer).await;
        if let Some(steps) = steps {
            best.report(steps.len(), shape.numbers(&steps));
        }
        best.rule_out_below(if saw_all { usize::MAX } else { 0 });
    }
}

/// The smallest group that is astray goes home first, which leaves the others time to grow.
fn by_rote(shape: Shape, mut places: Places) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        let astray =
            shape.groups(&places).into_iter().filter(|group| usize::from(places[group[0]]) != group[0]);
        let Some(group) = astray.min_by_key(Vec::len) else { return steps };
        let home = places[group[0]];
        steps.push((group[0] as u16, home));
        carry(&mut places, &group, home.into());
    }
}

/// A solution of no more than `longest`, and whether no board was left out on the way.
async fn beam(
    shape: Shape,
    start: &Places,
    (width, weights): (usize, Weights),
    longest: usize,
    pacer: &mut Pacer,
) -> (Option<Vec<Step>>, bool) {
    let solved: Places =
        start.iter().zip(0..).map(|(&home, place)| if home == MARGIN { home } else { place }).collect();
    let best_score = shape.score(&solved, weights);
    let mut saw_all = true;
    let mut boards = vec![start.clone()];
    let mut seen = FnvHashSet::default();
    // For each depth and board: its parent, and the step from there.
    let mut trail: Vec<Vec<(u32, Step)>> = Vec::new();
    for depth in 1..=longest {
        let mut children = Vec::new();
        let mut groups_of = Vec::new();
        for (places, parent) in boards.iter().zip(0u32..) {
            let mut place_of = vec![usize::MAX / 2; places.len()];
            let mut child = places.clone();
            let groups = shape.groups(places);
            for &place in groups.iter().flatten() {
                place_of[usize::from(places[place])] = place;
            }
            for (group, number) in groups.iter().zip(0u16..) {
                let goes_anywhere =
                    groups.len() <= FEW_GROUPS || (group.len() > 1 && places.len() <= SMALL_BOARD);
                let targets = shape.targets(places, &place_of, group, goes_anywhere);
                saw_all &= goes_anywhere;
                pacer.spend((targets.len() * (places.len() + 40) / 12) as u32).await;
                for to in targets {
                    child.copy_from_slice(places);
                    carry(&mut child, group, to);
                    let shortfall = best_score - shape.score(&child, weights);
                    if shortfall == 0 {
                        return (Some(retrace(&trail, parent, (group[0] as u16, to as u16))), saw_all);
                    }
                    if depth < longest {
                        children.push((shortfall, parent, to as u16, number));
                    }
                }
            }
            groups_of.push(groups);
        }
        if children.len() > SURPLUS * width {
            children.select_nth_unstable(SURPLUS * width);
            children.truncate(SURPLUS * width);
            saw_all = false;
        }
        children.sort_unstable();
        let mut next = Vec::new();
        let mut steps = Vec::new();
        for (_, parent, to, number) in children {
            if next.len() == width {
                saw_all = false;
                break;
            }
            let mut child = boards[parent as usize].clone();
            let group = &groups_of[parent as usize][usize::from(number)];
            carry(&mut child, group, to.into());
            if seen.insert(child.clone()) {
                next.push(child);
                steps.push((parent, (group[0] as u16, to)));
            }
        }
        boards = next;
        trail.push(steps);
    }
    (None, saw_all)
}

fn retrace(trail: &[Vec<(u32, Step)>], mut board: u32, last: Step) -> Vec<Step> {
    let mut steps = vec![last];
    for depth in trail.iter().rev() {
        steps.push(depth[board as usize].1);
        board = depth[board as usize].0;
    }
    steps.reverse();
    steps
}
