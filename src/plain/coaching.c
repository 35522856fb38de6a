#include "plain/coaching.h"

#include "coach/grade_cache.h"
#include "coach/par.h"
#include "coach/whereabouts.h"
#include "core/i18n.h"
#include "text/coach_wording.h"
#include "text/phrases.h"

/* One consultation. It must not move, since the view borrows the game's table. */
typedef struct {
    Game game;
    View view;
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
    visit->game = sitting_game(talk->sitting);
    visit->pace = (Pace){.threads = talk->threads, .at_table = true};
    return coach_init(&visit->coach, talk->sitting->resources, &visit->error) ||
           succeeded(visit, TURN_FAILED);
}

static bool call_about_turn(Visit *visit, const Talk *talk, CardSet hand)
{
    if (hand == 0) {
        say("%s", _("The coach can tell you that at your turn."));
        return false;
    }
    if (!call_coach(visit, talk))
        return false;
    FOR_EACH_SEAT (seat)
        if (visit->game.hands[seat] == hand)
            visit->view = game_view(&visit->game, seat);
    return true;
}

void plain_hint(Talk *talk, CardSet hand)
{
    Visit visit;
    Advice advice;
    Reason reasons[MAX_CHOICES];
    if (!call_about_turn(&visit, talk, hand) ||
        !succeeded(&visit,
                   advice_find(&advice, &visit.coach, &visit.view, visit.pace, &visit.error)) ||
        !succeeded(&visit, reasons_find(reasons, &advice, &visit.coach, &visit.view, visit.pace,
                                        &visit.error)))
        return;
    if (view_has_choice(&visit.view))
        sitting_mark_aid(talk->sitting, AID_HINT);
    say("%s", _("Best first, with your expected margin:"));
    for (int i = 0; i < advice.count; i++) {
        char reason[WORDING_SIZE];
        Text text = {0};
        speak_cards(&text, advice.choices[i].cards, 0);
        text_add(&text, PLAIN, _(": %+ld, %s."), lround(advice.choices[i].points),
                 reason_text(reason, reasons[i], &visit.game.table.rules));
        say_text(&text);
    }
}

void plain_whereabouts(Talk *talk, CardSet hand)
{
    Visit visit;
    CardChances chances;
    if (!call_about_turn(&visit, talk, hand) ||
        !succeeded(&visit,
                   whereabouts_find(&chances, &visit.coach, &visit.view, visit.pace, &visit.error)))
        return;
    const CardSet unseen = view_unseen(&visit.view);
    if ((unseen & KEY_CARDS) != 0)
        sitting_mark_aid(talk->sitting, AID_HINT);
    FOR_EACH_CARD (card, KEY_CARDS) {
        Text text = {0};
        text_add(&text, PLAIN, _("The %s: "), card_nickname(card));
        if (!cards_have(unseen, card))
            phrase_seen_card(&text, &talk->seating, &visit.view, card);
        for (int step = 1; step < SEAT_COUNT && cards_have(unseen, card); step++) {
            const Seat seat = seat_after(visit.view.seat, step);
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
    speak_cards(&text, turn->chosen, 0);
    text_add_string(&text, PLAIN, _("."));
    char verdict[WORDING_SIZE];
    text_add(&text, PLAIN, " %s %s ", loss_text(verdict, &turn->judgement), _("Best:"));
    speak_cards(&text, turn->judgement.best, 0);
    text_add_string(&text, PLAIN, _("."));
    say_text(&text);
}

static TurnStatus say_mistakes(Visit *visit, const Talk *talk, Seat seat)
{
    Review review;
    const TurnStatus status =
        review_decisions(&review, &visit->coach, &visit->game, seat, visit->pace, &visit->error);
    if (status != TURN_DONE)
        return status;
    const Grade grade = review_grade(&review, seat);
    grades_remember(coach_fingerprint(&visit->coach), &visit->game, seat, grade);
    char marks[WORDING_SIZE];
    char loss[WORDING_SIZE];
    say(_("%s: %s; loss %s a decision."), seat_title(&talk->seating, seat),
        marks_text(marks, &grade), mean_loss_text(loss, &grade));
    for (int i = 0; i < review.count; i++)
        if (review.turns[i].judgement.mark != MARK_NONE)
            say_mistake(&review.turns[i]);
    return TURN_DONE;
}

static TurnStatus say_par(Visit *visit, const Talk *talk, Seat seat)
{
    ParTable table;
    Par par = {0};
    par_table_init(&table, &visit->game, seat, talk->sitting->record.players);
    const TurnStatus status = par_find(&par, &table, &visit->coach, visit->pace, &visit->error);
    char text[WORDING_SIZE];
    if (status == TURN_DONE)
        say(_("The margin was %+.0f. Par, what MrZeroTree averages in that seat, is %s."),
            table_goal(&visit->game.table, seat),
            average_text(text, &par.margin, _("give or take")));
    if (table.has_stand_in)
        say("%s", stand_in_text());
    return status;
}

void plain_review(Talk *talk, CardSet hand)
{
    (void)hand;
    Visit visit;
    if (!call_coach(&visit, talk))
        return;
    if (!table_is_over(&visit.game.table)) {
        say("%s", _("A game is reviewed when it is over."));
        return;
    }
    FOR_EACH_SEAT (seat)
        if (talk->sitting->record.players[seat].kind == PLAYER_HUMAN &&
            succeeded(&visit, say_mistakes(&visit, talk, seat)))
            succeeded(&visit, say_par(&visit, talk, seat));
}

bool plain_tutor_approves(Talk *talk, CardSet hand, CardSet chosen)
{
    Visit visit;
    Advice advice;
    if (!talk->display->tutor || !call_about_turn(&visit, talk, hand) ||
        !view_has_choice(&visit.view) || talk->warned_of == choice_key(&visit.view, chosen) ||
        !succeeded(&visit,
                   advice_find(&advice, &visit.coach, &visit.view, visit.pace, &visit.error)))
        return true;
    const Mark mark = advice_judge(&advice, chosen).mark;
    if (!mark_is_costly(mark))
        return true;
    talk->warned_of = choice_key(&visit.view, chosen);
    sitting_mark_aid(talk->sitting, AID_HINT);
    Text text = {0};
    phrase_warning(&text, advice.is_exposing ? NO_CARD : cards_lowest(chosen),
                   mark == MARK_BLUNDER);
    say_text(&text);
    say("%s", _("Choose again, type hint, or repeat your choice to play on."));
    return false;
}
