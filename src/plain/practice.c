#include "plain/practice.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"
#include "plain/plain.h"
#include "plain/reports.h"
#include "plain/turn.h"
#include "puzzle/puzzle_script.h"
#include "session/tutorial.h"
#include "text/coach/lessons.h"
#include "text/coach/reasons.h"
#include "text/game/challenges.h"
#include "text/game/notices.h"
#include "text/game/rulebook.h"
#include "text/game/seating.h"

#include <stdio.h>

static void list_chapters(void)
{
    for (int i = 0; i < CHAPTER_COUNT; i++)
        say(_("Chapter %d, %s: %s."), i + 1, _(CHAPTERS[i].title), _(CHAPTERS[i].summary));
}

/* Enter leaves `*chapter` as it is. Returns false if the person leaves. */
static bool choose_chapter(int *chapter)
{
    char line[TYPED_LINE_SIZE];
    for (;;) {
        say(_("Press Enter for chapter %d, %s; or type another's number, or quit."), *chapter + 1,
            _(CHAPTERS[*chapter].title));
        if (!hear_line(_("Which chapter?"), line) || word_equal_translated(line, "quit"))
            return false;
        long long number = *chapter + 1;
        if (line[0] == '\0' || word_to_integer(line, 1, CHAPTER_COUNT, &number)) {
            *chapter = (int)number - 1;
            return true;
        }
        list_chapters();
    }
}

bool plain_learn(Home home, int chapter, Error *error)
{
    bool has_quit = false;
    if (chapter == ASK_FOR_CHAPTER) {
        list_chapters();
        say_text(speak_sentence(phrase_tutorial_for_hearts(FIRST_UNLIKE_HEARTS + 1)));
        chapter = 0;
        has_quit = !choose_chapter(&chapter);
    }
    while (!has_quit) {
        const Tutorial tutorial = tutorial_of(chapter);
        Link *link = start_script(home, &tutorial.script, error);
        if (link == NULL || !plain_play_part(link, home, &has_quit, error))
            return false;
        putchar('\n');
        has_quit = has_quit || ++chapter == CHAPTER_COUNT || !choose_chapter(&chapter);
    }
    return true;
}

static void report_puzzle(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    char rules[RULES_TEXT_SIZE];
    putchar('\n');
    say(_("Trick %d. Rules: %s."), table_tricks(table) + 1, rules_format(rules, &table->rules));
    if (table->rules.teams)
        say(_("%s is your partner."), seat_title(&talk->seating, seat_partner(talk->seating.you)));
    if (table->rules.exposing)
        report_exposures(talk);
    report_piles(talk);
    report_still_out(talk);
    if (table_place(table) > 0)
        report_trick_in_play(talk);
}

/* The play is NO_CARD if the person has left. */
static bool pose(Home home, const Posed *posed, Play *play, Error *error)
{
    const PuzzleScript script = puzzle_script(posed);
    Link *link = start_script(home, &script.script, error);
    if (link == NULL)
        return false;
    Talk talk = {.home = home};
    client_open(&talk.client, link);
    talk.seating = seating_of(&talk.client.state, link->seats, &home.settings->display);
    client_advance(&talk.client);
    report_puzzle(&talk);
    plain_take_turn(&talk, client_asked(&talk.client));
    *play = puzzle_play_made(&posed->puzzle, &talk.client.state.table);
    return client_close(&talk.client, error);
}

static bool explain(Home home, const Puzzle *puzzle, Play play, Error *error)
{
    const View view = puzzle_view(puzzle);
    const Coach coach = coach_new(home.resources, (Pace){.threads = home.threads}, error);
    Advice advice;
    ReasonPair reasons;
    if (advice_find_with(&advice, &coach, &view, pick_of(play)) != TURN_DONE)
        return false;
    const Pick told = puzzle_has_answer(puzzle, play) ? advice_choice(&advice, 0) : pick_of(play);
    if (reasons_compare(&reasons, &advice, told, &coach, &view) != TURN_DONE)
        return false;
    say_text(speak_sentence(phrase_both_sides(&reasons.chosen)));
    return true;
}

static bool judge(Practice *practice, const Puzzle *puzzle, Play play, Error *error)
{
    const PuzzleResult result = practice_answer(practice, puzzle, play);
    say_text(phrase_puzzle_result(puzzle, play, &result));
    if (!explain(practice->home, puzzle, play, error))
        return false;
    *error = result.not_saved;
    return error->message[0] == '\0';
}

static bool tell_line(Home home, const Puzzle *puzzle, Play play, Pick wanted, Error *error)
{
    const Coach coach = coach_new(home.resources, (Pace){.threads = home.threads}, error);
    Record line;
    const bool is_found = puzzle_play_out(&line, puzzle, play, wanted, &coach) == TURN_DONE;
    if (is_found) {
        say("%s", example_notice());
        report_game_from(&line, (Cursor){0, puzzle->position.table.ply}, home);
    }
    record_free(&line);
    return is_found;
}

