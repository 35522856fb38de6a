#include "coach/cache_file.h"

#include "core/rng.h"
#include "core/words.h"
#include "io/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_SIZE = 512, FILE_MODE = 0666 };

static uint64_t check_of(const CacheLine *line)
{
    Rng hash = {0};
    for (int i = 0; i < line->count; i++)
        hash = i != CACHE_CHECK ? rng_branch(hash, line->fields[i]) : hash;
    return hash.state >> 32;
}

/* The newline comes first, so that a line that was cut short cannot spoil the next. */
static void write_line(FILE *out, const void *subject)
{
    const CacheLine *line = subject;
    for (int i = 0; i < line->count; i++)
        fprintf(out, "%c%" PRIu64, i == 0 ? '\n' : ' ', line->fields[i]);
}

void cache_append(const char *name, CacheLine line)
{
    line.fields[CACHE_CHECK] = check_of(&line);
    char path[PATH_MAX];
    Error error;
    if (!file_path(path, FOLDER_STATE, name, &error) || !file_make_folders(path))
        return;
    const int descriptor =
        open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, FILE_MODE);
    if (descriptor < 0)
        return;
    file_write(descriptor, write_line, &line);
    close(descriptor);
}

static bool parse_line(char *text, CacheLine *line)
{
    line->count = 0;
    text[strcspn(text, "\r\n")] = '\0';
    for (const char *word; (word = word_split(&text, " ")) != NULL;)
        if (line->count == COUNT_OF(line->fields) ||
            !word_to_unsigned(word, &line->fields[line->count++]))
            return false;
    return line->count > CACHE_CHECK && line->fields[CACHE_CHECK] == check_of(line);
}

void cache_read(const char *name, void (*visit)(void *context, const CacheLine *line),
                void *context)
{
    char path[PATH_MAX];
    Error error;
    struct stat status;
    if (!file_path(path, FOLDER_STATE, name, &error) || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return;
    FILE *in = fopen(path, "re");
    if (in == NULL)
        return;
    char text[LINE_SIZE];
    CacheLine line;
    while (fgets(text, sizeof text, in) != NULL)
        if (parse_line(text, &line))
            visit(context, &line);
    fclose(in);
}
