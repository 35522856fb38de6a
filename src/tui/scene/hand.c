/* The bottom hand of a Scene, as a fan of cards. */
#include "text/game/play.h"
#include "tui/scene/picture.h"

enum { LEAST_STEP = 4 }; /* shows an edge, "10" and a space */

static bool ends_suit(const Card cards[], int count, int index)
{
    return index + 1 < count && card_suit(cards[index]) != card_suit(cards[index + 1]);
}

typedef struct {
    int step, suit_step; /* from one card to the next, within a suit and between suits */
} Fan;

static int fan_width(Fan fan, int count, int suit_gaps, int card_width)
{
    return (count - 1 - suit_gaps) * fan.step + suit_gaps * fan.suit_step + card_width;
}

/* The widest spread of a whole hand that fits. It is kept as the hand shrinks, so that the cards
 * lie still, until they fit under the table without overlapping. */
static Fan spread(const Layout *layout, int whole_hand, int count, int suit_gaps)
{
    const int width = card_width(layout->hand_size);
    Fan fan = {.step = width, .suit_step = width + 1};
    if (fan_width(fan, count, suit_gaps, width) <= layout->table.width - 2)
        return fan;
    while (fan_width(fan, whole_hand, SUIT_COUNT - 1, width) + width - fan.step >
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

static int cards_to_draw(const Scene *scene, Card cards[MAX_HAND_SIZE])
{
    if (scene->hands[scene->bottom].any != 0)
        return hand_in_order(cards, scene->hands[scene->bottom], scene->seating.display->order);
    const int count = table_hand_size(&scene->table, scene->bottom);
    for (int i = 0; i < count; i++)
        cards[i] = NO_CARD;
    return count;
}

void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    Card cards[MAX_HAND_SIZE];
    const int count = cards_to_draw(scene, cards);
    const int width = card_width(layout->hand_size);
    const Rect area = layout->hand;
    int suit_gaps = 0;
    for (int i = 0; i < count; i++)
        suit_gaps += ends_suit(cards, count, i);
    const Fan fan = spread(layout, rules_hand_size(&scene->table.rules), count, suit_gaps);
    const int span = fan_width(fan, count, suit_gaps, width);
    /* Under the felt, as nearly as its width allows. */
    int x = clamp_int(layout->felt.x + (layout->felt.width - span) / 2, area.x + 1,
                      area.x + area.width - 1 - span - (width - fan.step));
    for (int i = 0; i < count; i++) {
        const Card card = cards[i];
        const bool face_up = card != NO_CARD;
        const bool chosen = face_up && card == scene->cursor;
        /* The fan opens to show all of the chosen card. */
        const int step =
            max_int(ends_suit(cards, count, i) ? fan.suit_step : fan.step, chosen ? width : 0);
        const CardFace face = {.card = card,
                               .size = layout->hand_size,
                               .covered = i + 1 < count ? max_int(0, width - step) : 0,
                               .dimmed = face_up && cards_have(scene->dimmed, card),
                               .highlighted = chosen,
                               .rules = &scene->table.rules,
                               .exposed = scene_stakes(scene) | scene->exposing};
        const bool raised = scene->table.exposing_due ? face_up && cards_have(scene->exposing, card)
                                                      : face.highlighted;
        const int y = area.y + area.height - card_height(face.size) - raised;
        const Rect drawn = draw_card(canvas, x, max_int(y, area.y), &face);
        canvas_add_hotspot(canvas, drawn, face_up ? ACTION_CLICK : ACTION_ACCEPT, card);
        x += step;
    }
}
