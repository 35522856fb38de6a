#include "net/server/room_loop.h"

#include "base/i18n.h"
#include "io/files.h"
#include "net/server/admission.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/requests.h"
#include "net/server/seats.h"
#include "net/server/timekeeping.h"

#include <string.h>

static void tell(Visitor *visitor, const char *kind, const char *code, int id)
{
    Message message;
    Json *json = message_begin(&message, "is", kind);
    if (json == NULL)
        return;
    if (code != NULL)
        json_string(json, "code", code);
    if (id != NOT_GIVEN)
        json_integer(json, "id", id);
    wire_send(&visitor->wire, &message);
}

/* An answer follows the state that its request led to. `refusal` is NULL if it was done. */
static void answer(Room *room, Visitor *visitor, int id, const Error *refusal)
{
    room->clocks.last_heard = time_now();
    timekeeping_run(room);
    news_spread(room);
    if (refusal != NULL)
        wire_send_error(&visitor->wire, refusal->message, id);
    else if (id != NOT_GIVEN)
        tell(visitor, "done", NULL, id);
}

/* Until then no token is tried for this visitor's address, right or wrong. */
static Time next_guess(const Room *room, const Visitor *visitor)
{
    return gate_next_answer(room->house->gate, visitor->address);
}

static void hear(Room *room, Visitor *visitor)
{
    TableRequest *request = &visitor->request;
    while (visitor->is_slowed || visitor_next_request(visitor, request)) {
        Error refusal;
        visitor->is_slowed =
            admission_offered_token(request)[0] != '\0' && next_guess(room, visitor) > time_now();
        if (visitor->is_slowed || visitor->is_dismissed)
            return;
        admission_greet(room, visitor);
        const bool is_done = requests_carry_out(room, visitor, request, &refusal);
        answer(room, visitor, request->id, is_done ? NULL : &refusal);
    }
}

/* Those who only stand about do not keep a person from their seat. */
static void make_way_for(Room *room, Visitor *newcomer)
{
    int count = 0;
    Visitor *idler = newcomer;
    FOR_EACH_VISITOR (other, room) {
        count++;
        if (person_place(other->person) == NO_SEAT && !visitor_owns(other) &&
            !other->is_dismissed && (idler == newcomer || other->person == NULL))
            idler = other;
    }
    if (count >= MAX_AT_A_TABLE)
        visitor_dismiss(idler, _("This table has too many connections."));
}

void room_welcome(Room *room, Visitor *visitor)
{
    make_way_for(room, visitor);
    Visitor **end = &room->visitors;
    while (*end != NULL)
        end = &(*end)->next;
    visitor->next = NULL;
    *end = visitor;
    room->clocks.last_heard = time_now();
    if (visitor->is_opener || visitor->is_host)
        admission_make_owner(room, visitor);
    if (visitor->is_opener) {
        tell(visitor, "opened", room->ledger.code, NOT_GIVEN);
        news_proof(visitor);
    }
    if (visitor->is_opener && visitor->opening_id != NOT_GIVEN)
        answer(room, visitor, visitor->opening_id, NULL);
    hear(room, visitor);
}

/* Returns whether there were any. */
static bool see_off_the_gone(Room *room)
{
    bool has_lost = false;
    for (Visitor **link = &room->visitors; *link != NULL;) {
        Visitor *visitor = *link;
        if (!visitor_is_gone(visitor)) {
            link = &visitor->next;
            continue;
        }
        *link = visitor->next;
        seats_note_absence(room, visitor);
        visitor_free(visitor);
        room->clocks.last_heard = time_now();
        has_lost = true;
    }
    return has_lost;
}

Time room_attend(Room *room)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->is_slowed)
            hear(room, visitor);
    Time next = NEVER;
    do {
        next = timekeeping_run(room);
        news_spread(room);
    } while (see_off_the_gone(room));
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->is_slowed && next_guess(room, visitor) < next)
            next = next_guess(room, visitor);
    return next;
}

void room_wait(Room *room, int waker, Time deadline)
{
    enum { WAKER, SESSION, FIRST_VISITOR };
    struct pollfd waits[FIRST_VISITOR + MAX_AT_A_TABLE] = {
        {waker, POLLIN, 0},
        {room->session != NULL ? session_descriptor(room->session) : -1, POLLIN, 0}};
    nfds_t count = FIRST_VISITOR;
    FOR_EACH_VISITOR (visitor, room)
        waits[count++] =
            visitor->is_slowed ? (struct pollfd){.fd = -1} : wire_interest(&visitor->wire);
    poll(waits, count, time_until(deadline));
    for (int i = WAKER; i <= SESSION; i++)
        if (waits[i].revents != 0)
            waker_clear(waits[i].fd);
    room->has_thoughts |= waits[SESSION].revents != 0;
    count = FIRST_VISITOR;
    FOR_EACH_VISITOR (visitor, room)
        if ((waits[count++].revents & ~POLLOUT) != 0) {
            wire_receive(&visitor->wire);
            hear(room, visitor);
        }
}

static void furnish(Room *room, const House *house, const Ledger *ledger)
{
    const Time now = time_now();
    *room = (Room){house, *ledger,
                   .clocks = {now, .held_until = now, .deadline = NEVER, .last_heard = now}};
    pthread_mutex_init(&room->known.lock, NULL);
}

static void release(Room *room)
{
    kept_file_close(room->file);
    pthread_mutex_destroy(&room->known.lock);
}

static bool kept_if(bool is_ready, Room *room, const char *event)
{
    if (is_ready) {
        news_log(room, event, NULL, NULL);
        news_list_tokens(room);
    } else {
        matches_close(room);
        release(room);
    }
    return is_ready;
}

bool room_open(Room *room, const House *house, const Ledger *ledger, Error *error)
{
    furnish(room, house, ledger);
    room->file = ledger_create(ledger, error);
    return kept_if(room->file != NULL, room, "opened");
}

bool room_restore(Room *room, const House *house, const Ledger *defaults, const char *path,
                  Error *error)
{
    furnish(room, house, defaults);
    room->file = ledger_open(&room->ledger, path, error);
    room->ledger.port = defaults->port;
    return kept_if(room->file != NULL && matches_restore(room, error), room, "restored");
}

bool room_knows_token(Room *room, const char *token)
{
    bool is_known = false;
    pthread_mutex_lock(&room->known.lock);
    for (int i = 0; i < room->known.count; i++)
        is_known |= code_equal(token, room->known.tokens[i]);
    pthread_mutex_unlock(&room->known.lock);
    return is_known;
}

/* A served table is expected back, so its guests are not told to stay away. */
void room_send_away(const Room *room, Visitor *visitors)
{
    for (Visitor *next = NULL; visitors != NULL; visitors = next) {
        next = visitors->next;
        if (room->ledger.is_hosted)
            visitor_dismiss(visitors, N_("The host has closed the table."));
        visitor_free(visitors);
    }
}

bool room_close(Room *room, bool has_expired)
{
    const bool stays = !has_expired && (!room->ledger.is_hosted || matches_is_under_way(room));
    if (room->not_saved.message[0] != '\0')
        news_save(room);
    matches_close(room);
    room_send_away(room, room->visitors);
    if (!stays) {
        file_remove(kept_file_path(room->file));
        news_log(room, "closed", NULL, NULL);
    }
    release(room);
    return stays;
}
