#include "session/seat_state.h"

#include "base/words.h"

#include <string.h>

void sitter_name(char name[PERSON_NAME_SIZE], const PlayerSpec *spec)
{
    char full[SPEC_TEXT_SIZE];
    const bool is_unnamed = spec->kind == PLAYER_BUILT_IN && spec->label[0] == '\0';
    text_copy_harmless(name, PERSON_NAME_SIZE,
                       is_unnamed ? spec->family->name : spec_name(full, spec));
}

bool sitter_is_tuned(const PlayerSpec *spec)
{
    char full[SPEC_TEXT_SIZE];
    return spec->kind == PLAYER_BUILT_IN && strchr(spec_name(full, spec), ':') != NULL;
}

void sitters_of(Sitter sitters[MAX_SEATS], const Record *record)
{
    memset(sitters, 0, MAX_SEATS * sizeof *sitters);
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        Sitter *sitter = &sitters[seat];
        sitter->is_person = record->players[seat].kind == PLAYER_HUMAN;
        sitter->is_tuned = sitter_is_tuned(&record->players[seat]);
        if (sitter->is_person)
            text_copy_harmless(sitter->name, sizeof sitter->name, record->names[seat]);
        else
            sitter_name(sitter->name, &record->players[seat]);
    }
}

SeatSet people_among(const Sitter sitters[MAX_SEATS])
{
    SeatSet people = 0;
    FOR_EACH_SEAT (seat, MAX_SEATS)
        people |= sitters[seat].is_person ? seat_bit(seat) : 0;
    return people;
}
