/* The end of a game: each score as a sum that a beginner can follow, and all the hands. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "core/score_text.h"
#include "text/coach/verdicts.h"
#include "text/game/challenges.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHEET_WIDTH = 78,
    ROWS_ROUND_SHEET = 6, /* the title bar, the footer, the frame and the buttons */
    POINTS_COLUMN = 8,
    LEAST_TITLE = 6,
    SEAT_COLUMN = 14,
    CARDS_COLUMN = 19,
    TERM_GAP = 3,
};

typedef struct {
    const Seating *seating;
    const Record *record;
    size_t game;
    const Earlier *earlier; /* for each seat; or NULL */
    int gaps;               /* blank rows, after the last so many seats */
    int people;
    const bool *shows_figures;
    GradeJob *grade_jobs; /* one for each person */
} ScoreSheet;

/* What the longer titles of five seats, or the larger scores of two decks, add to the columns. */
static int shift_of(const Rules *rules)
{
    return rules->seats == MAX_SEATS ? 4 : rules->decks - 1;
}

/* A line breaks between terms, and the arithmetic has a line of its own. */
static Text sum_of(const Rules *rules, Pile pile, Exposure stakes, int width)
{
    Text text = {0};
    const ScoreSum sum = score_explain(rules, pile, stakes);
    ScoreTerm terms[MAX_SCORE_TERMS];
    const int count = score_terms(terms, rules, pile, stakes);
    if (count == 0)
        text_add_string(&text, MUTED, NOTICE_NO_SCORING_CARD);
    for (int i = 0, used = 0; i < count; i++) {
        Text term = phrase_scoring_cards(terms[i].cards, stakes);
        text_add_string(&term, PLAIN, " ");
        if ((terms[i].cards.any & ALL_HEARTS) == 0 || sum.all_hearts)
            text_add(&term, MUTED, "%s ", terms[i].label);
        text_add_string(&term, PLAIN, terms[i].value);
        if (terms[i].cards.any == card_bit(PIG) && (stakes & OWN_PIG_MARK) != 0)
            text_add(&term, MUTED, _(" (%s)"), terms[i].stake);
        if (i > 0 && used + text_width(term) > width) {
            text_add_string(&text, PLAIN, "\n");
            used = 0;
        } else {
            text_add(&text, PLAIN, "%*s", i > 0 ? TERM_GAP : 0, "");
        }
        text_append(&text, term);
        used += text_width(term) + TERM_GAP;
    }
    if (count > 1) {
        char formula[SCORE_FORMULA_SIZE];
        text_add(&text, STRONG, "\n%s", score_formula(formula, &sum));
    }
    return text;
}

void write_seat_score(Page *page, const Seating *seating, const Table *table, Seat seat)
{
    const Rules *rules = &table->rules;
    const Pile pile = score_pile(rules, table->taken, seat);
    const Style plate = style_with(style_paper(PAPER_BAR), BOLD);
    const Text points = text_points(score_cards(rules, pile, table_stakes(table)));
    const Text name = rules->pooling ? phrase_team(plate, seating, rules, seat)
                                     : text_of(plate, seat_title(seating, seat));
    const int room = SEAT_COLUMN + shift_of(rules) - text_width(points) - 3;
    Text title = text_format(plate, " %s ", text_cut(name, max_int(room, LEAST_TITLE)).string);
    title = text_fit(title, max_int(POINTS_COLUMN + (rules->decks == 1 ? shift_of(rules) : 0),
                                    text_width(title)));
    text_append(&title, points);
    page_entry(
        page, CARDS_COLUMN + shift_of(rules),
        text_join("", text_fit(title, SEAT_COLUMN + shift_of(rules)), text_of(MUTED, _("took"))),
        sum_of(rules, pile, table_stakes(table), page->width - CARDS_COLUMN - shift_of(rules)));
}

