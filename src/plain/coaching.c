#include "plain/coaching.h"

#include "coach/grade_cache.h"
#include "coach/par.h"
#include "coach/whereabouts.h"
#include "core/i18n.h"
#include "text/coach_wording.h"
#include "text/phrases.h"
#include "text/reason_wording.h"

/* One consultation, for which the person waits. */
typedef struct {
    Coach coach;
    Pace pace;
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
    visit->pace = (Pace){.threads = talk->home.threads, .at_table = true};
    return coach_init(&visit->coach, talk->home.resources, &visit->error) ||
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
    char words[REASON_SIZE];
    Text text = {0};
    speak_cards(&text, choice->cards, NULL);
    text_add(&text, PLAIN, _(": %s."), rank_text(words, advice, rank));
    if (with_figures)
        text_add(&text, PLAIN, _(" Expected margin %+.0f."), choice->points);
    if (with_figures && rank > 0)
        text_add(&text, PLAIN, _(" It loses %.0f, give or take %.0f."), advice_loss(advice, rank),
                 choice->error);
    if (reason->idea != IDEA_AS_GOOD)
        text_add(&text, PLAIN, " %s", reason_text(words, reason));
    say_text(&text);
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
        !succeeded(&visit, advice_find(&advice, &visit.coach, &view, visit.pace, &visit.error)) ||
        !succeeded(&visit,
                   reasons_find(reasons, &advice, &visit.coach, &view, visit.pace, &visit.error)))
        return;
    for (int rank = 0; rank < advice.count; rank++)
        say_choice(&advice, rank, &reasons[rank], talk->tells_figures);
}

void plain_whereabouts(Talk *talk)
{
    const View view = seat_state_view(&talk->client.state);
    Visit visit;
    CardChances chances;
    if (!call_about_turn(&visit, talk, DO_WHERE) ||
        !succeeded(&visit,
                   whereabouts_find(&chances, &visit.coach, &view, visit.pace, &visit.error)))
        return;
    const CardSet unseen = view_unseen(&view);
    FOR_EACH_CARD (card, KEY_CARDS) {
        Text text = {0};
        text_add(&text, PLAIN, _("The %s: "), card_nickname(card));
        if (!cards_have(unseen, card))
            phrase_seen_card(&text, &talk->seating, &view, card);
        for (int step = 1; step < SEAT_COUNT && cards_have(unseen, card); step++) {
            const Seat seat = seat_after(view.seat, step);
            text_add(&text, PLAIN, "%s%s %.0f%%", step > 1 ? _(", ") : "",
                     seat_title(&talk->seating, seat), 100 * chances.of[seat][card]);
        }
        text_add_string(&text, PLAIN, _("."));
        say_text(&text);
    }
}

static void say_mistake(const ReviewTurn *turn)
{
    Text text = {0};
    if (turn->ply == PLY_BEFORE_EXPOSING)
        text_add_string(&text, PLAIN, _("Exposing, "));
    else
        text_add(&text, PLAIN, _("Trick %d, "), turn->ply / SEAT_COUNT + 1);
    speak_cards(&text, turn->chosen, NULL);
    text_add_string(&text, PLAIN, _("."));
    char verdict[WORDING_SIZE];
    text_add(&text, PLAIN, " %s %s ", loss_text(verdict, &turn->judgement), _("Best:"));
    speak_cards(&text, turn->judgement.best, NULL);
    text_add_string(&text, PLAIN, _("."));
    say_text(&text);
    char reason[REASON_SIZE];
    say("%s", reason_text(reason, &turn->reasons.chosen));
}

static TurnStatus say_mistakes(Visit *visit, const Talk *talk, const Game *game, Seat seat)
{
    Review review;
    const TurnStatus status =
        review_decisions(&review, &visit->coach, game, seat, visit->pace, &visit->error);
    if (status != TURN_DONE)
        return status;
    const Grade grade = review_grade(&review, seat);
    grades_remember(coach_fingerprint(&visit->coach), game, seat, grade);
    char marks[WORDING_SIZE];
    char loss[WORDING_SIZE];
    say(_("%s: %s; loss %s a decision."), seat_title(&talk->seating, seat),
        marks_text(marks, &grade), mean_loss_text(loss, &grade));
    for (int i = 0; i < review.count; i++)
        if (review.turns[i].judgement.mark != MARK_NONE)
            say_mistake(&review.turns[i]);
    return TURN_DONE;
}

static TurnStatus say_par(Visit *visit, const Record *history, const Game *game, Seat seat)
{
    ParTable table;
    Par par = {0};
    par_table_init(&table, game, seat, history->players);
    const TurnStatus status = par_find(&par, &table, &visit->coach, visit->pace, &visit->error);
    char text[WORDING_SIZE];
    if (status == TURN_DONE)
        say(_("The margin was %+.0f. Par, what MrZeroTree averages in that seat, is %s."),
            table_goal(&game->table, seat), average_text(text, &par.margin, _("give or take")));
    if (table.has_stand_in)
        say("%s", stand_in_text());
    return status;
}

void plain_review(Talk *talk)
{
    Visit visit;
    Record history;
    if (!table_is_over(&talk->client.shown)) {
        say("%s", _("A game is reviewed when it is over."));
        return;
    }
    if (!call_coach(&visit, talk) ||
        !succeeded(&visit,
                   client_history(&talk->client, &history, &visit.error) ? TURN_DONE : TURN_FAILED))
        return;
    const Game game = match_game_at(&history.match, match_end(&history.match));
    const SeatSet people = people_among(talk->client.state.sitters) & talk->client.link->seats;
    FOR_EACH_SEAT (seat)
        if (seats_have(people, seat) && succeeded(&visit, say_mistakes(&visit, talk, &game, seat)))
            succeeded(&visit, say_par(&visit, &history, &game, seat));
    record_free(&history);
}
