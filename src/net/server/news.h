/* All that leaves a room: states, finished games and remarks to its visitors, and its ledger to the
 * disk. Save first, and tell afterwards. */
#ifndef GONGZHU_NET_SERVER_NEWS_H
#define GONGZHU_NET_SERVER_NEWS_H

#include "net/server/parlour.h"

/* After a failure the table goes on, and everybody sees that it is not saved. */
void news_save(Parlour *parlour);

/* Sends each visitor its state, if that has changed. One who is behind with its reading gets only
 * the latest, when it has caught up. */
void news_spread(Parlour *parlour);

/* To everybody. The second is about a seat's person. */
void news_remark(Parlour *parlour, const Remark *remark);
void news_notice(Parlour *parlour, RemarkKind kind, Seat seat);

/* The rest may be NULL. */
void news_log(const Parlour *parlour, const char *event, const Visitor *visitor, const char *text);

#endif
