//! Finds a long cycle through a given body, on a floor of any shape.
//!
//! First every cell gets two links, or is left out. That gives a set of loops. Then two loops are
//! joined wherever they run side by side. A loop that stays apart has a link forced across its
//! border at random, and the joining starts again.

use super::links::Links;
use crate::game::{Grid, Point, Random};
use crate::players::autopilot::cycle::Cycle;
use crate::players::autopilot::floor::Floor;
use crate::players::autopilot::groups::Groups;
use crate::players::autopilot::job::Meter;

/// A cell that is left out to make room for a required one is one of this many nearest.
const COMPETITORS_TRIED: usize = 12;

/// A corridor is followed this far. Beyond that, the search has to find the way by itself.
const LONGEST_CORRIDOR: usize = 200;

pub struct Request<'a> {
    /// The cycle passes through these cells in this order.
    pub body: &'a [Point],
    /// One more cell that it must pass through.
    pub food: Option<Point>,
    /// An earlier cycle. Starting from its links saves most of the work.
    pub similar: Option<&'a Cycle>,
    /// The search ends once it has visited this many cells.
    pub work_limit: usize,
    /// Whether to try again with the cells that were left out, for as long as the work allows.
    pub is_thorough: bool,
}

/// The longest cycle that the search comes across.
pub async fn find_cycle(
    floor: &Floor,
    request: Request<'_>,
    random: &mut Random,
    meter: &Meter,
) -> Option<Cycle> {
    let way_to_food = request.food.map_or(Vec::new(), |food| corridor(floor, food));
    let mut search =
        CycleSearch { links: Links::new(floor), way_to_food, request, random, meter, best: None };
    search.run().await;
    search.best
}

struct CycleSearch<'a> {
    links: Links<'a>,
    request: Request<'a>,
    random: &'a mut Random,
    meter: &'a Meter,
    best: Option<Cycle>,
    /// The food, and the cells that any cycle through it has to pass.
    way_to_food: Vec<Point>,
}

/// The closed loops that the links form.
struct Loops {
    /// The number of the loop through each cell, or `NO_LOOP`. The body is on loop 0.
    number: Grid<u32>,
    /// The cells that are on other loops.
    apart: Vec<Point>,
    joined: Groups,
}

const NO_LOOP: u32 = u32::MAX;

