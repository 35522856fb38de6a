#include "text/game/seating.h"

#include "base/i18n.h"
#include "base/words.h"
#include "text/glyphs.h"

#include <stdio.h>
#include <string.h>

enum { INITIAL_WIDTH = 4 };

static Text with_strength(const char *name, int strength)
{
    return strength != 0 ? text_format(PLAIN, "%s (%d)", name, strength) : text_of(PLAIN, name);
}

Text strength_title(int strength)
{
    return with_strength(strength_name(strength), strength);
}

Text name_title(const char *name)
{
    return strength_of_label(name) != 0 ? strength_title(strength_of_label(name))
                                        : with_strength(name, strength_of_family(name));
}

Text player_title(const PlayerSpec *spec)
{
    char name[PERSON_NAME_SIZE];
    sitter_name(name, spec);
    return sitter_is_tuned(spec) ? text_of(PLAIN, name) : name_title(name);
}

/* Several of one strength are told apart as members of its family. */
static Text computer_title(const Sitter sitters[MAX_SEATS], int seats, Seat seat)
{
    const int strength = strength_of_label(sitters[seat].name);
    SeatSet family = 0;
    FOR_EACH_SEAT (other, seats)
        if (!sitters[other].is_person && strength_of_label(sitters[other].name) == strength)
            family |= seat_bit(other);
    if (sitters[seat].is_tuned)
        return text_of(PLAIN, sitters[seat].name);
    if (strength == 0 || !seats_several(family))
        return name_title(sitters[seat].name);
    const int member = __builtin_popcount(family & (seat_bit(seat) - 1));
    return with_strength(strength_member((char[SPEC_LABEL_SIZE]){0}, strength, member), strength);
}

static bool names_only_its_seat(const Seating *seating, Seat seat)
{
    const char *name = seating->names[seat];
    bool is_plain = name[0] != '\0' && !word_equal(name, _("You"));
    FOR_EACH_SEAT (other, seating->seats)
        is_plain &= other == seat || !(word_equal(name, seating->names[other]) ||
                                       word_equal(name, seat_compass(seating, other)));
    return is_plain;
}

/* As much of the name as fits, with no mark of the cut. */
static Text start_of(const char *name, int width)
{
    char start[INITIAL_SIZE];
    Glyphs glyphs;
    text_copy_harmless(start, sizeof start, name);
    const Text text = text_of(PLAIN, start);
    glyphs_lay_out(&glyphs, &text);
    Span kept = {0, glyphs.count};
    while (span_width(&glyphs, kept) > width)
        kept.end--;
    return text_part(&text, 0, glyphs.offsets[kept.end]);
}

/* Names that start alike end in their seats' numbers. */
static void find_initials(Seating *seating)
{
    char starts[MAX_SEATS][INITIAL_SIZE] = {0};
    FOR_EACH_SEAT (seat, seating->seats)
        if (seats_have(seating->by_name, seat))
            text_copy_harmless(starts[seat], INITIAL_SIZE,
                               start_of(seating->names[seat], INITIAL_WIDTH).string);
    FOR_EACH_SEAT (seat, seating->seats) {
        if (!seats_have(seating->by_name, seat))
            continue;
        bool is_shared = false;
        FOR_EACH_SEAT (other, seating->seats)
            is_shared |= other != seat && other != seating->you &&
                         seats_have(seating->by_name, other) &&
                         word_equal(starts[seat], starts[other]);
        text_copy_harmless(
            seating->initials[seat], INITIAL_SIZE,
            is_shared
                ? text_format(PLAIN, "%s%d", start_of(starts[seat], INITIAL_WIDTH - 1).string, seat)
                      .string
                : starts[seat]);
    }
}

static void call_by_names(Seating *seating, SeatSet people)
{
    FOR_EACH_SEAT (seat, seating->seats)
        if (seats_have(people, seat) && names_only_its_seat(seating, seat))
            seating->by_name |= seat_bit(seat);
    find_initials(seating);
    FOR_EACH_SEAT (seat, seating->seats == USUAL_SEATS ? 2 : 0)
        if ((seating->by_name & (seat_bit(seat) | seat_bit(seat_partner(seat)))) != 0)
            snprintf(seating->teams[seat], sizeof seating->teams[seat], "%.*s",
                     (int)sizeof seating->teams[seat] - 1,
                     text_format(PLAIN, _("%s & %s"), seat_title(seating, seat),
                                 seat_title(seating, seat_partner(seat)))
                         .string);
}

static Seating seating_around(const Sitter sitters[MAX_SEATS], int seats, SeatSet yours,
                              const Display *display)
{
    yours &= people_among(sitters) & seats_all(seats);
    Seating seating = {.seats = seats,
                       .first = yours != 0 ? seats_first(yours) : 0,
                       .you = seats_several(yours) ? NO_SEAT : seats_first(yours),
                       .display = display};
    FOR_EACH_SEAT (seat, seats)
        text_copy_harmless(seating.names[seat], PERSON_NAME_SIZE,
                           sitters[seat].is_person ? sitters[seat].name
                                                   : computer_title(sitters, seats, seat).string);
    call_by_names(&seating, people_among(sitters));
    return seating;
}

