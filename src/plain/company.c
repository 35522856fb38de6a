#include "plain/company.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/names.h"
#include "io/waker.h"
#include "net/server/module.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"

#include <string.h>
#include <unistd.h>

void companion_tell_invitation(Companion *companion)
{
    Company company;
    char line[INVITATION_LINE_SIZE];
    remote_look(companion->remote, &company);
    if (company.room.gathering.link[0] != '\0')
        say("%s %s", NOTICE_LINK, company.room.gathering.link);
    say("%s %s", NOTICE_SSH_LINE, invitation_ssh_line(line, &company.invitation));
    say("%s %s", NOTICE_JOIN_LINE, invitation_join_line(line, &company.invitation));
    say("%s %s", NOTICE_HOST_KEY, company.invitation.fingerprint);
    if (company.is_host)
        say("%s", reach_sentence(company.invitation.reach));
    if (company.invitation.no_web.message[0] != '\0')
        say("%s", company.invitation.no_web.message);
    if (company.is_host && net_shortfall() != NULL)
        say("%s", net_shortfall());
}

static void say_setting(const char *label, const char *value)
{
    say_verbatim(text_format(PLAIN, _("%s: %s"), label, value));
}

/* Those that differ from `told`; all, if that is NULL. */
static void tell_settings(const RoomState *room, const RoomState *told)
{
    const Gathering *gathering = &room->gathering;
    char rules[RULES_TEXT_SIZE];
    if (told == NULL || !rules_equal(&room->seat.rules, &told->seat.rules))
        say_setting(_("Rules"), rules_format(rules, &room->seat.rules));
    if (told == NULL || room->seat.game_limit != told->seat.game_limit)
        say_setting(_("Length"),
                    phrase_length((int)room->seat.game_limit, gathering->is_prepared).string);
    if (told == NULL || gathering->clock != told->gathering.clock)
        say_setting(_("Clock"), phrase_clock(PLAIN, gathering->clock).string);
    if (told == NULL || gathering->allows_help != told->gathering.allows_help)
        say_setting(NOTICE_HINTS_AND_UNDO, gathering->allows_help ? _("on") : _("off"));
}

/* One who moves has another partner, so is told of every seat. */
static bool is_seat_told(const RoomState *room, const RoomState *told, Seat seat)
{
    return told != NULL && room->seat.seat == told->seat.seat &&
           room->seat.rules.seats == told->seat.rules.seats &&
           strcmp(room->gathering.waiting[seat], told->gathering.waiting[seat]) == 0 &&
           strcmp(room->seat.sitters[seat].name, told->seat.sitters[seat].name) == 0;
}

static void tell_room(Companion *companion, const Company *company, const RoomState *told)
{
    FOR_EACH_SEAT (seat, company->room.seat.rules.seats)
        if (!is_seat_told(&company->room, told, seat))
            say_verbatim(text_join("", text_format(PLAIN, _("Seat %d: "), seat),
                                   phrase_seat_holder(company, seat)));
    const Text line = phrase_line(&company->room.gathering);
    if (told == NULL || strcmp(line.string, companion->line_told.string) != 0)
        say_verbatim(line);
    companion->line_told = line;
    tell_settings(&company->room, told);
    companion->told = company->room;
    companion->has_told_seats = true;
}

void companion_tell_seats(Companion *companion)
{
    Company company;
    remote_look(companion->remote, &company);
    tell_room(companion, &company, NULL);
    say_verbatim(phrase_room_status(&company, false));
}

void companion_tell_evening(Companion *companion)
{
    Company company;
    remote_look(companion->remote, &company);
    const Text lines = phrase_evening(&company.room.gathering);
    say_verbatim(lines.length > 0 ? lines : text_of(PLAIN, _("No game has been finished yet.")));
}

void companion_tell_awaited(Companion *companion)
{
    Company company;
    remote_look(companion->remote, &company);
    say_verbatim(
        text_join(" ", text_of(PLAIN, NOTICE_AWAITING_ALL), phrase_awaited(&company.room, PLAIN)));
}

