/* The one place where screens are opened and closed. */
#include "net/remote.h"
#include "tui/screen/screen.h"

#include <stdlib.h>

typedef struct Visit Visit;

struct Visit {
    const ScreenKind *kind;
    Screen *screen;
    Visit *below;
};

#define KIND_OF(name) [TO_##name] = &name##_SCREEN,
static const ScreenKind *const KINDS[PLACE_COUNT] = {SCREEN_LIST(KIND_OF)};
#undef KIND_OF

static Visit *open_screen(Ui *ui, Route route, Visit *below)
{
    const ScreenKind *kind = KINDS[route.place];
    Visit *visit = malloc(sizeof *visit);
    Screen *screen = calloc(1, kind->size);
    if (visit == NULL || screen == NULL) {
        free(visit);
        free(screen);
        if (route.link != NULL)
            route.link->close(route.link, &ui->farewell);
        if (route.remote != NULL)
            remote_close(route.remote, &ui->farewell);
        ui->failed = ui->quitting = !error_no_memory(&ui->farewell);
        return below;
    }
    *visit = (Visit){kind, screen, below};
    *screen = (Screen){ui, .route = route};
    if (kind->open != NULL)
        kind->open(screen);
    if (screen->layer.draw != NULL)
        ui_push(ui, &screen->layer);
    return visit;
}

static Visit *close_screen(Visit *visit)
{
    Visit *below = visit->below;
    if (visit->screen->layer.draw != NULL)
        ui_pop(visit->screen->ui);
    if (visit->kind->close != NULL)
        visit->kind->close(visit->screen);
    free(visit->screen);
    free(visit);
    return below;
}

static Visit *go_back(Visit *visit, Route back)
{
    back.from = visit->screen->route.place;
    Visit *below = close_screen(visit);
    if (below != NULL && below->kind->resume != NULL && !below->screen->ui->quitting)
        below->kind->resume(below->screen, back);
    return below;
}

Route navigator_run(Ui *ui, Route first)
{
    Route route = first;
    for (Visit *top = open_screen(ui, first, NULL); top != NULL;) {
        route = ui->quitting ? route_to(GO_BACK) : top->kind->step(top->screen);
        if (route.place == GO_BACK)
            top = go_back(top, route);
        else if (route.place != STAY)
            top = open_screen(ui, route, route.replaces ? close_screen(top) : top);
    }
    return route;
}
