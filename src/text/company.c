#include "text/company.h"

#include "base/i18n.h"
#include "text/seating.h"

#include <stdio.h>
#include <string.h>

enum { SECOND_MS = 1000, URGENT_SECONDS = 10 };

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

static void add_notice(Text *text, RemarkKind kind, const char *name)
{
    switch (kind) {
    case REMARK_SAT:
        text_add(text, MUTED, _("%s has taken a seat."), name);
        break;
    case REMARK_BACK:
        text_add(text, MUTED, _("%s is back."), name);
        break;
    case REMARK_DROPPED:
        text_add(text, MUTED, _("%s has lost the connection."), name);
        break;
    case REMARK_LEFT:
        text_add(text, MUTED, _("%s has left."), name);
        break;
    case REMARK_REMOVED:
        text_add(text, MUTED, _("The owner has removed %s."), name);
        break;
    case REMARK_COVERED:
        text_add(text, MUTED, _("A computer plays for %s meanwhile."), name);
        break;
    case REMARK_LATE:
        text_add(text, MUTED, _("Time is up: a computer takes this turn for %s."), name);
        break;
    case REMARK_OWNER:
        text_add(text, MUTED, _("%s now owns the table."), name);
        break;
    case REMARK_CLAIM:
        text_add(text, MUTED, _("Someone asks the owner for the seat of %s."), name);
        break;
    case REMARK_CLAIM_REFUSED:
        text_add(text, MUTED, _("The owner has said no to %s."), name);
        break;
    case REMARK_ASKS:
        text_add(text, MUTED, _("%s asks the owner to be let in."), name);
        break;
    case REMARK_WAITING:
        text_add(text, MUTED, _("%s has a seat from the next deal."), name);
        break;
    case REMARK_PAUSED:
        text_add(text, MUTED, _("%s has paused the table."), name);
        break;
    case REMARK_RESUMED:
        text_add(text, MUTED, _("%s has ended the pause."), name);
        break;
    case REMARK_HINT:
        text_add(text, MUTED, _("%s has asked the coach."), name);
        break;
    case REMARK_UNDO:
        text_add(text, MUTED, _("%s has taken a card back."), name);
        break;
    case REMARK_REMATCH:
        text_add(text, MUTED, _("%s would like a rematch."), name);
        break;
    default: /* phrase_remark() has the others */
        break;
    }
}

void phrase_clock(Text *text, Style style, int seconds)
{
    if (seconds == 0)
        text_add_string(text, style, _("off"));
    else
        text_add(text, style, _("%d s a turn"), seconds);
}

void phrase_length(Text *text, const TableState *table)
{
    const int games = (int)table->seat.game_limit;
    if (games == 0)
        text_add_string(text, PLAIN, _("to the target"));
    else
        text_add(text, PLAIN, ngettext("%d game", "%d games", games), games);
    if (table->gathering.is_prepared)
        text_add(text, style_ink(INK_WARNING), " (%s)", _("the host chose the deals"));
}

static void add_settings(Text *text, const Company *company, unsigned number)
{
    const Gathering *gathering = &company->table.gathering;
    while (++number != company->remark_count)
        if (company_remark(company, number)->kind == REMARK_SET)
            return;
    text_add_string(text, MUTED,
                    gathering->allows_help ? _("Now hints and undo are on; clock: ")
                                           : _("Now hints and undo are off; clock: "));
    phrase_clock(text, MUTED, gathering->clock);
}

void phrase_remark(Text *text, const Company *company, unsigned number)
{
    const Remark *remark = company_remark(company, number);
    const Style warning = style_ink(INK_WARNING);
    const char *name = remark->name[0] != '\0' ? remark->name : _("Someone");
    if (remark->kind == REMARK_SET) {
        add_settings(text, company, number);
    } else if (remark->kind == REMARK_BROKEN_SEAL) {
        text_add_string(text, warning, _("This deal is not the one that the server promised!"));
    } else if (remark->kind == REMARK_NOT_KEPT) {
        text_add(text, warning, _("Not saved: %s"), remark->text);
    } else if (remark->kind != REMARK_SAID) {
        add_notice(text, remark->kind, name);
    } else {
        /* A spectator may give any name, so is never shown as a player is. */
        text_add(text, ACCENT, remark->seat != NO_SEAT ? _("%s: ") : _("%s (watching): "), name);
        text_add_string(text, PLAIN, in_own_language(remark->text));
    }
}

const char *presence_note(Presence presence)
{
    return presence == PRESENCE_AWAY                                     ? _("away")
           : presence == PRESENCE_COVERED || presence == PRESENCE_VACANT ? _("stand-in")
                                                                         : NULL;
}

static void add_notes(Text *text, const char *const notes[], int count)
{
    bool has_any = false;
    for (int i = 0; i < count; i++)
        if (notes[i] != NULL) {
            text_add(text, MUTED, "%s%s", has_any ? _(", ") : " (", notes[i]);
            has_any = true;
        }
    text_add_string(text, MUTED, has_any ? ")" : "");
}

