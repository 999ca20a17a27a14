use crate::app::activity::Activity;
use crate::app::context::Context;

/// What an overlay can see.
pub struct Situation<'a> {
    pub cx: &'a Context,
    pub activity: &'a Activity,
}
