#include "record/record_json.h"

#include "core/card_text.h"
#include "core/rules_text.h"

void json_pile(Json *json, const char *key, Pile pile)
{
    Card cards[MAX_PACK_SIZE];
    json_open_array(json, key);
    for (int i = 0, count = pile_list(cards, pile); i < count; i++)
        json_string(json, NULL, card_name(cards[i]));
    json_close_array(json);
}

void json_hands(Json *json, const char *key, const Deal *deal, int seats)
{
    json_open_array(json, key);
    FOR_EACH_SEAT (seat, seats)
        json_pile(json, NULL, deal->hands[seat]);
    json_close_array(json);
}

static void write_setting(Json *json, const Record *record, size_t game)
{
    char text[SPEC_TEXT_SIZE];
    json_string(json, "rules", rules_format(text, &record->match.rules));
    json_open_array(json, "players");
    FOR_EACH_SEAT (seat, record->match.rules.seats)
        json_string(json, NULL, record_seat_name(text, record, seat));
    json_close_array(json);
    json_open_array(json, "aids");
    for (int aid = 0; aid < AID_COUNT; aid++)
        if ((record->match.games[game].aids >> aid & 1) != 0)
            json_string(json, NULL, AID_NAMES[aid]);
    json_close_array(json);
}

static void write_exposed(Json *json, const Rules *rules, const GameLog *log)
{
    const Exposure chosen = exposure_total(log->exposed) | log->unclaimed;
    const Exposure exposed = log->exposing_due ? chosen : exposure_completed(rules, chosen);
    char word[EXPOSURE_TEXT_SIZE];
    Card cards[MAX_DECKS * SUIT_COUNT];
    json_open_array(json, "exposed");
    for (int i = 0, count = pile_list(cards, exposure_pile(exposed)); i < count; i++)
        json_string(
            json, NULL,
            exposure_format(word, exposure_within(exposed, card_bit(cards[i])) & ~BOTH_COPIES_MARKS,
                            ' '));
    json_close_array(json);
    if (rules->decks == 1)
        return;
    json_open_array(json, "exposed_by");
    FOR_EACH_SEAT (seat, rules->seats)
        json_pile(json, NULL, exposure_pile(log->exposed[seat]));
    json_close_array(json);
}

static void write_stand_in_plies(Json *json, const GameLog *log)
{
    json_open_array(json, "plies");
    for (int ply = 0; ply < log->play_count; ply++)
        if (turns_have(&log->stand_ins, ply))
            json_integer(json, NULL, ply);
    json_close_array(json);
}

static void write_stand_ins(Json *json, const Rules *rules, const GameLog *log)
{
    json_open_object(json, "stand_ins");
    json_open_array(json, "cards");
    for (int ply = 0; ply < log->play_count; ply++)
        if (turns_have(&log->stand_ins, ply))
            json_string(json, NULL, play_name(log->plays[ply]).text);
    json_close_array(json);
    if (rules->decks > 1)
        write_stand_in_plies(json, log);
    json_open_array(json, "exposing");
    FOR_EACH_SEAT (seat, rules->seats)
        if (turns_have(&log->stand_ins, rules_exposing_turn(rules, seat)))
            json_integer(json, NULL, seat);
    json_close_array(json);
    json_close_object(json);
}

static void write_game(FILE *out, const Record *record, size_t index)
{
    const GameLog *log = &record->match.games[index];
    const Game game = match_game_at(&record->match, (Cursor){index, MAX_PACK_SIZE});
    int scores[MAX_SEATS];
    table_scores(&game.table, scores);
    Json json = json_begin(out);
    json_unsigned(&json, "game", record_game_number(record, index));
    json_integer(&json, "first", log->first);
    json_open_array(&json, "plays");
    for (int ply = 0; ply < log->play_count; ply++)
        json_string(&json, NULL, play_name(log->plays[ply]).text);
    json_close_array(&json);
    json_integers(&json, "scores", scores, game.table.rules.seats);
    json_bool(&json, "complete", game_log_is_complete(log));
    write_exposed(&json, &record->match.rules, log);
    json_hands(&json, "hands", &log->deal, game.table.rules.seats);
    write_setting(&json, record, index);
    if (!turns_are_empty(&log->stand_ins))
        write_stand_ins(&json, &game.table.rules, log);
    json_end(&json);
}

void record_write_json(FILE *out, const Record *record)
{
    for (size_t game = 0; game < record->match.game_count && !ferror(out); game++)
        write_game(out, record, game);
}
