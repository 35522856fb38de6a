#include "tui/screen/match_routes.h"

#include "base/i18n.h"
#include "challenge/daily.h"
#include "challenge/ladder.h"
#include "net/server/module.h"
#include "tui/widget/popup.h"

enum { MOST_LAYERS = 24 }; /* each open table holds descriptors */

uint64_t take_seed(Ui *ui)
{
    const uint64_t seed = ui->seed;
    ui->seed = rng_seeded(seed).state % PICKED_SEED_LIMIT;
    return seed;
}

Home home_of(const Ui *ui)
{
    return (Home){ui->settings, ui->jobs.resources, ui->jobs.threads};
}

Route route_to_match(Ui *ui, Link *link, const Error *error)
{
    if (link == NULL)
        popup_error(ui, _("The match cannot start"), error);
    return (Route){link != NULL ? TO_MATCH : STAY, .link = link};
}

Route route_to_saved_match(Ui *ui, const char *path)
{
    Route challenge = {.plays_at_once = true};
    if (daily_is_at(path, &challenge.date))
        challenge.place = TO_DAILY;
    else if (ladder_is_at(path, ui->settings, &challenge.strength))
        challenge.place = TO_LADDER;
    if (challenge.place != STAY)
        return challenge;
    Error error;
    Link *link = start_saved_match(home_of(ui), path, &error);
    if (link == NULL)
        popup_error(ui, _("The match cannot go on"), &error);
    return (Route){link != NULL ? TO_MATCH : STAY, .link = link};
}

/* A branch is played over the screen that it came from, and can have branches of its own. */
static bool may_branch(const Ui *ui, Error *error)
{
    int depth = 0;
    if (ui->is_guest)
        return error_set(error, _("a guest over ssh plays only at the table; for this, install "
                                  "Gongzhu and use gongzhu join"));
    for (const Layer *layer = ui->top; layer != NULL; layer = layer->below)
        depth++;
    return depth < MOST_LAYERS ||
           error_set(error,
                     _("too many games are open, one inside another; go back with Esc first"));
}

Route route_to_branch(Ui *ui, const Record *record, Cursor cursor, Seat seat, bool is_side_game)
{
    Error error;
    Link *link = may_branch(ui, &error)
                     ? start_branch(home_of(ui), record, cursor, seat, is_side_game, &error)
                     : NULL;
    return route_to_match(ui, link, &error);
}

Route route_to_own_table(Ui *ui)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_CONTINUE, N_("Go on"), N_("open that table again, under its old line")},
        {ACTION_NEXT, N_("New table"), N_("leave that one for another day")},
        {0},
    };
    Hosting hosting = {server_options(ui->settings, ui->jobs.resources, ui->jobs.threads),
                       .name = ui->settings->name, .takes_any_port = true};
    char saved[PATH_MAX];
    ServerOptions known = hosting.server;
    Action choice = ACTION_NEXT;
    Error error;
    const NetModule *net = net_module(&error);
    if (net != NULL && net->find_hosted(saved, &known))
        choice = popup_ask(ui, _("Play with friends"), _("A match with friends is unfinished."),
                           BUTTONS);
    if (choice == ACTION_CONTINUE) {
        hosting.saved = saved;
        hosting.server = known;
    } else if (choice != ACTION_NEXT) {
        return route_to(STAY);
    }
    Remote *remote = net != NULL ? net->host(&hosting, &error) : NULL;
    if (remote == NULL)
        popup_error(ui, _("The table cannot open"), &error);
    return (Route){remote != NULL ? TO_LOBBY : STAY, .remote = remote};
}