Seating seating_of(const SeatState *state, SeatSet yours, const Display *display)
{
    return seating_around(state->sitters, state->rules.seats, yours, display);
}

Seating seating_of_record(const Record *record, const Display *display)
{
    Sitter sitters[MAX_SEATS];
    sitters_of(sitters, record);
    const SeatSet yours = people_among(sitters);
    FOR_EACH_SEAT (seat, record->match.rules.seats)
        sitters[seat].is_person |= record->players[seat].is_friend;
    return seating_around(sitters, record->match.rules.seats, yours, display);
}

/* Of the seat so many steps anticlockwise from the bottom. */
static Side side_at(int seats, int steps)
{
    static const Side ROUNDS[MAX_SEATS + 1][MAX_SEATS] = {
        [3] = {SIDE_BOTTOM, SIDE_RIGHT, SIDE_LEFT},
        [4] = {SIDE_BOTTOM, SIDE_RIGHT, SIDE_TOP, SIDE_LEFT},
        [5] = {SIDE_BOTTOM, SIDE_RIGHT, SIDE_TOP_RIGHT, SIDE_TOP_LEFT, SIDE_LEFT}};
    return ROUNDS[seats][steps];
}

Side seating_side(const Seating *seating, Seat bottom, Seat seat)
{
    const bool clockwise = seating->display->direction == DIRECTION_CLOCKWISE;
    const int seats = seating->seats;
    return side_at(seats, clockwise ? seat_distance(seat, bottom, seats)
                                    : seat_distance(bottom, seat, seats));
}

/* A language that names the seats from the player's own does so by translating `relations`, which
 * are by the sides of a table that plays anticlockwise. Otherwise, and where there is no one
 * player, it is the compass. */
static const char *seat_word(const Seating *seating, Seat seat, const char *const relations[],
                             const char *const points[])
{
    if (seating->you != NO_SEAT) {
        const int steps = seat_distance(seating->you, seat, seating->seats);
        const char *relation = relations[side_at(seating->seats, steps)];
        if (strcmp(_(relation), relation) != 0)
            return _(relation);
    }
    return _(points[seating_side(seating, 0, seat)]);
}

const char *seat_compass(const Seating *seating, Seat seat)
{
    /* TRANSLATORS: copy these six unchanged if players go by the compass in your language */
    static const char *const RELATIONS[] = {N_("own seat"),          N_("next seat"),
                                            N_("opposite seat"),     N_("previous seat"),
                                            N_("second seat after"), N_("second seat before")};
    static const char *const POINTS[] = {N_("South"), N_("East"),      N_("North"),
                                         N_("West"),  N_("Northeast"), N_("Northwest")};
    return seat_word(seating, seat, RELATIONS, POINTS);
}

const char *seat_title(const Seating *seating, Seat seat)
{
    return seat == seating->you                 ? _("You")
           : seats_have(seating->by_name, seat) ? seating->names[seat]
                                                : seat_compass(seating, seat);
}

Text seat_subtitle(const Seating *seating, Seat seat)
{
    const bool is_titled = seat != seating->you && seats_have(seating->by_name, seat);
    return text_join(" ",
                     seating->notes[seat] != NULL ? text_format(MUTED, "(%s)", seating->notes[seat])
                                                  : NO_TEXT,
                     text_of(MUTED, is_titled ? "" : seating->names[seat]));
}

Text subtitle_within(Text subtitle, int width)
{
    Text name = subtitle;
    const int strength = strength_cut_off(name.string);
    if (text_width(subtitle) <= width || strength == 0)
        return subtitle;
    const char *space = strrchr(name.string, ' ');
    const char *word = space != NULL ? space + 1 : name.string;
    const int room = width - text_width(text_format(MUTED, "(%d)", strength));
    if (string_width(word) > room && strength_of_family(word) != 0)
        word += strlen("Mr");
    return text_format(MUTED, "%s%s(%d)", text_cut(text_of(MUTED, word), room).string,
                       string_width(word) < room ? " " : "", strength);
}

const char *seat_initial(const Seating *seating, Seat seat)
{
    /* TRANSLATORS: the initials of South, East, North, West, Northeast and Northwest */
    static const char *const INITIALS[] = {N_("S"), N_("E"), N_("N"), N_("W"), N_("NE"), N_("NW")};
    /* TRANSLATORS: the initials of the next, opposite and previous seats, and of those beyond them
     */
    static const char *const RELATIONS[] = {NULL,     N_("N."),  N_("O."),
                                            N_("P."), N_("N2."), N_("P2.")};
    return seat == seating->you                 ? _("You")
           : seats_have(seating->by_name, seat) ? seating->initials[seat]
                                                : seat_word(seating, seat, RELATIONS, INITIALS);
}

const char *side_title(const Seating *seating, const Rules *rules, Seat seat)
{
    if (!rules->teams)
        return seat_title(seating, seat);
    if (seating->you != NO_SEAT)
        return rules_same_side(rules, seat, seating->you) ? _("We") : _("They");
    if (seating->teams[seat % 2][0] != '\0')
        return seating->teams[seat % 2];
    return rules_same_side(rules, seat, 0) ? _("South-North") : _("East-West");
}
