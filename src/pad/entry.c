#include "pad/entry.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"

#include <stdio.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

/* Answers are understood in every language, whichever the questions are in. */
static const char *const NOTHING[] = {"", "-", "none", "nothing", "无", "無", "没有", "沒有"};
static const char *const ALL[] = {ENTRY_EVERYTHING, "all", "全亮", "全部"};
static const char *const REST[] = {ENTRY_EVERYTHING, "rest", "其余", "其餘", "剩下"};
static const char *const YES[] = {"y", "yes", "是"};
static const char *const NO[] = {"", "n", "no", "否", "不是"};

#define IS_AMONG(word, words) (word_index(word, words, COUNT_OF(words)) >= 0)

Seat entry_seat_asked(PadQuestion question)
{
    return question >= ASK_TAKEN && question < ASK_OWN_PIG ? (Seat)(question - ASK_TAKEN) : NO_SEAT;
}

static Seat last_seat(const Pad *pad)
{
    return (Seat)(pad->rules.seats - 1);
}

/* What the seats before `end` were not given by name. */
static Pile left_before(const PadEntry *entry, int end)
{
    Pile left = pad_scoring_cards(&entry->pad->rules);
    FOR_EACH_SEAT (seat, end)
        if (seat != entry->rest)
            left = pile_minus(left, entry->answers.taken[seat]);
    return left;
}

static bool is_pig_exposed(const PadEntry *entry)
{
    return cards_have(exposure_completed(&entry->pad->rules, entry->answers.exposed), PIG);
}

bool entry_asks(const PadEntry *entry, PadQuestion question)
{
    const Pad *pad = entry->pad;
    const Seat seat = entry_seat_asked(question);
    const PadGame game = entry_game(entry);
    const bool has_cards = game.kind == PAD_CARDS;
    switch (question) {
    case ASK_FIRST_LEADER:
        return pad_is_played(game.kind) && pad_needs_first_leader(pad) &&
               (entry->index == 0 || pad->first == NO_SEAT);
    case ASK_EXPOSED:
        return has_cards && pad->rules.exposing;
    case ASK_OWN_PIG:
        return has_cards && pad->rules.own_pig && is_pig_exposed(entry);
    case ASK_FIRST_PIG:
        return pad->rules.next_lead == NEXT_LEAD_PIG && pad_game_parts_pigs(&game, &pad->rules);
    case ASK_NOTHING:
        return true;
    default:
        return seat < pad->rules.seats &&
               (!has_cards || ((seat != last_seat(pad) || seat != entry->rest) &&
                               left_before(entry, seat).any != 0));
    }
}

Pile entry_cards_on_offer(const PadEntry *entry)
{
    const Seat seat = entry_seat_asked(entry->question);
    if (seat != NO_SEAT && entry->answers.kind == PAD_CARDS)
        return left_before(entry, seat);
    return pile_within(rules_pack(&entry->pad->rules),
                       entry->question == ASK_EXPOSED ? EXPOSABLE_CARDS : 0);
}

static void move_on_to(PadEntry *entry, int question)
{
    while (!entry_asks(entry, (PadQuestion)question))
        question++;
    entry->question = (PadQuestion)question;
}

bool entry_start(PadEntry *entry, const Pad *pad, int index, PadKind kind, Error *error)
{
    if (pad->game_count == MAX_PAD_GAMES)
        return error_set(error, _("a pad holds at most %d games"), MAX_PAD_GAMES);
    *entry =
        (PadEntry){pad, index, .first = pad->first, .rest = last_seat(pad), .answers.kind = kind};
    move_on_to(entry, ASK_FIRST_LEADER);
    return true;
}

void entry_start_correction(PadEntry *entry, const Pad *pad, int index)
{
    *entry = (PadEntry){pad,
                        index,
                        .corrects = true,
                        .first = pad->first,
                        .rest = last_seat(pad),
                        .answers = pad->games[index]};
    move_on_to(entry, ASK_FIRST_LEADER);
}

