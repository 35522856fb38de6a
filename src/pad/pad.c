#include "pad/pad.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "io/names.h"

#include <stdio.h>
#include <string.h>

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
        if (count < pad->rules.seats && !set_name(pad, (Seat)count, list, end, error))
            return false;
        list = skip_blanks(end + match_folded(end, separators));
    }
    return count == pad->rules.seats || error_set(error, _("expected four names, not %d"), count);
}

bool pad_check(const Pad *pad, Error *error)
{
    FOR_EACH_SEAT (seat, pad->rules.seats)
        for (Seat other = 0; other < seat; other++)
            if (names_match(pad->names[seat], pad->names[other]))
                return error_set(error, _("two players are called %s"), pad->names[seat]);
    for (int index = 0; index < pad->game_count; index++)
        if (!pad_game_check(&pad->games[index], &pad->rules, error))
            return error_prefix(error, _("game %d: "), index + 1);
    return true;
}

bool pad_game_check(const PadGame *game, const Rules *rules, Error *error)
{
    CardSet seen = 0;
    FOR_EACH_SEAT (seat, rules->seats) {
        if ((seen & game->taken[seat].any) != 0)
            return error_set(error, _("%s is there twice"),
                             card_name(cards_lowest(seen & game->taken[seat].any)));
        seen |= game->taken[seat].any;
    }
    if ((SCORING_CARDS & ~seen) != 0)
        return error_set(error, _("nobody took %s"),
                         card_name(cards_lowest(SCORING_CARDS & ~seen)));
    if (game->own_pig && !cards_have(exposure_completed(rules, game->exposed), PIG))
        return error_set(error, _("the pig is its taker's own, but it was not exposed"));
    return game->exposed == 0 || exposure_check(rules, game->exposed, error);
}

void pad_put_game(Pad *pad, int index, const PadGame *game)
{
    pad->games[index] = *game;
    pad->game_count = max_int(pad->game_count, index + 1);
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
    score_seats(rules, game->taken, pad_game_stakes(game, rules), scores);
    FOR_EACH_SEAT (seat, rules->seats)
        totals[seat] += scores[seat];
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

bool pad_needs_first_leader(const Pad *pad)
{
    return pad->rules.opening != OPENING_ROTATE && pad->rules.next_lead == NEXT_LEAD_ROTATE;
}

Seat pad_next_leader(const Pad *pad)
{
    if (pad->game_count == 0)
        return pad->rules.opening == OPENING_ROTATE ? 0 : NO_SEAT;
    if (pad->rules.next_lead == NEXT_LEAD_PIG)
        return pad_game_taker(&pad->games[pad->game_count - 1], PIG);
    const Seat first = pad_needs_first_leader(pad) ? pad->first : 0;
    return first != NO_SEAT ? seat_after(first, pad->game_count, pad->rules.seats) : NO_SEAT;
}
