#include "cli/shared/command.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "core/score_text.h"
#include "core/typed_cards.h"
#include "record/record_json.h"

#include <string.h>

enum { FLAG_EXPOSED, FLAG_OWN_PIG, FLAG_EXPLAIN };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_EXPOSED] = {"exposed", "CARDS",
                      N_("what anyone exposed, of SQ, DJ, C10 and HA; SQ+ is sold face up")},
    [FLAG_OWN_PIG] = {"own-pig", NULL,
                      N_("the taker exposed the pig, and was dealt another spade")},
    [FLAG_EXPLAIN] = {"explain", NULL, N_("show how the score adds up")},
};

/* The operands are read as one line, so that a suit may stand apart from its ranks. */
static bool read_taken(const Flags *flags, const Rules *rules, Pile *taken, Error *error)
{
    char line[MAX_TYPED_CARDS_BYTES + 2] = "";
    for (int i = 0; i < flags->operand_count; i++)
        snprintf(line + strlen(line), sizeof line - strlen(line), "%s%s", i > 0 ? " " : "",
                 flags->operands[i]);
    if (!typed_cards_add(taken, line, rules->decks, error))
        return false;
    const CardSet left_out = taken->any & ~rules_pack(rules).any;
    return left_out == 0 || error_set(error, _("%d players play without %s"), rules->seats,
                                      card_name(cards_lowest(left_out)));
}

/* What is said to be exposed counts under any rules, so this turns on the options it needs. */
static bool read_stakes(const Flags *flags, Rules *rules, Pile taken, Exposure *stakes,
                        Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = flags_nth(flags, FLAG_EXPOSED, i)) != NULL; i++)
        if (!typed_exposure_add(stakes, text, rules->decks, error))
            return error_prefix(error, "--exposed: ");
    rules->exposing |= *stakes != 0;
    rules->selling |= exposure_marked_cards(*stakes) != 0;
    *stakes = exposure_completed(rules, *stakes);
    const bool is_own_pig = flags_have(flags, FLAG_OWN_PIG);
    rules->own_pig |= is_own_pig;
    if (rules->decks > 1 && !rules_check(rules, error))
        return false;
    if (!is_own_pig)
        return true;
    *stakes |= OWN_PIG_MARK;
    return cards_have(taken.any & *stakes, PIG) ||
           error_set(error, _("--own-pig needs SQ among the cards taken, and in --exposed"));
}

static void print_term(const ScoreTerm *term, const Rules *rules, Exposure stakes)
{
    const bool is_whole_suit = pile_equal(term->cards, pile_within(rules_pack(rules), ALL_HEARTS));
    Card cards[MAX_PACK_SIZE];
    const int count = is_whole_suit ? 0 : pile_list(cards, term->cards);
    printf("%6s  %s", term->value, term->label);
    for (int i = 0; i < count; i++) {
        printf("%s%s", i == 0 ? ": " : ", ", card_name(cards[i]));
        if (count > 1 && cards_have(ALL_HEARTS, cards[i]))
            printf(" %d", score_plain(rules, pile_of(card_bit(cards[i])), stakes));
    }
    if (term->exposed)
        printf(_(" (%s)"), term->stake);
    putchar('\n');
}

static void explain(const Rules *rules, Pile taken, Exposure stakes)
{
    char text[CARD_LIST_SIZE];
    ScoreTerm terms[MAX_SCORE_TERMS];
    const ScoreSum sum = score_explain(rules, taken, stakes);
    const int count = score_terms(terms, rules, taken, stakes);
    printf(_("Rules: %s\n"), rules_format(text, rules));
    for (int i = 0; i < count; i++)
        print_term(&terms[i], rules, stakes);
    if ((taken.any & ~SCORING_CARDS) != 0)
        printf("%6s  %s: %s\n", "", _("not scoring"),
               pile_format(text, pile_within(taken, ~SCORING_CARDS), ' '));
    printf(rules->pooling ? _("Score: %s for the team\n") : _("Score: %s\n"),
           score_formula(text, &sum));
}

static void print_json(const Rules *rules, Pile taken, Exposure stakes)
{
    char text[RULES_TEXT_SIZE];
    const ScoreSum sum = score_explain(rules, taken, stakes);
    Json json = json_begin(stdout);
    json_integer(&json, "score", sum.total);
    json_integer(&json, "hearts", sum.hearts);
    json_integer(&json, "pig", sum.pig);
    json_integer(&json, "sheep", sum.sheep);
    json_integer(&json, "multiplier", sum.multiplier);
    json_integer(&json, "lone_transformer", sum.lone_transformer);
    json_pile(&json, "taken", taken);
    json_pile(&json, "exposed", exposure_pile(stakes));
    if (rules->selling)
        json_cards(&json, "face_up", exposure_marked_cards(stakes));
    if (rules->own_pig)
        json_bool(&json, "own_pig", (stakes & OWN_PIG_MARK) != 0);
    json_string(&json, "rules", rules_format(text, rules));
    json_end(&json);
}

static ExitStatus run(Context *context)
{
    Rules *rules = &context->settings.rules;
    Pile taken = {0};
    Exposure stakes = 0;
    Error error;
    if (!read_taken(&context->flags, rules, &taken, &error) ||
        !read_stakes(&context->flags, rules, taken, &stakes, &error))
        return fail_usage(context, &error);
    if (context->json)
        print_json(rules, taken, stakes);
    else if (flags_have(&context->flags, FLAG_EXPLAIN))
        explain(rules, taken, stakes);
    else
        printf("%d\n", score_cards(rules, taken, stakes));
    return STATUS_OK;
}

const Command CMD_SCORE = {
    .name = "score",
    .operands = "[CARD...]",
    .summary = N_("Score the cards that one player took"),
    .details =
        N_("Cards may be spelled in any ordinary way: SQ, qs, 10c, CT, with suit symbols, or as\n"
           "pig, sheep and transformer. Bare ranks, as in AK5, are hearts.\n"
           "With pooling, give the cards of both partners, for the team's score.\n"
           "--exposed and --own-pig count whether or not the rules in force have them."),
    .example = "gongzhu score --explain --exposed SQ SQ HA H5 C10",
    .flags = FLAGS,
    .takes = TAKES_RULES | TAKES_JSON,
    .max_operands = ANY_NUMBER,
    .run = run,
};
