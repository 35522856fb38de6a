/* The four seats of a Scene: who they are, what they have taken, exposed and shown to lack. */
#include "base/i18n.h"
#include "core/score.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"

#include <string.h>

enum { WIDEST_SIDE = 22, WIDEST_OPEN_SIDE = 15 };

static bool is_active(const Scene *scene, Seat seat)
{
    const Table *table = &scene->table;
    return table_leader_is_known(table) && seat == table->turn;
}

static Text plate_of(const Scene *scene, Seat seat, bool with_name)
{
    const bool active = is_active(scene, seat);
    const Paper paper = active ? PAPER_TURN : PAPER_BAR;
    Text text = text_format((Style){INK_PLAIN, paper, BOLD}, "%s%s ", active ? "›" : " ",
                            seat_title(&scene->seating, seat));
    if (with_name && scene->seating.names[seat][0] != '\0')
        text_add(&text, style_paper(paper), " %s ", scene->seating.names[seat]);
    return text;
}

static void add_separator(Text *text, const char *separator)
{
    text_add_string(text, PLAIN, text->length > 0 ? separator : "");
}

/* Under `pooling` a team's score stands at one of its seats. */
static void add_score(Text *text, const Scene *scene, Seat seat)
{
    const Table *table = &scene->table;
    const CardSet pile = score_pile(&table->rules, table->taken, seat).any;
    if ((pile & SCORING_CARDS) == 0 ||
        seat_distance(scene->bottom, seat, SEAT_COUNT) >= score_pile_count(&table->rules))
        return;
    text_add(text, MUTED, "%s ", table->rules.pooling ? _("team") : _("took"));
    text_append(text, text_points(score_cards(&table->rules, pile_of(pile), table_stakes(table))));
}

/* Under an open hand, a line of "♥ K 8" would read as one more of its suits. */
static void add_taken_hearts(Text *text, const Scene *scene, Seat seat, const char *separator)
{
    const Table *table = &scene->table;
    CardSet hearts = table->taken[seat].any & ALL_HEARTS;
    if (separator[0] == '\n' && scene->hands[seat] != 0) {
        for (; hearts != 0; hearts &= ~card_bit(cards_highest(hearts))) {
            text_extend(text, " ", phrase_card(cards_highest(hearts), table_stakes(table)));
        }
    } else if (hearts != 0) {
        add_separator(text, separator[0] == ' ' ? " " : separator);
        text_append(text, phrase_scoring_cards(pile_of(hearts), table_stakes(table)));
    }
}

static void add_taken(Text *text, const Scene *scene, Seat seat, const char *separator)
{
    const Table *table = &scene->table;
    const CardSet taken = table->taken[seat].any;
    if ((taken & SCORING_CARDS) != 0 && table->rules.pooling) {
        add_separator(text, separator);
        text_add_string(text, MUTED, _("took"));
    }
    text_extend(text, " ", phrase_scoring_cards(pile_of(taken & KEY_CARDS), table_stakes(table)));
    add_taken_hearts(text, scene, seat, separator);
}

static void add_exposed(Text *text, const Scene *scene, Seat seat, const char *separator)
{
    const Table *table = &scene->table;
    const CardSet seen_face_down = scene->face_down & scene->hands[seat];
    const CardSet held = (table_exposed_by(table, seat).any & ~table->played.any) | seen_face_down;
    const int unseen = table->face_down[seat] - cards_count(seen_face_down);
    if (held != 0) {
        add_separator(text, separator);
        /* TRANSLATORS: followed by the exposed cards that a player still has */
        text_add_string(text, MUTED, _("holds"));
        text_extend(text, " ", phrase_cards(pile_of(held), scene_stakes(scene)));
    }
    if (unseen > 0) {
        add_separator(text, separator);
        text_append(text, phrase_face_down(unseen));
    }
    if (table_has_had_exposing_turn(table, seat) && table_exposed_count_by(table, seat) == 0) {
        add_separator(text, separator);
        text_add_string(text, MUTED, _("exposes nothing"));
    }
}

