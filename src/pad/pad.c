#include "pad/pad.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "io/names.h"

#include <stdio.h>
#include <string.h>

const char *const PAD_KIND_NAMES[PAD_KIND_COUNT] = {"cards", "points", "penalty", "carried"};

void pad_init(Pad *pad, const Rules *rules)
{
    *pad = (Pad){.rules = *rules, .first = NO_SEAT};
    FOR_EACH_SEAT (seat, MAX_SEATS)
        snprintf(pad->names[seat], PERSON_NAME_SIZE, _("Player %d"), seat + 1);
}

/* The length of the character at `text` if it is one of `wanted` or a form of one, or else 0. */
static size_t match_folded(const char *text, const char *wanted)
{
    uint32_t character = 0;
    const size_t length =
        *text != '\0' ? utf8_decode(text, strnlen(text, MB_LEN_MAX), &character) : 0;
    const int folded = length == 1 ? *text : character_fold(character);
    return length > 0 && folded > 0 && strchr(wanted, folded) != NULL ? length : 0;
}

static const char *skip_blanks(const char *text)
{
    for (size_t length; (length = match_folded(text, " \t")) > 0;)
        text += length;
    return text;
}

static bool copy_name(Pad *pad, Seat seat, const char *start, const char *end, Error *error)
{
    start = skip_blanks(start);
    size_t length = 0;
    while (length < PERSON_NAME_SIZE && skip_blanks(start + length) < end)
        length++;
    if (length == 0)
        return error_set(error, _("player %d has no name"), seat + 1);
    if (length >= PERSON_NAME_SIZE)
        return error_set(error, _("the name of player %d takes more than %d bytes"), seat + 1,
                         PERSON_NAME_SIZE - 1);
    snprintf(pad->names[seat], PERSON_NAME_SIZE, "%.*s", (int)length, start);
    text_make_harmless(pad->names[seat]);
    return true;
}

bool pad_restore_name(Pad *pad, Seat seat, const char *name, Error *error)
{
    return copy_name(pad, seat, name, name + strlen(name), error);
}

static bool set_name(Pad *pad, Seat seat, const char *start, const char *end, Error *error)
{
    return copy_name(pad, seat, start, end, error) &&
           (name_tidy(pad->names[seat], PERSON_NAME_SIZE, pad->names[seat], error) ||
            error_set(error, _("player %d has no name"), seat + 1));
}

bool pad_set_name(Pad *pad, Seat seat, const char *name, Error *error)
{
    return set_name(pad, seat, name, name + strlen(name), error);
}

static const char *find_folded(const char *text, const char *wanted)
{
    while (*text != '\0' && match_folded(text, wanted) == 0)
        text++;
    return text;
}

bool pad_set_names(Pad *pad, const char *list, Error *error)
{
    const char *separators = *find_folded(list, ",") != '\0' ? "," : " \t";
    int count = 0;
    for (list = skip_blanks(list); *list != '\0'; count++) {
        const char *end = find_folded(list, separators);
        if (count < MAX_SEATS && !set_name(pad, (Seat)count, list, end, error))
            return false;
        list = skip_blanks(end + match_folded(end, separators));
    }
    if (count < MIN_SEATS || count > MAX_SEATS)
        return error_set(error, _("expected three to five names, not %d"), count);
    pad->rules.seats = (uint8_t)count;
    return rules_conclude(&pad->rules, false, error);
}

bool pad_check_player(Seat seat, const Rules *rules, Error *error)
{
    return seat < rules->seats ||
           error_set(error, _("there is no player %d at a table of %d"), seat + 1, rules->seats);
}

bool pad_check(const Pad *pad, Error *error)
{
    FOR_EACH_SEAT (seat, pad->rules.seats)
        for (Seat other = 0; other < seat; other++)
            if (names_match(pad->names[seat], pad->names[other]))
                return error_set(error, _("two players are called %s"), pad->names[seat]);
    if (pad->first != NO_SEAT && !pad_check_player(pad->first, &pad->rules, error))
        return false;
    for (int index = 0; index < pad->game_count; index++)
        if (!pad_game_check(&pad->games[index], &pad->rules, error))
            return error_prefix(error, _("game %d: "), index + 1);
    return true;
}

bool pad_game_check(const PadGame *game, const Rules *rules, Error *error)
{
    Pile left = pad_scoring_cards(rules);
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        const CardSet surplus = pile_minus(game->taken[seat], left).any;
        if ((game->taken[seat].any != 0 || game->points[seat] != 0) &&
            !pad_check_player(seat, rules, error))
            return false;
        if (surplus != 0)
            return card_refuse_copy(cards_lowest(surplus), rules->decks, error);
        left = pile_minus(left, game->taken[seat]);
    }
    if (game->kind != PAD_CARDS)
        return true;
    if (left.any != 0)
        return error_set(error, _("nobody took %s"), card_name(cards_lowest(left.any)));
    if (game->first_pig != 0 && !cards_have(game->taken[game->first_pig - 1].any, PIG))
        return error_set(error, _("player %d took no pig"), game->first_pig);
    if (game->own_pig && !cards_have(exposure_completed(rules, game->exposed), PIG))
        return error_set(error, _("the pig is its taker's own, but it was not exposed"));
    return game->exposed == 0 || exposure_check(rules, game->exposed, error);
}

