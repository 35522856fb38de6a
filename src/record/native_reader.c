#include "record/native_reader.h"

#include "core/i18n.h"
#include "core/words.h"
#include "record/hands.h"

#include <stdlib.h>

typedef enum {
    KEY_HAND,
    KEY_FIRST,
    KEY_AIDS,
    KEY_EXPOSED,
    KEY_RESULT,
    KEY_GAME,
    KEY_DEAL,
    KEY_COUNT
} GameKey;

static const char *const KEYS[KEY_COUNT] = {"hand",   "first", "aids", "exposed",
                                            "result", "game",  "deal"};

static bool claim(long *place, GameKey key, const Line *line, Error *error)
{
    if (*place != 0)
        return error_set(error, _("this game already has \"%s\" on line %ld"), KEYS[key], *place);
    *place = line->number;
    return true;
}

static bool parse_aids(Draft *draft, const Tokens *tokens, Error *error)
{
    for (int i = 1; i < tokens->count; i++) {
        const int aid = word_choose(tokens->at[i].word, AID_NAMES, AID_COUNT, error);
        if (aid < 0)
            return error_prefix(error, _("unknown aid "));
        draft->aids |= (AidSet)(1 << aid);
    }
    return true;
}

static bool parse_fact(Draft *draft, GameKey key, const Tokens *tokens, const Line *line,
                       Error *error)
{
    Seat seat = 0;
    if (key == KEY_HAND)
        return tokens_seat(tokens, 1, &seat, error) &&
               claim(&draft->hand_lines[seat], key, line, error) &&
               tokens_card_set(tokens, 2, &draft->deal.hands[seat], error);
    if (key == KEY_FIRST)
        return claim(&draft->first_line, key, line, error) &&
               tokens_seat(tokens, tokens->count == 2 ? 1 : 2, &draft->first, error);
    if (key == KEY_EXPOSED)
        return claim(&draft->exposed_line, key, line, error) &&
               tokens_card_set(tokens, tokens_match(tokens, 1, "none") ? 2 : 1, &draft->exposed,
                               error);
    return parse_aids(draft, tokens, error);
}

static bool parse_game_line(Draft *draft, Intake *intake, const Tokens *tokens, const Line *line,
                            Error *error)
{
    const char *word = tokens->at[0].word;
    DraftTrick trick;
    if ((word[0] >= '0' && word[0] <= '9') || tokens->at[0].card != NO_CARD)
        return draft_parse_trick(&trick, tokens, line, error) &&
               draft_add_trick(draft, &trick, error);
    const int key = word_choose(word, KEYS, KEY_COUNT, error);
    if (key < 0)
        return error_prefix(error, _("expected a trick or a line about the game, not "));
    if (key != KEY_RESULT)
        return parse_fact(draft, (GameKey)key, tokens, line, error);
    if (!claim(&(long){draft->result_line}, KEY_RESULT, line, error))
        return false;
    intake_read_result(intake, draft, tokens, line);
    return true;
}

static void end_part(NativeReader *reader, Intake *intake)
{
    if (reader->draft.line != 0)
        intake_take(intake, &reader->draft);
    reader->draft = (Draft){0};
    reader->past_header = true;
}

static bool plan_deal(Record *record, const Deal *deal, Error *error)
{
    if (record->planned == NULL)
        record->planned = calloc(MAX_PLANNED_DEALS, sizeof *record->planned);
    if (record->planned == NULL)
        return error_no_memory(error);
    if (record->planned_count == MAX_PLANNED_DEALS)
        return error_set(error, _("more deals are listed than the limit of %d"), MAX_PLANNED_DEALS);
    record->planned[record->planned_count++] = *deal;
    return true;
}

/* The deals that are still to come follow those of the games. */
static bool plan_played_deals(Record *record, Error *error)
{
    while (record->planned_count < record->match.game_count)
        if (!plan_deal(record, &record->match.games[record->planned_count].deal, error))
            return false;
    return true;
}

