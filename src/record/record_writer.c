#include "record/record_writer.h"

#include "core/card_text.h"
#include "core/i18n.h"
#include "io/files.h"
#include "record/record_header.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct RecordWriter {
    FILE *out;
    int lock; /* held on an ordinary file */
    Record header;
    size_t game_count;
    char path[];
};

static void write_tricks(FILE *out, const Table *table)
{
    for (int ply = 0; ply < table->ply; ply++) {
        if (ply % SEAT_COUNT == 0)
            fprintf(out, "%d:", table_player_at(table, ply));
        putc(' ', out);
        fputs(card_name(table->plays[ply]), out);
        if ((ply + 1) % SEAT_COUNT == 0 || ply + 1 == table->ply)
            putc('\n', out);
    }
}

static void write_aids(FILE *out, AidSet aids)
{
    if (aids == 0)
        return;
    fputs("aids:", out);
    for (int aid = 0; aid < AID_COUNT; aid++)
        if ((aids >> aid & 1) != 0)
            fprintf(out, " %s", AID_NAMES[aid]);
    putc('\n', out);
}

static void write_game(FILE *out, size_t number, const Game *game, AidSet aids)
{
    const Table *table = &game->table;
    const Deal deal = game_deal(game);
    char cards[CARD_LIST_SIZE];
    fprintf(out, "\ngame %zu\n", number);
    if (deal_is_whole(&deal))
        FOR_EACH_SEAT (seat)
            fprintf(out, "hand %d: %s\n", seat, cards_format(cards, deal.hands[seat], ' '));
    fprintf(out, "first: %d\n", table->leaders[0]);
    write_aids(out, aids);
    if (table->rules.exposing && !table->exposing_due)
        fprintf(out, "exposed: %s\n",
                table->exposed != 0 ? cards_format(cards, table->exposed, ' ') : "none");
    write_tricks(out, table);
    if (table_is_over(table)) {
        int scores[SEAT_COUNT];
        table_scores(table, scores);
        fprintf(out, "result: %d %d %d %d\n", scores[0], scores[1], scores[2], scores[3]);
    }
}

static void write_planned_deal(FILE *out, size_t number, const Deal *deal)
{
    char cards[CARD_LIST_SIZE];
    fprintf(out, "deal %zu:", number);
    FOR_EACH_SEAT (seat)
        fprintf(out, "%s %s", seat > 0 ? " |" : "", cards_format(cards, deal->hands[seat], ' '));
    putc('\n', out);
}

void record_write(FILE *out, const Record *record)
{
    const Match *match = &record->match;
    header_write(out, record);
    for (size_t i = 0; i < match->game_count; i++) {
        const Game game = match_game_at(match, (Cursor){i, DECK_SIZE});
        write_game(out, i + 1, &game, match->games[i].aids);
    }
    if (record->planned_count > match->game_count)
        putc('\n', out);
    for (size_t i = match->game_count; i < record->planned_count; i++)
        write_planned_deal(out, i + 1, &record->planned[i]);
}

static bool fail_to_write(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot write it: %s"), path, strerror(errno));
}

/* Devices and pipes are not locked: many runs may share /dev/null. */
static bool open_file(RecordWriter *writer, Error *error)
{
    const char *path = writer->path;
    struct stat status;
    writer->out = fopen(path, "ae");
    if (writer->out == NULL || fstat(fileno(writer->out), &status) != 0)
        return fail_to_write(path, error);
    if (!S_ISREG(status.st_mode))
        return true;
    writer->lock = file_lock(path, 0).descriptor;
    if (writer->lock == NO_FILE && errno == EWOULDBLOCK)
        return error_set(error, _("%s: this match is being played already"), path);
    return writer->lock != NO_FILE || fail_to_write(path, error);
}

RecordWriter *record_writer_open(const char *path, const Rules *rules, uint64_t seed,
                                 const PlayerSpec players[SEAT_COUNT], Error *error)
{
    RecordWriter *writer = calloc(1, sizeof *writer + strlen(path) + 1);
    if (writer == NULL) {
        error_no_memory(error);
        return NULL;
    }
    writer->out = stdout;
    writer->lock = NO_FILE;
    writer->header.match = (Match){.rules = *rules, .seed = seed, .independent = true};
    memcpy(writer->header.players, players, sizeof writer->header.players);
    memcpy(writer->path, path, strlen(path) + 1);
    if (strcmp(path, "-") == 0 || open_file(writer, error))
        return writer;
    record_writer_abandon(writer);
    return NULL;
}

static bool replace_contents(const RecordWriter *writer, Error *error)
{
    if (writer->lock != NO_FILE && ftruncate(writer->lock, 0) != 0)
        return fail_to_write(writer->path, error);
    header_write(writer->out, &writer->header);
    return true;
}

bool record_writer_add(RecordWriter *writer, const Game *game, Error *error)
{
    if (writer->game_count == MAX_RECORD_GAMES)
        return error_set(error, _("%s: a record holds at most %d games"), writer->path,
                         MAX_RECORD_GAMES);
    if (writer->game_count == 0 && !replace_contents(writer, error))
        return false;
    write_game(writer->out, ++writer->game_count, game, 0);
    return !ferror(writer->out) || fail_to_write(writer->path, error);
}

static bool close_stream(RecordWriter *writer, Error *error)
{
    bool written = fflush(writer->out) == 0 && !ferror(writer->out);
    if (writer->out != stdout)
        written = fclose(writer->out) == 0 && written;
    writer->out = NULL;
    return written || fail_to_write(writer->path, error);
}

bool record_writer_close(RecordWriter *writer, Error *error)
{
    if (writer == NULL)
        return true;
    const bool written =
        (writer->game_count > 0 || replace_contents(writer, error)) && close_stream(writer, error);
    record_writer_abandon(writer);
    return written;
}

void record_writer_abandon(RecordWriter *writer)
{
    if (writer == NULL)
        return;
    if (writer->out != NULL && writer->out != stdout)
        fclose(writer->out);
    if (writer->lock != NO_FILE)
        close(writer->lock);
    free(writer);
}