bool entry_back(PadEntry *entry)
{
    for (int question = (int)entry->question - 1; question >= 0; question--) {
        if (entry_asks(entry, (PadQuestion)question)) {
            entry->question = (PadQuestion)question;
            return true;
        }
    }
    return false;
}

static bool read_player(const Pad *pad, const char *text, Seat *player, Error *error)
{
    long long number = 0;
    FOR_EACH_SEAT (seat, pad->rules.seats) {
        char name[PERSON_NAME_SIZE];
        text_fold(name, sizeof name, pad->names[seat]);
        number = word_equal(text, name) ? seat + 1 : number;
    }
    long long typed = 0;
    if (word_to_integer(text, 1, pad->rules.seats, &typed))
        number = typed;
    if (number == 0)
        return error_set(error, _("expected a player's name, or a number from 1 to %d"),
                         pad->rules.seats);
    *player = (Seat)(number - 1);
    return true;
}

static bool answer_first_pig(PadEntry *entry, const char *text, Error *error)
{
    Seat seat = 0;
    if (!read_player(entry->pad, text, &seat, error))
        return false;
    if (!cards_have(entry_game(entry).taken[seat].any, PIG))
        return error_set(error, _("player %d took no pig"), seat + 1);
    entry->answers.first_pig = (uint8_t)(seat + 1);
    return true;
}

static bool answer_exposed(PadEntry *entry, const char *text, Error *error)
{
    const Rules *rules = &entry->pad->rules;
    Exposure exposed = 0;
    if (IS_AMONG(text, ALL))
        exposed = exposure_of(rules_pack(rules));
    else if (!IS_AMONG(text, NOTHING) &&
             !shorthand_read_exposure(&exposed, text, rules->decks, error))
        return false;
    if (!exposure_check(rules, exposed, error))
        return false;
    entry->answers.exposed = exposed;
    return true;
}

static bool give_the_rest(PadEntry *entry, Seat seat, Error *error)
{
    if (entry->rest < seat)
        return error_set(error, _("%s already gets the cards that are left"),
                         entry->pad->names[entry->rest]);
    entry->rest = seat;
    entry->answers.taken[seat] = (Pile){0};
    return true;
}

static bool answer_taken(PadEntry *entry, Seat seat, const char *text, Error *error)
{
    Pile *taken = entry->answers.taken;
    Pile cards = {0};
    if (IS_AMONG(text, REST))
        return give_the_rest(entry, seat, error);
    if (!IS_AMONG(text, NOTHING) &&
        !shorthand_read_cards(&cards, text, entry->pad->rules.decks, error))
        return strspn(text, DIGITS) == strlen(text)
                   ? error_set(error, _("for points, give the sign, as in +%.20s"), text)
                   : false;
    Pile left = entry_cards_on_offer(entry);
    const CardSet gone = pile_minus(cards, left).any;
    if (gone != 0)
        return error_set(error, _("%s has %s already"),
                         entry->pad->names[pad_game_taker(&entry->answers, cards_lowest(gone))],
                         card_name(cards_lowest(gone)));
    taken[seat] = cards;
    for (Seat later = seat; later < entry->pad->rules.seats; later++) {
        taken[later] = (Pile){taken[later].any & left.any, taken[later].both & left.both};
        left = pile_minus(left, taken[later]);
    }
    if (seat == entry->rest)
        entry->rest = last_seat(entry->pad);
    return true;
}

static bool is_signed_number(const char *text)
{
    return (text[0] == '-' || text[0] == '+') && strspn(text + 1, DIGITS) > 0;
}

/* One number, or several for the players from this one on. */
static bool answer_points(PadEntry *entry, char *text, Error *error)
{
    const Rules *rules = &entry->pad->rules;
    Seat seat = entry->question == ASK_EXPOSED ? 0 : entry_seat_asked(entry->question);
    PadGame game = entry->answers;
    if (game.kind == PAD_CARDS) {
        if (entry->rest < seat || !pile_equal(left_before(entry, seat), pad_scoring_cards(rules)))
            return error_set(error,
                             _("a game is given in cards or in points, and this one has cards"));
        game = (PadGame){.kind = PAD_POINTS};
    }
    if (IS_AMONG(text, NOTHING)) {
        game.points[seat++] = 0;
        text = NULL;
    }
    for (const char *word; (word = word_split(&text, " \t")) != NULL;) {
        if (*word != '\0' && seat == rules->seats)
            return error_set(error, _("there are more numbers than players"));
        if (*word != '\0' && !pad_read_points(word, &game.points[seat++], error))
            return false;
    }
    entry->answers = game;
    entry->question = (PadQuestion)(ASK_TAKEN + seat - 1);
    return true;
}

