#include "text/glyphs.h"

#include "base/characters.h"

enum { FIRST_SKIN_TONE = 0x1F3FB, LAST_SKIN_TONE = 0x1F3FF };

static const wchar_t RANKS[] = L"234567890JQKA"; /* by the last character of each */

static bool is_one_of(wchar_t character, const wchar_t *choices)
{
    return character != 0 && wcschr(choices, character) != NULL;
}

int glyph_suit(const Glyph *glyph)
{
    return (int)wcscspn(L"♠♥♦♣", (const wchar_t[]){glyph->character, 0});
}

Card glyph_card(const Glyph *first)
{
    const Glyph *symbol = first + first->rank_size;
    return CARD(glyph_suit(symbol), wcschr(RANKS, symbol[-1].character) - RANKS);
}

/* The length of the rank, if any, that ends just before glyph `end`. */
static int rank_before(const Glyph at[], int end)
{
    if (end == 0 || !is_one_of(at[end - 1].character, RANKS))
        return 0;
    return at[end - 1].character != L'0' ? 1 : end > 1 && at[end - 2].character == L'1' ? 2 : 0;
}

/* Colours a suit symbol, and the rank before it. */
static void colour_card(Glyph at[], int symbol)
{
    Style style = at[symbol].style;
    const int rank_size = (style.emphasis & TYPED) != 0 ? 0 : rank_before(at, symbol);
    at[symbol - rank_size].rank_size = (unsigned)rank_size & 3U;
    style.ink = suit_ink((Suit)glyph_suit(&at[symbol]));
    if (rank_size > 0 && style.paper == PAPER_UNDER)
        style.paper = card_paper(glyph_card(&at[symbol - rank_size]), PAPER_UNDER);
    for (int i = symbol - rank_size; i <= symbol; i++)
        at[i].style = style;
}

bool glyphs_are_joined(const Glyph *before, const Glyph *after)
{
    for (int i = 0; glyph_mark(before, i) != 0; i++)
        if (glyph_mark(before, i) == JOINER)
            return after->character >= 0x80;
    return after->character >= FIRST_SKIN_TONE && after->character <= LAST_SKIN_TONE;
}

static void add_mark(Glyph *glyph, wchar_t mark)
{
    int count = 0;
    while (glyph_mark(glyph, count) != 0)
        count++;
    if (count < MAX_MARKS)
        glyph->marks |= (uint64_t)mark << MARK_BITS * count;
}

void glyphs_lay_out(Glyphs *glyphs, const Text *text)
{
    const TextRun *run = text->runs;
    glyphs->count = 0;
    for (int offset = 0, size = 0; offset < text->length; offset += size) {
        uint32_t character = 0;
        size = (int)utf8_decode(text->string + offset, (size_t)(text->length - offset), &character);
        run += offset == run->end;
        const int width = wcwidth((wchar_t)character);
        const int index = glyphs->count;
        if (width == 0 && index > 0)
            add_mark(&glyphs->at[index - 1], (wchar_t)character);
        if (width == 0)
            continue;
        glyphs->at[index] = (Glyph){(wchar_t)character, width == 2 ? 2 : 1, .style = run->style};
        glyphs->offsets[glyphs->count++] = (uint16_t)offset;
        if (character >= 0x80 && glyph_suit(&glyphs->at[index]) < SUIT_COUNT)
            colour_card(glyphs->at, index);
    }
    glyphs->offsets[glyphs->count] = (uint16_t)text->length;
}

int span_width(const Glyphs *glyphs, Span span)
{
    int width = 0;
    for (int i = span.start; i < span.end; i++)
        width += glyphs->at[i].width;
    return width;
}

int text_width(Text text)
{
    Glyphs glyphs;
    glyphs_lay_out(&glyphs, &text);
    return span_width(&glyphs, (Span){0, glyphs.count});
}

int string_width(const char *string)
{
    return text_width(text_of(PLAIN, string));
}

Text text_cut(Text text, int width)
{
    Glyphs glyphs;
    glyphs_lay_out(&glyphs, &text);
    const Glyph *at = glyphs.at;
    int kept = glyphs.count;
    int used = span_width(&glyphs, (Span){0, kept});
    if (width <= 0 || used <= width)
        return width > 0 ? text : NO_TEXT;
    while (used >= width)
        used -= at[--kept].width;
    /* The ellipsis would run into a suit that is drawn wide; and half an emoji is another. */
    while (kept > 0 &&
           (glyph_suit(&at[kept - 1]) < SUIT_COUNT || glyphs_are_joined(&at[kept - 1], &at[kept])))
        kept--;
    Text cut = text_part(&text, 0, glyphs.offsets[kept]);
    text_add_string(&cut, at[kept].style, "…");
    return cut;
}

