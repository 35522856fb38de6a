/* Where the pig, the sheep and the transformer probably lie. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/game/play.h"
#include "tui/coach/windows.h"
#include "tui/widget/chart.h"
#include "tui/widget/popup.h"

#include <math.h>

enum { POPUP_WIDTH = 60, CARD_COLUMN = 16, SEAT_COLUMNS = 40, FIGURE_WIDTH = 7 };

typedef struct {
    const Seating *seating;
    AdviceJob advice_job;
} Whereabouts;

static int seat_column(int seats)
{
    return SEAT_COLUMNS / max_int(seats - 1, USUAL_SEATS - 1);
}

static Text phrase_chances(const AdviceJob *job, Card card)
{
    const CardChances *chances = advice_job_chances(job);
    const int seats = job->table.rules.seats;
    Text row = {0};
    for (int step = 1; step < seats; step++) {
        const double chance =
            chances != NULL ? chances->of[seat_after(job->view.seat, step, seats)][card] : 0;
        Text meter = phrase_meter(chance, seat_column(seats) - FIGURE_WIDTH);
        text_add(&meter, chance >= 0.5 ? STRONG : PLAIN, " %3ld%%", lround(100 * chance));
        text_append(&row,
                    text_fit(chances != NULL ? meter : text_of(MUTED, "…"), seat_column(seats)));
    }
    return row;
}

static void write_whereabouts(void *context, Page *page)
{
    const Whereabouts *where = context;
    const Seating *seating = where->seating;
    const View *view = &where->advice_job.view;
    const Error *error = coach_job_error(&where->advice_job.base);
    if (error != NULL) {
        page_string(page, PLAIN, error->message);
        return;
    }
    Rect row = page_rows(page, 1);
    rect_take_left(&row, CARD_COLUMN);
    for (int step = 1; step < seating->seats; step++)
        draw_string(page->canvas, rect_take_left(&row, seat_column(seating->seats)), ALIGN_LEFT,
                    STRONG, seat_title(seating, seat_after(view->seat, step, seating->seats)));
    FOR_EACH_CARD (card, KEY_CARDS)
        draw_labelled(
            page->canvas, page_rows(page, 2), CARD_COLUMN,
            text_join("", text_fit(phrase_card(card, 0), 4), text_of(PLAIN, card_nickname(card))),
            cards_have(view_unseen(view).any, card) ? phrase_chances(&where->advice_job, card)
                                                    : phrase_seen_card(seating, view, card));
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
