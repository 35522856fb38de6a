/* record_read(): passes over any title, tells the two kinds of record apart, and hands on lines. */
#include "base/i18n.h"
#include "base/words.h"
#include "record/comments.h"
#include "record/import.h"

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
    long garbled_line; /* the first of them that is not UTF-8, or 0 */
    EarlyKey early[MAX_EARLY_KEYS];
    int early_count;
    long version_line;
    Comments *comments; /* NULL if they are not wanted */
    Import import;
    NativeReader native;
    SocietyReader society;
} Reading;

static void split(Reading *reading, Line line)
{
    fields_split(&reading->import.fields, line);
    if (!line.ended)
        fields_drop_partial_card(&reading->import.fields);
}

static void take_native_line(Reading *reading)
{
    comments_note_line(reading->comments, &reading->import.fields);
    native_read_line(&reading->native, &reading->import);
}

static void skip_key(Reading *reading)
{
    const Fields *fields = &reading->import.fields;
    comments_note_title(reading->comments, fields);
    if (fields->key != KEY_GAME)
        import_warn(&reading->import, THIS_LINE,
                    _("skipped \"%.60s\", which counts only below \"gongzhu record 1\""),
                    fields->line.text);
}

static void take_society_key(Reading *reading)
{
    Import *import = &reading->import;
    Error error;
    if (society_is_exposure(import))
        society_read_line(&reading->society, import);
    else if (import->fields.key != KEY_RULES)
        skip_key(reading);
    else if (import->record->assumed_rules ? import_read_rules(import, &error)
                                           : error_set(&error, _("\"%s\" is given twice"), "rules"))
        import->record->assumed_rules = false;
    else
        import_warn(import, THIS_LINE, "%s%s", _("these rules are not used: "), error.message);
}

/* Gives `take` the early keys, and comes back to the present line. */
static void release_early_keys(Reading *reading, void (*take)(Reading *))
{
    const Line line = reading->import.fields.line;
    for (int i = 0; i < reading->early_count && !reading->import.stopped; i++) {
        split(reading, (Line){reading->early[i].text, reading->early[i].number, true});
        take(reading);
    }
    split(reading, line);
}

static void start_society(Reading *reading)
{
    Record *record = reading->import.record;
    record->foreign = record->assumed_rules = record->match.independent = true;
    release_early_keys(reading, take_society_key);
    record->match.rules = rules_without_opening(&record->match.rules); /* the file says who leads */
    reading->stage = IN_SOCIETY;
}

static void start_native(Reading *reading)
{
    Import *import = &reading->import;
    reading->stage = IN_NATIVE;
    import->record->match.rules = rules_standard();
    if (reading->import.version == 0)
        import_warn(import, reading->early_count > 0 ? reading->early[0].number : THIS_LINE,
                    _("expected \"gongzhu record 1\" above this line; it is read as if that "
                      "were there"));
    release_early_keys(reading, reading->import.version > 0 ? skip_key : take_native_line);
    if (reading->import.version <= RECORD_VERSION)
        return;
    import_fail(import, reading->version_line,
                _("this record is of version %lld, and needs a newer release of gongzhu"),
                (long long)reading->import.version);
    import->stopped = true;
}

static void give_up(Reading *reading, long line, const Error *cause)
{
    import_fail(&reading->import, line, "%s", cause->message);
    reading->import.stopped = true;
}

static void take_title_line(Reading *reading)
{
    const Fields *fields = &reading->import.fields;
    const char *example = fields_disguised_key(fields);
    Error error;
    if (reading->garbled_line == 0 && !tokens_are_utf8(&fields->tokens))
        reading->garbled_line = fields->line.number;
    if (!fields_check_title(fields, ++reading->title_lines, &error)) {
        give_up(reading, fields->line.number, &error);
    } else if (!fields_mean_key(fields)) {
        comments_note_title(reading->comments, fields);
        if (example != NULL)
            import_warn(&reading->import, THIS_LINE,
                        _("skipped \"%.60s\"; to count, it must be a line such as \"%s\""),
                        fields->line.text, example);
    } else {
        char *text = reading->early_count < MAX_EARLY_KEYS ? strdup(fields->line.text) : NULL;
        if (text != NULL)
            reading->early[reading->early_count++] = (EarlyKey){text, fields->line.number};
        else
            skip_key(reading);
    }
}

