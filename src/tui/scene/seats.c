/* The seats of a Scene: who they are, what they have taken, exposed and shown to lack. */
#include "base/i18n.h"
#include "core/score.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"

enum { WIDEST_SIDE = 22, WIDEST_OPEN_SIDE = 15 };

/* With the name within `width` cells, or for 0 without it. */
static Text plate_of(const Scene *scene, Seat seat, int width)
{
    const bool active = table_leader_is_known(&scene->table) && seat == scene->table.turn;
    const Paper paper = active ? PAPER_TURN : PAPER_BAR;
    Text text = text_format((Style){INK_PLAIN, paper, BOLD}, "%s%s ", active ? "›" : " ",
                            seat_title(&scene->seating, seat));
    const Text name = seat_subtitle(&scene->seating, seat);
    if (width > 0 && name.length > 0)
        text_add(&text, style_paper(paper), " %s ",
                 subtitle_within(name, width - text_width(text) - 2).string);
    return text;
}

/* Under `pooling` a team's score stands at one of its seats. */
static Text phrase_score(const Scene *scene, Seat seat)
{
    const Table *table = &scene->table;
    const Rules *rules = &table->rules;
    const Pile pile = score_pile(rules, table->taken, seat);
    if ((pile.any & SCORING_CARDS) == 0 ||
        seat_distance(scene->bottom, seat, rules->seats) >= score_pile_count(rules))
        return NO_TEXT;
    return text_join(" ", text_of(MUTED, rules->pooling ? _("team") : _("took")),
                     text_points(score_cards(rules, pile, table_stakes(table))));
}

static Text phrase_taken(const Scene *scene, Seat seat, const char *separator)
{
    const Table *table = &scene->table;
    const Exposure stakes = table_stakes(table);
    const Pile taken = pile_within(table->taken[seat], SCORING_CARDS);
    Text text = phrase_score(scene, seat);
    if (taken.any != 0 && table->rules.pooling)
        text_extend(&text, separator, text_of(MUTED, _("took")));
    text_extend(&text, " ", phrase_cards(pile_within(taken, KEY_CARDS), stakes));
    /* Under an open hand, a line of "♥ K 8" would read as one more of its suits. */
    const bool is_column = separator[0] == '\n';
    if (scene->hands[seat].any != 0 &&
        side_across(seating_side(&scene->seating, scene->bottom, seat)) != 0)
        for (int rank = RANK_ACE; rank >= RANK_2; rank--)
            text_extend(&text, " ",
                        phrase_cards(pile_within(taken, card_bit(CARD(HEARTS, rank))), stakes));
    else
        text_extend(&text, is_column ? "\n" : " ",
                    phrase_hand(pile_within(taken, ALL_HEARTS), stakes, ""));
    return text;
}

static Text phrase_exposed(const Scene *scene, Seat seat, const char *separator)
{
    const Table *table = &scene->table;
    const CardSet seen_face_down = scene->face_down & scene->hands[seat].any;
    const Pile held =
        pile_plus(pile_minus(table_exposed_by(table, seat), table_played_by(table, seat)),
                  pile_of(seen_face_down));
    if (table_has_had_exposing_turn(table, seat) && table_exposed_count_by(table, seat) == 0)
        return text_of(MUTED, _("exposes nothing"));
    /* TRANSLATORS: followed by the exposed cards that a player still has */
    Text text = text_of(MUTED, held.any != 0 ? _("holds") : "");
    text_extend(&text, " ", phrase_cards(held, scene_stakes(scene)));
    return text_join(separator, text,
                     phrase_face_down(table->face_down[seat] - cards_count(seen_face_down)));
}

static Text phrase_voids(const Table *table, Seat seat)
{
    Text suits = {0};
    for (int place = 0; place < SUIT_COUNT && !table_is_over(table); place++)
        if (table_is_void(table, seat, suit_at(place)))
            text_extend(&suits, " ", text_of(PLAIN, suit_symbol(suit_at(place))));
    /* TRANSLATORS: the suits that a player has none of */
    return suits.length > 0 ? text_format(MUTED, _("no %s"), suits.string) : suits;
}

