#include "fuzz/targets.h"
#include "ai/zero/network_file.h"
#include "arena/merge.h"
#include "base/words.h"
#include "challenge/logbook.h"
#include "config/settings_loader.h"
#include "config/settings_writer.h"
#include "core/rules_text.h"
#include "net/remark.h"
#include "net/request.h"
#include "net/room_state.h"
#include "pad/format.h"
#include "protocol/protocol.h"
#include "record/comments.h"
#include "record/hands.h"
#include "record/record_json.h"
#include "record/record_writer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define require(condition) ((condition) ? (void)0 : broken(#condition))

/* A file in memory, which the readers open by its path. */
typedef struct {
    FILE *stream;
    char path[32];
} MemoryFile;

static _Noreturn void broken(const char *promise)
{
    fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static MemoryFile file_of(const uint8_t *bytes, size_t size)
{
    const int descriptor = memfd_create("fuzz", 0);
    MemoryFile file = {.stream = fdopen(descriptor, "w+")};
    require(file.stream != NULL && (size == 0 || write(descriptor, bytes, size) == (ssize_t)size));
    snprintf(file.path, sizeof file.path, "/proc/self/fd/%d", descriptor);
    return file;
}

static void require_harmless(const Error *error)
{
    Error cleaned = *error;
    text_make_harmless(cleaned.message);
    require(error->message[0] != '\0' && strcmp(cleaned.message, error->message) == 0);
}

static void require_same_games(const Match *one, const Match *other)
{
    require(one->game_count == other->game_count && rules_equal(&one->rules, &other->rules));
    for (size_t i = 0; i < one->game_count; i++) {
        const GameLog *a = &one->games[i];
        const GameLog *b = &other->games[i];
        require(a->first == b->first && memcmp(a->exposed, b->exposed, sizeof a->exposed) == 0 &&
                a->play_count == b->play_count &&
                memcmp(a->plays, b->plays, sizeof *a->plays * (size_t)a->play_count) == 0);
    }
}

static void require_reads_back(const Record *record)
{
    const MemoryFile file = file_of(NULL, 0);
    Record again;
    Problems problems = {0};
    record_write(file.stream, record);
    fflush(file.stream);
    require(record_read(&again, file.path, NULL, &problems) && problems.errors == 0);
    require_same_games(&record->match, &again.match);
    record_write_json(file.stream, &again);
    record_free(&again);
    fclose(file.stream);
}

/* A record that is resumed must still be sound with its title and comments put back. */
static void require_comments_harmless(const uint8_t *bytes, size_t size)
{
    Record record;
    Record again;
    Problems problems = {0};
    Comments comments = {0};
    if (record_parse(&record, &comments, "r", (const char *)bytes, size, &problems) &&
        record_is_unfinished(&record) && comments_finish(&comments, &(Error){0})) {
        const MemoryFile file = file_of(NULL, 0);
        for (size_t part = 0; part < record_part_count(&record); part++)
            require(comments_write_part(&comments, file.stream, &record, part));
        fflush(file.stream);
        require(record_read(&again, file.path, NULL, &problems) && problems.errors == 0);
        require_same_games(&record.match, &again.match);
        record_free(&again);
        fclose(file.stream);
    }
    record_free(&record);
    comments_free(&comments);
}

static void read_record(const uint8_t *bytes, size_t size, const Rules *society_rules)
{
    const MemoryFile file = file_of(bytes, size);
    Record record;
    Record branch;
    Error error;
    Problems problems = {.tell = require_harmless};
    const bool usable = record_read(&record, file.path, society_rules, &problems);
    fclose(file.stream);
    require(usable || problems.errors > 0);
    if (!usable)
        return;
    require_comments_harmless(bytes, size);
    FOR_EACH_SEAT (seat, MAX_SEATS)
        require(record.players[seat].command[0] == '\0');
    if (record_is_unfinished(&record))
        require_reads_back(&record);
    if (record.match.game_count > 0 &&
        record_branch(&branch, &record, match_end(&record.match), &error)) {
        require_reads_back(&branch);
        record_free(&branch);
    }
    record_free(&record);
}

static void fuzz_record(const uint8_t *bytes, size_t size)
{
    read_record(bytes, size, NULL);
}

/* For files that do not say their rules. A size that is a multiple of four has the usual shape. */
static Rules rules_by_size(size_t size)
{
    static const char *const SHAPES[] = {"seats=4", "seats=3", "seats=5", "decks=2"};
    Rules rules = rules_preset((Preset)(size / COUNT_OF(SHAPES) % PRESET_COUNT));
    require(rules_parse(&rules, SHAPES[size % COUNT_OF(SHAPES)], &(Error){0}));
    return rules;
}

static void fuzz_arena(const uint8_t *bytes, size_t size)
{
    const Rules rules = rules_by_size(size);
    read_record(bytes, size, &rules);
}

static void fuzz_pad(const uint8_t *bytes, size_t size)
{
    const MemoryFile file = file_of(bytes, size);
    const MemoryFile copy = file_of(NULL, 0);
    Pad pad;
    static Pad again; /* two are too much for one frame */
    Error error;
    if (pad_read(&pad, file.path, &error)) {
        pad_write(copy.stream, &pad);
        fflush(copy.stream);
        require(pad_check(&pad, &error) && pad_read(&again, copy.path, &error));
        require(pad.game_count == again.game_count &&
                memcmp(pad_standing(&pad).totals, pad_standing(&again).totals,
                       sizeof(int[MAX_SEATS])) == 0);
    } else {
        require_harmless(&error);
    }
    fclose(file.stream);
    fclose(copy.stream);
}

static void fuzz_challenges(const uint8_t *bytes, size_t size)
{
    const MemoryFile file = file_of(bytes, size);
    Logbook logbook;
    Error error;
    if (logbook_read_at(&logbook, 0, file.path, &error))
        for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++)
            require(logbook.rungs[strength].wins <= logbook.rungs[strength].matches);
    else
        require_harmless(&error);
    fclose(file.stream);
}

