/* What a table with friends adds to the line-by-line game: their news, told as it comes, and the
 * commands for the table itself. */
#ifndef GONGZHU_PLAIN_COMPANY_H
#define GONGZHU_PLAIN_COMPANY_H

#include "net/remote.h"
#include "plain/answers.h"
#include "text/text.h"

/* What has been told of a remote table. All but the first three fields start as 0. */
typedef struct {
    Remote *remote;
    bool is_guest; /* of a server, over ssh: there are no saved matches */
    bool has_bell;
    RoomState told; /* the seats and the settings, once `has_told_seats` */
    bool has_told_seats;
    unsigned remarks_told;
    bool told_offline;
    Gathering claim_told;  /* to the owner, whose answer is for that one alone */
    const char *note_told; /* see newcomer_note() */
    int proposal_told;
    Text line_told;
    bool told_covered;
    char token_told[TOKEN_SIZE];
    char typed[TYPED_LINE_SIZE]; /* the last line heard, before it was tidied */
    bool has_input_ended;
} Companion;

/* Standard input must be unbuffered. It prompts, unless `prompt` is NULL, and waits for a line that
 * is not one of the table's commands. It returns false instead as soon as `is_over` says so, which
 * it asks after any news or command; and at the end of the input. */
bool companion_hear(Companion *companion, const char *prompt, char line[TYPED_LINE_SIZE],
                    bool (*is_over)(void *context), void *context);

void companion_tell_news(Companion *companion);
void companion_tell_invitation(Companion *companion);
void companion_tell_seats(Companion *companion);
void companion_tell_evening(Companion *companion);
void companion_tell_awaited(Companion *companion); /* after a game */
void companion_tell_commands(void);

#endif
