#include "base/words.h"
#include "cli/shared/on_screen.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "core/score_text.h"
#include "record/library.h"
#include "record/record_json.h"
#include "session/peeking.h"

#include <string.h>

enum { FLAG_PRINT };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_PRINT] = {"print", NULL, N_("print the games as text instead of opening the viewer")},
};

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
    FOR_EACH_SEAT (seat, record->match.rules.seats)
        printf(_("Seat %d: %s\n"), seat,
               *record_seat_name(text, record, seat) != '\0' ? text : _("a person"));
}

static void print_hands(const GameLog *log, const Game *game)
{
    const Rules *rules = &game->table.rules;
    const bool is_whole = deal_is_whole(&log->deal, rules);
    char cards[CARD_LIST_SIZE];
    FOR_EACH_SEAT (seat, rules->seats) {
        const Pile hand = log->deal.hands[seat];
        const Pile shown = is_whole ? hand : table_played_by(&game->table, seat);
        const Exposure exposed =
            rules->decks > 1 ? game->chosen[seat] : exposure_within(game_stakes(game), hand.any);
        printf(is_whole ? _("  Seat %d holds %s") : _("  Seat %d played %s"), seat,
               shown.any != 0 ? pile_format(cards, shown, ' ') : "-");
        if (exposed != 0)
            printf(rules->selling ? _(", and sells %s") : _(", and exposes %s"),
                   exposure_format(cards, exposed, ' '));
        putchar('\n');
    }
}

static void print_trick(const Table *table, int index)
{
    const Trick trick = table_trick(table, index);
    const Pile scoring = pile_within(trick.cards, SCORING_CARDS);
    const size_t width = table->rules.decks > 1 ? sizeof "C10-C10" : sizeof "C10";
    char text[CARD_LIST_SIZE];
    printf(_("  %2d. seat %d leads"), index + 1, trick.leader);
    char *end = text;
    for (int i = 0; i < trick.count; i++) {
        const PlayName name = play_name(trick.plays[i]);
        memset(end, ' ', width);
        end = stpcpy(end + width - strlen(name.text), name.text);
    }
    fwrite(text, 1, (size_t)(end - text), stdout);
    if (trick.is_finished)
        printf(_("   seat %d takes %s"), trick.winner,
               scoring.any != 0 ? pile_format(text, scoring, ' ') : "-");
    putchar('\n');
}

static void print_scores(const Table *table)
{
    char formula[SCORE_FORMULA_SIZE];
    char cards[CARD_LIST_SIZE];
    if (!table_is_over(table))
        printf(_("  Unfinished after %d of the %d cards. So far:\n"), pile_count(table->played),
               rules_pack_size(&table->rules));
    const Rules *rules = &table->rules;
    for (int pile = 0; pile < score_pile_count(rules); pile++) {
        const Seat seat = (Seat)pile;
        const Pile taken = pile_within(score_pile(rules, table->taken, seat), SCORING_CARDS);
        const ScoreSum sum = score_explain(rules, taken, table_stakes(table));
        score_formula(formula, &sum);
        if (rules->pooling)
            printf(_("  Seats %d+%d score %s"), seat, seat_partner(seat), formula);
        else
            printf(_("  Seat %d scores %s"), seat, formula);
        if (taken.any != 0)
            printf("   [%s]", pile_format(cards, taken, ' '));
        putchar('\n');
    }
}

static void print_totals(const Rules *rules, const Standing *standing)
{
    const int *totals = standing->side_totals;
    Text list = {0};
    FOR_EACH_SEAT (seat, rules->seats)
        text_extend(&list, _(", "), text_format(PLAIN, "%d", totals[seat]));
    if (rules->teams)
        printf(_("Totals: seats 0+2 %d, seats 1+3 %d\n"), totals[0], totals[1]);
    else
        printf(_("Totals by seat: %s\n"), list.string);
}

