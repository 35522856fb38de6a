#include "record/import.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "core/typed_cards.h"
#include "record/hands.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>

PRINTF_LIKE(4, 0)
static void report(const Import *import, Severity severity, long line, const char *format,
                   va_list arguments)
{
    const Fields *fields = &import->fields;
    Error cause;
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    text_make_harmless(cause.message);
    if (line == THIS_LINE && !tokens_are_utf8(&fields->tokens))
        lines_fail_not_utf8(&cause);
    problems_add(import->problems, severity, import->file,
                 line == THIS_LINE ? fields->line.number : line, &cause);
}

void import_fail(Import *import, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(import, PROBLEM_ERROR, line, format, arguments);
    va_end(arguments);
    import->record->damaged = true;
}

void import_warn(Import *import, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(import, PROBLEM_WARNING, line, format, arguments);
    va_end(arguments);
}

/* The fields have lost their '=' signs, but a preset stands alone and the rest come in pairs. */
bool import_read_rules(Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    const bool has_preset = fields->count % 2 == 0;
    char text[sizeof fields->tokens.text];
    char *end = text;
    if (fields->count == 1)
        return error_set(error, _("expected PRESET[,KEY=VALUE...] after \"rules\""));
    for (int i = 1; i < fields->count; i++) {
        if (fields_match(fields, i - 1, rule_option(RULE_TARGET)->name) &&
            word_is_digit_group(fields_word(fields, i + 1)))
            return word_fail_grouped(fields->at[i].word, fields->at[i + 1].word, error);
        end = stpcpy(stpcpy(end, i == 1                ? ""
                                 : i % 2 == has_preset ? "="
                                                       : ","),
                     fields->at[i].word);
    }
    Rules rules = rules_standard();
    if (!rules_parse(&rules, text, error))
        return false;
    import->record->match.rules = rules;
    return true;
}

bool import_read_trick(const Import *import, StatedTrick *trick, Error *error)
{
    const Fields *fields = &import->fields;
    const int seats = import->rules->seats;
    *trick = (StatedTrick){.line = fields->line.number};
    if (!fields_seat(fields, 0, seats, &trick->leader, error))
        return error_prefix(error, _("a trick starts with its leader: "));
    if (!fields_check_plays(fields, 1, error))
        return false;
    if (fields->count - 1 > seats)
        return error_set(error, _("expected %d plays in the trick, but there are %d"), seats,
                         fields->count - 1);
    for (int i = 1; i < fields->count; i++)
        trick->plays[trick->count++] = fields->at[i].play;
    return true;
}

bool import_add_trick(const Import *import, StatedGame *game, const StatedTrick *trick,
                      Error *error)
{
    if (game->trick_count == rules_hand_size(import->rules))
        return error_set(error, _("the game is over before this trick"));
    game->tricks[game->trick_count++] = *trick;
    return true;
}

static bool is_digit_word(const Field *field)
{
    return field->play == NO_CARD && isdigit((unsigned char)field->word[0]) &&
           field->word[1] == '\0';
}

bool import_read_exposure(const Import *import, StatedExposure *exposure, Error *error)
{
    const Fields *fields = &import->fields;
    const int decks = import->rules->decks;
    Seat seat = NO_SEAT;
    exposure->line = fields->line.number;
    for (int i = 1 + fields_match(fields, 1, "none"); i < fields->count;) {
        char text[MAX_TYPED_CARDS_BYTES] = "";
        size_t used = 0;
        if (is_digit_word(&fields->at[i]) &&
            !fields_seat(fields, i++, import->rules->seats, &seat, error))
            return false;
        for (; i < fields->count && !is_digit_word(&fields->at[i]) && used < sizeof text; i++) {
            const Field *field = &fields->at[i];
            used += (size_t)snprintf(text + used, sizeof text - used, "%s ",
                                     field->play != NO_CARD ? play_name(field->play).text
                                                            : field->word);
        }
        if (!typed_exposure_add(&exposure->cards, text, decks, error) ||
            (seat != NO_SEAT && !typed_exposure_add(&exposure->by_seat[seat], text, decks, error)))
            return false;
    }
    return true;
}

