#include "challenge/logbook.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/line_store.h"

#include <stdarg.h>
#include <string.h>

enum {
    MAX_MARGIN = 99999,
    MAX_MATCHES = 999999,
    ENTRY_SIZE = 128,
    MAX_FILE_BYTES = 32 * 1024 * 1024,
};

/* The words of a line that have not been read. */
typedef struct {
    const char *const *next, *const *end;
} Words;

static bool take(Words *words, const char *word)
{
    const bool is_next = words->next < words->end && word_equal(*words->next, word);
    words->next += is_next;
    return is_next;
}

static bool take_number(Words *words, int low, int high, int *number)
{
    long long value = 0;
    if (words->next == words->end || !word_to_integer(*words->next++, low, high, &value))
        return false;
    *number = (int)value;
    return true;
}

static bool take_margins(Words *words, Margins *margins)
{
    Margins read = {.is_known = true};
    for (int deal = 0; deal < DAILY_DEALS; deal++)
        if (!take_number(words, -MAX_MARGIN, MAX_MARGIN, &read.deals[deal]))
            return false;
    *margins = margins->is_known ? *margins : read;
    return true;
}

static bool read_yours(Logbook *logbook, Day *day, Words *words)
{
    const bool is_first = !day->yours.is_known;
    if (!take_margins(words, &day->yours))
        return false;
    const bool is_aided = take(words, "help");
    const bool is_late = take(words, "late");
    if (is_first) {
        day->is_begun = true;
        day->is_aided = is_aided;
        day->is_late = is_late;
        logbook->on_time[day->date / CHAR_BIT] |= (uint8_t)(!is_late << day->date % CHAR_BIT);
    }
    return true;
}

static bool read_daily(Logbook *logbook, Words *words)
{
    Day other = {0};
    Error error;
    if (words->next == words->end || !date_parse(*words->next++, &other.date, &error))
        return false;
    Day *day = other.date == logbook->day.date ? &logbook->day : &other;
    int strength = 0;
    if (take(words, "you"))
        return read_yours(logbook, day, words);
    if (take(words, "strength"))
        return take_number(words, MIN_STRENGTH, MAX_STRENGTH, &strength) &&
               take_margins(words, &day->strengths[strength]);
    day->is_begun = true;
    return take(words, "begun");
}

static bool read_ladder(Logbook *logbook, Words *words)
{
    int strength = 0;
    int number = 0;
    if (!take_number(words, MIN_STRENGTH, MAX_STRENGTH, &strength) || !take(words, "match") ||
        !take_number(words, 1, MAX_MATCHES, &number))
        return false;
    const bool is_won = take(words, "won");
    if (!is_won && !take(words, "lost"))
        return false;
    const bool is_aided = take(words, "help");
    Rung *rung = &logbook->rungs[strength];
    if (number > rung->matches)
        *rung = (Rung){number, rung->wins + is_won, rung->unaided_wins + (is_won && !is_aided)};
    return true;
}

static EntryVerdict read_entry(void *logbook, const StoreEntry *entry, Error *error)
{
    Words *words = &(Words){entry->tokens.words, entry->tokens.words + entry->tokens.count};
    const char *expected = "daily DATE ... | ladder STRENGTH ...";
    bool is_read = false;
    if (take(words, "daily")) {
        expected = "daily DATE begun | daily DATE you N N N N [help] [late] | "
                   "daily DATE strength STRENGTH N N N N";
        is_read = read_daily(logbook, words);
    } else if (take(words, "ladder")) {
        expected = "ladder STRENGTH match N won [help] | ladder STRENGTH match N lost [help]";
        is_read = read_ladder(logbook, words);
    }
    return entry_kept_if(
        (is_read && words->next == words->end) ||
        error_set(error, _("expected \"%s\"; mend or delete this line"), expected));
}

static const LineStore STORE = {FOLDER_DATA, "challenges", .version = LOGBOOK_VERSION,
                                .max_bytes = MAX_FILE_BYTES};

bool logbook_read_at(Logbook *logbook, Date date, const char *path, Error *error)
{
    *logbook = (Logbook){.day.date = date};
    return store_read_file(&STORE, path, read_entry, logbook, error);
}

bool logbook_read(Logbook *logbook, Date date, Error *error)
{
    *logbook = (Logbook){.day.date = date};
    return store_read(&STORE, read_entry, logbook, error);
}

bool logbook_is_on_time(const Logbook *logbook, Date date)
{
    return date >= 0 && (logbook->on_time[date / CHAR_BIT] >> date % CHAR_BIT & 1) != 0;
}

PRINTF_LIKE(2, 3) static bool add(Error *error, const char *format, ...)
{
    char entry[ENTRY_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(entry, sizeof entry, format, arguments);
    va_end(arguments);
    return store_change(&STORE, read_entry, &(Logbook){0}, entry, error);
}

bool logbook_add_begun(Date date, Error *error)
{
    return add(error, "daily %s begun\n", date_text(date).text);
}

bool logbook_add_yours(const Day *day, Error *error)
{
    const int *deals = day->yours.deals;
    return add(error, "daily %s you %d %d %d %d%s%s\n", date_text(day->date).text, deals[0],
               deals[1], deals[2], deals[3], day->is_aided ? " help" : "",
               day->is_late ? " late" : "");
}

bool logbook_add_strength(const Day *day, int strength, Error *error)
{
    const int *deals = day->strengths[strength].deals;
    return add(error, "daily %s strength %d %d %d %d %d\n", date_text(day->date).text, strength,
               deals[0], deals[1], deals[2], deals[3]);
}

bool logbook_add_match(int strength, int number, bool is_won, bool is_aided, Error *error)
{
    return add(error, "ladder %d match %d %s%s\n", strength, number, is_won ? "won" : "lost",
               is_aided ? " help" : "");
}

int margins_total(const Margins *margins)
{
    int total = 0;
    for (int deal = 0; deal < DAILY_DEALS; deal++)
        total += margins->deals[deal];
    return total;
}
