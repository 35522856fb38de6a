#include "cli/context.h"
#include "core/card_text.h"
#include "core/i18n.h"
#include "core/rules_text.h"
#include "core/score_text.h"
#include "io/tokens.h"
#include "record/record_json.h"

#include <string.h>

enum { FLAG_EXPOSED, FLAG_EXPLAIN };

static const Flag FLAGS[] = {
    [FLAG_EXPOSED] = {"exposed", "CARDS", N_("what anyone exposed, of SQ, DJ, C10 and HA")},
    [FLAG_EXPLAIN] = {"explain", NULL, N_("show how the score adds up")},
};

static bool add_cards(CardSet *cards, const char *text, Error *error)
{
    Tokens tokens;
    if (strlen(text) > MAX_LINE_BYTES || strchr(text, '#') != NULL)
        return error_set(error, _("expected a card such as SQ or C10, not \"%.60s\""), text);
    tokens_split(&tokens, text);
    return tokens_card_set(&tokens, 0, cards, error);
}

static bool read_cards(const Context *context, CardSet *taken, CardSet *exposed, Error *error)
{
    for (int i = 0; i < context->operand_count; i++)
        if (!add_cards(taken, context->operands[i], error))
            return false;
    const char *text = NULL;
    for (int i = 0; (text = context_nth_flag(context, FLAG_EXPOSED, i)) != NULL; i++)
        if (!add_cards(exposed, text, error))
            return error_prefix(error, "--exposed: ");
    return (*exposed & ~EXPOSABLE_CARDS) == 0 ||
           error_set(error, _("%s cannot be exposed: only SQ, HA, DJ and C10 can"),
                     card_name(cards_lowest(*exposed & ~EXPOSABLE_CARDS)));
}

static void print_term(const ScoreTerm *term, const Rules *rules, CardSet exposed)
{
    const bool itemize = cards_several(term->cards) && term->cards != ALL_HEARTS;
    const char *separator = ": ";
    printf("%6s  %s", term->value, term->label);
    FOR_EACH_CARD (card, term->cards != ALL_HEARTS ? term->cards : 0) {
        printf("%s%s", separator, card_name(card));
        if (itemize)
            printf(" %d", score_plain(rules, card_bit(card), exposed));
        separator = ", ";
    }
    if (term->exposed)
        printf(" %s",
               (term->cards & ALL_HEARTS) != 0 ? _("(doubled by the exposed HA)") : _("(exposed)"));
    putchar('\n');
}

static void explain(const Rules *rules, CardSet taken, CardSet exposed)
{
    char text[CARD_LIST_SIZE];
    ScoreTerm terms[MAX_SCORE_TERMS];
    const ScoreSum sum = score_explain(rules, taken, exposed);
    const int count = score_terms(terms, rules, taken, exposed);
    printf(_("Rules: %s\n"), rules_format(text, rules));
    for (int i = 0; i < count; i++)
        print_term(&terms[i], rules, exposed);
    if ((taken & ~SCORING_CARDS) != 0)
        printf("%6s  %s: %s\n", "", _("not scoring"),
               cards_format(text, taken & ~SCORING_CARDS, ' '));
    printf(_("Score: %s\n"), score_formula(text, &sum));
}

static void print_json(const Rules *rules, CardSet taken, CardSet exposed)
{
    char text[RULES_TEXT_SIZE];
    const ScoreSum sum = score_explain(rules, taken, exposed);
    Json json = json_begin(stdout);
    json_integer(&json, "score", sum.total);
    json_integer(&json, "hearts", sum.hearts);
    json_integer(&json, "pig", sum.pig);
    json_integer(&json, "sheep", sum.sheep);
    json_integer(&json, "multiplier", sum.multiplier);
    json_integer(&json, "lone_transformer", sum.lone_transformer);
    json_cards(&json, "taken", taken);
    json_cards(&json, "exposed", exposed);
    json_string(&json, "rules", rules_format(text, rules));
    json_end(&json);
}

static ExitStatus run(Context *context)
{
    Rules *rules = &context->settings.rules;
    CardSet taken = 0;
    CardSet exposed = 0;
    Error error;
    if (!read_cards(context, &taken, &exposed, &error))
        return fail_usage(context, &error);
    rules->exposing |= exposed != 0;
    if (context->json)
        print_json(rules, taken, exposed);
    else if (context_flag(context, FLAG_EXPLAIN) != NULL)
        explain(rules, taken, exposed);
    else
        printf("%d\n", score_cards(rules, taken, exposed));
    return STATUS_OK;
}

const Command CMD_SCORE = {
    .name = "score",
    .operands = "[CARD...]",
    .summary = N_("Score the cards that one player took"),
    .details =
        N_("Cards may be spelled in any ordinary way: SQ, qs, 10c, CT, or with suit symbols.\n"
           "--exposed counts whether or not the rules in force have exposing."),
    .example = "gongzhu score --explain --exposed SQ SQ HA H5 C10",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_RULES | TAKES_JSON,
    .max_operands = ANY_NUMBER,
    .run = run,
};
