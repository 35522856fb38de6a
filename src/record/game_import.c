#include "record/game_import.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "core/rules_text.h"

#include <stdlib.h>
#include <string.h>

/* A game on its way in. A check that fails leaves the place and the cause here. */
typedef struct {
    const UncheckedGame *game;
    Play plays[DECK_SIZE];
    int play_count;
    Deal deal;
    Seat first;
    long line;
    Error error;
} Entry;

static void report(const GameImport *import, Severity severity, long line, const Error *cause)
{
    Error true_cause = *cause;
    if (line == import->line && !tokens_are_utf8(&import->fields->tokens))
        lines_fail_not_utf8(&true_cause);
    problems_add(import->problems, severity, import->file, line, &true_cause);
}

void import_fail(GameImport *import, long line, const Error *cause)
{
    import->record->damaged = true;
    report(import, PROBLEM_ERROR, line, cause);
}

void import_warn(GameImport *import, long line, const Error *cause)
{
    report(import, PROBLEM_WARNING, line, cause);
}

void import_read_result(GameImport *import, UncheckedGame *game, const Fields *fields,
                        const Line *line)
{
    Error error;
    if (unchecked_parse_result(game, fields, line, &error))
        return;
    if (line->ended || fields->count > 1 + SEAT_COUNT)
        import_fail(import, line->number, &error);
    else
        import_warn(import, line->number, &error);
}

static bool note_play(Entry *entry, Seat seat, Card card)
{
    for (int ply = 0; ply < entry->play_count; ply++)
        if (entry->plays[ply] == card)
            return error_set(&entry->error, _("%s is played twice; it is also on line %ld"),
                             card_name(card), entry->game->tricks[ply / SEAT_COUNT].line);
    entry->plays[entry->play_count++] = card;
    entry->deal.hands[seat].any |= card_bit(card);
    return true;
}

static bool check_leader(Entry *entry, const Table *table, Seat leader)
{
    if (leader == table->turn)
        return true;
    if (table->ply == 0)
        return error_set(&entry->error, _("wrong leader: seat %d leads first, not seat %d"),
                         table->turn, leader);
    return error_set(&entry->error,
                     _("wrong leader: seat %d took the last trick, so it leads, not seat %d"),
                     table->turn, leader);
}

/* What needs no hands is checked first, since a slip of that kind makes nonsense of the hands. */
static bool follow_tricks(Entry *entry, const Rules *rules)
{
    const UncheckedGame *game = entry->game;
    Table table;
    table_start(&table, rules, entry->first);
    for (int i = 0; i < game->trick_count; i++) {
        const UncheckedTrick *trick = &game->tricks[i];
        entry->line = trick->line;
        if (trick->count < SEAT_COUNT && (i + 1 < game->trick_count || game->result_line != 0))
            return error_set(&entry->error, _("short trick: expected four cards, but there are %d"),
                             trick->count);
        for (int place = 0; place < trick->count; place++)
            if (!note_play(entry, seat_after(trick->leader, place, SEAT_COUNT),
                           trick->cards[place]))
                return false;
        if (!check_leader(entry, &table, trick->leader))
            return false;
        for (int place = 0; place < trick->count; place++)
            table_play(&table, trick->cards[place]);
    }
    entry->line = game->result_line;
    return game->result_line == 0 || game->trick_count == TRICK_COUNT ||
           error_set(&entry->error, _("expected 13 tricks before the result, but there are %d"),
                     game->trick_count);
}

