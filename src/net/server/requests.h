/* What a room does with each request, and who may make it. */
#ifndef GONGZHU_NET_SERVER_REQUESTS_H
#define GONGZHU_NET_SERVER_REQUESTS_H

#include "net/server/room.h"

RequestHandler requests_carry_out;

#endif
