#include "tui/widget/chart.h"

#include <math.h>

typedef struct {
    int rows_above, rows_below;
    double per_row;
} Scale;

/* The least round number of points a row at which everything fits. */
static Scale find_scale(const Chart *chart, int rows)
{
    static const double ROUND[] = {1, 2, 3, 4, 5, 6, 8};
    double high = 0;
    double low = 0;
    for (const Bar *bar = chart->bars; bar < chart->bars + chart->count; bar++) {
        high = fmax(high, bar->value + bar->shadow);
        low = fmin(low, bar->value);
    }
    for (int i = 0;; i++) {
        const int decade = i / COUNT_OF(ROUND);
        const double per_row = ROUND[i % COUNT_OF(ROUND)] * pow(10, decade);
        const int above = (int)ceil(high / per_row);
        const int below = (int)ceil(-low / per_row);
        const int spare = rows - above - below;
        if (spare >= 0)
            return low == 0 ? (Scale){rows, 0, per_row}
                            : (Scale){above + spare / 2, below + (spare + 1) / 2, per_row};
    }
}

Rect chart_column(const Chart *chart, Rect row, int bar)
{
    return (Rect){row.x + CHART_SCALE_WIDTH + bar * chart->step, row.y, max_int(1, chart->step - 1),
                  row.height};
}

/* `line` is the bar's part of the line. */
static void draw_bar(Canvas *canvas, Rect line, const Bar *bar, const Scale *scale)
{
    const double per_row = scale->per_row;
    const int direction = bar->value > 0 ? -1 : 1;
    const int halves = (int)lround(2 * fabs(bar->value) / per_row);
    for (int half = 0; half < halves; half += 2) {
        const wchar_t block = half + 1 < halves ? L'█' : direction < 0 ? L'▄' : L'▀';
        draw_fill(canvas, rect_row(line, direction * (half / 2 + 1)), bar->style, block);
    }
    const int bottom = direction < 0 ? (halves + 1) / 2 : -((halves + 1) / 2);
    const int top = max_int(bottom + 1, (int)lround((bar->value + bar->shadow) / per_row));
    for (int level = bottom; bar->shadow > 0 && level < min_int(top, scale->rows_above); level++)
        draw_fill(canvas, rect_row(line, level < 0 ? -level : -level - 1), bar->style, L'░');
}

static void draw_number(Canvas *canvas, Rect row, const Chart *chart, double number)
{
    draw_text(canvas, rect_take_left(&row, CHART_SCALE_WIDTH), ALIGN_RIGHT,
              text_format(MUTED, chart->has_sign && number != 0 ? "%+.0f " : "%.0f ", number));
}

Rect draw_chart(Canvas *canvas, Rect area, const Chart *chart)
{
    const Scale scale = find_scale(chart, max_int(area.height - 1, 2));
    const Rect line = rect_row(area, scale.rows_above);
    draw_fill(canvas, (Rect){line.x + CHART_SCALE_WIDTH, line.y, chart->count * chart->step - 1, 1},
              MUTED, L'─');
    draw_number(canvas, rect_row(line, -scale.rows_above), chart, scale.rows_above * scale.per_row);
    draw_number(canvas, rect_row(line, scale.rows_below), chart, -scale.rows_below * scale.per_row);
    draw_number(canvas, line, chart, 0);
    for (int i = 0; i < chart->count; i++)
        if (!isnan(chart->bars[i].value))
            draw_bar(canvas, chart_column(chart, line, i), &chart->bars[i], &scale);
    return line;
}

Text phrase_meter(double share, int width)
{
    Text text = {0};
    for (int i = 0; i < width; i++) {
        const bool filled = i < lround(share * width);
        text_add_string(&text, filled ? ACCENT : MUTED, filled ? "█" : "·");
    }
    return text;
}
