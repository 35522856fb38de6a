#include "cli/transcript.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "core/score_text.h"

#include <stdio.h>

enum { TIME_SIZE = 32 };

static const char *local_time(char out[TIME_SIZE], time_t moment)
{
    struct tm time = {0};
    localtime_r(&moment, &time);
    out[strftime(out, TIME_SIZE, "%Y-%m-%d %H:%M", &time)] = '\0';
    return out;
}

static void print_heading(const Record *record)
{
    char text[SPEC_TEXT_SIZE];
    printf(_("Rules: %s\n"), rules_format(text, &record->match.rules));
    if (record->foreign)
        return;
    if (record->started != 0)
        printf(_("Started: %s\n"), local_time(text, record->started));
    printf(_("Seed: %llu\n"), (unsigned long long)record->match.seed);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        printf(_("Seat %d: %s\n"), seat,
               *record_seat_name(text, record, seat) != '\0' ? text : _("a person"));
}

static void print_hands(const GameLog *log, const Game *game)
{
    const Exposure stakes = game_stakes(game);
    char cards[CARD_LIST_SIZE];
    CardSet played = 0;
    for (int ply = 0; ply < log->play_count; ply++)
        played |= card_bit(play_first(log->plays[ply]));
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const CardSet hand = log->deal.hands[seat].any;
        const CardSet shown = deal_is_whole(&log->deal, &game->table.rules) ? hand : hand & played;
        printf(deal_is_whole(&log->deal, &game->table.rules) ? _("  Seat %d holds %s")
                                                             : _("  Seat %d played %s"),
               seat, shown != 0 ? cards_format(cards, shown, ' ') : "-");
        if ((hand & stakes) != 0)
            printf(game->table.rules.selling ? _(", and sells %s") : _(", and exposes %s"),
                   exposure_format(cards, exposure_within(stakes, hand), ' '));
        putchar('\n');
    }
}

static void print_trick(const Table *table, int trick)
{
    const int start = trick * SEAT_COUNT;
    const int end = min_int(start + SEAT_COUNT, table->ply);
    CardSet cards = 0;
    char text[CARD_LIST_SIZE];
    printf(_("  %2d. seat %d leads"), trick + 1, table->leaders[trick]);
    for (int ply = start; ply < end; ply++) {
        printf(" %3s", play_name(table->plays[ply]).text);
        cards |= card_bit(play_first(table->plays[ply]));
    }
    if (trick < table_tricks(table))
        printf(_("   seat %d takes %s"), table->leaders[trick + 1],
               (cards & SCORING_CARDS) != 0 ? cards_format(text, cards & SCORING_CARDS, ' ') : "-");
    putchar('\n');
}

static void print_scores(const Table *table)
{
    char formula[SCORE_FORMULA_SIZE];
    char cards[CARD_LIST_SIZE];
    if (!table_is_over(table))
        printf(_("  Unfinished after %d of the 52 cards. So far:\n"), table->ply);
    const Rules *rules = &table->rules;
    for (int pile = 0; pile < score_pile_count(rules); pile++) {
        const Seat seat = (Seat)pile;
        const CardSet taken = score_pile(rules, table->taken, seat).any & SCORING_CARDS;
        const ScoreSum sum = score_explain(rules, pile_of(taken), table_stakes(table));
        score_formula(formula, &sum);
        if (rules->pooling)
            printf(_("  Seats %d+%d score %s"), seat, seat_partner(seat), formula);
        else
            printf(_("  Seat %d scores %s"), seat, formula);
        if (taken != 0)
            printf("   [%s]", cards_format(cards, taken, ' '));
        putchar('\n');
    }
}

static void print_totals(const Rules *rules, const Standing *standing)
{
    const int *totals = standing->side_totals;
    if (rules->teams)
        printf(_("Totals: seats 0+2 %d, seats 1+3 %d\n"), totals[0], totals[1]);
    else
        printf(_("Totals by seat: %d, %d, %d, %d\n"), totals[0], totals[1], totals[2], totals[3]);
}

static void print_game(const Record *record, size_t index)
{
    const Match *match = &record->match;
    const Game game = match_game_at(match, (Cursor){index, DECK_SIZE});
    const Standing standing = match_standing_after(match, index + 1);
    printf(_("\nGame %zu\n"), record_game_number(record, index));
    print_hands(&match->games[index], &game);
    for (int trick = 0; trick * SEAT_COUNT < game.table.ply; trick++)
        print_trick(&game.table, trick);
    print_scores(&game.table);
    if (table_is_over(&game.table) && !match->independent && !record->damaged) {
        fputs("  ", stdout);
        print_totals(&match->rules, &standing);
    }
}

void transcript_print_record(const Record *record)
{
    print_heading(record);
    for (size_t game = 0; game < record->match.game_count && !ferror(stdout); game++)
        print_game(record, game);
    if (!record->damaged && match_standing(&record->match).over)
        printf("\n%s\n", _("The match is over."));
}

static void print_saved(const SavedMatch *saved)
{
    static const char *const states[] = {[SAVED_UNFINISHED] = N_("unfinished"),
                                         [SAVED_FINISHED] = N_("finished"),
                                         [SAVED_IN_USE] = N_("being played"),
                                         [SAVED_DAMAGED] = N_("damaged")};
    char path[PATH_MAX];
    char time[TIME_SIZE];
    char rules[RULES_TEXT_SIZE];
    text_copy_harmless(path, sizeof path, saved->path);
    printf("%s\n  %s, ", path, local_time(time, saved->started));
    printf(ngettext("%zu game", "%zu games", saved->game_count), saved->game_count);
    printf(", %s, %s\n ", _(states[saved->state]), rules_format(rules, &saved->rules));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        printf(" %s%c", saved->names[seat][0] != '\0' ? saved->names[seat] : _("a person"),
               seat + 1 < SEAT_COUNT ? ',' : '\n');
    fputs("  ", stdout);
    print_totals(&saved->rules, &saved->standing);
}

void transcript_print_library(const Library *library)
{
    if (library->count == 0)
        fprintf(stderr, "%s\n", _("There are no saved matches."));
    for (size_t i = 0; i < library->count; i++)
        print_saved(&library->matches[i]);
}
