#include "text/seating.h"

#include "base/i18n.h"
#include "base/words.h"
#include "text/strengths.h"

#include <string.h>

const char *name_title(char title[PERSON_NAME_SIZE], const char *name)
{
    if (strength_of_label(name) != 0)
        strength_title(title, strength_of_label(name));
    else
        text_copy_harmless(title, PERSON_NAME_SIZE, name);
    return title;
}

void player_title(char title[PERSON_NAME_SIZE], const PlayerSpec *spec)
{
    char name[PERSON_NAME_SIZE];
    sitter_name(name, spec);
    name_title(title, name);
}

static void name_computer(char title[PERSON_NAME_SIZE], const Sitter sitters[MAX_SEATS], Seat seat)
{
    const int strength = strength_of_label(sitters[seat].name);
    SeatSet family = 0;
    FOR_EACH_SEAT (other, SEAT_COUNT)
        if (!sitters[other].is_person && strength_of_label(sitters[other].name) == strength)
            family |= seat_bit(other);
    if (strength != 0 && seats_several(family))
        strength_member_title(title, strength, __builtin_popcount(family & (seat_bit(seat) - 1)));
    else
        name_title(title, sitters[seat].name);
}

Seating seating_of(const Sitter sitters[MAX_SEATS], SeatSet yours, const Display *display)
{
    yours &= people_among(sitters);
    Seating seating = {.first = yours != 0 ? seats_first(yours) : 0,
                       .you = seats_several(yours) ? NO_SEAT : seats_first(yours),
                       .display = display};
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        if (sitters[seat].is_person)
            memcpy(seating.names[seat], sitters[seat].name, PERSON_NAME_SIZE);
        else
            name_computer(seating.names[seat], sitters, seat);
    }
    return seating;
}

Seating seating_with_friends(const Sitter sitters[MAX_SEATS], SeatSet yours, const Display *display)
{
    Seating seating = seating_of(sitters, yours, display);
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const char *name = seating.names[seat];
        bool is_plain = sitters[seat].is_person && name[0] != '\0' && !word_equal(name, _("You"));
        FOR_EACH_SEAT (other, SEAT_COUNT)
            is_plain &= other == seat || !(word_equal(name, seating.names[other]) ||
                                           word_equal(name, seat_compass(&seating, other)));
        if (is_plain)
            seating.by_name |= seat_bit(seat);
    }
    return seating;
}

Seating seating_of_record(const Record *record, const Display *display)
{
    Sitter sitters[MAX_SEATS];
    sitters_of(sitters, record);
    return seating_of(sitters, ALL_SEATS, display);
}

Side seating_side(const Seating *seating, Seat bottom, Seat seat)
{
    const bool clockwise = seating->display->direction == DIRECTION_CLOCKWISE;
    return (Side)(clockwise ? seat_distance(seat, bottom, SEAT_COUNT)
                            : seat_distance(bottom, seat, SEAT_COUNT));
}

/* A language that names the seats from the player's own does so by translating `relations`, which
 * are in order of play. Otherwise, and where there is no one player, it is the compass. */
static const char *seat_word(const Seating *seating, Seat seat, const char *const relations[],
                             const char *const points[])
{
    if (seating->you != NO_SEAT) {
        const char *relation = relations[seat_distance(seating->you, seat, SEAT_COUNT)];
        if (strcmp(_(relation), relation) != 0)
            return _(relation);
    }
    return _(points[seating_side(seating, 0, seat)]);
}

const char *seat_compass(const Seating *seating, Seat seat)
{
    /* TRANSLATORS: copy these four unchanged if players go by the compass in your language */
    static const char *const RELATIONS[] = {N_("own seat"), N_("next seat"), N_("opposite seat"),
                                            N_("previous seat")};
    static const char *const POINTS[] = {N_("South"), N_("East"), N_("North"), N_("West")};
    return seat_word(seating, seat, RELATIONS, POINTS);
}

const char *seat_title(const Seating *seating, Seat seat)
{
    return seat == seating->you                 ? _("You")
           : seats_have(seating->by_name, seat) ? seating->names[seat]
                                                : seat_compass(seating, seat);
}

const char *seat_initial(const Seating *seating, Seat seat)
{
    /* TRANSLATORS: the initials of South, East, North and West */
    static const char *const INITIALS[] = {N_("S"), N_("E"), N_("N"), N_("W")};
    /* TRANSLATORS: the initials of the next, opposite and previous seats */
    static const char *const RELATIONS[] = {NULL, N_("N."), N_("O."), N_("P.")};
    return seat == seating->you ? _("You") : seat_word(seating, seat, RELATIONS, INITIALS);
}

const char *side_title(const Seating *seating, const Rules *rules, Seat seat)
{
    if (!rules->teams)
        return seat_title(seating, seat);
    if (seating->you != NO_SEAT)
        return rules_same_side(rules, seat, seating->you) ? _("We") : _("They");
    return rules_same_side(rules, seat, 0) ? _("South-North") : _("East-West");
}
