#include "tui/screen/lobby_view.h"

#include "base/i18n.h"
#include "net/confinement.h"
#include "text/game/company.h"
#include "text/game/notices.h"
#include "tui/scene/chat_popup.h"
#include "tui/scene/rules_form.h"

enum { LOBBY_WIDTH = 76, LABEL_WIDTH = 16, MOST_CHAT_ROWS = 8 };

static bool sets_the_table(const Gathering *gathering)
{
    return gathering->is_owner && gathering->match == 0;
}

static void describe_go(const Company *company, ListRow *row)
{
    const Gathering *gathering = &company->room.gathering;
    if (lobby_offers_rematch(&company->room)) {
        row->label = text_of(STRONG, _("Another match"));
        if (seats_have(gathering->rematch, company->room.seat.seat))
            row->value = text_of(PLAIN, _("Waiting for the others"));
        row->help = text_of(
            MUTED, _("It starts when all who are here have asked; s shows the last scores"));
    } else if (gathering->match > 0) {
        row->label = text_of(STRONG, _("To the game"));
        if (newcomer_note(gathering) == NULL) /* which the title has */
            text_append(&row->value, phrase_table_status(company, false));
    } else if (gathering->is_owner) {
        row->label = text_of(STRONG, _("Start the match"));
        row->help =
            text_of(MUTED, _("Computers take the open seats, and you can give them to latecomers"));
    } else {
        row->label = text_of(MUTED, _("Start the match"));
        text_add_string(&row->value, MUTED, _("the owner does that"));
    }
}

static const char *seat_help(const RoomState *table, Seat seat)
{
    const Gathering *gathering = &table->gathering;
    if (seat == table->seat.seat)
        return gathering->match == 0 ? _("Enter changes your name") : "";
    if (seat == gathering->next_seat)
        return _("Until the next deal you watch, and a computer plays");
    if (gathering->presence[seat] == PRESENCE_AWAY)
        return _("Away, and waited for: until a computer steps in, nobody can remove them");
    if (!gathering_offers_seat(gathering, seat))
        return gathering->is_owner ? _("Enter removes this person") : "";
    if (sets_the_table(gathering))
        return _("Enter moves you here; the arrows change the computer player");
    if (gathering->match > 0)
        return table->seat.seat == NO_SEAT ? _("Enter asks for this seat, from the next deal") : "";
    return _("Enter takes this seat");
}

static void describe_seat(const Company *company, Seat seat, ListRow *row)
{
    const Gathering *gathering = &company->room.gathering;
    row->label = text_format(PLAIN, _("Seat %d"), seat);
    row->value = phrase_seat_holder(company, seat);
    row->help = text_of(MUTED, seat_help(&company->room, seat));
    row->adjustable = sets_the_table(gathering) && presence_is_open(gathering->presence[seat]);
}

static void describe_rules(const LobbyView *view, ListRow *row)
{
    const RoomState *table = &view->company.room;
    row->label = text_of(PLAIN, _("Rules"));
    row->value = rules_title(view->settings, &table->seat.rules);
    row->help = text_of(MUTED, sets_the_table(&table->gathering) ? _("Enter changes them")
                                                                 : _("Enter shows them in full"));
}

static void describe_length(const RoomState *table, ListRow *row)
{
    row->label = text_of(PLAIN, _("Length"));
    row->value = phrase_length((int)table->seat.game_limit, table->gathering.is_prepared);
    row->help = text_of(MUTED, _("Play to the target, or a fixed number of games"));
    row->adjustable = sets_the_table(&table->gathering);
}

static void describe_clock(const Gathering *gathering, ListRow *row)
{
    row->label = text_of(PLAIN, _("Clock"));
    row->value = phrase_clock(PLAIN, gathering->clock);
    row->help = text_of(MUTED, _("When the time is up, a computer takes that turn"));
    row->adjustable = gathering->is_owner;
}

static void describe_help(const Gathering *gathering, ListRow *row)
{
    row->label = text_of(PLAIN, _("Hints and undo"));
    row->value = text_of(PLAIN, gathering->allows_help ? _("on") : _("off"));
    row->help = text_of(MUTED, _("If they are on, everybody is told when they are used"));
    row->adjustable = gathering->is_owner;
}

