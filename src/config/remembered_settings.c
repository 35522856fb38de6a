#include "config/remembered_settings.h"

#include "core/rules_text.h"
#include "core/words.h"
#include "io/files.h"
#include "io/lines.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT_VERSION = 1, MAX_FILE_BYTES = 64 * 1024, FIRST_LINE_SIZE = 64 };

/* What has just been chosen: one option of the display, or else the rules and the seats. */
typedef struct {
    const Settings *settings;
    bool is_match;
    DisplayKey key;
} Choice;

/* A line of the file. */
typedef struct {
    const char *name, *value;
    char text[SPEC_TEXT_SIZE];
} Entry;

static const char FILE_NAME[] = "choices";
static const char RULES_KEY[] = "rules";
static const char *const SEAT_KEYS[SEAT_COUNT] = {"seat0", "seat1", "seat2", "seat3"};

static const char *first_line(char out[FIRST_LINE_SIZE], const Settings *settings)
{
    snprintf(out, FIRST_LINE_SIZE, "gongzhu choices %d for %016" PRIx64, FORMAT_VERSION,
             settings->fingerprint);
    return out;
}

/* Returns NULL unless the file holds choices that were made under this configuration. */
static LineReader *open_entries(const Settings *settings)
{
    char path[PATH_MAX];
    char expected[FIRST_LINE_SIZE];
    Error error;
    Line line;
    LineReader *lines = file_path(path, FOLDER_STATE, FILE_NAME, &error)
                            ? lines_open(path, MAX_FILE_BYTES, &error)
                            : NULL;
    if (lines != NULL && lines_next(lines, &line, &error) == LINE_READ &&
        strcmp(line.text, first_line(expected, settings)) == 0)
        return lines;
    lines_close(lines);
    return NULL;
}

static bool next_entry(LineReader *lines, Entry *entry)
{
    Line line;
    Error error;
    while (lines != NULL && lines_next(lines, &line, &error) == LINE_READ) {
        snprintf(entry->text, sizeof entry->text, "%s", line.text);
        char *rest = entry->text;
        entry->name = word_split(&rest, ":");
        entry->value = word_split(&rest, "");
        if (entry->value != NULL && line.ended)
            return true;
    }
    return false;
}

static bool is_replaced_by(const Entry *entry, const Choice *choice)
{
    if (!choice->is_match)
        return word_equal(entry->name, display_option(choice->key)->name);
    return word_equal(entry->name, RULES_KEY) ||
           word_index(entry->name, SEAT_KEYS, SEAT_COUNT) >= 0;
}

static void write_choice(FILE *out, const Choice *choice)
{
    const Settings *settings = choice->settings;
    char text[SPEC_TEXT_SIZE];
    if (!choice->is_match) {
        fprintf(out, "%s: %s\n", display_option(choice->key)->name,
                display_format_value(text, &settings->display, choice->key));
        return;
    }
    fprintf(out, "%s: %s\n", RULES_KEY, rules_format(text, &settings->rules));
    FOR_EACH_SEAT (seat)
        if (strpbrk(spec_name(text, &settings->seats[seat]), "\r\n") == NULL)
            fprintf(out, "%s: %s\n", SEAT_KEYS[seat], text);
}

static bool revise(FILE *out, const void *subject, Error *error)
{
    (void)error;
    const Choice *choice = subject;
    char first[FIRST_LINE_SIZE];
    fprintf(out, "%s\n", first_line(first, choice->settings));
    LineReader *lines = open_entries(choice->settings);
    for (Entry entry; next_entry(lines, &entry);)
        if (!is_replaced_by(&entry, choice))
            fprintf(out, "%s: %s\n", entry.name, entry.value);
    lines_close(lines);
    write_choice(out, choice);
    return true;
}

static bool remember(const Choice *choice, Error *error)
{
    char path[PATH_MAX];
    return file_path(path, FOLDER_STATE, FILE_NAME, error) &&
           file_revise(path, revise, choice, error);
}

bool settings_remember_display(const Settings *settings, DisplayKey key, Error *error)
{
    return remember(&(const Choice){settings, .key = key}, error);
}

bool settings_remember_match(const Settings *settings, Error *error)
{
    return remember(&(const Choice){settings, .is_match = true}, error);
}

static bool apply_entry(Settings *settings, const Entry *entry)
{
    const Profiles profiles = settings_profiles(settings);
    const int seat = word_index(entry->name, SEAT_KEYS, SEAT_COUNT);
    DisplayKey key = DISPLAY_THEME;
    Error error;
    if (seat >= 0)
        return spec_parse(&settings->seats[seat], entry->value, &profiles, &error);
    if (word_equal(entry->name, RULES_KEY))
        return rules_parse(&settings->rules, entry->value, &error);
    return display_key_parse(entry->name, &key, &error) &&
           display_parse_value(&settings->display, key, entry->value, &error);
}

bool settings_recall(Settings *settings)
{
    bool is_any = false;
    LineReader *lines = open_entries(settings);
    for (Entry entry; next_entry(lines, &entry);)
        is_any |= apply_entry(settings, &entry);
    lines_close(lines);
    return is_any;
}
