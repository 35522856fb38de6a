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
};

void remark_send(Wire *wire, const Remark *remark)
{
    const bool is_said = remark->kind == REMARK_SAID;
    Message message;
    Json *json = message_begin(&message, "is", is_said ? "said" : "notice");
    if (json == NULL)
        return;
    field_write_seat(json, "seat", remark->seat);
    json_string(json, is_said ? "text" : "what", is_said ? remark->text : KINDS[remark->kind]);
    json_string(json, "name", remark->name);
    wire_send(wire, &message);
}

bool remark_read(Remark *remark, const JsonValue *message, bool is_said)
{
    const int kind = is_said
                         ? REMARK_SAID
                         : field_read_choice(json_member(message, "what"), KINDS, COUNT_OF(KINDS));
    if (kind < 0)
        return false;
    remark->kind = (RemarkKind)kind;
    remark->seat = field_read_seat(json_member(message, "seat"));
    field_read_text(json_member(message, "name"), remark->name, sizeof remark->name);
    field_read_text(json_member(message, "text"), remark->text, sizeof remark->text);
    return true;
}
