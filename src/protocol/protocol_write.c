#include "protocol/protocol.h"

#include "core/card_text.h"
#include "core/rules_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 3) static void append(char line[PROTOCOL_TEXT_SIZE], const char *format, ...)
{
    const size_t used = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, PROTOCOL_TEXT_SIZE - used, format, arguments);
    va_end(arguments);
}

static void append_rules(char line[PROTOCOL_TEXT_SIZE], const Rules *rules)
{
    const Rules standard = rules_standard();
    char text[RULES_TEXT_SIZE];
    if (!rules_equal(rules, &standard))
        append(line, " rules=%s", rules_format(text, rules));
}

static void append_totals(char line[PROTOCOL_TEXT_SIZE], const int *totals)
{
    for (int seat = 0; totals != NULL && seat < SEAT_COUNT; seat++)
        append(line, "%s%d", seat == 0 ? " totals=" : ",", totals[seat]);
}

void request_format_play(char out[PROTOCOL_TEXT_SIZE], const View *view)
{
    const Table *table = view->table;
    char hand[CARD_LIST_SIZE];
    char *end =
        out + snprintf(out, PROTOCOL_TEXT_SIZE, "play first=%d hand=%s played=", table->leaders[0],
                       cards_format(hand, view->hand, ','));
    for (int ply = 0; ply < table->ply; ply++)
        end = stpcpy(stpcpy(end, ply > 0 ? "," : ""), card_name(table->plays[ply]));
    const char *before = " exposed=";
    FOR_EACH_CARD (card, table->exposed) {
        append(out, "%s%d:%s", before, table->exposers[card_suit(card)], card_name(card));
        before = ",";
    }
    append_rules(out, &table->rules);
    append_totals(out, table->has_totals ? table->totals : NULL);
}

void request_format_expose(char out[PROTOCOL_TEXT_SIZE], const ExposeView *view)
{
    char hand[CARD_LIST_SIZE];
    snprintf(out, PROTOCOL_TEXT_SIZE, "expose seat=%d hand=%s", view->seat,
             cards_format(hand, view->hand, ','));
    append_rules(out, &view->rules);
    append_totals(out, view->totals);
}

void reply_format_card(char out[PROTOCOL_TEXT_SIZE], Card card, const CardValues *values)
{
    snprintf(out, PROTOCOL_TEXT_SIZE, "card %s", card_name(card));
    const char *before = " values=";
    FOR_EACH_CARD (valued, values->cards) {
        append(out, "%s%s:%.1f", before, card_name(valued), values->points[valued]);
        before = ",";
    }
}

void reply_format_cards(char out[PROTOCOL_TEXT_SIZE], CardSet cards)
{
    char names[CARD_LIST_SIZE];
    snprintf(out, PROTOCOL_TEXT_SIZE, "cards%s%s", cards != 0 ? " " : "",
             cards_format(names, cards, ','));
}

void reply_format_error(char out[PROTOCOL_TEXT_SIZE], const Error *error)
{
    snprintf(out, PROTOCOL_TEXT_SIZE, "error %s", error->message);
}
