#include "challenge/named_match.h"

#include "io/files.h"
#include "record/library.h"

#include <string.h>

static bool path_of(char path[PATH_MAX], const char *name, Error *error)
{
    char file[MATCH_NAME_SIZE + sizeof LIBRARY_SUFFIX];
    snprintf(file, sizeof file, "%s%s", name, LIBRARY_SUFFIX);
    return file_path(path, FOLDER_DATA, file, error);
}

/* An empty file only reserves its name. */
static bool holds_a_match(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

NamedState named_match_read(Record *record, const char *name)
{
    char path[PATH_MAX];
    Error error;
    Problems problems = {0};
    *record = (Record){0};
    if (!path_of(path, name, &error) || !holds_a_match(path))
        return NAMED_ABSENT;
    const bool is_sound = record_read(record, path, NULL, &problems) && !record->damaged;
    return is_sound && match_standing(&record->match).over ? NAMED_FINISHED : NAMED_UNFINISHED;
}

static Link *start_at(Home home, const char *path, Record *record, Error *error)
{
    const SessionOptions options = {home.resources, .threads = home.threads};
    const bool has_folder =
        path == NULL || file_make_folders(path) || file_fail_to_save(path, error);
    Saver *saver = has_folder ? saver_new(path, error) : NULL;
    if (saver != NULL)
        return link_to_new_session(record, saver, &options, error);
    record_free(record);
    return NULL;
}

Link *named_match_start(Home home, const char *name, Record *fresh, Error *error)
{
    if (name == NULL)
        return start_at(home, NULL, fresh, error);
    char path[PATH_MAX];
    const bool has_path = path_of(path, name, error);
    if (has_path && !holds_a_match(path))
        return start_at(home, path, fresh, error);
    record_free(fresh);
    return has_path ? start_saved_match(home, path, error) : NULL;
}

void named_match_at(char name[MATCH_NAME_SIZE], const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash != NULL ? slash + 1 : path;
    snprintf(name, MATCH_NAME_SIZE, "%.*s", (int)strcspn(file, "."), file);
}

bool named_match_is_aided(const Record *record, const PlayerSpec seats[MAX_SEATS])
{
    bool is_aided = false;
    for (size_t game = 0; game < record->match.game_count; game++)
        is_aided |= record->match.games[game].aids != 0;
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        char seated[SPEC_TEXT_SIZE];
        char meant[SPEC_TEXT_SIZE];
        is_aided |=
            strcmp(spec_name(seated, &record->players[seat]), spec_name(meant, &seats[seat])) != 0;
    }
    return is_aided;
}
