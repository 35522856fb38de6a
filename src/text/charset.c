#include "text/charset.h"

#include "base/util.h"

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