static bool use_stated_hands(Entry *entry)
{
    const UncheckedGame *game = entry->game;
    if (memcmp(game->hand_lines, (const long[MAX_SEATS]){0}, sizeof game->hand_lines) == 0)
        return true;
    CardSet dealt = 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const CardSet hand = game->deal.hands[seat].any;
        entry->line = game->hand_lines[seat] != 0 ? game->hand_lines[seat] : game->line;
        if (cards_count(hand) != HAND_SIZE)
            return error_set(&entry->error, _("expected 13 cards in hand %d, but there are %d"),
                             seat, cards_count(hand));
        if ((hand & dealt) != 0)
            return error_set(&entry->error, _("%s is dealt twice"),
                             card_name(cards_lowest(hand & dealt)));
        dealt |= hand;
    }
    entry->deal = game->deal;
    return true;
}

static bool follows_last_game(const GameImport *import)
{
    const Record *record = import->record;
    const size_t count = record->match.game_count;
    return count > 0 && record_game_number(record, count - 1) + 1 == import->games_seen &&
           game_log_is_complete(&record->match.games[count - 1]);
}

static bool check_first_leader(Entry *entry, const GameImport *import)
{
    const Match *match = &import->record->match;
    Seat due = entry->first;
    if (match->independent || import->games_seen == 1)
        due = entry->first == NO_SEAT ? deal_opener(&entry->deal, &match->rules, 0)
                                      : deal_opener(&entry->deal, &match->rules, due);
    else if (follows_last_game(import))
        due = match_next_leader(match, &entry->deal);
    if (entry->first == NO_SEAT)
        entry->first = due != NO_SEAT ? due : 0;
    const UncheckedGame *game = entry->game;
    entry->line = game->first_line != 0 ? game->first_line : game->tricks[0].line;
    return due == NO_SEAT || due == entry->first ||
           error_set(&entry->error, _("wrong leader: seat %d leads first, not seat %d"), due,
                     entry->first);
}

static bool expose_so_far(Entry *entry, Match *match)
{
    const UncheckedGame *game = entry->game;
    CardSet held = 0;
    entry->line = game->decided_line;
    for (int step = 0; step < SEAT_COUNT; step++) {
        const Seat seat = seat_after(entry->first, step, SEAT_COUNT);
        if ((game->decided & seat_bit(seat)) == 0)
            continue;
        const CardSet hand = entry->deal.hands[seat].any;
        if (!match_expose_seat(match, seat, exposure_within(game->exposed, hand), &entry->error))
            return false;
        held |= hand;
    }
    const CardSet early = exposure_cards(game->exposed) & ~held;
    return early == 0 || error_set(&entry->error, _("%s is exposed by a seat that has not decided"),
                                   card_name(cards_lowest(early)));
}

static bool expose(Entry *entry, Match *match)
{
    const UncheckedGame *game = entry->game;
    if (game->decided_line != 0 && entry->play_count == 0)
        return expose_so_far(entry, match);
    entry->line = game->exposed_line;
    const bool is_over =
        match->rules.exposing && (game->exposed_line != 0 || entry->play_count > 0);
    return (game->exposed == 0 && !is_over) || match_expose(match, game->exposed, &entry->error);
}

static TurnSet stand_in_turns(const Entry *entry, const Rules *rules)
{
    TurnSet turns = {0};
    FOR_EACH_SEAT (seat, rules->seats)
        turns_set(&turns, rules_exposing_turn(rules, seat),
                  (entry->game->stand_in_exposers & seat_bit(seat)) != 0);
    for (int ply = 0; ply < entry->play_count; ply++)
        turns_set(&turns, ply,
                  cards_have(entry->game->stand_in_cards, play_first(entry->plays[ply])));
    return turns;
}

static bool play_game(Entry *entry, Match *match)
{
    const UncheckedGame *game = entry->game;
    GameLog *log = &match->games[match->game_count - 1];
    log->aids = game->aids;
    log->stand_ins = stand_in_turns(entry, &match->rules);
    if (!expose(entry, match))
        return false;
    if (match_play_all(match, entry->plays, entry->play_count, &entry->error))
        return true;
    entry->line = game->tricks[log->play_count / SEAT_COUNT].line;
    return false;
}

