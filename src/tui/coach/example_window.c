/* "Show me": an example's two lines side by side, a trick at a time. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/coach/lessons.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/coach/advice_view.h"
#include "tui/coach/windows.h"
#include "tui/widget/popup.h"

enum {
    WINDOW_WIDTH = 78,
    NUMBER_WIDTH = 4,
    NAME_WIDTH = 7,
    ROWS_UNDER_TRICKS = 5, /* a rule, the trick in words, the scores, and two for a remark */
};

typedef struct {
    const Seating *seating;
    const View *view;
    const Advice *advice;
    Pick chosen;
    CoachJob job;
    Example example; /* the job's until it is done */
    int steps;       /* the tricks shown after the first */
} Window;

static TurnStatus work(void *context, const Coach *coach)
{
    Window *window = context;
    return example_find(&window->example, window->advice, window->chosen, coach, window->view);
}

static int trick_shown(const Window *window)
{
    return example_first_trick(&window->example) + window->steps;
}

static int most_steps(const Window *window)
{
    return max_int(example_end_trick(&window->example) - example_first_trick(&window->example) - 1,
                   0);
}

static Rect line_area(Rect row, ExampleLine line)
{
    const int width = (row.width - NUMBER_WIDTH) / LINE_COUNT;
    return (Rect){row.x + NUMBER_WIDTH + (int)line * width + 1, row.y, width - 1, row.height};
}

/* The seats run from the one who chooses, in order of play. */
static Rect seat_area(const Window *window, Rect row, ExampleLine line, Seat seat)
{
    const Rect area = line_area(row, line);
    const int seats = window->seating->seats;
    const int width = area.width / seats;
    return (Rect){area.x + seat_distance(window->example.seat, seat, seats) * width, area.y, width,
                  1};
}

/* In full if it fits in `width` with a cell to spare. */
static const char *name_within(const Seating *seating, Seat seat, int width)
{
    return (string_width(seat_title(seating, seat)) < width ? seat_title : seat_initial)(seating,
                                                                                         seat);
}

static void draw_hands(const Window *window, Canvas *canvas, Rect *area)
{
    FOR_EACH_SEAT (step, window->seating->seats) {
        const Seat seat = seat_after(window->example.seat, step, window->seating->seats);
        draw_labelled(
            canvas, rect_take_top(area, 1), NAME_WIDTH,
            text_of(step == 0 ? STRONG : MUTED, name_within(window->seating, seat, NAME_WIDTH)),
            cards_within(phrase_hand(window->example.hands[seat], 0, "  "),
                         area->width - NAME_WIDTH + 1));
    }
}

static void draw_headings(const Window *window, Canvas *canvas, Rect *area)
{
    const Rect titles = rect_take_top(area, 1);
    const Rect seats = rect_take_top(area, 1);
    draw_fill(canvas, titles, style_paper(PAPER_BAR), L' ');
    for (ExampleLine line = 0; line < LINE_COUNT; line++) {
        draw_text(canvas, line_area(titles, line), ALIGN_LEFT,
                  phrase_example_line(&window->example.reason, line));
        FOR_EACH_SEAT (seat, window->seating->seats)
            draw_string(
                canvas, seat_area(window, seats, line, seat), ALIGN_LEFT, MUTED,
                name_within(window->seating, seat, seat_area(window, seats, line, seat).width));
    }
}

/* The lead has an arrow before it, and the card that takes the trick is underlined. */
static void draw_trick(const Window *window, Canvas *canvas, Rect row, ExampleLine line, int index)
{
    const Table *table = &window->example.lines[line];
    const Trick trick = table_trick(table, min_int(index, table_tricks(table)));
    for (int place = 0; place < trick.count; place++) {
        const Seat seat = seat_after(trick.leader, place, table->rules.seats);
        Rect cell = seat_area(window, row, line, seat);
        if (place == 0)
            draw_character(canvas, cell.x - 1, cell.y, MUTED, L'›');
        cell = draw_text(canvas, cell, ALIGN_LEFT,
                         cards_within(phrase_cards(play_pile(trick.plays[place]), 0), cell.width));
        draw_emphasis(canvas, cell, seat == trick.winner ? UNDERLINE | BOLD : 0);
    }
}

