#include "page/narrator.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "net/json_fields.h"
#include "page/coaching.h"
#include "page/scene.h"
#include "page/setup.h"
#include "text/game/company.h"

#include <stdlib.h>

struct Narrator {
    const Display *display;
    Company company;
    Remark remarks[REMARKS_KEPT];
    Match games;
    Coaching coaching;
};

Narrator *narrator_new(PlayerResources *resources, const Display *display)
{
    Narrator *narrator = calloc(1, sizeof *narrator);
    if (narrator != NULL) {
        narrator->display = display;
        narrator->company.remarks = narrator->remarks;
        narrator->coaching.resources = resources;
    }
    return narrator;
}

static bool share_setup(const RoomState *a, const RoomState *b)
{
    return rules_equal(&a->seat.rules, &b->seat.rules) &&
           a->seat.game_limit == b->seat.game_limit && a->gathering.clock == b->gathering.clock &&
           a->gathering.is_owner == b->gathering.is_owner;
}

/* The game itself has come before the state in which it is over. */
static void follow_with_review(Narrator *narrator, const RoomState *fresh)
{
    const RoomState *old = &narrator->company.room;
    const Seat seat = room_state_playing_seat(fresh);
    if (fresh->seat.phase < PHASE_SCORE || seat == NO_SEAT)
        coaching_drop_review(&narrator->coaching);
    else if (narrator->games.game_count == fresh->seat.game_number &&
             (old->seat.phase < PHASE_SCORE || old->seat.seat != seat ||
              !room_states_share_game(old, fresh)))
        coaching_plan_review(&narrator->coaching, &narrator->games, seat);
}

static void annotate_state(Narrator *narrator, const JsonValue *message, Json *more)
{
    RoomState *room = &narrator->company.room;
    RoomState fresh;
    if (!room_state_read(&fresh, message))
        return;
    if (!share_setup(room, &fresh))
        setup_write(more, &fresh);
    follow_with_review(narrator, &fresh);
    *room = fresh;
    room->gathering.deadline = NEVER; /* the page counts the seconds */
    scene_write_for_page(more, &narrator->company, narrator->display);
}

static void annotate_remark(Narrator *narrator, const JsonValue *message, Json *more)
{
    Company *company = &narrator->company;
    Remark remark;
    if (!remark_read(&remark, message))
        return;
    narrator->remarks[company->remark_count++ % REMARKS_KEPT] = remark;
    json_string(more, "words", phrase_remark(company, company->remark_count - 1).string);
    if (remark.kind == REMARK_HINT && remark.seat == company->room.seat.seat &&
        company_awaits_cards(company))
        coaching_write_hint(more, &narrator->coaching, &company->room.seat);
}

static void annotate_game(Match *games, const JsonValue *message, Json *more)
{
    if (!past_game_read(games, message))
        return;
    const Standing game = standing_of(&games->rules, games->games[games->game_count - 1].scores);
    json_integers(more, "side_scores", game.side_totals, games->rules.seats);
}

void narrator_annotate(void *context, const JsonValue *message, Json *more)
{
    enum { STATE, GAME, SAID, NOTICE, REFUSED };
    static const char *const KINDS[] = {"state", "game", "said", "notice", "error"};
    Narrator *narrator = context;
    const int kind = field_read_choice(json_member(message, "is"), KINDS, COUNT_OF(KINDS));
    char english[ERROR_SIZE];
    field_read_text(json_member(message, "text"), english, sizeof english);
    if (kind == STATE)
        annotate_state(narrator, message, more);
    else if (kind == GAME)
        annotate_game(&narrator->games, message, more);
    else if (kind == SAID || kind == NOTICE)
        annotate_remark(narrator, message, more);
    else if (kind == REFUSED && english[0] != '\0')
        json_string(more, "words", _(english));
}

bool narrator_think(void *context, Json *progress)
{
    return coaching_review(progress, &((Narrator *)context)->coaching);
}
