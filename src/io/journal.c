#include "io/journal.h"

#include "core/i18n.h"
#include "core/words.h"
#include "io/files.h"
#include "io/tokens.h"

#include <errno.h>
#include <unistd.h>

enum { MAX_JOURNAL_BYTES = 32 * 1024 * 1024 };

typedef struct {
    const Journal *journal;
    void *reader;
    const char *path;
    const char *addition;
} Pass;

static bool read_header(const Journal *journal, const Tokens *tokens, Error *error)
{
    long long version = 0;
    if (tokens->count != 3 || !word_equal(tokens->words[0], "gongzhu") ||
        !word_equal(tokens->words[1], journal->name) ||
        !word_to_integer(tokens->words[2], 1, INT_MAX, &version))
        return error_set(error, _("expected \"gongzhu %s %d\" as the first line"), journal->name,
                         journal->version);
    return version <= journal->version ||
           error_set(error, _("this file is of version %d, and needs a later gongzhu"),
                     (int)version);
}

/* Passes every line on to `copy`, unless that is NULL. A file without a header gets one there. */
static bool read_lines(const Pass *pass, LineReader *lines, FILE *copy, Error *error)
{
    const Journal *journal = pass->journal;
    bool has_header = false;
    LineStatus status = LINE_READ;
    for (Line line; (status = lines_next(lines, &line, error)) == LINE_READ;) {
        Tokens tokens;
        tokens_split(&tokens, line.text);
        if (tokens.count > 0 && !(has_header ? journal->read_entry(pass->reader, line.text, error)
                                             : read_header(journal, &tokens, error)))
            return error_prefix(error, "%s:%ld: ", lines_name(lines), line.number);
        has_header |= tokens.count > 0;
        if (copy != NULL)
            fprintf(copy, "%s\n", line.text);
    }
    if (copy != NULL && !has_header)
        fprintf(copy, "gongzhu %s %d\n", journal->name, journal->version);
    return status == LINE_END;
}

static bool read_file(const Pass *pass, FILE *copy, Error *error)
{
    LineReader *lines = lines_open(pass->path, MAX_JOURNAL_BYTES, error);
    const bool is_read = lines != NULL && read_lines(pass, lines, copy, error);
    lines_close(lines);
    return is_read;
}

bool journal_read_file(const Journal *journal, const char *path, void *reader, Error *error)
{
    return read_file(&(Pass){journal, reader, path, NULL}, NULL, error);
}

bool journal_read_at(const Journal *journal, const char *path, void *reader, Error *error)
{
    return (access(path, F_OK) != 0 && errno == ENOENT) ||
           journal_read_file(journal, path, reader, error);
}

bool journal_read(const Journal *journal, void *reader, Error *error)
{
    char path[PATH_MAX];
    return file_path(path, FOLDER_DATA, journal->name, error) &&
           journal_read_at(journal, path, reader, error);
}

static bool write_with_addition(FILE *out, const void *subject, Error *error)
{
    const Pass *pass = subject;
    if (!read_file(pass, out, error))
        return false;
    fprintf(out, "%s\n", pass->addition);
    return true;
}

bool journal_add(const Journal *journal, void *reader, const char *entry, Error *error)
{
    char path[PATH_MAX];
    return file_path(path, FOLDER_DATA, journal->name, error) &&
           file_revise(path, write_with_addition, &(Pass){journal, reader, path, entry}, error);
}
