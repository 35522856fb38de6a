#include "session/peeking.h"

#include "base/i18n.h"
#include "io/files.h"
#include "record/saver.h"

#include <stdlib.h>
#include <string.h>

bool peeking_would_help(const Record *record, size_t game)
{
    return game + 1 == record->match.game_count && record_is_unfinished(record) &&
           !game_log_is_complete(&record->match.games[game]) &&
           record_own_seat(record, "") != NO_SEAT;
}

static bool is_secret(const Record *record, size_t game)
{
    return peeking_would_help(record, game) && (record->match.games[game].aids & AID_SEEN) == 0;
}

bool peeking_note(const Record *record, size_t game, const char *path, Error *error)
{
    if (path == NULL || !is_secret(record, game))
        return true;
    Record latest;
    Saver *saver = saver_resume(path, &latest, error);
    if (saver == NULL)
        return false;
    if (game < latest.match.game_count)
        latest.match.games[game].aids |= AID_SEEN;
    const bool is_noted = saver_save(saver, &latest, error);
    saver_free(saver);
    record_free(&latest);
    return is_noted;
}

static bool is_in_library(const char *path)
{
    char real[PATH_MAX];
    char listed[PATH_MAX];
    char real_listed[PATH_MAX];
    return realpath(path, real) != NULL &&
           file_path(listed, FOLDER_DATA, strrchr(real, '/') + 1, &(Error){0}) &&
           realpath(listed, real_listed) != NULL && strcmp(real, real_listed) == 0;
}

bool peeking_note_in_library(const Record *record, size_t game, const char *path,
                             Problems *problems)
{
    Error news;
    if (!is_secret(record, game) || !is_in_library(path))
        return true;
    const bool is_noted = peeking_note(record, game, path, &news);
    if (is_noted)
        error_set(&news, _("game %zu is unfinished, so it now counts as played with help"),
                  game + 1);
    else
        error_prefix(&news, "%s: ", _("The hands stay hidden"));
    problems_add(problems, PROBLEM_WARNING, is_noted ? path : NULL, 0, &news);
    return is_noted;
}

void peeking_hide(Record *record)
{
    const size_t count = record->match.game_count;
    if (count == 0 || !is_secret(record, count - 1))
        return;
    GameLog *log = &record->match.games[count - 1];
    if (log->exposing_due)
        memset(log->exposed, 0, sizeof log->exposed);
    const Table table = match_game_at(&record->match, match_end(&record->match)).table;
    FOR_EACH_SEAT (seat, table.rules.seats) {
        const Pile played = table_played_by(&table, seat);
        log->exposed[seat] = exposure_within(log->exposed[seat], table.exposed);
        const Pile exposed = exposure_pile(log->exposed[seat]);
        log->deal.hands[seat] = pile_plus(played, pile_minus(exposed, played));
    }
}
