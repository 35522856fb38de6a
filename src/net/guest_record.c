#include "net/guest_record.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "io/files.h"
#include "net/remote.h"
#include "record/library.h"
#include "record/record_writer.h"

#include <string.h>

enum { NAME_SIZE = 96 };

/* The same name each time that the person comes back to the match. */
static bool choose_path(char path[PATH_MAX], const GuestRecord *kept, const RoomState *state,
                        Error *error)
{
    if (kept->path != NULL && kept->match == 0)
        return snprintf(path, PATH_MAX, "%s", kept->path) > 0;
    char name[NAME_SIZE];
    const size_t length = strftime(name, sizeof name, "%Y-%m-%d-%H%M%S",
                                   localtime_r(&state->gathering.started, &(struct tm){0}));
    unsigned room = 0;
    for (const char *letter = state->gathering.code; *letter != '\0'; letter++)
        room = (room * 31 + (unsigned char)*letter) % 1000;
    snprintf(name + length, sizeof name - length, "-friends-%03u-%d-%d" LIBRARY_SUFFIX, room,
             state->gathering.match, state->seat.seat);
    return file_path(path, FOLDER_DATA, name, error);
}

/* Whether the file is this match as it was kept before, with no comment of a person's in it. */
static bool is_superseded(const char *path, const Match *games)
{
    Record old;
    if (!record_read(&old, path, NULL, &(Problems){0}))
        return false;
    const bool is_ours =
        !old.damaged && old.match.game_count > 0 && old.match.game_count <= games->game_count &&
        memcmp(old.match.games[0].plays, games->games[0].plays, sizeof games->games[0].plays) == 0;
    record_free(&old);
    return is_ours && !old.has_comments;
}

static bool open_file(GuestRecord *kept, const RoomState *state, const Match *games, Error *error)
{
    char path[PATH_MAX];
    if (kept->file != NULL && kept->match == state->gathering.match)
        return true;
    if (!choose_path(path, kept, state, error))
        return false;
    kept_file_close(kept->file);
    file_make_folders(path);
    kept->match = state->gathering.match;
    kept->file =
        is_superseded(path, games) ? kept_file_open(path, error) : kept_file_create(path, error);
    if (kept->file == NULL)
        kept->file = kept_file_create_dated("", state->gathering.started, LIBRARY_SUFFIX, error);
    return kept->file != NULL;
}

static bool is_mostly_missed(const Match *match, size_t game, Seat seat)
{
    const GameLog *log = &match->games[game];
    const Table table = match_game_at(match, (Cursor){game, log->play_count}).table;
    int missed = 0;
    for (int ply = 0; ply < table.ply; ply++)
        missed += table_player_at(&table, ply) == seat && turns_have(&log->stand_ins, ply);
    return 2 * missed > table_tricks(&table);
}

static void mark_games_of_others(Match *match, const RoomState *state)
{
    for (size_t game = 0; game < match->game_count; game++)
        if ((int)game + 1 < state->gathering.first_game ||
            is_mostly_missed(match, game, state->seat.seat))
            match->games[game].aids |= AID_COPIED;
}

static void write_record(FILE *out, const void *record)
{
    record_write(out, record);
}

static bool save(KeptFile *file, const RoomState *state, const Match *games, Error *error)
{
    Record record;
    if (!remote_record(&record, state, games, error))
        return false;
    record.goes_on_elsewhere = !match_standing(&record.match).over;
    mark_games_of_others(&record.match, state);
    const bool is_saved = kept_file_write(file, write_record, &record, error);
    record_free(&record);
    return is_saved;
}

bool guest_record_keep(GuestRecord *kept, const RoomState *state, const Match *games,
                       Remark *trouble)
{
    Error error;
    if (state->seat.seat != NO_SEAT && (int)games->game_count >= state->gathering.first_game) {
        kept->is_kept =
            open_file(kept, state, games, &error) && save(kept->file, state, games, &error);
        if (!kept->is_kept) {
            trouble->kind = REMARK_NOT_KEPT;
            text_copy_harmless(trouble->text, sizeof trouble->text, error.message);
            return false;
        }
    }
    trouble->kind = REMARK_BROKEN_SEAL;
    return !table_is_over(&state->seat.table) ||
           seal_holds(&state->gathering.seal, &games->games[games->game_count - 1].deal);
}

void guest_record_close(GuestRecord *kept, Error *farewell)
{
    if (kept->is_kept)
        error_set(farewell, _("The match is saved in %s"), kept_file_path(kept->file));
    kept_file_close(kept->file);
}
