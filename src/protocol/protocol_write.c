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

/* What the viewer knows was exposed, and how many cards each seat has face down besides. */
static void append_exposed(char line[PROTOCOL_TEXT_SIZE], const View *view)
{
    const Table *table = view->table;
    const char *before = " exposed=";
    FOR_EACH_CARD (card, table->exposed | view->face_down) {
        const Seat seat =
            cards_have(view->face_down, card) ? view->seat : table_exposer(table, card);
        const bool is_face_up = table->rules.selling && cards_have(table->shown, card);
        append(line, "%s%d:%s%s", before, seat, card_name(card), is_face_up ? "+" : "");
        before = ",";
    }
    if (view_hidden_count(view) > 0)
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            append(line, "%s%d", seat == 0 ? " face_down=" : ",",
                   seat == view->seat ? 0 : table->face_down[seat]);
}

/* Only under the options that bar or force a card in a way that an older bot cannot foresee. */
static void append_legal(char line[PROTOCOL_TEXT_SIZE], const View *view)
{
    const Rules *rules = &view->table->rules;
    char legal[CARD_LIST_SIZE];
    if (rules->selling || rules->fourth_follows || rules->opening_card != OPENING_CARD_USUAL)
        append(line, " legal=%s", cards_format(legal, view->legal, ','));
}

void request_format_play(char out[PROTOCOL_TEXT_SIZE], const View *view)
{
    const Table *table = view->table;
    char hand[CARD_LIST_SIZE];
    char *end =
        out + snprintf(out, PROTOCOL_TEXT_SIZE, "play first=%d hand=%s played=", table->leaders[0],
                       cards_format(hand, view->hand.any, ','));
    for (int ply = 0; ply < table->ply; ply++)
        end = stpcpy(stpcpy(end, ply > 0 ? "," : ""), play_name(table->plays[ply]).text);
    append_exposed(out, view);
    append_legal(out, view);
    append_rules(out, &table->rules);
    append_totals(out, table->has_totals ? table->totals : NULL);
}

void request_format_expose(char out[PROTOCOL_TEXT_SIZE], const ExposeView *view)
{
    char hand[CARD_LIST_SIZE];
    snprintf(out, PROTOCOL_TEXT_SIZE, "expose seat=%d hand=%s", view->seat,
             cards_format(hand, view->hand.any, ','));
    if (view->so_far != NULL) {
        const View so_far = view_of(view->so_far, view->seat, view->hand);
        append(out, " first=%d", view->so_far->leaders[0]);
        append_exposed(out, &so_far);
    }
    append_rules(out, &view->rules);
    append_totals(out, view->totals);
}

void reply_format_card(char out[PROTOCOL_TEXT_SIZE], Play play, const PlayValues *values)
{
    snprintf(out, PROTOCOL_TEXT_SIZE, "card %s", play_name(play).text);
    for (int i = 0; i < values->count; i++)
        append(out, "%s%s:%.1f", i == 0 ? " values=" : ",", play_name(values->plays[i]).text,
               values->points[i]);
}

void reply_format_cards(char out[PROTOCOL_TEXT_SIZE], Exposure cards)
{
    char names[EXPOSURE_TEXT_SIZE];
    snprintf(out, PROTOCOL_TEXT_SIZE, "cards%s%s", cards != 0 ? " " : "",
             exposure_format(names, cards, ','));
}

void reply_format_error(char out[PROTOCOL_TEXT_SIZE], const Error *error)
{
    snprintf(out, PROTOCOL_TEXT_SIZE, "error %s", error->message);
}
