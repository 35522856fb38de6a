#include "plain/rules_dialogue.h"

#include "base/i18n.h"
#include "base/words.h"
#include "plain/answers.h"
#include "text/game/notices.h"
#include "text/game/rule_quiz.h"
#include "text/game/rulebook.h"

#include <stdio.h>

static void say_rule_line(void *context, RuleLine line)
{
    (void)context;
    if (line.heading != NULL)
        say(_("%s:"), line.heading);
    if (line.term != NULL)
        say(_("%s: %s"), line.term, line.words);
    else
        say("%s", line.words);
}

void say_rulebook(const Rules *rules, size_t game_limit)
{
    rulebook_read(rules, game_limit, say_rule_line, NULL);
}

static void say_question(const Quiz *quiz)
{
    putchar('\n');
    say("%s", quiz_question(quiz));
    for (int answer = 0; answer < quiz_answer_count(quiz); answer++)
        say("  %d) %s", answer + 1, phrase_quiz_answer(quiz, answer).string);
}

bool ask_table_rules(Rules *rules)
{
    Quiz steps[MAX_QUIZ_QUESTIONS + 1] = {quiz_start()};
    Quiz *quiz = steps;
    say("%s", _("Type the number of your table's answer, or undo to go back a question."));
    while (!quiz_is_over(quiz)) {
        char line[TYPED_LINE_SIZE];
        long long number = 0;
        say_question(quiz);
        if (!hear_line(_("Your answer?"), line) || word_equal_translated(line, N_("quit")))
            return false;
        if (word_to_integer(line, 1, quiz_answer_count(quiz), &number)) {
            quiz[1] = quiz_answered(quiz, (int)number - 1);
            quiz++;
        } else if (word_equal_translated(line, N_("undo"))) {
            quiz -= quiz > steps;
        } else {
            say(_("Type a number from 1 to %d."), quiz_answer_count(quiz));
        }
    }
    *rules = quiz->rules;
    return true;
}

static bool may_replace(const RuleSet *namesake, const Rules *rules)
{
    char line[TYPED_LINE_SIZE];
    if (namesake == NULL || !namesake->is_saved || rules_equal(&namesake->rules, rules))
        return true;
    say("%s", NOTICE_NAME_TAKEN);
    return hear_line(_("Type yes to replace them."), line) &&
           word_equal_translated(line, N_("yes"));
}

const RuleSet *ask_rule_set_name(RuleSets *sets, const Rules *rules)
{
    char name[TYPED_LINE_SIZE];
    Error error;
    say("%s", NOTICE_NAME_THE_RULES);
    while (hear_line(_("Name?"), name) && name[0] != '\0') {
        if (!may_replace(rule_sets_find(sets, name), rules))
            continue;
        if (rule_sets_save(sets, name, rules, &error))
            return rule_sets_find(sets, name);
        say("%s", error.message);
    }
    return NULL;
}
