#include "tui/scene/rule_set_naming.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "text/game/notices.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_popup.h"

static bool may_replace(Ui *ui, const RuleSet *namesake, const Rules *rules)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Keep it"), NULL},
        {ACTION_ACCEPT, N_("Replace it"), NULL},
        {0},
    };
    return namesake == NULL || !namesake->is_saved || rules_equal(&namesake->rules, rules) ||
           popup_ask(ui, namesake->name, NOTICE_NAME_TAKEN, BUTTONS) == ACTION_ACCEPT;
}

const RuleSet *name_rule_set(Ui *ui, const Rules *rules)
{
    RuleSets *sets = &ui->settings->rule_sets;
    char name[RULE_SET_NAME_SIZE] = "";
    Error error;
    while (text_popup(ui, _("Name these rules"), NOTICE_NAME_THE_RULES, name, sizeof name) &&
           name[0] != '\0') {
        if (!may_replace(ui, rule_sets_find(sets, name), rules))
            continue;
        if (rule_sets_save(sets, name, rules, &error))
            return rule_sets_find(sets, name);
        popup_error(ui, _("Name these rules"), &error);
    }
    return NULL;
}

void forget_rule_set(Ui *ui, const RuleSet *set)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Keep it"), NULL},
        {ACTION_ACCEPT, N_("Delete it"), NULL},
        {0},
    };
    const RuleSet doomed = *set; /* deleting moves the sets */
    Error error;
    if (popup_ask(ui, doomed.name, _("Delete this rule set? Saved matches keep their own rules."),
                  BUTTONS) == ACTION_ACCEPT &&
        !rule_sets_delete(&ui->settings->rule_sets, doomed.name, &error))
        popup_error(ui, doomed.name, &error);
}
