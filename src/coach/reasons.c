#include "coach/reasons.h"

#include "base/array.h"
#include "coach/calibration.h"
#include "coach/ideas/dilemma.h"

#include <math.h>
#include <stdlib.h>

/* The work is counted in tricks played out, and shared between the choices. */
enum { TRICK_BUDGET = 10000, FEWEST_SCENARIOS = 16 };

/* Of the least inaccuracy. A smaller loss in play hardly matters, whatever idea it has. */
static const double TRIFLE = 0.6;

/* One that is told as more than 20 points is never called slight, however high the stakes. */
static const double LEAST_LARGE_LOSS = 22.5;

static const double MOST_POINTS_OF_MATCH_LOSS = 0.4;
static const double LEAST_MATCH_CHANCE = 0.02;

/* The working memory of one question, which is too large for a stack. */
typedef struct {
    const Advice *advice;
    const Coach *coach;
    const View *view;
    ScenarioSet scenarios;
    bool is_started; /* the scenarios are drawn, and the best choice played out */
    Endings best, other;
} Study;

Theme reason_theme(const Reason *reason)
{
#define IDEA_THEME(idea, theme) [idea] = (theme),
    static const Theme THEMES[IDEA_COUNT] = {IDEA_LIST(IDEA_THEME)};
#undef IDEA_THEME
    const Theme theme = THEMES[reason->idea];
    const bool is_about_transformer = fate_cards(reason->figure.fate) == card_bit(TRANSFORMER);
    return theme == THEME_CATCHER && is_about_transformer ? THEME_TRANSFORMER : theme;
}

static bool is_slight(const Reason *reason, const Advice *advice, double share)
{
    return reason->loss < fmin(share * INACCURACY_LOSS * advice->stakes, LEAST_LARGE_LOSS);
}

/* Whether the party that would be winning the trick after a play is sure to take it. */
static bool is_taker_sure(const Dilemma *d, Play play)
{
    const bool is_on_top = table_would_win(d->table, play);
    const Card top = play_last(is_on_top ? play : d->table->best);
    const Party taker = is_on_top ? PARTY_YOU : party_of(d->view, d->table->winner);
    const SeatSet rivals = (seats_to_come(d, PARTY_PARTNER) | seats_to_come(d, PARTY_OPPONENT)) &
                           (SeatSet)~seats_to_come(d, taker);
    return (play_size(play) == 1 && still_out(d, cards_above(top)) == 0) ||
           seats_void_in(d, rivals, card_suit(top)) == rivals;
}

static void describe_table(Reason *reason, const Dilemma *d)
{
    const Table *table = d->table;
    const Seat collector = sole_collector(table);
    reason->has_collector = collector != NO_SEAT;
    reason->collector = reason->has_collector ? party_of(d->view, collector) : PARTY_YOU;
    reason->is_doubled_for_you = table->rules.teams && !table->rules.pooling &&
                                 cards_have(table->taken[d->view->seat].any, TRANSFORMER);
    reason->is_good_on_top = table_would_win(table, d->good_play);
    reason->good_taker = endings_usual_taker(d->contrast, d->contrast->good);
    reason->bad_taker = endings_usual_taker(d->contrast, d->contrast->bad);
    reason->is_good_taker_open =
        endings_trick_chance(d->contrast, d->contrast->good, reason->good_taker) < 0.5;
    reason->is_bad_taker_open =
        endings_trick_chance(d->contrast, d->contrast->bad, reason->bad_taker) < 0.5;
    reason->is_good_taker_sure = is_taker_sure(d, d->good_play);
    reason->is_bad_taker_sure = is_taker_sure(d, d->bad_play);
    if (is_lead(d) && !is_one_suit(d) && reason->figure.fate != FATE_ALL_HEARTS) {
        reason->hunts_pig = hunts_pig(d);
        const CardSet unwanted = (SCORING_CARDS & ~card_bit(SHEEP)) | cards_above(PIG);
        reason->makes_void = held(d, unwanted & ~card_bit(d->good)) != 0 &&
                             held_beside(d, d->good).any == 0 &&
                             still_out(d, suit_cards(card_suit(d->good))) != 0;
    }
}

static void explain_play(Reason *reason, const Contrast *contrast, const Study *study, int rank)
{
    const Advice *advice = study->advice;
    const Play good = pick_play(reason->good);
    const Play bad = pick_play(reason->bad);
    const Dilemma dilemma = {study->view,    study->view->table,  good, bad, play_last(good),
                             play_last(bad), .contrast = contrast};

    const Explanation found =
        dilemma_explain(dilemma, advice->choices[0].points - advice->choices[rank].points,
                        is_slight(reason, advice, 1));
    const Finding *finding = &found.finding;
    reason->idea = finding->idea;
    reason->cards = finding->cards;
    reason->twice = finding->twice;
    reason->crux = found.is_main && !finding->crux.exists ? contrast_crux(contrast, &found.figure)
                                                          : finding->crux;
    reason->good_part =
        finding->is_of_parts && !play_is_pair(dilemma.good_play) ? card_bit(found.good) : 0;
    reason->bad_part =
        finding->is_of_parts && !play_is_pair(dilemma.bad_play) ? card_bit(found.bad) : 0;
    reason->figure = found.figure;
    reason->has_figure = found.has_figure;
    describe_table(reason, &dilemma);
    if (reason->idea == IDEA_NONE && reason->good_taker == reason->bad_taker)
        reason->idea = IDEA_SAME_TAKER;
}

