#include "text/game/company.h"

#include "base/i18n.h"
#include "base/words.h"
#include "text/game/notices.h"
#include "text/game/rulebook.h"
#include "text/game/seating.h"

#include <string.h>

enum { SECOND_MS = 1000, URGENT_SECONDS = 10 };

#define URGENT style_with(WARNING, BOLD)

const char *const READY_PHRASES[READY_PHRASE_COUNT] = {
    N_("Hello, everyone!"), N_("Well played!"),        N_("Oink oink!"),
    N_("Sorry, partner."),  N_("One moment, please."), N_("Thanks for the game!"),
};

static const char *in_own_language(const char *said)
{
    for (int i = 0; i < READY_PHRASE_COUNT; i++)
        if (strcmp(said, READY_PHRASES[i]) == 0)
            return _(said);
    return said;
}

static Text phrase_notice(RemarkKind kind, const char *name)
{
    return text_format(MUTED,
                       kind == REMARK_SAT       ? _("%s has taken a seat.")
                       : kind == REMARK_BACK    ? _("%s is back.")
                       : kind == REMARK_DROPPED ? _("%s has lost the connection.")
                       : kind == REMARK_LEFT    ? _("%s has left.")
                       : kind == REMARK_REMOVED ? _("The owner has removed %s.")
                       : kind == REMARK_COVERED ? _("A computer plays for %s meanwhile.")
                       : kind == REMARK_LATE  ? _("Time is up: a computer takes this turn for %s.")
                       : kind == REMARK_OWNER ? _("%s now owns the table.")
                       : kind == REMARK_CLAIM ? _("Someone asks the owner for the seat of %s.")
                       : kind == REMARK_CLAIM_REFUSED ? _("The owner has said no to %s.")
                       : kind == REMARK_ASKS          ? _("%s asks the owner to be let in.")
                       : kind == REMARK_WAITING       ? _("%s has a seat from the next deal.")
                       : kind == REMARK_PAUSED        ? _("%s has paused the table.")
                       : kind == REMARK_RESUMED       ? _("%s has ended the pause.")
                       : kind == REMARK_HINT          ? _("%s has asked the coach.")
                       : kind == REMARK_UNDO          ? _("%s has taken a card back.")
                       : kind == REMARK_LOBBY_ASKED   ? _("%s would like to go back to the lobby.")
                       : kind == REMARK_LOBBY      ? _("%s has taken the table back to the lobby.")
                       : kind == REMARK_STAY       ? _("%s has said no.")
                       : kind == REMARK_SWAP_ASKED ? _("%s asks to swap seats.")
                       : kind == REMARK_MOVED      ? _("%s has changed seats.")
                       : kind == REMARK_IN_LINE    ? _("%s watches, and is in line for a seat.")
                       : kind == REMARK_DRAWN      ? _("%s has drawn for seats.")
                       : kind == REMARK_HURRY   ? _("%s would like a clock on whoever is silent.")
                       : kind == REMARK_CLOCKED ? _("The others have started a clock on %s.")
                                                : _("%s would like a rematch."),
                       name);
}

Text phrase_preset(const Rules *rules)
{
    const Preset preset = rules_nearest_preset(rules);
    const Rules unchanged = rules_preset(preset);
    return text_format(PLAIN, rules_equal(rules, &unchanged) ? "%s" : _("%s, changed"),
                       preset_title(preset));
}

Text phrase_clock(Style style, int seconds)
{
    return seconds == 0 ? text_of(style, _("off")) : text_format(style, _("%d s a turn"), seconds);
}

Text phrase_length(int games, bool is_prepared)
{
    Text text = games == 0 ? text_of(PLAIN, _("to the target"))
                           : text_format(PLAIN, ngettext("%d game", "%d games", games), games);
    if (is_prepared)
        text_add(&text, WARNING, " (%s)", _("the host chose the deals"));
    return text;
}

static Text phrase_settings(const Company *company, unsigned number)
{
    const Gathering *gathering = &company->room.gathering;
    while (++number != company->remark_count)
        if (company_remark(company, number)->kind == REMARK_SET)
            return NO_TEXT;
    return text_format(MUTED, "%s%s",
                       gathering->allows_help ? _("Now hints and undo are on; clock: ")
                                              : _("Now hints and undo are off; clock: "),
                       phrase_clock(MUTED, gathering->clock).string);
}

/* "KEY=VALUE,..." */
static Text phrase_rule_changes(const char *name, Remark remark, Rules rules)
{
    Text changes = NO_TEXT;
    Error error;
    RuleKey key;
    for (char *rest = remark.text, *value; (value = word_split(&rest, ",")) != NULL;)
        if (rule_key_parse(word_split(&value, "="), &key, &error) && value != NULL &&
            rules_parse_value(&rules, key, value, &error))
            text_extend(&changes, _("; "),
                        text_format(PLAIN, _("%s: %s"), rule_title(key),
                                    phrase_rule_value(&rules, key).string));
    return text_format(PLAIN, _("%s has changed the rules. %s"), name, changes.string);
}