/* A change of the settings is left to tell_room(), since its remark can come before its state. */
static void tell_remark(const Companion *companion, const Company *company, unsigned number)
{
    const Remark *remark = company_remark(company, number);
    if (remark == NULL || remark->kind == REMARK_SET)
        return;
    say_verbatim(phrase_remark(company, number));
    if (company_is_called_by(company, number) && companion->has_bell && isatty(STDOUT_FILENO))
        putchar('\a');
    if (remark->kind == REMARK_PAUSED && company->room.seat.seat != NO_SEAT)
        say("%s", _("Type resume to go on."));
}

static void tell_token(Companion *companion)
{
    Company company;
    remote_look(companion->remote, &company);
    const bool has_token = company.pass.token[0] != '\0';
    memcpy(companion->token_told, company.pass.token, TOKEN_SIZE);
    say(_("%s: %s"), _("Your token"), has_token ? company.pass.token : _("none"));
    if (companion->is_guest && company_has_seat(&company))
        say_text(phrase_way_back(&company));
}

static void tell_of_newcomers(Companion *companion, const Company *company)
{
    const char *note = newcomer_note(&company->room.gathering);
    if (note != NULL && note != companion->note_told)
        say("%s", note);
    companion->note_told = note;
    if (company_asks_owner(company) &&
        !gatherings_share_claim(&companion->claim_told, &company->room.gathering)) {
        say_verbatim(phrase_claim(&company->room));
        say("%s", _("Type admit or refuse."));
    }
    companion->claim_told = company->room.gathering;
    companion->claim_told.has_claim = company_asks_owner(company);
}

static void tell_of_proposal(Companion *companion, const Company *company)
{
    const Proposal proposal = company_proposal(company);
    if (proposal.kind != PROPOSAL_NONE && proposal.number != companion->proposal_told) {
        say_verbatim(proposal.question);
        say("%s", proposal.kind == PROPOSAL_SWAP    ? _("Type swap or stay.")
                  : proposal.kind == PROPOSAL_LOBBY ? _("Type lobby or stay.")
                                                    : _("Type hurry to agree."));
    }
    companion->proposal_told = proposal.number;
    if (company_is_covered(company) && !companion->told_covered)
        say("%s", _("A computer plays for you until you press Enter."));
    companion->told_covered = company_is_covered(company);
}

static void tell_news(Companion *companion, const Company *company)
{
    for (; companion->remarks_told != company->remark_count; companion->remarks_told++)
        tell_remark(companion, company, companion->remarks_told);
    if (company_has_seat(company) && strcmp(companion->token_told, company->pass.token) != 0)
        tell_token(companion);
    if (companion->has_told_seats)
        tell_room(companion, company, &companion->told);
    tell_of_newcomers(companion, company);
    tell_of_proposal(companion, company);
    if (companion->told_offline != company->is_offline && company->ending.message[0] == '\0')
        say_verbatim(company->is_offline ? phrase_room_status(company, false)
                                         : text_of(PLAIN, _("The connection is back.")));
    companion->told_offline = company->is_offline;
}

void companion_tell_news(Companion *companion)
{
    Company company;
    remote_look(companion->remote, &company);
    tell_news(companion, &company);
}

/* What follows a command's word. */
typedef enum { NOTHING, WORDS, SEAT, TWO_SEATS, PERSON, RULES, DEALS, CLOCK, SWITCH } Operand;

static bool fill_number(int *field, const char *word, int highest, Error *error)
{
    long long number = 0;
    if (word == NULL || !word_to_integer(word, 0, highest, &number))
        return error_set(error, _("Give a number from 0 to %d."), highest);
    *field = (int)number;
    return true;
}

static bool fill_two_seats(SeatSet *both, char *words, int seats, Error *error)
{
    int one = 0, other = 0;
    const char *first = word_split(&words, " ,");
    if (!fill_number(&one, first, seats - 1, error) ||
        !fill_number(&other, word_split(&words, ""), seats - 1, error))
        return error_set(error, _("Name two seats, from 0 to %d."), seats - 1);
    *both = seat_bit((Seat)one) | seat_bit((Seat)other);
    return true;
}

