#include "cli/context.h"
#include "core/card_text.h"
#include "core/i18n.h"
#include "core/score.h"

#include <stdio.h>
#include <string.h>

static ExitStatus run(Context *context)
{
    CardSet taken = 0;
    for (int i = 0; i < context->operand_count; i++) {
        const char *word = context->operands[i];
        const Card card = card_parse(word, strlen(word));
        Error error;
        if (card == NO_CARD) {
            error_set(&error, _("\"%.60s\" is not a card"), word);
            return fail_usage(context, &error);
        }
        taken |= card_bit(card);
    }
    printf("%d\n", score_cards(&context->settings.rules, taken, 0));
    return STATUS_OK;
}

const Command CMD_SCORE = {
    .name = "score",
    .operands = "CARD...",
    .summary = N_("Score the cards that one player took"),
    .example = "gongzhu score SQ HA C10",
    .takes = TAKES_RULES,
    .max_operands = ANY_NUMBER,
    .run = run,
};
