//! The palette of each theme. All but `ascii` paint their own floor, and so look the same on dark
//! and light terminals.

use super::color::{Color, rgb};
use super::outdoors;
use super::roles::{Ground, Outdoors, Palette, SnakeColors, TextColors, WORLD_COUNT};
use crate::options::Theme;
use crate::term::Colors;

impl Palette {
    pub fn new(theme: Theme, world: Option<usize>, colors: Colors) -> Self {
        let world = world.map(|world| world % WORLD_COUNT);
        match (theme, colors) {
            (_, Colors::None) => COLORLESS,
            (Theme::Ascii, Colors::Eight) => ASCII_IN_EIGHT,
            (Theme::Ascii, Colors::Indexed | Colors::True) => ASCII,
            (Theme::Lcd, Colors::Eight) => LCD_IN_EIGHT,
            (Theme::Lcd, Colors::Indexed) => LCD_IN_256,
            (Theme::Lcd, Colors::True) => LCD,
            (Theme::Default, Colors::Eight) => {
                DEFAULT_IN_EIGHT.with_ground_of(world, &WORLDS_IN_EIGHT)
            }
            (Theme::Default, Colors::Indexed) => {
                DEFAULT_IN_256.in_world(world, &WORLDS_IN_256, &outdoors::WORLDS_IN_256)
            }
            (Theme::Default, Colors::True) => DEFAULT.in_world(world, &WORLDS, &outdoors::WORLDS),
            (Theme::Colorblind, Colors::Eight) => COLORBLIND_IN_EIGHT,
            (Theme::Colorblind, Colors::Indexed) => {
                COLORBLIND.in_256(outdoors::NIGHT_IN_256).with_floor_of(world, &WORLDS_IN_256)
            }
            (Theme::Colorblind, Colors::True) => COLORBLIND.with_floor_of(world, &WORLDS),
        }
    }

    /// The 256 colours have no dark tints, and their steps are too coarse for a faint stripe.
    const fn in_256(self, outdoors: Outdoors) -> Self {
        let ground = Ground { floor: GREY_FLOOR, ..self.ground };
        let panel = TextColors { background: rgb(0x080808), ..self.panel };
        Self { ground, outdoors, stripe: 16, panel, ..self }
    }

    fn with_ground_of(self, world: Option<usize>, grounds: &[Ground; WORLD_COUNT]) -> Self {
        let Some(world) = world else { return self };
        Self { ground: grounds[world], ..self }
    }

    /// Takes a world's ground, landscape and rival.
    fn in_world(
        mut self,
        world: Option<usize>,
        grounds: &[Ground; WORLD_COUNT],
        outdoors: &[Outdoors; WORLD_COUNT],
    ) -> Self {
        let Some(world) = world else { return self };
        self.ground = grounds[world];
        self.outdoors = outdoors[world];
        let (colors, on_terminal) = RIVALS[world];
        self.snakes[1] = colors;
        self.panel.snakes[1] = colors.body[1];
        self.terminal.snakes[1] = on_terminal;
        self
    }

    /// Takes a world's floor and keeps the walls, whose colour could pass for a snake's.
    fn with_floor_of(self, world: Option<usize>, grounds: &[Ground; WORLD_COUNT]) -> Self {
        let Some(world) = world else { return self };
        let Ground { floor, speck, .. } = grounds[world];
        Self { ground: Ground { floor, speck, ..self.ground }, ..self }
    }
}

const fn ground(floor: [u32; 2], speck: (char, u32), wall: u32, wall_top: u32) -> Ground {
    Ground {
        floor: [rgb(floor[0]), rgb(floor[1])],
        speck: Some((speck.0, rgb(speck.1))),
        wall: rgb(wall),
        wall_top: rgb(wall_top),
    }
}

const fn snake(head: u32, body: [u32; 4]) -> SnakeColors {
    SnakeColors { head: rgb(head), body: [rgb(body[0]), rgb(body[1]), rgb(body[2]), rgb(body[3])] }
}

const GREY_FLOOR: [Color; 2] = [rgb(0x1c1c1c), rgb(0x262626)];

/// Meadow, Rift, Quarry, Mirror Lake and Clockwork.
const WORLDS: [Ground; WORLD_COUNT] = [
    ground([0x122016, 0x16271a], ('"', 0x2c4c30), 0x7a5c3c, 0x6f9a48),
    ground([0x181228, 0x1e1631], ('.', 0x5c4a90), 0x54389a, 0x8a68dc),
    ground([0x211c18, 0x28221d], (',', 0x4e4236), 0x7c7266, 0xaea290),
    ground([0x0c1c2c, 0x0f2336], ('~', 0x22496a), 0x3a6c9c, 0x92c4e8),
    ground([0x1e1a10, 0x262113], ('+', 0x4a3f20), 0x86642a, 0xc49a44),
];

