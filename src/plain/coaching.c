#include "plain/coaching.h"

#include "base/i18n.h"
#include "base/words.h"
#include "coach/habits.h"
#include "coach/par.h"
#include "core/typed_cards.h"
#include "plain/lessons.h"
#include "text/coach/reasons.h"
#include "text/coach/verdicts.h"
#include "text/game/notices.h"
#include "text/game/play.h"

#include <stdlib.h>
#include <unistd.h>

/* One consultation, for which the person waits. */
/* All the ways to sell two cards; four have 81. */
enum { MOST_SALES_TOLD = 9 };

typedef struct {
    Coach coach;
    Error error;
} Visit;

static bool succeeded(const Visit *visit, TurnStatus status)
{
    if (status != TURN_DONE)
        say(_("The coach cannot help: %s"), visit->error.message);
    return status == TURN_DONE;
}

static bool call_coach(Visit *visit, const Talk *talk)
{
    const Pace pace = {.threads = talk->home.threads, .at_table = true};
    return coach_init(&visit->coach, talk->home.resources, pace, &visit->error) ||
           succeeded(visit, TURN_FAILED);
}

static bool call_about_turn(Visit *visit, Talk *talk, Verb verb)
{
    if (talk_hand(talk) != 0)
        return call_coach(visit, talk) && talk_do(talk, verb);
    say("%s", _("The coach can tell you that at your turn."));
    return false;
}

static void say_choice(const Advice *advice, int rank, const Reason *reason, bool with_figures)
{
    const Choice *choice = &advice->choices[rank];
    Text text = speak_choice(choice->cards, advice->is_selling);
    text_add(&text, PLAIN, _(": %s."), phrase_rank(advice, rank).string);
    if (with_figures)
        text_add(&text, PLAIN, _(" Expected margin %+.0f."), choice->points);
    if (with_figures && rank > 0)
        text_add(&text, PLAIN, _(" It loses %.0f, give or take %.0f."), advice_loss(advice, rank),
                 choice->error);
    if (reason->idea != IDEA_AS_GOOD) {
        text_extend(&text, " ", speak_sentence(phrase_reason(reason)));
    }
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
        for (int step = 1; step < SEAT_COUNT && cards_have(unseen, card); step++) {
            const Seat seat = seat_after(view.seat, step, SEAT_COUNT);
            text_add(&text, PLAIN, "%s%s %.0f%%", step > 1 ? _(", ") : "",
                     seat_title(&talk->seating, seat), 100 * chances.of[seat][card]);
        }
        text_add_string(&text, PLAIN, _("."));
        say_text(text);
    }
}

static void say_mistake(const ReviewTurn *turn)
{
    Text text = turn->ply == PLY_BEFORE_EXPOSING
                    ? text_of(PLAIN, _("Exposing, "))
                    : text_format(PLAIN, _("Trick %d, "), turn->ply / SEAT_COUNT + 1);
    text_append(&text, speak_choice(turn->chosen, turn->advice.is_selling));
    text_add_string(&text, PLAIN, _("."));
    text_add(&text, PLAIN, " %s %s ", phrase_loss(&turn->judgement).string, _("Best:"));
    text_append(&text, speak_choice(turn->judgement.best, turn->advice.is_selling));
    text_add_string(&text, PLAIN, _("."));
    say_text(text);
    say_text(speak_sentence(phrase_reason(&turn->reasons.chosen)));
}

/* A seat's decisions, judged. The caller frees it; after a failure, which is told, it is NULL. */
static Review *new_review(Visit *visit, const Game *game, Seat seat)
{
    Review *review = review_new(&visit->error);
    if (succeeded(visit, review == NULL ? TURN_FAILED
                                        : review_decisions(review, &visit->coach, game, seat)))
        return review;
    free(review);
    return NULL;
}

static void say_review(const Talk *talk, const Review *review, Seat seat)
{
    const Grade grade = review_grade(review, seat);
    if (talk->tells_figures)
        say(_("%s: %s; loss %s a decision."), seat_title(&talk->seating, seat),
            phrase_grade(&grade).string, phrase_mean_loss(&grade).string);
    else
        say(_("%s: %s."), seat_title(&talk->seating, seat), phrase_grade(&grade).string);
    for (int i = 0; i < review->count; i++)
        if (review->turns[i].judgement.mark != MARK_NONE)
            say_mistake(&review->turns[i]);
}

static bool say_mistakes(Visit *visit, const Talk *talk, const Game *game, Seat seat)
{
    Review *review = new_review(visit, game, seat);
    if (review == NULL)
        return false;
    say_review(talk, review, seat);
    free(review);
    return true;
}

static void say_against_par(const Talk *talk, double margin, const Average *par)
{
    Text text = text_of(PLAIN, _("Par is what MrZeroTree averages in that seat. The result was "));
    text_append(&text, phrase_against_par(margin, par));
    text_add_string(&text, PLAIN, _("."));
    if (talk->tells_figures)
        text_add(&text, PLAIN, _(" The margin was %+.0f, and par is %s."), margin,
                 phrase_average(par, _("give or take")).string);
    say_text(text);
}

