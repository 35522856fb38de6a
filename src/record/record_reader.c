/* record_read(): passes over any title, tells the two kinds of record apart, and hands on lines. */
#include "record/record_reader.h"

#include "base/i18n.h"
#include "base/words.h"
#include "record/native_reader.h"
#include "record/record_keys.h"
#include "record/society_reader.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_EARLY_KEYS = 32 };

typedef enum { IN_TITLE, AFTER_FIRST_LINE, IN_NATIVE, IN_SOCIETY } Stage;

/* A line of the title that starts with one of our keys. What it means shows only later. */
typedef struct {
    char *text;
    long number;
} EarlyKey;

typedef struct {
    Stage stage;
    int title_lines;
    EarlyKey early[MAX_EARLY_KEYS];
    int early_count;
    long long version;
    long version_line;
    Comments *comments; /* NULL if they are not wanted */
    GameImport import;
    NativeReader native;
    SocietyReader society;
    Fields fields;
} Reading;

typedef void (*LineTaker)(Reading *reading, const Line *line);

static void give_up(Reading *reading, long line, const Error *cause)
{
    import_fail(&reading->import, line, cause);
    reading->import.stopped = true;
}

static void split(Reading *reading, const Line *line)
{
    fields_split(&reading->fields, record_line_unmarked(line->text));
    if (!line->ended)
        fields_drop_partial_card(&reading->fields);
    reading->import.line = line->number;
}

static void take_native_line(Reading *reading, const Line *line)
{
    comments_note_line(reading->comments, &reading->fields, line);
    native_read_line(&reading->native, &reading->import, &reading->fields, line);
}

static void skip_key(Reading *reading, const Line *line)
{
    Error error;
    comments_note_title(reading->comments, line);
    error_set(&error, _("skipped \"%.60s\", which counts only below \"gongzhu record 1\""),
              line->text);
    if (record_key_of(&reading->fields) != KEY_GAME)
        import_warn(&reading->import, line->number, &error);
}

static void take_society_key(Reading *reading, const Line *line)
{
    Record *record = reading->import.record;
    const Fields *fields = &reading->fields;
    Error error;
    if (society_is_exposure(fields)) {
        society_read_line(&reading->society, &reading->import, fields, line);
    } else if (record_key_of(fields) != KEY_RULES) {
        skip_key(reading, line);
    } else if (record->assumed_rules ? header_parse_rules(&record->match.rules, fields, &error)
                                     : error_set(&error, _("\"%s\" is given twice"), "rules")) {
        record->assumed_rules = false;
    } else {
        error_prefix(&error, _("these rules are not used: "));
        import_warn(&reading->import, line->number, &error);
    }
}

/* Gives `take` the early keys, and comes back to `line`. */
static void release_early_keys(Reading *reading, LineTaker take, const Line *line)
{
    for (int i = 0; i < reading->early_count; i++) {
        const Line early = {reading->early[i].text, reading->early[i].number, true};
        split(reading, &early);
        if (!reading->import.stopped)
            take(reading, &early);
        free(reading->early[i].text);
    }
    reading->early_count = 0;
    split(reading, line);
}

static void start_society(Reading *reading, const Line *line)
{
    Record *record = reading->import.record;
    record->foreign = record->assumed_rules = record->match.independent = true;
    release_early_keys(reading, take_society_key, line);
    record->match.rules = rules_without_opening(&record->match.rules); /* the file says who leads */
    reading->stage = IN_SOCIETY;
}

static void start_native(Reading *reading, const Line *line)
{
    Error error;
    const bool has_first_line = reading->stage == AFTER_FIRST_LINE;
    reading->stage = IN_NATIVE;
    reading->import.record->match.rules = rules_standard();
    if (!has_first_line) {
        error_set(&error, _("expected \"gongzhu record 1\" above this line; it is read as if that "
                            "were there"));
        import_warn(&reading->import,
                    reading->early_count > 0 ? reading->early[0].number : line->number, &error);
    }
    release_early_keys(reading, has_first_line ? skip_key : take_native_line, line);
    if (!has_first_line || reading->version <= RECORD_VERSION)
        return;
    error_set(&error, _("this record is of version %lld, and needs a newer release of gongzhu"),
              reading->version);
    give_up(reading, reading->version_line, &error);
}

static void refuse_file_without_games(Reading *reading)
{
    Error error;
    error_set(&error, _("expected \"gongzhu record 1\" or a trick such as "
                        "\"0, S10, SA, SQ, SJ\", but there is no game here"));
    reading->import.line = 0;
    give_up(reading, 1, &error);
}

