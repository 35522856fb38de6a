/* Deals that follow from no seed, so that no hand tells anything of the others. */
#ifndef GONGZHU_SESSION_SHUFFLE_H
#define GONGZHU_SESSION_SHUFFLE_H

#include "base/error.h"
#include "core/deal.h"

bool shuffle_in_secret(Deal *deal, Error *error);

#endif
