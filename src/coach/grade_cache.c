#include "coach/grade_cache.h"

#include "core/words.h"
#include "io/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_SIZE = 512, CENTS = 100, FILE_MODE = 0666 };

/* A line's numbers: these, and then those of each slip. The check is a hash of all the others. */
enum { KEY, DECISIONS, LOSS_IN_CENTS, INACCURACIES, MISTAKES, BLUNDERS, CHECK, FIRST_SLIP };
enum { SLIP_TURN, SLIP_THEME, SLIP_LOSS, SLIP_FIELDS };

typedef struct {
    int count;
    uint64_t fields[FIRST_SLIP + MAX_SLIPS * SLIP_FIELDS];
} Line;

static const char NAME[] = "grades";

static uint64_t key_of(uint64_t coach, uint64_t game)
{
    return rng_branch(rng_seeded(coach), game).state;
}

static uint64_t check_of(const Line *line)
{
    Rng hash = {0};
    for (int i = 0; i < line->count; i++)
        hash = i != CHECK ? rng_branch(hash, line->fields[i]) : hash;
    return hash.state >> 32;
}

static Grade grade_of(const Line *line)
{
    const uint64_t *fields = line->fields;
    const uint64_t marked = fields[INACCURACIES] + fields[MISTAKES] + fields[BLUNDERS];
    Grade grade = {.decisions = (int)fields[DECISIONS],
                   .loss = (double)fields[LOSS_IN_CENTS] / CENTS,
                   .marks = {(int)(fields[DECISIONS] - marked), (int)fields[INACCURACIES],
                             (int)fields[MISTAKES], (int)fields[BLUNDERS]}};
    for (int at = FIRST_SLIP; at + SLIP_FIELDS <= line->count; at += SLIP_FIELDS)
        if (fields[at + SLIP_TURN] <= DECK_SIZE && fields[at + SLIP_THEME] < THEME_COUNT)
            grade.slips[grade.slip_count++] =
                (Slip){(int16_t)(fields[at + SLIP_TURN] - 1), (Theme)fields[at + SLIP_THEME],
                       (uint16_t)fields[at + SLIP_LOSS]};
    return grade;
}

/* The newline comes first, so that a line that was cut short cannot spoil the next. */
static void write_line(FILE *out, const void *subject)
{
    const Line *line = subject;
    for (int i = 0; i < line->count; i++)
        fprintf(out, "%c%" PRIu64, i == 0 ? '\n' : ' ', line->fields[i]);
}

static void append_line(const Line *line)
{
    char path[PATH_MAX];
    Error error;
    if (!file_path(path, FOLDER_STATE, NAME, &error) || !file_make_folders(path))
        return;
    const int descriptor =
        open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, FILE_MODE);
    if (descriptor < 0)
        return;
    file_write(descriptor, write_line, line);
    close(descriptor);
}

Grade grades_remember(uint64_t coach, const Game *game, Seat seat, Grade grade)
{
    Line line = {FIRST_SLIP,
                 {
                     [KEY] = key_of(coach, game_key(game, seat)),
                     [DECISIONS] = (uint64_t)grade.decisions,
                     [LOSS_IN_CENTS] = (uint64_t)llround(grade.loss * CENTS),
                     [INACCURACIES] = (uint64_t)grade.marks[MARK_INACCURACY],
                     [MISTAKES] = (uint64_t)grade.marks[MARK_MISTAKE],
                     [BLUNDERS] = (uint64_t)grade.marks[MARK_BLUNDER],
                 }};
    for (const Slip *slip = grade.slips; slip < grade.slips + grade.slip_count; slip++) {
        line.fields[line.count + SLIP_TURN] = (uint64_t)slip->ply + 1;
        line.fields[line.count + SLIP_THEME] = slip->theme;
        line.fields[line.count + SLIP_LOSS] = (uint64_t)slip->loss;
        line.count += SLIP_FIELDS;
    }
    line.fields[CHECK] = check_of(&line);
    if (table_is_over(&game->table))
        append_line(&line);
    return grade_of(&line);
}

static bool parse_line(char *text, Line *line)
{
    line->count = 0;
    text[strcspn(text, "\r\n")] = '\0';
    for (const char *word; (word = word_split(&text, " ")) != NULL;)
        if (line->count == COUNT_OF(line->fields) ||
            !word_to_unsigned(word, &line->fields[line->count++]))
            return false;
    return line->count >= FIRST_SLIP && line->fields[CHECK] == check_of(line) &&
           line->fields[DECISIONS] <= MAX_REVIEW_TURNS;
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
static void apply_line(const Entry index[], size_t count, const Line *line)
{
    const Entry wanted = {.key = line->fields[KEY]};
    const Entry *entry = bsearch(&wanted, index, count, sizeof *index, compare_entries);
    while (entry != NULL && entry > index && entry[-1].key == wanted.key)
        entry--;
    for (; entry != NULL && entry < index + count && entry->key == wanted.key; entry++) {
        entry->game->grade = grade_of(line);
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
    char text[LINE_SIZE];
    Line line;
    while (fgets(text, sizeof text, in) != NULL)
        if (parse_line(text, &line))
            apply_line(index, career->game_count, &line);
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
