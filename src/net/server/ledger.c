#include "net/server/ledger.h"

#include "base/i18n.h"
#include "net/json_fields.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { LEDGER_VERSION = 2, NAME_SIZE = 320 };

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

bool ledger_record_path(char path[PATH_MAX], const Ledger *ledger, int match, Error *error)
{
    char suffix[CODE_SIZE];
    snprintf(suffix, sizeof suffix, "-%d.gongzhu", match);
    return path_of(path, ledger->is_hosted, ledger->code, suffix, error);
}

KeptFile *ledger_create(Ledger *ledger, const char *prefix, Error *error)
{
    char path[PATH_MAX];
    if (!code_make(ledger->code, prefix, error) ||
        !path_of(path, ledger->is_hosted, ledger->code, SUFFIX, error))
        return NULL;
    file_make_folders(path);
    return kept_file_create(path, error);
}

static const JsonField LEDGER_FIELDS[] = {
    {"code", FIELD_TEXT, MEMBER(Ledger, code)},
    {"port", FIELD_NUMBER, MEMBER(Ledger, port), .limit = MAX_PORT},
    {"web_port", FIELD_NUMBER, MEMBER(Ledger, web_port), .limit = MAX_PORT},
    {"deals", FIELD_NUMBER, MEMBER(Ledger, deals), .limit = INT32_MAX},
    {"clock", FIELD_NUMBER, MEMBER(Ledger, clock), .limit = MAX_CLOCK_SECONDS},
    {"help", FIELD_FLAG, MEMBER(Ledger, allows_help)},
    {"paused", FIELD_FLAG, MEMBER(Ledger, is_paused)},
    {"match", FIELD_NUMBER, MEMBER(Ledger, match), .limit = INT32_MAX / 2},
    {"lobby", FIELD_FLAG, MEMBER(Ledger, is_in_lobby)},
    {"tallied", FIELD_NUMBER, MEMBER(Ledger, games_tallied), .limit = INT32_MAX},
    {"guarded", FIELD_FLAG, MEMBER(Ledger, is_guarded)},
    {0},
};

static const JsonField PERSON_FIELDS[] = {
    {"number", FIELD_NUMBER, MEMBER(Person, number), .limit = INT32_MAX / 2},
    {"name", FIELD_TEXT, MEMBER(Person, name)},
    {"token", FIELD_TEXT, MEMBER(Person, token)},
    {"key", FIELD_TEXT, MEMBER(Person, key)},
    {"seat", FIELD_SEAT, MEMBER(Person, seat)},
    {"first_game", FIELD_NUMBER, MEMBER(Person, first_game), .limit = INT32_MAX},
    {"next_seat", FIELD_SEAT, MEMBER(Person, next_seat)},
    {"lost_seat", FIELD_SEAT, MEMBER(Person, lost_seat)},
    {"in_line", FIELD_NUMBER, MEMBER(Person, in_line), .limit = INT32_MAX / 2},
    {"owner", FIELD_FLAG, MEMBER(Person, is_owner)},
    {"was_owner", FIELD_FLAG, MEMBER(Person, was_owner)},
    {"spectator", FIELD_FLAG, MEMBER(Person, is_spectator)},
    {"left", FIELD_FLAG, MEMBER(Person, has_left)},
    {"removed", FIELD_FLAG, MEMBER(Person, is_removed)},
    {0},
};

static const JsonField SEAL_FIELDS[] = {
    {"hash", FIELD_TEXT, MEMBER(Seal, hash)},
    {"salt", FIELD_TEXT, MEMBER(Seal, salt)},
    {0},
};

static void write_computer(Json *json, const PlayerSpec *computer)
{
    char spec[SPEC_TEXT_SIZE];
    json_open_object(json, NULL);
    json_string(json, "computer", spec_format(spec, computer));
    json_string(json, "label", computer->label);
    json_close_object(json);
}

static void write_ledger(Json *json, const Ledger *ledger)
{
    json_integer(json, "version", LEDGER_VERSION);
    json_fields_write(json, LEDGER_FIELDS, ledger, 0);
    field_write_rules(json, &ledger->rules);
    json_open_array(json, "people");
    FOR_EACH_PERSON (person, &ledger->people) {
        json_open_object(json, NULL);
        json_fields_write(json, PERSON_FIELDS, person, 0);
        json_fields_write(json, TALLY_FIELDS, &person->tally, 0);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "seats");
    FOR_EACH_SEAT (seat, MAX_SEATS)
        write_computer(json, &ledger->computers[seat]);
    json_close_array(json);
    json_open_array(json, "seals");
    json_fields_write_entry(json, SEAL_FIELDS, &ledger->seal);
    json_fields_write_entry(json, SEAL_FIELDS, &ledger->saved_seal);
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

static bool read_people(People *people, int seats, const JsonValue *list)
{
    for (int i = 0; i < min_int(json_length(list), MAX_PEOPLE); i++) {
        Person person = {0};
        json_fields_read(&person, PERSON_FIELDS, seats, json_element(list, i), NULL);
        json_fields_read(&person.tally, TALLY_FIELDS, 0, json_element(list, i), NULL);
        if (person.number == 0 || people_in_seat(people, person.seat) != NULL ||
            people_waiting_for(people, person.next_seat) != NULL)
            return false;
        people->slots[i] = person;
    }
    return json_length(list) >= 0 && json_length(list) <= MAX_PEOPLE;
}

/* Version 1 knew a person only as a part of a seat. */
static void read_people_of_seats(People *people, const JsonValue *object)
{
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        Person *person = &people->slots[seat];
        json_fields_read(person, PERSON_FIELDS, USUAL_SEATS,
                         json_element(json_member(object, "seats"), seat), NULL);
        person->number = person->token[0] != '\0' ? seat + 1 : 0;
        person->seat = seat;
        person->is_owner = field_read_seat(json_member(object, "owner"), USUAL_SEATS) == seat;
    }
}

static void read_computer(PlayerSpec *computer, const JsonValue *object)
{
    char text[SPEC_TEXT_SIZE];
    PlayerSpec spec;
    Error error;
    field_read_text(json_member(object, "computer"), text, sizeof text);
    if (spec_parse(&spec, text, NULL, &error) && spec.kind == PLAYER_BUILT_IN) {
        *computer = spec;
        field_read_text(json_member(object, "label"), computer->label, sizeof computer->label);
    }
}

static bool read_ledger(Ledger *ledger, const JsonValue *object, Error *error)
{
    const int version = field_read_int(json_member(object, "version"), 1, INT32_MAX);
    if (version > LEDGER_VERSION)
        return error_set(error, _("this table was saved by a newer release"));
    json_fields_read(ledger, LEDGER_FIELDS, 0, object, NULL);
    if (version == 1)
        read_people_of_seats(&ledger->people, object);
    if (version == 0 || ledger->code[0] == '\0' || !field_read_rules(object, &ledger->rules) ||
        (version > 1 &&
         !read_people(&ledger->people, ledger->rules.seats, json_member(object, "people"))))
        return error_set(error, _("this is not a saved table"));
    FOR_EACH_SEAT (seat, MAX_SEATS)
        read_computer(&ledger->computers[seat], json_element(json_member(object, "seats"), seat));
    const JsonValue *seals = json_member(object, "seals");
    json_fields_read(&ledger->seal, SEAL_FIELDS, 0, json_element(seals, 0), NULL);
    json_fields_read(&ledger->saved_seal, SEAL_FIELDS, 0, json_element(seals, 1), NULL);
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
