#include "config/remembered_settings.h"

#include "base/words.h"
#include "core/rules_text.h"
#include "io/line_store.h"
#include "io/names.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_FILE_BYTES = 64 * 1024, STAMP_SIZE = 32, LINE_SIZE = SPEC_TEXT_SIZE + 32 };

/* A line of the file. */
typedef struct {
    const char *name, *value;
    char text[SPEC_TEXT_SIZE];
} Entry;

static const char NAME_KEY[] = "name";
static const char RULES_KEY[] = "rules";
static const char *const SEAT_KEYS[SPOT_COUNT] = {"seat0", "seat1", "seat2",
                                                  "seat3", "seat4", "seat5"};

/* Choices that were made under another configuration have another stamp. */
static LineStore store_for(const Settings *settings, char stamp[STAMP_SIZE])
{
    snprintf(stamp, STAMP_SIZE, "for %016" PRIx64, settings->fingerprint);
    return (LineStore){FOLDER_STATE,   "choices",
                       .version = 1,   .max_bytes = MAX_FILE_BYTES,
                       .stamp = stamp, .is_disposable = true};
}

static bool split(Entry *entry, const Line *line)
{
    snprintf(entry->text, sizeof entry->text, "%s", line->text);
    char *rest = entry->text;
    entry->name = word_split(&rest, ":");
    entry->value = word_split(&rest, "");
    return entry->value != NULL;
}

/* The context points to the name of the option that is replaced, or else to NULL for the
 * rules and the seats. */
static EntryVerdict keep_others(void *context, const StoreEntry *stored, Error *error)
{
    (void)error;
    const char *option = *(const char **)context;
    Entry entry;
    if (!split(&entry, &stored->line))
        return ENTRY_DROPPED;
    const bool is_replaced = option != NULL
                                 ? word_equal(entry.name, option)
                                 : word_equal(entry.name, RULES_KEY) ||
                                       word_index(entry.name, SEAT_KEYS, SPOT_COUNT) >= 0;
    return is_replaced ? ENTRY_DROPPED : ENTRY_KEPT;
}

static bool remember(const Settings *settings, const char *option, const char *lines, Error *error)
{
    char stamp[STAMP_SIZE];
    const LineStore store = store_for(settings, stamp);
    return store_change(&store, keep_others, (void *)&option, lines, error);
}

bool settings_remember_display(const Settings *settings, DisplayKey key, Error *error)
{
    const char *option = display_option(key)->name;
    char text[SPEC_TEXT_SIZE];
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s: %s\n", option,
             display_format_value(text, &settings->display, key));
    return remember(settings, option, line, error);
}

bool settings_remember_name(const char *name, const Settings *settings, Error *error)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s: %s\n", NAME_KEY, name);
    return remember(settings, NAME_KEY, line, error);
}

bool settings_remember_match(const Settings *settings, Error *error)
{
    char text[SPEC_TEXT_SIZE];
    char lines[(1 + SPOT_COUNT) * LINE_SIZE];
    int used =
        snprintf(lines, LINE_SIZE, "%s: %s\n", RULES_KEY, rules_format(text, &settings->rules));
    FOR_EACH_SEAT (seat, SPOT_COUNT)
        if (strpbrk(spec_name(text, &settings->seats[seat]), "\r\n") == NULL)
            used += snprintf(lines + used, LINE_SIZE, "%s: %s\n", SEAT_KEYS[seat], text);
    return remember(settings, NULL, lines, error);
}

static bool apply_entry(Settings *settings, const Entry *entry)
{
    const Profiles profiles = settings_profiles(settings);
    const int seat = word_index(entry->name, SEAT_KEYS, SPOT_COUNT);
    DisplayKey key = DISPLAY_THEME;
    Error error;
    if (seat >= 0)
        return spec_parse(&settings->seats[seat], entry->value, &profiles, &error);
    if (word_equal(entry->name, NAME_KEY))
        return name_tidy(settings->name, sizeof settings->name, entry->value, &error);
    if (word_equal(entry->name, RULES_KEY))
        return rules_parse(&settings->rules, entry->value, &error);
    return display_key_parse(entry->name, &key, &error) &&
           display_parse_value(&settings->display, key, entry->value, &error);
}

typedef struct {
    Settings *settings;
    bool is_any;
} Recall;

static EntryVerdict recall_entry(void *context, const StoreEntry *stored, Error *error)
{
    (void)error;
    Recall *recall = context;
    Entry entry;
    recall->is_any |= split(&entry, &stored->line) && apply_entry(recall->settings, &entry);
    return ENTRY_KEPT;
}

bool settings_recall(Settings *settings)
{
    char stamp[STAMP_SIZE];
    const LineStore store = store_for(settings, stamp);
    Recall recall = {settings, false};
    store_read(&store, recall_entry, &recall, &(Error){0});
    return recall.is_any;
}
