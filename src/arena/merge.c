#include "arena/merge.h"

#include "base/i18n.h"
#include "core/rules_text.h"

#include <ctype.h>
#include <string.h>

enum { MISSING_NAMED = 20, MAX_RESULT_BYTES = 1024 * 1024 };

static bool same_text(const char *what, const char *shard, const char *whole, Error *error)
{
    return strcmp(shard, whole) == 0 ||
           error_set(error, _("mismatched shard: it has %s %.300s, but the first has %.300s"), what,
                     shard, whole);
}

static bool same_number(const char *what, uint64_t shard, uint64_t whole, Error *error)
{
    return shard == whole ||
           error_set(error, _("mismatched shard: it has %s %llu, but the first has %llu"), what,
                     (unsigned long long)shard, (unsigned long long)whole);
}

static bool same_schedule(const Schedule *shard, const Schedule *whole, Error *error)
{
    char shard_rules[RULES_TEXT_SIZE];
    char whole_rules[RULES_TEXT_SIZE];
    if (shard->whole_matches != whole->whole_matches)
        return error_set(error, _("mismatched shard: of it and the first, only one has --matches"));
    return same_text("--rules", rules_format(shard_rules, &shard->rules),
                     rules_format(whole_rules, &whole->rules), error) &&
           same_number("--seed", shard->seed, whole->seed, error) &&
           same_number(shard->whole_matches ? "--matches" : "--deals", shard->deals, whole->deals,
                       error) &&
           same_number("--rotations", shard->rotations, whole->rotations, error) &&
           same_number(_("the shard count"), shard->shard.count, whole->shard.count, error) &&
           (shard->hands_checksum == whole->hands_checksum ||
            error_set(error, _("mismatched shard: its --hands differ from those of the first")));
}

static bool same_match(const MatchResult *shard, const MatchResult *whole, Error *error)
{
    FOR_EACH_SEAT (seat, min_int(shard->schedule.rules.seats, whole->schedule.rules.seats))
        if (!same_text(_("the player"), shard->players[seat].spec, whole->players[seat].spec,
                       error))
            return false;
    return same_text(_("the gongzhu version"), shard->version, whole->version, error) &&
           same_schedule(&shard->schedule, &whole->schedule, error);
}

static bool merger_add(Merger *merger, const MatchResult *shard, Error *error)
{
    const Shard part = shard->schedule.shard;
    if (merger->shards_added > 0 && !same_match(shard, &merger->whole, error))
        return false;
    if (merger->added[part.index])
        return error_set(error, _("shard %d/%d is repeated"), part.index, part.count);
    if (shard->tally.deals != schedule_size(&shard->schedule))
        return error_set(error,
                         shard->schedule.whole_matches
                             ? _("shard %d/%d was interrupted after %lld of its %lld matches")
                             : _("shard %d/%d was interrupted after %lld of its %lld deals"),
                         part.index, part.count, (long long)shard->tally.deals,
                         (long long)schedule_size(&shard->schedule));
    merger->added[part.index] = true;
    if (merger->shards_added++ == 0) {
        merger->whole = *shard;
        return true;
    }
    merger->whole.seconds += shard->seconds;
    return tally_merge(&merger->whole.tally, &shard->tally) ||
           error_set(error, _("too many deals: the sums no longer fit in 64 bits"));
}

/* A text, and how much of it has been read. */
typedef struct {
    const char *next, *end;
} Rest;

static void skip_blanks(Rest *rest)
{
    while (rest->next < rest->end && isspace((unsigned char)*rest->next))
        rest->next++;
}

static bool take(Rest *rest, char mark)
{
    skip_blanks(rest);
    const bool found = rest->next < rest->end && *rest->next == mark;
    rest->next += found;
    return found;
}

static bool add_result(Merger *merger, Rest *rest, Error *error)
{
    skip_blanks(rest);
    const size_t left = (size_t)(rest->end - rest->next);
    size_t used = 0;
    JsonValue *value =
        json_parse(rest->next, left < MAX_RESULT_BYTES ? left : MAX_RESULT_BYTES, &used, error);
    if (value == NULL)
        return error_prefix(error, _("expected a result of gongzhu match --json, but "));
    MatchResult shard;
    const bool added = result_read_json(&shard, value, error) && merger_add(merger, &shard, error);
    json_free(value);
    rest->next += added ? used : 0;
    return added;
}

/* An array is taken a result at a time, so that each has its line, and memory stays small. */
static bool add_result_or_array(Merger *merger, Rest *rest, Error *error)
{
    if (!take(rest, '['))
        return add_result(merger, rest, error);
    do {
        if (!add_result(merger, rest, error))
            return false;
    } while (take(rest, ','));
    return take(rest, ']') || error_set(error, _("expected , or ] in this array of results"));
}

static long line_at(const char *text, const char *place)
{
    long line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

bool merger_add_text(Merger *merger, const char *name, const char *text, size_t size, Error *error)
{
    Rest rest = {text, text + size};
    do {
        if (!add_result_or_array(merger, &rest, error))
            return error_prefix(error, "%s:%ld: ", name, line_at(text, rest.next));
        skip_blanks(&rest);
    } while (rest.next < rest.end);
    return true;
}

static bool fail_missing(const Merger *merger, int count, Error *error)
{
    const int missing = count - merger->shards_added;
    char list[ERROR_SIZE / 2] = "";
    int used = 0;
    for (int index = 1, named = 0; index <= count && named < MISSING_NAMED; index++)
        if (!merger->added[index])
            used += snprintf(list + used, sizeof list - (size_t)used, "%s%d/%d",
                             named++ > 0 ? ", " : "", index, count);
    return error_set(error,
                     ngettext("%d shard is missing: %s%s", "%d shards are missing: %s%s", missing),
                     missing, list, missing > MISSING_NAMED ? ", ..." : "");
}

bool merger_finish(Merger *merger, Error *error)
{
    const int count = max_int(merger->whole.schedule.shard.count, 1);
    if (merger->shards_added < count)
        return fail_missing(merger, count, error);
    merger->whole.schedule.shard = (Shard){1, 1};
    return true;
}
