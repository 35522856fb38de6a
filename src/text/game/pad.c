#include "text/game/pad.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "core/score_text.h"
#include "text/game/cards.h"
#include "text/game/seating.h"

#include <string.h>

enum { SHEET_TITLE_LINES = 1, SHEET_CLOSING_LINES = 2 };

Text phrase_pad_side(const Pad *pad, Seat seat)
{
    if (!pad->rules.teams)
        return text_of(PLAIN, pad->names[seat]);
    return text_format(PLAIN, _("%s & %s"), pad->names[seat], pad->names[seat_partner(seat)]);
}

static Text sides_among(const Pad *pad, const bool chosen[MAX_SEATS])
{
    Text names = {0};
    FOR_EACH_SEAT (seat, side_count(&pad->rules))
        if (chosen[seat])
            text_extend(&names, _(", "), phrase_pad_side(pad, seat));
    return names;
}

Text phrase_pad_names(const Pad *pad)
{
    Text names = {0};
    FOR_EACH_SEAT (seat, pad->rules.seats)
        text_extend(&names, _(", "), text_of(PLAIN, pad->names[seat]));
    return names;
}

Text phrase_pad_row(PadKind kind, int index)
{
    return text_format(PLAIN,
                       pad_is_played(kind)   ? _("Game %d")
                       : kind == PAD_PENALTY ? _("Row %d, a penalty")
                                             : _("Row %d, carried over"),
                       index + 1);
}

Text phrase_pad_points(const Pad *pad, const Standing *standing)
{
    Text text = {0};
    FOR_EACH_SEAT (seat, side_count(&pad->rules)) {
        text_extend(&text, _(", "), phrase_pad_side(pad, seat));
        text_extend(&text, " ", text_points(standing->side_totals[seat]));
    }
    return text;
}

Text phrase_pad_pile_owner(const Pad *pad, Seat seat)
{
    return pad->rules.pooling ? phrase_pad_side(pad, seat) : text_of(PLAIN, pad->names[seat]);
}

Text phrase_pad_sum(const Pad *pad, const PadGame *game, Seat seat)
{
    const Rules *rules = &pad->rules;
    if (game->kind != PAD_CARDS)
        return text_points(game->points[seat]);
    const ScoreSum sum =
        score_explain(rules, score_pile(rules, game->taken, seat), pad_game_stakes(game, rules));
    char formula[SCORE_FORMULA_SIZE];
    const char *total = strrchr(score_formula(formula, &sum), ' ');
    return text_join(
        " ", text_format(MUTED, "%.*s", total != NULL ? (int)(total - formula) : 0, formula),
        text_points(sum.total));
}

Text phrase_pad_exposure(const Pad *pad, const PadGame *game)
{
    const Exposure stakes = pad_game_stakes(game, &pad->rules);
    Text text = text_of(MUTED, stakes == 0 ? _("none") : "");
    FOR_EACH_CARD (card, exposure_cards(stakes)) {
        text_extend(&text, "  ", text_of(STRONG, card_label(card).text));
        if (cards_have(exposure_pile(stakes).both, card))
            text_extend(&text, " ", text_of(STRONG, card_label(card).text));
        if (cards_have(exposure_marked_cards(stakes), card))
            text_add(&text, MUTED, " (%s)", _("face up"));
        if (!cards_have(game->exposed, card))
            text_add(&text, MUTED, " (%s)", _("as the fourth"));
        if (card == PIG && (stakes & OWN_PIG_MARK) != 0)
            text_add(&text, MUTED, " (%s)", _("own pig"));
    }
    return text;
}

static Text phrase_leader(const Pad *pad)
{
    const Seat leader = pad_next_leader(pad);
    if (leader != NO_SEAT)
        return text_format(STRONG, _("%s leads next."), pad->names[leader]);
    if (pad->game_count > 0)
        return NO_TEXT;
    return text_format(STRONG, _("The holder of %s leads first."),
                       card_label(rules_opening_card(&pad->rules)).text);
}

Text phrase_pad_outlook(const Pad *pad)
{
    const Standing standing = pad_standing(pad);
    const int end = pad_games_to_end(pad);
    Text text = !standing.over ? phrase_leader(pad)
                               : text_format(STRONG,
                                             standing_is_tied(&standing, &pad->rules)
                                                 ? _("Joint winners: %s.")
                                                 : _("The match goes to %s."),
                                             sides_among(pad, standing.highest).string);
    if (!standing.highest[0] || !standing.lowest[0])
        text_extend(
            &text, " ",
            text_format(style_with(style_ink(INK_PIG), BOLD),
                        standing.over ? _("Crowned as the pig: %s.") : _("The pig so far: %s."),
                        sides_among(pad, standing.lowest).string));
    if (end > 0 && end < pad->game_count)
        text_extend(&text, " ",
                    text_format(WARNING, _("By the rules, the match ended with game %d."), end));
    return text;
}

Text phrase_pad_question(const PadEntry *entry)
{
    const Pad *pad = entry->pad;
    const PadGame game = entry_game(entry);
    if (entry->question == ASK_FIRST_LEADER)
        return text_of(STRONG, _("Who led the first game?"));
    if (entry->question == ASK_FIRST_PIG)
        return text_of(STRONG, _("Who took the first pig?"));
    if (entry->question == ASK_EXPOSED)
        return text_of(STRONG, pad->rules.selling
                                   ? _("What was sold? Put + after a card sold face up.")
                                   : _("What was exposed?"));
    if (entry->question == ASK_OWN_PIG)
        return text_format(STRONG, _("Did %s expose the pig, and have another spade? (y/n)"),
                           pad->names[pad_game_taker(&game, PIG)]);
    return text_format(
        STRONG, game.kind == PAD_CARDS ? _("What did %s take?") : _("How many points for %s?"),
        pad->names[entry_seat_asked(entry->question)]);
}

int pad_sheet_line_count(const Pad *pad)
{
    return SHEET_TITLE_LINES + pad->game_count + SHEET_CLOSING_LINES;
}

Text phrase_pad_sheet_line(const Pad *pad, int line)
{
    const int index = line - SHEET_TITLE_LINES;
    char rules[RULES_TEXT_SIZE];
    if (index < 0)
        return text_format(STRONG, "%s%s%s (%s)", _("Gongzhu"), pad->date[0] != '\0' ? " " : "",
                           pad->date, rules_format(rules, &pad->rules));
    if (index > pad->game_count)
        return phrase_pad_outlook(pad);
    const bool is_game = index < pad->game_count;
    const Standing points =
        is_game ? pad_game_scores(&pad->games[index], &pad->rules) : pad_standing(pad);
    return text_join("",
                     is_game ? text_format(PLAIN, _("%s: "),
                                           phrase_pad_row(pad->games[index].kind, index).string)
                             : text_of(STRONG, _("Totals: ")),
                     phrase_pad_points(pad, &points));
}
