#include "protocol/engine.h"

static Rng stream_for(Engine *engine, const Request *request)
{
    Rng position = rng_branch(rng_branch(rng_seeded(engine->seed), request->hand), request->seat);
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
    if (!request_parse(&request, line, length, error)) {
        reply_format_error(reply, error);
        return true;
    }
    PlayValues values = {0};
    Turn turn = {.rng = stream_for(engine, &request),
                 .pace = engine->pace,
                 .error = error,
                 .values = &values};
    const TurnStatus status = decide(engine->player, &request, &turn);
    if (status == TURN_STOPPED)
        error_set(error, "stopped");
    if (status != TURN_DONE)
        reply_format_error(reply, error);
    else if (request.kind == REQUEST_PLAY)
        reply_format_card(reply, turn.play, &values);
    else
        reply_format_cards(reply, turn.exposed);
    return status != TURN_FAILED;
}
