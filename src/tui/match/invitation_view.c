#include "tui/match/invitation_view.h"

#include "base/i18n.h"
#include "net/server/module.h"
#include "text/game/company.h"
#include "text/game/notices.h"
#include "tui/widget/page.h"

enum { MARGIN = 2, LEAST_WIDTH_BESIDE = 40 };

typedef struct {
    const Company *company;
    bool has_code, has_join_line;
} Lines;

static bool is_dark(const QrCode *code, int x, int y)
{
    return x >= 0 && x < code->size && y >= 0 && y < code->size && (code->rows[y] >> x & 1) != 0;
}

/* A cell is two squares, one above the other. The light ones are the ink, so that the code is right
 * on a dark terminal that has no colours. */
static void draw_code(Canvas *canvas, Rect area, const QrCode *code)
{
    static const wchar_t HALVES[] = L"█▄▀ ";
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            draw_character(canvas, area.x + x, area.y + y, style_paper(PAPER_CODE),
                           HALVES[is_dark(code, x - MARGIN, 2 * y - MARGIN) +
                                  2 * is_dark(code, x - MARGIN, 2 * y + 1 - MARGIN)]);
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

static void write_lines(void *context, Page *page)
{
    const Lines *lines = context;
    const Invitation *invitation = &lines->company->invitation;
    const char *link = lines->company->room.gathering.link;
    char line[INVITATION_LINE_SIZE];
    if (link[0] != '\0')
        write_to_copy(page, ACCENT, NOTICE_LINK, link);
    write_to_copy(page, ACCENT, NOTICE_SSH_LINE, invitation_ssh_line(line, invitation));
    if (lines->has_join_line)
        write_to_copy(page, MUTED, NOTICE_JOIN_LINE, invitation_join_line(line, invitation));
    write_to_copy(page, MUTED, NOTICE_HOST_KEY, invitation->fingerprint);
}

/* Once a friend has come, the rows beside the code are better spent on chat. */
static bool has_friends(const Company *company)
{
    int people = company->room.gathering.watchers;
    FOR_EACH_SEAT (seat, company->room.seat.rules.seats)
        people += company->room.gathering.presence[seat] == PRESENCE_HERE;
    return people > 1;
}

static void write_notes(void *context, Page *page)
{
    const Lines *lines = context;
    const Invitation *invitation = &lines->company->invitation;
    if (!lines->company->is_host)
        return;
    if (!lines->has_code || !has_friends(lines->company))
        page_string(page, MUTED, reach_sentence(invitation->reach));
    if (invitation->no_web.message[0] != '\0')
        page_string(page, WARNING, invitation->no_web.message);
    if (net_shortfall() != NULL)
        page_string(page, WARNING, net_shortfall());
}

static void draw_at_top(Canvas *canvas, Rect *area, PageWriter write, Lines *lines)
{
    Page page = {canvas, area->x, area->width, area->y};
    write(lines, &page);
    rect_take_top(area, page.y - area->y);
}

Rect draw_invitation(Canvas *canvas, Rect area, int wanted_rows, const Company *company)
{
    const Gathering *gathering = &company->room.gathering;
    const bool wants_code = canvas->look.blocks && (company->is_host || gathering->is_owner);
    const QrCode code = net_module(&(Error){0})->qr_code_of(wants_code ? gathering->link : "");
    const int width = code.size + 2 * MARGIN, height = (width + 1) / 2;
    const int beside = max_int(area.width - width - 2, LEAST_WIDTH_BESIDE);
    const int left = max_int(area.x + area.width - width, area.x + beside + 1);
    Lines lines = {company, .has_join_line = false};
    const int spare_by_code =
        area.height - height - page_measure(canvas, area.width, write_lines, &lines);
    lines.has_code = code.size > 0 && spare_by_code >= 0 && left + width <= canvas->width;
    lines.has_join_line = !lines.has_code || spare_by_code > 0;
    const int spare = lines.has_code ? spare_by_code - 1
                                     : area.height - wanted_rows -
                                           page_measure(canvas, area.width, write_lines, &lines) -
                                           page_measure(canvas, area.width, write_notes, &lines);
    rect_take_top(&area, spare >= 4);
    draw_at_top(canvas, &area, write_lines, &lines);
    if (lines.has_code) {
        rect_take_top(&area, spare >= 1);
        draw_code(canvas, (Rect){left, area.y, width, height}, &code);
        area.width = beside;
    }
    draw_at_top(canvas, &area, write_notes, &lines);
    rect_take_top(&area, area.height - wanted_rows >= 2);
    return area;
}