static void read_planned_deal(Intake *intake, const Tokens *tokens, const Line *line)
{
    Deal deal;
    Error error;
    if (!hands_parse_deal(tokens, 2, &deal, &error) || !plan_played_deals(intake->record, &error) ||
        !plan_deal(intake->record, &deal, &error))
        intake_fail(intake, line->number, &error);
}

static bool is_cut_keyword(const Tokens *tokens, const Line *line)
{
    for (int key = 0; key < KEY_COUNT; key++)
        if (draft_is_cut_keyword(tokens, line, KEYS[key]))
            return true;
    return false;
}

static void read_inner_line(NativeReader *reader, Intake *intake, const Tokens *tokens,
                            const Line *line)
{
    Draft *draft = &reader->draft;
    Error error;
    long long version = 0;
    if (header_is_first_line(tokens, &version)) {
        error_set(&error, _("a second record starts here; give it a file of its own"));
        end_part(reader, intake);
        intake_fail(intake, line->number, &error);
        intake->stopped = true;
    } else if (!reader->past_header) {
        header_read_line(&reader->header, intake, tokens, line);
    } else if (draft->line == 0) {
        error_set(&error, _("expected \"%s\""), "deal N: ...");
        intake_fail(intake, line->number, &error);
    } else if (!parse_game_line(draft, intake, tokens, line, &error)) {
        intake_fail(intake, line->number, &error);
        draft->wrong = true;
    }
}

/* Whether a game begins here without its "game N" line. */
static bool starts_unnamed_game(const NativeReader *reader, const Tokens *tokens)
{
    return tokens_match(tokens, 0, KEYS[KEY_HAND]) &&
           (!reader->past_header || reader->draft.result_line != 0);
}

static void start_game(NativeReader *reader, Intake *intake, const Line *line)
{
    end_part(reader, intake);
    reader->draft.line = line->number;
}

void native_read_line(NativeReader *reader, Intake *intake, const Tokens *tokens, const Line *line)
{
    if (tokens->count == 0 || is_cut_keyword(tokens, line))
        return;
    if (tokens_match(tokens, 0, KEYS[KEY_GAME])) {
        start_game(reader, intake, line);
    } else if (starts_unnamed_game(reader, tokens)) {
        Error error;
        start_game(reader, intake, line);
        error_set(&error, _("expected \"%s\""), "game N");
        intake_warn(intake, line->number, &error);
        read_inner_line(reader, intake, tokens, line);
    } else if (tokens_match(tokens, 0, KEYS[KEY_DEAL])) {
        end_part(reader, intake);
        read_planned_deal(intake, tokens, line);
    } else {
        read_inner_line(reader, intake, tokens, line);
    }
}

static bool is_cut_off_in_deal(const Draft *draft)
{
    return draft->line != 0 && !draft->wrong && draft->trick_count == 0 && draft->first_line == 0 &&
           cards_count(draft->deal.hands[SEAT_COUNT - 1]) < HAND_SIZE;
}

/* A deal that has gone missing must not be replaced by one from the seed without a word. */
static void finish_listed_deals(Intake *intake, long line)
{
    Record *record = intake->record;
    Error error;
    if (!plan_played_deals(record, &error)) {
        intake_fail(intake, line, &error);
    } else if (!record->damaged && record->planned_count < record->match.game_limit) {
        error_set(&error, _("expected a deal for each of the %zu games, but there are %zu"),
                  record->match.game_limit, record->planned_count);
        intake_fail(intake, line, &error);
    }
}

void native_finish(NativeReader *reader, Intake *intake)
{
    Error error;
    if (is_cut_off_in_deal(&reader->draft)) {
        error_set(&error, _("the game is cut off before its deal is whole"));
        intake_warn(intake, reader->draft.line, &error);
    } else if (!intake->stopped) {
        end_part(reader, intake);
    }
    header_finish(&reader->header, intake->record);
    if (reader->header.listed_line != 0)
        finish_listed_deals(intake, reader->header.listed_line);
}
