#include "tui/widget/card_art.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "core/score.h"
#include "text/game/play.h"

enum { PIP_ROWS = 7, PICTURE_ROWS = 3 };

/* Where the pips of a number card lie, by row: both sides (=), the middle (.) or nowhere. */
static const char PIPS[][PIP_ROWS + 1] = {
    [RANK_2] = ".     .",  [RANK_3] = ".  .  .",   [RANK_4] = "=     =", [RANK_5] = "=  .  =",
    [RANK_6] = "=  =  =",  [RANK_7] = "= .=  =",   [RANK_8] = "= .=. =", [RANK_9] = "= =.= =",
    [RANK_10] = "=.= =.=", [RANK_ACE] = "   .   ",
};

int card_width(CardSize size)
{
    static const int WIDTHS[] = {5, 5, 7, 11, 13};
    return WIDTHS[size];
}

int pair_width(CardSize size)
{
    return card_width(size) + card_width(size) / 2 + 1;
}

int card_height(CardSize size)
{
    static const int HEIGHTS[] = {3, 4, 5, 7, 9};
    return HEIGHTS[size];
}

static Style ink_of(const CardFace *face)
{
    return style_ink(suit_ink(card_suit(face->card)));
}

static void draw_suit(Canvas *canvas, int x, int y, const CardFace *face)
{
    draw_string(canvas, (Rect){x, y, 1, 1}, ALIGN_LEFT, ink_of(face),
                suit_symbol(card_suit(face->card)));
}

static void draw_rank(Canvas *canvas, Rect row, Align align, const CardFace *face)
{
    draw_string(canvas, row, align, style_with(ink_of(face), BOLD),
                rank_name(card_rank(face->card)));
}

/* What the card does to its taker's score; empty if nothing. */
static Text value_of(const CardFace *face)
{
    Text text = {0};
    const int points = score_plain(face->rules, pile_of(card_bit(face->card)), face->exposed);
    if (face->card == TRANSFORMER)
        text_add(&text, PLAIN, "×%d", 2 << exposure_doublings(face->exposed, TRANSFORMER));
    else if (points != 0)
        text_add(&text, cards_have(KEY_CARDS, face->card) || face->dimmed ? PLAIN : MUTED, "%+d",
                 points);
    return text;
}

static void draw_pips(Canvas *canvas, Rect inside, const CardFace *face)
{
    const Rank rank = card_rank(face->card);
    /* In five rows, the middle pips of a ten would lie level with the others. */
    const char *pattern = rank == RANK_10 && inside.height < PIP_ROWS ? "= === =" : PIPS[rank];
    const int middle = inside.x + inside.width / 2;
    for (int row = 0; row < PIP_ROWS; row++) {
        const int y = inside.y + (row * (inside.height - 1) + PIP_ROWS / 2) / (PIP_ROWS - 1);
        const char pips = pattern[row];
        if (pips == '.')
            draw_suit(canvas, middle, y, face);
        for (int side = -1; pips == '=' && side <= 1; side += 2)
            draw_suit(canvas, middle + 2 * side, y, face);
    }
}

static const char *const *picture_of(Card card)
{
    static const char *const PICTURES[][PICTURE_ROWS] = {
        {"^---^", "(o o)", "((:))"},  {"@@@@@", "@o o@", " \\v/ "},  {"_|_|_", "[o o]", "[===]"},
        {" __/ ", "(' ')", "/ - \\"}, {"\\\\|//", "(' ')", "( v )"}, {"\\^^^/", "(' ')", " \\=/ "},
    };
    return PICTURES[card == PIG           ? 0
                    : card == SHEEP       ? 1
                    : card == TRANSFORMER ? 2
                                          : 3 + card_rank(card) - RANK_JACK];
}

static void draw_large_face(Canvas *canvas, Rect inside, const CardFace *face)
{
    const char *pips = face->card == TRANSFORMER ? "" : PIPS[card_rank(face->card)];
    /* Half of a picture or of the pips would only be noise beside the index. */
    const bool is_cut = face->covered > 1;
    const bool crowded = face->size == CARD_LARGE && pips[0] == '=' && !is_cut;
    draw_rank(canvas, inside, ALIGN_LEFT, face);
    if (!crowded)
        draw_suit(canvas, inside.x, inside.y + 1, face);
    if (is_cut)
        return;
    if (!crowded)
        draw_suit(canvas, inside.x + inside.width - 1, inside.y + inside.height - 2, face);
    if (!(crowded && card_rank(face->card) == RANK_10))
        draw_rank(canvas, rect_row(inside, inside.height - 1), ALIGN_RIGHT, face);
    if (pips[0] != '\0') {
        draw_pips(canvas, inside, face);
        return;
    }
    const Rect picture = rect_centred(inside, inside.width, PICTURE_ROWS);
    for (int row = 0; row < PICTURE_ROWS; row++)
        draw_string(canvas, rect_row(picture, row), ALIGN_CENTRE, ink_of(face),
                    picture_of(face->card)[row]);
}

static void draw_medium_face(Canvas *canvas, Rect inside, const CardFace *face, const Text *value)
{
    const Rect last_row = rect_row(inside, inside.height - 1);
    draw_rank(canvas, inside, ALIGN_LEFT, face);
    draw_suit(canvas, inside.x + (face->covered > 2 ? 1 : inside.width / 2), inside.y + 1, face);
    if (value->length > 0 && (text_width(*value) <= inside.width + 1 - face->covered))
        draw_text(canvas, last_row, face->covered > 1 ? ALIGN_LEFT : ALIGN_CENTRE, *value);
    else if (face->covered <= 1)
        draw_rank(canvas, last_row, ALIGN_RIGHT, face);
}

