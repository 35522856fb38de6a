/* Where the pig, the sheep and the transformer probably lie. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/game/play.h"
#include "tui/coach/windows.h"
#include "tui/widget/chart.h"
#include "tui/widget/popup.h"

#include <math.h>

enum { POPUP_WIDTH = 60, CARD_COLUMN = 17, SEAT_COLUMN = 13, METER_WIDTH = 6 };

typedef struct {
    const Seating *seating;
    AdviceJob advice_job;
} Whereabouts;

static void draw_chances(Canvas *canvas, Rect row, const AdviceJob *advice_job, Card card)
{
    const CardChances *chances = advice_job_chances(advice_job);
    for (int step = 1; step < SEAT_COUNT; step++) {
        Text text = {0};
        if (chances == NULL) {
            text_add_string(&text, MUTED, "…");
        } else {
            const double chance =
                chances->of[seat_after(advice_job->view.seat, step, SEAT_COUNT)][card];
            text_append(&text, phrase_meter(chance, METER_WIDTH));
            text_add(&text, chance >= 0.5 ? STRONG : PLAIN, " %3ld%%", lround(100 * chance));
        }
        draw_text(canvas, rect_take_left(&row, SEAT_COLUMN), ALIGN_LEFT, text);
    }
}

static void write_card(Page *page, const Whereabouts *where, Card card)
{
    const View *view = &where->advice_job.view;
    Rect row = page_rows(page, 1);
    Text text = phrase_card(card, 0);
    text = text_fit(text, 4);
    text_add_string(&text, PLAIN, card_nickname(card));
    draw_text(page->canvas, rect_take_left(&row, CARD_COLUMN), ALIGN_LEFT, text);
    text = NO_TEXT;
    if (cards_have(view_unseen(view).any, card))
        draw_chances(page->canvas, row, &where->advice_job, card);
    else
        text_append(&text, phrase_seen_card(where->seating, view, card));
    draw_text(page->canvas, row, ALIGN_LEFT, text);
}

static void write_whereabouts(void *context, Page *page)
{
    const Whereabouts *where = context;
    const Error *error = coach_job_error(&where->advice_job.base);
    if (error != NULL) {
        page_string(page, PLAIN, error->message);
        return;
    }
    Rect row = page_rows(page, 1);
    rect_take_left(&row, CARD_COLUMN);
    for (int step = 1; step < SEAT_COUNT; step++)
        draw_string(
            page->canvas, rect_take_left(&row, SEAT_COLUMN), ALIGN_LEFT, STRONG,
            seat_title(where->seating, seat_after(where->advice_job.view.seat, step, SEAT_COUNT)));
    FOR_EACH_CARD (card, KEY_CARDS) {
        write_card(page, where, card);
        page_rows(page, 1);
    }
    page_string(page, MUTED, _("Judged from your hand and the play so far. Nobody peeks."));
}

void whereabouts_window(Ui *ui, const Seating *seating, const View *view)
{
    Whereabouts where = {.seating = seating};
    advice_job_start(&where.advice_job, &ui->jobs, view, ASK_WHEREABOUTS);
    const Popup popup = {_("Where the key cards probably lie"), POPUP_WIDTH, write_whereabouts,
                         .context = &where};
    popup_run(ui, &popup);
    coach_job_end(&where.advice_job.base);
}