void import_read_result(Import *import, StatedGame *game)
{
    const Fields *fields = &import->fields;
    const int seats = import->rules->seats;
    bool is_sound = fields->count == 1 + seats;
    FOR_EACH_SEAT (seat, seats) {
        long long score = 0;
        is_sound &= word_to_integer(fields_word(fields, 1 + seat), INT_MIN, INT_MAX, &score);
        game->result[seat] = (int)score;
    }
    const bool is_cut_off = !fields->line.ended && fields->count <= 1 + seats;
    if (is_sound)
        game->result_line = fields->line.number;
    else
        (is_cut_off ? import_warn : import_fail)(
            import, THIS_LINE, _("expected %d whole numbers, so the result is not checked"), seats);
}

/* A game on its way in. A check that fails leaves the place and the cause here. */
typedef struct {
    const StatedGame *game;
    Game followed; /* as far as its tricks tell it */
    Deal deal;
    Seat first;
    long line;
    Error error;
} Entry;

static long line_of_ply(const Entry *entry, int ply)
{
    return entry->game->tricks[table_trick_at(&entry->followed.table, ply)].line;
}

/* The seat is taken to hold just what it plays, so only what needs no hands can be wrong. */
static bool follow_play(Entry *entry, Play play)
{
    Game *game = &entry->followed;
    const Table *table = &game->table;
    const CardSet spent = pile_minus(play_pile(play), table_unplayed(table)).any;
    game->hands[table->turn] = play_pile(play);
    if (game_check_play(game, play, &entry->error)) {
        game_play(game, play);
        return true;
    }
    const Error cause = entry->error;
    for (int ply = 0; ply < table->ply; ply++)
        if ((play_cards(table->plays[ply]) & spent) != 0 && !table_is_over(table))
            return error_set(&entry->error, _("%s; it is also on line %ld"), cause.message,
                             line_of_ply(entry, ply));
    return false;
}

static bool refuse_first_leader(Entry *entry, Seat due, Seat leader)
{
    return error_set(&entry->error, _("wrong leader: seat %d leads first, not seat %d"), due,
                     leader);
}

static bool follow_trick(Entry *entry, const StatedTrick *trick, bool may_be_short)
{
    const Table *table = &entry->followed.table;
    const Seat due = table->turn;
    entry->line = trick->line;
    if (trick->count < table->rules.seats && !may_be_short)
        return error_set(&entry->error, _("short trick: expected %d plays, but there are %d"),
                         table->rules.seats, trick->count);
    for (int place = 0; place < trick->count; place++)
        if (!follow_play(entry, trick->plays[place]))
            return false;
    if (trick->leader == due)
        return true;
    if (trick == entry->game->tricks)
        return refuse_first_leader(entry, due, trick->leader);
    return error_set(&entry->error,
                     _("wrong leader: seat %d took the last trick, so it leads, not seat %d"), due,
                     trick->leader);
}

/* What needs no hands is checked first, since a slip of that kind makes nonsense of the hands. */
static bool follow_tricks(Entry *entry, const Rules *match_rules)
{
    const StatedGame *game = entry->game;
    const Rules rules = rules_without_opening(match_rules);
    const Table *table = &entry->followed.table;
    game_start(&entry->followed, &rules, &entry->deal, entry->first != NO_SEAT ? entry->first : 0);
    for (int i = 0; i < game->trick_count; i++)
        if (!follow_trick(entry, &game->tricks[i],
                          i + 1 == game->trick_count && game->result_line == 0))
            return false;
    entry->line = game->result_line;
    if (game->result_line == 0 || game->trick_count == 0 || table_is_over(table))
        return true;
    if (rules.decks > 1)
        return error_set(&entry->error, _("the game is cut off after %d of its %d cards"),
                         pile_count(table->played), rules_pack_size(&rules));
    return error_set(&entry->error, _("expected %d tricks before the result, but there are %d"),
                     rules_hand_size(&rules), table_tricks(table));
}

static bool find_hands(Entry *entry, const Rules *rules)
{
    const StatedGame *game = entry->game;
    if (memcmp(game->hand_lines, (const long[MAX_SEATS]){0}, sizeof game->hand_lines) == 0) {
        entry->deal = game_deal(&entry->followed);
        return true;
    }
    Pile left = rules_pack(rules);
    entry->deal = game->deal;
    FOR_EACH_SEAT (seat, rules->seats) {
        const Pile hand = game->deal.hands[seat];
        entry->line = game->hand_lines[seat] != 0 ? game->hand_lines[seat] : game->line;
        if (pile_count(hand) != rules_hand_size(rules))
            return error_set(&entry->error, _("expected %d cards in hand %d, but there are %d"),
                             rules_hand_size(rules), seat, pile_count(hand));
        if (!hands_deal_out(&left, hand, rules, &entry->error))
            return false;
    }
    return true;
}