static void fuzz_hands(const uint8_t *bytes, size_t size)
{
    const MemoryFile file = file_of(bytes, size);
    Error error;
    Deal deal;
    const Rules rules = rules_by_size(size);
    DealList *list = deal_list_load(file.path, &rules, 0, NULL, &error);
    if (list == NULL)
        require_harmless(&error);
    for (int64_t i = 0; list != NULL && i < deal_list_count(list); i++)
        require(deal_list_get(list, i, &deal, &error) && deal_is_whole(&deal, &rules));
    deal_list_free(list);
    fclose(file.stream);
}

static void fuzz_config(const uint8_t *bytes, size_t size)
{
    const MemoryFile file = file_of(bytes, size);
    const MemoryFile printed = file_of(NULL, 0);
    Settings settings;
    Settings again = {0};
    Problems problems = {.tell = require_harmless};
    if (settings_load(&settings, file.path, &problems)) {
        settings_write(printed.stream, &settings);
        fflush(printed.stream);
        require(settings_load(&again, printed.path, &problems));
        require(rules_equal(&again.rules, &settings.rules) &&
                strcmp(again.name, settings.name) == 0);
    }
    settings_free(&again);
    settings_free(&settings);
    fclose(printed.stream);
    fclose(file.stream);
}

static void fuzz_player(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    PlayerSpec shark = spec_of_family(&MR_GREED);
    snprintf(shark.label, sizeof shark.label, "shark");
    char full[SPEC_TEXT_SIZE];
    PlayerSpec spec;
    PlayerSpec again;
    Rules rules = rules_standard();
    Error error;
    if (spec_parse(&spec, text, &(const Profiles){&shark, 1}, &error)) {
        require(spec_parse(&again, spec_format(full, &spec), NULL, &error));
        require(again.kind == spec.kind && again.family == spec.family);
    } else {
        require_harmless(&error);
    }
    if (!rules_parse(&rules, text, &error))
        require_harmless(&error);
    free(text);
}

/* MrGreed samples the hidden hands, so a position that is wrongly thought possible would show. */
static void fuzz_protocol(const uint8_t *bytes, size_t size)
{
    const char *line = (const char *)bytes;
    char reply[PROTOCOL_TEXT_SIZE];
    PlayerSpec spec;
    Request request;
    Error error;
    Turn turn = {.error = &error};
    PlayerResources *resources = player_resources_new("", cpu_best_path(), &error);
    require(spec_parse(&spec, "MrGreed:samples=2,expose_deals=1", NULL, &error));
    Engine engine = {.player = spec_create_player(&spec, resources, &error)};
    require(engine_answer(&engine, line, size, reply, &error) && strchr(reply, '\033') == NULL);
    if (request_parse(&request, line, size, &error))
        require(reply_parse(&turn, request.kind, reply, strlen(reply)) &&
                (request.kind == REQUEST_PLAY
                     ? table_judge(&request.table, request.hand, turn.play) == PLAY_LEGAL
                     : pile_holds(request.hand, exposure_pile(turn.exposed))));
    for (RequestKind kind = REQUEST_PLAY; kind <= REQUEST_EXPOSE; kind++)
        if (!reply_parse(&turn, kind, line, size))
            require_harmless(&error);
    player_destroy(engine.player);
    player_resources_free(resources);
}

static void fuzz_shard(const uint8_t *bytes, size_t size)
{
    Merger *merger = calloc(1, sizeof *merger);
    Error error;
    require(merger != NULL);
    if (merger_add_text(merger, "shard", (const char *)bytes, size, &error) &&
        merger_finish(merger, &error)) {
        const MemoryFile file = file_of(NULL, 0);
        result_write_json(file.stream, &merger->whole);
        fclose(file.stream);
    } else {
        require_harmless(&error);
    }
    free(merger);
}

static void decode_and_think(const uint8_t *bytes, size_t size, CpuPath cpu)
{
    Error error;
    Networks *networks = networks_decode(bytes, size, cpu, &error);
    if (networks == NULL) {
        require_harmless(&error);
        return;
    }
    const Rules rules = rules_standard();
    const Deal deal = deal_from_seed(&rules, 1, 0);
    Game game;
    game_start(&game, &rules, &deal, 0);
    const View view = game_view(&game, 0);
    float log_odds[CARD_SLOTS][MAX_OTHERS];
    Activations units;
    networks_look(networks, &units, &view, NO_CARD);
    networks_locate(networks, &view, log_odds);
    networks_free(networks);
}