static CardSet cards_shown(const Reason *reason, Exposure choice)
{
    return reason->is_selling ? exposure_marked_cards(choice) : choice & ALL_CARDS;
}

/* The card whose stake accounts for most of the gap. */
static void explain_exposure(Reason *reason, const Contrast *contrast, const View *view)
{
    reason->idea = IDEA_SCORES_LESS;
    /* If no stake accounts for the loss, it is the price of showing a card. */
    const CardSet turned_up = cards_shown(reason, reason->bad) & ~cards_shown(reason, reason->good);
    if (turned_up != 0) {
        reason->idea = IDEA_KEEP_FACE_DOWN;
        reason->cards = card_bit(cards_lowest(turned_up));
    }
    double most = 0;
    FOR_EACH_CARD (card, view->hand.any & EXPOSABLE_CARDS) {
        const int raised =
            exposure_doublings(reason->good, card) - exposure_doublings(reason->bad, card);
        Figure figure;
        const double gain = raised != 0 ? contrast_stake(&figure, contrast, card, raised > 0) : 0;
        if (gain <= most)
            continue;
        most = gain;
        reason->idea = raised > 0 ? IDEA_RAISE : IDEA_DO_NOT_RAISE;
        reason->cards = view->hand.any & suit_cards(card_suit(card));
        reason->twice = view->hand.both & reason->cards;
        reason->figure = figure;
        reason->has_figure = true;
    }
}

/* Whether the match score, and not this game's points, makes most of a choice's loss. */
static bool is_for_match(const Advice *advice, int rank)
{
    const double points = advice->choices[0].points - advice->choices[rank].points;
    return advice->for_match && points < INACCURACY_LOSS * advice->stakes &&
           points < MOST_POINTS_OF_MATCH_LOSS * advice_loss(advice, rank);
}

static void explain_match(Reason *reason, const Choice *good, const Choice *bad, const View *view)
{
    const Table *table = view->table;
    reason->idea = bad->points >= good->points ? IDEA_MATCH_FIRST : IDEA_MATCH_MATTERS;
    reason->side_count = table->rules.teams ? 2 : table->rules.seats;
    for (int step = 0; step < table->rules.seats; step++)
        reason->totals[step % reason->side_count] +=
            table->totals[seat_after(view->seat, step, table->rules.seats)];
    reason->figure = (Figure){FATE_MATCH, PARTY_YOU, good->wins, .bad = bad->wins};
    reason->has_figure = !reason->is_exposing && good->wins - bad->wins >= LEAST_MATCH_CHANCE;
}

static TurnStatus start(Study *study)
{
    const Coach *coach = study->coach;
    const Networks *networks = coach_networks(coach, &study->view->table->rules);
    if (networks == NULL)
        return TURN_FAILED;
    Turn turn = coach_turn(coach, study->view);
    const int tricks = study->advice->count * study->view->table->hand_size;
    ZeroOptions options = coach->options;
    options.scenarios = clamp_int(TRICK_BUDGET * study->view->table->rules.decks / tricks,
                                  FEWEST_SCENARIOS, MAX_SET_SCENARIOS);
    const TurnStatus status =
        scenario_set_draw(&study->scenarios, networks, study->view, &options, &turn);
    if (status == TURN_DONE)
        endings_find(&study->best, &study->scenarios, advice_choice(study->advice, 0),
                     &study->coach->pace);
    study->is_started = true;
    return status;
}

static bool is_mere_outlook(const Reason *reason)
{
    return reason->idea == IDEA_NONE || reason->idea == IDEA_SAME_TAKER ||
           reason->idea == IDEA_SCORES_LESS;
}