/* The game just before this one in the file, or NULL if that is missing or was wrong. */
static const GameLog *game_before(const Import *import)
{
    const Record *record = import->record;
    const size_t count = record->match.game_count;
    const bool is_there =
        count > 0 && record_game_number(record, count - 1) + 1 == import->games_seen;
    return is_there ? &record->match.games[count - 1] : NULL;
}

static bool check_first_leader(Entry *entry, const Import *import)
{
    const Match *match = &import->record->match;
    const StatedGame *game = entry->game;
    const GameLog *before = game_before(import);
    Seat due = entry->first != NO_SEAT ? entry->first : 0;
    if (match->independent || import->games_seen == 1)
        due = deal_opener(&entry->deal, &match->rules, due);
    else if (before != NULL && game_log_is_complete(before))
        due = match_next_leader(match, &entry->deal);
    if (entry->first == NO_SEAT)
        entry->first = due;
    entry->line = game->first_line != 0 ? game->first_line : game->tricks[0].line;
    return due == entry->first || refuse_first_leader(entry, due, entry->first);
}

static bool expose_so_far(Entry *entry, Match *match, const Exposure by_seat[MAX_SEATS])
{
    const StatedGame *game = entry->game;
    entry->line = game->decided_line;
    for (int step = 0; step < match->rules.seats; step++) {
        const Seat seat = seat_after(entry->first, step, match->rules.seats);
        const bool has_decided = (game->decided & seat_bit(seat)) != 0;
        if (has_decided && !match_expose_seat(match, seat, by_seat[seat], &entry->error))
            return false;
        if (!has_decided && by_seat[seat] != 0)
            return error_set(&entry->error, _("%s is exposed by a seat that has not decided"),
                             card_name(cards_lowest(exposure_cards(by_seat[seat]))));
    }
    return true;
}

/* A card may go without its seat where the hands leave no doubt. With one deck it may even where
 * they are not all known, and is then nobody's. */
static bool find_exposers(Entry *entry, const Rules *rules, Exposure by_seat[MAX_SEATS],
                          Exposure *unclaimed)
{
    const StatedExposure *stated = &entry->game->exposed;
    const Pile *hands = entry->deal.hands;
    Pile unknown = rules_pack(rules);
    Pile spare[MAX_SEATS];
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        unknown = pile_minus(unknown, hands[seat]);
        spare[seat] = pile_minus(hands[seat], exposure_pile(stated->by_seat[seat]));
    }
    const Pile loose =
        pile_minus(exposure_pile(stated->cards), exposure_pile(exposure_total(stated->by_seat)));
    deal_share_exposure(by_seat, spare, exposure_of(loose) | (stated->cards & FACE_UP_MARKS));
    const CardSet left = pile_minus(loose, exposure_pile(exposure_total(by_seat))).any;
    CardSet doubtful = rules->decks > 1 ? left : 0;
    FOR_EACH_SEAT (seat, rules->seats) {
        const Pile unplayed = pile_minus(exposure_pile(stated->by_seat[seat]), hands[seat]);
        if (!pile_holds(unknown, unplayed))
            return error_set(&entry->error, _("seat %d cannot expose %s"), seat,
                             card_name(cards_lowest(pile_minus(unplayed, unknown).any)));
        unknown = pile_minus(unknown, unplayed);
        doubtful |= by_seat[seat] & ~hands[seat].both & rules_pack(rules).both &
                    ~exposure_pile(stated->cards).both;
        by_seat[seat] = exposure_plus(by_seat[seat], stated->by_seat[seat]);
    }
    *unclaimed = exposure_within(stated->cards, left);
    return doubtful == 0 ||
           error_set(&entry->error, _("say which seat exposed %s, as in \"exposed: 2:%s\""),
                     card_name(cards_lowest(doubtful)), card_name(cards_lowest(doubtful)));
}

static bool expose(Entry *entry, Match *match, GameLog *log)
{
    const StatedExposure *stated = &entry->game->exposed;
    const bool has_begun = entry->followed.table.ply > 0;
    Exposure by_seat[MAX_SEATS] = {0};
    entry->line = stated->line;
    if (stated->cards != 0 && (!exposure_check(&match->rules, stated->cards, &entry->error) ||
                               !find_exposers(entry, &match->rules, by_seat, &log->unclaimed)))
        return false;
    if (entry->game->decided_line != 0 && !has_begun)
        return expose_so_far(entry, match, by_seat);
    return !match->rules.exposing || (stated->line == 0 && !has_begun) ||
           match_expose_seats(match, by_seat, &entry->error);
}

