#include "text/puzzle_phrases.h"

#include "base/i18n.h"

#include <stdio.h>

enum { ANSWERS_SIZE = HAND_SIZE * (CARD_LABEL_SIZE + 8) };

static const char *answers_text(char out[ANSWERS_SIZE], CardSet answers)
{
    int used = 0;
    for (CardSet rest = answers; rest != 0; rest &= ~card_bit(cards_highest(rest))) {
        const char *before = rest == answers ? "" : cards_several(rest) ? _(", ") : _(" or ");
        used += snprintf(out + used, (size_t)(ANSWERS_SIZE - used), "%.8s%s", before,
                         card_label(cards_highest(rest)).text);
    }
    return out;
}

void phrase_puzzle_result(Text *text, const Puzzle *puzzle, Card played, const PuzzleResult *result)
{
    char answers[ANSWERS_SIZE];
    if (result->is_right)
        text_add(text, style_with(style_ink(INK_GOOD), BOLD), _("Right: %s."),
                 card_label(played).text);
    else
        text_add(text, style_with(style_ink(INK_BAD), BOLD), _("Not %s: the answer is %s."),
                 card_label(played).text, answers_text(answers, puzzle->answers));
    text_add_gap(text, 1);
    if (result->not_saved.message[0] != '\0')
        text_add(text, style_ink(INK_WARNING), _("Not saved: %s"), result->not_saved.message);
    if (result->rating_change != 0)
        text_add(text, PLAIN, _("Your rating is %d (%+d). "), result->rating,
                 result->rating_change);
    if (result->days > 0)
        text_add(text, MUTED,
                 ngettext("It comes back in %d day.", "It comes back in %d days.",
                          (unsigned long)result->days),
                 result->days);
}

void phrase_puzzle_tally(Text *text, PuzzleTally tally)
{
    text_add(text, MUTED, _("%d of %d solved"), tally.solved, tally.count);
    if (tally.due > 0)
        text_add(text, ACCENT, _(", %d due"), tally.due);
}

const char *no_puzzle_text(PuzzleFilter filter)
{
    return filter.only_own
               ? _("None of your mistakes is due today. Play a match, and its clear mistakes will "
                   "come back here.")
               : _("You have tried all of these. Those that you missed come back on their days.");
}
