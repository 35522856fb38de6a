#include "tui/scene/habits_view.h"

#include "base/i18n.h"
#include "text/habit_wording.h"

void write_habits(Page *page, const Habits *habits)
{
    const int end = page->y + 1 + MAX_HABITS;
    Text text = {0};
    if (habits == NULL)
        text_add_string(&text, MUTED, _("The coach is going through your games."));
    else
        phrase_habits_caption(&text, habits);
    page_text(page, &text);
    for (int i = 0; habits != NULL && i < habits->count; i++) {
        text.count = 0;
        phrase_habit(&text, &habits->list[i]);
        page_text(page, &text);
    }
    page_rows(page, max_int(end - page->y, 0));
}