Text phrase_remark(const Company *company, unsigned number)
{
    const Remark *remark = company_remark(company, number);
    const char *name = remark->name[0] != '\0' ? remark->name : _("Someone");
    if (remark->kind == REMARK_SET)
        return phrase_settings(company, number);
    if (remark->kind == REMARK_RULES)
        return phrase_rule_changes(name, *remark, company->room.seat.rules);
    if (remark->kind == REMARK_SUSPENDED)
        return text_of(WARNING, _("The host has stopped the table, and can open it again."));
    if (remark->kind == REMARK_BROKEN_SEAL)
        return text_of(WARNING, _("This deal is not the one that the server promised!"));
    if (remark->kind == REMARK_NOT_KEPT)
        return text_format(WARNING, NOTICE_NOT_SAVED, remark->text);
    if (remark->kind != REMARK_SAID)
        return phrase_notice(remark->kind, name);
    /* A spectator may give any name, so is never shown as a player is. */
    Text text =
        text_format(ACCENT, remark->seat != NO_SEAT ? _("%s: ") : _("%s (watching): "), name);
    text_add_string(&text, PLAIN, in_own_language(remark->text));
    return text;
}

const char *presence_note(Presence presence)
{
    return presence == PRESENCE_AWAY                                     ? _("away")
           : presence == PRESENCE_COVERED || presence == PRESENCE_VACANT ? _("stand-in")
                                                                         : NULL;
}

static Text phrase_notes(const char *const notes[], int count)
{
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_extend(&text, _(", "), text_of(MUTED, notes[i] != NULL ? notes[i] : ""));
    return text.length > 0 ? text_format(MUTED, " (%s)", text.string) : text;
}

Text phrase_seat_holder(const Company *company, Seat seat)
{
    const Gathering *gathering = &company->room.gathering;
    const SeatState *state = &company->room.seat;
    const Presence presence = gathering->presence[seat];
    const bool is_partner = state->seat != NO_SEAT && seat != state->seat &&
                            rules_same_side(&state->rules, seat, state->seat);
    const bool is_promised = gathering->waiting[seat][0] != '\0';
    const Text holder = is_promised ? text_of(STRONG, gathering->waiting[seat])
                        : presence == PRESENCE_COMPUTER
                            ? text_of(MUTED, name_title(state->sitters[seat].name).string)
                        : presence == PRESENCE_VACANT ? text_of(MUTED, _("a computer"))
                                                      : text_of(STRONG, state->sitters[seat].name);
    const char *const notes[] = {
        gathering_offers_seat(gathering, seat) ? _("open") : NULL,
        seat == state->seat || seat == gathering->next_seat ? _("you") : NULL,
        is_partner ? _("your partner") : NULL, seat == gathering->owner ? _("owner") : NULL,
        is_promised                   ? _("from the next deal")
        : presence != PRESENCE_VACANT ? presence_note(presence)
                                      : NULL};
    return text_join("", holder, phrase_notes(notes, COUNT_OF(notes)));
}

Text phrase_claim(const RoomState *room)
{
    const Gathering *gathering = &room->gathering;
    const Seat seat = gathering->claimed;
    const char *name = gathering->claimant[0] != '\0' ? gathering->claimant : _("Someone");
    if (seat == NO_SEAT)
        return text_format(PLAIN, _("%s would like to watch."), name);
    if (!presence_is_open(gathering->presence[seat]))
        return text_format(
            PLAIN,
            _("Someone with no key or token says that they are %s, and would have that seat "
              "from the next deal. Is it really them?"),
            room->seat.sitters[seat].name);
    if (gathering->match > 0)
        return text_format(PLAIN, _("%s would like seat %d, from the next deal."), name, seat);
    return text_format(PLAIN, _("%s would like seat %d."), name, seat);
}

const char *newcomer_note(const Gathering *gathering)
{
    return gathering->is_asking              ? _("Waiting for the owner's answer")
           : gathering->next_seat != NO_SEAT ? _("You play from the next deal")
                                             : NULL;
}

Text phrase_way_back(const Company *company)
{
    char line[INVITATION_LINE_SIZE];
    return text_format(PLAIN, "%s\n%s",
                       _("This line brings you back to your seat. Keep it to yourself:"),
                       company_own_line(line, company));
}

bool company_keeps_seat(const Company *company)
{
    return company->ending.message[0] == '\0' && company->room.seat.seat != NO_SEAT &&
           company->room.gathering.match > 0 && company->room.seat.phase != PHASE_OVER;
}

const char *reach_sentence(Reach reach)
{
    return reach == REACH_THIS_MACHINE
               ? _("Only this machine can reach it, and only with the code.")
           : reach == REACH_THIS_NETWORK
               ? _("Anyone with the code on this network or VPN can sit down. Friends outside "
                   "cannot reach it, unless the port is forwarded.")
               : _("Anyone with the code can sit down, from anywhere that no firewall blocks.");
}

