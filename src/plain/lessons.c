#include "plain/lessons.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "plain/speech.h"
#include "text/coach/lessons.h"
#include "text/coach/reasons.h"
#include "text/game/play.h"

#include <stdio.h>
#include <string.h>

static void say_hands(const Seating *seating, const Example *example)
{
    for (int step = 1; step < seating->seats; step++) {
        const Seat seat = seat_after(example->seat, step, seating->seats);
        say("%s%s%s",
            text_format(PLAIN, _("Suppose that %s holds: "), seat_title(seating, seat)).string,
            speak_by_suit(pile_of(example->hands[seat]), NULL).string, _("."));
    }
}

static Text speak_trick(const Seating *seating, const Table *table, int index)
{
    const Text outcome = phrase_example_trick(seating, table, index);
    if (index >= table_tricks(table))
        return outcome;
    const Trick trick = table_trick(table, index);
    Text text = {0};
    for (int i = 0; i < trick.count; i++)
        text_add(&text, PLAIN, "%s %s%s",
                 seat_title(seating, table_player_at(table, trick.first_ply + i)),
                 card_label(trick.plays[i]).text, i < trick.count - 1 ? _("; ") : _("."));
    text_add(&text, PLAIN, " %s%s", outcome.string,
             (trick.cards.any & SCORING_CARDS) != 0 ? _(".") : "");
    return text;
}

static bool are_alike(const Example *example, int trick)
{
    const Table *worse = &example->lines[LINE_WORSE];
    const Table *best = &example->lines[LINE_BEST];
    const int ply = table_first_ply(best, trick);
    return trick < min_int(table_tricks(worse), table_tricks(best)) &&
           memcmp(worse->plays + ply, best->plays + ply, best->rules.seats * sizeof(Play)) == 0;
}

static void say_trick(const Seating *seating, const Example *example, int trick)
{
    const bool is_shared = are_alike(example, trick);
    say(trick == example_parting_trick(example) ? _("Trick %d, where the two lines part:")
                                                : _("Trick %d:"),
        trick + 1);
    for (ExampleLine line = 0; line < (is_shared ? 1 : LINE_COUNT); line++)
        say(_("%s: %s"),
            (is_shared ? text_of(PLAIN, _("In both")) : phrase_example_line(&example->reason, line))
                .string,
            speak_trick(seating, &example->lines[line], trick).string);
}

void say_example(const Seating *seating, const Example *example)
{
    say_text(speak_sentence(phrase_reason(&example->reason)));
    say("%s", example_notice());
    say_hands(seating, example);
    for (int trick = example_first_trick(example); trick < example_end_trick(example); trick++)
        say_trick(seating, example, trick);
    say("%s", _("The scores:"));
    for (ExampleLine line = 0; line < LINE_COUNT; line++)
        say(_("%s: %s"), phrase_example_line(&example->reason, line).string,
            phrase_example_scores(seating, &example->lines[line]).string);
    say_text(phrase_example_moral(example));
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
        say("  %s", phrase_habit_example(&habit->examples[i]).string);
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
    say_text(phrase_habits_caption(habits));
    for (const Habit *habit = habits->list; habit < habits->list + habits->count; habit++) {
        const Text sentence = text_format(PLAIN, "%s%s", phrase_habit(habit).string, _("."));
        say_text(text_join(" ", sentence, career != NULL ? phrase_habit_drift(habit) : NO_TEXT));
        if (career != NULL)
            say_leads(habit, career);
    }
}
