#include "base/spellings.h"
#include "cli/shared/on_screen.h"
#include "core/card_text.h"
#include "io/json.h"
#include "plain/practice.h"
#include "puzzle/puzzle.h"

enum { FLAG_THEME, FLAG_MINE, FLAG_PLAIN };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_THEME] = {"theme", "NAME", N_("only puzzles of this theme, such as guards or exit")},
    [FLAG_MINE] = {"mine", NULL, N_("only your own mistakes")},
    [FLAG_PLAIN] = PLAIN_FLAG,
};

static bool read_theme(const char *name, Theme *theme, Error *error)
{
    const char *names[THEME_COUNT - 1];
    const char *titles[THEME_COUNT - 1];
    for (int i = 0; i < COUNT_OF(names); i++) {
        names[i] = theme_name((Theme)(THEME_OTHER + 1 + i));
        titles[i] = theme_english_title((Theme)(THEME_OTHER + 1 + i));
    }
    const int index = word_choose_titled(name, names, titles, COUNT_OF(names), error);
    *theme = (Theme)(THEME_OTHER + 1 + index);
    return index >= 0 || error_prefix(error, "--theme: ");
}

static void print_puzzle(const Puzzle *puzzle)
{
    const View view = puzzle_view(puzzle);
    char request[PROTOCOL_TEXT_SIZE];
    request_format_play(request, &view);
    Json json = json_begin(stdout);
    json_string(&json, "theme", theme_name(puzzle->theme));
    if (puzzle->rating != UNRATED)
        json_integer(&json, "rating", puzzle->rating);
    else
        json_null(&json, "rating");
    json_string(&json, "request", request);
    json_open_array(&json, "answers");
    Play answers[MAX_LEGAL_PLAYS];
    for (int i = 0, count = puzzle_answers(answers, puzzle); i < count; i++)
        json_string(&json, NULL, play_name(answers[i]).text);
    json_close_array(&json);
    json_end(&json);
}

static bool print_list(const PuzzleList *list, PuzzleFilter filter)
{
    for (size_t i = 0; list != NULL && i < list->count; i++)
        if (puzzle_filter_passes(filter, &list->puzzles[i]))
            print_puzzle(&list->puzzles[i]);
    return list != NULL;
}

static bool run_in_lines(Context *context, PuzzleFilter filter, Error *error)
{
    if (context->json && !filter.only_own)
        return print_list(shipped_puzzles(context->resources, error), filter);
    Practice practice;
    const bool has_run = practice_open(&practice, context_home(context), date_today(), error) &&
                         (context->json ? print_list(&practice.book.own, filter)
                                        : plain_puzzles(&practice, filter, error));
    practice_close(&practice);
    return has_run;
}

static ExitStatus run(Context *context)
{
    const char *theme = flags_last(&context->flags, FLAG_THEME);
    PuzzleFilter filter = {.only_own = flags_have(&context->flags, FLAG_MINE)};
    Error error;
    if (theme != NULL && !read_theme(theme, &filter.theme, &error))
        return fail_usage(context, &error);
    if (context->json || flags_have(&context->flags, FLAG_PLAIN))
        return status_of(run_in_lines(context, filter, &error), &error);
    return screen_run(context,
                      (Route){theme != NULL || filter.only_own ? TO_PUZZLES : TO_PUZZLE_LIST,
                              .theme = filter.theme, .only_own = filter.only_own});
}

const Command CMD_PUZZLES = {
    .name = "puzzles",
    .summary = N_("Solve puzzles, and meet your own mistakes again"),
    .details = N_("Each puzzle is one turn with a clearly best card. Your own clear mistakes come\n"
                  "back at growing intervals. --json lists the shipped puzzles, or with --mine\n"
                  "yours, and plays nothing."),
    .example = "gongzhu puzzles --theme ducking",
    .flags = FLAGS,
    .takes = TAKES_THREADS | TAKES_JSON,
    .on_screen = true,
    .run = run,
};
