#include "text/seating.h"

#include "core/i18n.h"
#include "core/words.h"

#include <stdio.h>
#include <string.h>

const char *name_title(char title[PERSON_NAME_SIZE], const char *name)
{
    long long strength = 0;
    if (word_to_integer(name, MIN_STRENGTH, MAX_STRENGTH, &strength))
        snprintf(title, PERSON_NAME_SIZE, _("Strength %d"), (int)strength);
    else
        text_copy_harmless(title, PERSON_NAME_SIZE, name);
    return title;
}

void player_title(char title[PERSON_NAME_SIZE], const PlayerSpec *spec)
{
    char name[SPEC_TEXT_SIZE];
    const bool is_unnamed = spec->kind == PLAYER_BUILT_IN && spec->label[0] == '\0';
    name_title(title, is_unnamed ? spec->family->name : spec_name(name, spec));
}

Seating seating_of(const Record *record, const Display *display)
{
    Seating seating = {.display = display};
    int people = 0;
    FOR_EACH_SEAT (seat) {
        const bool is_person = record->players[seat].kind == PLAYER_HUMAN;
        if (is_person)
            memcpy(seating.names[seat], record->names[seat], PERSON_NAME_SIZE);
        else
            player_title(seating.names[seat], &record->players[seat]);
        if (is_person && people++ == 0)
            seating.south = seat;
    }
    seating.you = people == 1 ? seating.south : NO_SEAT;
    return seating;
}

Side seating_side(const Seating *seating, Seat bottom, Seat seat)
{
    const bool clockwise = seating->display->direction == DIRECTION_CLOCKWISE;
    return (Side)(clockwise ? seat_distance(seat, bottom) : seat_distance(bottom, seat));
}

const char *seat_compass(const Seating *seating, Seat seat)
{
    static const char *const POINTS[] = {N_("South"), N_("East"), N_("North"), N_("West")};
    return _(POINTS[seating_side(seating, seating->south, seat)]);
}

const char *seat_title(const Seating *seating, Seat seat)
{
    return seat == seating->you ? _("You") : seat_compass(seating, seat);
}

const char *seat_initial(const Seating *seating, Seat seat)
{
    /* TRANSLATORS: the initials of South, East, North and West */
    static const char *const INITIALS[] = {N_("S"), N_("E"), N_("N"), N_("W")};
    return seat == seating->you ? _("You")
                                : _(INITIALS[seating_side(seating, seating->south, seat)]);
}

const char *side_title(const Seating *seating, const Rules *rules, Seat seat)
{
    if (!rules->teams)
        return seat_title(seating, seat);
    if (rules_same_side(rules, seat, seating->south))
        return seating->you != NO_SEAT ? _("We") : _("South-North");
    return seating->you != NO_SEAT ? _("They") : _("East-West");
}
