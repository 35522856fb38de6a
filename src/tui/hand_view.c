/* The bottom hand of a Scene, as a fan of cards. */
#include "tui/phrases.h"
#include "tui/scene.h"

int hand_in_order(Card cards[HAND_SIZE], CardSet hand, HandOrder order)
{
    int count = 0;
    for (int place = 0; place < SUIT_COUNT; place++)
        for (int i = 0; i < RANK_COUNT; i++) {
            const Card card = CARD(suit_at(place), order == ORDER_ASCENDING ? i : RANK_ACE - i);
            if (cards_have(hand, card) && count < HAND_SIZE)
                cards[count++] = card;
        }
    return count;
}

static bool ends_suit(const Card cards[], int count, int index)
{
    return index + 1 < count && card_suit(cards[index]) != card_suit(cards[index + 1]);
}

typedef struct {
    int step, suit_step; /* from one card to the next, within a suit and between suits */
    int width;
} Fan;

/* The widest spread that fits. Suits stand apart for as long as the cards stay legible. */
static Fan spread(const Card cards[], int count, int width, int room)
{
    int gaps = 0;
    for (int i = 0; i < count; i++)
        gaps += ends_suit(cards, count, i);
    Fan fan = {.step = width, .suit_step = width + 1};
    for (;;) {
        fan.width = (count - 1 - gaps) * fan.step + gaps * fan.suit_step + width;
        if (fan.width <= room || fan.step == 1)
            return fan;
        if (fan.step > max_int(width * 2 / 3, 4) + (width == 7) || fan.suit_step == fan.step)
            fan.suit_step -= fan.suit_step == fan.step--;
        else
            fan.suit_step--;
    }
}

static int cards_to_draw(const Scene *scene, Card cards[HAND_SIZE])
{
    if (scene->hands[scene->bottom] != 0)
        return hand_in_order(cards, scene->hands[scene->bottom], scene->seating.display->order);
    const int count = table_hand_size(&scene->table, scene->bottom);
    for (int i = 0; i < count; i++)
        cards[i] = NO_CARD;
    return count;
}

void draw_hand(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    Card cards[HAND_SIZE];
    const int count = cards_to_draw(scene, cards);
    const int width = card_width(layout->hand_size);
    const Rect area = layout->hand;
    const Fan fan = spread(cards, count, width, area.width - 2);
    /* Under the felt, as nearly as its width allows. */
    int x = clamp_int(layout->felt.x + (layout->felt.width - fan.width) / 2, area.x + 1,
                      area.x + area.width - 1 - fan.width);
    for (int i = 0; i < count; i++) {
        const Card card = cards[i];
        const bool face_up = card != NO_CARD;
        const int step = ends_suit(cards, count, i) ? fan.suit_step : fan.step;
        const CardFace face = {.card = card,
                               .size = layout->hand_size,
                               .covered = i + 1 < count ? max_int(0, width - step) : 0,
                               .dimmed = face_up && cards_have(scene->dimmed, card),
                               .highlighted = face_up && card == scene->cursor,
                               .rules = &scene->table.rules,
                               .exposed = scene->table.exposed | scene->exposing};
        const bool raised = scene->table.exposing_due ? face_up && cards_have(scene->exposing, card)
                                                      : face.highlighted;
        const int y = area.y + area.height - card_height(face.size) - raised;
        const Rect drawn = draw_card(canvas, x, max_int(y, area.y), &face);
        canvas_add_hotspot(canvas, drawn, face_up ? ACTION_CLICK : ACTION_ACCEPT, card);
        x += step;
    }
}
