#include "core/game.h"

#include "core/card_text.h"
#include "core/i18n.h"

void game_start(Game *game, const Rules *rules, const Deal *deal, Seat first)
{
    table_start(&game->table, rules, first);
    FOR_EACH_SEAT (seat)
        game->hands[seat] = deal->hands[seat];
    game->face_down = game->chosen = 0;
    game->decided = 0;
}

SeatSet game_exposers_due(const Game *game)
{
    const Table *table = &game->table;
    if (!table->exposing_due)
        return 0;
    return table->rules.expose_order == EXPOSE_IN_TURNS ? seat_bit(table->turn)
                                                        : (SeatSet)(ALL_SEATS & ~game->decided);
}

bool game_check_exposure(const Game *game, Seat seat, Exposure choice, Error *error)
{
    const CardSet foreign = exposure_cards(choice) & ~(game->hands[seat] & EXPOSABLE_CARDS);
    if (foreign != 0)
        return error_set(error, _("seat %d cannot expose %s"), seat,
                         card_name(cards_lowest(foreign)));
    if (!exposure_check(&game->table.rules, choice, error))
        return false;
    if (!game->table.exposing_due || (game->decided & seat_bit(seat)) != 0)
        return error_set(error, _("cards are exposed once, before the first lead"));
    return (game_exposers_due(game) & seat_bit(seat)) != 0 ||
           error_set(error, _("seat %d exposes before seat %d"), game->table.turn, seat);
}

/* Ends the exposing step, with what the table has not been told. */
static void announce_rest(Game *game, Exposure rest)
{
    Exposure by_seat[SEAT_COUNT];
    FOR_EACH_SEAT (seat)
        by_seat[seat] = exposure_within(rest, game->hands[seat]);
    table_expose(&game->table, by_seat);
    game->face_down |= exposure_cards(rest) & ~exposure_shown(&game->table.rules, rest);
    game->decided = ALL_SEATS;
}

void game_expose_seat(Game *game, Seat seat, Exposure choice)
{
    Table *table = &game->table;
    game->chosen |= choice;
    game->decided |= seat_bit(seat);
    if (table->rules.expose_order == EXPOSE_IN_TURNS) {
        const CardSet shown = exposure_shown(&table->rules, choice);
        const CardSet hidden = exposure_cards(choice) & ~shown;
        table_announce(table, seat, shown, cards_count(hidden));
        game->face_down |= hidden;
        table->turn = seat_after(seat, 1);
    }
    if (game->decided == ALL_SEATS)
        game_expose(game, 0);
}

void game_expose(Game *game, Exposure chosen)
{
    const CardSet announced = game->table.shown | game->face_down;
    FOR_EACH_SEAT (seat)
        if ((game->decided & seat_bit(seat)) == 0)
            game->chosen |= exposure_within(chosen, game->hands[seat]);
    announce_rest(
        game, exposure_within(exposure_completed(&game->table.rules, game->chosen), ~announced));
}

Game game_rewound(const Game *game, int ply)
{
    if (game->table.exposing_due && ply != PLY_BEFORE_EXPOSING)
        return *game;
    Game earlier = {.table = table_rewound(&game->table, ply)};
    FOR_EACH_SEAT (seat)
        earlier.hands[seat] =
            game->hands[seat] | (table_played_by(&game->table, seat) & ~earlier.table.played);
    if (ply != PLY_BEFORE_EXPOSING) {
        earlier.face_down = (game->face_down | game->table.exposed) & ~earlier.table.exposed;
        earlier.chosen = game->chosen;
        earlier.decided = game->decided;
    }
    return earlier;
}

Seat game_own_pig_seat(const Game *game)
{
    if (!game->table.rules.own_pig || !cards_have(game->table.exposed | game->face_down, PIG))
        return NO_SEAT;
    const Deal deal = game_deal(game);
    const Seat seat = deal_holder(&deal, PIG);
    return cards_several(deal.hands[seat] & suit_cards(SPADES)) ? seat : NO_SEAT;
}

Exposure game_stakes(const Game *game)
{
    const Seat seat = game_own_pig_seat(game);
    const bool doubles = seat != NO_SEAT && cards_have(game->table.taken[seat], PIG);
    return table_stakes(&game->table) | game->face_down | (doubles ? OWN_PIG_MARK : 0);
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
    case PLAY_MUST_OPEN:
        return error_set(error, _("seat %d must open with %s, not %s"), seat,
                         card_name(rules_forced_lead(&table->rules)), name);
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
