#include "cli/review_report.h"

#include "base/i18n.h"
#include "cli/figures.h"
#include "core/card_text.h"
#include "io/json.h"
#include "plain/speech.h"
#include "text/coach/reasons.h"
#include "text/coach/verdicts.h"

enum { COLUMN_COUNT = 6 };

static const char REASON_INDENT[] = "        ";

static const int COLUMN_WIDTHS[COLUMN_COUNT] = {8, 6, 14, 14, 10, 8};

static const char *format_choice(char out[CARD_LIST_SIZE], const ReviewTurn *turn, CardSet cards)
{
    return turn->advice.is_exposing ? exposure_format(out, cards, ',')
                                    : cards_format(out, cards, ',');
}

static void print_decision_json(const ReviewTurn *turn, size_t number)
{
    const Judgement *judgement = &turn->judgement;
    char cards[CARD_LIST_SIZE];
    Json json = json_begin(stdout);
    json_unsigned(&json, "game", number);
    json_integer(&json, "ply", turn->ply + 1);
    json_integer(&json, "seat", turn->seat);
    json_string(&json, "card", format_choice(cards, turn, turn->chosen));
    json_string(&json, "best", format_choice(cards, turn, judgement->best));
    json_real(&json, "loss", judgement->loss, 1);
    if (judgement->mark != MARK_NONE)
        json_string(&json, "mark", mark_name(judgement->mark));
    else
        json_null(&json, "mark");
    json_real(&json, "se", judgement->error, 1);
    json_real(&json, "expected", judgement->expected, 1);
    json_string(&json, "kind", turn->advice.is_exposing ? "expose" : "play");
    json_string(&json, "theme", theme_name(reason_theme(&turn->reasons.chosen)));
    json_string(&json, "reason", phrase_reason(&turn->reasons.chosen).string);
    json_string(&json, "best_reason", phrase_reason(&turn->reasons.best).string);
    json_end(&json);
}

void review_print_json(const Review *review, size_t number)
{
    for (int i = 0; i < review->judged; i++)
        if (review->turns[i].is_decision)
            print_decision_json(&review->turns[i], number);
}

static void print_row(const char *const cells[COLUMN_COUNT], Mark mark)
{
    for (int i = 0; i < COLUMN_COUNT; i++)
        print_column(cells[i], COLUMN_WIDTHS[i]);
    if (mark != MARK_NONE)
        printf("  %-2s %s", mark_symbol(mark), _(mark_name(mark)));
    putchar('\n');
}

static const char *choice_text(char out[CARD_LIST_SIZE], const ReviewTurn *turn, CardSet cards)
{
    return cards != 0 ? format_choice(out, turn, cards) : _("nothing");
}

static void print_reasons(const ReasonPair *reasons)
{
    say("%s%s", REASON_INDENT, speak_sentence(phrase_reason(&reasons->chosen)).string);
    if (!reasons->chosen.is_praise)
        say("%s%s", REASON_INDENT, speak_sentence(phrase_reason(&reasons->best)).string);
}

static void print_decision(const ReviewTurn *turn, bool is_explained)
{
    const Judgement *judgement = &turn->judgement;
    char trick[FIGURE_SIZE];
    char seat[FIGURE_SIZE];
    char chosen[CARD_LIST_SIZE];
    char best[CARD_LIST_SIZE];
    char expected[FIGURE_SIZE];
    char loss[FIGURE_SIZE];
    snprintf(trick, sizeof trick, "%d", turn->ply / SEAT_COUNT + 1);
    snprintf(seat, sizeof seat, "%d", turn->seat);
    snprintf(expected, sizeof expected, "%+ld", lround(judgement->expected));
    print_row((const char *const[]){turn->advice.is_exposing ? _("expose") : trick, seat,
                                    choice_text(chosen, turn, turn->chosen),
                                    choice_text(best, turn, judgement->best), expected,
                                    format_points(loss, judgement->loss)},
              judgement->mark);
    if (is_explained || judgement->mark != MARK_NONE)
        print_reasons(&turn->reasons);
}

void review_print_text(const Review *review, size_t number)
{
    printf(_("Game %zu\n"), number);
    print_row((const char *const[]){_("Trick"), _("Seat"), _("Played"), _("Best"), _("Expected"),
                                    _("Loss")},
              MARK_NONE);
    for (int i = 0; i < review->judged; i++)
        if (review->turns[i].is_decision)
            print_decision(&review->turns[i], review->explains_all);
}

void grades_print_text(const Grade grades[MAX_SEATS], const Record *record)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const Grade *grade = &grades[seat];
        char name[SPEC_TEXT_SIZE];
        if (grade->decisions == 0)
            continue;
        fputs("  ", stdout);
        printf(ngettext("Seat %d loses %.1f a decision in %d decision: %s",
                        "Seat %d loses %.1f a decision in %d decisions: %s",
                        (unsigned long)grade->decisions),
               seat, grade_mean_loss(grade), grade->decisions, phrase_grade(grade).string);
        if (*record_seat_name(name, record, seat) != '\0')
            printf("  (%s)", name);
        putchar('\n');
    }
}

static int score_of(const Game *game, Seat seat)
{
    int scores[MAX_SEATS];
    table_scores(&game->table, scores);
    return scores[seat];
}

static void json_against_par(Json *json, const char *key, double actual, const Average *par)
{
    json_open_object(json, key);
    json_real(json, "actual", actual, 1);
    json_real(json, "par", average_mean(par), 1);
    json_real(json, "se", average_error(par), 1);
    json_close_object(json);
}

void par_print_json(const Par *par, const ParTable *table, const Game *game, size_t number)
{
    Json json = json_begin(stdout);
    json_unsigned(&json, "game", number);
    json_integer(&json, "seat", table->seat);
    json_string(&json, "kind", "par");
    json_against_par(&json, "score", score_of(game, table->seat), &par->score);
    json_against_par(&json, "margin", table_goal(&game->table, table->seat), &par->margin);
    json_bool(&json, "stand_in", table->has_stand_in);
    json_end(&json);
}

void par_print_text(const Par *par, const ParTable *table, const Game *game)
{
    printf(_("  Seat %d scores %d (par %s), for a margin of %+.0f (par %s)\n"), table->seat,
           score_of(game, table->seat), phrase_average(&par->score, glyph("±", "+/-")).string,
           table_goal(&game->table, table->seat),
           phrase_average(&par->margin, glyph("±", "+/-")).string);
    if (table->has_stand_in)
        printf("    %s\n", stand_in_text());
}
