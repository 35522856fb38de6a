/* The statistics. While they are open, the games that have no grade are analysed, newest first. */
#include "base/i18n.h"
#include "coach/career.h"
#include "core/rules_text.h"
#include "io/job.h"
#include "text/coach/stats.h"
#include "text/game/notices.h"
#include "text/game/rulebook.h"
#include "tui/screen/screen.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/chart.h"
#include "tui/widget/popup.h"

enum {
    SCREEN_WIDTH = 100,
    TITLE_COLUMN = 16,
    VALUE_COLUMN = 13,
    NARROW_COLUMN = 7,
    RESULTS_WIDTH = TITLE_COLUMN + 2 * VALUE_COLUMN,
    PLOT_WIDTH = CHART_SCALE_WIDTH + 2 * MAX_TREND_POINTS,
    PLOT_ROWS = 8,
    GAP = 3,
    WIDEST_STEP = 4,
    CELLS_A_LEVEL = 5,
};

typedef struct {
    Stats stats;
    Rules rules; /* of its results */
    int rules_count;
    int damaged;
    bool is_loaded, failed;
    Error error;
} Findings;

typedef struct {
    Screen screen;
    const char *name; /* the person's */
    const JobSetup *jobs;
    const bool *shows_figures;
    int rules_turns; /* how often other rules have been asked for */
    pthread_mutex_t lock;
    Findings findings; /* under the lock */
} StatsScreen;

static void publish(StatsScreen *screen, const Findings *findings, Job *job)
{
    pthread_mutex_lock(&screen->lock);
    screen->findings = *findings;
    pthread_mutex_unlock(&screen->lock);
    job_report(job, 0);
}

static void work(Job *job, void *context)
{
    StatsScreen *screen = context;
    Findings findings = {0};
    Career career = {0};
    const Coach coach =
        coach_new(screen->jobs->resources, job_pace(job, screen->jobs), &findings.error);
    findings.is_loaded = career_load(&career, &coach, screen->name);
    findings.damaged = career.damaged;
    TurnStatus status = findings.is_loaded ? TURN_DONE : TURN_FAILED;
    while (findings.is_loaded && career_rules(&career, findings.rules_count) != NULL)
        findings.rules_count++;
    if (findings.rules_count > 0)
        findings.rules = *career_rules(&career, screen->rules_turns % findings.rules_count);
    while (status == TURN_DONE) {
        stats_compute(&findings.stats, &career, &findings.rules);
        publish(screen, &findings, job);
        status = findings.stats.ungraded > 0 ? career_grade_next(&career, &coach) : TURN_STOPPED;
    }
    findings.failed = status == TURN_FAILED;
    publish(screen, &findings, job);
    career_free(&career);
}

static void draw_line(Canvas *canvas, Rect row, const StatsLine *line, int width, Style style)
{
    for (int i = line->cell_count - 1; i >= 0; i--)
        draw_text(canvas, rect_take_right(&row, line->cells[i].is_narrow ? NARROW_COLUMN : width),
                  ALIGN_RIGHT, line->cells[i].text);
    const Text note = line->note != NULL ? text_format(MUTED, "  %s", line->note) : NO_TEXT;
    const Text title = text_cut(text_of(style, line->title.string), row.width - text_width(note));
    if (line->is_heading && line->title.length > 0)
        draw_heading(canvas, row, line->title.string);
    else
        draw_text(canvas, row, ALIGN_LEFT, text_join("", title, note));
}

static void write_trend(Page *page, const Trend *trend)
{
    page_heading(page, trend_title());
    if (trend->count == 0) {
        page_string(page, MUTED, _("Its trend is drawn from your games without help."));
        return;
    }
    Chart chart = {.count = trend->count};
    chart.step = min_int((page->width - CHART_SCALE_WIDTH + 1) / trend->count, WIDEST_STEP);
    for (int i = 0; i < trend->count; i++)
        chart.bars[i] = (Bar){trend->losses[i], 0, style_ink(INK_ACCENT)};
    draw_chart(page->canvas, page_rows(page, PLOT_ROWS + 1), &chart);
    page_string(page, MUTED, phrase_trend_caption(trend).string);
}

/* The strengths as a ruler, with the interval shaded on it. */
static void write_form(Page *page, const Form *form, bool with_interval)
{
    page_string(page, form->games > 0 ? STRONG : MUTED, phrase_form(form, with_interval).string);
    Text ruler = {0};
    for (int cell = 0; form->games > 0 && cell <= (highest_judged_strength() - 1) * CELLS_A_LEVEL;
         cell++) {
        const double level = 1 + (double)cell / CELLS_A_LEVEL;
        const double half_cell = 0.5 / CELLS_A_LEVEL;
        const bool within =
            with_interval && level > form->low - half_cell && level <= form->high + half_cell;
        const Style style = within ? (Style){INK_PLAIN, PAPER_CHOSEN, BOLD} : MUTED;
        if (cell % CELLS_A_LEVEL == 0)
            text_add(&ruler, style, "%.0f", level);
        else
            text_add_string(&ruler, style, fabs(level - form->strength) <= half_cell ? "■" : "·");
    }
    page_text(page, ruler);
}

