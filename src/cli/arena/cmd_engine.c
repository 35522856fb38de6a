#include "cli/arena/contest_cli.h"
#include "config/language.h"
#include "protocol/computer.h"
#include "protocol/protocol.h"

/* So that a match against an engine can be repeated, its seed is not a fresh one. */
enum { DEFAULT_ENGINE_SEED = 1 };

/* Keeps enough of a line that is too long to show that it is. Returns false at the end. */
static bool read_line(char line[PROTOCOL_MAX_LINE + 1], size_t *length)
{
    int byte = 0;
    *length = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (*length <= PROTOCOL_MAX_LINE)
            line[(*length)++] = (char)byte;
    return byte == '\n' || *length > 0;
}

static ExitStatus serve(Engine *engine)
{
    language_apply(LANGUAGE_EN); /* from here on, errors are for a program */
    char line[PROTOCOL_MAX_LINE + 1];
    for (size_t length = 0; read_line(line, &length) && !ferror(stdout);) {
        char reply[PROTOCOL_TEXT_SIZE];
        Error error;
        const bool is_sound = engine_answer(engine, line, length, reply, &error);
        puts(reply);
        fflush(stdout);
        if (!is_sound)
            return fail_run(&error);
    }
    return STATUS_OK;
}

static ExitStatus run(Context *context)
{
    PlayerSpec spec;
    Error error;
    if (!contest_parse_player(context, context->flags.operands[0], &spec, &error))
        return fail_usage(context, &error);
    Engine engine = {.player =
                         computer_create(&spec, context->resources, DEFAULT_BOT_TIMEOUT, &error),
                     .seed = context->seed_given ? context->seed : DEFAULT_ENGINE_SEED,
                     .pace = {.threads = context->threads}};
    if (engine.player == NULL)
        return fail_run(&error);
    const ExitStatus status = serve(&engine);
    player_destroy(engine.player);
    return status;
}

const Command CMD_ENGINE = {
    .name = "engine",
    .operands = "PLAYER",
    .summary = N_("Let another program ask a computer player for its moves"),
    .details =
        N_("Answers each line of standard input with one line, until the input ends:\n"
           "  play first=SEAT hand=CARDS played=CARDS [exposed=SEAT:CARD,...] [rules=RULES]\n"
           "  expose seat=SEAT hand=CARDS [rules=RULES]\n"
           "In a whole match, either may also have totals=A,B,C,D.\n"
           "The answer is \"card CARD\", \"cards [CARDS]\" or \"error TEXT\"."),
    .example = "gongzhu engine MrGreed:samples=40",
    .takes = TAKES_SEED | TAKES_THREADS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