static bool answer_own_pig(PadEntry *entry, const char *text, Error *error)
{
    if (!IS_AMONG(text, YES) && !IS_AMONG(text, NO))
        return error_set(error, _("expected y or n"));
    entry->answers.own_pig = IS_AMONG(text, YES);
    return true;
}

static bool take_answer(PadEntry *entry, char *text, Error *error)
{
    switch (entry->question) {
    case ASK_FIRST_LEADER:
        return read_player(entry->pad, text, &entry->first, error);
    case ASK_OWN_PIG:
        return answer_own_pig(entry, text, error);
    case ASK_FIRST_PIG:
        return answer_first_pig(entry, text, error);
    default:
        if (entry->answers.kind != PAD_CARDS || is_signed_number(text))
            return answer_points(entry, text, error);
        return entry->question == ASK_EXPOSED
                   ? answer_exposed(entry, text, error)
                   : answer_taken(entry, entry_seat_asked(entry->question), text, error);
    }
}

bool entry_answer(PadEntry *entry, const char *text, Error *error)
{
    char folded[ENTRY_ANSWER_SIZE];
    char *rest = folded;
    text_fold(folded, sizeof folded, text);
    if (!take_answer(entry, word_split(&rest, ""), error))
        return false;
    move_on_to(entry, (int)entry->question + 1);
    return true;
}

const char *entry_present_answer(char out[SHORTHAND_SIZE], const PadEntry *entry)
{
    const Seat seat = entry_seat_asked(entry->question);
    const PadGame game = entry_game(entry);
    out[0] = '\0';
    if (entry->question == ASK_FIRST_LEADER && entry->first != NO_SEAT)
        snprintf(out, SHORTHAND_SIZE, "%d", entry->first + 1);
    else if (entry->question == ASK_FIRST_PIG && game.first_pig != 0)
        snprintf(out, SHORTHAND_SIZE, "%d", game.first_pig);
    else if (entry->question == ASK_EXPOSED)
        shorthand_format(out, exposure_pile(game.exposed), exposure_marked_cards(game.exposed));
    else if (entry->question == ASK_OWN_PIG && game.own_pig)
        snprintf(out, SHORTHAND_SIZE, "%s", YES[0]);
    else if (seat != NO_SEAT && game.points[seat] != 0)
        snprintf(out, SHORTHAND_SIZE, "%+d", game.points[seat]);
    else if (seat == entry->rest && game.kind == PAD_CARDS)
        snprintf(out, SHORTHAND_SIZE, "%s", ENTRY_EVERYTHING);
    else if (seat != NO_SEAT)
        shorthand_format(out, game.taken[seat], 0);
    return out;
}

PadGame entry_game(const PadEntry *entry)
{
    const Rules *rules = &entry->pad->rules;
    PadGame game = entry->answers;
    if (game.kind != PAD_CARDS)
        return game;
    game.taken[entry->rest] = left_before(entry, rules->seats);
    game.own_pig = game.own_pig && is_pig_exposed(entry);
    if (!pad_game_parts_pigs(&game, rules) ||
        (game.first_pig != 0 && !cards_have(game.taken[game.first_pig - 1].any, PIG)))
        game.first_pig = 0;
    return game;
}

void entry_commit(const PadEntry *entry, Pad *pad)
{
    const PadGame game = entry_game(entry);
    pad->first = entry->first;
    if (entry->corrects)
        pad->games[entry->index] = game;
    else
        pad_insert_game(pad, entry->index, &game);
}