static void print_game(const Record *record, size_t index)
{
    const Match *match = &record->match;
    const Game game = match_game_at(match, (Cursor){index, MAX_PACK_SIZE});
    const Standing standing = match_standing_after(match, index + 1);
    printf(_("\nGame %zu\n"), record_game_number(record, index));
    print_hands(&match->games[index], &game);
    for (int trick = 0; table_first_ply(&game.table, trick) < game.table.ply; trick++)
        print_trick(&game.table, trick);
    print_scores(&game.table);
    if (table_is_over(&game.table) && !match->independent && !record->damaged) {
        fputs("  ", stdout);
        print_totals(&match->rules, &standing);
    }
}

static void print_transcript(const Record *record)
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
    FOR_EACH_SEAT (seat, saved->rules.seats)
        printf(" %s%c", saved->names[seat][0] != '\0' ? saved->names[seat] : _("a person"),
               seat + 1 < saved->rules.seats ? ',' : '\n');
    fputs("  ", stdout);
    print_totals(&saved->rules, &saved->standing);
}

static void print_saved_json(const SavedMatch *saved)
{
    static const char *const states[] = {[SAVED_UNFINISHED] = "unfinished",
                                         [SAVED_FINISHED] = "finished",
                                         [SAVED_IN_USE] = "in_use",
                                         [SAVED_DAMAGED] = "damaged"};
    char rules[RULES_TEXT_SIZE];
    Json json = json_begin(stdout);
    json_string(&json, "file", saved->path);
    json_string(&json, "state", states[saved->state]);
    json_integer(&json, "started", saved->started);
    json_unsigned(&json, "games", saved->game_count);
    json_integers(&json, "totals", saved->standing.totals, saved->rules.seats);
    json_string(&json, "rules", rules_format(rules, &saved->rules));
    json_open_array(&json, "players");
    FOR_EACH_SEAT (seat, saved->rules.seats)
        json_string(&json, NULL, saved->names[seat]);
    json_close_array(&json);
    json_end(&json);
}

static ExitStatus print_library(bool as_json)
{
    Library library;
    Error error;
    if (!library_list(&library, &error))
        return fail_file(&error);
    if (library.count == 0 && !as_json)
        fprintf(stderr, "%s\n", _("There are no saved matches."));
    for (size_t i = 0; i < library.count; i++)
        (as_json ? print_saved_json : print_saved)(library_at(&library, i));
    library_free(&library);
    return STATUS_OK;
}

static void print_record(Record *record, const char *path, bool as_json, Problems *problems)
{
    const size_t count = record->match.game_count;
    if (!as_json || (count > 0 && !peeking_note_in_library(record, count - 1, path, problems)))
        peeking_hide(record);
    if (as_json)
        record_write_json(stdout, record);
    else
        print_transcript(record);
}

static ExitStatus run(Context *context)
{
    const bool prints = context->json || flags_have(&context->flags, FLAG_PRINT);
    if (context->flags.operand_count == 0)
        return prints || !screen_is_there() ? print_library(context->json)
                                            : screen_run(context, route_to(TO_LIBRARY));

    const char *path = context->flags.operands[0];
    Record record;
    Problems problems = problems_printed();
    if (!context_read_record(context, path, &record, &problems))
        return STATUS_FAILED;
    screen_regain_keyboard(path);
    ExitStatus status = STATUS_OK;
    if (prints || !screen_is_there() || record.match.game_count == 0)
        print_record(&record, path, context->json, &problems);
    else
        status = screen_run(context, (Route){TO_REPLAY, .record = &record,
                                             .path = strcmp(path, "-") != 0 ? path : NULL});
    record_free(&record);
    return status == STATUS_OK && problems.errors > 0 ? STATUS_FAILED : status;
}

const Command CMD_REPLAY = {
    .name = "replay",
    .operands = "[FILE]",
    .summary = N_("Step through a record, or list the saved matches"),
    .details = N_("FILE is a record or an arena record; - is standard input. A record is replayed\n"
                  "under its own rules. An arena record has none, and takes those of --rules."),
    .example = "gongzhu replay --print match.gongzhu",
    .flags = FLAGS,
    .takes = TAKES_ALL,
    .max_operands = 1,
    .on_screen = true,
    .run = run,
};
