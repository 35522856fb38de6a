#include "net/keepsake.h"

#include "core/i18n.h"
#include "core/words.h"
#include "io/files.h"
#include "io/lines.h"
#include "net/remote_link.h"
#include "record/library.h"
#include "record/record_writer.h"

#include <string.h>

enum { NAME_SIZE = 96, PASSES_KEPT = 100, MAX_PASSES_BYTES = 64 * 1024 };

static const char PASSES_FILE[] = "passes";
static const char PASSES_TITLE[] = "gongzhu passes 1";

/* The same name each time that the person comes back to the match. */
static bool choose_path(char path[PATH_MAX], const Keepsake *keepsake, const TableState *state,
                        Error *error)
{
    if (keepsake->record != NULL && keepsake->match == 0)
        return snprintf(path, PATH_MAX, "%s", keepsake->record) > 0;
    char name[NAME_SIZE];
    const size_t length = strftime(name, sizeof name, "%Y-%m-%d-%H%M%S",
                                   localtime_r(&state->gathering.started, &(struct tm){0}));
    unsigned table = 0;
    for (const char *letter = state->gathering.code; *letter != '\0'; letter++)
        table = (table * 31 + (unsigned char)*letter) % 1000;
    snprintf(name + length, sizeof name - length, "-friends-%03u-%d-%d" LIBRARY_SUFFIX, table,
             state->gathering.match, state->seat.seat);
    return file_path(path, FOLDER_DATA, name, error);
}

/* Whether the file is this match as it was kept before, with no comment of a person's in it. */
static bool is_superseded(const char *path, const Match *games)
{
    Record old;
    if (!record_read(&old, path, NULL, &(Problems){0}))
        return false;
    bool is_ours =
        !old.damaged && old.match.game_count > 0 && old.match.game_count <= games->game_count &&
        memcmp(old.match.games[0].plays, games->games[0].plays, sizeof games->games[0].plays) == 0;
    record_free(&old);
    LineReader *lines = lines_open(path, MAX_DATA_FILE_BYTES, &(Error){0});
    for (Line line; lines != NULL && lines_next(lines, &line, &(Error){0}) == LINE_READ;)
        is_ours &= strchr(line.text, '#') == NULL || strncmp(line.text, "#+", strlen("#+")) == 0;
    lines_close(lines);
    return is_ours;
}

static bool open_file(Keepsake *keepsake, const TableState *state, const Match *games, Error *error)
{
    char path[PATH_MAX];
    if (keepsake->file != NULL && keepsake->match == state->gathering.match)
        return true;
    if (!choose_path(path, keepsake, state, error))
        return false;
    kept_file_close(keepsake->file);
    file_make_folders(path);
    keepsake->match = state->gathering.match;
    keepsake->file =
        is_superseded(path, games) ? kept_file_open(path, error) : kept_file_create(path, error);
    if (keepsake->file == NULL)
        keepsake->file =
            kept_file_create_dated("", state->gathering.started, LIBRARY_SUFFIX, error);
    return keepsake->file != NULL;
}

static int own_turns_missed(const Match *match, size_t game, Seat seat)
{
    const Table table = match_game_at(match, (Cursor){game, DECK_SIZE}).table;
    int missed = 0;
    for (int ply = 0; ply < DECK_SIZE; ply++)
        missed +=
            table_player_at(&table, ply) == seat && (match->games[game].stand_ins >> ply & 1) != 0;
    return missed;
}

/* A match that was left early ends where it was left, since it cannot go on at home. */
static void make_own(Match *match, const TableState *state)
{
    if (state->seat.phase != PHASE_OVER)
        match->game_limit = match->game_count;
    for (size_t game = 0; game < match->game_count; game++)
        if ((int)game + 1 < state->gathering.first_game ||
            2 * own_turns_missed(match, game, state->seat.seat) > HAND_SIZE)
            match->games[game].aids |= AID_COPIED;
}

static void write_record(FILE *out, const void *record)
{
    record_write(out, record);
}

