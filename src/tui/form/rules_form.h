/* The form that edits a Rules value: a rule set to start from, "Our table's rules", the common
 * options and then the rest. It runs as a screen of its own, or as rows of a longer list. */
#ifndef GONGZHU_TUI_FORM_RULES_FORM_H
#define GONGZHU_TUI_FORM_RULES_FORM_H

#include "config/rule_sets.h"
#include "core/rules_text.h"
#include "tui/widget/list.h"

/* Edits `rules` until the person is done, and returns whether they changed. Without `may_store`
 * no file is touched. */
bool rules_form_run(Ui *ui, RuleSets *sets, Rules *rules, bool may_store);

/* The name of the rule set that these rules are, or else as "mainland, changed". */
Text rules_title(const RuleSets *sets, const Rules *rules);

/* The next longer or shorter of the usual lengths of a match, and the row that shows it. */
int game_limit_step(int limit, ListAction action);
void describe_length(int limit, bool is_prepared, ListRow *row);

enum {
    RULES_FORM_WIDTH = 56,
    RULES_LABEL_WIDTH = 21,
    RULES_FORM_COMMON_ROWS = 4 + COMMON_RULE_COUNT, /* they end with the target */
};

typedef struct {
    Ui *ui;
    RuleSets *sets;
    Rules value;     /* always sound */
    bool may_store;  /* the rules can be given a name, and kept under it */
    int game_limit;  /* as in a Match */
    bool has_picked; /* these three are the form's own, and start as 0 */
    int picked;
    Rules unshaped; /* while only seats and decks are being changed: the rules before that */
} RulesForm;

int rules_form_row_count(const RulesForm *form);
void rules_form_describe(const RulesForm *form, int index, ListRow *row);
void rules_form_change(RulesForm *form, int index, ListAction action);

#endif
