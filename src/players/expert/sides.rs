//! The expert numbers the snakes from its own side, whichever one it steers.

pub const ME: usize = 0;
pub const RIVAL: usize = 1;
pub const SIDES: [usize; 2] = [ME, RIVAL];
