#include "record/game_import.h"

#include "core/card_text.h"
#include "core/i18n.h"
#include "core/rules_text.h"

#include <stdlib.h>
#include <string.h>

/* A draft on its way in. A check that fails leaves the place and the cause here. */
typedef struct {
    const Draft *draft;
    Card plays[DECK_SIZE];
    int play_count;
    Deal deal;
    Seat first;
    long line;
    Error error;
} Entry;

void intake_fail(Intake *intake, long line, const Error *cause)
{
    intake->record->damaged = true;
    problems_add(intake->problems, PROBLEM_ERROR, intake->file, line, cause);
}

void intake_warn(Intake *intake, long line, const Error *cause)
{
    problems_add(intake->problems, PROBLEM_WARNING, intake->file, line, cause);
}

void intake_read_result(Intake *intake, Draft *draft, const Tokens *tokens, const Line *line)
{
    Error error;
    if (draft_parse_result(draft, tokens, line, &error))
        return;
    if (line->ended || tokens->count > 1 + SEAT_COUNT)
        intake_fail(intake, line->number, &error);
    else
        intake_warn(intake, line->number, &error);
}

static bool note_play(Entry *entry, Seat seat, Card card)
{
    const Card *earlier = memchr(entry->plays, card, (size_t)entry->play_count);
    if (earlier != NULL)
        return error_set(&entry->error, _("%s is played twice; it is also on line %ld"),
                         card_name(card),
                         entry->draft->tricks[(earlier - entry->plays) / SEAT_COUNT].line);
    entry->plays[entry->play_count++] = card;
    entry->deal.hands[seat] |= card_bit(card);
    return true;
}

static bool check_leader(Entry *entry, const Table *table, Seat leader)
{
    if (leader == table->turn)
        return true;
    if (table->ply == 0)
        return error_set(&entry->error, _("wrong leader: seat %d leads first, not seat %d"),
                         table->turn, leader);
    return error_set(&entry->error,
                     _("wrong leader: seat %d took the last trick, so it leads, not seat %d"),
                     table->turn, leader);
}

/* What needs no hands is checked first, since a slip of that kind makes nonsense of the hands. */
static bool follow_tricks(Entry *entry, const Rules *rules)
{
    const Draft *draft = entry->draft;
    Table table;
    table_start(&table, rules, entry->first);
    for (int i = 0; i < draft->trick_count; i++) {
        const DraftTrick *trick = &draft->tricks[i];
        entry->line = trick->line;
        if (trick->count < SEAT_COUNT && (i + 1 < draft->trick_count || draft->result_line != 0))
            return error_set(&entry->error, _("short trick: expected four cards, but there are %d"),
                             trick->count);
        for (int place = 0; place < trick->count; place++)
            if (!note_play(entry, seat_after(trick->leader, place), trick->cards[place]))
                return false;
        if (!check_leader(entry, &table, trick->leader))
            return false;
        for (int place = 0; place < trick->count; place++)
            table_play(&table, trick->cards[place]);
    }
    entry->line = draft->result_line;
    return draft->result_line == 0 || draft->trick_count == TRICK_COUNT ||
           error_set(&entry->error, _("expected 13 tricks before the result, but there are %d"),
                     draft->trick_count);
}

static bool use_stated_hands(Entry *entry)
{
    const Draft *draft = entry->draft;
    if (memcmp(draft->hand_lines, (const long[SEAT_COUNT]){0}, sizeof draft->hand_lines) == 0)
        return true;
    CardSet dealt = 0;
    FOR_EACH_SEAT (seat) {
        const CardSet hand = draft->deal.hands[seat];
        entry->line = draft->hand_lines[seat] != 0 ? draft->hand_lines[seat] : draft->line;
        if (cards_count(hand) != HAND_SIZE)
            return error_set(&entry->error, _("expected 13 cards in hand %d, but there are %d"),
                             seat, cards_count(hand));
        if ((hand & dealt) != 0)
            return error_set(&entry->error, _("%s is dealt twice"),
                             card_name(cards_lowest(hand & dealt)));
        dealt |= hand;
    }
    entry->deal = draft->deal;
    return true;
}

static bool follows_last_game(const Intake *intake)
{
    const Record *record = intake->record;
    const size_t count = record->match.game_count;
    return count > 0 && record_game_number(record, count - 1) + 1 == intake->games_seen &&
           game_log_is_complete(&record->match.games[count - 1]);
}

