#include "core/game.h"

#include "base/i18n.h"
#include "core/card_text.h"

#include <string.h>

void game_start(Game *game, const Rules *rules, const Deal *deal, Seat first)
{
    table_start(&game->table, rules, first);
    memcpy(game->hands, deal->hands, sizeof game->hands);
    memset(game->chosen, 0, sizeof game->chosen);
    game->face_down = 0;
    game->decided = 0;
}

SeatSet game_exposers_due(const Game *game)
{
    const Table *table = &game->table;
    if (!table->exposing_due)
        return 0;
    return table->rules.expose_order == EXPOSE_IN_TURNS
               ? seat_bit(table->turn)
               : (SeatSet)(seats_all(table->rules.seats) & ~game->decided);
}

bool game_check_exposure(const Game *game, Seat seat, Exposure choice, Error *error)
{
    const CardSet foreign =
        pile_minus(exposure_pile(choice), pile_within(game->hands[seat], EXPOSABLE_CARDS)).any;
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

void game_expose_seat(Game *game, Seat seat, Exposure choice)
{
    Table *table = &game->table;
    game->chosen[seat] = choice;
    game->decided |= seat_bit(seat);
    if (table->rules.expose_order == EXPOSE_IN_TURNS) {
        table_announce_choice(table, seat, choice);
        game->face_down |= exposure_cards(choice) & ~table->shown;
        table->turn = seat_after(seat, 1, table->rules.seats);
    }
    if (game->decided == seats_all(table->rules.seats))
        game_expose_seats(game, game->chosen);
}

void game_expose_seats(Game *game, const Exposure chosen[MAX_SEATS])
{
    const Rules *rules = &game->table.rules;
    const SeatSet announced = rules->expose_order == EXPOSE_IN_TURNS ? game->decided : 0;
    CardSet cards = 0;
    FOR_EACH_SEAT (seat, rules->seats) {
        if ((game->decided & seat_bit(seat)) == 0)
            game->chosen[seat] = chosen[seat];
        cards |= exposure_cards(game->chosen[seat]);
    }
    const CardSet fourth = exposure_completed(rules, cards) & ~cards;
    Exposure rest[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, rules->seats)
        rest[seat] = ((announced & seat_bit(seat)) != 0 ? 0 : game->chosen[seat]) |
                     (fourth & game->hands[seat].any);
    table_expose(&game->table, rest);
    FOR_EACH_SEAT (seat, rules->seats)
        game->face_down |= exposure_cards(rest[seat]) & ~game->table.shown;
    game->decided = seats_all(rules->seats);
}

void game_expose(Game *game, Exposure chosen)
{
    Exposure by_seat[MAX_SEATS];
    deal_share_exposure(by_seat, game->hands, chosen);
    game_expose_seats(game, by_seat);
}

Game game_rewound(const Game *game, int ply)
{
    if (game->table.exposing_due && ply != PLY_BEFORE_EXPOSING)
        return *game;
    Game earlier = {.table = table_rewound(&game->table, ply)};
    const Deal deal = game_deal(game);
    FOR_EACH_SEAT (seat, game->table.rules.seats)
        earlier.hands[seat] = pile_minus(deal.hands[seat], table_played_by(&earlier.table, seat));
    if (ply != PLY_BEFORE_EXPOSING) {
        earlier.face_down = (game->face_down | game->table.exposed) & ~earlier.table.exposed;
        memcpy(earlier.chosen, game->chosen, sizeof earlier.chosen);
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
    return cards_several(deal.hands[seat].any & suit_cards(SPADES)) ? seat : NO_SEAT;
}

Exposure game_stakes(const Game *game)
{
    const Seat seat = game_own_pig_seat(game);
    const bool doubles = seat != NO_SEAT && cards_have(game->table.taken[seat].any, PIG);
    return table_stakes(&game->table) | game->face_down | (doubles ? OWN_PIG_MARK : 0);
}

/* The first card of `play` of which `pile` has too few copies. */
static const char *missing_name(Play play, Pile pile)
{
    return card_name(cards_lowest(pile_minus(play_pile(play), pile).any));
}

bool game_check_play(const Game *game, Play play, Error *error)
{
    const Table *table = &game->table;
    const Seat seat = table->turn;
    const Pile hand = game->hands[seat];
    const PlayVerdict verdict = table_judge(table, hand, play);
    if (verdict == PLAY_LEGAL)
        return true;
    const PlayName name = play_name(play);
    const Pile kept = pile_within(pile_minus(hand, play_pile(play)), suit_cards(table->led));
    const CardSet barred = play_cards(play) & table_bars_of(table, seat);
    switch (verdict) {
    case PLAY_LEGAL:
        break;
    case PLAY_GAME_OVER:
        return error_set(error, _("%s comes after the last trick"), name.text);
    case PLAY_ONE_DECK:
        return error_set(error, _("%s is two cards, but pairs need two decks"), name.text);
    case PLAY_NOT_IN_PACK:
        return error_set(error, _("%s is not in the pack for %d players"), name.text,
                         table->rules.seats);
    case PLAY_ALREADY_PLAYED:
        return error_set(error,
                         table->rules.decks == 1 ? _("%s is played twice")
                                                 : _("%s is played three times"),
                         missing_name(play, table_unplayed(table)));
    case PLAY_NOT_HELD:
        return error_set(error, _("seat %d does not hold %s"), seat, name.text);
    case PLAY_NOT_A_PAIR:
        return error_set(error, _("seat %d leads %s, which is not a pair"), seat, name.text);
    case PLAY_WRONG_SIZE:
        return error_set(error,
                         _("seat %d answers %s with %s: a play has as many cards as the lead"),
                         seat, play_name(table->plays[table->ply - table->place]).text, name.text);
    case PLAY_MUST_OPEN:
        return error_set(error, _("seat %d must open with %s, not %s"), seat,
                         card_name(rules_forced_lead(&table->rules)), name.text);
    case PLAY_MUST_FOLLOW:
        return error_set(
            error, _("seat %d revokes: it plays %s but holds %s and must follow suit"), seat,
            name.text,
            card_name(cards_lowest(cards_or_else(kept.any & game_legal(game), kept.any))));
    case PLAY_MUST_PAIR:
        return error_set(error,
                         _("seat %d plays %s but holds a pair of %s and must follow with a pair"),
                         seat, name.text, card_name(cards_lowest(game_legal(game))));
    case PLAY_BARRED:
        return error_set(error,
                         _("seat %d may not play the exposed %s to the first trick of its suit"),
                         seat, card_name(cards_lowest(barred)));
    }
    return true;
}

Deal game_deal(const Game *game)
{
    Deal deal = {0};
    FOR_EACH_SEAT (seat, game->table.rules.seats)
        deal.hands[seat] = pile_plus(game->hands[seat], table_played_by(&game->table, seat));
    return deal;
}
