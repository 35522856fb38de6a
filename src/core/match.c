#include "core/match.h"

#include "base/i18n.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8, TOTAL_LIMIT = INT_MAX / 4 };

void match_init(Match *match, const Rules *rules, uint64_t seed)
{
    *match = (Match){.rules = *rules, .seed = seed};
}

void match_free(Match *match)
{
    free(match->games);
    match->games = NULL;
    match->game_count = match->capacity = 0;
}

static bool reserve(Match *match, size_t count, Error *error)
{
    if (count <= match->capacity)
        return true;
    const size_t capacity = count + count / 2 + FIRST_CAPACITY;
    GameLog *games = realloc(match->games, capacity * sizeof *games);
    if (games == NULL)
        return error_no_memory(error);
    match->games = games;
    match->capacity = capacity;
    return true;
}

bool match_copy(Match *copy, const Match *match, Error *error)
{
    *copy = *match;
    copy->games = NULL;
    copy->game_count = copy->capacity = 0;
    if (!reserve(copy, match->game_count, error))
        return false;
    if (copy->games != NULL)
        memcpy(copy->games, match->games, match->game_count * sizeof *match->games);
    copy->game_count = match->game_count;
    return true;
}

Rules match_game_rules(const Match *match, size_t game)
{
    return game > 0 && !match->independent ? rules_without_opening(&match->rules) : match->rules;
}

static GameLog *last_game(const Match *match)
{
    return &match->games[match->game_count - 1];
}

Seat match_next_leader(const Match *match, const Deal *deal)
{
    if (match->game_count == 0 || match->independent)
        return deal_opener(deal, &match->rules, 0);
    if (match->rules.next_lead == NEXT_LEAD_PIG) {
        const Game game = match_game_at(match, match_end(match));
        for (int index = 0; index < table_tricks(&game.table); index++) {
            const Trick trick = table_trick(&game.table, index);
            if (cards_have(trick.cards.any, PIG))
                return trick.winner;
        }
    }
    return seat_after(last_game(match)->first, 1, match->rules.seats);
}

bool match_add_game(Match *match, const Deal *deal, Seat first, Error *error)
{
    if (match->game_count > 0 && !match->independent && !game_log_is_complete(last_game(match)))
        return error_set(error, _("a game starts before the last one is complete"));
    GameLog log = {.deal = *deal, .first = first, .exposing_due = match->rules.exposing};
    const Standing standing = match_standing(match);
    memcpy(log.totals_before, standing.totals, sizeof log.totals_before);
    if (!reserve(match, match->game_count + 1, error))
        return false;
    match->games[match->game_count++] = log;
    return true;
}

bool match_expose_seats(Match *match, const Exposure by_seat[MAX_SEATS], Error *error)
{
    GameLog *log = last_game(match);
    if (match->rules.exposing && !log->exposing_due)
        return error_set(error, _("cards are exposed once, before the first lead"));
    if (!exposure_check(&match->rules, exposure_total(by_seat), error))
        return false;
    FOR_EACH_SEAT (seat, match->rules.seats)
        if ((log->decided & seat_bit(seat)) == 0)
            log->exposed[seat] = by_seat[seat];
    log->exposing_due = false;
    log->decided = 0;
    return true;
}

bool match_expose(Match *match, Exposure exposed, Error *error)
{
    Exposure by_seat[MAX_SEATS];
    deal_share_exposure(by_seat, last_game(match)->deal.hands, exposed);
    return exposure_check(&match->rules, exposed, error) &&
           match_expose_seats(match, by_seat, error);
}

bool match_expose_seat(Match *match, Seat seat, Exposure choice, Error *error)
{
    Game game = match_game_at(match, match_end(match));
    if (!game_check_exposure(&game, seat, choice, error))
        return false;
    game_expose_seat(&game, seat, choice);
    GameLog *log = last_game(match);
    log->exposed[seat] = choice;
    log->exposing_due = game.table.exposing_due;
    log->decided = log->exposing_due ? game.decided : 0;
    return true;
}

bool match_play_all(Match *match, const Play plays[], int count, Error *error)
{
    GameLog *log = last_game(match);
    if (log->exposing_due && count > 0)
        return error_set(error, _("the exposing step must come before the first lead"));
    Game game = match_game_at(match, match_end(match));
    for (int i = 0; i < count; i++) {
        if (!game_check_play(&game, plays[i], error))
            return false;
        game_play(&game, plays[i]);
        log->plays[log->play_count++] = plays[i];
        log->is_complete = table_is_over(&game.table);
        if (log->is_complete)
            table_scores(&game.table, log->scores);
    }
    return true;
}

bool match_play(Match *match, Play play, Error *error)
{
    return match_play_all(match, &play, 1, error);
}

void match_truncate(Match *match, Cursor cursor)
{
    match->game_count = cursor.game + 1;
    GameLog *log = last_game(match);
    log->is_complete &= cursor.ply >= log->play_count;
    log->play_count = clamp_int(cursor.ply, 0, log->play_count);
    if (!game_log_is_complete(log))
        memset(log->scores, 0, sizeof log->scores);
    for (int ply = log->play_count; ply < rules_pack_size(&match->rules); ply++)
        turns_set(&log->stand_ins, ply, false);
    if (cursor.ply == PLY_BEFORE_EXPOSING) {
        memset(log->exposed, 0, sizeof log->exposed);
        log->stand_ins = (TurnSet){0};
        log->decided = 0;
        log->exposing_due = match->rules.exposing;
    }
}

Cursor match_end(const Match *match)
{
    const GameLog *log = last_game(match);
    return (Cursor){match->game_count - 1,
                    log->exposing_due ? PLY_BEFORE_EXPOSING : log->play_count};
}

Game match_game_at(const Match *match, Cursor cursor)
{
    const GameLog *log = &match->games[cursor.game];
    const Rules rules = match_game_rules(match, cursor.game);
    Game game;
    game_start(&game, &rules, &log->deal, log->first);
    game.table.has_totals = !match->independent && match->game_limit == 0;
    if (game.table.has_totals)
        memcpy(game.table.totals, log->totals_before, sizeof game.table.totals);
    for (int step = 0; step < rules.seats; step++) {
        const Seat seat = seat_after(log->first, step, rules.seats);
        if ((log->decided & seat_bit(seat)) != 0)
            game_expose_seat(&game, seat, log->exposed[seat]);
    }
    if (!log->exposing_due && cursor.ply != PLY_BEFORE_EXPOSING) {
        game_expose_seats(&game, log->exposed);
        game.table.shown |= exposure_shown(&rules, log->unclaimed);
        game.table.exposed |= game.table.shown;
    }
    for (int ply = 0; ply < min_int(cursor.ply, log->play_count); ply++)
        game_play(&game, log->plays[ply]);
    return game;
}

Standing match_standing_after(const Match *match, size_t game_count)
{
    int totals[MAX_SEATS] = {0};
    const GameLog *log = game_count > 0 ? &match->games[game_count - 1] : NULL;
    if (log != NULL)
        FOR_EACH_SEAT (seat, match->rules.seats)
            totals[seat] =
                clamp_int(log->totals_before[seat] + log->scores[seat], -TOTAL_LIMIT, TOTAL_LIMIT);
    Standing standing = standing_of(&match->rules, totals);
    if (log == NULL || !game_log_is_complete(log) || match->independent)
        standing.over = false;
    else if (match->game_limit > 0)
        standing.over = game_count >= match->game_limit;
    return standing;
}

Standing match_standing(const Match *match)
{
    return match_standing_after(match, match->game_count);
}
