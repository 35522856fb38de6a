#include "ai/zero/mr_zero_tree.h"

#include "ai/spec.h"
#include "ai/zero/exposure.h"
#include "ai/zero/network_file.h"
#include "ai/zero/search.h"
#include "base/i18n.h"
#include "core/rules_text.h"

#include <math.h>

enum {
    SCENARIOS,
    NET,
    TIME,
    DRAWS,
    STRATIFY,
    BELIEF,
    WEIGH,
    STYLES,
    DEPTH,
    PRIOR,
    FLOOR,
    RACE,
    TEMPERATURE,
    SLIP,
    MATCH,
    HEED,
    FINISH
};

static const Param PARAMS[] = {
    [SCENARIOS] =
        {"scenarios", PARAM_INTEGER, 360, 0, 1000000,
         N_("The most deals of the unseen cards that it searches; 0 is the bare policy.")},
    [NET] = {"net", PARAM_PATH, 0, 0, 0,
             N_("A network file to use instead of the one that comes with the game.")},
    [TIME] = {"time", PARAM_INTEGER, 1000, 0, 3600000,
              N_("The most milliseconds that it takes for a card at the table; 0 for no limit.")},
    [DRAWS] = {"draws", PARAM_INTEGER, 2, 1, MAX_DRAWS_PER_SCENARIO,
               N_("How many deals it draws and weighs for each that it searches.")},
    [STRATIFY] = {"stratify", PARAM_INTEGER, 1, 0, 1,
                  N_("1 spreads the deals evenly over where the key cards lie.")},
    [BELIEF] = {"belief", PARAM_INTEGER, 1, 0, 1,
                N_("1 draws the deals that a network finds likely; 0 draws uniformly.")},
    [WEIGH] = {"weigh", PARAM_INTEGER, 1, 0, 1,
               N_("1 weights each deal by how well it explains the exposures and plays seen.")},
    [STYLES] = {"styles", PARAM_INTEGER, 1, 0, 1,
                N_("1 works out how each seat plays; 0 assumes that all play as it does.")},
    [DEPTH] = {"depth", PARAM_INTEGER, 1, 0, MAX_HAND_SIZE,
               N_("How many tricks it plays out after this one; 0 asks the critic at once.")},
    [PRIOR] = {"prior", PARAM_REAL, 1.2, 0, 1000,
               N_("How many points a card gains, with ten tricks to go, for each unit of its log "
                  "chance under the policy.")},
    [FLOOR] = {"floor", PARAM_REAL, 0, 0, 1,
               N_("Cards to which the policy gives less chance than this are not searched; it "
                  "falls over the last ten tricks.")},
    [RACE] = {"race", PARAM_REAL, 2, 0, 100,
              N_("It gives up on a card this many standard errors behind; 0 never does.")},
    [TEMPERATURE] = {"temperature", PARAM_REAL, 0, 0, 1000,
                     N_("Above 0 it makes slips, mostly of about this many points or fewer.")},
    [SLIP] = {"slip", PARAM_REAL, 10000, 0, 10000,
              N_("The most points that it knowingly gives up in one slip; this needs scenarios.")},
    [MATCH] = {"match", PARAM_INTEGER, 1, 0, 1,
               N_("1 plays to win the match, where there is one; 0 plays each game for points.")},
    [HEED] = {"heed", PARAM_REAL, 0.6, 0, 1,
              N_("How far it goes by how well a deal explains the plays seen, from 0 to 1.")},
    [FINISH] = {"finish", PARAM_INTEGER, 0, 0, 1,
                N_("1 plays out this trick, and the ending, even at a depth of 0.")},
};
_Static_assert(COUNT_OF(PARAMS) <= MAX_PARAMS, "ParamValues has room for each");

ZeroOptions zero_options_of(const ParamValues *values)
{
    const double *numbers = values->numbers;
    return (ZeroOptions){
        .scenarios = (int)numbers[SCENARIOS],
        .draws = (int)numbers[DRAWS],
        .stratify = numbers[STRATIFY] > 0,
        .belief = numbers[BELIEF] > 0,
        .weigh = numbers[WEIGH] > 0,
        .styles = numbers[STYLES] > 0,
        .depth = (int)numbers[DEPTH],
        .prior = numbers[PRIOR],
        .floor = numbers[FLOOR],
        .race = numbers[RACE],
        .temperature = numbers[TEMPERATURE],
        .slip = numbers[SLIP],
        .match = numbers[MATCH] > 0,
        .time = (int)numbers[TIME],
        .heed = numbers[HEED],
        .finish = numbers[FINISH] > 0,
    };
}

ZeroOptions zero_default_options(void)
{
    const PlayerSpec spec = spec_of_family(&MR_ZERO_TREE);
    return zero_options_of(&spec.values);
}

enum { FEWEST_EXPOSURE_DEALS = 48, MOST_EXPOSURE_DEALS = 1024 };

/* People misjudge what is to come, but see what a sheep or a pig in this trick is worth. */
static const double GLARING_POINTS = 90;

/* One of five has so little at stake that a slip of the usual size would allow any card. */
static const double SLIP_AMONG_FIVE = 0.6;

typedef struct {
    Player player;
    const Networks *networks;   /* of its last turn, if they are the shipped ones */
    Rules rules;                /* of that turn */
    PlayerResources *resources; /* which has those; NULL if it was given its own */
    ZeroOptions options;
} ZeroPlayer;

