#include "tui/scene/habits_view.h"

#include "base/i18n.h"
#include "text/coach/lessons.h"

void write_habits(Page *page, const Habits *habits)
{
    const int end = page->y + 1 + MAX_HABITS;
    page_text(page, phrase_habits_caption(habits));
    for (int i = 0; habits != NULL && i < habits->count; i++)
        page_text(page, phrase_habit(&habits->list[i]));
    page_rows(page, max_int(end - page->y, 0));
}
