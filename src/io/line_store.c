#include "io/line_store.h"

#include "base/i18n.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { HEADING_SIZE = 128, FILE_MODE = 0666 };

/* One reading of a file. */
typedef struct {
    const LineStore *store;
    const char *path;
    EntryReader read;
    void *context;
    const char *addition;
    FILE *copy; /* NULL unless the file is being changed */
    bool has_begun, has_expired;
} Reading;

typedef enum { NO_HEADING, OUR_HEADING, EXPIRED_HEADING, LATER_HEADING } Heading;

static const char *heading_of(char out[HEADING_SIZE], const LineStore *store)
{
    snprintf(out, HEADING_SIZE, "gongzhu %s %d%s%s",
             store->title != NULL ? store->title : store->name, store->version,
             store->stamp != NULL ? " " : "", store->stamp != NULL ? store->stamp : "");
    return out;
}

/* The version is the first number. */
static Heading match_heading(const LineStore *store, const Tokens *tokens, long long *version)
{
    char heading[HEADING_SIZE];
    if (tokens->count == 0 || !word_equal(tokens->words[0], "gongzhu"))
        return NO_HEADING;
    heading_of(heading, store);
    char *rest = heading;
    int at = 0;
    for (const char *word; (word = word_split(&rest, " ")) != NULL; at++) {
        const char *found = at < tokens->count ? tokens->words[at] : "";
        if (*version == 0 && word_to_unsigned(word, &(uint64_t){0})) {
            if (!word_to_integer(found, 1, INT_MAX, version))
                return NO_HEADING;
            if (*version > store->version)
                return LATER_HEADING;
        } else if (!word_equal(found, word)) {
            return *version > 0 ? EXPIRED_HEADING : NO_HEADING;
        }
    }
    return at == tokens->count ? OUR_HEADING : NO_HEADING;
}

/* "(#1) = standard" has no words, but it gives rules a name. */
static bool is_remark(const StoreEntry *entry)
{
    char start[HEADING_SIZE];
    if (entry->tokens.count > 0)
        return false;
    text_fold(start, sizeof start, entry->line.text);
    return start[strspn(start, " \t")] == '#' || strchr(start, '=') == NULL;
}

static void begin(Reading *reading)
{
    char heading[HEADING_SIZE];
    if (!reading->has_begun && reading->copy != NULL)
        fprintf(reading->copy, "%s\n%s", heading_of(heading, reading->store),
                reading->store->is_newest_first ? reading->addition : "");
    reading->has_begun = true;
}

/* Files that were joined end to end have a heading on later lines too. */
static EntryVerdict read_line(Reading *reading, const StoreEntry *entry, Error *error)
{
    const LineStore *store = reading->store;
    char expected[HEADING_SIZE];
    long long version = 0;
    if (is_remark(entry))
        return ENTRY_KEPT;
    const Heading heading = match_heading(store, &entry->tokens, &version);
    if (heading == LATER_HEADING)
        return entry_kept_if(error_set(
            error, _("this file is of version %d, and needs a later gongzhu"), (int)version));
    if (heading == NO_HEADING && !reading->has_begun && !store->is_disposable)
        return entry_kept_if(
            error_set(error, _("expected \"%s\" as the first line"), heading_of(expected, store)));
    if (heading != NO_HEADING || !reading->has_begun)
        reading->has_expired = store->stamp != NULL && heading != OUR_HEADING;
    begin(reading);
    return heading != NO_HEADING || reading->has_expired
               ? ENTRY_DROPPED
               : reading->read(reading->context, entry, error);
}

static bool read_lines(Reading *reading, Error *error)
{
    LineReader *lines = lines_open(reading->path, reading->store->max_bytes, error);
    StoreEntry entry = {.file = reading->path};
    LineStatus status = LINE_FAILED;
    EntryVerdict verdict = ENTRY_KEPT;
    while (lines != NULL && verdict != ENTRY_REFUSED &&
           (status = lines_next(lines, &entry.line, error)) == LINE_READ) {
        tokens_split(&entry.tokens, entry.line.text);
        verdict = read_line(reading, &entry, error);
        if (verdict == ENTRY_KEPT && reading->copy != NULL)
            fprintf(reading->copy, "%s\n", entry.line.text);
    }
    lines_close(lines);
    if (verdict == ENTRY_REFUSED)
        return error_prefix(error, "%s:%ld: ", reading->path, entry.line.number);
    return status == LINE_END || (reading->store->is_disposable && reading->copy != NULL);
}

bool store_read_file(const LineStore *store, const char *path, EntryReader read, void *context,
                     Error *error)
{
    return read_lines(&(Reading){store, path, read, .context = context}, error);
}

/* A pipe in the file's place would be waited on for ever. */
static bool locate(char path[PATH_MAX], const LineStore *store, Error *error)
{
    struct stat status;
    return file_path(path, store->folder, store->name, error) &&
           (stat(path, &status) != 0 || !S_ISFIFO(status.st_mode) ||
            error_set(error, _("%s: cannot read it: %s"), path, strerror(ESPIPE)));
}

bool store_read(const LineStore *store, EntryReader read, void *context, Error *error)
{
    char path[PATH_MAX];
    return locate(path, store, error) && ((access(path, F_OK) != 0 && errno == ENOENT) ||
                                          store_read_file(store, path, read, context, error));
}

static bool write_changed(FILE *out, const void *subject, Error *error)
{
    Reading reading = *(const Reading *)subject;
    reading.copy = out;
    if (!read_lines(&reading, error))
        return false;
    begin(&reading);
    fputs(reading.store->is_newest_first ? "" : reading.addition, out);
    errno = EFBIG; /* past its limit, the file could never be read again */
    return (size_t)ftell(out) <= reading.store->max_bytes || file_fail_to_save(reading.path, error);
}

bool store_change(const LineStore *store, EntryReader read, void *context, const char *addition,
                  Error *error)
{
    char path[PATH_MAX];
    const Reading reading = {store, path, read, context, .addition = addition};
    return locate(path, store, error) && file_revise(path, write_changed, &reading, error);
}

/* The newline comes first, so that a line that was cut short cannot spoil the next. */
void store_append(const LineStore *store, const char *entry)
{
    char path[PATH_MAX];
    char heading[HEADING_SIZE];
    if (!locate(path, store, &(Error){0}) || !file_make_folders(path))
        return;
    const int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, FILE_MODE);
    if (file < 0)
        return;
    dprintf(file, "%s\n%s", lseek(file, 0, SEEK_END) == 0 ? heading_of(heading, store) : "", entry);
    close(file);
}