/* The score so far and its cards, then what is known of a hand that is hidden. */
static Text phrase_facts(const Scene *scene, Seat seat, const char *separator)
{
    const bool is_hidden = scene->hands[seat].any == 0;
    Text text = phrase_taken(scene, seat, separator);
    if (is_hidden || seat == scene->bottom)
        text_extend(&text, separator, phrase_exposed(scene, seat, separator));
    if (is_hidden && !scene->hides_past)
        text_extend(&text, separator, phrase_voids(&scene->table, seat));
    return text;
}

static void draw_end_seat(const Scene *scene, Canvas *canvas, const Layout *layout, Seat seat)
{
    const bool top = seat != scene->bottom;
    const Rect edge = rect_row(layout->felt, top ? 0 : layout->felt.height - 1);
    draw_text(canvas, rect_inset(edge, 1, 0), ALIGN_CENTRE, plate_of(scene, seat, edge.width - 2));

    Rect row = {layout->table.x + 1, edge.y + (top ? -1 : 1), layout->table.width - 2, 1};
    Text facts = phrase_facts(scene, seat, "   ");
    if (top && facts.length == 0 && scene->table.rules.teams && scene->bottom == scene->seating.you)
        text_add_string(&facts, MUTED, _("your partner"));
    draw_text(canvas, row, ALIGN_CENTRE, facts);
    if (top)
        draw_written_hand(scene, canvas,
                          (Rect){row.x, layout->table.y, row.width, row.y - layout->table.y}, seat);
}

/* The rows beside the felt that are a seat's. At a table of five, two seats share each side. */
static Rect side_area(const Scene *scene, const Layout *layout, Side side)
{
    const Rect felt = layout->felt;
    const int widest = scene->all_open && rules_have_usual_shape(&scene->table.rules)
                           ? WIDEST_OPEN_SIDE
                           : WIDEST_SIDE;
    const int width = min_int(felt.x - layout->table.x - 2, widest);
    Rect area = {side_across(side) < 0 ? felt.x - width - 1 : felt.x + felt.width + 1, felt.y,
                 width, felt.height};
    if (scene->table.rules.seats < MAX_SEATS)
        return area;
    area.y -= 1 + scene->all_open;
    area.height += 1 + scene->all_open;
    const Rect upper = rect_take_top(&area, area.height / 2);
    return side == SIDE_LEFT || side == SIDE_RIGHT ? area : upper;
}

static void draw_side_seat(const Scene *scene, Canvas *canvas, const Layout *layout, Seat seat,
                           Side side)
{
    const int seats = scene->table.rules.seats;
    const Align align = side_across(side) < 0 && !scene->all_open ? ALIGN_RIGHT : ALIGN_LEFT;
    const Text hand = phrase_hand(scene->hands[seat], scene_stakes(scene), "\n");
    const Text name = seat_subtitle(&scene->seating, seat);
    Rect area = side_area(scene, layout, side);
    const Rect unseen = {.width = area.width};
    Text lines = text_join("\n\n", hand, phrase_facts(scene, seat, "\n"));
    /* Where rows are short, the facts run on, and then they take the name's row too. */
    if (draw_wrapped(canvas, unseen, align, lines) > area.height - 2)
        lines = text_join("\n", hand, phrase_facts(scene, seat, "  "));
    const int rows = 2 + draw_wrapped(canvas, unseen, align, lines);

    /* The plate stays level with the card, unless the lines under it need the room. */
    const int level = seats != USUAL_SEATS ? 2 : area.height / 2 - (scene->all_open ? 5 : 2);
    const bool has_name = rows <= area.height;
    rect_take_top(&area, clamp_int(area.height - rows, 0, level));
    draw_text(canvas, rect_take_top(&area, 1), align, plate_of(scene, seat, 0));
    if (has_name)
        draw_text(canvas, rect_take_top(&area, 1), align, subtitle_within(name, area.width));
    draw_wrapped(canvas, area, align, lines);
}

void draw_seats(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    FOR_EACH_SEAT (seat, scene->table.rules.seats) {
        const Side side = seating_side(&scene->seating, scene->bottom, seat);
        if (side_across(side) == 0)
            draw_end_seat(scene, canvas, layout, seat);
        else
            draw_side_seat(scene, canvas, layout, seat, side);
    }
}