bool company_is_covered(const Company *company)
{
    const Seat own = company->room.seat.seat;
    return own != NO_SEAT && company->room.gathering.presence[own] == PRESENCE_COVERED;
}

bool company_is_missed(const Company *company)
{
    return company_is_covered(company) ||
           seats_have(company->room.gathering.silent, company->room.seat.seat);
}

bool company_is_between_matches(const Company *company)
{
    const Gathering *gathering = &company->room.gathering;
    return gathering->match > 0 ? company->room.seat.phase == PHASE_OVER
                                : gathering->tally_count > 0;
}

bool company_is_called_by(const Company *company, unsigned number)
{
    const Gathering *gathering = &company->room.gathering;
    const Remark *remark = company_remark(company, number);
    return remark != NULL && remark->kind == REMARK_SAT && gathering->match == 0 &&
           gathering->is_owner && gathering->name[0] != '\0' &&
           strcmp(remark->name, gathering->name) != 0;
}

Text phrase_people(const RoomState *room, SeatSet seats)
{
    Text names = {0};
    FOR_EACH_SEAT (seat, room->seat.rules.seats) {
        const char *note = presence_note(room->gathering.presence[seat]);
        if (seats_have(seats, seat))
            text_extend(&names, _(", "),
                        text_join("", text_of(PLAIN, room->seat.sitters[seat].name),
                                  phrase_notes(&note, 1)));
    }
    return names;
}

Text phrase_awaited(const RoomState *room, Style style)
{
    const Seat own = room->seat.seat;
    const SeatSet others =
        room->gathering.waits_for & (SeatSet) ~(own != NO_SEAT ? seat_bit(own) : 0);
    if (others == 0)
        return NO_TEXT;
    if (!seats_several(others) && room->gathering.presence[seats_first(others)] == PRESENCE_AWAY)
        return text_format(style, _("Waiting for %s, who is away"),
                           room->seat.sitters[seats_first(others)].name);
    return text_format(style, _("Waiting for %s"), phrase_people(room, others).string);
}

int seconds_left(Time deadline)
{
    return (time_until(deadline) + SECOND_MS - 1) / SECOND_MS;
}

bool company_awaits_cards(const Company *company)
{
    const SeatState *state = &company->room.seat;
    const bool has_a_choice =
        state->phase == PHASE_PLAY ||
        (state->phase == PHASE_EXPOSE && (state->hand.any & EXPOSABLE_CARDS) != 0);
    return has_a_choice && seats_have(state->awaited, state->seat);
}

bool company_waits_on_reader(const Company *company)
{
    const SeatState *state = &company->room.seat;
    int here = 0;
    FOR_EACH_SEAT (seat, state->rules.seats)
        here += company->room.gathering.presence[seat] == PRESENCE_HERE;
    return state->phase == PHASE_SCORE && here > 1 && seats_have(state->awaited, state->seat) &&
           !seats_several(state->awaited);
}

static Text phrase_wait(const Company *company, bool sees_cards)
{
    const Gathering *gathering = &company->room.gathering;
    const SeatState *state = &company->room.seat;
    const bool is_timed = gathering->deadline != NEVER;
    const bool is_awaited = seats_have(state->awaited, state->seat);
    if (gathering->is_paused)
        return text_of(URGENT, sees_cards && state->seat != NO_SEAT ? _("Paused: p goes on")
                                                                    : _("The table is paused."));
    if (company_waits_on_reader(company))
        return text_of(STRONG, _("The others are ready"));
    if (is_awaited && state->phase == PHASE_SCORE)
        return text_of(PLAIN, is_timed ? _("Next game") : "");
    if (is_awaited)
        return text_of(sees_cards ? STRONG : URGENT, is_timed || !sees_cards ? _("Your turn") : "");
    if (gathering->waits_for == 0)
        return NO_TEXT;
    const bool is_away = gathering->presence[seats_first(gathering->waits_for)] == PRESENCE_AWAY;
    const bool is_worth_telling = is_timed || is_away || !sees_cards || state->phase >= PHASE_SCORE;
    return is_worth_telling ? phrase_awaited(&company->room, PLAIN) : NO_TEXT;
}

Text phrase_room_status(const Company *company, bool sees_cards)
{
    const Gathering *gathering = &company->room.gathering;
    if (company->ending.message[0] != '\0')
        return NO_TEXT;
    if (company->is_offline)
        return text_of(URGENT, company->is_suspended
                                   ? _("Waiting for the host to open the table again")
                                   : NOTICE_CONNECTION_LOST);
    if (company_is_covered(company))
        return text_of(URGENT, _("A computer plays for you: press a key"));
    if (!gathering->is_paused && newcomer_note(gathering) != NULL)
        return text_of(STRONG, newcomer_note(gathering));
    if (gathering->deadline == NEVER)
        return phrase_wait(company, sees_cards);
    const int seconds = seconds_left(gathering->deadline);
    return text_join(" ", phrase_wait(company, sees_cards),
                     text_format(seconds <= URGENT_SECONDS ? URGENT : STRONG, "%d:%02d",
                                 seconds / 60, seconds % 60));
}
