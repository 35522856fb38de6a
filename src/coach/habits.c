#include "coach/habits.h"

#include "coach/average.h"

/* A change is reported if it is this many of its standard errors. */
static const double TELLING_ERRORS = 2;

typedef struct {
    const Career *career;
    int count, unaided;
    size_t games[HABIT_GAMES]; /* the graded ones among the latest, the oldest first */
} Window;

static Window window_of(const Career *career, Shape shape, int *ungraded)
{
    Window window = {.career = career};
    size_t first = career->game_count;
    for (int count = 0; first > 0 && count < HABIT_GAMES;)
        count += career_game_has_shape(&career->games[--first], shape);
    for (size_t index = first; index < career->game_count; index++) {
        const CareerGame *game = &career->games[index];
        if (!career_game_has_shape(game, shape))
            continue;
        *ungraded += !game->is_graded;
        window.unaided += game->is_graded && !game->is_aided;
        if (game->is_graded)
            window.games[window.count++] = index;
    }
    return window;
}

static Pick chosen_at(const CareerGame *game, int ply)
{
    if (ply != PLY_BEFORE_EXPOSING)
        return pick_of(game->game.table.plays[ply]);
    return game->game.chosen[game->seat];
}

/* Of two that cost the same, the later is fresher in the mind. */
static void add_example(Habit *habit, HabitExample example)
{
    int place = habit->example_count;
    for (; place > 0 && habit->examples[place - 1].slip.loss <= example.slip.loss; place--)
        if (place < MAX_HABIT_EXAMPLES)
            habit->examples[place] = habit->examples[place - 1];
    if (place < MAX_HABIT_EXAMPLES)
        habit->examples[place] = example;
    habit->example_count = min_int(habit->example_count + 1, MAX_HABIT_EXAMPLES);
}

/* Returns what the habit cost in the game. */
static int add_game(Habit *habit, const Career *career, size_t index)
{
    const CareerGame *game = &career->games[index];
    int cost = 0;
    for (int i = 0; i < game->grade.slip_count; i++) {
        const Slip slip = game->grade.slips[i];
        if (slip.theme != habit->theme)
            continue;
        cost += slip.loss;
        habit->slips++;
        add_example(habit, (HabitExample){index, slip, trick_number_at(&game->game.table, slip.ply),
                                          chosen_at(game, slip.ply)});
    }
    return cost;
}

static Drift drift_of(const Average *earlier, const Average *later)
{
    if (earlier->count + later->count < FEWEST_DRIFT_GAMES)
        return DRIFT_UNKNOWN;
    const double change = average_mean(later) - average_mean(earlier);
    if (fabs(change) <= TELLING_ERRORS * hypot(average_error(earlier), average_error(later)))
        return DRIFT_STEADY;
    return change < 0 ? DRIFT_BETTER : DRIFT_WORSE;
}

static Habit habit_of(const Window *window, Theme theme)
{
    Habit habit = {.theme = theme};
    Average all = {0};
    Average earlier = {0};
    Average later = {0};
    for (int i = 0; i < window->count; i++) {
        const int cost = add_game(&habit, window->career, window->games[i]);
        average_add(&all, cost);
        if (!window->career->games[window->games[i]].is_aided)
            average_add(earlier.count < window->unaided / 2 ? &earlier : &later, cost);
    }
    habit.cost = average_mean(&all);
    habit.earlier = average_mean(&earlier);
    habit.later = average_mean(&later);
    habit.drift = drift_of(&earlier, &later);
    return habit;
}

void habits_find(Habits *habits, const Career *career, Shape shape)
{
    *habits = (Habits){0};
    const Window window = window_of(career, shape, &habits->ungraded);
    habits->games = window.count;
    Habit themes[THEME_COUNT] = {0};
    for (int theme = THEME_OTHER + 1; theme < THEME_COUNT; theme++)
        themes[theme] = habit_of(&window, (Theme)theme);
    while (habits->count < MAX_HABITS) {
        Habit *worst = &themes[THEME_OTHER];
        for (Habit *habit = themes; habit < themes + THEME_COUNT; habit++)
            worst = habit->slips > 0 && habit->cost > worst->cost ? habit : worst;
        if (worst->slips == 0)
            return;
        habits->list[habits->count++] = *worst;
        worst->slips = 0;
    }
}

TurnStatus habits_study(Habits *habits, Career *career, const Coach *coach, const char *name,
                        int most_games)
{
    TurnStatus status = career_load(career, coach, name) ? TURN_DONE : TURN_FAILED;
    habits_find(habits, career, career_shape(career));
    for (int left = min_int(habits->ungraded, most_games); left > 0 && status == TURN_DONE; left--)
        status = career_grade_next_at(career, coach, career_shape(career));
    habits_find(habits, career, career_shape(career));
    return status;
}

const char *drift_name(Drift drift)
{
    static const char *const NAMES[] = {"unknown", "steady", "better", "worse"};
    return NAMES[drift];
}
