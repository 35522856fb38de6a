#include "session/tutorial.h"

#include "ai/classic/mr_if.h"
#include "core/i18n.h"

#include <stdio.h>

#define S(rank) CARD_BIT(CARD(SPADES, RANK_##rank))
#define H(rank) CARD_BIT(CARD(HEARTS, RANK_##rank))
#define D(rank) CARD_BIT(CARD(DIAMONDS, RANK_##rank))
#define C(rank) CARD_BIT(CARD(CLUBS, RANK_##rank))

enum { FIRST_LEADER = 1 };

/* The texts are marked with N_(). */
typedef struct {
    const char *title;
    const char *text;
    const char *task;      /* NULL where any card will do */
    const char *objection; /* to a legal choice that is not wanted; if NULL, the task again */
    CardSet wanted;        /* any one of these, or to expose all */
    Card picture;
} TutorialStep;

/* clang-format off */
static const Deal DEAL = {{
    S(KING) | S(7) | S(4) | S(3) | H(ACE) | H(9) | H(4) | C(5) |
        D(ACE) | D(KING) | D(QUEEN) | D(JACK) | D(6),
    S(ACE) | S(10) | S(8) | S(5) | H(KING) | H(QUEEN) | H(8) | C(KING) | C(QUEEN) | C(JACK) |
        D(9) | D(5) | D(2),
    S(JACK) | S(9) | S(6) | S(2) | H(6) | H(3) | H(2) | C(ACE) | C(6) | C(3) | C(2) | D(7) | D(3),
    S(QUEEN) | H(JACK) | H(10) | H(7) | H(5) | C(10) | C(9) | C(8) | C(7) | C(4) |
        D(10) | D(8) | D(4),
}};

/* The others' three cards in each trick. */
static const CardSet PLAN[] = {
    C(KING)  | C(3)     | C(4),
    S(5)     | S(9)     | S(QUEEN),
    H(JACK)  | H(QUEEN) | H(6),
    S(10)    | S(6)     | C(10),
    D(2)     | D(3)     | D(4),
    D(5)     | D(7)     | D(8),
    S(ACE)   | S(2)     | C(8),
    C(JACK)  | C(2)     | C(7),
};
/* clang-format on */

static const TutorialStep WELCOME = {
    N_("Learn to play"),
    N_("Four players have 13 cards each. You sit at the bottom, and your partner is opposite.\n\n"
       "Everyone plays one card in turn. That is a trick, and one player takes it. A few cards "
       "score for whoever takes them, and most of those score against you.\n\n"
       "This game shows you each of them, in about three minutes."),
    .picture = NO_CARD,
};

