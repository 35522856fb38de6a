#include "record/record_writer.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "record/fields.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

struct RecordWriter {
    FILE *out;
    int lock; /* held on an ordinary file */
    Record header;
    size_t game_count;
    char path[];
};

static void write_text(FILE *out, RecordKey key, Seat seat, const char *text)
{
    char harmless[SPEC_TEXT_SIZE];
    text_copy_harmless(harmless, sizeof harmless, text);
    if (*text != '\0')
        fprintf(out, "%s %d: %s\n", RECORD_KEYS[key], seat, harmless);
}

static void write_header(FILE *out, const Record *record)
{
    const Match *match = &record->match;
    char text[SPEC_TEXT_SIZE];
    struct tm time;
    fprintf(out, "gongzhu record %d\n", RECORD_VERSION);
    if (record->started != 0 && gmtime_r(&record->started, &time) != NULL &&
        strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S UTC", &time) > 0)
        fprintf(out, "started: %s\n", text);
    fprintf(out, "rules: %s\n", rules_format(text, &match->rules));
    fprintf(out, "seed: %" PRIu64 "\n", match->seed);
    if (match->independent)
        fputs("games: independent\n", out);
    else if (match->game_limit > 0)
        fprintf(out, "games: %zu\n", match->game_limit);
    if (record->goes_on_elsewhere || record->planned != NULL)
        fprintf(out, "deals: %s\n", record->goes_on_elsewhere ? "hosted" : "listed");
    FOR_EACH_SEAT (seat, match->rules.seats) {
        const PlayerSpec *player = &record->players[seat];
        write_text(out, KEY_SEAT, seat, player->is_friend ? "friend" : spec_format(text, player));
        write_text(out, KEY_NAME, seat,
                   player->kind == PLAYER_HUMAN ? record->names[seat] : player->label);
    }
}

static void write_tricks(FILE *out, const Table *table)
{
    for (int index = 0; table_first_ply(table, index) < table->ply; index++) {
        const Trick trick = table_trick(table, index);
        char line[sizeof "0:" + MAX_SEATS * sizeof(PlayName)] = {(char)('0' + trick.leader), ':'};
        char *end = line + strlen(line);
        for (int place = 0; place < trick.count; place++)
            end = stpcpy(stpcpy(end, " "), play_name(trick.plays[place]).text);
        *end++ = '\n';
        fwrite(line, 1, (size_t)(end - line), out);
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

static void write_seats(FILE *out, SeatSet seats)
{
    FOR_EACH_SEAT (seat, MAX_SEATS)
        if ((seats & seat_bit(seat)) != 0)
            fprintf(out, " %d", seat);
}

/* Choices made together are not saved until all are in, since nobody has seen them yet. */
static SeatSet seats_exposed(const Game *game)
{
    const Table *table = &game->table;
    if (!table->exposing_due)
        return table->rules.exposing ? seats_all(table->rules.seats) : 0;
    return table->rules.expose_order == EXPOSE_IN_TURNS ? game->decided : 0;
}

static void write_stand_ins(FILE *out, const Game *game, TurnSet turns)
{
    const Table *table = &game->table;
    const Rules *rules = &table->rules;
    SeatSet exposers = 0;
    FOR_EACH_SEAT (seat, rules->seats)
        if (turns_have(&turns, rules_exposing_turn(rules, seat)))
            exposers |= seat_bit(seat) & seats_exposed(game);
    bool has_played = false;
    for (int ply = 0; ply < table->ply; ply++)
        has_played |= turns_have(&turns, ply);
    if (exposers == 0 && !has_played)
        return;
    fputs("stand-ins:", out);
    write_seats(out, exposers);
    for (int ply = 0; ply < table->ply; ply++) {
        if (turns_have(&turns, ply) && rules->decks == 1)
            fprintf(out, " %s", play_name(table->plays[ply]).text);
        else if (turns_have(&turns, ply))
            fprintf(out, " %d/%d", table_trick_at(table, ply) + 1, table_player_at(table, ply));
    }
    putc('\n', out);
}

static void write_exposure(FILE *out, const Game *game)
{
    char cards[EXPOSURE_TEXT_SIZE];
    if (seats_exposed(game) == 0)
        return;
    if (game->table.exposing_due) {
        fputs("decided:", out);
        write_seats(out, game->decided);
        putc('\n', out);
    }
    const Exposure chosen = exposure_total(game->chosen);
    fputs("exposed:", out);
    if (chosen == 0 || game->table.rules.decks == 1)
        fprintf(out, " %s", chosen != 0 ? exposure_format(cards, chosen, ' ') : "none");
    else
        FOR_EACH_SEAT (seat, game->table.rules.seats)
            if (game->chosen[seat] != 0)
                fprintf(out, " %d:%s", seat, exposure_format(cards, game->chosen[seat], ','));
    putc('\n', out);
}

static void write_game(FILE *out, size_t number, const Game *game, AidSet aids, TurnSet stand_ins)
{
    const Table *table = &game->table;
    const Deal deal = game_deal(game);
    char cards[CARD_LIST_SIZE];
    fprintf(out, "\ngame %zu\n", number);
    if (deal_is_whole(&deal, &table->rules))
        FOR_EACH_SEAT (seat, table->rules.seats)
            fprintf(out, "hand %d: %s\n", seat, pile_format(cards, deal.hands[seat], ' '));
    fprintf(out, "first: %d\n", table->leaders[0]);
    write_aids(out, aids);
    write_stand_ins(out, game, stand_ins);
    write_exposure(out, game);
    write_tricks(out, table);
    if (table_is_over(table)) {
        int scores[MAX_SEATS];
        table_scores(table, scores);
        FOR_EACH_SEAT (seat, table->rules.seats)
            fprintf(out, seat == 0 ? "result: %d" : " %d", scores[seat]);
        putc('\n', out);
    }
}

static void write_planned_deal(FILE *out, size_t number, const Deal *deal, int seats)
{
    char cards[CARD_LIST_SIZE];
    fprintf(out, "deal %zu:", number);
    FOR_EACH_SEAT (seat, seats)
        fprintf(out, "%s %s", seat > 0 ? " |" : "", pile_format(cards, deal->hands[seat], ' '));
    putc('\n', out);
}

size_t record_part_count(const Record *record)
{
    const size_t games = record->match.game_count;
    return 1 + (record->planned_count > games ? record->planned_count : games);
}

void record_write_part(FILE *out, const Record *record, size_t part)
{
    const Match *match = &record->match;
    if (part == 0) {
        write_header(out, record);
    } else if (part <= match->game_count) {
        const GameLog *log = &match->games[part - 1];
        const Game game = match_game_at(match, (Cursor){part - 1, MAX_PACK_SIZE});
        write_game(out, record_game_number(record, part - 1), &game, log->aids, log->stand_ins);
    } else {
        if (part == match->game_count + 1)
            putc('\n', out);
        write_planned_deal(out, part, &record->planned[part - 1], match->rules.seats);
    }
}

char *record_part_text(const Record *record, size_t part)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out != NULL)
        record_write_part(out, record, part);
    return file_close_text(out, &text);
}

void record_write(FILE *out, const Record *record)
{
    for (size_t part = 0; part < record_part_count(record); part++)
        record_write_part(out, record, part);
}

/* Whether the file has games that people played or typed: a pad, or a record but our lists. */
static bool holds_played_games(const char *path)
{
    Error error;
    Line line;
    Fields fields;
    bool is_record = false;
    bool is_list = false;
    bool has_person = false;
    LineReader *lines = lines_open(path, MAX_DATA_FILE_BYTES, &error);
    for (int seen = 0; lines != NULL && seen <= MAX_TITLE_LINES &&
                       lines_next(lines, &line, &error) == LINE_READ;) {
        fields_split(&fields, line);
        seen += fields.count > 0;
        is_list |= fields.key == KEY_GAMES && fields_match(&fields, 1, "independent");
        has_person |= fields.key == KEY_SEAT && fields_match(&fields, 2, "human");
        is_record |= (fields_match(&fields, 0, "gongzhu") &&
                      (fields_match(&fields, 1, "record") || fields_match(&fields, 1, "pad"))) ||
                     (fields.play_count >= MIN_SEATS && fields_look_like_trick(&fields));
        if (fields.play_count >= MIN_SEATS && is_record)
            break;
    }
    lines_close(lines);
    return is_record && (!is_list || has_person);
}

/* Devices and pipes are not locked: many runs may share /dev/null. */
static bool open_file(RecordWriter *writer, Error *error)
{
    const char *path = writer->path;
    struct stat status;
    if (stat(path, &status) == 0 && file_is_read_only(&status))
        return file_fail_read_only(path, error);
    writer->out = fopen(path, "ae");
    if (writer->out == NULL || fstat(fileno(writer->out), &status) != 0)
        return file_fail_to_write(path, error);
    if (!S_ISREG(status.st_mode))
        return true;
    writer->lock = file_lock(path, 0).descriptor;
    if (writer->lock == NO_FILE)
        return errno == EWOULDBLOCK ? file_fail_in_use(path, error)
                                    : file_fail_to_write(path, error);
    return !holds_played_games(path) ||
           error_set(error,
                     _("%s: it holds cards that gongzhu match did not write, so it is not "
                       "overwritten; name another file"),
                     path);
}

RecordWriter *record_writer_open(const char *path, const Rules *rules, uint64_t seed,
                                 const PlayerSpec players[MAX_SEATS], Error *error)
{
    RecordWriter *writer = allocate(1, sizeof *writer + strlen(path) + 1, error);
    if (writer == NULL)
        return NULL;
    writer->out = stdout;
    writer->lock = NO_FILE;
    writer->header.match = (Match){.rules = *rules, .seed = seed, .independent = true};
    memcpy(writer->header.players, players, rules->seats * sizeof *players);
    memcpy(writer->path, path, strlen(path) + 1);
    if (strcmp(path, "-") == 0 || open_file(writer, error))
        return writer;
    record_writer_abandon(writer);
    return NULL;
}

static bool replace_contents(const RecordWriter *writer)
{
    if (writer->lock != NO_FILE && ftruncate(writer->lock, 0) != 0)
        return false;
    write_header(writer->out, &writer->header);
    return true;
}

bool record_writer_add(RecordWriter *writer, const Game *game, Error *error)
{
    if (writer->game_count == MAX_RECORD_GAMES)
        return error_set(error, _("%s: a record holds at most %d games"), writer->path,
                         MAX_RECORD_GAMES);
    if (writer->game_count == 0 && !replace_contents(writer))
        return file_fail_to_write(writer->path, error);
    write_game(writer->out, ++writer->game_count, game, 0, (TurnSet){0});
    return !ferror(writer->out) || file_fail_to_write(writer->path, error);
}

bool record_writer_close(RecordWriter *writer, Error *error)
{
    if (writer == NULL)
        return true;
    bool written = (writer->game_count > 0 || replace_contents(writer)) &&
                   fflush(writer->out) == 0 && !ferror(writer->out);
    if (writer->out != stdout)
        written = fclose(writer->out) == 0 && written;
    writer->out = NULL;
    if (!written)
        file_fail_to_write(writer->path, error);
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
