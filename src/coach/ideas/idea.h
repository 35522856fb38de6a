/* The ideas that can tell a better choice from a worse. Each stands for facts about the position,
 * in which "good" and "bad" are the two cards; text/coach/idea_sentences.c has its sentences, and
 * tests/coach/test_reasons.c checks that they are true. */
#ifndef GONGZHU_COACH_IDEAS_IDEA_H
#define GONGZHU_COACH_IDEAS_IDEA_H

#include "core/view.h"

/* The ideas of the game, by which reasons, puzzles and habits are sorted. */
typedef enum ONE_BYTE {
    THEME_OTHER, /* no idea explains the gap */
    THEME_GUARDS,
    THEME_FLUSHING,
    THEME_HIGH_SPADES,
    THEME_PASSING_PIG,
    THEME_VOID,
    THEME_EXIT,
    THEME_DUCKING,
    THEME_UNLOADING,
    THEME_CATCHER,
    THEME_CASHING,
    THEME_PARTNER,
    THEME_TRANSFORMER,
    THEME_STOPPING_HEARTS,
    THEME_ALL_HEARTS,
    THEME_EXPOSING,
    THEME_MATCH,
    THEME_PAIRS,
    THEME_COUNT
} Theme;

/* "guards", as programs read it and files keep it. */
const char *theme_name(Theme theme);

/* Whether `name` is a theme_name(). */
bool theme_named(Theme *theme, const char *name);

/* "Keeping guards": as it is marked with N_(), and translated. */
const char *theme_english_title(Theme theme);
const char *theme_title(Theme theme);

