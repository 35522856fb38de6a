#include "tui/match/company_bar.h"

#include "base/i18n.h"
#include "net/remote.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"
#include "tui/widget/ui.h"

#include <string.h>

enum { CHAT_WIDTH = 60, CHAT_ROWS = 8, CHAT_PAGE = 4 };

typedef struct {
    Remote *remote;
    TextField field;
    int phrase; /* the ready one in the field, or READY_PHRASE_COUNT */
    Error refusal;
    int skipped; /* of the newest remarks, to see earlier ones */
} Chat;

/* The newest is drawn whole if it fits, and older ones as far as there is room. */
static void draw_remarks_before(Canvas *canvas, Rect area, const Company *company, unsigned end)
{
    for (unsigned number = end - 1; area.height > 0 && company_remark(company, number) != NULL;
         number--) {
        const Text text = phrase_remark(company, number);
        if (text.length == 0)
            continue;
        const int rows =
            draw_wrapped(canvas, (Rect){area.x, area.y, area.width, 0}, ALIGN_LEFT, text);
        const Rect place = rect_take_bottom(&area, clamp_int(rows, 1, area.height));
        if (place.height == 1)
            draw_text(canvas, place, ALIGN_LEFT, text);
        else
            draw_wrapped(canvas, place, ALIGN_LEFT, text);
    }
}

void draw_remarks(Canvas *canvas, Rect area, const Company *company)
{
    draw_remarks_before(canvas, area, company, company->remark_count);
}

static void write_chat(void *context, Page *page)
{
    Chat *chat = context;
    Company company;
    remote_look(chat->remote, &company);
    chat->skipped = clamp_int(
        chat->skipped, 0, max_int(min_int((int)company.remark_count, REMARKS_KEPT) - CHAT_PAGE, 0));
    draw_remarks_before(page->canvas, page_rows(page, CHAT_ROWS), &company,
                        company.remark_count - (unsigned)chat->skipped);
    write_text_field(page, &chat->field, chat->refusal.message);
}

static void draw_chat(void *chat, Canvas *canvas)
{
    popup_draw(&(Popup){_("Chat"), CHAT_WIDTH, write_chat, .context = chat, .keeps_colours = true},
               canvas);
}

static void pick_phrase(Chat *chat, Action action)
{
    chat->phrase = list_cycle(chat->phrase, READY_PHRASE_COUNT + 1,
                              action == ACTION_UP ? LIST_LESS : LIST_MORE);
    text_field_start(&chat->field,
                     chat->phrase < READY_PHRASE_COUNT ? _(READY_PHRASES[chat->phrase]) : "",
                     CHAT_SIZE);
}

static bool send_line(Chat *chat)
{
    char typed[CHAT_SIZE];
    text_field_copy_trimmed(&chat->field, typed);
    const char *text = chat->phrase < READY_PHRASE_COUNT ? READY_PHRASES[chat->phrase] : typed;
    return text[0] == '\0' || remote_say(chat->remote, text, &chat->refusal);
}

/* Shows what has been said, and sends one line: typed, or a ready phrase. */
static void chat_popup(Ui *ui, Remote *remote)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("send"), NULL},
        {ACTION_UP, N_("ready phrases"), NULL},
        {ACTION_BACK, N_("cancel"), NULL},
        {0},
    };
    Chat chat = {remote, .phrase = READY_PHRASE_COUNT};
    Layer layer = {draw_chat, &chat, KEYS, .floats = true, .takes_text = true, .joins_lines = true};
    text_field_start(&chat.field, "", CHAT_SIZE);
    ui_push(ui, &layer);
    for (Event event; !event_leaves(event = ui_wait(ui, NEVER));) {
        if (event.action == ACTION_ACCEPT && send_line(&chat))
            break;
        if (event.action == ACTION_UP || event.action == ACTION_DOWN)
            pick_phrase(&chat, event.action);
        else if (event.action == ACTION_PAGE_UP || event.action == ACTION_PAGE_DOWN)
            chat.skipped += event.action == ACTION_PAGE_UP ? CHAT_PAGE : -CHAT_PAGE;
        else if (text_field_handle(&chat.field, event))
            chat.phrase = READY_PHRASE_COUNT;
    }
    ui_pop(ui);
}

enum { CLAIM_WIDTH = 56 };

typedef struct {
    Remote *remote;
    Company asked; /* as it was when the window opened */
} Claim;

static void write_claim(void *context, Page *page)
{
    const Claim *claim = context;
    page_text(page, phrase_claim(&claim->asked.room));
}

static bool is_withdrawn(void *context)
{
    const Claim *claim = context;
    Company now;
    remote_look(claim->remote, &now);
    return !company_asks_owner(&now) ||
           !gatherings_share_claim(&now.room.gathering, &claim->asked.room.gathering);
}

/* Sends the answer, and closes by itself if the request is withdrawn. Returns false if the owner
 * puts it off, which Enter does if `may_wait`. */