static void write_hand(Page *page, const Table *table, Seat seat, const char *holder)
{
    const int shift = shift_of(&table->rules);
    Text label = text_fit(text_format(MUTED, " %s", holder), SEAT_COLUMN + shift - 1);
    text_add(&label, MUTED, " %s", _("held"));
    const Pile hand = table_played_by(table, seat);
    const int width = page->width - CARDS_COLUMN - shift;
    Text lines = {0};
    /* A long hand breaks between suits. */
    for (int place = 0, used = 0; place < SUIT_COUNT; place++) {
        const Text suit =
            phrase_hand(pile_within(hand, suit_cards(suit_at(place))), table_stakes(table), "");
        const char *gap = page->canvas->width >= SHEET_WIDTH ? "  " : " ";
        const bool breaks = used + text_width(suit) > width;
        text_extend(&lines, breaks ? "\n" : gap, suit);
        used = (breaks ? 0 : used) + text_width(suit) + (suit.length > 0 ? (int)strlen(gap) : 0);
    }
    page_entry(page, CARDS_COLUMN + shift, label, lines);
}

static void write_pile(Page *page, const Seating *seating, const Table *table, Seat seat)
{
    const Rect under_title = {page->x + 1, page->y + 1, SEAT_COLUMN - 2, 1};
    write_seat_score(page, seating, table, seat);
    if (table->rules.pooling) {
        write_hand(page, table, seat, seat_title(seating, seat));
        write_hand(page, table, seat_partner(seat), seat_title(seating, seat_partner(seat)));
        return;
    }
    write_hand(page, table, seat, "");
    draw_text(page->canvas, under_title, ALIGN_LEFT,
              subtitle_within(seat_subtitle(seating, seat), under_title.width));
}

static void write_totals(Page *page, const Seating *seating, const Match *match, size_t game)
{
    const int *scores = match->games[game].scores;
    const int of_teams[MAX_SEATS] = {scores[0] + scores[2], scores[1] + scores[3],
                                     scores[0] + scores[2], scores[1] + scores[3]};
    /* Unless partners' scores are added, this game's totals are the scores above. */
    if (match->rules.teams && !match->rules.pooling)
        page_entry(page, SEAT_COLUMN, text_of(STRONG, _("This game")),
                   phrase_totals(seating, &match->rules, of_teams, false, "  "));
    page_entry(page, SEAT_COLUMN, text_of(STRONG, _("Match")),
               phrase_totals(seating, &match->rules,
                             match_standing_after(match, game + 1).side_totals,
                             match->rules.seats == MAX_SEATS, "  "));
}

static void write_grades(Page *page, const ScoreSheet *sheet)
{
    for (const GradeJob *word = sheet->grade_jobs; word < sheet->grade_jobs + sheet->people;
         word++) {
        const Text title = text_of(
            ACCENT, sheet->people > 1 ? seat_title(sheet->seating, word->table.seat) : _("Coach"));
        Text text = phrase_job_par(word, *sheet->shows_figures);
        text_extend(&text, "   ", phrase_job_grade(word));
        if ((sheet->record->match.games[sheet->game].aids & ~AID_COPIED) != 0)
            text_add(&text, MUTED, "  (%s)", _("with help"));
        page_entry(page, SEAT_COLUMN, title, text);
    }
    if (sheet->people == 0 || coach_job_error(&sheet->grade_jobs[0].base) != NULL)
        return;
    const bool has_company = sheet->grade_jobs[0].table.has_stand_in;
    if (*sheet->shows_figures)
        page_text(
            page,
            text_join(
                " ",
                text_of(MUTED, _("Margin is your lead. Par is MrZeroTree's with the same cards.")),
                text_of(MUTED, has_company ? stand_in_text() : "")));
    else if (!has_company)
        page_string(page, MUTED, _("Par is how MrZeroTree does with your cards."));
}

/* At the top, where no scrolling hides it. */
static void write_earlier(Page *page, const ScoreSheet *sheet, const Table *table)
{
    FOR_EACH_SEAT (seat, sheet->seating->seats) {
        if (sheet->earlier == NULL || sheet->earlier[seat].count == 0)
            continue;
        Text text = {0};
        if (sheet->people > 1)
            text_add(&text, ACCENT, _("%s: "), seat_title(sheet->seating, seat));
        text_append(&text, phrase_earlier(&sheet->earlier[seat], table, seat));
        page_text(page, text);
    }
}

