#include "record/record.h"

#include "base/i18n.h"
#include "base/words.h"
#include "record/hands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const AID_NAMES[AID_COUNT] = {"hint", "undo", "seen", "copied"};

void record_init(Record *record, const Rules *rules, uint64_t seed)
{
    *record = (Record){.started = time(NULL)};
    match_init(&record->match, rules, seed);
    FOR_EACH_SEAT (seat, MAX_SEATS)
        record->players[seat] = spec_human();
}

void record_free(Record *record)
{
    match_free(&record->match);
    free(record->planned);
    free(record->numbers);
    record->planned = NULL;
    record->planned_count = 0;
    record->numbers = NULL;
    record->number_count = 0;
}

void record_seat_players(Record *record, const PlayerSpec seats[MAX_SEATS], const char *name)
{
    bool named = false;
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        const bool gets_name = seats[seat].kind == PLAYER_HUMAN && !named;
        record->players[seat] = seats[seat];
        snprintf(record->names[seat], sizeof record->names[seat], "%s", gets_name ? name : "");
        named |= gets_name;
    }
}

/* A comma would end the parameter. */
static void anchor_path(PlayerSpec *player)
{
    char *path = player->values.path;
    char whole[PATH_MAX];
    if (path[0] == '\0' || path[0] == '/' || realpath(path, whole) == NULL ||
        strlen(whole) >= PARAM_PATH_SIZE || strchr(whole, ',') != NULL)
        return;
    char name[SPEC_TEXT_SIZE];
    text_copy_harmless(player->label, sizeof player->label, spec_name(name, player));
    memcpy(path, whole, strlen(whole) + 1);
}

void record_anchor_paths(Record *record)
{
    FOR_EACH_SEAT (seat, record->match.rules.seats)
        if (record->players[seat].kind == PLAYER_BUILT_IN)
            anchor_path(&record->players[seat]);
}

static bool copy_one_game(Match *copy, const Match *match, size_t game, Error *error)
{
    GameLog log = match->games[game];
    memset(log.totals_before, 0, sizeof log.totals_before);
    const Match alone = {.rules = match_game_rules(match, game),
                         .seed = match->seed,
                         .game_limit = 1,
                         .games = &log,
                         .game_count = 1};
    return match_copy(copy, &alone, error);
}

bool record_plan_deal(Record *record, const Deal *deal, Error *error)
{
    if (record->planned == NULL)
        record->planned = calloc(MAX_PLANNED_DEALS, sizeof *record->planned);
    if (record->planned == NULL)
        return error_no_memory(error);
    if (record->planned_count == MAX_PLANNED_DEALS)
        return error_set(error, _("more deals are listed than the limit of %d"), MAX_PLANNED_DEALS);
    record->planned[record->planned_count++] = *deal;
    return true;
}

static bool copy_match(Record *copy, const Record *record, Error *error)
{
    for (size_t i = 0; i < record->planned_count; i++)
        if (!record_plan_deal(copy, &record->planned[i], error))
            return false;
    return match_copy(&copy->match, &record->match, error);
}

bool record_branch(Record *branch, const Record *record, Cursor cursor, Error *error)
{
    const Match *match = &record->match;
    record_init(branch, &match->rules, match->seed);
    if (!deal_is_whole(&match->games[cursor.game].deal, &match->rules))
        return error_set(error, _("this game is cut off, so its hands are not all known"));
    memcpy(branch->players, record->players, sizeof branch->players);
    memcpy(branch->names, record->names, sizeof branch->names);
    const bool alone = match->independent || record->damaged ||
                       record_game_number(record, cursor.game) != cursor.game + 1;
    if (!(alone ? copy_one_game(&branch->match, match, cursor.game, error)
                : copy_match(branch, record, error))) {
        record_free(branch);
        return false;
    }
    cursor.game = alone ? 0 : cursor.game;
    match_truncate(&branch->match, cursor);
    for (size_t game = 0; game <= cursor.game; game++)
        branch->match.games[game].aids |= game < cursor.game ? AID_COPIED : AID_SEEN;
    return true;
}

static bool take_deals(Record *record, const DealList *list, const char *path, Error *error)
{
    const size_t count = (size_t)deal_list_count(list);
    const size_t wanted = record->match.game_limit > 0 ? record->match.game_limit : count;
    if (wanted > count)
        return error_set(error, _("%s: %zu deals are asked for, but it has only %zu"), path, wanted,
                         count);
    if (wanted > MAX_PLANNED_DEALS)
        return error_set(error, _("%s: a match at the table takes at most %d deals; use --deals"),
                         path, MAX_PLANNED_DEALS);
    record->planned_count = 0;
    for (Deal deal; record->planned_count < wanted;)
        if (!deal_list_get(list, (int64_t)record->planned_count, &deal, error) ||
            !record_plan_deal(record, &deal, error))
            return false;
    record->match.game_limit = wanted;
    return true;
}

bool record_plan_deals(Record *record, const char *path, Problems *warnings, Error *error)
{
    DealList *list = deal_list_load(path, &record->match.rules, 0, warnings, error);
    const bool planned = list != NULL && take_deals(record, list, path, error);
    deal_list_free(list);
    return planned;
}

bool record_start_game(Record *record, Error *error)
{
    Match *match = &record->match;
    const size_t game = match->game_count;
    const Deal deal =
        game < record->planned_count
            ? record->planned[game]
            : deal_from_seed(&match->rules, match->seed, record_game_number(record, game) - 1);
    return match_add_game(match, &deal, match_next_leader(match, &deal), error);
}

bool record_is_unfinished(const Record *record)
{
    const Match *match = &record->match;
    return !record->damaged && !record->goes_on_elsewhere && !match->independent &&
           match->game_count > 0 &&
           deal_is_whole(&match->games[match->game_count - 1].deal, &match->rules) &&
           !match_standing(match).over;
}

size_t record_game_number(const Record *record, size_t game)
{
    const size_t count = record->number_count;
    if (game < count)
        return record->numbers[game];
    return (count > 0 ? record->numbers[count - 1] : 0) + game - count + 1;
}

bool record_is_dealt_by_seed(const Record *record, size_t game)
{
    const Deal seeded = deal_from_seed(&record->match.rules, record->match.seed,
                                       record_game_number(record, game) - 1);
    return memcmp(&seeded, &record->match.games[game].deal, sizeof seeded) == 0;
}

Seat record_own_seat(const Record *record, const char *name)
{
    Seat own = NO_SEAT;
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        if (record->foreign || record->players[seat].kind != PLAYER_HUMAN)
            continue;
        if (strcmp(record->names[seat], name) == 0)
            return seat;
        own = own == NO_SEAT ? seat : own;
    }
    return own;
}

const char *record_seat_name(char out[SPEC_TEXT_SIZE], const Record *record, Seat seat)
{
    char name[SPEC_TEXT_SIZE];
    const PlayerSpec *player = &record->players[seat];
    text_copy_harmless(out, SPEC_TEXT_SIZE,
                       player->kind == PLAYER_HUMAN ? record->names[seat]
                                                    : spec_name(name, player));
    return out;
}
