#include "net/server/ledger.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "io/lines.h"
#include "net/json_fields.h"
#include "net/limits.h"
#include "net/wire.h"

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

KeptFile *ledger_create(const Ledger *ledger, Error *error)
{
    char path[PATH_MAX];
    if (!path_of(path, ledger->is_hosted, ledger->code, SUFFIX, error))
        return NULL;
    file_make_folders(path);
    return kept_file_create(path, error);
}

/* A member of a Person. */
typedef struct {
    const char *key;
    size_t offset;
} Flag;

static const Flag FLAGS[] = {
    {"owner", offsetof(Person, is_owner)},         {"was_owner", offsetof(Person, was_owner)},
    {"spectator", offsetof(Person, is_spectator)}, {"left", offsetof(Person, has_left)},
    {"removed", offsetof(Person, is_removed)},
};

static void write_person(Json *json, const Person *person)
{
    json_open_object(json, NULL);
    json_integer(json, "number", person->number);
    json_string(json, "name", person->name);
    json_string(json, "token", person->token);
    json_string(json, "key", person->key);
    field_write_seat(json, "seat", person->seat);
    json_integer(json, "first_game", person->first_game);
    field_write_seat(json, "next_seat", person->next_seat);
    field_write_seat(json, "lost_seat", person->lost_seat);
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        json_bool(json, FLAGS[i].key, *(const bool *)((const char *)person + FLAGS[i].offset));
    json_close_object(json);
}

static void write_computer(Json *json, const PlayerSpec *computer)
{
    char spec[SPEC_TEXT_SIZE];
    json_open_object(json, NULL);
    json_string(json, "computer", spec_format(spec, computer));
    json_string(json, "label", computer->label);
    json_close_object(json);
}

static void write_seal(Json *json, const Seal *seal)
{
    json_open_object(json, NULL);
    json_string(json, "hash", seal->hash);
    json_string(json, "salt", seal->salt);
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
    json_bool(json, "guarded", ledger->is_guarded);
    json_open_array(json, "people");
    FOR_EACH_PERSON (person, &ledger->people)
        write_person(json, person);
    json_close_array(json);
    json_open_array(json, "seats");
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        write_computer(json, &ledger->computers[seat]);
    json_close_array(json);
    json_open_array(json, "seals");
    write_seal(json, &ledger->seal);
    write_seal(json, &ledger->saved_seal);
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

static Person read_person(const JsonValue *object)
{
    Person person = {.number = field_read_int(json_member(object, "number"), 1, INT32_MAX / 2)};
    field_read_text(json_member(object, "name"), person.name, sizeof person.name);
    field_read_text(json_member(object, "token"), person.token, sizeof person.token);
    field_read_text(json_member(object, "key"), person.key, sizeof person.key);
    person.seat = field_read_seat(json_member(object, "seat"));
    person.first_game = field_read_int(json_member(object, "first_game"), 0, INT32_MAX);
    person.next_seat = field_read_seat(json_member(object, "next_seat"));
    person.lost_seat = field_read_seat(json_member(object, "lost_seat"));
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        *(bool *)((char *)&person + FLAGS[i].offset) =
            field_read_flag(json_member(object, FLAGS[i].key));
    return person;
}

static bool read_people(People *people, const JsonValue *list)
{
    for (int i = 0; i < min_int(json_length(list), MAX_PEOPLE); i++) {
        const Person person = read_person(json_element(list, i));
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
    for (int seat = 0; seat < min_int(json_length(json_member(object, "seats")), SEAT_COUNT);
         seat++) {
        Person person = read_person(json_element(json_member(object, "seats"), seat));
        person.number = person.token[0] != '\0' ? seat + 1 : 0;
        person.seat = (Seat)seat;
        person.is_owner = field_read_seat(json_member(object, "owner")) == seat;
        people->slots[seat] = person;
    }
}

static void read_seal(Seal *seal, const JsonValue *object)
{
    field_read_text(json_member(object, "hash"), seal->hash, sizeof seal->hash);
    field_read_text(json_member(object, "salt"), seal->salt, sizeof seal->salt);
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
    field_read_text(json_member(object, "code"), ledger->code, sizeof ledger->code);
    if (version == 1)
        read_people_of_seats(&ledger->people, object);
    if (version == 0 || ledger->code[0] == '\0' ||
        (version > 1 && !read_people(&ledger->people, json_member(object, "people"))) ||
        !field_read_rules(json_member(object, "rules"), &ledger->rules))
        return error_set(error, _("this is not a saved table"));
    ledger->port = field_read_int(json_member(object, "port"), 0, MAX_PORT);
    ledger->deals = field_read_int(json_member(object, "deals"), 0, INT32_MAX);
    ledger->clock = field_read_int(json_member(object, "clock"), 0, MAX_CLOCK_SECONDS);
    ledger->allows_help = field_read_flag(json_member(object, "help"));
    ledger->is_paused = field_read_flag(json_member(object, "paused"));
    ledger->match = field_read_int(json_member(object, "match"), 0, INT32_MAX / 2);
    ledger->is_guarded = field_read_flag(json_member(object, "guarded"));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        read_computer(&ledger->computers[seat], json_element(json_member(object, "seats"), seat));
    read_seal(&ledger->seal, json_element(json_member(object, "seals"), 0));
    read_seal(&ledger->saved_seal, json_element(json_member(object, "seals"), 1));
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