static bool find_networks(ZeroPlayer *self, const Rules *rules, Error *error)
{
    if (self->resources == NULL)
        return networks_check_shape(self->networks, rules, error);
    if (self->networks == NULL || !rules_equal(rules, &self->rules))
        self->networks = networks_shipped(self->resources, rules, error);
    self->rules = *rules;
    return self->networks != NULL;
}

static bool is_howler(const MoveVerdict *move, const MoveVerdict *best, const View *view,
                      const ZeroOptions *options)
{
    const double share = view->table->rules.seats > USUAL_SEATS ? SLIP_AMONG_FIVE : 1;
    if (best->worth - move->worth > share * options->slip)
        return true;
    return best->is_valued && table_place(view->table) > 0 &&
           move_trick_worth(best, view) - move_trick_worth(move, view) > GLARING_POINTS;
}

/* Adding Gumbel noise and taking the best draws in proportion to exp(points / temperature). */
static int choose_loosely(const Verdict *verdict, const View *view, const ZeroOptions *options,
                          Rng *rng)
{
    const bool searched = verdict->moves[verdict->best].is_valued;
    int chosen = verdict->best;
    double highest = -INFINITY;
    for (int i = 0; i < verdict->count; i++) {
        const MoveVerdict *move = &verdict->moves[i];
        const double points = searched ? move->worth : POINTS_PER_LOG_CHANCE * log(move->chance);
        const double noisy = points - options->temperature * log(-log(rng_unit(rng)));
        if (move->is_valued == searched && noisy > highest &&
            !is_howler(move, &verdict->moves[verdict->best], view, options)) {
            highest = noisy;
            chosen = i;
        }
    }
    return chosen;
}

static void report_values(PlayValues *values, const Verdict *verdict, const View *view)
{
    Play plays[MAX_LEGAL_PLAYS];
    const int count = table_legal_plays(plays, view->table, view->hand);
    for (int i = 0; i < count; i++)
        for (const MoveVerdict *move = verdict->moves; move < verdict->moves + verdict->count;
             move++)
            if (move->is_valued && move_has_play(move, plays[i])) {
                play_values_add(values, plays[i], move->points);
                break;
            }
}

static TurnStatus play(Player *player, const View *view, Turn *turn)
{
    ZeroPlayer *self = (ZeroPlayer *)player;
    if (!find_networks(self, &view->table->rules, turn->error))
        return TURN_FAILED;
    const ZeroOptions *options = &self->options;
    Verdict verdict;
    const Turn before = *turn;
    TurnStatus status = zero_search(&verdict, self->networks, view, options, SEARCH_TO_PLAY, turn);
    if (status != TURN_DONE)
        return status;
    const int move = options->temperature > 0 ? choose_loosely(&verdict, view, options, &turn->rng)
                                              : verdict.best;
    const MoveVerdict *made = &verdict.moves[move];
    turn->play = made->mates != 0 ? made->play : cards_pick(made->cards, &turn->rng);

    /* Being asked for values must not change the card, so they take a search of their own. */
    if (turn->values != NULL && options->scenarios > 0 &&
        (verdict.count > 1 || cards_several(view->legal))) {
        Turn again = before;
        status = zero_search(&verdict, self->networks, view, options, SEARCH_TO_JUDGE, &again);
        report_values(turn->values, &verdict, view);
    }
    return status;
}

static TurnStatus expose(Player *player, const ExposeView *view, Turn *turn)
{
    ZeroPlayer *self = (ZeroPlayer *)player;
    if ((view->hand.any & EXPOSABLE_CARDS) == 0)
        return TURN_DONE;
    if (!find_networks(self, &view->rules, turn->error))
        return TURN_FAILED;
    Exposures exposures;
    /* The search for a card seldom uses all its scenarios, but that for an exposure would. */
    const int deals =
        clamp_int(self->options.scenarios / 8, FEWEST_EXPOSURE_DEALS, MOST_EXPOSURE_DEALS);
    const TurnStatus status =
        zero_judge_exposures(&exposures, self->networks, view, &self->options, deals, turn);
    if (status == TURN_DONE)
        turn->exposed = exposures.choices[exposures.best].cards;
    return status;
}

Player *zero_player_new(const Networks *networks, const ZeroOptions *options, Error *error)
{
    ZeroPlayer *self =
        player_allocate(sizeof *self, (Player){.play = play, .expose = expose}, error);
    if (self == NULL)
        return NULL;
    self->networks = networks;
    self->options = *options;
    return &self->player;
}

/* Loading takes longer than all else before the first screen, so the shipped file waits. One that
 * the user names may be wrong, and is refused at once. */
static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    const bool is_named = values->path[0] != '\0';
    const Networks *networks = is_named ? networks_shared(resources, values->path, error) : NULL;
    const ZeroOptions options = zero_options_of(values);
    Player *player =
        is_named && networks == NULL ? NULL : zero_player_new(networks, &options, error);
    if (player != NULL && !is_named)
        ((ZeroPlayer *)player)->resources = resources;
    return player;
}

const Family MR_ZERO_TREE = {
    .name = "MrZeroTree",
    .summary = N_("Taught itself, reads your play and looks ahead. The strongest."),
    .params = PARAMS,
    .param_count = COUNT_OF(PARAMS),
    .create = create,
};