/* Sets `bad`, which is of another choice than the best, against `good`, which is of the best. */
static TurnStatus explain(Reason *reason, Study *study, Pick good, Pick bad)
{
    const Advice *advice = study->advice;
    const int rank = advice_rank(advice, bad);
    *reason = (Reason){.is_exposing = advice->is_exposing,
                       .is_selling = advice->is_selling,
                       .good = good,
                       .bad = bad,
                       .is_lead = table_place(study->view->table) == 0,

                       .top = study->view->table->best,
                       .out = view_unseen(study->view),
                       .loss = advice_loss(advice, rank)};
    const bool is_sure = advice_is_worse(advice, rank, LEAST_TELLING_LOSS);
    if (!is_sure && is_slight(reason, advice, 1)) {
        reason->idea = table_is_settled(study->view->table) ? IDEA_SETTLED
                       : rank == 0                          ? IDEA_NO_CHOICE
                                                            : IDEA_AS_GOOD;
        return TURN_DONE;
    }
    if (is_sure && is_for_match(advice, rank)) {
        explain_match(reason, &advice->choices[0], &advice->choices[rank], study->view);
        return TURN_DONE;
    }
    if (!advice->is_exposing && is_slight(reason, advice, TRIFLE)) {
        reason->idea = IDEA_SLIGHT;
        return TURN_DONE;
    }
    const TurnStatus status = study->is_started ? TURN_DONE : start(study);
    if (status != TURN_DONE)
        return status;
    endings_find(&study->other, &study->scenarios, advice_choice(advice, rank),
                 &study->coach->pace);
    if (pace_is_stopped(&study->coach->pace))
        return TURN_STOPPED;
    const Contrast contrast = {&study->scenarios, &study->best, .bad = &study->other};
    if (advice->is_exposing)
        explain_exposure(reason, &contrast, study->view);
    else
        explain_play(reason, &contrast, study, rank);
    /* Where the search is unsure, an idea needs a figure, which is sure by its own games. */
    if (is_sure ? is_mere_outlook(reason) && reason->loss < LEAST_LARGE_LOSS
                : is_mere_outlook(reason) || !reason->has_figure) {
        reason->idea = is_sure ? IDEA_SLIGHT : IDEA_UNSURE;
        reason->has_figure = false;
        reason->crux = (Crux){0};
    }
    return TURN_DONE;
}

/* The choice that the best is set against: one that only the match score keeps behind it, or the
 * first that would earn a mark, or else the last that is surely worse, or else the last. */
static int rival_of(const Advice *advice)
{
    for (int rank = 1; rank < advice->count; rank++)
        if (advice->choices[rank].points >= advice->choices[0].points &&
            advice_is_worse(advice, rank, LEAST_TELLING_LOSS))
            return rank;
    int rival = advice->count - 1;
    for (int rank = 1; rank < advice->count; rank++) {
        if (advice_is_worse(advice, rank, INACCURACY_LOSS * advice->stakes))
            return rank;
        rival = advice_is_worse(advice, rank, LEAST_TELLING_LOSS) ? rank : rival;
    }
    return rival;
}

/* Sets the best against its rival; or if no idea parts them, against the next that one does.
 * `known` is NULL, or has the reasons of the other choices. */
static TurnStatus explain_best(Reason *reason, Study *study, Pick best, const Reason known[])
{
    const Advice *advice = study->advice;
    const int rival = rival_of(advice);
    for (int rank = rival; rank < advice->count; rank++) {
        Reason next = known != NULL ? known[rank] : (Reason){0};
        const TurnStatus status =
            known != NULL ? TURN_DONE : explain(&next, study, best, advice_choice(advice, rank));
        if (status != TURN_DONE)
            return status;
        if (rank == rival || reason_theme(&next) != THEME_OTHER)
            *reason = next;
        if (!is_mere_outlook(reason))
            break;
    }
    reason->is_praise = true;
    reason->stands_alone = true;
    return TURN_DONE;
}

static Study *study_new(const Advice *advice, const Coach *coach, const View *view)
{
    Study *study = allocate(1, sizeof *study, coach->error);
    if (study == NULL)
        return NULL;
    study->advice = advice;
    study->view = view;
    study->coach = coach;
    return study;
}

TurnStatus reasons_find(Reason reasons[MAX_CHOICES], const Advice *advice, const Coach *coach,
                        const View *view)
{
    Study *study = study_new(advice, coach, view);
    TurnStatus status = study != NULL ? TURN_DONE : TURN_FAILED;
    for (int rank = 0; rank < advice->count && status == TURN_DONE; rank++)
        status =
            explain(&reasons[rank], study, advice_choice(advice, 0), advice_choice(advice, rank));
    Reason best = {0};
    if (status == TURN_DONE)
        status = explain_best(&best, study, advice_choice(advice, 0), reasons);
    reasons[0] = best;
    free(study);
    return status;
}

TurnStatus reasons_compare(ReasonPair *pair, const Advice *advice, Pick chosen, const Coach *coach,
                           const View *view)
{
    Study *study = study_new(advice, coach, view);
    if (study == NULL)
        return TURN_FAILED;
    const bool is_best = advice_rank(advice, chosen) == 0;
    const TurnStatus status = is_best
                                  ? explain_best(&pair->chosen, study, chosen, NULL)
                                  : explain(&pair->chosen, study, advice_choice(advice, 0), chosen);
    if (status == TURN_DONE) {
        pair->best = pair->chosen;
        pair->best.is_praise = true;
    }
    free(study);
    return status;
}
