#include "tui/table/table_coach.h"

#include "coach/advice_job.h"
#include "core/i18n.h"
#include "session/tutorial.h"
#include "text/phrases.h"
#include "tui/scene/advice_view.h"
#include "tui/widget/popup.h"

enum { WARNING_WIDTH = 46 };

static const ScriptStep *task_step(const TableScreen *table, const View *view)
{
    const ScriptStep *step = table->is_lesson ? lesson_step(view->table) : NULL;
    return step != NULL && step->task != NULL ? step : NULL;
}

void coach_greet(TableScreen *table)
{
    if (table->is_lesson)
        lesson_popup(table->ui, &table->scene);
}

void coach_prompt(TableScreen *table, const View *view)
{
    const ScriptStep *step = task_step(table, view);
    if (step != NULL)
        text_add_string(table_message(table), ACCENT, _(step->task));
}

Event coach_answer(TableScreen *table, const View *view, Event event)
{
    if (event.action == ACTION_WHERE)
        whereabouts_popup(table, view);
    else if (event.action != ACTION_HINT)
        return event;
    else if (task_step(table, view) != NULL)
        lesson_popup(table->ui, &table->scene);
    else if (hint_window(table, view))
        return (Event){.action = ACTION_ACCEPT};
    return (Event){.action = ACTION_WAKE};
}

/* Returns false if the person left instead of waiting. Without its network the tutor is silent. */
static bool judge(TableScreen *table, const View *view, CardSet chosen, Mark *mark)
{
    AdviceJob advice_job = {0};
    advice_job_start(&advice_job, &table->ui->jobs, view, ASK_ADVICE);
    bool left = false;
    while (!left && !job_is_done(&advice_job.job))
        left = event_leaves(ui_wait(table->ui, NEVER));
    advice_job_end(&advice_job);
    const Advice *advice = advice_job_advice(&advice_job);
    *mark = advice != NULL ? advice_judge(advice, chosen).mark : MARK_NONE;
    return !left;
}

static Action warn(TableScreen *table, const View *view, CardSet chosen, Mark mark)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Rethink"), N_("go back and choose again")},
        {ACTION_HINT, N_("Hint"), N_("see the coach's ranking")},
        {ACTION_PLAY, N_("Play on"), N_("keep to your choice")},
        {0},
    };
    Text text = {0};
    phrase_warning(&text, view->table->exposing_due ? NO_CARD : cards_lowest(chosen),
                   mark == MARK_BLUNDER);
    sitting_mark_aid(table->sitting, AID_HINT);
    const Popup popup = {_("Tutor"), WARNING_WIDTH,      popup_write_text,
                         &text,      .buttons = BUTTONS, .keeps_colours = true};
    return popup_run(table->ui, &popup);
}

/* The tutor warns of a choice once, so insisting on it plays it. */
static bool tutor_approves(TableScreen *table, const View *view, CardSet *chosen)
{
    const uint64_t key = choice_key(view, *chosen);
    Mark mark = MARK_NONE;
    if (table->warned_of == key || !view_has_choice(view))
        return true;
    if (!judge(table, view, *chosen, &mark))
        return false;
    if (!mark_is_costly(mark))
        return true;
    table->warned_of = key;
    const Action action = warn(table, view, *chosen, mark);
    if (action != ACTION_HINT || !hint_window(table, view))
        return action == ACTION_PLAY;
    *chosen = view->table->exposing_due ? table->scene.exposing : card_bit(table->scene.cursor);
    return true;
}

bool coach_approves(TableScreen *table, const View *view, CardSet *chosen)
{
    const ScriptStep *step = task_step(table, view);
    if (step == NULL)
        return !table_display(table)->tutor || tutor_approves(table, view, chosen);
    if (lesson_accepts(view->table, *chosen))
        return true;
    text_add_string(table_message(table), style_ink(INK_WARNING),
                    _(step->objection != NULL ? step->objection : step->task));
    table->scene.cursor = cards_lowest(step->wanted & view->hand);
    table->scene.exposing = view->table->exposing_due ? step->wanted : 0;
    return false;
}
