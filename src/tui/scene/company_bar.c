#include "tui/scene/company_bar.h"

#include "base/i18n.h"
#include "text/game/company.h"
#include "tui/scene/chat_popup.h"
#include "tui/scene/claim_popup.h"

enum { SECOND_MS = 1000, REMARK_MS = 8000, GAP = 2 };

static bool sees_cards(const CompanyBar *bar)
{
    return bar->ui->top->shows_aside && bar->ui->top != bar->lobby;
}

static void follow_remarks(CompanyBar *bar, const Company *company, bool are_in_sight)
{
    if (bar->remarks_seen != company->remark_count)
        bar->remark_until = time_now() + REMARK_MS;
    if (are_in_sight)
        bar->remark_until = 0;
    bar->remarks_seen = company->remark_count;
}

/* The table rings for itself, when it has shown the cards before the turn. */
static void follow_turn(CompanyBar *bar, const Company *company)
{
    const Ui *ui = bar->ui;
    const bool is_in_turn = company_awaits_cards(company);
    const bool is_new = is_in_turn && !bar->is_in_turn;
    if (is_new && !sees_cards(bar) && ui->settings->display.bell)
        terminal_ring(ui->terminal);
    bar->is_turn_unseen = is_in_turn && !sees_cards(bar) && (is_new || bar->is_turn_unseen);
    bar->is_in_turn = is_in_turn;
}

static bool is_pressing(const CompanyBar *bar, const Company *company)
{
    const SeatState *state = &company->room.seat;
    return bar->is_turn_unseen || company->is_offline || company_waits_on_reader(company) ||
           (seats_have(state->awaited, state->seat) && company->room.gathering.deadline != NEVER);
}

static void phrase_status(Text *status, const CompanyBar *bar, const Company *company)
{
    if (sees_cards(bar) && company_asks_owner(company))
        text_add_string(status, WARNING, _("Esc to answer"));
    else if (sees_cards(bar) || is_pressing(bar, company))
        text_append(status, phrase_table_status(company, sees_cards(bar)));
}

/* A borrowed row is given back as soon as there is nothing to tell. */
static void draw_bar(const CompanyBar *bar, const Company *company, Canvas *canvas, bool has_row)
{
    const bool has_ended = company->ending.message[0] != '\0';
    Text news = {0};
    Text status = {0};
    if (has_ended && company->room.seat.phase != PHASE_OVER)
        text_add_string(&news, WARNING, company->ending.message);
    else if (has_row ? company->remark_count > 0 : time_now() < bar->remark_until)
        text_append(&news, phrase_remark(company, company->remark_count - 1));
    phrase_status(&status, bar, company);
    if (!has_row && news.length == 0 && status.length == 0)
        return;
    Rect row = rect_row(canvas_rect(canvas), has_row ? 1 : 0);
    draw_fill(canvas, row, style_paper(PAPER_TERMINAL), L' ');
    if (!bar->ui->top->takes_text)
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
    const bool is_deaf =
        terminal_event_wait(bar->ui->terminal)->session != remote_descriptor(bar->remote);
    const Time tick = left > 0  ? now + (left - 1) % SECOND_MS + 1
                      : is_deaf ? now + SECOND_MS
                                : NEVER;
    return now < bar->remark_until && bar->remark_until < tick ? bar->remark_until : tick;
}

static Time attend(void *context, Canvas *canvas)
{
    CompanyBar *bar = context;
    Company company;
    remote_look(bar->remote, &company);
    const bool is_in_lobby = bar->ui->top == bar->lobby;
    const bool has_row = sees_cards(bar) && company_bar_has_row(canvas);
    follow_remarks(bar, &company, is_in_lobby || has_row || bar->is_chatting);
    follow_turn(bar, &company);
    if (!is_in_lobby)
        draw_bar(bar, &company, canvas, has_row);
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

void company_bar_answer(CompanyBar *bar)
{
    Company company;
    remote_look(bar->remote, &company);
    bar->put_off = company.room.gathering;
    bar->is_answering = true;
    bar->put_off.has_claim = !claim_popup(bar->ui, bar->remote, bar->ui->top != bar->lobby);
    bar->is_answering = false;
}

/* One who is typing is left to finish, and the lobby asks for itself. */
static bool butt_in(void *context)
{
    CompanyBar *bar = context;
    const Layer *top = bar->ui->top;
    Company company;
    remote_look(bar->remote, &company);
    if (bar->ui->is_guest)
        note_way_back(bar, &company);
    bar->put_off.has_claim &= company.room.gathering.has_claim;
    if (!company_asks_owner(&company) || bar->is_answering || top->takes_text ||
        top == bar->lobby || gatherings_share_claim(&bar->put_off, &company.room.gathering))
        return false;
    company_bar_answer(bar);
    return true;
}

void company_bar_open(CompanyBar *bar, Ui *ui, Remote *remote, const Layer *lobby)
{
    static const KeyHint KEYS[] = {{ACTION_CHAT, N_("chat"), NULL}, {0}};
    *bar = (CompanyBar){{attend, KEYS, chat, butt_in, bar}, ui, remote, .lobby = lobby};
    ui->aside = &bar->aside;
}

void company_bar_close(CompanyBar *bar)
{
    bar->ui->aside = NULL;
}