/* The smallest sound file of `depth` layers, with `pattern` repeated as its weights. */
static uint8_t *network_of(int depth, const uint8_t *pattern, size_t length, size_t *size)
{
    static const int widths[] = {WIDTH_STEP, WIDTH_STEP};
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_of(kind, widths, depth);
    Networks *networks = networks_new(shapes, ALL_SHAPES, CPU_PORTABLE);
    require(networks != NULL);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        uint8_t *weights = (uint8_t *)networks->nets[kind].weights;
        const size_t total = shape_weight_count(&shapes[kind]) * sizeof(Fixed);
        for (size_t at = 0; at < total; at += length)
            memcpy(weights + at, pattern, total - at < length ? total - at : length);
    }
    uint8_t *file = networks_encode(networks, size);
    require(file != NULL);
    networks_free(networks);
    return file;
}

/* Random bytes never get past the size and the checksum. So input that does not start like a
 * network file is a recipe for one: flags, a byte to spoil and how, then the weights. */
static void fuzz_network(const uint8_t *bytes, size_t size)
{
    enum { DEEPER = 1, PORTABLE = 2, RECIPE_SIZE = 3, CHECKSUM_SIZE = 8 };
    if (size <= RECIPE_SIZE || bytes[0] == 'G') {
        decode_and_think(bytes, size, CPU_PORTABLE);
        return;
    }
    size_t length = 0;
    uint8_t *file =
        network_of(1 + (bytes[0] & DEEPER), bytes + RECIPE_SIZE, size - RECIPE_SIZE, &length);
    file[bytes[1]] ^= bytes[2];
    const uint64_t checksum = checksum_of(file, length - CHECKSUM_SIZE);
    for (int i = 0; i < CHECKSUM_SIZE; i++)
        file[length - CHECKSUM_SIZE + i] = (uint8_t)(checksum >> CHAR_BIT * i);
    decode_and_think(file, length, (bytes[0] & PORTABLE) != 0 ? CPU_PORTABLE : cpu_best_path());
    free(file);
}

static void require_harmless_text(const char *text)
{
    Error copy = {0};
    snprintf(copy.message, sizeof copy.message, "-%s", text);
    require_harmless(&copy);
}

static void hear_as_server(WireLine line)
{
    RoomRequest request;
    Error error;
    if (!room_request_parse(&request, line, &error))
        require_harmless(&error);
    else
        require(request.kind < ROOM_VERB_COUNT && request.seat < MAX_SEATS);
    require_harmless_text(request.name);
    require_harmless_text(request.text);
}

static void hear_as_client(WireLine line, Match *games)
{
    JsonValue *message = json_parse(line.text, line.size, NULL, &(Error){0});
    RoomState state;
    Remark remark;
    if (room_state_read(&state, message) && state.gathering.match > 0) {
        const Table *table = &state.seat.table;
        const Table again = table_rewound(table, table->ply);
        require(pile_equal(again.played, table->played) &&
                (state.seat.legal & ~state.seat.hand.any) == 0);
        require_harmless_text(state.seat.sitters[0].name);
    }
    if (remark_read(&remark, message))
        require_harmless_text(remark.text);
    if (past_game_read(games, message))
        require(game_log_is_complete(&games->games[games->game_count - 1]));
    json_free(message);
}

/* The bytes come in two pieces, and each line is given to both sides. */
static void fuzz_table(const uint8_t *bytes, size_t size)
{
    int ends[2];
    Match games = {0};
    require(wire_pair(ends, &(Error){0}));
    Wire wire = wire_open(ends[0]);
    size = size < MAX_UNSENT_BYTES ? size : MAX_UNSENT_BYTES;
    require(write(ends[1], bytes, size / 2) == (ssize_t)(size / 2));
    for (bool has_rest = true; !wire.has_ended; has_rest = false) {
        WireLine line;
        wire_receive(&wire);
        for (WireResult result; (result = wire_take_line(&wire, &line)) != WIRE_NO_LINE;)
            if (result == WIRE_LINE) {
                require(line.size <= MAX_MESSAGE_BYTES &&
                        memchr(line.text, '\n', line.size) == NULL);
                hear_as_server(line);
                hear_as_client(line, &games);
            }
        if (has_rest)
            require(write(ends[1], bytes + size / 2, size - size / 2) >= 0 && close(ends[1]) == 0);
    }
    wire_close(&wire);
    match_free(&games);
}

const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {
    {"table", fuzz_table, 2000},           {"record", fuzz_record, 2000},
    {"arena", fuzz_arena, 2000},           {"hands", fuzz_hands, 2000},
    {"config", fuzz_config, 1000},         {"player", fuzz_player, 5000},
    {"protocol", fuzz_protocol, 5000},     {"shard", fuzz_shard, 2000},
    {"network", fuzz_network, 40},         {"pad", fuzz_pad, 1000},
    {"challenges", fuzz_challenges, 1000},
};