static void add_voids(Text *text, const Table *table, Seat seat, const char *separator)
{
    if (table->voids[seat] == 0 || table_is_over(table))
        return;
    add_separator(text, separator);
    char suits[SUIT_COUNT * sizeof " ♠"] = "";
    char *end = suits;
    for (int place = 0; place < SUIT_COUNT; place++)
        if (table_is_void(table, seat, suit_at(place)))
            end = stpcpy(stpcpy(end, end > suits ? " " : ""), suit_symbol(suit_at(place)));
    /* TRANSLATORS: the suits that a player has none of */
    text_add(text, MUTED, _("no %s"), suits);
}

/* The score so far and its cards, then what is known of a hand that is hidden. */
static void add_facts(Text *text, const Scene *scene, Seat seat, const char *separator)
{
    add_score(text, scene, seat);
    add_taken(text, scene, seat, separator);
    if (scene->hands[seat] == 0 || seat == scene->bottom)
        add_exposed(text, scene, seat, separator);
    if (scene->hands[seat] == 0 && !scene->hides_past)
        add_voids(text, &scene->table, seat, separator);
}

static void draw_end_seat(const Scene *scene, Canvas *canvas, const Layout *layout, Seat seat)
{
    const bool top = seat != scene->bottom;
    const Rect edge = rect_row(layout->felt, top ? 0 : layout->felt.height - 1);
    const Text plate = plate_of(scene, seat, true);
    draw_text(canvas, rect_inset(edge, 1, 0), ALIGN_CENTRE, plate);

    Rect row = {layout->table.x + 1, edge.y + (top ? -1 : 1), layout->table.width - 2, 1};
    Text facts = {0};
    add_facts(&facts, scene, seat, "   ");
    if (top && facts.length == 0 && scene->table.rules.teams && scene->bottom == scene->seating.you)
        text_add_string(&facts, MUTED, _("your partner"));
    draw_text(canvas, row, ALIGN_CENTRE, facts);
    if (top) {
        row.y--;
        draw_text(canvas, row, ALIGN_CENTRE,
                  phrase_hand(pile_of(scene->hands[seat]), scene_stakes(scene), "  "));
    }
}

static void draw_side_seat(const Scene *scene, Canvas *canvas, const Layout *layout, Seat seat,
                           Side side)
{
    const Rect felt = layout->felt;
    const int width =
        min_int(felt.x - layout->table.x - 2, scene->all_open ? WIDEST_OPEN_SIDE : WIDEST_SIDE);
    const Align align = side == SIDE_LEFT && !scene->all_open ? ALIGN_RIGHT : ALIGN_LEFT;
    Rect area = {side == SIDE_LEFT ? felt.x - width - 1 : felt.x + felt.width + 1, felt.y, width,
                 0};
    Text facts = {0};
    add_facts(&facts, scene, seat, "\n");
    if (scene->hands[seat] != 0) {
        Text hand = phrase_hand(pile_of(scene->hands[seat]), scene_stakes(scene), "\n");
        text_add_string(&hand, PLAIN, "\n\n");
        text_append(&hand, facts);
        facts = hand;
    }

    /* The plate stays level with the card, unless the lines under it need the room. */
    const int rows = 2 + draw_wrapped(canvas, area, align, facts);
    area.height = felt.height;
    rect_take_top(&area,
                  clamp_int(felt.height - rows, 0, felt.height / 2 - (scene->all_open ? 5 : 2)));
    const Text plate = plate_of(scene, seat, false);
    draw_text(canvas, rect_take_top(&area, 1), align, plate);
    draw_string(canvas, rect_take_top(&area, 1), align, MUTED, scene->seating.names[seat]);
    draw_wrapped(canvas, area, align, facts);
}

void draw_seats(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const Side side = seating_side(&scene->seating, scene->bottom, seat);
        if (side == SIDE_TOP || side == SIDE_BOTTOM)
            draw_end_seat(scene, canvas, layout, seat);
        else
            draw_side_seat(scene, canvas, layout, seat, side);
    }
}
