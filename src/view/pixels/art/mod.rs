//! What each sprite looks like. Zero is the centre of its cell, and the light comes from above.

mod body;
mod digits;
mod effects;
mod emblem;
mod ground;
mod head;
mod items;
mod obstacles;
mod outdoors;
mod shades;
mod sprite;
mod title;

pub use body::{BodyPart, Course, Skin};
pub use effects::Points;
pub use emblem::Facet;
pub use ground::Wall;
pub use head::Head;
pub use items::PORTAL_SPINS;
pub use outdoors::{Earth, Hills};
pub use sprite::{Art, Sprite};
pub use title::Letter;