static void draw_tricks(const Window *window, Canvas *canvas, Rect area)
{
    const Example *example = &window->example;
    const int last = trick_shown(window);
    draw_fill(canvas, (Rect){line_area(area, LINE_BEST).x - 2, area.y, 1, area.height}, MUTED,
              L'│');
    for (int trick = max_int(example_first_trick(example), last + 1 - area.height); trick <= last;
         trick++) {
        const Rect row = rect_take_top(&area, 1);
        const bool parts = trick == example_parting_trick(example);
        if (parts)
            draw_fill(canvas, row, style_paper(PAPER_CHOSEN), L' ');
        draw_text(canvas, row, ALIGN_LEFT,
                  text_format(parts ? ACCENT : MUTED, "%c%2d", parts ? '*' : ' ', trick + 1));
        for (ExampleLine line = 0; line < LINE_COUNT; line++)
            draw_trick(window, canvas, row, line, trick);
    }
}

/* The trick in words, and the scores after it: without teams, each in its seat's column. */
static void draw_outcome(const Window *window, Canvas *canvas, Rect rows, ExampleLine line)
{
    const Table *whole = &window->example.lines[line];
    const int trick = trick_shown(window);
    const Table table =
        table_rewound(whole, min_int(table_first_ply(whole, trick + 1), whole->ply));
    const Rect area = line_area(rows, line);
    int scores[MAX_SEATS];
    table_scores(&table, scores);
    draw_text(canvas, area, ALIGN_LEFT, phrase_example_trick(window->seating, whole, trick));
    if (table.rules.teams)
        draw_text(canvas, rect_row(area, 1), ALIGN_LEFT,
                  phrase_example_scores(window->seating, &table));
    else
        FOR_EACH_SEAT (seat, table.rules.seats)
            draw_text(canvas, seat_area(window, rect_row(rows, 1), line, seat), ALIGN_LEFT,
                      text_points(scores[seat]));
}

static void draw_remark(const Window *window, Canvas *canvas, Rect area)
{
    Text text = {0};
    if (trick_shown(window) == example_parting_trick(&window->example))
        text = text_of(ACCENT, _("* Here the two lines part."));
    text_extend(&text, " ",
                window->steps == most_steps(window) ? phrase_example_moral(&window->example)
                                                    : text_of(MUTED, example_notice()));
    draw_wrapped(canvas, area, ALIGN_LEFT, text);
}

static void draw(void *context, Canvas *canvas)
{
    const Window *window = context;
    Rect body = draw_screen_title(canvas, _("Show me: an example, not the real cards"));
    body = rect_centred(rect_inset(body, 1, 0), WINDOW_WIDTH, body.height);
    if (!coach_job_has_answer(&window->job)) {
        draw_centred(canvas, body, phrase_wait(&window->job));
        return;
    }
    draw_hands(window, canvas, &body);
    draw_headings(window, canvas, &body);
    draw_tricks(
        window, canvas,
        rect_take_top(&body, min_int(most_steps(window) + 1, body.height - ROWS_UNDER_TRICKS)));
    draw_fill(canvas, rect_take_top(&body, 1), MUTED, L'─');
    const Rect outcomes = rect_take_top(&body, 2);
    for (ExampleLine line = 0; line < LINE_COUNT; line++)
        draw_outcome(window, canvas, outcomes, line);
    rect_take_top(&body, body.height > 2);
    draw_remark(window, canvas, body);
}

static int steps_after(const Window *window, Action action)
{
    const int parting = example_parting_trick(&window->example);
    if (action != ACTION_NEXT)
        return action_move(action, window->steps + (action == ACTION_ACCEPT), most_steps(window));
    return parting != NO_TRICK ? parting - example_first_trick(&window->example)
                               : most_steps(window);
}

void example_window(Ui *ui, const Seating *seating, const View *view, const Advice *advice,
                    Pick chosen)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("next trick"), N_("play the next trick of both lines")},
        {ACTION_NEXT, N_("where they part"), N_("go to the first trick that changes the scores")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {ACTION_LEFT, NULL, N_("back or on by a trick")},
        {ACTION_FIRST, NULL, N_("to the first trick or the last")},
        {0},
    };
    if (advice->count == 1) {
        popup_ask(ui, _("Show me"), NOTICE_NO_OTHER_CHOICE, NULL);
        return;
    }
    Window window = {seating, view, advice, .chosen = chosen};
    Layer layer = {draw, &window, .keys = KEYS};
    coach_job_start(&window.job, &ui->jobs, work, &window);
    ui_push(ui, &layer);
    for (Event event; !event_leaves(event = ui_wait(ui, NEVER));)
        if (coach_job_has_answer(&window.job))
            window.steps = steps_after(&window, event.action);
    ui_pop(ui);
    coach_job_end(&window.job);
}