const WORLDS_IN_256: [Ground; WORLD_COUNT] = [
    ground([0x1c1c1c, 0x262626], ('"', 0x005f00), 0x5f875f, 0x87af87),
    ground([0x121212, 0x1c1c1c], ('.', 0x875fd7), 0x5f5faf, 0xaf87ff),
    ground([0x262626, 0x303030], (',', 0x6c6c6c), 0x87875f, 0xafaf87),
    ground([0x121212, 0x1c1c1c], ('~', 0x005f87), 0x005f87, 0x5fafd7),
    ground([0x1c1c1c, 0x262626], ('+', 0x875f00), 0x875f00, 0xd7af5f),
];

/// Each world's rival, and the colour of its name on the terminal's own background. All are among
/// the 256 colours, and stand out from their world's ground, the player and the apples.
const RIVALS: [(SnakeColors, Color); WORLD_COUNT] = [
    (snake(0xffd7ff, [0xffafd7, 0xff87d7, 0xff5fd7, 0xff5faf]), rgb(0xd75faf)),
    (snake(0xffffaf, [0xffd75f, 0xffaf5f, 0xff875f, 0xff8700]), rgb(0xd75f00)),
    (snake(0xd7ffff, [0x87d7ff, 0x5fafff, 0x5f87ff, 0x5f5fff]), rgb(0x0087d7)),
    (snake(0xffd7d7, [0xffffff, 0xffd7d7, 0xd7d7ff, 0xd7afd7]), rgb(0xaf8787)),
    (snake(0xd7d7ff, [0xd7afff, 0xaf87ff, 0xaf5fff, 0x875fff]), rgb(0x875fff)),
];

const DEFAULT: Palette = Palette {
    ground: Ground {
        floor: [rgb(0x151922), rgb(0x1a1f2a)],
        speck: None,
        wall: rgb(0x4c5680),
        wall_top: rgb(0x7c88b8),
    },
    puzzle_tint: (rgb(0xffffff), 8),
    outdoors: outdoors::WORLDS[0],
    floor_dots: None,
    guide: rgb(0x585858),
    open_edge: rgb(0x444a5c),
    brick: rgb(0xaf5f3c),
    spikes: rgb(0xeeeef4),
    wood: rgb(0xf0b45a),
    snakes: [
        snake(0xafff5f, [0x87d73c, 0x5fd75f, 0x28d787, 0x20d7af]),
        snake(0xffafff, [0xff87d7, 0xd787ff, 0xaf87ff, 0x8787ff]),
    ],
    stripe: 11,
    shadow: 45,
    eye: rgb(0x000000),
    dead: rgb(0x8a8a8a),
    ghost: rgb(0x363e4e),
    has_faint_ghost: true,
    food: rgb(0xf52d3c),
    stem: rgb(0xa06e3c),
    leaf: rgb(0x5fd72d),
    gold: rgb(0xffd700),
    danger: rgb(0xff5f5f),
    flash: rgb(0xffffff),
    portals: [rgb(0x00d7ff), rgb(0xff8700), rgb(0x5f87ff), rgb(0xff5faf)],
    panel: TextColors {
        background: rgb(0x242938),
        plain: rgb(0xe4e4e4),
        dim: rgb(0x949eb0),
        accent: rgb(0xffd75f),
        good: rgb(0x87d75f),
        bad: rgb(0xff5f5f),
        medals: [rgb(0xd7875f), rgb(0xc6c6c6), rgb(0xffd700)],
        snakes: [rgb(0x87d75f), rgb(0xd787ff)],
        worlds: [rgb(0x87d75f), rgb(0xaf87ff), rgb(0xd7af87), rgb(0x5fd7ff), rgb(0xffaf00)],
    },
    // Colours of middling brightness, which show on black and on white.
    terminal: TextColors {
        background: Color::Background,
        plain: Color::Foreground,
        dim: rgb(0x808080),
        accent: rgb(0xaf8700),
        good: rgb(0x00a000),
        bad: rgb(0xf02030),
        medals: [rgb(0xaf5f00), rgb(0x8c96a0), rgb(0xd7a000)],
        snakes: [rgb(0x00a000), rgb(0xaf5fd7)],
        worlds: [rgb(0x00a000), rgb(0x875fff), rgb(0xaf875f), rgb(0x0087d7), rgb(0xaf8700)],
    },
};

