#include "net/remark.h"

#include "net/json_fields.h"

static const char *const KINDS[] = {
    [REMARK_SAID] = "said",
    [REMARK_SAT] = "sat",
    [REMARK_BACK] = "back",
    [REMARK_DROPPED] = "dropped",
    [REMARK_LEFT] = "left",
    [REMARK_REMOVED] = "removed",
    [REMARK_COVERED] = "covered",
    [REMARK_LATE] = "late",
    [REMARK_OWNER] = "owner",
    [REMARK_CLAIM] = "claim",
    [REMARK_CLAIM_REFUSED] = "refused",
    [REMARK_PAUSED] = "paused",
    [REMARK_RESUMED] = "resumed",
    [REMARK_HINT] = "hint",
    [REMARK_UNDO] = "undo",
    [REMARK_REMATCH] = "rematch",
    [REMARK_SET] = "set",
    [REMARK_ASKS] = "asks",
    [REMARK_WAITING] = "waiting",
    [REMARK_LOBBY_ASKED] = "lobby_asked",
    [REMARK_LOBBY] = "lobby",
    [REMARK_STAY] = "stay",
    [REMARK_SWAP_ASKED] = "swap_asked",
    [REMARK_MOVED] = "moved",
    [REMARK_IN_LINE] = "in_line",
    [REMARK_DRAWN] = "drawn",
    [REMARK_RULES] = "rules",
    [REMARK_HURRY] = "hurry",
    [REMARK_CLOCKED] = "clocked",
    [REMARK_SUSPENDED] = "suspended",
};

static const JsonField SAID[] = {
    {"seat", FIELD_SEAT, MEMBER(Remark, seat)},
    {"text", FIELD_TEXT, MEMBER(Remark, text)},
    {"name", FIELD_TEXT, MEMBER(Remark, name)},
    {"time", FIELD_NUMBER, MEMBER(Remark, time), .limit = INT64_MAX},
    {"earlier", FIELD_FLAG, MEMBER(Remark, is_earlier)},
    {0},
};

static const JsonField NOTICE[] = {
    {"seat", FIELD_SEAT, MEMBER(Remark, seat)},
    {"what", FIELD_WORD, MEMBER(Remark, kind), .limit = COUNT_OF(KINDS), KINDS},
    {"name", FIELD_TEXT, MEMBER(Remark, name)},
    {"text", FIELD_NOTE, MEMBER(Remark, text)},
    {0},
};

void remark_send(Wire *wire, const Remark *remark)
{
    const bool is_said = remark->kind == REMARK_SAID;
    json_fields_send(wire, is_said ? "said" : "notice", is_said ? SAID : NOTICE, remark);
}

bool remark_read(Remark *remark, const JsonValue *message)
{
    *remark = (Remark){.kind = REMARK_SAID};
    return json_fields_read(remark, json_member(message, "what") == NULL ? SAID : NOTICE, MAX_SEATS,
                            message, NULL);
}