/* clang-format off */
#define IDEA_LIST(X) \
    /* no idea: what tends to happen, or how little it matters */ \
    X(IDEA_NONE, THEME_OTHER) \
    X(IDEA_SAME_TAKER, THEME_OTHER) \
    X(IDEA_SCORES_LESS, THEME_OTHER) \
    X(IDEA_SLIGHT, THEME_OTHER) \
    X(IDEA_AS_GOOD, THEME_OTHER) \
    X(IDEA_UNSURE, THEME_OTHER) \
    X(IDEA_NO_CHOICE, THEME_OTHER) \
    X(IDEA_SETTLED, THEME_OTHER) \
    /* the pig */ \
    X(IDEA_PIG_WINS, THEME_PASSING_PIG) \
    X(IDEA_PIG_ON_TOP, THEME_PASSING_PIG) \
    X(IDEA_PIG_LED, THEME_PASSING_PIG) \
    X(IDEA_PIG_MUST_FALL, THEME_PASSING_PIG) \
    X(IDEA_PIG_OUT_NOW, THEME_PASSING_PIG) \
    X(IDEA_PIG_ON_OPPONENT, THEME_PASSING_PIG) \
    X(IDEA_PIG_PAST_PARTNER, THEME_PASSING_PIG) \
    X(IDEA_PIG_TO_PARTNER, THEME_PASSING_PIG) \
    X(IDEA_SPADES_OWN_PIG, THEME_GUARDS) \
    X(IDEA_SPADES_PARTNERS_PIG, THEME_PARTNER) \
    X(IDEA_LAST_GUARD, THEME_GUARDS) \
    X(IDEA_GUARD, THEME_GUARDS) \
    X(IDEA_TOP_SPADE_FREE, THEME_HIGH_SPADES) \
    X(IDEA_TOP_SPADE_GUARD, THEME_GUARDS) \
    X(IDEA_TOP_SPADE_AT_RISK, THEME_HIGH_SPADES) \
    X(IDEA_TOP_SPADE_SAFE, THEME_HIGH_SPADES) \
    X(IDEA_TOP_SPADE_EARLY, THEME_HIGH_SPADES) \
    X(IDEA_TOP_SPADE_BARRED, THEME_HIGH_SPADES) \
    X(IDEA_FREE_ROUND, THEME_HIGH_SPADES) \
    X(IDEA_FLUSH, THEME_FLUSHING) \
    X(IDEA_FLUSHES_PARTNER, THEME_PARTNER) \
    /* the sheep */ \
    X(IDEA_CASH, THEME_CASHING) \
    X(IDEA_TRY_SHEEP, THEME_CASHING) \
    X(IDEA_SHEEP_TO_OPPONENT, THEME_CASHING) \
    X(IDEA_SHEEP_FOR_TRANSFORMER, THEME_CASHING) \
    X(IDEA_SHEEP_TOO_SOON, THEME_CASHING) \
    X(IDEA_SHEEP_GUARD, THEME_CASHING) \
    X(IDEA_SHEEP_AS_EXIT, THEME_EXIT) \
    X(IDEA_SHEEP_GIVEN_UP, THEME_UNLOADING) \
    X(IDEA_DRAW_CATCHERS, THEME_CASHING) \
    X(IDEA_ENTRY, THEME_CASHING) \
    X(IDEA_KEEP_ENTRY, THEME_CASHING) \
    X(IDEA_CATCH, THEME_CATCHER) \
    X(IDEA_CATCH_HIGH, THEME_CATCHER) \
    X(IDEA_COVER, THEME_CATCHER) \
    X(IDEA_CATCHER, THEME_CATCHER) \
    X(IDEA_CATCHER_BARRED, THEME_CATCHER) \
    X(IDEA_CATCHER_GUARD, THEME_CATCHER) \
    X(IDEA_OPENS_DIAMONDS, THEME_CATCHER) \
    /* the transformer */ \
    X(IDEA_WIN_TRANSFORMER, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_ALONE, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_ON_TOP, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_ON_LOSER, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_ON_LOSS, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_TO_COLLECTOR, THEME_TRANSFORMER) \
    X(IDEA_HEART_TO_TRANSFORMER, THEME_TRANSFORMER) \
    X(IDEA_DUCK_WITH_TRANSFORMER, THEME_DUCKING) \
    X(IDEA_TRANSFORMER_OUT_NOW, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_GIFT, THEME_TRANSFORMER) \
    X(IDEA_TRANSFORMER_TOO_SOON, THEME_TRANSFORMER) \
    /* all hearts */ \
    X(IDEA_STOP_NOW, THEME_STOPPING_HEARTS) \
    X(IDEA_SPLIT_HEARTS, THEME_STOPPING_HEARTS) \
    X(IDEA_STOPPER, THEME_STOPPING_HEARTS) \
    X(IDEA_STOPPER_GUARD, THEME_STOPPING_HEARTS) \
    X(IDEA_STOP_BY_LEAD, THEME_STOPPING_HEARTS) \
    X(IDEA_STOP_BY_DISCARD, THEME_STOPPING_HEARTS) \
    X(IDEA_COLLECTOR, THEME_STOPPING_HEARTS) \
    X(IDEA_HEART_LOST, THEME_ALL_HEARTS) \
    X(IDEA_HEART_BEATEN, THEME_ALL_HEARTS) \
    X(IDEA_SPOILS_PARTNER, THEME_ALL_HEARTS) \
    X(IDEA_SHED_FOR_PARTNER, THEME_ALL_HEARTS) \
    X(IDEA_HEART_ESCAPES, THEME_ALL_HEARTS) \
    X(IDEA_COLLECTING_WINNER, THEME_ALL_HEARTS) \
    X(IDEA_COLLECTING, THEME_ALL_HEARTS) \
    X(IDEA_DRAW_HEARTS, THEME_ALL_HEARTS) \
    X(IDEA_LAST_HEARTS, THEME_ALL_HEARTS) \
    X(IDEA_COLLECTING_LEAD, THEME_ALL_HEARTS) \
    /* a partner */ \
    X(IDEA_FEED, THEME_PARTNER) \
    X(IDEA_PUT_UP, THEME_PARTNER) \
    X(IDEA_HARM_ON_PARTNER, THEME_PARTNER) \
    X(IDEA_HEART_TO_PARTNER, THEME_PARTNER) \
    X(IDEA_HARM_BEFORE_PARTNER, THEME_PARTNER) \
    X(IDEA_RESCUE, THEME_PARTNER) \
    X(IDEA_LEAD_HURTS_PARTNER, THEME_PARTNER) \
    X(IDEA_PARTNER_DISCARDS, THEME_PARTNER) \
    X(IDEA_OVERTAKES_PARTNER, THEME_PARTNER) \
    X(IDEA_TRICK_TO_PARTNER, THEME_PARTNER) \
    /* any suit */ \
    X(IDEA_TOPS_HARM, THEME_DUCKING) \
    X(IDEA_INTO_VOID, THEME_DUCKING) \
    X(IDEA_HIGH_HEART, THEME_DUCKING) \
    X(IDEA_CHEAP_HEART, THEME_DUCKING) \
    X(IDEA_SURE_WIN, THEME_DUCKING) \
    X(IDEA_RISKY_WIN, THEME_DUCKING) \
    X(IDEA_DUCK_HIGH, THEME_DUCKING) \
    X(IDEA_GIVE_HEART, THEME_UNLOADING) \
    X(IDEA_SAFE_WIN, THEME_UNLOADING) \
    X(IDEA_UNLOAD_BARRED, THEME_UNLOADING) \
    X(IDEA_UNLOAD, THEME_UNLOADING) \
    X(IDEA_SHED, THEME_UNLOADING) \
    X(IDEA_SPEND_HIGH, THEME_UNLOADING) \
    X(IDEA_OURS_ANYWAY, THEME_UNLOADING) \
    X(IDEA_WINS_ITSELF, THEME_UNLOADING) \
    X(IDEA_HIGH_EARLY, THEME_UNLOADING) \
    X(IDEA_VOID, THEME_VOID) \
    X(IDEA_SHORTEN, THEME_VOID) \
    X(IDEA_WIN_HIGH, THEME_EXIT) \
    X(IDEA_EXIT, THEME_EXIT) \
    X(IDEA_KEEP_LOW, THEME_EXIT) \
    X(IDEA_LOW_CARD, THEME_DUCKING) \
    X(IDEA_ON_LEAD, THEME_EXIT) \
    X(IDEA_STUCK_ON_LEAD, THEME_EXIT) \
    X(IDEA_FORCING_LEAD, THEME_EXIT) \
    X(IDEA_LOW_LEAD, THEME_EXIT) \
    X(IDEA_TAKE_LEAD, THEME_EXIT) \
    X(IDEA_GIVES_DISCARD, THEME_DUCKING) \
    X(IDEA_KEEP_HIGH, THEME_CATCHER) \
    X(IDEA_WIN_PRIZE, THEME_CATCHER) \
    X(IDEA_KEEP_WINNER, THEME_CATCHER) \
    X(IDEA_KEEP_LEAD, THEME_CATCHER) \
    /* pairs */ \
    X(IDEA_PAIR_THROWS_LEAD, THEME_PAIRS) \
    X(IDEA_PAIR_DRAWS, THEME_PAIRS) \
    X(IDEA_PAIR_BEATEN, THEME_PAIRS) \
    X(IDEA_PAIR_WINS_HARM, THEME_PAIRS) \
    X(IDEA_ODD_CARDS_WIN, THEME_PAIRS) \
    X(IDEA_ODD_CARDS_HIGH, THEME_PAIRS) \
    X(IDEA_BREAKS_PAIR, THEME_PAIRS) \
    X(IDEA_BREAK_PAIR, THEME_PAIRS) \
    X(IDEA_KEEPS_PAIR_TO_LEAD, THEME_PAIRS) \
    X(IDEA_KEEPS_PAIR_TO_DRAW, THEME_PAIRS) \
    /* before play, and beyond this game */ \
    X(IDEA_RAISE, THEME_EXPOSING) \
    X(IDEA_DO_NOT_RAISE, THEME_EXPOSING) \
    X(IDEA_KEEP_FACE_DOWN, THEME_EXPOSING) \
    X(IDEA_MATCH_FIRST, THEME_MATCH) \
    X(IDEA_MATCH_MATTERS, THEME_MATCH) \
    /* end */
