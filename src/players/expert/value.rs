//! What a position is worth to the expert, where the search ends before the game does.
//!
//! Being the longer snake counts most, since it wins every head-on meeting and so can drive the
//! other into a corner. The weights were tuned by play.

use super::forecast::{Ending, Forecast};
use super::map::{Exits, ME, RIVAL, is_contested};
use super::territory::Portion;
use crate::game::MEAL_POINTS;

/// Higher is better for the expert.
pub type Value = i32;

/// No position that is still open is worth more than this, or less than its negative.
pub const LIMIT: Value = 1_000_000;

/// The worth of leading by one meal, and the most that a wider lead adds. That is little, so once
/// it is ahead, the expert would rather hunt than eat.
const AHEAD: Value = 12_000;
const FURTHER_AHEAD: Value = 1500;
/// The cost of trailing by one meal, and the most that a wider gap adds.
const BEHIND: Value = 8000;
const FURTHER_BEHIND: Value = 24_000;
/// With the clock, a lead in points counts so many times as much as one in length.
const POINTS_FACTOR: Value = 2;
/// The cost of each meal that a snake lacks before it may use the door.
const MEAL_TO_GO: Value = 20_000;
/// The worth of standing before a door that lets the snake through.
const AT_THE_DOOR: Value = 100_000;

/// The percentage of a meal's worth that counts before it is eaten, for the snake that is nearer.
const SURE_MEAL_PERCENT: Value = 80;
/// Food or a door is worth half as much when it is so many moves away.
const HALVING_MOVES: Value = 10;
/// The cost of eating a move later, which keeps a meal from being put off for ever.
const MEAL_DELAY: Value = 300;
/// With the clock, the cost of eating the only food when it is better to guard it.
const NEEDLESS_MEAL: Value = 36_000;
/// With the clock, the cost of each move between the expert and the only food, up to `FAR_MOVES`.
const MOVE_FROM_FOOD: Value = 1000;
const FAR_MOVES: u16 = 60;

/// The worth of having all the board.
const WHOLE_BOARD: Value = 3000;
/// The cost of having no room at all. With `TIGHT_CELLS` of room it is half as much.
const NO_ROOM: Value = 2500;
const TIGHT_CELLS: Value = 20;
/// The cost of each cell of a snake that its room cannot hold, for the expert and for its rival.
const MISSING_CELL: [Value; 2] = [8000, 4000];
/// So much room is enough for a snake of any length.
const AMPLE_CELLS: Value = 100;
/// The cost of having only one move that is safe from the other head, and of having none.
const ONE_SAFE_MOVE: Value = 1000;
const NO_SAFE_MOVE: Value = 4000;

pub fn judge(forecast: &Forecast, portions: [Portion; 2], exits: &[Exits; 2]) -> Value {
    let rooms = [portions[ME].room, portions[RIVAL].room];
    let eaten = worth_of_meals(forecast, None);
    let board = WHOLE_BOARD * (rooms[ME] - rooms[RIVAL]) / (rooms[ME] + rooms[RIVAL] + 1);
    let prospects = |side: usize| {
        let meal = portions[side].meal.map_or(0, |on_move| {
            let with_meal = worth_of_meals(forecast, Some(ComingMeal { side, on_move }));
            let gain = with_meal.abs_diff(eaten);
            discounted(gain as Value * SURE_MEAL_PERCENT / 100, on_move)
        });
        let delay = MEAL_DELAY * forecast.snakes[side].meal_delay as Value;
        meal - delay + door(forecast, side)
            - lack_of_room(forecast, side, rooms[side])
            - lack_of_moves(forecast, side, exits)
    };
    let clock_costs = needless_meal(forecast) + straying(forecast);
    let value = eaten + board + prospects(ME) - prospects(RIVAL) - clock_costs;
    value.clamp(-LIMIT, LIMIT)
}

#[derive(Clone, Copy)]
struct ComingMeal {
    side: usize,
    on_move: u16,
}