static bool check_first_leader(Entry *entry, const Intake *intake)
{
    const Match *match = &intake->record->match;
    Seat due = entry->first;
    if (match->independent || intake->games_seen == 1)
        due = entry->first == NO_SEAT ? deal_opener(&entry->deal, &match->rules, 0)
                                      : deal_opener(&entry->deal, &match->rules, due);
    else if (follows_last_game(intake))
        due = match_next_leader(match, &entry->deal);
    if (entry->first == NO_SEAT)
        entry->first = due != NO_SEAT ? due : 0;
    const Draft *draft = entry->draft;
    entry->line = draft->first_line != 0 ? draft->first_line : draft->tricks[0].line;
    return due == NO_SEAT || due == entry->first ||
           error_set(&entry->error, _("wrong leader: seat %d leads first, not seat %d"), due,
                     entry->first);
}

static bool play_game(Entry *entry, Match *match)
{
    const Draft *draft = entry->draft;
    GameLog *log = &match->games[match->game_count - 1];
    log->aids = draft->aids;
    entry->line = draft->exposed_line;
    if ((draft->exposed != 0 ||
         (log->exposing_due && (draft->exposed_line != 0 || entry->play_count > 0))) &&
        !match_expose(match, draft->exposed, &entry->error))
        return false;
    if (match_play_all(match, entry->plays, entry->play_count, &entry->error))
        return true;
    entry->line = draft->tricks[log->play_count / SEAT_COUNT].line;
    return false;
}

static bool reserve_number(Intake *intake, Error *error)
{
    Record *record = intake->record;
    if (record->match.game_count < intake->numbers_capacity)
        return true;
    const size_t capacity = 2 * intake->numbers_capacity + 1;
    size_t *numbers = realloc(record->numbers, capacity * sizeof *numbers);
    if (numbers == NULL)
        return error_no_memory(error);
    record->numbers = numbers;
    intake->numbers_capacity = capacity;
    return true;
}

static bool add_game(Entry *entry, Intake *intake)
{
    Match *match = &intake->record->match;
    /* The opening rule binds only a match's first game, and that one has been left out. */
    if (!match->independent && match->game_count == 0 && intake->games_seen > 1)
        match->rules.opening = OPENING_ROTATE;
    /* An unfinished game before this one has been reported, and must not keep it out. */
    const bool independent = match->independent;
    match->independent = true;
    const bool added = reserve_number(intake, &entry->error) &&
                       match_add_game(match, &entry->deal, entry->first, &entry->error);
    match->independent = independent;
    if (!added)
        return false;
    intake->record->numbers[match->game_count - 1] = intake->games_seen;
    if (play_game(entry, match))
        return true;
    match->game_count--;
    return false;
}

static void check_result(Intake *intake, const Draft *draft)
{
    const Match *match = &intake->record->match;
    const int *scores = match->games[match->game_count - 1].scores;
    const int *stated = draft->result;
    if (draft->result_line == 0 || memcmp(scores, stated, sizeof draft->result) == 0)
        return;
    char rules[RULES_TEXT_SIZE];
    Error error;
    error_set(&error,
              _("the stated result is %d, %d, %d, %d, but the plays score %d, %d, %d, %d under "
                "the rules \"%s\""),
              stated[0], stated[1], stated[2], stated[3], scores[0], scores[1], scores[2],
              scores[3], rules_format(rules, &match->rules));
    intake_warn(intake, draft->result_line, &error);
}

static bool admit(Entry *entry, Intake *intake)
{
    const Draft *draft = entry->draft;
    const Seat leader = draft->trick_count > 0 ? draft->tricks[0].leader : NO_SEAT;
    entry->first = draft->first_line != 0 ? draft->first : leader;
    return (draft->trick_count == 0 || follow_tricks(entry, &intake->record->match.rules)) &&
           use_stated_hands(entry) && check_first_leader(entry, intake) && add_game(entry, intake);
}

static void check_last_game_ended(Intake *intake, long line)
{
    const Match *match = &intake->record->match;
    if (match->independent || match->game_count == 0 ||
        record_game_number(intake->record, match->game_count - 1) + 1 != intake->games_seen ||
        game_log_is_complete(&match->games[match->game_count - 1]))
        return;
    Error error;
    error_set(&error, _("a game starts before the last one is complete"));
    intake_fail(intake, line, &error);
}

void intake_take(Intake *intake, const Draft *draft)
{
    Entry entry = {.draft = draft, .line = draft->line};
    if (++intake->games_seen > MAX_RECORD_GAMES) {
        error_set(&entry.error, _("the file has more games than the limit of %d"),
                  MAX_RECORD_GAMES);
        intake_fail(intake, draft->line, &entry.error);
        intake->stopped = true;
        return;
    }
    check_last_game_ended(intake, draft->line);
    if (draft->wrong)
        return;
    if (admit(&entry, intake))
        check_result(intake, draft);
    else
        intake_fail(intake, entry.line != 0 ? entry.line : draft->line, &entry.error);
}
