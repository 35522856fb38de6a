#include "net/server/ledger.h"

#include "core/i18n.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "io/lines.h"
#include "net/limits.h"
#include "net/members.h"
#include "net/wire.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { LEDGER_VERSION = 1, NAME_SIZE = 320 };

static const char SUFFIX[] = ".table";

void ledger_set_computer(Ledger *ledger, Seat seat, const PlayerSpec *spec)
{
    PlayerSpec *computer = &ledger->computers[seat];
    *computer = *spec;
    if (computer->label[0] == '\0' && (spec->kind == PLAYER_EXEC || spec->values.path[0] != '\0'))
        snprintf(computer->label, sizeof computer->label, "%s",
                 spec->kind == PLAYER_EXEC ? "bot" : spec->family->name);
}

static bool path_of(char path[PATH_MAX], bool hosted, const char *stem, const char *suffix,
                    Error *error)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s/%s%s", hosted ? "hosted" : "tables", stem, suffix);
    return file_path(path, FOLDER_DATA, name, error);
}

bool ledger_record_path(char path[PATH_MAX], const Ledger *ledger, Error *error)
{
    char suffix[CODE_SIZE];
    snprintf(suffix, sizeof suffix, "-%d.gongzhu", ledger->match);
    return path_of(path, ledger->is_hosted, ledger->code, suffix, error);
}

KeptFile *ledger_create(const Ledger *ledger, Error *error)
{
    char path[PATH_MAX];
    if (!path_of(path, ledger->is_hosted, ledger->code, SUFFIX, error))
        return NULL;
    file_make_folders(path);
    return kept_file_create(path, error);
}

static void write_seat(Json *json, const Holder *holder, const PlayerSpec *computer)
{
    char spec[SPEC_TEXT_SIZE];
    json_open_object(json, NULL);
    json_string(json, "name", holder->name);
    json_string(json, "token", holder->token);
    json_string(json, "key", holder->key);
    json_integer(json, "first_game", holder->first_game);
    json_string(json, "computer", spec_format(spec, computer));
    json_string(json, "label", computer->label);
    json_close_object(json);
}

static void write_ledger(Json *json, const Ledger *ledger)
{
    char rules[RULES_TEXT_SIZE];
    json_integer(json, "version", LEDGER_VERSION);
    json_string(json, "code", ledger->code);
    json_integer(json, "port", ledger->port);
    json_string(json, "rules", rules_format(rules, &ledger->rules));
    json_integer(json, "deals", ledger->deals);
    json_integer(json, "clock", ledger->clock);
    json_bool(json, "help", ledger->allows_help);
    json_bool(json, "paused", ledger->is_paused);
    json_integer(json, "match", ledger->match);
    member_write_seat(json, "owner", ledger->owner);
    json_open_array(json, "seats");
    FOR_EACH_SEAT (seat)
        write_seat(json, &ledger->holders[seat], &ledger->computers[seat]);
    json_close_array(json);
    json_open_array(json, "seals");
    for (int i = 0; i < COUNT_OF(ledger->seals); i++) {
        json_open_object(json, NULL);
        json_string(json, "hash", ledger->seals[i].hash);
        json_string(json, "salt", ledger->seals[i].salt);
        json_close_object(json);
    }
    json_close_array(json);
}

bool ledger_save(KeptFile *file, const Ledger *ledger, Error *error)
{
    Message line;
    Json *json = message_begin(&line, "gongzhu", "table");
    if (json == NULL)
        return error_no_memory(error);
    write_ledger(json, ledger);
    const bool is_saved = message_end(&line) ? kept_file_save(file, line.text, line.size, error)
                                             : error_no_memory(error);
    free(line.text);
    return is_saved;
}

static void read_seat(Holder *holder, PlayerSpec *computer, const JsonValue *object)
{
    char text[SPEC_TEXT_SIZE];
    PlayerSpec spec;
    Error error;
    member_read_text(json_member(object, "name"), holder->name, sizeof holder->name);
    member_read_text(json_member(object, "token"), holder->token, sizeof holder->token);
    member_read_text(json_member(object, "key"), holder->key, sizeof holder->key);
    holder->first_game = member_read_int(json_member(object, "first_game"), 0, INT32_MAX);
    member_read_text(json_member(object, "computer"), text, sizeof text);
    if (spec_parse(&spec, text, NULL, &error) && spec.kind == PLAYER_BUILT_IN) {
        *computer = spec;
        member_read_text(json_member(object, "label"), computer->label, sizeof computer->label);
    }
}

static bool read_ledger(Ledger *ledger, const JsonValue *object, Error *error)
{
    const int version = member_read_int(json_member(object, "version"), 1, INT32_MAX);
    if (version > LEDGER_VERSION)
        return error_set(error, _("this table was saved by a newer release"));
    member_read_text(json_member(object, "code"), ledger->code, sizeof ledger->code);
    if (version == 0 || ledger->code[0] == '\0' ||
        !member_read_rules(json_member(object, "rules"), &ledger->rules))
        return error_set(error, _("this is not a saved table"));
    ledger->port = member_read_int(json_member(object, "port"), 0, MAX_PORT);
    ledger->deals = member_read_int(json_member(object, "deals"), 0, INT32_MAX);
    ledger->clock = member_read_int(json_member(object, "clock"), 0, MAX_CLOCK_SECONDS);
    ledger->allows_help = member_read_flag(json_member(object, "help"));
    ledger->is_paused = member_read_flag(json_member(object, "paused"));
    ledger->match = member_read_int(json_member(object, "match"), 0, INT32_MAX / 2);
    ledger->owner = member_read_seat(json_member(object, "owner"));
    FOR_EACH_SEAT (seat)
        read_seat(&ledger->holders[seat], &ledger->computers[seat],
                  json_element(json_member(object, "seats"), seat));
    for (int i = 0; i < COUNT_OF(ledger->seals); i++) {
        const JsonValue *seal = json_element(json_member(object, "seals"), i);
        member_read_text(json_member(seal, "hash"), ledger->seals[i].hash, SEAL_HASH_SIZE);
        member_read_text(json_member(seal, "salt"), ledger->seals[i].salt, SEAL_SALT_SIZE);
    }
    return true;
}

static bool read_file(Ledger *ledger, const char *path, Error *error)
{
    JsonValue *object = json_parse_file(path, MAX_UNSENT_BYTES, error);
    const bool is_read =
        object != NULL && (read_ledger(ledger, object, error) || error_prefix(error, "%s: ", path));
    json_free(object);
    return is_read;
}

KeptFile *ledger_open(Ledger *ledger, const char *path, Error *error)
{
    KeptFile *file = kept_file_open(path, error);
    if (file != NULL && read_file(ledger, path, error))
        return file;
    kept_file_close(file);
    return NULL;
}

/* An empty file is a table that was cut off as it opened, and nobody has its code. */
void ledger_list(bool hosted, void (*visit)(void *context, const char *path), void *context)
{
    char path[PATH_MAX];
    Error error;
    DIR *folder = path_of(path, hosted, "", "", &error) ? opendir(path) : NULL;
    if (folder == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *dot = strrchr(entry->d_name, '.');
        struct stat status;
        if (dot != NULL && strcmp(dot, SUFFIX) == 0 &&
            path_of(path, hosted, entry->d_name, "", &error) && stat(path, &status) == 0 &&
            status.st_size > 0 && !file_is_locked(path))
            visit(context, path);
    }
    closedir(folder);
}