static bool fill(RoomRequest *request, Operand operand, char *words, int seats, Error *error)
{
    switch (operand) {
    case SEAT: {
        const char *seat = word_split(&words, " ");
        text_copy_harmless(request->player, sizeof request->player, words != NULL ? words : "");
        return fill_number(&request->seat, seat, seats - 1, error);
    }
    case TWO_SEATS:
        return words[0] == '\0' || fill_two_seats(&request->seats, words, seats, error);
    case PERSON:
        return words[strspn(words, "0123456789")] == '\0'
                   ? fill_number(&request->seat, words, seats - 1, error)
                   : name_tidy(request->name, sizeof request->name, words, error);
    case RULES:
        text_copy_harmless(request->rules, sizeof request->rules, words);
        return words[0] != '\0' || error_set(error, _("Name the rules, as in: use mainland"));
    case DEALS:
        return fill_number(&request->deals, words, MAX_ROOM_DEALS, error);
    case CLOCK:
        return fill_number(&request->clock, words, MAX_CLOCK_SECONDS, error);
    case SWITCH:
        request->help = word_equal_translated(words, N_("on"));
        return request->help != 0 || word_equal_translated(words, N_("off")) ||
               error_set(error, _("Add on or off."));
    default:
        return true;
    }
}

typedef struct {
    const char *name, *help;
    RoomVerb kind;
    Operand operand;
    void (*tell)(Companion *companion); /* instead of a request */
} RoomCommand;

static const RoomCommand COMMANDS[] = {
    {N_("say"), N_("with your words after it; or with 1 to 6, a ready phrase"), ROOM_SAY,
     .operand = WORDS},
    {N_("seats"), N_("who has each seat, and how the table is set"), .tell = companion_tell_seats},
    {N_("invite"), N_("the line to send to a friend"), .tell = companion_tell_invitation},
    {N_("token"), N_("what brings you back to your seat, given as your name"), .tell = tell_token},
    {N_("sit"), N_("with the number of a seat; if it is taken, its player is asked to swap"),
     ROOM_SIT, .operand = SEAT},
    {N_("pause"), N_("stop the clock and the cards"), .kind = ROOM_PAUSE},
    {N_("resume"), N_("end the pause"), .kind = ROOM_RESUME},
    {N_("rematch"), N_("after the match, ask for another"), .kind = ROOM_REMATCH},
    {N_("lobby"), FOR_LOBBY, .kind = ROOM_LOBBY},
    {N_("swap"), N_("agree to swap seats; or for the owner, as in swap 1 2"), ROOM_SWAP,
     .operand = TWO_SEATS},
    {N_("stay"), N_("say no to a swap, or to the lobby"), .kind = ROOM_STAY},
    {N_("hurry"), N_("start a clock on one who has been silent for two minutes"),
     .kind = ROOM_HURRY},
    {N_("evening"), N_("the tally of all the matches, to paste into a chat"),
     .tell = companion_tell_evening},
    {N_("draw"), N_("for the owner: draw for seats"), .kind = ROOM_DRAW},
    {N_("start"), N_("for the owner: start the match"), .kind = ROOM_START},
    {N_("use"), N_("for the owner: the rules, as in use mainland"), ROOM_SET, .operand = RULES},
    {N_("games"), N_("for the owner: how many, or 0 to play to the target"), ROOM_SET,
     .operand = DEALS},
    {N_("clock"), N_("for the owner: seconds a turn, or 0"), ROOM_SET, .operand = CLOCK},
    {N_("hints"), N_("for the owner: on or off, and undo with them"), ROOM_SET, .operand = SWITCH},
    {N_("computer"), N_("for the owner: a seat and a player, as in computer 2 MrGreed"),
     ROOM_COMPUTER, .operand = SEAT},
    {N_("remove"), N_("for the owner: with a person's name, or the number of their seat"),
     ROOM_REMOVE, .operand = PERSON},
    {N_("admit"), N_("for the owner: let in the one who asks"), .kind = ROOM_ADMIT},
    {N_("refuse"), N_("for the owner: turn them away"), .kind = ROOM_REFUSE},
};