static void describe_own(const Company *company, ListRow *row)
{
    if (company_has_seat(company)) {
        row->label = text_of(PLAIN, _("Your token"));
        row->value = text_of(PLAIN, company->pass.token);
        row->help = text_of(
            MUTED, _("Keep it to yourself: given as your name, it brings you back to your seat"));
    } else {
        row->label = text_of(PLAIN, _("Watch"));
        row->value = text_of(PLAIN, company_has_place(company) ? _("you are watching") : "");
        row->help = text_of(MUTED, _("A spectator sees no hand, and can take an open seat later"));
    }
}

static void describe(void *context, int index, ListRow *row)
{
    const LobbyView *view = context;
    const Company *company = &view->company;
    if (index == LOBBY_GO)
        describe_go(company, row);
    else if (index < LOBBY_RULES)
        describe_seat(company, (Seat)(index - LOBBY_FIRST_SEAT), row);
    else if (index == LOBBY_RULES)
        describe_rules(view, row);
    else if (index == LOBBY_LENGTH)
        describe_length(&company->room, row);
    else if (index == LOBBY_CLOCK)
        describe_clock(&company->room.gathering, row);
    else if (index == LOBBY_HELP)
        describe_help(&company->room.gathering, row);
    else
        describe_own(company, row);
    if (view->refusal.message[0] != '\0') {
        row->help = NO_TEXT;
        text_add_string(&row->help, WARNING, view->refusal.message);
    }
}

void lobby_view_open(LobbyView *view, const Settings *settings, Remote *remote)
{
    view->settings = settings;
    view->remote = remote;
    view->list = (List){LOBBY_ROW_COUNT, describe, view, LABEL_WIDTH, .cursor = LOBBY_GO};
    remote_look(remote, &view->company);
}

bool lobby_view_is_adjustable(LobbyView *view)
{
    ListRow row = {0};
    describe(view, view->list.cursor, &row);
    return row.adjustable;
}

/* What is to be copied is not broken over two rows for the sake of its label. */
static void write_to_copy(Page *page, Style style, const char *label, const char *words)
{
    Text text = {0};
    if (string_width(label) + 1 + string_width(words) <= page->width)
        text_add(&text, MUTED, "%s ", label);
    text_add_string(&text, style, words);
    page_text(page, text);
}

static void write_invitation(void *context, Page *page)
{
    const Company *company = context;
    const Invitation *invitation = &company->invitation;
    char line[INVITATION_LINE_SIZE];
    write_to_copy(page, style_with(ACCENT, BOLD), NOTICE_SSH_LINE,
                  invitation_ssh_line(line, invitation));
    write_to_copy(page, MUTED, NOTICE_JOIN_LINE, invitation_join_line(line, invitation));
    write_to_copy(page, MUTED, NOTICE_HOST_KEY, invitation->fingerprint);
    if (company->is_host)
        page_string(page, MUTED, reach_sentence(invitation->reach));
    if (company->is_host && confinement_shortfall() != NULL)
        page_string(page, WARNING, confinement_shortfall());
}

static Rect draw_title(const Company *company, Canvas *canvas)
{
    const int watchers = company->room.gathering.watchers;
    Text status = {0};
    if (company->is_offline || newcomer_note(&company->room.gathering) != NULL)
        text_append(&status, phrase_table_status(company, false));
    else if (watchers > 0)
        text_add(&status, PLAIN, _("%d watching"), watchers);
    return draw_title_bar(canvas, text_of(ACCENT, _("Play with friends")), status);
}

void lobby_view_draw(void *context, Canvas *canvas)
{
    LobbyView *view = context;
    remote_look(view->remote, &view->company);
    Rect body = rect_inset(draw_title(&view->company, canvas), 1, 0);
    body = rect_centred(body, LOBBY_WIDTH, body.height);
    view->list.help_rows = body.width < LOBBY_WIDTH ? 2 : 1;
    const int list_rows = LOBBY_ROW_COUNT + view->list.help_rows + 1;
    const int invitation_rows = page_measure(canvas, body.width, write_invitation, &view->company);
    const int spare = body.height - list_rows - invitation_rows;
    rect_take_top(&body, spare >= 4);
    const Rect top = rect_take_top(&body, invitation_rows + (spare >= 2));
    write_invitation(&view->company, &(Page){canvas, top.x, top.width, top.y});
    list_draw(&view->list, canvas, rect_take_top(&body, min_int(list_rows, body.height - 1)));
    rect_take_top(&body, body.height > 3);
    draw_remarks(canvas, rect_take_top(&body, min_int(body.height, MOST_CHAT_ROWS)),
                 &view->company);
}
