//! How many lines each part of a world's band takes.

use super::region::{Region, StopRow};
use crate::game::Size;

const LEAST_WIDTH_FOR_CAPS: u16 = 44;
const MOST_PADDING: u16 = 5;

#[derive(Clone, Copy)]
pub struct Spacing {
    /// The lines by which a stop reaches above the trail, and below it.
    pub cap: u16,
    /// The empty lines of a band. The first of them is the gap above it.
    pub padding: u16,
}

impl Spacing {
    /// The most generous that shows every world at once, or else the tightest.
    pub fn fitting(regions: &[Region], Size { width, height }: Size) -> Self {
        let total =
            |spacing: Self| regions.iter().map(|region| spacing.band_height(region)).sum::<usize>();
        let has_blocks = regions.iter().all(|region| !region.look.is_ascii());
        let has_room =
            width >= LEAST_WIDTH_FOR_CAPS && total(Self { cap: 1, padding: 1 }) <= height.into();
        let cap = u16::from(has_blocks && has_room);
        let spare = usize::from(height).saturating_sub(total(Self { cap, padding: 0 }));
        Self { cap, padding: MOST_PADDING.min((spare / regions.len()) as u16) }
    }

    /// A row of the trail, with its stars.
    fn row_height(self) -> usize {
        usize::from(2 + 2 * self.cap)
    }

    pub fn name_line(self) -> usize {
        usize::from(self.padding.min(1) + u16::from(self.padding >= 3))
    }

    /// From the top of a band to its first row, past its name.
    fn heading(self) -> usize {
        usize::from(1 + self.padding.min(1) + self.padding / 2)
    }

    pub fn band_height(self, region: &Region) -> usize {
        region.trail.len() * self.row_height() + 1 + usize::from(self.padding)
    }

    pub fn trail_line(self, row: usize) -> usize {
        self.heading() + row * self.row_height() + usize::from(self.cap)
    }

    /// The line of a band that holds the chosen stop.
    pub fn chosen_line(self, region: &Region) -> Option<usize> {
        let has_chosen = |row: &StopRow| row.stops.iter().any(|stop| stop.is_chosen);
        Some(self.trail_line(region.trail.iter().position(has_chosen)?))
    }
}