void companion_tell_commands(void)
{
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say_command(COMMANDS[i].name, COMMANDS[i].help);
}

/* A person's words are sent as they were typed, full-width punctuation and all. */
static bool chat(Remote *remote, const char *typed, const char *words, Error *refusal)
{
    long long phrase = 0;
    if (word_to_integer(words, 1, READY_PHRASE_COUNT, &phrase))
        return remote_say(remote, READY_PHRASES[phrase - 1], refusal);
    for (int i = 0; words[0] == '\0' && i < READY_PHRASE_COUNT; i++)
        say("%d. %s", i + 1, _(READY_PHRASES[i]));
    const char *as_typed = after_command(typed + strspn(typed, " "), N_("say"));
    return words[0] == '\0' || remote_say(remote, as_typed != NULL ? as_typed : words, refusal);
}

static bool carry_out(Companion *companion, const RoomCommand *command, const char *typed,
                      char *words, Error *refusal)
{
    RoomRequest request = request_of(command->kind);
    Company company;
    if (command->kind == ROOM_SAY)
        return chat(companion->remote, typed, words, refusal);
    remote_look(companion->remote, &company);
    if (!fill(&request, command->operand, words, company.room.seat.rules.seats, refusal))
        return false;
    if (command->kind == ROOM_ADMIT || command->kind == ROOM_REFUSE)
        memcpy(request.name, companion->claim_told.claimant, sizeof request.name);
    if (command->kind != ROOM_SIT ||
        (request.player[0] == '\0' && company.room.gathering.match == 0))
        return remote_ask(companion->remote, request, refusal);
    return remote_sit(companion->remote,
                      request.player[0] != '\0' ? request.player : company.pass.name,
                      (Seat)request.seat, refusal);
}

/* Returns whether the line was one of the table's commands. */
static bool obey(Companion *companion, const char *typed)
{
    char line[TYPED_LINE_SIZE];
    tidy_typed_line(line, typed);
    for (const RoomCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        const char *rest = after_command(line, command->name);
        Error refusal;
        if (rest == NULL || (rest[0] != '\0' && command->operand == NOTHING))
            continue;
        char *words = line + (rest - line);
        if (command->tell != NULL)
            command->tell(companion);
        else if (!carry_out(companion, command, typed, words, &refusal))
            say("%s", refusal.message);
        return true;
    }
    return false;
}

/* A question that the clock runs on starts with the time that is left. */
static void show_prompt(const Company *company, const char *prompt)
{
    const SeatState *state = &company->room.seat;
    const Time deadline = company->room.gathering.deadline;
    const bool is_timed = deadline != NEVER && seats_have(state->awaited, state->seat);
    const Text clock =
        is_timed ? text_format(PLAIN, _("%d s left. "), seconds_left(deadline)) : NO_TEXT;
    prompt_open(text_format(PLAIN, "%s%s", clock.string, prompt).string);
}

bool companion_hear(Companion *companion, const char *prompt, char line[TYPED_LINE_SIZE],
                    bool (*is_over)(void *context), void *context)
{
    struct pollfd waits[] = {{STDIN_FILENO, POLLIN, 0},
                             {remote_descriptor(companion->remote), POLLIN, 0}};
    for (;;) {
        Company company;
        waker_clear(waits[1].fd);
        remote_look(companion->remote, &company);
        const bool has_lapsed = is_over(context);
        tell_news(companion, &company);
        if (has_lapsed) {
            prompt_close();
            return false;
        }
        if (prompt != NULL)
            show_prompt(&company, prompt);
        fflush(stdout);
        if (poll(waits, COUNT_OF(waits), -1) <= 0 || waits[0].revents == 0)
            continue;
        char *typed = companion->typed;
        companion->has_input_ended = !read_typed_line(typed);
        tidy_typed_line(line, typed);
        if (!companion->has_input_ended && company_is_missed(&company)) {
            remote_do(companion->remote, ROOM_HERE, &(Error){0});
            if (line[0] == '\0')
                continue;
        }
        if (companion->has_input_ended || !obey(companion, typed))
            return !companion->has_input_ended;
    }
}
