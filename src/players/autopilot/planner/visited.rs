use std::rc::Rc;

use crate::game::Point;
use crate::players::autopilot::lanes::{Lanes, Ring};

/// The cells and rings that a route has touched. Routes share one set until they part.
#[derive(Clone)]
pub struct Visited<'a> {
    lanes: &'a Lanes,
    bits: Rc<[u64]>,
}

impl<'a> Visited<'a> {
    pub fn empty(lanes: &'a Lanes) -> Self {
        Self { lanes, bits: vec![0; (lanes.size.area() + lanes.rings).div_ceil(64)].into() }
    }

    pub fn add(&mut self, cell: Point) {
        let [block, gap] = self.lanes.lane(cell).rings().map(|ring| self.ring_bit(ring));
        let bits = Rc::make_mut(&mut self.bits);
        for bit in [self.lanes.size.index(cell), block, gap] {
            bits[bit / 64] |= 1 << (bit % 64);
        }
    }

    pub fn has_cell(&self, cell: Point) -> bool {
        self.has(self.lanes.size.index(cell))
    }

    pub fn has_ring(&self, ring: Ring) -> bool {
        self.has(self.ring_bit(ring))
    }

    fn ring_bit(&self, ring: Ring) -> usize {
        self.lanes.size.area() + ring as usize
    }

    fn has(&self, bit: usize) -> bool {
        self.bits[bit / 64] & (1 << (bit % 64)) != 0
    }
}