static void write_figures(Page *page, const Stats *stats, const char *plus_minus)
{
    const bool side_by_side = page->width >= RESULTS_WIDTH + GAP + PLOT_WIDTH;
    Page beside = {page->canvas, page->x + RESULTS_WIDTH + GAP, page->width - RESULTS_WIDTH - GAP,
                   page->y};
    Rect results = page_rows(page, RESULTS_LINE_COUNT + 1);
    results = rect_take_left(&results, RESULTS_WIDTH);
    StatsLine line;
    for (int i = 0; stats_table_results(&line, stats, i, plus_minus); i++)
        draw_line(page->canvas, rect_row(results, i), &line, VALUE_COLUMN, MUTED);
    write_trend(side_by_side ? &beside : page, &stats->trend);
    page_rows(page, !side_by_side);
    write_habits(page, &stats->habits);
    page_rows(page, 1);
    for (int i = 0; stats_table_opponents(&line, stats, i, plus_minus); i++)
        draw_line(page->canvas, page_rows(page, 1), &line, VALUE_COLUMN + 2, PLAIN);
    page_rows(page, stats->people_count > 0);
    for (int i = 0; stats_table_people(&line, stats, i, plus_minus); i++)
        draw_line(page->canvas, page_rows(page, 1), &line, VALUE_COLUMN + 2, PLAIN);
}

static void write_rules(Page *page, const Findings *findings)
{
    char rules[RULES_TEXT_SIZE];
    const Preset preset = rules_nearest_preset(&findings->rules);
    const Rules unchanged = rules_preset(preset);
    Text text = text_format(ACCENT, _("Rules: %s"),
                            rules_equal(&findings->rules, &unchanged)
                                ? preset_title(preset)
                                : rules_format(rules, &findings->rules));
    text_add_string(&text, PLAIN, "  ");
    if (findings->rules_count > 1)
        text_add(&text, MUTED, _("(one of %d sets; i shows the next)"), findings->rules_count);
    page_text(page, text);
    page_string(page, PLAIN, phrase_matches(&findings->stats).string);
}

static void write_findings(Page *page, const Findings *findings, bool with_errors)
{
    const Stats *stats = &findings->stats;
    Text note = {0};
    if (findings->failed)
        page_string(page, WARNING, findings->error.message);
    else if (!findings->is_loaded)
        page_string(page, MUTED, _("Reading your matches."));
    else if (stats->opponent_count == 0)
        page_string(page, PLAIN, NOTICE_NO_GAME_YET);
    if (stats->opponent_count > 0) {
        write_form(page, &stats->form, with_errors);
        if (stats->ungraded > 0)
            text_add(&note, MUTED,
                     ngettext("%d game is still being analysed.",
                              "%d games are still being analysed.", (unsigned long)stats->ungraded),
                     stats->ungraded);
        draw_text(page->canvas, page_rows(page, 1), ALIGN_LEFT, note);
        write_rules(page, findings);
        write_figures(page, stats, with_errors ? "±" : NULL);
    }
    if (findings->damaged > 0)
        page_string(page, WARNING, phrase_damage(findings->damaged).string);
}

static void write_screen(void *context, Page *page)
{
    StatsScreen *screen = context;
    pthread_mutex_lock(&screen->lock);
    write_findings(page, &screen->findings, *screen->shows_figures);
    pthread_mutex_unlock(&screen->lock);
}

static void open_stats(Screen *base, App *app)
{
    StatsScreen *screen = (StatsScreen *)base;
    screen->name = app->settings->name;
    screen->jobs = &app->ui.jobs;
    screen->shows_figures = &app->ui.shows_figures;
}

static Route step(Screen *base)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_ACCEPT, N_("Done"), NULL},
        {ACTION_HINT, N_("Habits"), FOR_HABITS},
        {ACTION_FIGURES, NULL, N_("show or hide the margins and their errors")},
        {ACTION_RULES, NULL, N_("the results under other rules that you have played")},
        {0},
    };
    StatsScreen *screen = (StatsScreen *)base;
    Job job;
    screen->findings = (Findings){0};
    pthread_mutex_init(&screen->lock, NULL);
    job_start(&job, screen->jobs->waker, work, screen);
    const Popup popup = {_("Statistics"), SCREEN_WIDTH, write_screen, screen, .buttons = BUTTONS};
    const Action action = popup_run(base->ui, &popup);
    job_end(&job);
    pthread_mutex_destroy(&screen->lock);
    screen->rules_turns += action == ACTION_RULES;
    return route_to(action == ACTION_RULES ? STAY : action == ACTION_HINT ? TO_HABITS : GO_BACK);
}

const ScreenKind STATS_SCREEN = {sizeof(StatsScreen), open_stats, .step = step};