/// The nearest of the 256 colours would make the snake muddy and the apple pink.
const DEFAULT_IN_256: Palette = Palette {
    snakes: [snake(0xafff5f, [0x87d700, 0x5fd700, 0x00d75f, 0x00d7af]), DEFAULT.snakes[1]],
    food: rgb(0xff0000),
    ghost: rgb(0x444444),
    ..DEFAULT.in_256(outdoors::WORLDS_IN_256[0])
};

/// Blue against orange and yellow, which stay apart in every common kind of colour blindness.
const COLORBLIND: Palette = Palette {
    ground: Ground { wall: rgb(0x626262), wall_top: rgb(0x949494), ..DEFAULT.ground },
    outdoors: outdoors::NIGHT,
    brick: rgb(0x9e9e9e),
    wood: rgb(0xd7875f),
    snakes: [
        snake(0xafffff, [0x5fd7ff, 0x3cafff, 0x2896ff, 0x5f87ff]),
        snake(0xffd7af, [0xff8700, 0xff7800, 0xff6900, 0xff5f00]),
    ],
    dead: rgb(0xb2b2b2),
    food: rgb(0xffe100),
    leaf: rgb(0xd0d0d0),
    gold: rgb(0xffffff),
    danger: rgb(0xffaf00),
    portals: [rgb(0xd75faf), rgb(0x00af87), rgb(0xaf87ff), rgb(0xaf875f)],
    panel: TextColors {
        good: rgb(0x5fafff),
        bad: rgb(0xff8700),
        snakes: [rgb(0x5fafff), rgb(0xff8700)],
        ..DEFAULT.panel
    },
    terminal: TextColors {
        good: rgb(0x0087ff),
        bad: rgb(0xd75f00),
        snakes: [rgb(0x0087ff), rgb(0xd75f00)],
        ..DEFAULT.terminal
    },
    ..DEFAULT
};

const fn text_in_one_color(ink: Color, background: Color) -> TextColors {
    TextColors {
        background,
        plain: ink,
        dim: ink,
        accent: ink,
        good: ink,
        bad: ink,
        medals: [ink; 3],
        snakes: [ink; 2],
        worlds: [ink; WORLD_COUNT],
    }
}

const fn monochrome(ink: Color, floor: Color) -> Palette {
    Palette {
        ground: Ground { floor: [floor; 2], speck: None, wall: ink, wall_top: ink },
        puzzle_tint: (floor, 0),
        outdoors: Outdoors::plain(floor, ink, ink),
        floor_dots: None,
        guide: ink,
        open_edge: ink,
        brick: ink,
        spikes: ink,
        wood: ink,
        snakes: [SnakeColors { head: ink, body: [ink; 4] }; 2],
        stripe: 0,
        shadow: 16,
        eye: floor,
        dead: ink,
        ghost: ink,
        has_faint_ghost: false,
        food: ink,
        stem: ink,
        leaf: ink,
        gold: ink,
        danger: ink,
        flash: ink,
        portals: [ink; 4],
        panel: text_in_one_color(ink, floor),
        terminal: text_in_one_color(Color::Foreground, Color::Background),
    }
}

const COLORLESS: Palette = monochrome(Color::Foreground, Color::Background);

/// `square` takes the place of the second floor in a puzzle.
const fn lcd(
    ink: Color,
    floor: [Color; 2],
    square: Color,
    half_lit: Color,
    faint: Color,
) -> Palette {
    let plain = monochrome(ink, floor[0]);
    Palette {
        ground: Ground { floor, speck: None, wall: half_lit, wall_top: half_lit },
        puzzle_tint: (square, 100),
        outdoors: Outdoors {
            sky: [floor[0], square],
            ..Outdoors::plain(square, half_lit, half_lit)
        },
        floor_dots: Some(faint),
        guide: half_lit,
        open_edge: half_lit,
        brick: half_lit,
        leaf: half_lit,
        ghost: half_lit,
        panel: TextColors { dim: rgb(0x445438), ..plain.panel },
        terminal: TextColors { dim: DEFAULT.terminal.dim, ..plain.terminal },
        ..plain
    }
}

const LCD: Palette =
    lcd(rgb(0x222e1c), [rgb(0xaec886), rgb(0xa8c280)], rgb(0xa0ba79), rgb(0x5c7448), rgb(0x94ae70));