void phrase_seat_holder(Text *text, const Company *company, Seat seat)
{
    const Gathering *gathering = &company->table.gathering;
    const SeatState *state = &company->table.seat;
    const Presence presence = gathering->presence[seat];
    const bool is_partner = state->seat != NO_SEAT && seat != state->seat &&
                            rules_same_side(&state->rules, seat, state->seat);
    char title[PERSON_NAME_SIZE];
    const bool is_promised = gathering->waiting[seat][0] != '\0';
    if (is_promised)
        text_add_string(text, STRONG, gathering->waiting[seat]);
    else if (presence == PRESENCE_COMPUTER)
        text_add_string(text, MUTED, name_title(title, state->sitters[seat].name));
    else if (presence == PRESENCE_VACANT)
        text_add_string(text, MUTED, _("a computer"));
    else
        text_add_string(text, STRONG, state->sitters[seat].name);
    const char *const notes[] = {
        gathering_offers_seat(gathering, seat) ? _("open") : NULL,
        seat == state->seat || seat == gathering->next_seat ? _("you") : NULL,
        is_partner ? _("your partner") : NULL, seat == gathering->owner ? _("owner") : NULL,
        is_promised                   ? _("from the next deal")
        : presence != PRESENCE_VACANT ? presence_note(presence)
                                      : NULL};
    add_notes(text, notes, COUNT_OF(notes));
}

void phrase_claim(Text *text, const TableState *table)
{
    const Gathering *gathering = &table->gathering;
    const Seat seat = gathering->claimed;
    const char *name = gathering->claimant[0] != '\0' ? gathering->claimant : _("Someone");
    if (seat == NO_SEAT)
        text_add(text, PLAIN, _("%s would like to watch."), name);
    else if (!presence_is_open(gathering->presence[seat]))
        text_add(text, PLAIN,
                 _("Someone with no key or token says that they are %s, and would have that seat "
                   "from the next deal. Is it really them?"),
                 table->seat.sitters[seat].name);
    else if (gathering->match > 0)
        text_add(text, PLAIN, _("%s would like seat %d, from the next deal."), name, seat);
    else
        text_add(text, PLAIN, _("%s would like seat %d."), name, seat);
}

const char *newcomer_note(const Gathering *gathering)
{
    return gathering->is_asking              ? _("Waiting for the owner's answer")
           : gathering->next_seat != NO_SEAT ? _("You play from the next deal")
                                             : NULL;
}

void word_way_back(const Company *company, Error *words)
{
    char line[INVITATION_LINE_SIZE];
    snprintf(words->message, sizeof words->message, "%s\n%s",
             _("This line brings you back to your seat. Keep it to yourself:"),
             company_own_line(line, company));
}

bool company_keeps_seat(const Company *company)
{
    return company->ending.message[0] == '\0' && company->table.seat.seat != NO_SEAT &&
           company->table.gathering.match > 0 && company->table.seat.phase != PHASE_OVER;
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

static void add_awaited(Text *text, const SeatState *state, SeatSet awaited, bool is_away)
{
    if (seats_several(awaited))
        text_add_string(text, PLAIN, _("Waiting for the others"));
    else
        text_add(text, PLAIN, is_away ? _("Waiting for %s, who is away") : _("Waiting for %s"),
                 state->sitters[seats_first(awaited)].name);
}

int seconds_left(Time deadline)
{
    return (time_until(deadline) + SECOND_MS - 1) / SECOND_MS;
}

bool company_awaits_cards(const Company *company)
{
    const SeatState *state = &company->table.seat;
    const bool has_a_choice =
        state->phase == PHASE_PLAY ||
        (state->phase == PHASE_EXPOSE && (state->hand.any & EXPOSABLE_CARDS) != 0);
    return has_a_choice && seats_have(state->awaited, state->seat);
}

bool company_waits_on_reader(const Company *company)
{
    const SeatState *state = &company->table.seat;
    int here = 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        here += company->table.gathering.presence[seat] == PRESENCE_HERE;
    return state->phase == PHASE_SCORE && here > 1 && seats_have(state->awaited, state->seat) &&
           !seats_several(state->awaited);
}

void phrase_table_status(Text *text, const Company *company, bool sees_cards)
{
    const Gathering *gathering = &company->table.gathering;
    const SeatState *state = &company->table.seat;
    const Style warning = style_with(style_ink(INK_WARNING), BOLD);
    const bool is_timed = gathering->deadline != NEVER;
    const bool is_awaited = seats_have(state->awaited, state->seat);
    const bool is_away =
        state->awaited != 0 && gathering->presence[seats_first(state->awaited)] == PRESENCE_AWAY;
    if (company->ending.message[0] != '\0')
        return;
    if (company->is_offline) {
        text_add_string(text, warning, _("The connection is lost. Dialling again..."));
        return;
    }
    if (!gathering->is_paused && newcomer_note(gathering) != NULL) {
        text_add_string(text, STRONG, newcomer_note(gathering));
        return;
    }
    if (gathering->is_paused)
        text_add_string(text, warning,
                        sees_cards && state->seat != NO_SEAT ? _("Paused: p goes on")
                                                             : _("The table is paused."));
    else if (company_waits_on_reader(company))
        text_add_string(text, STRONG, _("The others are ready"));
    else if (is_awaited && state->phase == PHASE_SCORE)
        text_add_string(text, PLAIN, is_timed ? _("Next game") : "");
    else if (is_awaited)
        text_add_string(text, sees_cards ? STRONG : warning,
                        is_timed || !sees_cards ? _("Your turn") : "");
    else if (state->awaited != 0 &&
             (is_timed || is_away || !sees_cards || state->phase == PHASE_SCORE))
        add_awaited(text, state, state->awaited, is_away);
    if (is_timed) {
        const int seconds = seconds_left(gathering->deadline);
        text_add_gap(text, 1);
        text_add(text, seconds <= URGENT_SECONDS ? warning : STRONG, "%d:%02d", seconds / 60,
                 seconds % 60);
    }
}
