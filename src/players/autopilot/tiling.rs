//! Covers the floor with blocks: small rings of cells that all turn the same way.

use std::ops::RangeInclusive;

use crate::game::{Edges, Point, Position, Tile};

/// Every cell of the floor, in one block or as the spare.
pub struct Tiling {
    /// The cells of each block, in the order of travel.
    pub blocks: Vec<Vec<Point>>,
    pub spare: Option<Spare>,
}

/// The cell that is left over between walls when both sides are odd.
///
/// It lies diagonally inside a corner of the board and touches both neighbours of that corner,
/// so a snake can pass through either of the two.
#[derive(Clone, Copy)]
pub struct Spare {
    pub cell: Point,
    pub corner: Point,
}

impl Tiling {
    /// The four mirror images of the tiling, each `None` unless it matches the walls. They differ
    /// in the way that the blocks turn and in where an odd side puts its wider blocks.
    pub fn all(position: &Position) -> impl Iterator<Item = Option<Self>> {
        let is_floor = |cell: &Point| position.tile(*cell) != Tile::Blocked;
        let floor = || position.board.size().points().filter(is_floor);
        let columns = extent(floor().map(|c| c.x));
        let rows = extent(floor().map(|c| c.y));
        [(false, false), (true, false), (false, true), (true, true)].into_iter().map(
            move |(mirror_x, mirror_y)| {
                Self::new(position, &ordered(&columns, mirror_x), &ordered(&rows, mirror_y))
            },
        )
    }

    fn new(position: &Position, columns: &[u16], mut rows: &[u16]) -> Option<Self> {
        if columns.len() < 2 || rows.len() < 2 {
            return None;
        }
        let mut blocks = Vec::new();
        let mut spare = None;
        if let ([.., inner_x, last_x], [other_rows @ .., inner_y, last_y]) = (columns, rows)
            && columns.len() % 2 == 1
            && other_rows.len() % 2 == 1
        {
            let board = &position.board;
            if board.edges() == Edges::Walls {
                let cell = Point::new(*inner_x, *inner_y);
                let corner = Point::new(*last_x, *last_y);
                spare = Some(Spare { cell, corner });
            } else if columns.len() == usize::from(board.size().width) {
                // An odd number of cells needs a ring of odd length: a row that wraps.
                blocks.push(columns.iter().rev().map(|&x| Point::new(x, *last_y)).collect());
                rows = &rows[..rows.len() - 1];
            }
        }
        blocks.extend(strips(rows).flat_map(|ys| strips(columns).map(move |xs| outline(xs, ys))));

        let is_floor = |cell: &Point| position.tile(*cell) != Tile::Blocked;
        blocks.retain(|block| block.iter().all(is_floor));
        let spare = spare.filter(|spare| is_floor(&spare.cell));
        let covered = blocks.iter().map(Vec::len).sum::<usize>() + usize::from(spare.is_some());
        let spare_has_block = spare.is_none_or(|spare| is_floor(&spare.corner));
        (covered == position.floor_cells && spare_has_block).then_some(Self { blocks, spare })
    }
}

fn extent(coordinates: impl Iterator<Item = u16>) -> RangeInclusive<u16> {
    let (low, high) =
        coordinates.fold((u16::MAX, 0), |(low, high), at| (low.min(at), high.max(at)));
    low..=high
}

fn ordered(range: &RangeInclusive<u16>, reversed: bool) -> Vec<u16> {
    if reversed { range.clone().rev().collect() } else { range.clone().collect() }
}

/// Pairs of rows or columns. Of an odd number, the last three go together.
fn strips(lines: &[u16]) -> impl Iterator<Item = &[u16]> {
    let (pairs, last) = lines.split_at(lines.len() - 2 - lines.len() % 2);
    pairs.chunks(2).chain([last])
}

/// The edge of a rectangle: down its first column, along its last row, and back.
fn outline(xs: &[u16], ys: &[u16]) -> Vec<Point> {
    let right = xs.len() - 1;
    let bottom = ys.len() - 1;
    let down = (0..bottom).map(|y| (0, y));
    let along = (0..right).map(|x| (x, bottom));
    let up = (1..=bottom).rev().map(|y| (right, y));
    let back = (1..=right).rev().map(|x| (x, 0));
    down.chain(along).chain(up).chain(back).map(|(x, y)| Point::new(xs[x], ys[y])).collect()
}