static bool save(KeptFile *file, const TableState *state, const Match *games, Error *error)
{
    Record record;
    if (!remote_record(&record, state, games, error))
        return false;
    make_own(&record.match, state);
    const bool is_saved = kept_file_write(file, write_record, &record, error);
    record_free(&record);
    return is_saved;
}

bool keepsake_keep_games(Keepsake *keepsake, const TableState *state, const Match *games,
                         Remark *trouble)
{
    Error error;
    if (state->seat.seat != NO_SEAT && (int)games->game_count >= state->gathering.first_game) {
        keepsake->is_kept =
            open_file(keepsake, state, games, &error) && save(keepsake->file, state, games, &error);
        if (!keepsake->is_kept) {
            trouble->kind = REMARK_NOT_KEPT;
            text_copy_harmless(trouble->text, sizeof trouble->text, error.message);
            return false;
        }
    }
    trouble->kind = REMARK_BROKEN_SEAL;
    return !table_is_over(&state->seat.table) ||
           seal_holds(&state->gathering.seal, &games->games[games->game_count - 1].deal);
}

void keepsake_close(Keepsake *keepsake, Error *farewell)
{
    if (keepsake->is_kept)
        error_set(farewell, _("The match is saved in %s"), kept_file_path(keepsake->file));
    kept_file_close(keepsake->file);
}

/* The file has a line for each pass, the newest first: the code, the token and the name. */
static LineReader *open_passes(void)
{
    char path[PATH_MAX];
    Error error;
    Line line;
    LineReader *lines = file_path(path, FOLDER_STATE, PASSES_FILE, &error)
                            ? lines_open(path, MAX_PASSES_BYTES, &error)
                            : NULL;
    if (lines != NULL && lines_next(lines, &line, &error) == LINE_READ &&
        strcmp(line.text, PASSES_TITLE) == 0)
        return lines;
    lines_close(lines);
    return NULL;
}

typedef struct {
    char code[CODE_SIZE];
    Pass pass;
} PassLine;

static bool next_pass(LineReader *lines, PassLine *entry)
{
    Line line;
    char copy[sizeof *entry];
    if (lines == NULL || lines_next(lines, &line, &(Error){0}) != LINE_READ)
        return false;
    text_copy_harmless(copy, sizeof copy, line.text);
    char *rest = copy;
    const char *code = word_split(&rest, " ");
    const char *token = word_split(&rest, " ");
    text_copy_harmless(entry->code, CODE_SIZE, code);
    text_copy_harmless(entry->pass.token, TOKEN_SIZE, token != NULL ? token : "");
    text_copy_harmless(entry->pass.name, PERSON_NAME_SIZE, rest != NULL ? rest : "");
    return true;
}

static bool write_passes(FILE *out, const void *subject, Error *error)
{
    (void)error;
    const PassLine *newest = subject;
    LineReader *lines = open_passes();
    PassLine old;
    fprintf(out, "%s\n%s %s %s\n", PASSES_TITLE, newest->code, newest->pass.token,
            newest->pass.name);
    for (int count = 1; count < PASSES_KEPT && next_pass(lines, &old); count++)
        if (!code_equal(old.pass.token, newest->pass.token))
            fprintf(out, "%s %s %s\n", old.code, old.pass.token, old.pass.name);
    lines_close(lines);
    return true;
}

void keepsake_keep_pass(const char *code, const Pass *pass)
{
    char path[PATH_MAX];
    Error error;
    PassLine entry = {.pass = *pass};
    text_copy_harmless(entry.code, CODE_SIZE, code);
    if (file_path(path, FOLDER_STATE, PASSES_FILE, &error))
        file_revise(path, write_passes, &entry, &error);
}

void keepsake_find_passes(const char *code, Pass passes[SEAT_COUNT])
{
    LineReader *lines = open_passes();
    int count = 0;
    for (PassLine entry; count < SEAT_COUNT && next_pass(lines, &entry);)
        if (code_equal(entry.code, code))
            passes[count++] = entry.pass;
    lines_close(lines);
}