static bool claim_popup(Ui *ui, Remote *remote, bool may_wait)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_ACCEPT, N_("Later"), N_("answer on the seats screen")},
        {ACTION_BACK, N_("No"), N_("turn this person away")},
        {ACTION_PLAY, N_("Let them in"), N_("give this person what they ask for")},
        {0},
    };
    Claim claim = {.remote = remote};
    remote_look(remote, &claim.asked);
    const Action action = popup_run(ui, &(Popup){_("Someone at the door"), CLAIM_WIDTH, write_claim,
                                                 &claim, may_wait ? BUTTONS : BUTTONS + 1,
                                                 .is_sudden = true, .has_lapsed = is_withdrawn});
    if (action != ACTION_PLAY && action != ACTION_BACK)
        return action != ACTION_ACCEPT;
    RoomRequest answer = request_of(action == ACTION_PLAY ? ROOM_ADMIT : ROOM_REFUSE);
    Error refusal;
    memcpy(answer.name, claim.asked.room.gathering.claimant, sizeof answer.name);
    if (!remote_ask(remote, answer, &refusal))
        popup_error(ui, _("Someone at the door"), &refusal);
    return true;
}

enum { SECOND_MS = 1000, REMARK_MS = 8000, GAP = 2 };

static void follow_remarks(CompanyBar *bar, const Company *company, bool are_in_sight)
{
    for (unsigned number = bar->remarks_seen; number != company->remark_count; number++)
        if (company_is_called_by(company, number))
            ui_ring(bar->ui);
    if (bar->remarks_seen != company->remark_count)
        bar->remark_until = time_now() + REMARK_MS;
    if (are_in_sight)
        bar->remark_until = 0;
    bar->remarks_seen = company->remark_count;
}

/* The table rings for itself, when it has shown the cards before the turn. */
static void follow_turn(CompanyBar *bar, const Company *company, bool sees_cards)
{
    const bool is_in_turn = company_awaits_cards(company);
    const bool is_new = is_in_turn && !bar->is_in_turn;
    if (is_new && !sees_cards)
        ui_ring(bar->ui);
    bar->is_turn_unseen = is_in_turn && !sees_cards && (is_new || bar->is_turn_unseen);
    bar->is_in_turn = is_in_turn;
}

static bool is_pressing(const CompanyBar *bar, const Company *company)
{
    const SeatState *state = &company->room.seat;
    return bar->is_turn_unseen || company->is_offline || company_is_covered(company) ||
           company_waits_on_reader(company) ||
           (seats_have(state->awaited, state->seat) && company->room.gathering.deadline != NEVER);
}

static Text phrase_status(const CompanyBar *bar, const Company *company, bool sees_cards)
{
    if (sees_cards && company_asks_owner(company))
        return text_of(WARNING, _("Esc to answer"));
    return sees_cards || is_pressing(bar, company) ? phrase_room_status(company, sees_cards)
                                                   : NO_TEXT;
}

/* A borrowed row is given back as soon as there is nothing to tell. */
static void draw_bar(const CompanyBar *bar, const Company *company, const Layer *top,
                     Canvas *canvas, bool has_row)
{
    const bool has_ended = company->ending.message[0] != '\0';
    Text news = {0};
    const Text status = phrase_status(bar, company, top->shows_aside);
    if (has_ended && company->room.seat.phase != PHASE_OVER)
        text_add_string(&news, WARNING, company->ending.message);
    else if (has_row ? company->remark_count > 0 : time_now() < bar->remark_until)
        text_append(&news, phrase_remark(company, company->remark_count - 1));
    if (!has_row && news.length == 0 && status.length == 0)
        return;
    Rect row = rect_row(canvas_rect(canvas), has_row ? 1 : 0);
    draw_fill(canvas, row, style_paper(PAPER_TERMINAL), L' ');
    if (!top->takes_text)
        canvas_add_hotspot(canvas, row, ACTION_CHAT, 0);
    row = rect_inset(row, 1, 0);
    if (status.length > 0)
        rect_take_right(&row, draw_text(canvas, row, ALIGN_RIGHT, status).width + GAP);
    draw_text(canvas, row, ALIGN_LEFT, news);
}

static Time next_change(const CompanyBar *bar, const Company *company)
{
    const Time now = time_now();
    const int left = time_until(company->room.gathering.deadline);
    /* A game on the side listens to its own session, so the table's news does not wake it. */
    const bool is_deaf = !ui_listens_to(bar->ui, remote_descriptor(bar->remote));
    const Time tick = left > 0  ? now + (left - 1) % SECOND_MS + 1
                      : is_deaf ? now + SECOND_MS
                                : NEVER;
    return now < bar->remark_until && bar->remark_until < tick ? bar->remark_until : tick;
}