const LCD_IN_256: Palette =
    lcd(rgb(0x262626), [rgb(0xafd787); 2], rgb(0xafd7af), rgb(0x5f875f), rgb(0x87af5f));

const BLACK: Color = Color::Indexed(0);
const RED: Color = Color::Indexed(1);
const GREEN: Color = Color::Indexed(2);
const YELLOW: Color = Color::Indexed(3);
const BLUE: Color = Color::Indexed(4);
const MAGENTA: Color = Color::Indexed(5);
const CYAN: Color = Color::Indexed(6);
const WHITE: Color = Color::Indexed(7);

const LCD_IN_EIGHT: Palette = monochrome(BLACK, GREEN);

const fn walls_on_black(wall: Color) -> Ground {
    Ground { floor: [BLACK; 2], speck: None, wall, wall_top: wall }
}

/// Green, magenta and red belong to the snakes and the food, which leaves four for five worlds.
const WORLDS_IN_EIGHT: [Ground; WORLD_COUNT] = [
    walls_on_black(YELLOW),
    walls_on_black(BLUE),
    walls_on_black(WHITE),
    walls_on_black(CYAN),
    walls_on_black(YELLOW),
];

/// Of the eight, yellow, cyan and white do not show on white, nor blue on black.
const TERMINAL_IN_EIGHT: TextColors = TextColors {
    accent: MAGENTA,
    good: GREEN,
    bad: RED,
    snakes: [GREEN, MAGENTA],
    worlds: [GREEN, MAGENTA, RED, Color::Foreground, RED],
    ..COLORLESS.terminal
};

const DEFAULT_IN_EIGHT: Palette = Palette {
    ground: walls_on_black(BLUE),
    outdoors: Outdoors::plain(BLUE, BLACK, CYAN),
    floor_dots: Some(BLUE),
    guide: CYAN,
    open_edge: BLUE,
    brick: RED,
    // A puzzle has no second snake.
    wood: MAGENTA,
    snakes: [
        SnakeColors { head: YELLOW, body: [GREEN; 4] },
        SnakeColors { head: WHITE, body: [MAGENTA; 4] },
    ],
    ghost: CYAN,
    food: RED,
    stem: YELLOW,
    leaf: GREEN,
    gold: YELLOW,
    danger: RED,
    // Yellow comes last, because the head and the bonus have it.
    portals: [CYAN, WHITE, MAGENTA, YELLOW],
    panel: TextColors {
        background: BLACK,
        plain: WHITE,
        dim: WHITE,
        accent: YELLOW,
        medals: [RED, WHITE, YELLOW],
        worlds: [GREEN, MAGENTA, WHITE, CYAN, YELLOW],
        ..TERMINAL_IN_EIGHT
    },
    terminal: TERMINAL_IN_EIGHT,
    ..monochrome(WHITE, BLACK)
};

const COLORBLIND_IN_EIGHT: Palette = Palette {
    outdoors: Outdoors::plain(BLACK, BLUE, MAGENTA),
    brick: WHITE,
    wood: RED,
    snakes: [
        SnakeColors { head: WHITE, body: [CYAN; 4] },
        SnakeColors { head: WHITE, body: [RED; 4] },
    ],
    food: YELLOW,
    leaf: YELLOW,
    gold: WHITE,
    portals: [MAGENTA, GREEN, RED, WHITE],
    panel: TextColors { good: CYAN, snakes: [CYAN, RED], ..DEFAULT_IN_EIGHT.panel },
    terminal: TextColors { good: CYAN, snakes: [CYAN, RED], ..TERMINAL_IN_EIGHT },
    ..DEFAULT_IN_EIGHT
};

/// Stands on the terminal's own background, so it keeps to the colours of text there.
const fn ascii(text: TextColors) -> Palette {
    let [first, second] = text.snakes;
    Palette {
        guide: text.dim,
        outdoors: Outdoors::plain(Color::Background, Color::Foreground, text.good),
        brick: text.bad,
        spikes: text.bad,
        wood: text.accent,
        snakes: [
            SnakeColors { head: first, body: [first; 4] },
            SnakeColors { head: second, body: [second; 4] },
        ],
        ghost: text.dim,
        food: text.bad,
        gold: text.accent,
        danger: text.bad,
        portals: [text.worlds[3], text.worlds[4], text.worlds[1], text.worlds[0]],
        panel: text,
        terminal: text,
        ..COLORLESS
    }
}

const ASCII: Palette = ascii(DEFAULT.terminal);
const ASCII_IN_EIGHT: Palette = ascii(TERMINAL_IN_EIGHT);
