//! The sprites of the sky and the earth, on a board that is seen from the side.

use super::art::{Art, Earth, Hills, Sprite};
use super::geometry::Sides;
use crate::game::{Point, Size};
use crate::view::palette::{Color, Outdoors, scatter};
use crate::view::scene::{ItemKind, Scene};

/// Two clouds keep at least so many cells apart.
const CLOUD_SPACING: u16 = 7;
const CELLS_PER_STAR: u32 = 4;

/// The border is more of whatever lies beside it, so the landscape runs off the picture.
pub fn landscape(scene: &Scene, outdoors: &Outdoors, sprites: &mut Vec<Sprite>) {
    let Size { width, height } = scene.size();
    // The lower border is a row of characters high, which may be more than a cell.
    let rows = -1..=i32::from(height) + 1;
    let cells = rows.flat_map(|y| (-1..=width.into()).map(move |x| (x, y)));
    for cell in cells.clone() {
        sprites.push(Sprite::new(cell, Art::Sky(sky_at(cell, height, outdoors))));
    }
    if let Some(color) = outdoors.stars {
        let is_starry = |&(x, y): &(i32, i32)| {
            2 * y < height.into() && scatter((x, y)).is_multiple_of(CELLS_PER_STAR)
        };
        sprites.extend(
            cells.clone().filter(is_starry).map(|cell| Sprite::new(cell, Art::Star(color))),
        );
    }
    if let Some((skyline, colors)) = outdoors.hills {
        for (column, y) in cells.clone() {
            let height = i32::from(height / 2) - y;
            if height <= Hills::HIGHEST {
                let colors = colors.map(|color| on_square(color, (column, y)));
                let hills = Hills { skyline, colors, column, height };
                sprites.push(Sprite::new((column, y), Art::Hills(hills)));
            }
        }
    }
    if let Some(color) = outdoors.cloud {
        sprites.extend(clouds(scene).into_iter().map(|at| Sprite::on(at, Art::Cloud(color))));
    }
    for cell in cells.filter(|&cell| scene.is_earth(cell)) {
        let earth = Earth {
            joined: Sides::toward(cell, |near| scene.is_earth(near)),
            color: outdoors.earth[square_of(cell)],
            variety: (scatter(cell) % Earth::VARIETIES) as u8,
        };
        sprites.push(Sprite::new(cell, Art::Earth(earth)));
    }
}

/// Which of the two squares of a chessboard a cell is.
fn square_of((x, y): (i32, i32)) -> usize {
    (x + y).rem_euclid(2) as usize
}

/// A colour of the distance, a little darker and lighter on cells in turn.
fn on_square(color: Color, cell: (i32, i32)) -> Color {
    [color.darker(4), color.mixed(Color::Rgb([255; 3]), 4)][square_of(cell)]
}

/// The cell may lie in the border of a board with so many rows.
fn sky_at((x, y): (i32, i32), rows: u16, outdoors: &Outdoors) -> Color {
    let Some(horizon) = outdoors.horizon else { return outdoors.sky[square_of((x, y))] };
    let depth = 100 * y.clamp(0, rows.into()) as u32 / u32::from(rows);
    on_square(outdoors.sky[0].mixed(horizon, depth), (x, y))
}

/// Clouds keep high up and clear of all that is fixed, so that none looks like a thing to stand on.
fn clouds(scene: &Scene) -> Vec<Point> {
    let is_open = |cell: Point| {
        let is_fixed = |kind: ItemKind| kind.is_door() || matches!(kind, ItemKind::Spikes { .. });
        !scene.is_earth((cell.x.into(), cell.y.into()))
            && !scene.board.pieces().apples.contains(&cell)
            && !scene.items.iter().any(|item| item.at == cell && is_fixed(item.kind))
    };
    let mut clouds: Vec<Point> = Vec::new();
    for x in 1..scene.size().width.saturating_sub(1) {
        let is_spaced = clouds.last().is_none_or(|last| x >= last.x + CLOUD_SPACING);
        // The clouds take turns at the first two rows.
        let y = (clouds.len() % 2) as u16;
        let mut around = (x - 1..=x + 1).flat_map(|x| (0..=y + 1).map(move |y| Point::new(x, y)));
        if is_spaced && around.all(is_open) {
            clouds.push(Point::new(x, y));
        }
    }
    clouds
}
