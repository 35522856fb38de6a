#include "protocol/protocol.h"

#include "core/card_text.h"
#include "core/rules_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 3) static void append(char line[PROTOCOL_TEXT_SIZE], const char *format, ...)
{
    const size_t used = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, PROTOCOL_TEXT_SIZE - used, format, arguments);
    va_end(arguments);
}

static void append_setting(char line[PROTOCOL_TEXT_SIZE], const Rules *rules, const int *totals)
{
    const Rules standard = rules_standard();
    char text[RULES_TEXT_SIZE];
    if (!rules_equal(rules, &standard))
        append(line, " rules=%s", rules_format(text, rules));
    FOR_EACH_SEAT (seat, totals != NULL ? rules->seats : 0)
        append(line, "%s%d", seat == 0 ? " totals=" : ",", totals[seat]);
}

/* What the viewer knows was exposed, and how many cards each seat has face down besides. */
static void append_exposed(char line[PROTOCOL_TEXT_SIZE], const View *view)
{
    const Table *table = view->table;
    const char *before = " exposed=";
    FOR_EACH_CARD (card, table->exposed | view->face_down) {
        const bool is_face_up = table->rules.selling && cards_have(table->shown, card);
        FOR_EACH_SEAT (seat, table->rules.seats) {
            const int copies = pile_copies(table_exposed_by(table, seat), card) +
                               (seat == view->seat && cards_have(view->face_down, card));
            for (int copy = 0; copy < copies; copy++, before = ",")
                append(line, "%s%d:%s%s", before, seat, card_name(card), is_face_up ? "+" : "");
        }
    }
    if (view_hidden_count(view) > 0)
        FOR_EACH_SEAT (seat, table->rules.seats)
            append(line, "%s%d", seat == 0 ? " face_down=" : ",",
                   seat == view->seat ? 0 : table->face_down[seat]);
}

static void list_plays(char *out, const Play plays[], int count, char separator)
{
    *out = '\0';
    for (int i = 0; i < count; i++) {
        if (i > 0)
            *out++ = separator;
        out = stpcpy(out, play_name(plays[i]).text);
    }
}

const char *request_format_legal(char out[PROTOCOL_TEXT_SIZE], const View *view, char separator)
{
    Play plays[MAX_LEGAL_PLAYS];
    list_plays(out, plays, table_legal_plays(plays, view->table, view->hand), separator);
    return out;
}

/* Whether the options bar or force a play in a way that a simple bot cannot foresee. */
static bool needs_legal(const Rules *rules)
{
    return rules->decks > 1 || rules->selling || rules->fourth_follows ||
           rules->opening_card != OPENING_CARD_USUAL ||
           rules_opening_card(rules) != opening_named_card(rules->opening);
}

void request_format_play(char out[PROTOCOL_TEXT_SIZE], const View *view)
{
    const Table *table = view->table;
    char hand[CARD_LIST_SIZE];
    char legal[PROTOCOL_TEXT_SIZE];
    char *end =
        out + snprintf(out, PROTOCOL_TEXT_SIZE, "play first=%d hand=%s played=", table->leaders[0],
                       pile_format(hand, view->hand, ','));
    list_plays(end, table->plays, table->ply, ',');
    append_exposed(out, view);
    if (needs_legal(&table->rules))
        append(out, " legal=%s", request_format_legal(legal, view, ','));
    append_setting(out, &table->rules, table->has_totals ? table->totals : NULL);
}

void request_format_expose(char out[PROTOCOL_TEXT_SIZE], const ExposeView *view)
{
    char hand[CARD_LIST_SIZE];
    snprintf(out, PROTOCOL_TEXT_SIZE, "expose seat=%d hand=%s", view->seat,
             pile_format(hand, view->hand, ','));
    if (view->so_far != NULL) {
        const View so_far = view_of(view->so_far, view->seat, view->hand);
        append(out, " first=%d", view->so_far->leaders[0]);
        append_exposed(out, &so_far);
    }
    append_setting(out, &view->rules, view->totals);
}

static void reply_with_play(char out[PROTOCOL_TEXT_SIZE], const Turn *turn)
{
    snprintf(out, PROTOCOL_TEXT_SIZE, "card %s", play_name(turn->play).text);
    for (int i = 0; i < turn->values->count; i++)
        append(out, "%s%s:%.1f", i == 0 ? " values=" : ",", play_name(turn->values->plays[i]).text,
               turn->values->points[i]);
}

static Rng stream_for(Engine *engine, const Request *request)
{
    Rng position =
        rng_branch(rng_branch(rng_seeded(engine->seed), request->hand.any), request->seat);
    position = rng_branch(position, request->kind);
    for (int ply = 0; ply < request->table.ply; ply++)
        position = rng_branch(position, request->table.plays[ply]);
    engine->repeats = position.state == engine->last_position.state ? engine->repeats + 1 : 0;
    engine->last_position = position;
    return rng_branch(position, engine->repeats);
}

static TurnStatus decide(Player *player, const Request *request, Turn *turn)
{
    const View view = request_view(request);
    if (request->kind == REQUEST_PLAY)
        return player->play(player, &view, turn);
    const ExposeView before = expose_view_of(&view);
    return before.rules.exposing ? player->expose(player, &before, turn) : TURN_DONE;
}

bool engine_answer(Engine *engine, const char *line, size_t length, char reply[PROTOCOL_TEXT_SIZE],
                   Error *error)
{
    Request request;
    PlayValues values = {0};
    Turn turn = {.pace = engine->pace, .error = error, .values = &values};
    TurnStatus status = TURN_STOPPED;
    char names[EXPOSURE_TEXT_SIZE];
    if (request_parse(&request, line, length, error)) {
        error_set(error, "stopped");
        turn.rng = stream_for(engine, &request);
        status = decide(engine->player, &request, &turn);
    }
    if (status != TURN_DONE)
        snprintf(reply, PROTOCOL_TEXT_SIZE, "error %s", error->message);
    else if (request.kind == REQUEST_PLAY)
        reply_with_play(reply, &turn);
    else
        snprintf(reply, PROTOCOL_TEXT_SIZE, "cards%s%s", turn.exposed != 0 ? " " : "",
                 exposure_format(names, turn.exposed, ','));
    return status != TURN_FAILED;
}