static TurnStatus say_par(Visit *visit, const Talk *talk, const Record *history, const Game *game,
                          Seat seat)
{
    ParTable table;
    Par par = {0};
    par_table_init(&table, game, seat, history->players);
    const TurnStatus status = par_find(&par, &table, &visit->coach);
    if (status == TURN_DONE)
        say_against_par(talk, table_goal(&game->table, seat), &par.margin);
    if (table.has_stand_in)
        say("%s", stand_in_text());
    return status;
}

/* The caller frees the history if this succeeds. */
static bool call_about_game(Visit *visit, Talk *talk, Record *history)
{
    return call_coach(visit, talk) &&
           (client_history(&talk->client, history, &visit->error) || succeeded(visit, TURN_FAILED));
}

static SeatSet people_here(const Talk *talk)
{
    return people_among(talk->client.state.sitters) & talk->client.link->seats;
}

void plain_review(Talk *talk)
{
    Visit visit;
    Record history;
    if (!table_is_over(&talk->client.shown)) {
        say("%s", _("A game is reviewed when it is over."));
        return;
    }
    if (!call_about_game(&visit, talk, &history))
        return;
    const Game game = match_game_at(&history.match, match_end(&history.match));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (seats_have(people_here(talk), seat) && say_mistakes(&visit, talk, &game, seat))
            succeeded(&visit, say_par(&visit, talk, &history, &game, seat));
    record_free(&history);
}

static void show_choice(Visit *visit, const Talk *talk, const View *view, const Advice *advice,
                        CardSet chosen)
{
    Example example;
    if (advice->count == 1)
        say("%s", NOTICE_NO_OTHER_CHOICE);
    else if (succeeded(visit, example_find(&example, advice, chosen, &visit->coach, view)))
        say_example(&talk->seating, &example);
}

/* Whether the words name exactly one choice that the view has. */
static bool read_choice(CardSet *chosen, const View *view, const char *words)
{
    Error error;
    if (!view->table->exposing_due) {
        *chosen = cards_meant(words) & view->legal;
        return cards_count(*chosen) == 1;
    }
    *chosen = 0;
    return word_equal_translated(words, N_("none")) ||
           (typed_exposure_add(chosen, words, 1, &error) &&
            exposure_check(&view->table->rules, *chosen, &error) &&
            exposure_within(*chosen, view->hand.any) == *chosen);
}

static void show_turn(Talk *talk, const char *operand)
{
    const View view = seat_state_view(&talk->client.state);
    Visit visit;
    Advice advice;
    CardSet chosen = 0;
    if (talk_hand(talk) != 0 && *operand != '\0' && !read_choice(&chosen, &view, operand))
        say("%s", _("After show, name one of the choices that you have now."));
    else if (call_about_turn(&visit, talk, DO_HINT) &&
             succeeded(&visit, advice_find(&advice, &visit.coach, &view)))
        show_choice(&visit, talk, &view, &advice,
                    *operand != '\0' ? chosen : advice_choice(&advice, 0));
}

/* The decision at a trick, where 0 is the exposing; or for NO_TRICK the costliest mistake. */
static const ReviewTurn *turn_at(const Review *review, int trick)
{
    const ReviewTurn *found = NULL;
    for (const ReviewTurn *turn = review->turns; turn < review->turns + review->count; turn++) {
        const bool is_worst = turn->judgement.mark != MARK_NONE &&
                              (found == NULL || turn->judgement.loss > found->judgement.loss);
        if (trick == NO_TRICK ? is_worst : (turn->ply + SEAT_COUNT) / SEAT_COUNT == trick)
            found = turn;
    }
    return found;
}

static void show_reviewed_turn(Visit *visit, const Talk *talk, const Review *review, int trick)
{
    const ReviewTurn *turn = turn_at(review, trick);
    if (turn == NULL) {
        say("%s", trick == NO_TRICK ? NOTICE_NO_MISTAKE : NOTICE_NO_OTHER_CHOICE);
        return;
    }
    const Game position = review_position(review, turn);
    const View view = game_view(&position, turn->seat);
    show_choice(visit, talk, &view, &turn->advice, turn->chosen);
}

static void show_past_turn(Visit *visit, const Talk *talk, const Game *game, Seat seat, int trick)
{
    Review *review = new_review(visit, game, seat);
    if (review != NULL)
        show_reviewed_turn(visit, talk, review, trick);
    free(review);
}

void plain_show(Talk *talk, const char *operand)
{
    Visit visit;
    Record history;
    long long trick = NO_TRICK;
    if (!table_is_over(&talk->client.shown)) {
        show_turn(talk, operand);
    } else if (*operand != '\0' && !word_to_integer(operand, 0, TRICK_COUNT, &trick)) {
        say("%s", _("After show, name a trick from 1 to 13, or 0 for the exposing."));
    } else if (call_about_game(&visit, talk, &history)) {
        const Game game = match_game_at(&history.match, match_end(&history.match));
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            if (seats_have(people_here(talk), seat))
                show_past_turn(&visit, talk, &game, seat, (int)trick);
        record_free(&history);
    }
}

static void tell_habits(const Talk *talk, int most_games, bool with_leads)
{
    Visit visit;
    Career career = {0};
    Habits habits;
    say("%s", _("The coach is going through your games."));
    if (call_coach(&visit, talk) &&
        succeeded(&visit, habits_study(&habits, &career, &visit.coach, talk->home.settings->name,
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
