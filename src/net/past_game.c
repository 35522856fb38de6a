#include "net/past_game.h"

#include "core/rules_text.h"
#include "net/json_fields.h"
#include "record/record.h"

enum { TURN_COUNT = DECK_SIZE + SEAT_COUNT };

static void write_footnotes(Json *json, const GameLog *log)
{
    json_open_array(json, "aids");
    for (int aid = 0; aid < AID_COUNT; aid++)
        if ((log->aids >> aid & 1) != 0)
            json_string(json, NULL, AID_NAMES[aid]);
    json_close_array(json);
    json_open_array(json, "stand_ins");
    for (int turn = 0; turn < TURN_COUNT; turn++)
        if (turns_have(&log->stand_ins, turn))
            json_integer(json, NULL, turn + 1);
    json_close_array(json);
}

void past_game_send(Wire *wire, const Match *match, size_t game)
{
    const GameLog *log = &match->games[game];
    char rules[RULES_TEXT_SIZE];
    Message message;
    Json *json = message_begin(&message, "is", "game");
    if (json == NULL)
        return;
    json_unsigned(json, "game", game + 1);
    json_string(json, "rules", rules_format(rules, &match->rules));
    field_write_seat(json, "first", log->first);
    field_write_cards(json, "exposed", exposure_total(log->exposed));
    field_write_plays(json, "played", log->plays, log->play_count);
    write_footnotes(json, log);
    wire_send(wire, &message);
}

static void read_footnotes(GameLog *log, const JsonValue *message)
{
    const JsonValue *aids = json_member(message, "aids");
    const JsonValue *turns = json_member(message, "stand_ins");
    for (int i = 0; i < json_length(aids); i++) {
        const int aid = field_read_choice(json_element(aids, i), AID_NAMES, AID_COUNT);
        log->aids |= (AidSet)(aid >= 0 ? 1 << aid : 0);
    }
    for (int i = 0; i < json_length(turns); i++)
        log->stand_ins.words[0] |=
            ((uint64_t)1 << field_read_int(json_element(turns, i), 1, TURN_COUNT)) >> 1;
}

static Deal deal_of_plays(const Rules *rules, Seat first, const Play plays[DECK_SIZE])
{
    Game game = {0};
    table_start(&game.table, rules, first);
    for (int ply = 0; ply < DECK_SIZE; ply++)
        table_play(&game.table, plays[ply]);
    return game_deal(&game);
}

static bool append_game(Match *match, const JsonValue *message)
{
    const Seat first = field_read_seat(json_member(message, "first"));
    Play plays[DECK_SIZE];
    int count = 0;
    Exposure exposed = 0;
    Error error;
    if (first == NO_SEAT || !field_read_plays(json_member(message, "played"), plays, &count) ||
        count != DECK_SIZE || !field_read_cards(json_member(message, "exposed"), &exposed, &error))
        return false;
    const Deal deal = deal_of_plays(&match->rules, first, plays);
    if (first != match_next_leader(match, &deal) || !match_add_game(match, &deal, first, &error) ||
        (match->rules.exposing && !match_expose(match, exposed, &error)) ||
        !match_play_all(match, plays, count, &error))
        return false;
    read_footnotes(&match->games[match->game_count - 1], message);
    return true;
}

bool past_game_read(Match *match, const JsonValue *message)
{
    const size_t number = (size_t)field_read_int(json_member(message, "game"), 1, MAX_RECORD_GAMES);
    Rules rules;
    if (number == 1 && field_read_rules(json_member(message, "rules"), &rules)) {
        match_free(match);
        match_init(match, &rules, 0);
    }
    if (number == match->game_count + 1 && append_game(match, message))
        return true;
    match_free(match);
    return false;
}
