#include "net/server/room.h"

Visitor *visitor_of(const Room *room, const Person *person)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->person == person && person != NULL)
            return visitor;
    return NULL;
}

SeatSet seats_present(const Room *room)
{
    SeatSet seats = 0;
    FOR_EACH_VISITOR (visitor, room)
        seats |= visitor_seat_bit(visitor);
    return seats & (SeatSet)~room->covered;
}

SeatSet seats_waited_for(const Room *room, const SeatState *state)
{
    if (state->phase == PHASE_OVER)
        return room->rematch != 0 ? seats_present(room) & (SeatSet)~room->rematch : 0;
    return state->awaited & (SeatSet) ~(room->covered | room->late);
}

SeatSet seats_passed_for(const Room *room)
{
    SeatSet seats = 0;
    FOR_EACH_VISITOR (visitor, room)
        seats |= visitor->passes_itself ? 0 : visitor_seat_bit(visitor);
    return seats;
}

Person *person_in(const Room *room, Seat seat)
{
    return people_in_seat(&room->ledger.people, seat);
}

bool room_is_saved(const Room *room)
{
    bool is_saved = room->not_saved.message[0] == '\0';
    for (int i = 0; i < MAX_UNSAVED_MATCHES; i++)
        is_saved &= room->unsaved_matches[i] == NULL;
    return is_saved && (room->session == NULL || session_is_saved(room->session));
}

bool room_is_prepared(const Room *room)
{
    return room->session != NULL ? room->is_prepared
                                 : room->house->options.planned != NULL && room->ledger.match == 0;
}

Visitor *room_next_asker(const Room *room)
{
    Visitor *first = NULL;
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->question != 0 && !visitor->is_dismissed &&
            (first == NULL || visitor->question < first->question))
            first = visitor;
    return first;
}

bool room_keeps_out(const Room *room, const Visitor *visitor)
{
    return room->ledger.is_guarded && visitor->person == NULL;
}
