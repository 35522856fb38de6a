#include "arena/deal_list.h"

#include "base/i18n.h"
#include "record/hands.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct DealList {
    FILE *spool;
    int64_t count;
    Rng hash;
};

static bool fail_spool(Error *error)
{
    return error_set(error, _("cannot keep the deals in a temporary file: %s"), strerror(errno));
}

/* It holds every hand, so an outside program must not inherit it. */
static FILE *open_spool(void)
{
    FILE *spool = tmpfile();
    if (spool != NULL)
        fcntl(fileno(spool), F_SETFD, FD_CLOEXEC);
    return spool;
}

static void append(DealList *list, const Deal *deal)
{
    fwrite(deal, sizeof *deal, 1, list->spool);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        list->hash = rng_branch(list->hash, deal->hands[seat].any);
    list->count++;
}

static bool fill(DealList *list, HandsReader *reader, const char *path, int64_t wanted,
                 Error *error)
{
    HandsStatus status = HANDS_DEAL;
    Deal deal;
    while ((wanted == 0 || list->count < wanted) &&
           (status = hands_next(reader, &deal, error)) == HANDS_DEAL)
        append(list, &deal);
    if (status == HANDS_WRONG)
        return false;
    if (list->count < wanted)
        error_set(error, _("%lld deals are wanted, but the file has only %lld"), (long long)wanted,
                  (long long)list->count);
    else if (fflush(list->spool) != 0 || ferror(list->spool))
        fail_spool(error);
    else
        return true;
    return error_prefix(error, "%s: ", path);
}

DealList *deal_list_load(const char *path, int64_t wanted, Problems *warnings, Error *error)
{
    HandsReader *reader = hands_open(path, warnings, error);
    if (reader == NULL)
        return NULL;
    DealList *list = calloc(1, sizeof *list);
    bool loaded = false;
    if (list == NULL || (list->spool = open_spool()) == NULL) {
        fail_spool(error);
        error_prefix(error, "%s: ", path);
    } else {
        loaded = fill(list, reader, path, wanted, error);
    }
    hands_close(reader);
    if (loaded)
        return list;
    deal_list_free(list);
    return NULL;
}

void deal_list_free(DealList *list)
{
    if (list != NULL && list->spool != NULL)
        fclose(list->spool);
    free(list);
}

int64_t deal_list_count(const DealList *list)
{
    return list->count;
}

uint32_t deal_list_checksum(const DealList *list)
{
    Rng hash = list->hash;
    return 1 + rng_below(&hash, UINT32_MAX);
}

bool deal_list_get(const DealList *list, int64_t number, Deal *deal, Error *error)
{
    const off_t offset = (off_t)(number * (int64_t)sizeof *deal);
    return pread(fileno(list->spool), deal, sizeof *deal, offset) == (ssize_t)sizeof *deal ||
           fail_spool(error);
}
