#include "core/game.h"

#include "core/card_text.h"
#include "core/i18n.h"

void game_start(Game *game, const Rules *rules, const Deal *deal, Seat first)
{
    table_start(&game->table, rules, first);
    FOR_EACH_SEAT (seat)
        game->hands[seat] = deal->hands[seat];
}

void game_expose(Game *game, CardSet exposed)
{
    CardSet by_seat[SEAT_COUNT];
    FOR_EACH_SEAT (seat)
        by_seat[seat] = game->hands[seat] & exposed;
    table_expose(&game->table, by_seat);
}

bool game_check_play(const Game *game, Card card, Error *error)
{
    const Table *table = &game->table;
    const Seat seat = table->turn;
    const char *name = card_name(card);
    switch (table_judge(table, game->hands[seat], card)) {
    case PLAY_LEGAL:
        break;
    case PLAY_GAME_OVER:
        return error_set(error, _("%s comes after the last trick"), name);
    case PLAY_ALREADY_PLAYED:
        return error_set(error, _("%s is played twice"), name);
    case PLAY_NOT_HELD:
        return error_set(error, _("seat %d does not hold %s"), seat, name);
    case PLAY_MUST_OPEN_C2:
        return error_set(error, _("seat %d must open with C2, not %s"), seat, name);
    case PLAY_MUST_FOLLOW:
        return error_set(error, _("seat %d revokes: it plays %s but holds %s and must follow suit"),
                         seat, name, card_name(cards_lowest(game_legal(game))));
    case PLAY_BARRED:
        return error_set(error,
                         _("seat %d may not play the exposed %s to the first trick of its suit"),
                         seat, name);
    }
    return true;
}

Deal game_deal(const Game *game)
{
    Deal deal;
    FOR_EACH_SEAT (seat)
        deal.hands[seat] = game->hands[seat] | table_played_by(&game->table, seat);
    return deal;
}