/* A trick whose suits are named in another encoding has no card that can be read. */
static bool starts_society(const Import *import)
{
    const Fields *fields = &import->fields;
    if (society_is_result(fields))
        return fields->count == 1 + import->rules->seats;
    return !society_is_exposure(import) &&
           (fields_look_like_trick(fields) ||
            (fields->count > import->rules->seats && !tokens_are_utf8(&fields->tokens) &&
             fields_seat(fields, 0, import->rules->seats, &(Seat){0}, &(Error){0})));
}

/* "Gongzhu record 3" may be a mere title, so the line after it decides. */
static void find_stage(Reading *reading)
{
    Import *import = &reading->import;
    const Fields *fields = &import->fields;
    const bool is_deal = fields->play_count > MAX_HAND_SIZE;
    const bool is_hand = fields->key == KEY_HAND && !is_deal && fields_look_like_trick(fields);
    if (!is_deal && !is_hand && starts_society(import)) {
        start_society(reading);
    } else if (reading->stage == AFTER_FIRST_LINE || is_hand) {
        start_native(reading);
    } else if (fields_version(fields) > 0) {
        reading->stage = AFTER_FIRST_LINE;
        reading->import.version = fields_version(fields);
        reading->version_line = fields->line.number;
        comments_note_line(reading->comments, fields);
    } else if (is_deal) {
        import_fail(import, THIS_LINE,
                    _("this is a hands file, not a record; use it with --hands"));
        import->stopped = true;
    } else {
        take_title_line(reading);
    }
}

static void read_line(Reading *reading, Line line)
{
    Import *import = &reading->import;
    split(reading, line);
    import->record->has_comments |= fields_comment(&import->fields) != NULL;
    if (reading->stage < IN_NATIVE && import->fields.count > 0)
        find_stage(reading);
    else if (reading->stage < IN_NATIVE)
        comments_note_line(reading->comments, &import->fields);
    if (reading->stage == IN_NATIVE && !import->stopped)
        take_native_line(reading);
    else if (reading->stage == IN_SOCIETY && !import->stopped)
        society_read_line(&reading->society, import);
}

static void refuse_file_without_games(Reading *reading)
{
    Error error;
    error_set(&error, _("expected \"gongzhu record 1\" or a trick such as "
                        "\"0, S10, SA, SQ, SJ\", but there is no game here"));
    if (reading->garbled_line != 0)
        lines_fail_not_utf8(&error);
    give_up(reading, reading->garbled_line != 0 ? reading->garbled_line : 1, &error);
}

/* Returns false if the lines could not all be had. */
static bool read_all(Reading *reading, LineReader *lines, Error *error)
{
    Import *import = &reading->import;
    LineStatus status = LINE_END;
    for (Line line; !import->stopped && (status = lines_next(lines, &line, error)) == LINE_READ;)
        read_line(reading, line);
    split(reading, (Line){.text = ""});
    if (reading->stage == AFTER_FIRST_LINE)
        start_native(reading);
    if (reading->stage == IN_NATIVE)
        native_finish(&reading->native, import);
    else if (reading->stage == IN_SOCIETY)
        society_finish(&reading->society, import);
    else if (status == LINE_END)
        refuse_file_without_games(reading);
    for (int i = 0; i < reading->early_count; i++)
        free(reading->early[i].text);
    return status != LINE_FAILED;
}

/* Takes over `lines`, which is NULL if they could not be opened for the cause in `error`. */
static bool read_record(Record *record, const Rules *rules, LineReader *lines, Error *error,
                        Comments *comments, Problems *problems)
{
    const Rules standard = rules_standard();
    record_init(record, rules != NULL ? rules : &standard, 0);
    record->started = 0;
    Reading reading = {.comments = comments,
                       .import = {record, &record->match.rules, problems,
                                  .file = lines != NULL ? lines_name(lines) : NULL}};
    if (lines == NULL || !read_all(&reading, lines, error)) {
        problems_add(problems, PROBLEM_ERROR, NULL, 0, error);
        record->damaged = true;
    }
    lines_close(lines);
    if (record->match.game_count > 0 || !record->damaged)
        return true;
    record_free(record);
    return false;
}

bool record_read(Record *record, const char *path, const Rules *society_rules, Problems *problems)
{
    Error error;
    return read_record(record, society_rules, lines_open(path, MAX_DATA_FILE_BYTES, &error), &error,
                       NULL, problems);
}

bool record_parse(Record *record, Comments *comments, const char *name, const char *text,
                  size_t size, Problems *problems)
{
    Error error;
    return read_record(record, NULL, lines_open_text(name, text, size, &error), &error, comments,
                       problems);
}
