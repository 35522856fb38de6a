#include "page/coaching.h"

#include "base/i18n.h"
#include "net/json_fields.h"
#include "text/coach/reasons.h"
#include "text/coach/verdicts.h"
#include "text/game/notices.h"

#include <stdlib.h>

enum { HINT_ROWS = 4, WORST_MISTAKES = 3 };

static const Pace PACE = {.threads = 1, .at_table = true};

static void write_pick(Json *json, const char *key, const Advice *advice, Pick pick)
{
    if (advice->is_exposing)
        field_write_exposure(json, key, pick);
    else
        field_write_pile(json, key, pick_pile(pick));
}

static void write_failure(Json *json, const Error *error)
{
    json_string(json, "words", text_format(PLAIN, NOTICE_NO_HELP, error->message).string);
}

void coaching_write_hint(Json *json, const Coaching *coaching, const SeatState *state)
{
    const View view = seat_state_view(state);
    Error error;
    Advice advice;
    Reason reasons[MAX_CHOICES];
    const Coach coach = coach_new(coaching->resources, PACE, &error);
    const bool is_found = advice_find(&advice, &coach, &view) == TURN_DONE &&
                          reasons_find(reasons, &advice, &coach, &view) == TURN_DONE;
    json_open_object(json, "hint");
    if (!is_found)
        write_failure(json, &error);
    json_open_array(json, "choices");
    for (int rank = 0; is_found && rank < min_int(advice.count, HINT_ROWS); rank++) {
        json_open_object(json, NULL);
        write_pick(json, "cards", &advice, advice_choice(&advice, rank));
        json_string(json, "words", phrase_rank(&advice, rank).string);
        if (reasons[rank].idea != IDEA_AS_GOOD)
            json_string(json, "reason", phrase_reason(&reasons[rank]).string);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

void coaching_drop_review(Coaching *coaching)
{
    free(coaching->review);
    coaching->review = NULL;
}

void coaching_plan_review(Coaching *coaching, const Match *games, Seat seat)
{
    const Game game = match_game_at(games, match_end(games));
    Error error;
    coaching_drop_review(coaching);
    coaching->seat = seat;
    coaching->review = review_new(&error);
    if (coaching->review != NULL && review_plan(coaching->review, &game, seat_bit(seat), &error))
        review_drop_forced(coaching->review);
    else
        coaching_drop_review(coaching);
}

static void write_mistake(Json *json, const Table *table, const ReviewTurn *turn)
{
    const int trick = trick_number_at(table, turn->ply);
    json_open_object(json, NULL);
    json_string(json, "title",
                trick == 0 ? _("Exposing") : text_format(PLAIN, _("Trick %d"), trick).string);
    if (trick > 0)
        field_write_plays(json, "after", table->plays + table_first_ply(table, trick - 1),
                          turn->ply - table_first_ply(table, trick - 1));
    write_pick(json, "cards", &turn->advice, turn->chosen);
    write_pick(json, "best", &turn->advice, turn->judgement.best);
    json_string(json, "words", phrase_loss(&turn->judgement).string);
    json_string(json, "reason", phrase_reason(&turn->reasons.chosen).string);
    json_close_object(json);
}

/* NULL if no mistake is left. */
static ReviewTurn *worst_mistake(Review *review)
{
    ReviewTurn *worst = NULL;
    for (ReviewTurn *turn = review->turns; turn < review->turns + review->count; turn++)
        if (turn->judgement.mark != MARK_NONE &&
            (worst == NULL || turn->judgement.loss > worst->judgement.loss))
            worst = turn;
    return worst;
}

/* It strikes out each mistake as it tells it. */
static void write_findings(Json *json, Review *review, Seat seat)
{
    const Grade grade = review_grade(review, seat);
    json_string(json, "words",
                grade.slip_count > 0 ? phrase_grade(&grade).string : NOTICE_NO_MISTAKE);
    json_open_array(json, "mistakes");
    ReviewTurn *turn = NULL;
    for (int i = 0; i < WORST_MISTAKES && (turn = worst_mistake(review)) != NULL; i++) {
        write_mistake(json, &review->game.table, turn);
        turn->judgement.mark = MARK_NONE;
    }
    json_close_array(json);
}

bool coaching_review(Json *json, Coaching *coaching)
{
    Review *review = coaching->review;
    if (review == NULL)
        return false;
    Error error;
    Coach coach = coach_new(coaching->resources, PACE, &error);
    coach.remembers = false;
    const bool has_failed = !review_is_done(review) && review_step(review, &coach) != TURN_DONE;
    json_integer(json, "judged", review->judged);
    json_integer(json, "of", review->count);
    if (has_failed)
        write_failure(json, &error);
    else if (review_is_done(review))
        write_findings(json, review, coaching->seat);
    if (has_failed || review_is_done(review))
        coaching_drop_review(coaching);
    return true;
}
