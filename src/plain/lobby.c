/* A visit to a table with friends, up to the start of its match. */
#include "plain/plain.h"

#include "base/i18n.h"
#include "base/words.h"
#include "config/remembered_settings.h"
#include "io/names.h"
#include "plain/rules_dialogue.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"

#include <string.h>

typedef struct {
    Companion companion;
    Company company; /* as last looked at */
    Seat seat;       /* to ask for */
    bool is_owner;   /* as last asked */
    bool is_asking;  /* likewise */
    bool quitting;
} Visit;

/* Returns whether the visit goes on. */
static bool look(Visit *visit)
{
    remote_look(visit->companion.remote, &visit->company);
    visit->quitting |= visit->companion.has_input_ended;
    return !visit->quitting && visit->company.ending.message[0] == '\0';
}

static bool has_place_or_must_go(void *context)
{
    Visit *visit = context;
    return !look(visit) || company_has_place(&visit->company);
}

static bool has_had_answer(void *context)
{
    Visit *visit = context;
    return has_place_or_must_go(visit) ||
           visit->company.room.gathering.is_asking != visit->is_asking;
}

static void tell_commands(void)
{
    companion_tell_commands();
    say_command(N_("rules"), FOR_RULES);
    say_command(N_("quit"), FOR_LEAVE);
}

/* A name is sent as it was typed, since tidying would part its emoji. */
static void ask_for_place(Visit *visit, const char *line, char name[PERSON_NAME_SIZE])
{
    Remote *remote = visit->companion.remote;
    const bool watches = word_equal_translated(line, N_("watch"));
    const bool is_name = !watches && !token_is_likely(line) && visit->companion.typed[0] != '\0';
    Error refusal;
    if ((is_name && !name_tidy(name, PERSON_NAME_SIZE, visit->companion.typed, &refusal)) ||
        !(watches ? remote_watch(remote, name, &refusal)
                  : remote_sit(remote, token_is_likely(line) ? line : name, visit->seat, &refusal)))
        say("%s", refusal.message);
}

static void take_a_place(Visit *visit, const Settings *settings)
{
    char name[PERSON_NAME_SIZE];
    char line[TYPED_LINE_SIZE];
    remote_likely_name(visit->companion.remote, settings->name, name);
    if (!visit->company.room.gathering.is_asking) {
        say("%s", _("Give your name to sit down, or your token to come back; or type watch."));
        if (name[0] != '\0')
            say(_("Enter alone gives the name %s."), name);
    }
    while (!has_place_or_must_go(visit)) {
        visit->is_asking = visit->company.room.gathering.is_asking;
        if (!companion_hear(&visit->companion, visit->is_asking ? NULL : _("Your name?"), line,
                            has_had_answer, visit))
            continue;
        visit->quitting = word_equal_translated(without_alias(line), N_("quit"));
        if (word_equal_translated(without_alias(line), N_("help")))
            tell_commands();
        else if (!visit->quitting && !visit->is_asking)
            ask_for_place(visit, line, name);
    }
    if (visit->company.is_host && company_has_seat(&visit->company))
        settings_remember_name(name, settings, &(Error){0});
}

static bool has_changed(void *context)
{
    Visit *visit = context;
    return !look(visit) || visit->company.room.gathering.match > 0 ||
           visit->company.room.gathering.is_owner != visit->is_owner;
}

static void await_start(Visit *visit)
{
    const RoomState *room = &visit->company.room;
    char line[TYPED_LINE_SIZE];
    while (look(visit) && room->gathering.match == 0) {
        visit->is_owner = room->gathering.is_owner;
        const char *prompt = visit->is_owner
                                 ? _("Type start when all are here, or help.")
                                 : _("Waiting for the owner to start. Type help for more.");
        if (!companion_hear(&visit->companion, prompt, line, has_changed, visit))
            continue;
        visit->quitting = word_equal_translated(without_alias(line), N_("quit"));
        if (word_equal_translated(line, N_("rules")))
            say_rulebook(&room->seat.rules, room->seat.game_limit);
        else if (word_equal_translated(without_alias(line), N_("help")))
            tell_commands();
        else if (!visit->quitting && line[0] != '\0')
            say("%s", _("That is not a command. Type help for the list."));
    }
}

static bool stay(Visit *visit, Home home, Error *error)
{
    if (look(visit) && visit->company.room.gathering.is_owner)
        companion_tell_invitation(&visit->companion);
    if (!has_place_or_must_go(visit))
        take_a_place(visit, home.settings);
    companion_tell_news(&visit->companion);
    if (look(visit))
        companion_tell_seats(&visit->companion);
    for (await_start(visit); look(visit); await_start(visit)) {
        bool has_moved = false;
        const bool played = plain_play_with_friends(&visit->companion, home, &has_moved, error);
        if (!has_moved)
            return played;
        companion_tell_news(&visit->companion);
        if (look(visit) && visit->company.room.gathering.match == 0)
            companion_tell_seats(&visit->companion);
    }
    *error = visit->company.ending;
    if (!visit->quitting && company_is_between_matches(&visit->company))
        say("%s", error->message);
    return visit->quitting || company_is_between_matches(&visit->company);
}

bool plain_visit(Remote *remote, Home home, Seat seat, Error *error)
{
    Visit visit = {.companion = {remote, home.is_guest, .has_bell = home.settings->display.bell},
                   .seat = seat};
    Error farewell;
    setvbuf(stdin, NULL, _IONBF, 0);
    const bool went_well = stay(&visit, home, error);
    look(&visit);
    remote_close(remote, &farewell);
    /* Nothing else remembers a guest's token. */
    say_text(home.is_guest && company_keeps_seat(&visit.company)
                 ? phrase_way_back(&visit.company)
                 : text_of(PLAIN, farewell.message));
    say_verbatim(phrase_evening(&visit.company.room.gathering));
    return went_well;
}