bool pad_read_points(const char *word, int *points, Error *error)
{
    long long number = 0;
    if (!word_to_integer(word + (*word == '+'), -MAX_PAD_POINTS, MAX_PAD_POINTS, &number))
        return error_set(error, _("expected points such as -200 or +50, up to %d, not \"%.60s\""),
                         MAX_PAD_POINTS, word);
    *points = (int)number;
    return true;
}

void pad_insert_game(Pad *pad, int index, const PadGame *game)
{
    memmove(&pad->games[index + 1], &pad->games[index],
            (size_t)(pad->game_count++ - index) * sizeof *pad->games);
    pad->games[index] = *game;
}

void pad_remove_game(Pad *pad, int index)
{
    pad->game_count--;
    memmove(&pad->games[index], &pad->games[index + 1],
            (size_t)(pad->game_count - index) * sizeof *pad->games);
}

Exposure pad_game_stakes(const PadGame *game, const Rules *rules)
{
    const Exposure stakes = exposure_completed(rules, game->exposed);
    const bool is_own = rules->own_pig && game->own_pig && cards_have(stakes, PIG);
    return is_own ? stakes | OWN_PIG_MARK : stakes;
}

Seat pad_game_taker(const PadGame *game, Card card)
{
    FOR_EACH_SEAT (seat, MAX_SEATS)
        if (cards_have(game->taken[seat].any, card))
            return seat;
    return NO_SEAT;
}

static void add_scores(int totals[MAX_SEATS], const PadGame *game, const Rules *rules)
{
    int scores[MAX_SEATS];
    if (game->kind == PAD_CARDS)
        score_seats(rules, game->taken, pad_game_stakes(game, rules), scores);
    else
        memcpy(scores, game->points, sizeof scores);
    FOR_EACH_SEAT (seat, rules->seats)
        totals[seat] += scores[seat];
}

bool pad_game_parts_pigs(const PadGame *game, const Rules *rules)
{
    const Seat taker = pad_game_taker(game, PIG);
    return taker != NO_SEAT && pile_copies(game->taken[taker], PIG) < rules->decks;
}

Standing pad_game_scores(const PadGame *game, const Rules *rules)
{
    int scores[MAX_SEATS] = {0};
    add_scores(scores, game, rules);
    return standing_of(rules, scores);
}

Standing pad_standing_after(const Pad *pad, int game_count)
{
    int totals[MAX_SEATS] = {0};
    for (int index = 0; index < game_count; index++)
        add_scores(totals, &pad->games[index], &pad->rules);
    return standing_of(&pad->rules, totals);
}

Standing pad_standing(const Pad *pad)
{
    return pad_standing_after(pad, pad->game_count);
}

int pad_games_to_end(const Pad *pad)
{
    int totals[MAX_SEATS] = {0};
    for (int index = 0; index < pad->game_count; index++) {
        add_scores(totals, &pad->games[index], &pad->rules);
        if (standing_of(&pad->rules, totals).over)
            return index + 1;
    }
    return 0;
}

static bool is_carried_over(const Pad *pad)
{
    for (int index = 0; index < pad->game_count; index++)
        if (pad->games[index].kind == PAD_CARRIED)
            return true;
    return false;
}

bool pad_needs_first_leader(const Pad *pad)
{
    return pad->rules.next_lead == NEXT_LEAD_ROTATE &&
           (pad->rules.opening != OPENING_ROTATE || is_carried_over(pad));
}

static Seat first_pig_taker(const PadGame *game, const Rules *rules)
{
    if (!pad_game_parts_pigs(game, rules))
        return pad_game_taker(game, PIG);
    return game->first_pig != 0 ? (Seat)(game->first_pig - 1) : NO_SEAT;
}

Seat pad_next_leader(const Pad *pad)
{
    const PadGame *last = NULL;
    int played = 0;
    for (const PadGame *game = pad->games; game < pad->games + pad->game_count; game++) {
        last = pad_is_played(game->kind) ? game : last;
        played += pad_is_played(game->kind);
    }
    if (last == NULL)
        return pad->rules.opening == OPENING_ROTATE && !is_carried_over(pad) ? 0 : NO_SEAT;
    if (pad->rules.next_lead == NEXT_LEAD_PIG)
        return first_pig_taker(last, &pad->rules);
    const Seat first = pad_needs_first_leader(pad) ? pad->first : 0;
    return first != NO_SEAT ? seat_after(first, played, pad->rules.seats) : NO_SEAT;
}
