#include "text/pad_phrases.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "core/score_text.h"
#include "text/seating.h"

#include <stdio.h>
#include <string.h>

enum { SHEET_TITLE_LINES = 1, SHEET_CLOSING_LINES = 2 };

typedef struct {
    char text[SEAT_COUNT * 2 * PERSON_NAME_SIZE];
} Names;

static void add_side(Names *names, const Pad *pad, Seat seat)
{
    const size_t used = strlen(names->text);
    if (pad->rules.teams)
        snprintf(names->text + used, sizeof names->text - used, _("%s & %s"), pad->names[seat],
                 pad->names[seat_partner(seat)]);
    else
        snprintf(names->text + used, sizeof names->text - used, "%s", pad->names[seat]);
}

static Names sides_among(const Pad *pad, const bool chosen[MAX_SEATS])
{
    Names names = {""};
    for (Seat seat = 0; seat < (Seat)side_count(&pad->rules); seat++) {
        const size_t used = strlen(names.text);
        if (!chosen[seat])
            continue;
        snprintf(names.text + used, sizeof names.text - used, "%s", used > 0 ? _(", ") : "");
        add_side(&names, pad, seat);
    }
    return names;
}

void phrase_pad_side(Text *text, const Pad *pad, Seat seat)
{
    Names names = {""};
    add_side(&names, pad, seat);
    text_add_string(text, PLAIN, names.text);
}

void phrase_pad_points(Text *text, const Pad *pad, const Standing *standing)
{
    for (Seat seat = 0; seat < (Seat)side_count(&pad->rules); seat++) {
        text_add_string(text, PLAIN, seat > 0 ? _(", ") : "");
        phrase_pad_side(text, pad, seat);
        text_add_gap(text, 1);
        text_add_points(text, standing->side_totals[seat]);
    }
}

int pad_pile_count(const Pad *pad)
{
    return pad->rules.pooling ? side_count(&pad->rules) : SEAT_COUNT;
}

void phrase_pad_pile_owner(Text *text, const Pad *pad, Seat seat)
{
    if (pad->rules.pooling)
        phrase_pad_side(text, pad, seat);
    else
        text_add_string(text, PLAIN, pad->names[seat]);
}

void phrase_pad_sum(Text *text, const Pad *pad, const PadGame *game, Seat seat)
{
    const Rules *rules = &pad->rules;
    const ScoreSum sum =
        score_explain(rules, score_pile(rules, game->taken, seat), pad_game_stakes(game, rules));
    char formula[SCORE_FORMULA_SIZE];
    const char *total = strrchr(score_formula(formula, &sum), ' ');
    if (total != NULL)
        text_add(text, MUTED, "%.*s ", (int)(total - formula), formula);
    text_add_points(text, sum.total);
}

void phrase_pad_exposure(Text *text, const Pad *pad, const PadGame *game)
{
    const Exposure stakes = pad_game_stakes(game, &pad->rules);
    if (stakes == 0)
        text_add_string(text, MUTED, _("none"));
    FOR_EACH_CARD (card, exposure_cards(stakes)) {
        text_add_string(text, PLAIN, card != cards_lowest(stakes) ? "  " : "");
        text_add_string(text, STRONG, card_label(card).text);
        if (cards_have(exposure_marked_cards(stakes), card))
            text_add(text, MUTED, " (%s)", _("face up"));
        if (!cards_have(game->exposed, card))
            text_add(text, MUTED, " (%s)", _("as the fourth"));
        if (card == PIG && (stakes & OWN_PIG_MARK) != 0)
            text_add(text, MUTED, " (%s)", _("own pig"));
    }
}

static void phrase_leader(Text *text, const Pad *pad)
{
    const Seat leader = pad_next_leader(pad);
    if (leader != NO_SEAT)
        text_add(text, STRONG, _("%s leads next."), pad->names[leader]);
    else if (pad->game_count == 0)
        text_add(text, STRONG, _("The holder of %s leads first."),
                 card_label(rules_opening_card(&pad->rules)).text);
}

void phrase_pad_outlook(Text *text, const Pad *pad)
{
    const Standing standing = pad_standing(pad);
    const int end = pad_games_to_end(pad);
    if (standing.over)
        text_add(text, STRONG,
                 standing_is_tied(&standing, &pad->rules) ? _("Joint winners: %s.")
                                                          : _("The match goes to %s."),
                 sides_among(pad, standing.highest).text);
    else
        phrase_leader(text, pad);
    if (!standing.highest[0] || !standing.lowest[0]) {
        text_add_gap(text, 1);
        text_add(text, style_with(style_ink(INK_PIG), BOLD),
                 standing.over ? _("Crowned as the pig: %s.") : _("The pig so far: %s."),
                 sides_among(pad, standing.lowest).text);
    }
    if (end > 0 && end < pad->game_count) {
        text_add_gap(text, 1);
        text_add(text, style_ink(INK_WARNING), _("By the rules, the match ended with game %d."),
                 end);
    }
}

void phrase_pad_question(Text *text, const PadEntry *entry)
{
    const Pad *pad = entry->pad;
    const PadGame game = entry_game(entry);
    if (entry->question == ASK_FIRST_LEADER)
        text_add_string(text, STRONG, _("Who led the first game?"));
    else if (entry->question == ASK_EXPOSED)
        text_add_string(text, STRONG,
                        pad->rules.selling ? _("What was sold? Put + after a card sold face up.")
                                           : _("What was exposed?"));
    else if (entry->question == ASK_OWN_PIG)
        text_add(text, STRONG, _("Did %s expose the pig, and have another spade? (y/n)"),
                 pad->names[pad_game_taker(&game, PIG)]);
    else
        text_add(text, STRONG, _("What did %s take?"),
                 pad->names[entry_seat_asked(entry->question)]);
}

int pad_sheet_line_count(const Pad *pad)
{
    return SHEET_TITLE_LINES + pad->game_count + SHEET_CLOSING_LINES;
}

void phrase_pad_sheet_line(Text *text, const Pad *pad, int line)
{
    const int index = line - SHEET_TITLE_LINES;
    if (index < 0) {
        char rules[RULES_TEXT_SIZE];
        text_add(text, STRONG, "%s%s%s (%s)", _("Gongzhu"), pad->date[0] != '\0' ? " " : "",
                 pad->date, rules_format(rules, &pad->rules));
    } else if (index < pad->game_count) {
        const Standing scores = pad_game_scores(&pad->games[index], &pad->rules);
        text_add(text, PLAIN, _("Game %d: "), index + 1);
        phrase_pad_points(text, pad, &scores);
    } else if (index == pad->game_count) {
        const Standing standing = pad_standing(pad);
        text_add_string(text, STRONG, _("Totals: "));
        phrase_pad_points(text, pad, &standing);
    } else {
        phrase_pad_outlook(text, pad);
    }
}
