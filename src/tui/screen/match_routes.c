#include "tui/screen/match_routes.h"

#include "base/i18n.h"
#include "challenge/daily.h"
#include "challenge/ladder.h"
#include "net/server/module.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

#include <stdio.h>

enum { MOST_LAYERS = 24 }; /* each open table holds descriptors */

uint64_t take_seed(uint64_t *next)
{
    const uint64_t seed = *next;
    *next = rng_seeded(seed).state % PICKED_SEED_LIMIT;
    return seed;
}

Route route_to_match(Ui *ui, Link *link, const Error *error)
{
    if (link == NULL)
        popup_error(ui, _("The match cannot start"), error);
    return (Route){link != NULL ? TO_MATCH : STAY, .link = link};
}

Route route_to_saved_match(Ui *ui, Home home, const char *path)
{
    Route challenge = {.plays_at_once = true};
    if (daily_is_at(path, &challenge.date))
        challenge.place = TO_DAILY;
    else if (ladder_is_at(path, home.settings, &challenge.strength))
        challenge.place = TO_LADDER;
    if (challenge.place != STAY)
        return challenge;
    Error error;
    Link *link = start_saved_match(home, path, &error);
    if (link == NULL)
        popup_error(ui, _("The match cannot go on"), &error);
    return (Route){link != NULL ? TO_MATCH : STAY, .link = link};
}

/* A branch is played over the screen that it came from, and can have branches of its own. */
static bool may_branch(const Layer *top, bool is_guest, Error *error)
{
    int depth = 0;
    if (is_guest)
        return error_set(error, _("a guest over ssh plays only at the table; for this, install "
                                  "Gongzhu and use gongzhu join"));
    for (const Layer *layer = top; layer != NULL; layer = layer->below)
        depth++;
    return depth < MOST_LAYERS ||
           error_set(error,
                     _("too many games are open, one inside another; go back with Esc first"));
}

Route route_to_branch(Ui *ui, Home home, const Record *record, Cursor cursor, Seat seat,
                      bool is_side_game)
{
    Error error;
    Link *link = may_branch(ui->top, home.is_guest, &error)
                     ? start_branch(home, record, cursor, seat, is_side_game, &error)
                     : NULL;
    return route_to_match(ui, link, &error);
}

static Route route_to_hosting(Ui *ui, Home home)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_CONTINUE, N_("Go on"), N_("open that table again, under its old line")},
        {ACTION_NEXT, N_("New table"), N_("leave that one for another day")},
        {0},
    };
    Hosting hosting = {server_options(home.settings, home.resources, home.threads),
                       .name = home.settings->name, .takes_any_port = true};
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

/* The call may ask for a key's passphrase, so it is made on the ordinary screen. */
static Remote *call(const Invitation *invitation, Error *error)
{
    const NetModule *net = net_module(error);
    if (net == NULL)
        return NULL;
    terminal_step_aside();
    printf(_("Calling %s...\n"), invitation->host);
    fflush(stdout);
    Remote *remote = net->join(invitation, true, error);
    terminal_come_back();
    return remote;
}

static Route route_to_joining(Ui *ui)
{
    char sent[TEXT_FIELD_SIZE] = "";
    Invitation invitation;
    Error problem = {0};
    Remote *remote = NULL;
    while (remote == NULL &&
           text_popup(ui, _("Join a table"),
                      _("Paste what you were sent: the ssh line, CODE@HOST or the link, or a "
                        "whole message with one of them."),
                      problem.message, sent, sizeof sent))
        remote = invitation_find(&invitation, sent, &problem) ? call(&invitation, &problem) : NULL;
    return (Route){remote != NULL ? TO_LOBBY : STAY, .remote = remote};
}

Route route_to_friends(Ui *ui, Home home)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_NEXT, N_("Open a table"), N_("let friends come to this machine")},
        {ACTION_PLAY, N_("Join a table"), N_("sit down at a friend's table")},
        {0},
    };
    const Action choice =
        popup_ask(ui, _("Play with friends"),
                  _("Open a table and send your friends one line, or join with the line that you "
                    "were sent. Nothing listens until you open one."),
                  BUTTONS);
    return choice == ACTION_NEXT   ? route_to_hosting(ui, home)
           : choice == ACTION_PLAY ? route_to_joining(ui)
                                   : route_to(STAY);
}
