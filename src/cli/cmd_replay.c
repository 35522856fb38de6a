#include "base/i18n.h"
#include "cli/on_screen.h"
#include "cli/transcript.h"
#include "core/rules_text.h"
#include "record/record_json.h"
#include "session/peeking.h"

#include <string.h>

enum { FLAG_PRINT };

static const Flag FLAGS[] = {
    [FLAG_PRINT] = {"print", NULL, N_("print the games as text instead of opening the viewer")},
};

static void print_saved_json(const SavedMatch *saved)
{
    static const char *const states[] = {[SAVED_UNFINISHED] = "unfinished",
                                         [SAVED_FINISHED] = "finished",
                                         [SAVED_IN_USE] = "in_use",
                                         [SAVED_DAMAGED] = "damaged"};
    char rules[RULES_TEXT_SIZE];
    Json json = json_begin(stdout);
    json_string(&json, "file", saved->path);
    json_string(&json, "state", states[saved->state]);
    json_integer(&json, "started", saved->started);
    json_unsigned(&json, "games", saved->game_count);
    json_integers(&json, "totals", saved->standing.totals, SEAT_COUNT);
    json_string(&json, "rules", rules_format(rules, &saved->rules));
    json_open_array(&json, "players");
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        json_string(&json, NULL, saved->names[seat]);
    json_close_array(&json);
    json_end(&json);
}

static ExitStatus print_library(const Context *context)
{
    Library library;
    Error error;
    if (!library_list(&library, &error))
        return fail_file(&error);
    if (context->json)
        for (size_t i = 0; i < library.count; i++)
            print_saved_json(&library.matches[i]);
    else
        transcript_print_library(&library);
    library_free(&library);
    return STATUS_OK;
}

static void print_record(const Context *context, Record *record, Problems *problems)
{
    const size_t count = record->match.game_count;
    if (!context->json ||
        (count > 0 && !peeking_note_in_library(record, count - 1, context->operands[0], problems)))
        peeking_hide(record);
    if (context->json)
        record_write_json(stdout, record);
    else
        transcript_print_record(record);
}

static ExitStatus run(Context *context)
{
    const bool prints = context->json || context_flag(context, FLAG_PRINT) != NULL;
    if (context->operand_count == 0)
        return prints || !screen_is_there() ? print_library(context)
                                            : screen_run(context, route_to(TO_LIBRARY));

    const char *path = context->operands[0];
    Record record;
    Problems problems = problems_printed();
    if (!context_read_record(context, path, &record, &problems))
        return STATUS_FAILED;
    screen_regain_keyboard(path);
    ExitStatus status = STATUS_OK;
    if (prints || !screen_is_there() || record.match.game_count == 0)
        print_record(context, &record, &problems);
    else
        status = screen_run(context, (Route){TO_REPLAY, .record = &record,
                                             .path = strcmp(path, "-") != 0 ? path : NULL});
    record_free(&record);
    return status == STATUS_OK && problems.errors > 0 ? STATUS_FAILED : status;
}

const Command CMD_REPLAY = {
    .name = "replay",
    .operands = "[FILE]",
    .summary = N_("Step through a record, or list the saved matches"),
    .details = N_("FILE is a record or an arena record; - is standard input. A record is replayed\n"
                  "under its own rules. An arena record has none, and takes those of --rules."),
    .example = "gongzhu replay --print match.gongzhu",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_ALL,
    .max_operands = 1,
    .on_screen = true,
    .run = run,
};
