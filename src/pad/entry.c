#include "pad/entry.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"

#include <stdio.h>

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

/* What the seats before `end` were given by name. */
static CardSet given_before(const PadEntry *entry, int end)
{
    CardSet given = 0;
    FOR_EACH_SEAT (seat, entry->pad->rules.seats)
        given |= seat < end && seat != entry->rest ? entry->answers.taken[seat].any : 0;
    return given;
}

static bool is_pig_exposed(const PadEntry *entry)
{
    return cards_have(exposure_completed(&entry->pad->rules, entry->answers.exposed), PIG);
}

bool entry_asks(const PadEntry *entry, PadQuestion question)
{
    const Seat seat = entry_seat_asked(question);
    switch (question) {
    case ASK_FIRST_LEADER:
        return pad_needs_first_leader(entry->pad) &&
               (entry->index == 0 || entry->pad->first == NO_SEAT);
    case ASK_EXPOSED:
        return entry->pad->rules.exposing;
    case ASK_OWN_PIG:
        return entry->pad->rules.own_pig && is_pig_exposed(entry);
    case ASK_NOTHING:
        return true;
    default:
        return seat < entry->pad->rules.seats &&
               (seat != last_seat(entry->pad) || seat != entry->rest) &&
               given_before(entry, seat) != SCORING_CARDS;
    }
}

CardSet entry_cards_on_offer(const PadEntry *entry)
{
    const Seat seat = entry_seat_asked(entry->question);
    if (seat != NO_SEAT)
        return SCORING_CARDS & ~given_before(entry, seat);
    return entry->question == ASK_EXPOSED ? EXPOSABLE_CARDS : 0;
}

static void move_on_to(PadEntry *entry, int question)
{
    while (!entry_asks(entry, (PadQuestion)question))
        question++;
    entry->question = (PadQuestion)question;
}

bool entry_start(PadEntry *entry, const Pad *pad, int index, Error *error)
{
    if (index >= MAX_PAD_GAMES)
        return error_set(error, _("a pad holds at most %d games"), MAX_PAD_GAMES);
    *entry = (PadEntry){pad, index, .first = pad->first, .rest = last_seat(pad)};
    if (index < pad->game_count)
        entry->answers = pad->games[index];
    move_on_to(entry, ASK_FIRST_LEADER);
    return true;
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

static bool answer_first_leader(PadEntry *entry, const char *text, Error *error)
{
    long long number = 0;
    FOR_EACH_SEAT (seat, entry->pad->rules.seats) {
        char name[PERSON_NAME_SIZE];
        text_fold(name, sizeof name, entry->pad->names[seat]);
        number = word_equal(text, name) ? seat + 1 : number;
    }
    long long typed = 0;
    if (word_to_integer(text, 1, entry->pad->rules.seats, &typed))
        number = typed;
    if (number == 0)
        return error_set(error, _("expected a player's name, or a number from 1 to 4"));
    entry->first = (Seat)(number - 1);
    return true;
}

static bool answer_exposed(PadEntry *entry, const char *text, Error *error)
{
    Exposure exposed = 0;
    if (IS_AMONG(text, ALL))
        exposed = EXPOSABLE_CARDS;
    else if (!IS_AMONG(text, NOTHING) && !shorthand_read_exposure(&exposed, text, error))
        return false;
    if (!exposure_check(&entry->pad->rules, exposed, error))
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
    return true;
}

static bool answer_taken(PadEntry *entry, Seat seat, const char *text, Error *error)
{
    CardSet cards = 0;
    if (IS_AMONG(text, REST))
        return give_the_rest(entry, seat, error);
    if (!IS_AMONG(text, NOTHING) && !shorthand_read_cards(&cards, text, error))
        return false;
    const CardSet gone = cards & ~entry_cards_on_offer(entry);
    if (gone != 0)
        return error_set(error, _("%s has %s already"),
                         entry->pad->names[pad_game_taker(&entry->answers, cards_lowest(gone))],
                         card_name(cards_lowest(gone)));
    FOR_EACH_SEAT (other, entry->pad->rules.seats)
        entry->answers.taken[other].any &= ~cards;
    entry->answers.taken[seat] = pile_of(cards);
    if (seat == entry->rest)
        entry->rest = last_seat(entry->pad);
    return true;
}

static bool answer_own_pig(PadEntry *entry, const char *text, Error *error)
{
    if (!IS_AMONG(text, YES) && !IS_AMONG(text, NO))
        return error_set(error, _("expected y or n"));
    entry->answers.own_pig = IS_AMONG(text, YES);
    return true;
}

static bool take_answer(PadEntry *entry, const char *text, Error *error)
{
    switch (entry->question) {
    case ASK_FIRST_LEADER:
        return answer_first_leader(entry, text, error);
    case ASK_EXPOSED:
        return answer_exposed(entry, text, error);
    case ASK_OWN_PIG:
        return answer_own_pig(entry, text, error);
    default:
        return answer_taken(entry, entry_seat_asked(entry->question), text, error);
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
    out[0] = '\0';
    if (entry->question == ASK_FIRST_LEADER && entry->first != NO_SEAT)
        snprintf(out, SHORTHAND_SIZE, "%d", entry->first + 1);
    else if (entry->question == ASK_EXPOSED)
        shorthand_format(out, entry->answers.exposed);
    else if (entry->question == ASK_OWN_PIG && entry->answers.own_pig)
        snprintf(out, SHORTHAND_SIZE, "%s", YES[0]);
    else if (seat == entry->rest)
        snprintf(out, SHORTHAND_SIZE, "%s", ENTRY_EVERYTHING);
    else if (seat != NO_SEAT)
        shorthand_format(out, entry->answers.taken[seat].any);
    return out;
}

PadGame entry_game(const PadEntry *entry)
{
    PadGame game = entry->answers;
    game.taken[entry->rest] =
        pile_of(SCORING_CARDS & ~given_before(entry, entry->pad->rules.seats));
    game.own_pig = game.own_pig && is_pig_exposed(entry);
    return game;
}

void entry_commit(const PadEntry *entry, Pad *pad)
{
    const PadGame game = entry_game(entry);
    pad->first = entry->first;
    pad_put_game(pad, entry->index, &game);
}
