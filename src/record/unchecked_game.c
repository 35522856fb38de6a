#include "record/unchecked_game.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/typed_cards.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool unchecked_looks_like_trick(const Fields *fields)
{
    long long number = 0;
    if (fields->count == 0 || fields_match(fields, 1, "c1")) /* a spreadsheet's column heads */
        return false;
    if (fields->card_count > 0 && 2 * fields->card_count >= fields->count)
        return true;
    return fields->card_count > 0 &&
           word_to_integer(fields->at[0].word, 0, SEAT_COUNT - 1, &number) &&
           fields->count <= 1 + SEAT_COUNT;
}

bool unchecked_parse_trick(UncheckedTrick *trick, const Fields *fields, const Line *line,
                           Error *error)
{
    Card cards[MAX_TOKENS];
    *trick = (UncheckedTrick){.line = line->number};
    if (!fields_seat(fields, 0, &trick->leader, error))
        return error_prefix(error, _("a trick starts with its leader: "));
    const int count = fields_cards(fields, 1, cards, error);
    if (count < 0)
        return false;
    if (count > SEAT_COUNT)
        return error_set(error, _("expected four cards in the trick, but there are %d"), count);
    trick->count = count;
    memcpy(trick->cards, cards, (size_t)count * sizeof *cards);
    return true;
}

bool unchecked_add_trick(UncheckedGame *game, const UncheckedTrick *trick, Error *error)
{
    if (game->trick_count == TRICK_COUNT)
        return error_set(error, _("a game has 13 tricks, and this is a 14th"));
    game->tricks[game->trick_count++] = *trick;
    return true;
}

bool unchecked_parse_exposure(Exposure *exposed, const Fields *fields, Error *error)
{
    char text[MAX_TYPED_CARDS_BYTES] = "";
    size_t used = 0;
    for (int i = fields_match(fields, 1, "none") ? 2 : 1; i < fields->count && used < sizeof text;
         i++) {
        const Field *field = &fields->at[i];
        used += (size_t)snprintf(text + used, sizeof text - used, "%s ",
                                 field->card != NO_CARD ? card_name(field->card) : field->word);
    }
    return typed_exposure_add(exposed, text, 1, error);
}

bool unchecked_parse_result(UncheckedGame *game, const Fields *fields, const Line *line,
                            Error *error)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        long long score = 0;
        if (fields->count != 1 + SEAT_COUNT ||
            !word_to_integer(fields->at[1 + seat].word, INT_MIN, INT_MAX, &score))
            return error_set(error, _("expected four whole numbers, so the result is not checked"));
        game->result[seat] = (int)score;
    }
    game->result_line = line->number;
    return true;
}

bool unchecked_is_cut_keyword(const Fields *fields, const Line *line, const char *keyword)
{
    return !line->ended && fields->count == 1 &&
           strncasecmp(keyword, fields->at[0].word, strlen(fields->at[0].word)) == 0;
}
