#include "session/client.h"

bool client_is_shared(const Client *client)
{
    return seats_several(client->link->seats);
}

/* While there is news to show, a session at home is left as it is, so it never runs far ahead. */
void client_refresh(Client *client)
{
    if (client_news(client) == NEWS_NONE)
        client->link->update(client->link);
    if (!client_is_shared(client))
        client->seat = seats_first(client->link->seats);
    client->link->state(client->link, client->seat, &client->state);
}

void client_open(Client *client, Link *link)
{
    *client = (Client){.link = link, .seat = NO_SEAT};
    client_refresh(client);
}

bool client_close(Client *client, Error *farewell)
{
    return client->link->close(client->link, farewell);
}

News client_news(const Client *client)
{
    const Table *table = &client->state.table;
    if (client->jumps != client->state.jump.count)
        return NEWS_JUMP;
    if (table->exposing_due)
        return table->turn != client->shown.turn ? NEWS_EXPOSING : NEWS_NONE;
    if (client->shown.exposing_due)
        return NEWS_EXPOSED;
    return client->shown.ply < table->ply ? NEWS_PLAYED : NEWS_NONE;
}

News client_advance(Client *client)
{
    const SeatState *state = &client->state;
    const News news = client_news(client);
    if (state->table.exposing_due)
        client->shown = state->table;
    else if (news == NEWS_JUMP)
        client->shown = table_rewound(&state->table, state->jump.ply);
    else if (news != NEWS_NONE)
        client->shown = table_rewound(&state->table, client->shown.ply + (news == NEWS_PLAYED));
    client->jumps = state->jump.count;
    if (news != NEWS_NONE)
        client_refresh(client);
    return news;
}

Seat client_asked(const Client *client)
{
    const SeatState *state = &client->state;
    const bool is_in_play = state->phase == PHASE_EXPOSE || state->phase == PHASE_PLAY;
    return is_in_play && client_news(client) == NEWS_NONE && state->failure.message[0] == '\0'
               ? seats_first(state->awaited & client->link->seats)
               : NO_SEAT;
}

bool client_is_asked(const Client *client)
{
    return client->seat != NO_SEAT && client_asked(client) == client->seat;
}

bool client_has_company(const Client *client)
{
    return (people_among(client->state.sitters) & ~client->link->seats) != 0;
}

void client_hand_over(Client *client, Seat seat)
{
    client->seat = seat;
    client_refresh(client);
}

Pile client_hand(const Client *client)
{
    const SeatState *state = &client->state;
    if (state->seat == NO_SEAT)
        return (Pile){0};
    const Pile dealt = pile_plus(state->hand, table_played_by(&state->table, state->seat));
    return pile_minus(dealt, table_played_by(&client->shown, state->seat));
}

CardSet client_face_down(const Client *client)
{
    const SeatState *state = &client->state;
    if (client->seat == NO_SEAT || client->shown.face_down[client->seat] == 0)
        return 0;
    return (state->face_down | (state->table.exposed & ~state->table.shown)) &
           client_hand(client).any;
}

bool client_submit(Client *client, SeatAction action, Error *refusal)
{
    Link *link = client->link;
    const bool is_for_all = action.verb == DO_READY || action.verb == DO_PREFER;
    const Seat first =
        client->seat != NO_SEAT && !is_for_all ? client->seat : seats_first(link->seats);
    bool accepted = link->submit(link, first, &action, refusal);
    for (int seat = first + 1; is_for_all && accepted && seat < MAX_SEATS; seat++)
        if (seats_have(link->seats, (Seat)seat))
            accepted = link->submit(link, (Seat)seat, &action, refusal);
    client_refresh(client);
    return accepted;
}

bool client_do(Client *client, Verb verb, Error *refusal)
{
    return client_submit(client, (SeatAction){.verb = verb}, refusal);
}

bool client_expose(Client *client, Exposure exposed, Error *refusal)
{
    return client_submit(client, (SeatAction){DO_EXPOSE, .exposed = exposed}, refusal);
}

bool client_play(Client *client, Play play, Error *refusal)
{
    return client_submit(client, (SeatAction){DO_PLAY, .play = play, .ply = client->shown.ply},
                         refusal);
}

void client_prefer(Client *client, const Display *display)
{
    Error refusal;
    const Preferences preferences = {display->tutor, display->auto_play};
    client_submit(client, (SeatAction){DO_PREFER, .preferences = preferences}, &refusal);
}

bool client_history(const Client *client, Record *history, Error *error)
{
    return client->link->history(client->link, history, error);
}
