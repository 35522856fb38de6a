#include "config/remembered_settings.h"

#include "core/i18n.h"
#include "core/rules_text.h"
#include "core/words.h"
#include "io/files.h"
#include "io/lines.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1, MAX_FILE_BYTES = 64 * 1024, FIRST_LINE_SIZE = 64 };

typedef enum { PART_DISPLAY = 1 << 0, PART_MATCH = 1 << 1 } Part;

/* Settings, and which of their parts are remembered. */
typedef struct {
    Settings settings;
    unsigned parts;
} Remembered;

static const char FILE_NAME[] = "choices";
static const char *const SEAT_KEYS[SEAT_COUNT] = {"seat0", "seat1", "seat2", "seat3"};

static const char *first_line(char out[FIRST_LINE_SIZE], const Settings *settings)
{
    snprintf(out, FIRST_LINE_SIZE, "gongzhu choices %d for %016" PRIx64, FORMAT_VERSION,
             settings->fingerprint);
    return out;
}

static void write_remembered(FILE *out, const void *subject)
{
    const Remembered *remembered = subject;
    const Settings *settings = &remembered->settings;
    char text[SPEC_TEXT_SIZE];
    fprintf(out, "%s\n", first_line(text, settings));
    if ((remembered->parts & PART_MATCH) != 0) {
        fprintf(out, "rules: %s\n", rules_format(text, &settings->rules));
        FOR_EACH_SEAT (seat)
            if (strpbrk(spec_name(text, &settings->seats[seat]), "\r\n") == NULL)
                fprintf(out, "%s: %s\n", SEAT_KEYS[seat], text);
    }
    if ((remembered->parts & PART_DISPLAY) != 0)
        for (DisplayKey key = 0; key < DISPLAY_COUNT; key++)
            fprintf(out, "%s: %s\n", display_option(key)->name,
                    display_format_value(text, &settings->display, key));
}

/* Returns the Part that the line belongs to, or 0 if it is of no use. */
static unsigned apply_line(Settings *settings, const Line *line)
{
    char copy[SPEC_TEXT_SIZE];
    snprintf(copy, sizeof copy, "%s", line->text);
    char *rest = copy;
    const char *name = word_split(&rest, ":");
    const char *value = word_split(&rest, "");
    const Profiles profiles = settings_profiles(settings);
    const int seat = word_index(name, SEAT_KEYS, SEAT_COUNT);
    DisplayKey key = DISPLAY_THEME;
    Error error;
    if (value == NULL || !line->ended)
        return 0;
    if (seat >= 0)
        return spec_parse(&settings->seats[seat], value, &profiles, &error) ? PART_MATCH : 0;
    if (word_equal(name, "rules"))
        return rules_parse(&settings->rules, value, &error) ? PART_MATCH : 0;
    const bool applied = display_key_parse(name, &key, &error) &&
                         display_parse_value(&settings->display, key, value, &error);
    return applied ? PART_DISPLAY : 0;
}

static unsigned recall(Settings *settings)
{
    char path[PATH_MAX];
    char expected[FIRST_LINE_SIZE];
    Error error;
    Line line;
    unsigned parts = 0;
    LineReader *lines = file_path(path, FOLDER_STATE, FILE_NAME, &error)
                            ? lines_open(path, MAX_FILE_BYTES, &error)
                            : NULL;
    if (lines != NULL && lines_next(lines, &line, &error) == LINE_READ &&
        strcmp(line.text, first_line(expected, settings)) == 0)
        while (lines_next(lines, &line, &error) == LINE_READ)
            parts |= apply_line(settings, &line);
    lines_close(lines);
    return parts;
}

static bool remember(const Settings *settings, Part part, Error *error)
{
    Remembered remembered = {.settings = *settings};
    remembered.parts = recall(&remembered.settings) | part;
    if (part == PART_DISPLAY) {
        remembered.settings.display = settings->display;
    } else {
        remembered.settings.rules = settings->rules;
        memcpy(remembered.settings.seats, settings->seats, sizeof settings->seats);
    }
    char path[PATH_MAX];
    if (!file_path(path, FOLDER_STATE, FILE_NAME, error))
        return false;
    const int file =
        file_make_folders(path) ? file_replace(path, write_remembered, &remembered) : -1;
    if (file < 0)
        return error_set(error, _("%s, saving %s"), strerror(errno), path);
    close(file);
    return true;
}

bool settings_remember_display(const Settings *settings, Error *error)
{
    return remember(settings, PART_DISPLAY, error);
}

bool settings_remember_match(const Settings *settings, Error *error)
{
    return remember(settings, PART_MATCH, error);
}

bool settings_recall(Settings *settings)
{
    return recall(settings) != 0;
}
