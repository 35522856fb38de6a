/* record_read(): passes over any title, tells the two kinds of record apart, and hands on lines. */
#include "core/i18n.h"
#include "record/native_reader.h"
#include "record/society_reader.h"

typedef enum { IN_TITLE, AFTER_FIRST_LINE, IN_NATIVE, IN_FOREIGN } Stage;

typedef struct {
    Stage stage;
    int title_lines;
    long long version;
    long version_line;
    const Rules *foreign_rules;
    Intake intake;
    NativeReader native;
    ForeignReader foreign;
    Tokens tokens;
} Reading;

static void give_up(Reading *reading, long line, const Error *cause)
{
    intake_fail(&reading->intake, line, cause);
    reading->intake.stopped = true;
}

static void start_foreign(Reading *reading)
{
    Record *record = reading->intake.record;
    record->foreign = record->match.independent = true;
    if (reading->foreign_rules != NULL)
        record->match.rules = *reading->foreign_rules;
    record->match.rules.opening = OPENING_ROTATE; /* the file says who leads */
    reading->stage = IN_FOREIGN;
}

static void start_native(Reading *reading)
{
    Error error;
    reading->stage = IN_NATIVE;
    if (reading->version <= RECORD_VERSION)
        return;
    error_set(&error, _("this record is of version %lld, and needs a newer release of gongzhu"),
              reading->version);
    give_up(reading, reading->version_line, &error);
}

static void refuse_other_file(Reading *reading, long line)
{
    Error error;
    if (reading->tokens.card_count == DECK_SIZE)
        error_set(&error, _("this is a hands file, not a record; use it with --hands"));
    else
        error_set(&error, _("expected \"gongzhu record 1\" or a trick such as "
                            "\"0, S10, SA, SQ, SJ\", but there is no game here"));
    give_up(reading, line, &error);
}

/* "Gongzhu record 2" may be a mere title, so the line after it decides. */
static void find_stage(Reading *reading, const Line *line)
{
    const Tokens *tokens = &reading->tokens;
    const bool is_deal = tokens->card_count == DECK_SIZE;
    const bool is_result = foreign_is_result(tokens) && tokens->count == 1 + SEAT_COUNT;
    if (is_result || (!is_deal && draft_looks_like_trick(tokens))) {
        start_foreign(reading);
    } else if (reading->stage == AFTER_FIRST_LINE) {
        start_native(reading);
    } else if (header_is_first_line(tokens, &reading->version)) {
        reading->stage = AFTER_FIRST_LINE;
        reading->version_line = line->number;
    } else if (is_deal || ++reading->title_lines > MAX_TITLE_LINES) {
        refuse_other_file(reading, line->number);
    }
}

static void read_line(Reading *reading, const Line *line)
{
    Tokens *tokens = &reading->tokens;
    tokens_split(tokens, line->text);
    if (!line->ended)
        tokens_drop_partial_card(tokens);
    if (reading->stage < IN_NATIVE && tokens->count > 0)
        find_stage(reading, line);
    if (reading->intake.stopped)
        return;
    if (reading->stage == IN_NATIVE)
        native_read_line(&reading->native, &reading->intake, tokens, line);
    else if (reading->stage == IN_FOREIGN)
        foreign_read_line(&reading->foreign, &reading->intake, tokens, line);
}

/* Returns whether the record is of any use. */
static bool read_all(Reading *reading, LineReader *lines)
{
    Intake *intake = &reading->intake;
    Line line;
    Error error;
    LineStatus status = LINE_END;
    while (!intake->stopped && (status = lines_next(lines, &line, &error)) == LINE_READ)
        read_line(reading, &line);
    if (reading->stage == AFTER_FIRST_LINE)
        start_native(reading);
    if (reading->stage == IN_NATIVE)
        native_finish(&reading->native, intake);
    else if (reading->stage == IN_FOREIGN)
        foreign_finish(&reading->foreign, intake);
    else if (status == LINE_END)
        refuse_other_file(reading, 1);
    if (status == LINE_FAILED) {
        problems_add(intake->problems, PROBLEM_ERROR, NULL, 0, &error);
        intake->record->damaged = true;
    }
    return intake->record->match.game_count > 0 || !intake->record->damaged;
}

bool record_read(Record *record, const char *path, const Rules *foreign_rules, Problems *problems)
{
    const Rules rules = rules_standard();
    record_init(record, &rules, 0);
    record->started = 0;
    Error error;
    LineReader *lines = lines_open(path, MAX_DATA_FILE_BYTES, &error);
    if (lines == NULL) {
        problems_add(problems, PROBLEM_ERROR, NULL, 0, &error);
        return false;
    }
    Reading reading = {
        .foreign_rules = foreign_rules,
        .intake = {.record = record, .problems = problems, .file = lines_name(lines)}};
    const bool usable = read_all(&reading, lines);
    lines_close(lines);
    if (!usable)
        record_free(record);
    return usable;
}