/* clang-format on */

#define IDEA_ENUMERATOR(idea, theme) idea,
typedef enum { IDEA_LIST(IDEA_ENUMERATOR) IDEA_COUNT } Idea;
#undef IDEA_ENUMERATOR

/* As the viewer sees them. Without teams SIDE is YOU, and every other seat is an opponent. */
typedef enum { PARTY_YOU, PARTY_PARTNER, PARTY_SIDE, PARTY_OPPONENT, PARTY_COUNT } Party;

/* What can befall a party in a game. */
typedef enum {
    FATE_PIG,
    FATE_SHEEP,
    FATE_HEARTS, /* those not yet taken, short of all of them */
    FATE_ALL_HEARTS,
    FATE_DOUBLED_LOSS, /* the transformer, in a pile that scores below 0 */
    FATE_DOUBLED_GAIN, /* or above */
    FATE_MATCH,        /* winning it, which is about no card */
    FATE_COUNT
} Fate;

/* The trick on which a gap typically turns, as where a run for all hearts breaks down. */
typedef struct {
    bool exists;
    bool is_later;     /* than the trick in hand */
    Card card, winner; /* the one that is at stake, and the one that takes it */
    Suit led;
    Party taker;
} Crux;

/* The one figure that a reason quotes: how often a fate befalls a party after each choice; for
 * hearts, the points that they cost it. */
typedef struct {
    Fate fate;
    Party party;
    double good, bad;
    bool is_count; /* of two pigs or two sheep: how many it takes on average */
} Figure;

/* The seat that has taken every heart so far, or NO_SEAT if none has been taken or they are split.
 */
Seat sole_collector(const Table *table);

/* Never PARTY_SIDE. */
static inline Party party_of(const View *view, Seat seat)
{
    if (!rules_same_side(&view->table->rules, view->seat, seat))
        return PARTY_OPPONENT;
    return seat == view->seat ? PARTY_YOU : PARTY_PARTNER;
}

static inline bool party_has(const View *view, Party party, Seat seat)
{
    return party == PARTY_SIDE ? party_of(view, seat) != PARTY_OPPONENT
                               : party_of(view, seat) == party;
}

/* The cards that a fate is about. */
static inline CardSet fate_cards(Fate fate)
{
    if (fate == FATE_MATCH)
        return 0;
    if (fate == FATE_HEARTS || fate == FATE_ALL_HEARTS)
        return ALL_HEARTS;
    return card_bit(fate == FATE_PIG ? PIG : fate == FATE_SHEEP ? SHEEP : TRANSFORMER);
}

/* Whether a party is the worse for it. */
static inline bool fate_is_harm(Fate fate)
{
    return fate == FATE_PIG || fate == FATE_HEARTS || fate == FATE_DOUBLED_LOSS;
}

#endif