static bool reserve_number(GameImport *import, Error *error)
{
    Record *record = import->record;
    if (record->match.game_count < import->numbers_capacity)
        return true;
    const size_t capacity = 2 * import->numbers_capacity + 1;
    size_t *numbers = realloc(record->numbers, capacity * sizeof *numbers);
    if (numbers == NULL)
        return error_no_memory(error);
    record->numbers = numbers;
    import->numbers_capacity = capacity;
    return true;
}

static bool add_game(Entry *entry, GameImport *import)
{
    Match *match = &import->record->match;
    /* The opening rule binds only a match's first game, and that one has been left out. */
    if (!match->independent && match->game_count == 0 && import->games_seen > 1)
        match->rules = rules_without_opening(&match->rules);
    /* An unfinished game before this one has been reported, and must not keep it out. */
    const bool independent = match->independent;
    match->independent = true;
    const bool added = reserve_number(import, &entry->error) &&
                       match_add_game(match, &entry->deal, entry->first, &entry->error);
    match->independent = independent;
    if (!added)
        return false;
    if (!play_game(entry, match)) {
        match->game_count--;
        return false;
    }
    import->record->numbers[import->record->number_count++] = import->games_seen;
    return true;
}

static void check_result(GameImport *import, const UncheckedGame *game)
{
    const Match *match = &import->record->match;
    const int *scores = match->games[match->game_count - 1].scores;
    const int *stated = game->result;
    if (game->result_line == 0 || memcmp(scores, stated, sizeof game->result) == 0)
        return;
    char rules[RULES_TEXT_SIZE];
    Error error;
    error_set(&error,
              _("the stated result is %d, %d, %d, %d, but the plays score %d, %d, %d, %d under "
                "the rules \"%s\""),
              stated[0], stated[1], stated[2], stated[3], scores[0], scores[1], scores[2],
              scores[3], rules_format(rules, &match->rules));
    import_warn(import, game->result_line, &error);
}

static bool admit(Entry *entry, GameImport *import)
{
    const UncheckedGame *game = entry->game;
    const Seat leader = game->trick_count > 0 ? game->tricks[0].leader : NO_SEAT;
    entry->first = game->first_line != 0 ? game->first : leader;
    return (game->trick_count == 0 || follow_tricks(entry, &import->record->match.rules)) &&
           use_stated_hands(entry) && check_first_leader(entry, import) && add_game(entry, import);
}

static void check_last_game_ended(GameImport *import, long line)
{
    const Match *match = &import->record->match;
    if (match->independent || match->game_count == 0 ||
        record_game_number(import->record, match->game_count - 1) + 1 != import->games_seen ||
        game_log_is_complete(&match->games[match->game_count - 1]))
        return;
    Error error;
    error_set(&error, _("a game starts before the last one is complete"));
    import_fail(import, line, &error);
}

/* Who leads after a game that was cut out cannot be known, so the gap has to be. */
static void pass_missing_games(GameImport *import, const UncheckedGame *game)
{
    if (game->number <= import->games_seen || import->record->match.independent)
        return;
    Error error;
    error_set(&error, _("expected game %zu, but this is game %zu; the totals lack what is missing"),
              import->games_seen, game->number);
    import_warn(import, game->line, &error);
    import->games_seen = game->number;
}

void import_game(GameImport *import, const UncheckedGame *game)
{
    Entry entry = {.game = game, .line = game->line};
    if (++import->games_seen > MAX_RECORD_GAMES) {
        error_set(&entry.error, _("the file has more games than the limit of %d"),
                  MAX_RECORD_GAMES);
        import_fail(import, game->line, &entry.error);
        import->stopped = true;
        return;
    }
    check_last_game_ended(import, game->line);
    pass_missing_games(import, game);
    if (game->wrong)
        return;
    if (admit(&entry, import))
        check_result(import, game);
    else
        import_fail(import, entry.line != 0 ? entry.line : game->line, &entry.error);
}
