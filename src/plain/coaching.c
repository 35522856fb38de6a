#include "plain/coaching.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "base/words.h"
#include "coach/habits.h"
#include "coach/par.h"
#include "core/typed_cards.h"
#include "text/coach/lessons.h"
#include "text/coach/reasons.h"
#include "text/coach/verdicts.h"
#include "text/game/notices.h"
#include "text/game/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void say_hands(const Seating *seating, const Example *example)
{
    for (int step = 1; step < seating->seats; step++) {
        const Seat seat = seat_after(example->seat, step, seating->seats);
        say("%s%s%s",
            text_format(PLAIN, _("Suppose that %s holds: "), seat_title(seating, seat)).string,
            speak_by_suit(example->hands[seat], NULL).string, _("."));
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

/* The supposed hands, and then each trick in one line and in the other. */
static void say_example(const Seating *seating, const Example *example)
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

/* All the ways to sell two cards; four have 81. */
enum { MOST_SALES_TOLD = 9 };

/* One consultation, for which the person waits. */
typedef struct {
    const Talk *talk;
    Coach coach;
    Error error;
} Visit;

static bool succeeded(const Visit *visit, TurnStatus status)
{
    if (status != TURN_DONE)
        say(NOTICE_NO_HELP, visit->error.message);
    return status == TURN_DONE;
}

static void call_coach(Visit *visit, const Talk *talk)
{
    const Pace pace = {.threads = talk->home.threads, .at_table = true};
    visit->talk = talk;
    visit->coach = coach_new(talk->home.resources, pace, &visit->error);
}

static Text speak_pick(Pick pick, bool is_selling)
{
    return is_selling ? speak_choice(pick, true) : speak_cards(pick_pile(pick), NULL);
}

static bool call_about_turn(Visit *visit, Talk *talk, Verb verb)
{
    call_coach(visit, talk);
    if (talk_hand(talk) != 0)
        return talk_do(talk, verb);
    say("%s", _("The coach can tell you that at your turn."));
    return false;
}

static void say_choice(const Advice *advice, int rank, const Reason *reason, bool with_figures)
{
    const Choice *choice = &advice->choices[rank];
    Text text = speak_pick(choice->mates != 0 ? advice_choice(advice, rank) : choice->cards,
                           advice->is_selling);
    text_add(&text, PLAIN, _(": %s."), phrase_rank(advice, rank).string);
    if (with_figures)
        text_add(&text, PLAIN, _(" Expected margin %+.0f."), choice->points);
    if (with_figures && rank > 0)
        text_add(&text, PLAIN, _(" It loses %.0f, give or take %.0f."), advice_loss(advice, rank),
                 choice->error);
    if (reason->idea != IDEA_AS_GOOD)
        text_extend(&text, " ", speak_sentence(phrase_reason(reason)));
    say_text(text);
}

void plain_figures(Talk *talk)
{
    talk->tells_figures = !talk->tells_figures;
    say("%s", talk->tells_figures ? _("The coach will add margins and their errors.")
                                  : _("The coach will keep to plain words."));
}

void plain_hint(Talk *talk)
{
    const View view = seat_state_view(&talk->client.state);
    Visit visit;
    Advice advice;
    Reason reasons[MAX_CHOICES];
    if (!call_about_turn(&visit, talk, DO_HINT) ||
        !succeeded(&visit, advice_find(&advice, &visit.coach, &view)) ||
        !succeeded(&visit, reasons_find(reasons, &advice, &visit.coach, &view)))
        return;
    const int told = advice.is_selling ? min_int(advice.count, MOST_SALES_TOLD) : advice.count;
    for (int rank = 0; rank < told; rank++)
        say_choice(&advice, rank, &reasons[rank], talk->tells_figures);
    if (told < advice.count)
        say(_("The other %d ways to sell are no better."), advice.count - told);
}

void plain_whereabouts(Talk *talk)
{
    const View view = seat_state_view(&talk->client.state);
    Visit visit;
    CardChances chances;
    if (!call_about_turn(&visit, talk, DO_WHERE) ||
        !succeeded(&visit, coach_whereabouts(&chances, &visit.coach, &view)))
        return;
    const CardSet unseen = view_unseen(&view).any;
    FOR_EACH_CARD (card, KEY_CARDS) {
        Text text = text_format(PLAIN, _("The %s: "), card_nickname(card));
        if (!cards_have(unseen, card))
            text_append(&text, phrase_seen_card(&talk->seating, &view, card));
        for (int step = 1; step < talk->seating.seats && cards_have(unseen, card); step++) {
            const Seat seat = seat_after(view.seat, step, talk->seating.seats);
            text_add(&text, PLAIN, "%s%s %.0f%%", step > 1 ? _(", ") : "",
                     seat_title(&talk->seating, seat), 100 * chances.of[seat][card]);
        }
        text_add_string(&text, PLAIN, _("."));
        say_text(text);
    }
}

static void say_mistake(const Table *table, const ReviewTurn *turn)
{
    const bool is_selling = turn->advice.is_selling;
    const Text when =
        turn->ply == PLY_BEFORE_EXPOSING
            ? text_of(PLAIN, _("Exposing, "))
            : text_format(PLAIN, _("Trick %d, "), table_trick_at(table, turn->ply) + 1);
    say("%s%s%s %s %s %s%s", when.string, speak_pick(turn->chosen, is_selling).string, _("."),
        phrase_loss(&turn->judgement).string, _("Best:"),
        speak_pick(turn->judgement.best, is_selling).string, _("."));
    say_text(speak_sentence(phrase_reason(&turn->reasons.chosen)));
}

static void say_par(Visit *visit, const Record *history, const Game *game, Seat seat)
{
    const double margin = table_goal(&game->table, seat);
    ParTable table;
    Par par = {0};
    par_table_init(&table, game, seat, history->players);
    if (!succeeded(visit, par_find(&par, &table, &visit->coach)))
        return;
    Text text = text_format(PLAIN, "%s%s%s",
                            _("Par is what MrZeroTree averages in that seat. The result was "),
                            phrase_against_par(margin, &par.margin).string, _("."));
    if (visit->talk->tells_figures)
        text_add(&text, PLAIN, _(" The margin was %+.0f, and par is %s."), margin,
                 phrase_average(&par.margin, _("give or take")).string);
    say_text(text);
    if (table.has_stand_in)
        say("%s", stand_in_text());
}

static void say_review(Visit *visit, const Record *history, const Review *review, Seat seat)
{
    const Grade grade = review_grade(review, seat);
    const char *who = seat_title(&visit->talk->seating, seat);
    if (visit->talk->tells_figures)
        say(_("%s: %s; loss %s a decision."), who, phrase_grade(&grade).string,
            phrase_mean_loss(&grade).string);
    else
        say(_("%s: %s."), who, phrase_grade(&grade).string);
    for (int i = 0; i < review->count; i++)
        if (review->turns[i].judgement.mark != MARK_NONE)
            say_mistake(&review->game.table, &review->turns[i]);
    say_par(visit, history, &review->game, seat);
}

static void show_choice(Visit *visit, const View *view, const Advice *advice, Pick chosen)
{
    Example example;
    if (advice->count == 1)
        say("%s", NOTICE_NO_OTHER_CHOICE);
    else if (succeeded(visit, example_find(&example, advice, chosen, &visit->coach, view)))
        say_example(&visit->talk->seating, &example);
}

/* Whether the words name exactly one choice that the view has. */
static bool read_choice(Pick *chosen, const View *view, const char *words)
{
    Error error;
    if (!view->table->exposing_due) {
        const Meant meant = play_meant(words);
        Play plays[MAX_LEGAL_PLAYS];
        int fitting = 0;
        for (int i = table_legal_plays(plays, view->table, view->hand) - 1; i >= 0; i--) {
            fitting += meant_fits(meant, plays[i]);
            *chosen = meant_fits(meant, plays[i]) ? pick_of(plays[i]) : *chosen;
        }
        return fitting == 1;
    }
    *chosen = 0;
    return word_equal_translated(words, N_("none")) ||
           (typed_exposure_add(chosen, words, view->table->rules.decks, &error) &&
            exposure_check(&view->table->rules, *chosen, &error) &&
            pile_holds(view->hand, exposure_pile(*chosen)));
}

static void show_turn(Talk *talk, const char *operand)
{
    const View view = seat_state_view(&talk->client.state);
    Visit visit;
    Advice advice;
    Pick chosen = 0;
    if (talk_hand(talk) != 0 && *operand != '\0' && !read_choice(&chosen, &view, operand))
        say("%s", _("After show, name one of the choices that you have now."));
    else if (call_about_turn(&visit, talk, DO_HINT) &&
             succeeded(&visit, advice_find_with(&advice, &visit.coach, &view, chosen)))
        show_choice(&visit, &view, &advice, *operand != '\0' ? chosen : advice_choice(&advice, 0));
}

/* The decision at a trick, where 0 is the exposing; or for NO_TRICK the costliest mistake. */
static const ReviewTurn *turn_at(const Review *review, int trick)
{
    const ReviewTurn *found = NULL;
    for (const ReviewTurn *turn = review->turns; turn < review->turns + review->count; turn++) {
        const bool is_worst = turn->judgement.mark != MARK_NONE &&
                              (found == NULL || turn->judgement.loss > found->judgement.loss);
        if (trick == NO_TRICK ? is_worst : trick_number_at(&review->game.table, turn->ply) == trick)
            found = turn;
    }
    return found;
}

static void show_reviewed_turn(Visit *visit, const Review *review, int trick)
{
    const ReviewTurn *turn = turn_at(review, trick);
    if (turn == NULL) {
        say("%s", trick == NO_TRICK ? NOTICE_NO_MISTAKE : NOTICE_NO_OTHER_CHOICE);
        return;
    }
    const Game position = review_position(review, turn);
    const View view = game_view(&position, turn->seat);
    show_choice(visit, &view, &turn->advice, turn->chosen);
}

/* Judges the finished game for each person here; then shows one trick, or with NULL tells all. */
static void review_game(Talk *talk, const int *trick)
{
    const SeatSet people = people_among(talk->client.state.sitters) & talk->client.link->seats;
    Visit visit;
    Record history;
    call_coach(&visit, talk);
    if (!succeeded(&visit,
                   client_history(&talk->client, &history, &visit.error) ? TURN_DONE : TURN_FAILED))
        return;
    const Game game = match_game_at(&history.match, match_end(&history.match));
    FOR_EACH_SEAT (seat, game.table.rules.seats) {
        if (!seats_have(people, seat))
            continue;
        Review *review = review_new(&visit.error);
        const bool is_judged =
            succeeded(&visit, review != NULL ? review_decisions(review, &visit.coach, &game, seat)
                                             : TURN_FAILED);
        if (is_judged && trick != NULL)
            show_reviewed_turn(&visit, review, *trick);
        else if (is_judged)
            say_review(&visit, &history, review, seat);
        free(review);
    }
    record_free(&history);
}

void plain_review(Talk *talk)
{
    if (table_is_over(&talk->client.shown))
        review_game(talk, NULL);
    else
        say("%s", _("A game is reviewed when it is over."));
}

void plain_show(Talk *talk, const char *operand)
{
    const Table *table = &talk->client.shown;
    long long trick = NO_TRICK;
    if (!table_is_over(table))
        show_turn(talk, operand);
    else if (*operand != '\0' && !word_to_integer(operand, 0, table_tricks(table), &trick))
        say(_("After show, name a trick from 1 to %d, or 0 for the exposing."),
            table_tricks(table));
    else
        review_game(talk, &(int){(int)trick});
}

static void tell_habits(const Talk *talk, int most_games, bool with_leads)
{
    Visit visit;
    Career career = {0};
    Habits habits;
    say_text(phrase_habits_caption(NULL));
    call_coach(&visit, talk);
    if (succeeded(&visit, habits_study(&habits, &career, &visit.coach, talk->home.settings->name,
                                       most_games)))
        say_habits(&habits, with_leads ? &career : NULL);
    career_free(&career);
}

static bool has_saved_matches(const Talk *talk)
{
    return talk->companion == NULL || !talk->companion->is_guest;
}

void plain_habits(Talk *talk)
{
    if (has_saved_matches(talk))
        tell_habits(talk, HABIT_GAMES, true);
    else
        say("%s", _("Over ssh no games are kept for you. With gongzhu join they are."));
}

/* Grading takes seconds, which a script that did not ask for them should not have to spend. */
void plain_habits_in_brief(Talk *talk)
{
    if (talk->seating.you == NO_SEAT || !has_saved_matches(talk))
        return;
    if (isatty(STDIN_FILENO))
        tell_habits(talk, (int)talk->client.state.game_number, false);
    say("%s", _("Type habits for the ideas that cost you most, with examples and puzzles."));
}
