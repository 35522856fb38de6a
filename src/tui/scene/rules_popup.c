#include "tui/scene/rules_popup.h"

#include "base/i18n.h"
#include "text/rulebook.h"
#include "tui/widget/popup.h"

enum { RULES_WIDTH = 78, TERM_WIDTH = 6 };

static void write_rules(void *context, Page *page)
{
    const Rulebook *book = context;
    for (int i = 0; i < book->count; i++) {
        const RuleLine *line = &book->lines[i];
        Text term = {0};
        Text text = {0};
        if (line->heading != NULL) {
            page_rows(page, i > 0);
            draw_heading(page->canvas, page_rows(page, 1), line->heading);
        }
        text_add(&term, STRONG, " %s", line->term != NULL ? line->term : "");
        text_add_string(&text, PLAIN, line->text);
        if (line->term != NULL)
            page_entry(page, TERM_WIDTH, &term, &text);
        else
            page_text(page, &text);
    }
}

void rules_popup(Ui *ui, const Rules *rules, size_t game_limit)
{
    Rulebook book;
    rulebook_write(&book, rules, game_limit);
    const Popup popup = {_("Rules"), RULES_WIDTH, write_rules, &book, .buttons = NULL};
    popup_run(ui, &popup);
}
