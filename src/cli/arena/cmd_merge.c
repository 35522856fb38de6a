#include "arena/merge.h"
#include "cli/arena/match_report.h"
#include "cli/shared/command.h"
#include "io/lines.h"

#include <stdlib.h>

/* Room for MAX_SHARDS results in one file. */
enum { MAX_RESULTS_BYTES = 256 * 1024 * 1024 };

/* The text is taken whole, since a tool may have spread a result over many lines, or put many
 * on one. */
static bool add_file(Merger *merger, const char *path, Error *error)
{
    size_t size = 0;
    LineReader *reader = lines_open(path, MAX_RESULTS_BYTES, error);
    char *text = lines_read_all(reader, &size, error);
    const bool added =
        text != NULL && merger_add_text(merger, lines_name(reader), text, size, error);
    free(text);
    lines_close(reader);
    return added;
}

static ExitStatus merge_files(const Context *context, Merger *merger)
{
    Error error;
    for (int i = 0; i < context->flags.operand_count; i++)
        if (!add_file(merger, context->flags.operands[i], &error))
            return fail_file(&error);
    if (!merger_finish(merger, &error))
        return fail_run(&error);
    match_report_print(&merger->whole, context->json);
    return STATUS_OK;
}

static ExitStatus run(Context *context)
{
    Merger *merger = calloc(1, sizeof *merger);
    const ExitStatus status = merger != NULL ? merge_files(context, merger) : fail_no_memory();
    free(merger);
    return status;
}

const Command CMD_MERGE = {
    .name = "merge",
    .operands = "FILE...",
    .summary = N_("Join the shards of a match into the result of the whole"),
    .details = N_("Each FILE holds one or more results of gongzhu match --shard I/N --json.\n"
                  "Missing, repeated, interrupted and mismatched shards are refused."),
    .example = "gongzhu merge shard-*.json",
    .takes = TAKES_JSON,
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .own_settings = true,
    .run = run,
};
