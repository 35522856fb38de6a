#include "session/peeking.h"

#include "record/saver.h"

bool peeking_would_help(const Record *record, size_t game)
{
    return game + 1 == record->match.game_count && record_is_unfinished(record) &&
           !game_log_is_complete(&record->match.games[game]) &&
           record_own_seat(record, "") != NO_SEAT;
}

bool peeking_note(const Record *record, size_t game, const char *path, Error *error)
{
    if (path == NULL || !peeking_would_help(record, game) ||
        (record->match.games[game].aids & AID_SEEN) != 0)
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