static void write_rows(void *context, Page *page)
{
    const ScoreSheet *sheet = context;
    const Game game = match_game_at(&sheet->record->match, (Cursor){sheet->game, MAX_PACK_SIZE});
    const int piles = score_pile_count(&game.table.rules);
    write_earlier(page, sheet, &game.table);
    for (int step = 0; step < piles; step++) {
        write_pile(page, sheet->seating, &game.table,
                   seat_after(sheet->seating->first, step, sheet->seating->seats));
        page_rows(page, step >= piles - sheet->gaps);
    }
    write_totals(page, sheet->seating, &sheet->record->match, sheet->game);
    write_grades(page, sheet);
}

/* The seats stand apart only if the sheet then needs no scrolling. */
static void write_sheet(void *context, Page *page)
{
    ScoreSheet *sheet = context;
    sheet->gaps = 0;
    const int spare = page->canvas->height - ROWS_ROUND_SHEET -
                      page_measure(page->canvas, page->width, write_rows, sheet);
    sheet->gaps = spare >= sheet->seating->seats ? MAX_SEATS : spare > 0;
    write_rows(sheet, page);
}

static Action show(Ui *ui, ScoreSheet *sheet, const KeyHint *buttons)
{
    const Record *record = sheet->record;
    const size_t number = record_game_number(record, sheet->game);
    const Text title = record_is_dealt_by_seed(record, sheet->game)
                           ? text_format(PLAIN, _("Scores of game %zu, seed %llu"), number,
                                         (unsigned long long)record->match.seed)
                           : text_format(PLAIN, _("Scores of game %zu"), number);
    sheet->shows_figures = &ui->shows_figures;
    const Popup popup = {title.string, SHEET_WIDTH, write_sheet, sheet, .buttons = buttons};
    sheet->grade_jobs = calloc(MAX_SEATS, sizeof *sheet->grade_jobs);
    FOR_EACH_SEAT (seat, sheet->seating->seats)
        if (sheet->grade_jobs != NULL && record->players[seat].kind == PLAYER_HUMAN)
            grade_job_start(&sheet->grade_jobs[sheet->people++], &ui->jobs, record, sheet->game,
                            seat, true);
    const Action action = popup_run(ui, &popup);
    for (int i = 0; i < sheet->people; i++)
        coach_job_end(&sheet->grade_jobs[i].base);
    free(sheet->grade_jobs);
    return action;
}

void score_sheet_popup(Ui *ui, const Seating *seating, const Record *record, size_t game)
{
    ScoreSheet sheet = {seating, record, .game = game};
    show(ui, &sheet, NULL);
}

Action score_sheet_after_game(Ui *ui, const Seating *seating, const Record *record,
                              const Earlier earlier[MAX_SEATS], bool offers_again)
{
    const bool over = match_standing(&record->match).over;
    const KeyHint buttons[] = {
        {ACTION_ACCEPT, over ? N_("Go on") : N_("Next game"), NULL},
        {ACTION_REVIEW, N_("Review"), N_("the coach goes through your decisions")},
        {ACTION_VIEW, N_("Replay"), N_("go through this game card by card")},
        {ACTION_AGAIN, offers_again ? N_("Same deal") : NULL,
         N_("play this deal again, outside the match")},
        {ACTION_SCORES, NULL, N_("the scores of the match, game by game")},
        {ACTION_FIGURES, NULL, N_("show or hide the margins and their errors")},
        {ACTION_UNDO, NULL, FOR_UNDO},
        {ACTION_BACK, NULL, N_("back to the menu")},
        {0},
    };
    ScoreSheet sheet = {seating, record, .game = record->match.game_count - 1, .earlier = earlier};
    return show(ui, &sheet, buttons);
}
