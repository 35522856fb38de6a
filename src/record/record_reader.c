/* record_read(): passes over any title, tells the two kinds of record apart, and hands on lines. */
#include "core/i18n.h"
#include "record/native_reader.h"
#include "record/society_reader.h"

typedef enum { IN_TITLE, AFTER_FIRST_LINE, IN_NATIVE, IN_SOCIETY } Stage;

typedef struct {
    Stage stage;
    int title_lines;
    long long version;
    long version_line;
    const Rules *society_rules;
    GameImport import;
    NativeReader native;
    SocietyReader society;
    Fields fields;
} Reading;

static void give_up(Reading *reading, long line, const Error *cause)
{
    import_fail(&reading->import, line, cause);
    reading->import.stopped = true;
}

static void start_society(Reading *reading)
{
    Record *record = reading->import.record;
    record->foreign = record->match.independent = true;
    if (reading->society_rules != NULL)
        record->match.rules = *reading->society_rules;
    record->match.rules.opening = OPENING_ROTATE; /* the file says who leads */
    reading->stage = IN_SOCIETY;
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
    if (reading->fields.card_count == DECK_SIZE)
        error_set(&error, _("this is a hands file, not a record; use it with --hands"));
    else
        error_set(&error, _("expected \"gongzhu record 1\" or a trick such as "
                            "\"0, S10, SA, SQ, SJ\", but there is no game here"));
    give_up(reading, line, &error);
}

/* "Gongzhu record 2" may be a mere title, so the line after it decides. */
static void find_stage(Reading *reading, const Line *line)
{
    const Fields *fields = &reading->fields;
    const bool is_deal = fields->card_count == DECK_SIZE;
    const bool is_result = society_is_result(fields) && fields->count == 1 + SEAT_COUNT;
    if (is_result || (!is_deal && unchecked_looks_like_trick(fields))) {
        start_society(reading);
    } else if (reading->stage == AFTER_FIRST_LINE) {
        start_native(reading);
    } else if (header_is_first_line(fields, &reading->version)) {
        reading->stage = AFTER_FIRST_LINE;
        reading->version_line = line->number;
    } else if (is_deal || ++reading->title_lines > MAX_TITLE_LINES) {
        refuse_other_file(reading, line->number);
    }
}

static void read_line(Reading *reading, const Line *line)
{
    Fields *fields = &reading->fields;
    fields_split(fields, line->text);
    if (!line->ended)
        fields_drop_partial_card(fields);
    if (reading->stage < IN_NATIVE && fields->count > 0)
        find_stage(reading, line);
    if (reading->import.stopped)
        return;
    if (reading->stage == IN_NATIVE)
        native_read_line(&reading->native, &reading->import, fields, line);
    else if (reading->stage == IN_SOCIETY)
        society_read_line(&reading->society, &reading->import, fields, line);
}

/* Returns whether the record is of any use. */
static bool read_all(Reading *reading, LineReader *lines)
{
    GameImport *import = &reading->import;
    Line line;
    Error error;
    LineStatus status = LINE_END;
    while (!import->stopped && (status = lines_next(lines, &line, &error)) == LINE_READ)
        read_line(reading, &line);
    if (reading->stage == AFTER_FIRST_LINE)
        start_native(reading);
    if (reading->stage == IN_NATIVE)
        native_finish(&reading->native, import);
    else if (reading->stage == IN_SOCIETY)
        society_finish(&reading->society, import);
    else if (status == LINE_END)
        refuse_other_file(reading, 1);
    if (status == LINE_FAILED) {
        problems_add(import->problems, PROBLEM_ERROR, NULL, 0, &error);
        import->record->damaged = true;
    }
    return import->record->match.game_count > 0 || !import->record->damaged;
}

bool record_read(Record *record, const char *path, const Rules *society_rules, Problems *problems)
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
        .society_rules = society_rules,
        .import = {.record = record, .problems = problems, .file = lines_name(lines)}};
    const bool usable = read_all(&reading, lines);
    lines_close(lines);
    if (!usable)
        record_free(record);
    return usable;
}
