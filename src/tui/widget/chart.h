/* Bar charts and meters. */
#ifndef GONGZHU_TUI_WIDGET_CHART_H
#define GONGZHU_TUI_WIDGET_CHART_H

#include "tui/term/canvas.h"

enum { MAX_BARS = 16, CHART_SCALE_WIDTH = 6 };

typedef struct {
    double value;  /* NAN for no bar */
    double shadow; /* a shade reaches this far above the value */
    Style style;
} Bar;

typedef struct {
    int count;
    Bar bars[MAX_BARS];
    int step;      /* columns from one bar to the next */
    bool has_sign; /* the scale's numbers do */
} Chart;

/* Fills `area`: a scale at the left, and bars that rise and fall from a line. Returns the line. */
Rect draw_chart(Canvas *canvas, Rect area, const Chart *chart);

/* The columns of a bar within any `row` that is as wide as the chart's area. */
Rect chart_column(const Chart *chart, Rect row, int bar);

/* Adds `width` cells, of which a `share` from 0 to 1 is filled. */
Text phrase_meter(double share, int width);

#endif
