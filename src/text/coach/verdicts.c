#include "text/coach/verdicts.h"

#include "base/i18n.h"
#include "text/game/cards.h"

int rough_points(double points)
{
    const int step = points < 25 ? 5 : 10;
    return step * (int)lround(points / step);
}

Text phrase_average(const Average *average, const char *plus_minus)
{
    if (average->count == 0)
        return text_of(PLAIN, "-");
    const long mean = lround(average_mean(average));
    const char *sign = mean > 0 ? "+" : "";
    return average->count == 1 || plus_minus == NULL
               ? text_format(PLAIN, "%s%ld", sign, mean)
               : text_format(PLAIN, "%s%ld %s %.0f", sign, mean, plus_minus,
                             average_error(average));
}

Text phrase_rank(const Advice *advice, int rank)
{
    if (rank == 0)
        return text_of(PLAIN, _("best"));
    const double loss = advice_loss(advice, rank);
    if (advice_is_worse(advice, rank, LEAST_TELLING_LOSS))
        return text_format(PLAIN, _("about %d points worse"), rough_points(loss));
    return text_of(PLAIN,
                   loss >= 2 * LEAST_TELLING_LOSS ? _("too close to call") : _("about as good"));
}

Text phrase_loss(const Judgement *judgement)
{
    const Mark mark = judgement->mark;
    if (mark == MARK_NONE &&
        (judgement->loss < LEAST_TELLING_LOSS || !loss_is_sure(judgement->loss, judgement->error)))
        return text_of(PLAIN, _("Too close to call."));
    return text_format(PLAIN,
                       mark == MARK_BLUNDER      ? _("A blunder: about %d points worse.")
                       : mark == MARK_MISTAKE    ? _("A mistake: about %d points worse.")
                       : mark == MARK_INACCURACY ? _("An inaccuracy: about %d points worse.")
                                                 : _("Good enough: about %d points worse."),
                       rough_points(judgement->loss));
}

Text phrase_mean_loss(const Grade *grade)
{
    return grade->decisions > 0 ? text_format(PLAIN, "%.1f", grade_mean_loss(grade))
                                : text_of(PLAIN, "-");
}

Text phrase_grade(const Grade *grade)
{
    Text text = {0};
    for (Mark mark = MARK_BLUNDER; mark > MARK_NONE; mark--) {
        const int count = grade->marks[mark];
        if (count > 0)
            text_extend(&text, _(", "),
                        text_format(WARNING,
                                    mark == MARK_INACCURACY
                                        ? ngettext("%d inaccuracy", "%d inaccuracies", count)
                                    : mark == MARK_MISTAKE
                                        ? ngettext("%d mistake", "%d mistakes", count)
                                        : ngettext("%d blunder", "%d blunders", count),
                                    count));
    }
    return text.length > 0 ? text : text_of(style_ink(INK_GOOD), _("no mistakes"));
}

Text phrase_against_par(double margin, const Average *par)
{
    const double lead = margin - average_mean(par);
    if (rough_points(fabs(lead)) == 0 || fabs(lead) <= average_error(par))
        return text_of(PLAIN, _("about par"));
    if (lead > 0)
        return text_format(style_ink(INK_GOOD), _("about %d points better than par"),
                           rough_points(lead));
    return text_format(PLAIN, _("about %d points worse than par"), rough_points(-lead));
}

Text phrase_job_grade(const GradeJob *job)
{
    const Grade *grade = grade_job_grade(job);
    return grade != NULL ? phrase_grade(grade)
                         : text_of(MUTED, coach_job_error(&job->base) != NULL ? "-" : "…");
}

Text phrase_job_par(const GradeJob *job, bool with_figures)
{
    const Par *par = grade_job_par(job);
    const double margin = table_goal(&job->game.table, job->table.seat);
    if (coach_job_error(&job->base) != NULL)
        return text_of(MUTED, job->base.error.message);
    if (!with_figures)
        return par_is_done(par) ? phrase_against_par(margin, &par->margin)
                                : text_format(MUTED, "%s …", _("par"));
    Text text = text_join(" ", text_of(PLAIN, _("margin")), text_points((int)lround(margin)));
    text_add(&text, PLAIN, "  %s ", _("par"));
    if (par->margin.count > 0)
        text_add_string(&text, STRONG, phrase_average(&par->margin, "±").string);
    text_add_string(&text, MUTED, par_is_done(par) ? "" : "…");
    return text;
}

const char *stand_in_text(void)
{
    return _("For par, MrGreed stands in for people and outside bots.");
}

Text phrase_pick(Pick pick, bool is_selling)
{
    return pick != 0 ? phrase_cards(pick_pile(pick), is_selling ? pick : 0)
                     : text_of(PLAIN, _("nothing"));
}

Text phrase_choice(const Advice *advice, int rank)
{
    const Choice *choice = &advice->choices[rank];
    const Pick pick = advice_choice(advice, rank);
    if (advice->is_exposing)
        return phrase_pick(pick, advice->is_selling);
    if (choice->mates == 0)
        return phrase_hand(pile_of(choice->cards), 0, " ");
    /* A lone mate is not also among the cards that it goes with. */
    const CardSet cards =
        cards_several(choice->mates) ? choice->cards : choice->cards & ~choice->mates;
    if (!cards_several(cards) && !cards_several(choice->mates))
        return phrase_hand(pick_pile(pick), 0, " ");
    return text_join(" + ", phrase_hand(pile_of(cards), 0, " "),
                     phrase_hand(pile_of(choice->mates), 0, " "));
}
