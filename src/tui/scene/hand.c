/* The bottom hand of a Scene, as a fan of cards; or where 26 are too many for one, as two fans. */
#include "text/game/play.h"
#include "tui/scene/picture.h"

#include <string.h>

enum { LEAST_STEP = 4 }; /* shows an edge, "10" and a space */

/* The hand from left to right. A card is NO_CARD if it is face down. */
typedef struct {
    Card cards[MAX_HAND_SIZE];
    int count;
} Hand;

static bool ends_suit(const Hand *hand, Span row, int index)
{
    return index + 1 < row.end &&
           card_suit(hand->cards[index]) != card_suit(hand->cards[index + 1]);
}

static int suit_gaps(const Hand *hand, Span row)
{
    int gaps = 0;
    for (int i = row.start; i < row.end; i++)
        gaps += ends_suit(hand, row, i);
    return gaps;
}

/* Whether its twin lies next to it, on the right. */
static bool is_first_copy(const Hand *hand, int index)
{
    return index + 1 < hand->count && hand->cards[index] != NO_CARD &&
           hand->cards[index] == hand->cards[index + 1];
}

typedef struct {
    int step, suit_step; /* from one card to the next, within a suit and between suits */
} Fan;

static int fan_width(Fan fan, int count, int gaps, int card_width)
{
    return (count - 1 - gaps) * fan.step + gaps * fan.suit_step + card_width;
}

/* The widest spread of a whole row that fits. It is kept as the hand shrinks, so that the cards
 * lie still, until they fit under the table without overlapping. */
static Fan spread(const Layout *layout, int whole_row, int count, int gaps)
{
    const int width = card_width(layout->hand_size);
    const int most_gaps = layout->back_rows > 0 ? max_int(gaps, 1) : SUIT_COUNT - 1;
    Fan fan = {.step = width, .suit_step = width + 1};
    if (fan_width(fan, count, gaps, width) <= layout->table.width - 2)
        return fan;
    while (fan_width(fan, whole_row, most_gaps, width) + width - fan.step >
           layout->hand.width - 2) {
        /* Suits stand apart for as long as the cards stay legible. */
        if (fan.step > max_int(LEAST_STEP, (width + 3) / 2))
            fan.step--;
        else if (fan.suit_step > fan.step)
            fan.suit_step--;
        else
            fan.suit_step = --fan.step;
    }
    return fan;
}

static Hand hand_to_draw(const Scene *scene)
{
    Hand hand = {.count = table_hand_size(&scene->table, scene->bottom)};
    memset(hand.cards, NO_CARD, sizeof hand.cards);
    if (scene->hands[scene->bottom].any != 0)
        hand.count =
            hand_in_order(hand.cards, scene->hands[scene->bottom], scene->seating.display->order);
    return hand;
}

/* Each row has two suits, as far as it has room for them, and copies are never parted. Half a hand
 * needs only the front row. */
static int back_row_count(const Hand *hand, const Layout *layout)
{
    const int width = card_width(layout->hand_size);
    const int room = (layout->hand.width - 2 - 2 * width) / LEAST_STEP + 2;
    if (layout->back_rows == 0 || hand->count <= RANK_COUNT)
        return 0;
    int count = 0;
    for (int i = 0; i < hand->count; i++)
        count += hand->cards[i] == NO_CARD
                     ? i % 2
                     : cards_have(suit_cards(suit_at(0)) | suit_cards(suit_at(1)), hand->cards[i]);
    count = clamp_int(count, hand->count - room, room);
    return count > 0 && is_first_copy(hand, count - 1) ? count + (count < room ? 1 : -1) : count;
}

static CardFace face_of(const Scene *scene, const Hand *hand, int index)
{
    const Card card = hand->cards[index];
    const bool is_behind = is_first_copy(hand, index);
    const bool has_twin = card != NO_CARD && cards_have(scene->hands[scene->bottom].both, card);
    if (card == NO_CARD || (cards_have(scene->put_out, card) && is_behind == has_twin))
        return (CardFace){NO_CARD, .dimmed = card != NO_CARD};
    return (CardFace){card,
                      .dimmed = cards_have(scene->dimmed, card),
                      .highlighted = card == scene->cursor && !is_behind,
                      .is_unmarked = scene->table.exposing_due &&
                                     pile_copies(exposure_pile(scene->exposing), card) <= is_behind,
                      .rules = &scene->table.rules,
                      .exposed = exposure_plus(scene_stakes(scene), scene->exposing)};
}

/* Under the felt, as nearly as its width allows. Only a single row has room for cards to rise. */
static void draw_fan(const Scene *scene, Canvas *canvas, const Layout *layout, const Hand *hand,
                     Span row, int y)
{
    const Rect area = layout->hand;
    const int width = card_width(layout->hand_size);
    const int count = row.end - row.start;
    const int whole_row =
        layout->back_rows > 0 ? max_int(count, RANK_COUNT) : rules_hand_size(&scene->table.rules);
    const Fan fan = spread(layout, whole_row, count, suit_gaps(hand, row));
    const int span = fan_width(fan, count, suit_gaps(hand, row), width);
    int x = clamp_int(layout->felt.x + (layout->felt.width - span) / 2, area.x + 1,
                      area.x + area.width - 1 - span - (width - fan.step));
    for (int i = row.start; i < row.end; i++) {
        CardFace face = face_of(scene, hand, i);
        /* The fan opens to show all of the chosen card. */
        const int step = max_int(ends_suit(hand, row, i) ? fan.suit_step : fan.step,
                                 face.highlighted ? width : 0);
        const bool is_picked = scene->table.exposing_due ? face.card != NO_CARD && !face.is_unmarked
                                                         : face.highlighted;
        face.size = layout->hand_size;
        face.covered = i + 1 < row.end ? max_int(0, width - step) : 0;
        const Rect drawn =
            draw_card(canvas, x, max_int(y - (is_picked && count == hand->count), area.y), &face);
        canvas_add_hotspot(canvas, drawn,
                           face.card != NO_CARD ? ACTION_CLICK
                           : face.dimmed        ? ACTION_UNDO
                                                : ACTION_ACCEPT,
                           face.card);
        x += step;
    }
}

void draw_written_hand(const Scene *scene, Canvas *canvas, Rect area, Seat seat)
{
    const Pile hand = scene->hands[seat];
    const CardSet first_suits = suit_cards(suit_at(0)) | suit_cards(suit_at(1));
    const Exposure stakes = scene_stakes(scene);
    const Text whole = phrase_hand(hand, stakes, "  ");
    const bool is_parted = text_width(whole) > area.width && area.height > 1;
    draw_text(canvas, rect_take_bottom(&area, 1), ALIGN_CENTRE,
              is_parted ? phrase_hand(pile_within(hand, ~first_suits), stakes, "  ") : whole);
    if (is_parted)
        draw_text(canvas, rect_take_bottom(&area, 1), ALIGN_CENTRE,
                  phrase_hand(pile_within(hand, first_suits), stakes, "  "));
}

void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    const Hand hand = hand_to_draw(scene);
    const int behind = back_row_count(&hand, layout);
    const int front = layout->hand.y + layout->hand.height - card_height(layout->hand_size);
    if (layout->is_hand_written) {
        draw_written_hand(scene, canvas, layout->hand, scene->bottom);
        return;
    }
    canvas->clip.height = front; /* or scraps would show between the front row's suits */
    draw_fan(scene, canvas, layout, &hand, (Span){0, behind}, layout->hand.y);
    canvas->clip = canvas_rect(canvas);
    draw_fan(scene, canvas, layout, &hand, (Span){behind, hand.count}, front);
}
