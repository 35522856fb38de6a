#include "coach/grade_cache.h"

#include "core/words.h"
#include "io/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_SIZE = 160, CENTS = 100, FILE_MODE = 0666 };

/* A line's numbers. The check is a hash of the others. */
enum { KEY, DECISIONS, LOSS_IN_CENTS, INACCURACIES, MISTAKES, BLUNDERS, CHECK, FIELD_COUNT };

static const char NAME[] = "grades";

static uint64_t key_of(uint64_t coach, uint64_t game)
{
    return rng_branch(rng_seeded(coach), game).state;
}

static uint64_t check_of(const uint64_t fields[FIELD_COUNT])
{
    Rng hash = {0};
    for (int i = 0; i < CHECK; i++)
        hash = rng_branch(hash, fields[i]);
    return hash.state >> 32;
}

static Grade grade_of(const uint64_t fields[FIELD_COUNT])
{
    const uint64_t marked = fields[INACCURACIES] + fields[MISTAKES] + fields[BLUNDERS];
    return (Grade){(int)fields[DECISIONS],
                   (double)fields[LOSS_IN_CENTS] / CENTS,
                   {(int)(fields[DECISIONS] - marked), (int)fields[INACCURACIES],
                    (int)fields[MISTAKES], (int)fields[BLUNDERS]}};
}

/* The newline comes first, so that a line that was cut short cannot spoil the next. */
static void write_line(FILE *out, const void *subject)
{
    const uint64_t *fields = subject;
    for (int i = 0; i < FIELD_COUNT; i++)
        fprintf(out, "%c%" PRIu64, i == 0 ? '\n' : ' ', fields[i]);
}

static void append_line(const uint64_t fields[FIELD_COUNT])
{
    char path[PATH_MAX];
    Error error;
    if (!file_path(path, FOLDER_STATE, NAME, &error) || !file_make_folders(path))
        return;
    const int descriptor =
        open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, FILE_MODE);
    if (descriptor < 0)
        return;
    file_write(descriptor, write_line, fields);
    close(descriptor);
}

Grade grades_remember(uint64_t coach, const Game *game, Seat seat, Grade grade)
{
    uint64_t fields[FIELD_COUNT] = {
        [KEY] = key_of(coach, game_key(game, seat)),
        [DECISIONS] = (uint64_t)grade.decisions,
        [LOSS_IN_CENTS] = (uint64_t)llround(grade.loss * CENTS),
        [INACCURACIES] = (uint64_t)grade.marks[MARK_INACCURACY],
        [MISTAKES] = (uint64_t)grade.marks[MARK_MISTAKE],
        [BLUNDERS] = (uint64_t)grade.marks[MARK_BLUNDER],
    };
    fields[CHECK] = check_of(fields);
    if (table_is_over(&game->table))
        append_line(fields);
    return grade_of(fields);
}

static bool parse_line(char *line, uint64_t fields[FIELD_COUNT])
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        const char *word = word_split(&line, " \r\n");
        if (word == NULL || !word_to_unsigned(word, &fields[i]))
            return false;
    }
    return fields[CHECK] == check_of(fields) && fields[DECISIONS] <= MAX_REVIEW_TURNS;
}

typedef struct {
    uint64_t key;
    CareerGame *game;
} Entry;

static int compare_entries(const void *left, const void *right)
{
    const uint64_t a = ((const Entry *)left)->key;
    const uint64_t b = ((const Entry *)right)->key;
    return (a > b) - (a < b);
}

/* The same game may have been played more than once. */
static void apply_line(const Entry index[], size_t count, const uint64_t fields[FIELD_COUNT])
{
    const Entry wanted = {.key = fields[KEY]};
    const Entry *entry = bsearch(&wanted, index, count, sizeof *index, compare_entries);
    while (entry != NULL && entry > index && entry[-1].key == wanted.key)
        entry--;
    for (; entry != NULL && entry < index + count && entry->key == wanted.key; entry++) {
        entry->game->grade = grade_of(fields);
        entry->game->is_graded = true;
    }
}

static void read_lines(FILE *in, uint64_t coach, Career *career)
{
    Entry *index = calloc(career->game_count + 1, sizeof *index);
    if (index == NULL)
        return;
    for (size_t i = 0; i < career->game_count; i++)
        index[i] = (Entry){key_of(coach, career->games[i].key), &career->games[i]};
    qsort(index, career->game_count, sizeof *index, compare_entries);
    char line[LINE_SIZE];
    uint64_t fields[FIELD_COUNT];
    while (fgets(line, sizeof line, in) != NULL)
        if (parse_line(line, fields))
            apply_line(index, career->game_count, fields);
    free(index);
}

void grades_recall(uint64_t coach, Career *career)
{
    char path[PATH_MAX];
    Error error;
    struct stat status;
    if (!file_path(path, FOLDER_STATE, NAME, &error) || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return;
    FILE *in = fopen(path, "re");
    if (in == NULL)
        return;
    read_lines(in, coach, career);
    fclose(in);
}
