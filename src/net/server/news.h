/* All that leaves a room: states, finished games and remarks to its visitors, and its ledger to the
 * disk. Save first, and tell afterwards. */
#ifndef GONGZHU_NET_SERVER_NEWS_H
#define GONGZHU_NET_SERVER_NEWS_H

#include "net/server/room.h"

/* After a failure the table goes on, and everybody sees that it is not saved. */
void news_save(Room *room);

/* Sends each visitor its state, if that has changed. One who is behind with its reading gets only
 * the latest, when it has caught up. */
void news_spread(Room *room);

/* Brings the tokens on the doorstep and the evening's tally up to date, as news_save() does. */
void news_list_people(Room *room);

/* Tells one of the table's people their token, name and seat. It accepts NULL. */
void news_proof(Visitor *visitor);

/* Chat; and for one who has come in, the last of it that they have not heard. */
void news_say(Room *room, Remark remark);
void news_say_earlier(const Room *room, Visitor *visitor);

/* Notices, to everybody. */
void news_remark(Room *room, const Remark *remark);
void news_tell(Room *room, RemarkKind kind, Seat seat, const char *name);
void news_notice(Room *room, RemarkKind kind, const Person *person);

/* The rest may be NULL. A visitor is one of the table's people. */
void news_log(const Room *room, const char *event, const Visitor *visitor, const char *text);

/* The server's log, on standard output. It never names a card or a token, or repeats chat. A line
 * that nobody is reading is dropped, so that a full pipe stops no room. Any thread may write. */
typedef struct {
    const char *event, *code, *address, *name, *text; /* all but the first may be NULL */
} LogEntry;

void log_listening(LogStyle style, const Invitation *invitation, const char *page);
void log_write(LogStyle style, LogEntry entry);

#endif