/* Writes on the top or the bottom edge, if there is room. */
static void draw_on_edge(Canvas *canvas, Rect edge, const CardFace *face, const Text *text)
{
    edge.width -= face->covered;
    const int width = text_width(*text);
    if (width <= edge.width - (face->covered > 0 ? 1 : 2))
        draw_text(canvas, (Rect){edge.x + 1, edge.y, edge.width - 1 - (face->covered == 0), 1},
                  ALIGN_CENTRE, *text);
    else if (width <= min_int(edge.width, card_width(CARD_SMALL)))
        draw_text(canvas, edge, ALIGN_LEFT, *text);
}

static void draw_face(Canvas *canvas, Rect area, const CardFace *face)
{
    const Rect inside = rect_inset(area, 1, 1);
    const Text value = value_of(face);
    if (face->size == CARD_TINY) {
        draw_string(canvas, inside, ALIGN_LEFT, style_with(ink_of(face), BOLD),
                    card_label(face->card).text);
    } else if (face->size == CARD_SMALL) {
        draw_rank(canvas, inside, face->covered > 1 ? ALIGN_LEFT : ALIGN_CENTRE, face);
        draw_suit(canvas, inside.x + (face->covered <= 1), inside.y + 1, face);
    } else if (face->size == CARD_MEDIUM) {
        draw_medium_face(canvas, inside, face, &value);
    } else {
        draw_large_face(canvas, inside, face);
    }
}

static void draw_framed(Canvas *canvas, Rect area, const CardFace *face)
{
    /* Colour is never the only signal, so the frames differ in shape too. */
    const Frame frame = face->highlighted ? FRAME_DOUBLE
                        : face->dimmed    ? FRAME_DOTTED
                                          : FRAME_ROUND;
    draw_frame(canvas, area,
               face->highlighted     ? ACCENT
               : canvas->look.tinted ? MUTED
                                     : PLAIN,
               frame);
    if (face->card == NO_CARD) {
        draw_fill(canvas, rect_inset(area, 1, 1), style_ink(INK_ACCENT), L'░');
        return;
    }
    draw_face(canvas, area, face);
    Text top = {0};
    const int level = exposure_level(face->exposed, face->card);
    if (level > 0 && !face->is_unmarked)
        text_add(&top, STRONG, "%.*s", face->rules->selling ? level : 3, "***");
    else if (card_nickname(face->card) != NULL && face->size > CARD_SMALL)
        text_add_string(&top, PLAIN, card_nickname(face->card));
    draw_on_edge(canvas, rect_row(area, 0), face, &top);
    const Text value = value_of(face);
    if (face->size > CARD_MEDIUM || (face->size == CARD_SMALL && cards_have(KEY_CARDS, face->card)))
        draw_on_edge(canvas, rect_row(area, area.height - 1), face, &value);
}

/* Half of the top and the bottom row is felt, which keeps the cards of a trick apart. Both use the
 * lower half block, since in many fonts the upper one leaves a line uncovered. */
static void draw_frameless(Canvas *canvas, Rect area, const CardFace *face)
{
    draw_fill(canvas, rect_row(area, 0), style_with(style_ink(INK_FELT), REVERSE), L'▄');
    draw_fill(canvas, rect_row(area, area.height - 1), style_ink(INK_FELT), L'▄');
    draw_face(canvas, area, face);
    const int right = area.x + area.width - (face->size == CARD_SMALL ? 1 : 2);
    if (face->highlighted && face->covered == 0)
        draw_character(canvas, right, area.y + 1, style_with(WARNING, BOLD), L'★');
    for (int star = 0; star < exposure_level(face->exposed, face->card); star++)
        draw_character(canvas, area.x, area.y + 1 + star, STRONG, L'*');
}

Rect draw_card(Canvas *canvas, int x, int y, const CardFace *face)
{
    const Rect area = {x, y, card_width(face->size), card_height(face->size)};
    const Paper paper = face->dimmed ? PAPER_CARD_DIM : card_paper(face->card, PAPER_CARD);
    draw_fill(canvas, area, style_paper(paper), L' ');
    if (face->on_felt && canvas->look.shaded)
        draw_frameless(canvas, area, face);
    else
        draw_framed(canvas, area, face);
    return area;
}

void draw_play(Canvas *canvas, Rect place, Play play, CardFace face)
{
    const int width = card_width(face.size);
    const int step = play_size(play) == 2 ? pair_width(face.size) - width : 0;
    const int x = place.x + (place.width - width - step) / 2;
    face.card = play_last(play);
    face.covered = step > 0 ? width - step : 0;
    draw_card(canvas, x, place.y, &face);
    if (step == 0)
        return;
    face.card = play_first(play);
    face.covered = 0;
    const Rect top = draw_card(canvas, x + step, place.y, &face);
    if (face.on_felt && canvas->look.shaded && exposure_level(face.exposed, face.card) == 0)
        draw_fill(canvas, (Rect){top.x, top.y + 1, 1, top.height - 2}, MUTED, L'│');
}

void draw_card_row(Canvas *canvas, Rect area, const Card cards[], int count, CardFace face)
{
    const int step = card_width(face.size) + 1;
    area = rect_centred(area, count * step - 1, card_height(face.size));
    for (int i = 0; i < count; i++) {
        face.card = cards[i];
        draw_card(canvas, area.x + i * step, area.y, &face);
    }
}