static Time attend(void *context, const Layer *top, Canvas *canvas)
{
    CompanyBar *bar = context;
    Company company;
    remote_look(bar->remote, &company);
    const bool is_in_lobby = top == bar->lobby;
    const bool sees_cards = top->shows_aside && !is_in_lobby;
    const bool has_row = sees_cards && company_bar_has_row(canvas);
    follow_remarks(bar, &company, is_in_lobby || has_row || bar->is_chatting);
    follow_turn(bar, &company, sees_cards);
    if (!is_in_lobby)
        draw_bar(bar, &company, top, canvas, has_row);
    return next_change(bar, &company);
}

static void chat(void *context)
{
    CompanyBar *bar = context;
    if (bar->is_chatting) /* and in its help */
        return;
    bar->is_chatting = true;
    chat_popup(bar->ui, bar->remote);
    bar->is_chatting = false;
}

static void note_way_back(CompanyBar *bar, const Company *company)
{
    if (!company_has_seat(company) || strcmp(bar->token_noted, company->pass.token) == 0)
        return;
    memcpy(bar->token_noted, company->pass.token, TOKEN_SIZE);
    terminal_leave_note(bar->ui->terminal, phrase_way_back(company).string);
}

void company_bar_answer(CompanyBar *bar, bool may_wait)
{
    Company company;
    remote_look(bar->remote, &company);
    bar->put_off = company.room.gathering;
    bar->is_answering = true;
    bar->put_off.has_claim = !claim_popup(bar->ui, bar->remote, may_wait);
    bar->is_answering = false;
}

typedef struct {
    Remote *remote;
    Proposal proposal;
} Asked;

static void write_proposal(void *asked, Page *page)
{
    page_text(page, ((const Asked *)asked)->proposal.question);
}

static bool is_proposal_withdrawn(void *context)
{
    const Asked *asked = context;
    Company company;
    remote_look(asked->remote, &company);
    return company_proposal(&company).number != asked->proposal.number;
}

/* Each is asked once. Returns whether it has opened a window. */
static bool put_proposal(CompanyBar *bar, const Company *company)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("No"), N_("leave things as they are")},
        {ACTION_PLAY, N_("Yes"), N_("agree to this")},
        {0},
    };
    const Proposal proposal = company_proposal(company);
    const bool is_new = proposal.number != bar->proposal_asked;
    bar->proposal_asked = proposal.number;
    if (!is_new || proposal.kind == PROPOSAL_NONE)
        return false;
    const char *title = proposal.kind == PROPOSAL_SWAP    ? _("Swap seats")
                        : proposal.kind == PROPOSAL_LOBBY ? _("Back to the lobby")
                                                          : _("Start a clock");
    Error refusal;
    bar->is_answering = true;
    const Action action = popup_run(
        bar->ui, &(Popup){title, CLAIM_WIDTH, write_proposal, &(Asked){bar->remote, proposal},
                          BUTTONS, .is_sudden = true, .has_lapsed = is_proposal_withdrawn});
    const bool is_answered = action == ACTION_PLAY || action == ACTION_BACK;
    if (is_answered &&
        !remote_do(bar->remote, action == ACTION_PLAY ? proposal.yes : proposal.no, &refusal))
        popup_error(bar->ui, title, &refusal);
    bar->is_answering = false;
    return true;
}

/* One who is typing is left to finish, and the lobby asks for itself. */
static bool butt_in(void *context, const Layer *top)
{
    CompanyBar *bar = context;
    Company company;
    remote_look(bar->remote, &company);
    if (bar->is_guest)
        note_way_back(bar, &company);
    bar->put_off.has_claim &= company.room.gathering.has_claim;
    if (bar->is_answering || top->takes_text)
        return false;
    if (!company_asks_owner(&company) || top == bar->lobby ||
        gatherings_share_claim(&bar->put_off, &company.room.gathering))
        return put_proposal(bar, &company);
    company_bar_answer(bar, true);
    return true;
}

/* The key is pressed again to say yes. */
static bool confirms_closing(CompanyBar *bar)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Stay"), N_("stay at the table")},
        {ACTION_QUIT, N_("Quit"), N_("close the table for everybody")},
        {0},
    };
    if (bar->is_quitting)
        return true;
    bar->is_quitting = true;
    const Action action = popup_ask(bar->ui, _("Close the table?"), NOTICE_HOST_LEAVES, BUTTONS);
    bar->is_quitting = false;
    return action == ACTION_QUIT;
}

static bool lets_pass(void *context, Action action)
{
    CompanyBar *bar = context;
    Company company;
    remote_look(bar->remote, &company);
    if (company_is_missed(&company) && action != ACTION_QUIT)
        remote_do(bar->remote, ROOM_HERE, &(Error){0});
    return action != ACTION_QUIT || !company.is_host || confirms_closing(bar);
}

void company_bar_open(CompanyBar *bar, Ui *ui, Remote *remote, const Layer *lobby, bool is_guest)
{
    static const KeyHint KEYS[] = {{ACTION_CHAT, N_("chat"), NULL}, {0}};
    *bar = (CompanyBar){
        {attend, KEYS, chat, butt_in, lets_pass, bar}, ui, remote, lobby, .is_guest = is_guest};
    ui->aside = &bar->aside;
}