Text text_fit(Text text, int width)
{
    text = text_cut(text, width);
    text_add(&text, PLAIN, "%*s", max_int(width - text_width(text), 0), "");
    return text;
}

static bool may_break_between(const Glyph *before, const Glyph *after)
{
    if (after->character == L' ' || before->character == L' ')
        return true;
    return (before->width == 2 || after->width == 2) && !glyphs_are_joined(before, after) &&
           !is_one_of(after->character, L"，。、；：！？）」』》”’…,.;:!?)%") &&
           !is_one_of(before->character, L"（「『《“‘(");
}

Span glyphs_wrap(const Glyphs *glyphs, int *next, int width)
{
    const Glyph *at = glyphs->at;
    Span line = {*next, *next};
    int last_break = 0;
    for (int used = 0; line.end < glyphs->count; line.end++) {
        if (at[line.end].character == L'\n') {
            *next = line.end + 1;
            return line;
        }
        if (line.end > line.start && may_break_between(&at[line.end - 1], &at[line.end]))
            last_break = line.end;
        used += at[line.end].width;
        if (used > width && line.end > line.start) {
            line.end = last_break > 0 ? last_break : line.end;
            break;
        }
    }
    *next = line.end;
    while (*next < glyphs->count && at[*next].character == L' ')
        ++*next;
    while (line.end > line.start && at[line.end - 1].character == L' ')
        line.end--;
    return line;
}

typedef struct {
    wchar_t symbol, console;
    char line, ascii;
} StandIn;

enum { SUIT_STAND_INS = 4 };

static const StandIn STAND_INS[] = {
    {L'♠', L'♠', 0, 'S'},    {L'♥', L'♥', 0, 'H'},   {L'♦', L'♦', 0, 'D'},
    {L'♣', L'♣', 0, 'C'},    {L'─', L'─', 'q', '-'}, {L'│', L'│', 'x', '|'},
    {L'╭', L'┌', 'l', '.'},  {L'╮', L'┐', 'k', '.'}, {L'╰', L'└', 'm', '\''},
    {L'╯', L'┘', 'j', '\''}, {L'┄', L'·', 0, '.'},   {L'┆', L':', 0, ':'},
    {L'═', L'═', 0, '='},    {L'║', L'║', 0, '#'},   {L'╔', L'╔', 0, '#'},
    {L'╗', L'╗', 0, '#'},    {L'╚', L'╚', 0, '#'},   {L'╝', L'╝', 0, '#'},
    {L'←', L'←', 0, '<'},    {L'→', L'→', 0, '>'},   {L'↑', L'↑', 0, '^'},
    {L'↓', L'↓', 0, 'v'},    {L'‹', L'<', 0, '<'},   {L'›', L'>', 0, '>'},
    {L'…', L'~', 0, '~'},    {L'·', L'·', 0, '-'},   {L'×', L'x', 0, 'x'},
    {L'•', L'*', 0, '*'},    {L'█', L'█', 0, '#'},   {L'▀', L'▀', 0, '"'},
    {L'▄', L'▄', 0, '_'},    {L'░', L'░', 'a', ':'}, {L'★', L'+', 0, '+'},
    {L'■', L'■', 0, '#'},    {L'±', L'±', 0, '~'},
};

Substitute charset_substitute(Charset charset, bool letters, wchar_t character)
{
    for (int i = 0; character >= 0x80 && i < COUNT_OF(STAND_INS); i++) {
        const StandIn *stand_in = &STAND_INS[i];
        if (stand_in->symbol != character)
            continue;
        if (charset == CHARSET_LINES && stand_in->line != 0)
            return (Substitute){stand_in->line, true};
        if (charset >= CHARSET_LINES || (letters && i < SUIT_STAND_INS))
            return (Substitute){stand_in->ascii, false};
        return (Substitute){charset == CHARSET_CONSOLE ? stand_in->console : character, false};
    }
    return (Substitute){wcwidth(character) > 0 ? character : L'?', false};
}
