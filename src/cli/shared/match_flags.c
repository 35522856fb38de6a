#include "cli/shared/match_flags.h"

enum { MAX_DEALS = 1000000 };

static const char *flag_name(const Flags *flags, int flag)
{
    return flags->table.rows[flag].name;
}

static bool read_player(const Context *context, int flag, const char *text, PlayerSpec *spec,
                        Error *error)
{
    return text == NULL || spec_parse(spec, text, &context->profiles, error) ||
           error_prefix(error, "--%s: ", flag_name(&context->flags, flag));
}

static bool read_seats(const Context *context, Wishes *wishes, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = flags_nth(&context->flags, SEAT, i)) != NULL; i++) {
        if (text[0] < '0' || text[0] >= '0' + MAX_SEATS || text[1] != '=')
            return error_set(error, _("--seat takes N=PLAYER, with N from 0 to %d, not \"%.60s\""),
                             context->settings.rules.seats - 1, text);
        wishes->named[text[0] - '0'] = true;
        if (!read_player(context, SEAT, text + 2, &wishes->seats[text[0] - '0'], error))
            return false;
    }
    return true;
}

static bool check_resume(const Flags *flags, Error *error)
{
    static const int OF_A_NEW_MATCH[] = {DEALS, HANDS, SHARED_RULES, SHARED_SEED};
    for (int i = 0; flags_have(flags, RESUME) && i < COUNT_OF(OF_A_NEW_MATCH); i++)
        if (flags_have(flags, OF_A_NEW_MATCH[i]))
            return error_set(error, _("--%s cannot change a match that is resumed"),
                             flag_name(flags, OF_A_NEW_MATCH[i]));
    return true;
}

bool wishes_check_seats(const Flags *flags, const Wishes *wishes, const Rules *rules, Error *error)
{
    for (int seat = rules->seats; seat < MAX_SEATS; seat++)
        if (wishes->named[seat])
            return error_set(error, _("--seat %d: the seats of this table are 0 to %d"), seat,
                             rules->seats - 1);
    return rules->seats == USUAL_SEATS || !flags_have(flags, PARTNER) ||
           error_set(error, _("--partner: nobody sits opposite you at a table of %d; use --seat"),
                     rules->seats);
}

bool wishes_read(const Context *context, Wishes *wishes, Error *error)
{
    const Flags *flags = &context->flags;
    return read_seats(context, wishes, error) &&
           read_player(context, OPPONENTS, flags_last(flags, OPPONENTS), &wishes->opponents,
                       error) &&
           read_player(context, PARTNER, flags_last(flags, PARTNER), &wishes->partner, error) &&
           flags_strength(flags, STRENGTH, &wishes->strength, error) &&
           flags_integer(flags, DEALS, 1, MAX_DEALS, &wishes->deals, error) &&
           check_resume(flags, error) &&
           (flags_have(flags, RESUME) ||
            wishes_check_seats(flags, wishes, &context->settings.rules, error));
}

/* The first person's seat, from which "partner" and "opponents" are counted. */
static Seat your_seat(const Wishes *wishes, const PlayerSpec seats[MAX_SEATS], int count)
{
    FOR_EACH_SEAT (seat, count)
        if ((wishes->named[seat] ? &wishes->seats[seat] : &seats[seat])->kind == PLAYER_HUMAN)
            return seat;
    return 0;
}

void wishes_grant(const Context *context, const Wishes *wishes, PlayerSpec seats[MAX_SEATS],
                  int count)
{
    const Seat yours = your_seat(wishes, seats, count);
    FOR_EACH_SEAT (seat, count) {
        const Spot spot = settings_spot(count, seat_distance(yours, seat, count));
        if (wishes->named[seat])
            seats[seat] = wishes->seats[seat];
        else if (spot != SPOT_OWN && spot != SPOT_PARTNER && flags_have(&context->flags, OPPONENTS))
            seats[seat] = wishes->opponents;
        else if (spot == SPOT_PARTNER && flags_have(&context->flags, PARTNER))
            seats[seat] = wishes->partner;
        else if (wishes->strength > 0 && seats[seat].kind != PLAYER_HUMAN)
            seats[seat] = *settings_strength(&context->settings, wishes->strength);
    }
}

bool wishes_draft_record(const Context *context, const Wishes *wishes, Record *record, Error *error)
{
    const Settings *settings = &context->settings;
    const int count = settings->rules.seats;
    PlayerSpec seats[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, count)
        seats[seat] = *settings_seat(settings, count, seat);
    const Seat yours = your_seat(wishes, seats, count);
    FOR_EACH_SEAT (seat, count)
        seats[seat] = *settings_seat(settings, count, seat_distance(yours, seat, count));
    wishes_grant(context, wishes, seats, count);
    record_init(record, &settings->rules, context->seed);
    record_seat_players(record, seats, settings->name);
    record->match.game_limit = (size_t)wishes->deals;
    const char *hands = flags_last(&context->flags, HANDS);
    Problems warnings = problems_printed();
    if (hands == NULL || record_plan_deals(record, hands, &warnings, error))
        return true;
    record_free(record);
    return false;
}