/// The worth of what the snakes have eaten, and of one more meal if there is one.
fn worth_of_meals(forecast: &Forecast, meal: Option<ComingMeal>) -> Value {
    let mut snakes = forecast.snakes;
    if let Some(ComingMeal { side, on_move }) = meal {
        snakes[side] = forecast.after_meal(side, on_move);
    }
    let length = |side: usize| forecast.bodies[side].len() as i64 + i64::from(snakes[side].growth);
    let mut value = lead(length(ME) - length(RIVAL));
    if forecast.rules.clock.is_some() {
        let points = snakes[ME].score as i64 - snakes[RIVAL].score as i64;
        value += POINTS_FACTOR * lead(points / MEAL_POINTS as i64);
    }
    if let Some(quota) = forecast.rules.quota {
        let eaten = |side: usize| snakes[side].meals.min(quota) as Value;
        value += MEAL_TO_GO * (eaten(ME) - eaten(RIVAL));
    }
    value
}

/// The worth of a lead of so many meals. Each further one counts less than the last.
fn lead(meals: i64) -> Value {
    let further = meals.abs() - 1;
    let part_of = |most: Value| (i64::from(most) * further / (further + 2)) as Value;
    match meals {
        1.. => AHEAD + part_of(FURTHER_AHEAD),
        0 => 0,
        ..0 => -BEHIND - part_of(FURTHER_BEHIND),
    }
}

fn discounted(value: Value, moves: u16) -> Value {
    value * HALVING_MOVES / (HALVING_MOVES + Value::from(moves))
}

/// A meal brings new food, which may fall to the rival. So with the clock, a snake that is not
/// behind does best to guard its food, and to eat it when no time is left for another.
fn needless_meal(forecast: &Forecast) -> Value {
    let [mine, theirs] = forecast.snakes_at_start;
    let could_guard = is_one_food_against_the_clock(forecast) && mine.score >= theirs.score;
    if could_guard && forecast.snakes[ME].meals > mine.meals { NEEDLESS_MEAL } else { 0 }
}

/// A guard must stay near its food. And a snake that is behind loses by waiting, so it goes after
/// the food that its rival guards.
fn straying(forecast: &Forecast) -> Value {
    if !is_one_food_against_the_clock(forecast) || !forecast.food.contains(forecast.map.food[0]) {
        return 0;
    }
    let [mine, theirs] = forecast.snakes_at_start;
    let has_anyone_just_eaten = mine.streak_until > 0 || theirs.streak_until > 0;
    // While meals follow each other, a good place for the next food is worth more.
    if mine.score < theirs.score && has_anyone_just_eaten {
        return 0;
    }
    MOVE_FROM_FOOD * Value::from(forecast.map.moves_to_goal(forecast.head(ME)).min(FAR_MOVES))
}

fn is_one_food_against_the_clock(forecast: &Forecast) -> bool {
    forecast.rules.clock.is_some() && forecast.rules.quota.is_none() && forecast.map.food.len() == 1
}

fn door(forecast: &Forecast, side: usize) -> Value {
    if !forecast.may_leave(side) {
        return 0;
    }
    discounted(AT_THE_DOOR, forecast.map.moves_to_goal(forecast.head(side)))
}

fn lack_of_room(forecast: &Forecast, side: usize, room: Value) -> Value {
    let length = forecast.bodies[side].len() as Value + forecast.snakes[side].growth as Value;
    let missing_cells = (length.min(AMPLE_CELLS) - room).max(0);
    MISSING_CELL[side] * missing_cells + NO_ROOM * TIGHT_CELLS / (TIGHT_CELLS + room)
}

fn lack_of_moves(forecast: &Forecast, side: usize, exits: &[Exits; 2]) -> Value {
    let wins_head_on = forecast.head_on() == Ending::Win(side);
    let open = exits[side].into_iter().flatten();
    match open.filter(|&to| wins_head_on || !is_contested(to, exits)).count() {
        0 => NO_SAFE_MOVE,
        1 => ONE_SAFE_MOVE,
        _ => 0,
    }
}