impl CycleSearch<'_> {
    /// Returns `None` as soon as the work is used up or the request turns out to be impossible.
    async fn run(&mut self) -> Option<()> {
        self.meter.count(self.links.floor.cells.len()).await;
        self.copy_links()?;
        self.count_work(self.links.floor.cells.len()).await?;
        loop {
            self.link_every_cell().await?;
            self.join_all_loops().await?;
            let floor = self.links.floor;
            if !self.request.is_thorough || self.best_length() == floor.cells.len() {
                return Some(());
            }
            floor.cells.iter().for_each(|&cell| self.links.take_back(cell));
            self.links.first_side = self.random.below(4);
            self.count_work(floor.cells.len()).await?;
        }
    }

    async fn join_all_loops(&mut self) -> Option<()> {
        loop {
            let mut loops = self.number_loops().await;
            self.count_work(self.links.floor.cells.len()).await;
            self.join_loops(&mut loops).await;
            self.keep_if_best(&mut loops).await;
            if loops.apart.is_empty() {
                return Some(());
            }
            self.count_work(self.links.floor.cells.len()).await?;
            for [inside, outside] in self.border_crossings(&mut loops) {
                self.links.first_side = self.random.below(4);
                self.force_link(inside, outside).await;
                self.count_work(1).await?;
            }
        }
    }

    fn best_length(&self) -> usize {
        self.best.as_ref().map_or(0, Cycle::length)
    }

    /// Returns `None` once the work is used up.
    async fn count_work(&mut self, cells: usize) -> Option<()> {
        self.links.work += cells;
        self.meter.count(cells).await;
        (self.links.work < self.request.work_limit).then_some(())
    }

    /// Links the body, and copies what fits around it from the similar cycle.
    fn copy_links(&mut self) -> Option<()> {
        let floor = self.links.floor;
        for step in self.request.body.windows(2) {
            if !floor.are_neighbours(step[0], step[1]) {
                return None;
            }
            self.links.link(step[0], step[1]);
            self.links.set_pinned(step[0], step[1], true);
        }
        let Some(similar) = self.request.similar else { return Some(()) };
        for &cell in &floor.cells {
            let next = similar.next(cell);
            let has_room = self.links.missing(cell) > 0 && self.links.missing(next) > 0;
            if has_room && floor.are_neighbours(cell, next) && !self.links.are_linked(cell, next) {
                self.links.link(cell, next);
            }
        }
        self.links.first_side = self.random.below(4);
        Some(())
    }

    fn head(&self) -> Point {
        self.request.body[self.request.body.len() - 1]
    }

    fn is_required(&self, cell: Point) -> bool {
        let is_body = self.links.loose(cell).count() < self.links.of(cell).count();
        is_body || cell == self.head() || self.way_to_food.contains(&cell)
    }

    /// Gives each cell two links. Where that is impossible, it leaves out cells until it is not.
    async fn link_every_cell(&mut self) -> Option<()> {
        let is_lacking = |&cell: &Point| self.links.missing(cell) > 0;
        let mut lacking: Vec<Point> =
            self.links.floor.cells.iter().copied().rev().filter(is_lacking).collect();
        lacking.extend(&self.way_to_food);
        lacking.extend([self.request.body[0], self.head()]);
        while let Some(&cell) = lacking.last() {
            if self.links.missing(cell) == 0 {
                lacking.pop();
                continue;
            }
            let usable = self.links.floor.neighbours(cell).filter(|&s| !self.links.is_left_out(s));
            let is_dead_end = usable.count() < 2;
            if is_dead_end || !self.links.add_link(cell, self.meter).await {
                let left_out = match self.is_required(cell) {
                    false => cell,
                    true if is_dead_end => return None,
                    true => self.competitor()?,
                };
                lacking.extend(self.links.of(left_out));
                self.links.leave_out(left_out);
            }
            self.count_work(1).await?;
        }
        Some(())
    }

    /// A cell to leave out, so that a required cell can have one of its links.
    fn competitor(&mut self) -> Option<Point> {
        let optional = self.links.competitors().iter().filter(|&&cell| !self.is_required(cell));
        let nearest: Vec<Point> = optional.take(COMPETITORS_TRIED).copied().collect();
        nearest.get(self.random.below(nearest.len())).copied()
    }

    async fn number_loops(&self) -> Loops {
        let floor = self.links.floor;
        let mut number = Grid::filled(floor.size, NO_LOOP);
        let mut apart = Vec::new();
        let mut count = 0;
        for &first in [self.head()].iter().chain(&floor.cells) {
            if number[first] == NO_LOOP
                && let Some(second) = self.links.of(first).next()
            {
                for cell in self.links.around(first, second) {
                    self.meter.count(1).await;
                    number[cell] = count;
                    apart.extend((count > 0).then_some(cell));
                }
                count += 1;
            }
        }
        Loops { number, apart, joined: Groups::new(count as usize) }
    }

    /// Where a link of one loop runs beside a link of another, replaces the two with the links
    /// across, which makes one loop of both.
    async fn join_loops(&mut self, loops: &mut Loops) {
        let floor = self.links.floor;
        for index in 0..loops.apart.len() {
            let cell = loops.apart[index];
            for across in floor.neighbours(cell) {
                if loops.are_apart(cell, across)
                    && let Some([next, next_across]) = self.side_by_side(cell, across)
                {
                    self.links.unlink(cell, next);
                    self.links.unlink(across, next_across);
                    self.links.link(cell, across);
                    self.links.link(next, next_across);
                    loops.joined.join(loops.number[cell], loops.number[across]);
                }
            }
            self.count_work(2).await;
        }
        let Loops { number, apart, joined } = loops;
        apart.retain(|&cell| joined.root(number[cell]) != joined.root(0));
    }

    /// A link of each of two neighbours, such that the far ends are neighbours too.
    fn side_by_side(&self, first: Point, second: Point) -> Option<[Point; 2]> {
        let mut pairs =
            self.links.loose(first).flat_map(|a| self.links.loose(second).map(move |b| [a, b]));
        pairs.find(|&[a, b]| self.links.floor.are_neighbours(a, b))
    }

    async fn keep_if_best(&mut self, loops: &mut Loops) {
        let head = self.head();
        if self.request.food.is_some_and(|food| loops.are_apart(food, head)) {
            return;
        }
        let neck = self.request.body.iter().rev().nth(1).copied();
        let Some(ahead) = self.links.of(head).find(|&cell| Some(cell) != neck) else { return };
        let cells: Vec<Point> = self.links.around(head, ahead).collect();
        self.meter.count(cells.len()).await;
        if cells.len() > self.best_length() {
            self.best = Cycle::checked(self.links.floor, &cells, self.request.body);
        }
    }

    /// For each loop that is apart from the body, a random cell of it and a neighbour on another.
    fn border_crossings(&mut self, loops: &mut Loops) -> Vec<[Point; 2]> {
        let mut crossings = Vec::new();
        for index in 0..loops.apart.len() {
            let inside = loops.apart[index];
            for outside in self.links.floor.neighbours(inside) {
                if loops.are_apart(inside, outside) && self.links.loose(outside).next().is_some() {
                    let number = loops.joined.root(loops.number[inside]);
                    crossings.push((number, self.random.bits(), [inside, outside]));
                }
            }
        }
        crossings.sort_unstable_by_key(|&(number, tie_break, _)| (number, tie_break));
        crossings.dedup_by_key(|&mut (number, ..)| number);
        crossings.into_iter().map(|(.., cells)| cells).collect()
    }

    /// Links two neighbours, if the other links can move so that every cell still has two.
    async fn force_link(&mut self, first: Point, second: Point) {
        if self.links.are_linked(first, second) {
            return;
        }
        let [Some(first_old), Some(second_old)] = [first, second].map(|cell| {
            let skipped = self.random.below(self.links.loose(cell).count());
            self.links.loose(cell).nth(skipped)
        }) else {
            return;
        };
        self.links.unlink(first, first_old);
        self.links.unlink(second, second_old);
        self.links.link(first, second);
        self.links.set_pinned(first, second, true);
        let has_worked = self.links.add_link(first_old, self.meter).await;
        self.links.set_pinned(first, second, false);
        if !has_worked {
            self.links.unlink(first, second);
            self.links.link(first, first_old);
            self.links.link(second, second_old);
        }
    }
}

/// A cell and, if it lies in a corridor one cell wide, the rest of that corridor with both mouths.
fn corridor(floor: &Floor, cell: Point) -> Vec<Point> {
    let mut cells = vec![cell];
    let mut visited = 0;
    while let Some(&cell) = cells.get(visited)
        && visited < LONGEST_CORRIDOR
    {
        visited += 1;
        if floor.neighbours(cell).count() == 2 {
            let new: Vec<Point> =
                floor.neighbours(cell).filter(|side| !cells.contains(side)).collect();
            cells.extend(new);
        }
    }
    cells
}

impl Loops {
    /// Whether two cells are on loops that have not been joined.
    fn are_apart(&mut self, first: Point, second: Point) -> bool {
        let [first, second] = [first, second].map(|cell| self.number[cell]);
        first != NO_LOOP && second != NO_LOOP && self.joined.root(first) != self.joined.root(second)
    }
}