static bool play_game(Entry *entry, Match *match)
{
    const StatedGame *game = entry->game;
    const Table *table = &entry->followed.table;
    GameLog *log = &match->games[match->game_count - 1];
    log->aids = game->aids;
    FOR_EACH_SEAT (seat, match->rules.seats)
        turns_set(&log->stand_ins, rules_exposing_turn(&match->rules, seat),
                  (game->stand_in_exposers & seat_bit(seat)) != 0);
    for (int ply = 0; ply < table->ply; ply++)
        turns_set(&log->stand_ins, ply,
                  cards_have(game->stand_in_cards, play_first(table->plays[ply])) ||
                      (game->stand_in_players[table_trick_at(table, ply)] &
                       seat_bit(table_player_at(table, ply))) != 0);
    if (!expose(entry, match, log))
        return false;
    if (match_play_all(match, table->plays, table->ply, &entry->error))
        return true;
    entry->line = line_of_ply(entry, log->play_count);
    return false;
}

static bool add_game(Entry *entry, Import *import)
{
    Record *record = import->record;
    Match *match = &record->match;
    size_t *numbers = array_make_room(record->numbers, record->number_count,
                                      &import->numbers_capacity, sizeof *numbers);
    if (numbers == NULL)
        return error_no_memory(&entry->error);
    record->numbers = numbers;
    /* The opening rule binds only a match's first game, and that one has been left out. */
    if (!match->independent && match->game_count == 0 && import->games_seen > 1)
        match->rules = rules_without_opening(&match->rules);
    /* An unfinished game before this one has been reported, and must not keep it out. */
    const bool independent = match->independent;
    match->independent = true;
    const bool added = match_add_game(match, &entry->deal, entry->first, &entry->error);
    match->independent = independent;
    if (!added || !play_game(entry, match)) {
        match->game_count -= added;
        return false;
    }
    numbers[record->number_count++] = import->games_seen;
    return true;
}

typedef struct {
    char text[MAX_SEATS * sizeof ", -2147483648"];
} ScoreList;

static ScoreList list_scores(const int scores[MAX_SEATS], int seats)
{
    ScoreList list;
    char *end = list.text;
    FOR_EACH_SEAT (seat, seats)
        end += sprintf(end, "%s%d", seat > 0 ? ", " : "", scores[seat]);
    return list;
}

static void check_result(Import *import, const StatedGame *game)
{
    const Match *match = &import->record->match;
    const int *scores = match->games[match->game_count - 1].scores;
    char rules[RULES_TEXT_SIZE];
    if (game->result_line != 0 && memcmp(scores, game->result, sizeof game->result) != 0)
        import_warn(import, game->result_line,
                    _("the stated result is %s, but the plays score %s under the rules \"%s\""),
                    list_scores(game->result, match->rules.seats).text,
                    list_scores(scores, match->rules.seats).text,
                    rules_format(rules, &match->rules));
}

/* Who leads after a game that was cut out cannot be known, so the gap has to be. */
static void check_place_in_match(Import *import, const StatedGame *game)
{
    const GameLog *before = game_before(import);
    if (before != NULL && !game_log_is_complete(before))
        import_fail(import, game->line, _("a game starts before the last one is complete"));
    if (game->number <= import->games_seen)
        return;
    import_warn(import, game->line,
                _("expected game %zu, but this is game %zu; the totals lack what is missing"),
                import->games_seen, game->number);
    import->games_seen = game->number;
}

void import_game(Import *import, const StatedGame *game)
{
    if (++import->games_seen > MAX_RECORD_GAMES) {
        import_fail(import, game->line, _("the file has more games than the limit of %d"),
                    MAX_RECORD_GAMES);
        import->stopped = true;
        return;
    }
    if (!import->record->match.independent)
        check_place_in_match(import, game);
    if (game->wrong)
        return;
    const Seat leader = game->trick_count > 0 ? game->tricks[0].leader : NO_SEAT;
    Entry entry = {.game = game, .first = game->first_line != 0 ? game->first : leader};
    if (follow_tricks(&entry, import->rules) && find_hands(&entry, import->rules) &&
        check_first_leader(&entry, import) && add_game(&entry, import))
        check_result(import, game);
    else
        import_fail(import, entry.line != 0 ? entry.line : game->line, "%s", entry.error.message);
}
