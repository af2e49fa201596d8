//! Tiles that have stuck together, in any mode where they do.

use super::{Board, Cell, Tile};

/// A group that a move has made of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joined {
    /// Its lowest tile.
    pub group: Tile,
    pub size: u16,
}

impl Joined {
    /// The largest, if there are any.
    pub fn by(before: &Board, after: &Board) -> Option<Self> {
        let old = before.groups()?;
        let new = after.groups()?;
        let mut sizes = vec![0; new.len()];
        for group in &new {
            sizes[group.index()] += 1;
        }
        let grown = new.iter().zip(&old).filter(|(group, was)| old[group.index()] != **was);
        grown.map(|(&group, _)| Self { group, size: sizes[group.index()] }).max_by_key(|joined| joined.size)
    }
}

impl Board {
    /// For each tile, the lowest in its group.
    pub fn groups(&self) -> Option<Vec<Tile>> {
        self.rules().groups(self)
    }

    /// Of the group in this cell.
    pub fn group_size(&self, cell: Cell) -> usize {
        self.groups().map_or(1, |groups| {
            groups.iter().filter(|&&group| group == groups[self.tile_in(cell).index()]).count()
        })
    }
}
