#include "coach/review.h"

#include "base/array.h"
#include "base/i18n.h"

#include <math.h>
#include <stdlib.h>

static const char CACHE_NAME[] = "grades";
_Static_assert(sizeof(Grade) <= MAX_CACHED_BYTES, "a grade fits the cache");

static uint64_t key_of(uint64_t coach, const Game *game, Seat seat)
{
    const View view = game_view(game, seat);
    return rng_branch(rng_seeded(coach), view_fingerprint(&view)).state;
}

KnownGrades grades_known(const Coach *coach)
{
    return (KnownGrades){coach->remembers ? cache_open(CACHE_NAME) : (Cache){0},
                         coach_fingerprint(coach)};
}

bool grades_find(const KnownGrades *known, Grade *grade, const Game *game, Seat seat)
{
    return cache_find(&known->cache, key_of(known->coach, game, seat), grade, sizeof *grade);
}

void grade_remember(const Coach *coach, const Grade *grade, const Game *game, Seat seat)
{
    if (coach->remembers)
        cache_add(CACHE_NAME, key_of(coach_fingerprint(coach), game, seat), grade, sizeof *grade);
}

Game review_position(const Review *review, const ReviewTurn *turn)
{
    Game game = game_rewound(&review->game, turn->ply);
    if (game.table.exposing_due && game.table.rules.expose_order == EXPOSE_IN_TURNS)
        for (Seat seat; (seat = game.table.turn) != turn->seat;)
            game_expose_seat(&game, seat, review->game.chosen[seat]);
    return game;
}

static void plan_turn(Review *review, SeatSet seats, ReviewTurn turn)
{
    if ((seats & seat_bit(turn.seat)) == 0)
        return;
    const Game game = review_position(review, &turn);
    const View view = game_view(&game, turn.seat);
    turn.is_decision = view_has_choice(&view);
    if (turn.is_decision || turn.ply != PLY_BEFORE_EXPOSING)
        review->turns[review->count++] = turn;
}

static void plan_exposing(Review *review, SeatSet seats)
{
    const Game *game = &review->game;
    const Rules *rules = &game->table.rules;
    const Seat start = rules->expose_order == EXPOSE_IN_TURNS ? game->table.leaders[0] : 0;
    FOR_EACH_SEAT (step, rules->seats) {
        const Seat seat = seat_after(start, step, rules->seats);
        plan_turn(review, seats,
                  (ReviewTurn){seat, PLY_BEFORE_EXPOSING, .chosen = game->chosen[seat]});
    }
}

static void plan_plays(Review *review, SeatSet seats)
{
    const Table *table = &review->game.table;
    for (int ply = 0; ply < table->ply; ply++)
        plan_turn(
            review, seats,
            (ReviewTurn){table_player_at(table, ply), ply, .chosen = pick_of(table->plays[ply])});
}

Review *review_new(Error *error)
{
    return allocate(1, sizeof(Review), error);
}

bool review_plan(Review *review, const Game *game, SeatSet seats, Error *error)
{
    const Table *table = &game->table;
    const Deal deal = game_deal(game);
    review->game = *game;
    review->graded = table_is_over(table) ? seats : 0;
    review->count = review->judged = 0;
    review->explains_all = false;
    if (!deal_is_whole(&deal, &table->rules))
        return error_set(error, _("this game is cut off, so what each player held is not known "
                                  "and it cannot be reviewed"));
    if (table->rules.exposing && !table->exposing_due)
        plan_exposing(review, seats);
    plan_plays(review, seats);
    return true;
}

TurnStatus review_step(Review *review, const Coach *coach)
{
    ReviewTurn *turn = &review->turns[review->judged];
    const Game game = review_position(review, turn);
    const View view = game_view(&game, turn->seat);
    TurnStatus status = advice_find_with(&turn->advice, coach, &view, turn->chosen);
    if (status != TURN_DONE)
        return status;
    turn->judgement = advice_judge(&turn->advice, turn->chosen);
    if (turn->judgement.mark != MARK_NONE || review->explains_all)
        status = reasons_compare(&turn->reasons, &turn->advice, turn->chosen, coach, &view);
    review->judged += status == TURN_DONE;
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        if (review_is_done(review) && (review->graded & seat_bit(seat)) != 0) {
            const Grade grade = review_grade(review, seat);
            grade_remember(coach, &grade, &review->game, seat);
        }
    }
    return status;
}

Grade review_grade(const Review *review, Seat seat)
{
    Grade grade = {0};
    for (const ReviewTurn *turn = review->turns; turn < review->turns + review->judged; turn++) {
        if (turn->seat != seat || !turn->is_decision)
            continue;
        grade.decisions++;
        grade.loss += turn->judgement.loss;
        grade.marks[turn->judgement.mark]++;
        if (turn->judgement.mark != MARK_NONE)
            grade.slips[grade.slip_count++] =
                (Slip){(int8_t)turn->ply, reason_theme(&turn->reasons.chosen),
                       (uint16_t)lround(fmin(turn->judgement.loss, UINT16_MAX))};
    }
    return grade;
}

TurnStatus review_decisions(Review *review, const Coach *coach, const Game *game, Seat seat)
{
    TurnStatus status =
        review_plan(review, game, seat_bit(seat), coach->error) ? TURN_DONE : TURN_FAILED;
    review_drop_forced(review);
    while (status == TURN_DONE && !review_is_done(review))
        status = review_step(review, coach);
    return status;
}

TurnStatus grade_game(Grade *grade, const Coach *coach, const Game *game, Seat seat)
{
    KnownGrades known = grades_known(coach);
    const bool is_known = grades_find(&known, grade, game, seat);
    cache_close(&known.cache);
    Review *review = is_known ? NULL : review_new(coach->error);
    if (review == NULL)
        return is_known ? TURN_DONE : TURN_FAILED;
    const TurnStatus status = review_decisions(review, coach, game, seat);
    *grade = review_grade(review, seat);
    free(review);
    return status;
}

void review_drop_forced(Review *review)
{
    int kept = 0;
    for (int i = 0; i < review->count; i++)
        if (review->turns[i].is_decision)
            review->turns[kept++] = review->turns[i];
    review->count = kept;
}

void review_keep_ply(Review *review, int ply)
{
    int kept = 0;
    review->graded = 0;
    for (int i = 0; i < review->count; i++)
        if (review->turns[i].ply == ply)
            review->turns[kept++] = review->turns[i];
    review->count = kept;
}

void grade_add(Grade *total, const Grade *part)
{
    total->decisions += part->decisions;
    total->loss += part->loss;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        total->marks[mark] += part->marks[mark];
}

double grade_mean_loss(const Grade *grade)
{
    return grade->decisions > 0 ? grade->loss / grade->decisions : (double)NAN;
}