/* `*goes_on` is whether the person wants another puzzle. */
static bool offer_lines(Home home, const Puzzle *puzzle, Play play, bool *goes_on, Error *error)
{
    char line[TYPED_LINE_SIZE];
    for (;;) {
        say("%s", _("Press Enter for the next; or type show to hear the best card played out, mine "
                    "for yours, or quit."));
        *goes_on =
            hear_line(_("Go on?"), line) && !word_equal_translated(without_alias(line), "quit");
        if (!*goes_on || line[0] == '\0')
            return true;
        const bool is_mine = word_equal_translated(line, N_("mine"));
        if ((is_mine || word_equal_translated(line, "show")) &&
            !tell_line(home, puzzle, play, is_mine ? pick_of(play) : 0, error))
            return false;
    }
}

bool plain_puzzles(Practice *practice, PuzzleFilter filter, Error *error)
{
    const Pace pace = {.threads = practice->home.threads};
    say("%s%s%s",
        text_format(PLAIN, _("Puzzles. Your rating is %d: "), practice_rating(practice)).string,
        phrase_puzzle_tally(practice_tally(practice, filter)).string, _("."));
    say("%s", _("Type a card, help for what else you can ask, or quit to leave."));
    for (bool goes_on = true; goes_on && !ferror(stdout);) {
        Posed posed;
        Play play = NO_CARD;
        if (practice_next(practice, filter, &posed, pace, error) != TURN_DONE ||
            (posed.exists && !pose(practice->home, &posed, &play, error)))
            return false;
        if (!posed.exists)
            say("%s", no_puzzle_text(filter));
        if (play == NO_CARD)
            break;
        if (!judge(practice, &posed.puzzle, play, error) ||
            !offer_lines(practice->home, &posed.puzzle, play, &goes_on, error))
            return false;
    }
    return true;
}

static void report_margins(const char *who, const Margins *margins)
{
    const int *deals = margins->deals;
    say(_("%s: %+d in all, from %+d, %+d, %+d and %+d."), who, margins_total(margins), deals[0],
        deals[1], deals[2], deals[3]);
}

static bool report_results(Home home, Daily *daily, Error *error)
{
    say("%s", _("The margins of your first try, and of each strength with your cards:"));
    report_margins(_("You"), &daily->day.yours);
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        if (yardstick_find(&daily->day, strength, home, NULL, error) != TURN_DONE)
            return false;
        report_margins(strength_title(strength).string, &daily->day.strengths[strength]);
    }
    say_text(phrase_streak(daily));
    say("%s", _("To hear how a strength played your cards, add --watch and its number."));
    say(_("To play these deals again, add --again. To paste to friends:\n\n%s"),
        phrase_daily_share(daily).string);
    return true;
}

static bool play_daily(Home home, Daily *daily, Error *error)
{
    say_text(phrase_daily_state(daily));
    Link *link = daily_start(home, daily, error);
    if (link == NULL)
        return false;
    YardstickJob yardsticks;
    yardstick_job_start(&yardsticks, home, &daily->day, NULL);
    const bool is_played = plain_play(link, home, error);
    yardstick_job_end(&yardsticks);
    return is_played && daily_load(daily, daily->day.date, date_today(), error);
}

bool plain_daily(Home home, Daily *daily, bool again, Error *error)
{
    say(NOTICE_DAILY_OF, date_text(daily->day.date).text);
    if ((again || daily->state != DAILY_DONE) && !play_daily(home, daily, error))
        return false;
    return daily->state != DAILY_DONE || report_results(home, daily, error);
}

bool plain_watch_daily(Home home, Date date, int strength, Error *error)
{
    Record record;
    say(NOTICE_PLAYING_YOUR_CARDS, strength_title(strength).string);
    const bool is_played = yardstick_play(&record, date, strength, home, NULL, error) == TURN_DONE;
    for (size_t game = 0; is_played && game < DAILY_DEALS; game++) {
        putchar('\n');
        say(_("Deal %zu. %s is South."), game + 1, strength_title(strength).string);
        report_game_from(&record, (Cursor){game, 0}, home);
    }
    record_free(&record);
    return is_played;
}

static void report_ladder(const Ladder *ladder, const Rules *rules, int chosen)
{
    say("%s", _("The ladder: win a match to meet the next strength."));
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++)
        if (ladder_is_open(ladder, strength))
            say(_("%s: %s"), strength_title(strength).string, phrase_rung(ladder, strength).string);
    say_text(phrase_ladder_table(rules, chosen));
    say(_("%s: %s"), strength_title(chosen).string, strength_character(chosen));
    putchar('\n');
}

bool plain_ladder(Home home, const Ladder *ladder, int strength, uint64_t seed, Error *error)
{
    Link *link = ladder_start(home, ladder, strength, seed, error);
    if (link == NULL)
        return false;
    const Rules rules = ladder_rules(home.settings);
    report_ladder(ladder, &rules, strength);
    Ladder after;
    if (!plain_play(link, home, error) || !ladder_load(&after, home.settings, error))
        return false;
    say_text(phrase_ladder_outcome(ladder_outcome(ladder, &after, strength), strength));
    return true;
}
