#include "record/record_parts.h"

#include "core/card_text.h"
#include "record/record_header.h"
#include "record/record_keys.h"

static void write_tricks(FILE *out, const Table *table)
{
    for (int ply = 0; ply < table->ply; ply++) {
        if (ply % SEAT_COUNT == 0)
            fprintf(out, "%d:", table_player_at(table, ply));
        putc(' ', out);
        fputs(play_name(table->plays[ply]).text, out);
        if ((ply + 1) % SEAT_COUNT == 0 || ply + 1 == table->ply)
            putc('\n', out);
    }
}

static void write_aids(FILE *out, AidSet aids)
{
    if (aids == 0)
        return;
    fputs("aids:", out);
    for (int aid = 0; aid < AID_COUNT; aid++)
        if ((aids >> aid & 1) != 0)
            fprintf(out, " %s", AID_NAMES[aid]);
    putc('\n', out);
}

static void write_seats(FILE *out, SeatSet seats)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if ((seats & seat_bit(seat)) != 0)
            fprintf(out, " %d", seat);
}

/* Choices made together are not saved until all are in, since nobody has seen them yet. */
static SeatSet seats_exposed(const Game *game)
{
    const Table *table = &game->table;
    if (!table->exposing_due)
        return table->rules.exposing ? ALL_SEATS : 0;
    return table->rules.expose_order == EXPOSE_IN_TURNS ? game->decided : 0;
}

static void write_stand_ins(FILE *out, const Game *game, TurnSet turns)
{
    const Rules *rules = &game->table.rules;
    SeatSet exposers = 0;
    FOR_EACH_SEAT (seat, rules->seats)
        if (turns_have(&turns, rules_exposing_turn(rules, seat)))
            exposers |= seat_bit(seat) & seats_exposed(game);
    bool has_played = false;
    for (int ply = 0; ply < game->table.ply; ply++)
        has_played |= turns_have(&turns, ply);
    if (exposers == 0 && !has_played)
        return;
    fprintf(out, LATER_LINE_MARK "%s:", RECORD_KEYS[KEY_STAND_INS]);
    write_seats(out, exposers);
    for (int ply = 0; ply < game->table.ply; ply++)
        if (turns_have(&turns, ply))
            fprintf(out, " %s", play_name(game->table.plays[ply]).text);
    putc('\n', out);
}

static void write_exposure(FILE *out, const Game *game)
{
    char cards[EXPOSURE_TEXT_SIZE];
    if (seats_exposed(game) == 0)
        return;
    if (game->table.exposing_due) {
        fputs("decided:", out);
        write_seats(out, game->decided);
        putc('\n', out);
    }
    const Exposure chosen = exposure_total(game->chosen);
    fprintf(out, "exposed: %s\n", chosen != 0 ? exposure_format(cards, chosen, ' ') : "none");
}

void record_write_game(FILE *out, size_t number, const Game *game, AidSet aids, TurnSet stand_ins)
{
    const Table *table = &game->table;
    const Deal deal = game_deal(game);
    char cards[CARD_LIST_SIZE];
    fprintf(out, "\ngame %zu\n", number);
    if (deal_is_whole(&deal, &table->rules))
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            fprintf(out, "hand %d: %s\n", seat, cards_format(cards, deal.hands[seat].any, ' '));
    fprintf(out, "first: %d\n", table->leaders[0]);
    write_aids(out, aids);
    write_stand_ins(out, game, stand_ins);
    write_exposure(out, game);
    write_tricks(out, table);
    if (table_is_over(table)) {
        int scores[MAX_SEATS];
        table_scores(table, scores);
        fprintf(out, "result: %d %d %d %d\n", scores[0], scores[1], scores[2], scores[3]);
    }
}

static void write_planned_deal(FILE *out, size_t number, const Deal *deal)
{
    char cards[CARD_LIST_SIZE];
    fprintf(out, "deal %zu:", number);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        fprintf(out, "%s %s", seat > 0 ? " |" : "",
                cards_format(cards, deal->hands[seat].any, ' '));
    putc('\n', out);
}

size_t record_part_count(const Record *record)
{
    const size_t games = record->match.game_count;
    return 1 + (record->planned_count > games ? record->planned_count : games);
}

void record_write_part(FILE *out, const Record *record, size_t part)
{
    const Match *match = &record->match;
    if (part == 0) {
        header_write(out, record);
    } else if (part <= match->game_count) {
        const GameLog *log = &match->games[part - 1];
        const Game game = match_game_at(match, (Cursor){part - 1, DECK_SIZE});
        record_write_game(out, record_game_number(record, part - 1), &game, log->aids,
                          log->stand_ins);
    } else {
        if (part == match->game_count + 1)
            putc('\n', out);
        write_planned_deal(out, part, &record->planned[part - 1]);
    }
}