/* Exposing, and then one for each trick. */
static const TutorialStep STEPS[] = {
    {N_("The sheep, and exposing"),
     N_("J♦ is the sheep: +100 for whoever takes it. You also hold the three diamonds above it, so "
        "it is sure to be yours.\n\n"
        "At many tables you may expose such a card before play: everyone sees it, and it counts "
        "double."),
     N_("Expose the sheep: move to J♦ and press x, then Enter."),
     N_("This time, expose the sheep alone. It is raised now: press Enter."), D(JACK), SHEEP},
    {N_("Follow suit"),
     N_("A club was led. You must play a card of the suit that was led, if you have one, so your "
        "other cards are grey.\n\n"
        "The highest card of that suit takes the trick, and its player leads to the next."),
     N_("Follow with 5♣. The arrows choose a card, and Enter plays it."), NULL, C(5), NO_CARD},
    {N_("The pig"),
     N_("Q♠ is the pig: -100 for whoever takes it. Gongzhu means \"chase the pig\".\n\n"
        "An opponent had no other spade, and had to play it. Stay under it, and they take it "
        "themselves."),
     N_("Duck: play a spade that is lower than the pig."),
     N_("K♠ would take the trick, and the pig with it: -100. Play a lower spade."),
     S(7) | S(4) | S(3), PIG},
    {N_("Hearts"),
     N_("Hearts count against you: A♥ -50, K♥ -40, Q♥ -30, J♥ -20, and -10 each from the 10 down "
        "to the 5.\n\n"
        "But one player who takes all 13 scores +200 instead, so watch out for a collector."),
     N_("Play a heart that will not take the trick."),
     N_("A♥ would take this trick, with four hearts in it. Play a lower one."), H(9) | H(4),
     ACE_OF_HEARTS},
    {N_("The transformer"),
     N_("10♣ is the transformer. It doubles its taker's score, good or bad; with no other scoring "
        "card it is +50.\n\n"
        "You have taken nothing bad, and the sheep is coming, so you want it."),
     N_("The pig is gone, so K♠ is safe: take the transformer with it."), NULL, S(KING),
     TRANSFORMER},
    {N_("Your lead"),
     N_("You took that trick, so you lead, in any suit you like.\n\n"
        "Exposing has a price: an exposed card may not be played to the first trick of its suit. "
        "So play one round of diamonds without the sheep."),
     N_("Lead one of your three top diamonds."),
     N_("Lead A♦, K♦ or Q♦: it frees the sheep, and you keep the lead."),
     D(ACE) | D(KING) | D(QUEEN), NO_CARD},
    {N_("Bring the sheep home"),
     N_("Nobody else has a diamond that can beat the sheep.\n\n"
        "It is worth +100, doubled because you exposed it, and doubled again by your transformer: "
        "+400."),
     N_("Lead the sheep, J♦"), N_("Take the sheep now, while you have the lead: play J♦"), D(JACK),
     SHEEP},
    {N_("Give up the lead"),
     N_("From now on each heart that you take costs you double. A player who has run out of a suit "
        "can throw hearts on your winners.\n\n"
        "So stop winning tricks: lead a card that someone else must beat."),
     N_("Lead a low spade."), N_("A low spade is the safe way out. Lead one."), S(7) | S(4) | S(3),
     NO_CARD},
    {N_("Throw away"),
     N_("You have no club, so you may play any card. A card of another suit never takes the "
        "trick.\n\n"
        "An opponent is winning this one: the moment to give away your worst card."),
     N_("Give them the ace of hearts."), N_("A♥ costs its taker 50. Let that be them: play it."),
     H(ACE), ACE_OF_HEARTS},
    {N_("On your own"),
     N_("That is the whole game. Play the last five tricks as you like, and try to take no heart."
        "\n\nPress h for a hint. At the end, Review shows what you could have done better."),
     .picture = NO_CARD},
};

static bool set_up(const Script *script, Record *record, Error *error)
{
    (void)script;
    record->match.rules = rules_standard();
    record->match.rules.exposing = true;
    for (Seat seat = 1; seat < SEAT_COUNT; seat++)
        record->players[seat] = spec_of_family(&MR_IF);
    return match_add_game(&record->match, &DEAL, FIRST_LEADER, error);
}

/* NULL once the learner is on their own. */
static const TutorialStep *step_at(const Table *table)
{
    const int index = table->exposing_due ? 0 : 1 + table_tricks(table);
    return index < COUNT_OF(STEPS) ? &STEPS[index] : NULL;
}

static void tell(const TutorialStep *step, Cue *cue)
{
    snprintf(cue->text, sizeof cue->text, "%s", _(step->text));
    snprintf(cue->task, sizeof cue->task, "%s", step->task != NULL ? _(step->task) : "");
    cue->wanted = step->wanted;
    cue->picture = step->picture;
}

void tutorial_welcome(Cue *cue)
{
    snprintf(cue->title, sizeof cue->title, "%s", _(WELCOME.title));
    tell(&WELCOME, cue);
}

static void give_cue(const Script *script, const View *view, Cue *cue)
{
    (void)script;
    const TutorialStep *step = step_at(view->table);
    if (step == NULL)
        return;
    snprintf(cue->title, sizeof cue->title, _("Step %d of %d: %s"), (int)(step - STEPS) + 1,
             COUNT_OF(STEPS), _(step->title));
    tell(step, cue);
}

static bool accepts(const Script *script, const View *view, CardSet chosen, Error *objection)
{
    (void)script;
    const TutorialStep *step = step_at(view->table);
    return step == NULL || step->task == NULL || (chosen != 0 && (chosen & ~step->wanted) == 0) ||
           error_set(objection, "%s", _(step->objection != NULL ? step->objection : step->task));
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    (void)self;
    const int trick = table_tricks(view->table);
    const CardSet planned = trick < COUNT_OF(PLAN) ? PLAN[trick] & view->legal : 0;
    turn->card = planned != 0 ? cards_lowest(planned) : mr_if_choose(view, &turn->rng);
    return TURN_DONE;
}

static TurnStatus expose_nothing(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self, (void)view, (void)turn;
    return TURN_DONE;
}

static Player *new_actor(const Script *script, Error *error)
{
    (void)script;
    return player_allocate(sizeof(Player), (Player){play, expose_nothing, NULL}, error);
}

const Script TUTORIAL = {set_up, new_actor, give_cue, accepts};
