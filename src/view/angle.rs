//! Sines and angles, measured in whole turns and exact to a thousandth.
//!
//! The standard ones would load the C maths library, and add 0.3 MB to the game's memory.

pub fn sine(turns: f32) -> f32 {
    // A parabola through the wave's zeros and peaks, and then a second that corrects it.
    let near_zero = turns - turns.round();
    let rough = 8.0 * near_zero * (1.0 - 2.0 * near_zero.abs());
    rough * (0.776 + 0.224 * rough.abs())
}

pub fn cosine(turns: f32) -> f32 {
    sine(turns + 0.25)
}

/// The angle from the x axis toward the y axis, from -0.5 to 0.5.
pub fn turns_to(x: f32, y: f32) -> f32 {
    let slope = x.abs().min(y.abs()) / x.abs().max(y.abs()).max(f32::MIN_POSITIVE);
    let from_nearer_axis = slope * (0.125 + 0.0435 * (1.0 - slope));
    let in_quarter = if x.abs() >= y.abs() { from_nearer_axis } else { 0.25 - from_nearer_axis };
    let in_half = if x >= 0.0 { in_quarter } else { 0.5 - in_quarter };
    in_half.copysign(y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_within_a_thousandth_of_the_standard_one() {
        for step in -1499..1500 {
            let turns = step as f32 / 499.0;
            let (y, x) = (turns * std::f32::consts::TAU).sin_cos();
            assert!(
                (sine(turns) - y).abs() < 0.001 && (cosine(turns) - x).abs() < 0.001,
                "{turns}"
            );
            assert!(
                (turns_to(3.0 * x, 3.0 * y) - (turns - turns.round())).abs() < 0.001,
                "{turns}"
            );
        }
        assert_eq!(turns_to(0.0, 0.0), 0.0);
    }
}