static void take_title_line(Reading *reading, const Line *line)
{
    Error error;
    if (!tokens_are_utf8(&reading->fields.tokens)) { /* it may be a key or a trick */
        lines_fail_not_utf8(&error);
        give_up(reading, line->number, &error);
    } else if (++reading->title_lines > MAX_TITLE_LINES) {
        lines_fail_long_title(&error);
        reading->import.line = 0;
        give_up(reading, line->number, &error);
    } else if (!record_key_is_meant(&reading->fields, line)) {
        comments_note_title(reading->comments, line);
        if (record_key_is_disguised(&reading->fields, line, &error))
            import_warn(&reading->import, line->number, &error);
    } else {
        char *text = reading->early_count < MAX_EARLY_KEYS ? strdup(line->text) : NULL;
        if (text != NULL)
            reading->early[reading->early_count++] = (EarlyKey){text, line->number};
        else
            skip_key(reading, line);
    }
}

/* A trick whose suits are named in another encoding has no card that can be read. */
static bool starts_society(const Fields *fields)
{
    if (society_is_result(fields))
        return fields->count == 1 + SEAT_COUNT;
    if (society_is_exposure(fields))
        return false;
    return unchecked_looks_like_trick(fields) ||
           (fields->count > SEAT_COUNT && !tokens_are_utf8(&fields->tokens) &&
            word_to_integer(fields->at[0].word, 0, SEAT_COUNT - 1, &(long long){0}));
}

/* "Gongzhu record 3" may be a mere title, so the line after it decides. */
static void find_stage(Reading *reading, const Line *line)
{
    const Fields *fields = &reading->fields;
    const RecordKey key = record_key_of(fields);
    const bool is_deal = fields->card_count == DECK_SIZE;
    const bool is_hand = key == KEY_HAND && !is_deal && unchecked_looks_like_trick(fields);
    Error error;
    if (!is_deal && !is_hand && starts_society(fields)) {
        start_society(reading, line);
    } else if (reading->stage == AFTER_FIRST_LINE || is_hand) {
        start_native(reading, line);
    } else if (record_is_first_line(fields, &reading->version)) {
        reading->stage = AFTER_FIRST_LINE;
        reading->version_line = line->number;
        comments_note_line(reading->comments, fields, line);
    } else if (is_deal) {
        error_set(&error, _("this is a hands file, not a record; use it with --hands"));
        give_up(reading, line->number, &error);
    } else {
        take_title_line(reading, line);
    }
}

static void read_line(Reading *reading, const Line *line)
{
    split(reading, line);
    if (reading->stage < IN_NATIVE && reading->fields.count > 0)
        find_stage(reading, line);
    else if (reading->stage < IN_NATIVE)
        comments_note_line(reading->comments, &reading->fields, line);
    if (reading->import.stopped)
        return;
    if (reading->stage == IN_NATIVE)
        take_native_line(reading, line);
    else if (reading->stage == IN_SOCIETY)
        society_read_line(&reading->society, &reading->import, &reading->fields, line);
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
    import->line = 0;
    if (reading->stage == AFTER_FIRST_LINE)
        start_native(reading, &(const Line){.text = ""});
    if (reading->stage == IN_NATIVE)
        native_finish(&reading->native, import);
    else if (reading->stage == IN_SOCIETY)
        society_finish(&reading->society, import);
    else if (status == LINE_END)
        refuse_file_without_games(reading);
    if (status == LINE_FAILED) {
        problems_add(import->problems, PROBLEM_ERROR, NULL, 0, &error);
        import->record->damaged = true;
    }
    return import->record->match.game_count > 0 || !import->record->damaged;
}

/* Takes over `lines`, which is NULL if they could not be opened for the cause in `error`. */
static bool read_record(Record *record, LineReader *lines, Error *error, Comments *comments,
                        Problems *problems)
{
    Reading *reading = lines != NULL ? calloc(1, sizeof *reading) : NULL;
    bool usable = false;
    record->started = 0;
    if (reading != NULL) {
        reading->comments = comments;
        reading->import =
            (GameImport){record, problems, lines_name(lines), .fields = &reading->fields};
        usable = read_all(reading, lines);
        for (int i = 0; i < reading->early_count; i++)
            free(reading->early[i].text);
    } else {
        if (lines != NULL)
            error_no_memory(error);
        problems_add(problems, PROBLEM_ERROR, NULL, 0, error);
    }
    free(reading);
    lines_close(lines);
    if (!usable)
        record_free(record);
    return usable;
}

bool record_read(Record *record, const char *path, const Rules *society_rules, Problems *problems)
{
    const Rules standard = rules_standard();
    Error error;
    record_init(record, society_rules != NULL ? society_rules : &standard, 0);
    return read_record(record, lines_open(path, MAX_DATA_FILE_BYTES, &error), &error, NULL,
                       problems);
}

bool record_parse_with_comments(Record *record, Comments *comments, const char *name,
                                const char *text, size_t size, Problems *problems)
{
    const Rules standard = rules_standard();
    Error error;
    record_init(record, &standard, 0);
    return read_record(record, lines_open_text(name, text, size, &error), &error, comments,
                       problems);
}

bool record_parse(Record *record, const char *name, const char *text, size_t size,
                  Problems *problems)
{
    return record_parse_with_comments(record, NULL, name, text, size, problems);
}
