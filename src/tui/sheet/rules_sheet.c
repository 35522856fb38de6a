/* The rulebook, in a pop-up. */
#include "base/i18n.h"
#include "text/game/rulebook.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

enum { RULES_WIDTH = 78, TERM_WIDTH = 6 };

typedef struct {
    const Rules *rules;
    size_t game_limit;
} RulesInForce;

static void write_rule_line(void *context, RuleLine line)
{
    Page *page = context;
    if (line.heading != NULL) {
        page_rows(page, !line.is_first);
        page_heading(page, line.heading);
    }
    if (line.term != NULL)
        page_entry(page, TERM_WIDTH, text_format(STRONG, " %s", line.term),
                   text_of(PLAIN, line.words));
    else
        page_string(page, PLAIN, line.words);
}

static void write_rules(void *context, Page *page)
{
    const RulesInForce *match = context;
    rulebook_read(match->rules, match->game_limit, write_rule_line, page);
}

void rules_popup(Ui *ui, const Rules *rules, size_t game_limit)
{
    RulesInForce match = {rules, game_limit};
    const Popup popup = {_("Rules"), RULES_WIDTH, write_rules, &match, .buttons = NULL};
    popup_run(ui, &popup);
}
