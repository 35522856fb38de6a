#include "plain/lessons.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "plain/speech.h"
#include "text/example_wording.h"
#include "text/habit_wording.h"
#include "text/phrases.h"
#include "text/reason_wording.h"

#include <stdio.h>
#include <string.h>

static void say_hands(const Seating *seating, const Example *example)
{
    for (int step = 1; step < SEAT_COUNT; step++) {
        const Seat seat = seat_after(example->seat, step, SEAT_COUNT);
        Text text = {0};
        text_add(&text, PLAIN, _("Suppose that %s holds: "), seat_title(seating, seat));
        speak_by_suit(&text, example->hands[seat], 0);
        text_add_string(&text, PLAIN, _("."));
        say_text(&text);
    }
}

static void speak_trick(Text *text, const Seating *seating, const Table *table, int trick)
{
    if (trick >= table_tricks(table)) {
        text_add_string(text, PLAIN, _("Nothing is left to score."));
        return;
    }
    for (int place = 0; place < SEAT_COUNT; place++) {
        const int ply = trick * SEAT_COUNT + place;
        text_add(text, PLAIN, "%s %s%s", seat_title(seating, table_player_at(table, ply)),
                 card_label(play_first(table->plays[ply])).text,
                 place < SEAT_COUNT - 1 ? _("; ") : _("."));
    }
    text_add_gap(text, 1);
    phrase_example_trick(text, seating, table, trick);
    if ((trick_cards(table, trick) & SCORING_CARDS) != 0)
        text_add_string(text, PLAIN, _("."));
}

static bool are_alike(const Example *example, int trick)
{
    const Table *worse = &example->lines[LINE_WORSE];
    const Table *best = &example->lines[LINE_BEST];
    const int ply = trick * SEAT_COUNT;
    return trick < min_int(table_tricks(worse), table_tricks(best)) &&
           memcmp(worse->plays + ply, best->plays + ply, best->rules.seats * sizeof(Play)) == 0;
}

static void say_trick(const Seating *seating, const Example *example, int trick)
{
    const bool is_shared = are_alike(example, trick);
    say(trick == example_parting_trick(example) ? _("Trick %d, where the two lines part:")
                                                : _("Trick %d:"),
        trick + 1);
    for (ExampleLine line = 0; line < (is_shared ? 1 : LINE_COUNT); line++) {
        Text text = {0};
        if (is_shared)
            text_add_string(&text, PLAIN, _("In both"));
        else
            phrase_example_line(&text, &example->reason, line);
        text_add_string(&text, PLAIN, _(": "));
        speak_trick(&text, seating, &example->lines[line], trick);
        say_text(&text);
    }
}

void say_example(const Seating *seating, const Example *example)
{
    char reason[REASON_SIZE];
    say_sentence_after("", reason_text(reason, &example->reason));
    say("%s", example_notice());
    say_hands(seating, example);
    for (int trick = example_first_trick(example); trick < example_end_trick(example); trick++)
        say_trick(seating, example, trick);
    say("%s", _("The scores:"));
    for (ExampleLine line = 0; line < LINE_COUNT; line++) {
        Text text = {0};
        phrase_example_line(&text, &example->reason, line);
        text_add_string(&text, PLAIN, _(": "));
        phrase_example_scores(&text, seating, &example->lines[line]);
        say_text(&text);
    }
    Text moral = {0};
    phrase_example_moral(&moral, example);
    say_text(&moral);
}

/* In quotes if a shell would make more of it than one word. */
static void print_for_shell(const char *word)
{
    static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    char harmless[PATH_MAX];
    text_copy_harmless(harmless, sizeof harmless, word);
    const char *quote = harmless[strspn(harmless, SAFE)] != '\0' ? "'" : "";
    fputs(quote, stdout);
    for (const char *at = harmless; *at != '\0'; at++)
        *at == '\'' ? fputs("'\\''", stdout) : putchar(*at);
    fputs(quote, stdout);
}

static void say_leads(const Habit *habit, const Career *career)
{
    for (int i = 0; i < habit->example_count; i++) {
        const CareerGame *game = &career->games[habit->examples[i].game];
        Text text = {0};
        text_add_string(&text, PLAIN, "  ");
        phrase_habit_example(&text, &habit->examples[i]);
        say_text(&text);
        fputs("    gongzhu analyze ", stdout);
        print_for_shell(career->matches[game->match].path);
        printf(" --game %zu --seat %d --ply %d\n", game->index + 1, game->seat,
               habit->examples[i].slip.ply + 1);
    }
    if (!habit_has_puzzles(habit))
        return;
    say("  %s", _("Practise it"));
    printf("    gongzhu puzzles --theme %s\n", theme_name(habit->theme));
}

void say_habits(const Habits *habits, const Career *career)
{
    Text text = {0};
    phrase_habits_caption(&text, habits);
    say_text(&text);
    for (const Habit *habit = habits->list; habit < habits->list + habits->count; habit++) {
        text.count = 0;
        phrase_habit(&text, habit);
        text_add_string(&text, PLAIN, _("."));
        if (career != NULL) {
            text_add_gap(&text, 1);
            phrase_habit_drift(&text, habit);
        }
        say_text(&text);
        if (career != NULL)
            say_leads(habit, career);
    }
}
