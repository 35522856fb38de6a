/* The one place where screens are opened and closed. */
#include "net/remote.h"
#include "tui/screen/screen.h"

#include <stdlib.h>

#define KIND_OF(name) [TO_##name] = &name##_SCREEN,
static const ScreenKind *const KINDS[PLACE_COUNT] = {SCREEN_LIST(KIND_OF)};
#undef KIND_OF

static Screen *open_screen(App *app, Route route, Screen *below)
{
    const ScreenKind *kind = KINDS[route.place];
    Screen *screen = calloc(1, kind->size);
    if (screen == NULL) {
        Error error;
        if (route.link != NULL)
            route.link->close(route.link, &error);
        if (route.remote != NULL)
            remote_close(route.remote, &error);
        error_no_memory(&error);
        parting_fail(&app->parting, &error);
        app->ui.quitting = true;
        return below;
    }
    *screen = (Screen){&app->ui, route, .below = below};
    kind->open(screen, app);
    if (screen->layer.draw != NULL)
        ui_push(screen->ui, &screen->layer);
    return screen;
}

static Screen *close_screen(Screen *screen)
{
    Screen *below = screen->below;
    if (screen->layer.draw != NULL)
        ui_pop(screen->ui);
    if (KINDS[screen->route.place]->close != NULL)
        KINDS[screen->route.place]->close(screen);
    free(screen);
    return below;
}

static Screen *go_back(const Ui *ui, Screen *screen, Route back)
{
    back.from = screen->route.place;
    Screen *below = close_screen(screen);
    if (below != NULL && KINDS[below->route.place]->resume != NULL && !ui->quitting)
        KINDS[below->route.place]->resume(below, back);
    return below;
}

Route navigator_run(App *app, Route first)
{
    Route route = first;
    for (Screen *top = open_screen(app, first, NULL); top != NULL;) {
        route = app->ui.quitting ? route_to(GO_BACK) : KINDS[top->route.place]->step(top);
        if (route.place == GO_BACK)
            top = go_back(&app->ui, top, route);
        else if (route.place != STAY)
            top = open_screen(app, route, route.replaces ? close_screen(top) : top);
    }
    return route;
}
