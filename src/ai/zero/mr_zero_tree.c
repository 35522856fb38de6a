/* MrZeroTree's parameters, and its place among the families. */
#include "ai/spec.h"
#include "ai/zero/networks_file.h"
#include "ai/zero/player.h"
#include "core/i18n.h"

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
    HEED
};

static const Param PARAMS[] = {
    [SCENARIOS] =
        {"scenarios", PARAM_INTEGER, 312, 0, 1000000,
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
    [DEPTH] = {"depth", PARAM_INTEGER, 1, 0, TRICK_COUNT,
               N_("How many tricks it plays out after this one; 0 asks the critic at once.")},
    [PRIOR] = {"prior", PARAM_REAL, 1.2, 0, 1000,
               N_("How many points a card gains, with ten tricks to go, for each unit of its log "
                  "chance under the policy.")},
    [FLOOR] = {"floor", PARAM_REAL, 0, 0, 1,
               N_("Cards to which the policy gives less chance than this are not searched.")},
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
};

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
    };
}

ZeroOptions zero_default_options(void)
{
    const PlayerSpec spec = spec_of_family(&MR_ZERO_TREE);
    return zero_options_of(&spec.values);
}

static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    const Networks *networks = networks_shared(resources, values->path, error);
    if (networks == NULL)
        return NULL;
    const ZeroOptions options = zero_options_of(values);
    return zero_player_new(networks, &options, error);
}

const Family MR_ZERO_TREE = {
    .name = "MrZeroTree",
    .summary = N_("Taught itself, reads your play and looks ahead. The strongest."),
    .params = PARAMS,
    .param_count = COUNT_OF(PARAMS),
    .create = create,
};
