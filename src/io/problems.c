#include "io/problems.h"

#include "base/i18n.h"

void problems_add(Problems *problems, Severity severity, const char *file, long line,
                  const Error *cause)
{
    Error problem = *cause;
    if (severity == PROBLEM_WARNING)
        error_set(&problem, _("warning: %s"), cause->message);
    if (file != NULL && line > 0)
        error_prefix(&problem, "%s:%ld: ", file, line);
    else if (file != NULL)
        error_prefix(&problem, "%s: ", file);

    if (severity == PROBLEM_ERROR && problems->errors == 0)
        problems->first_error = problem;
    problems->warnings += severity == PROBLEM_WARNING;
    problems->errors += severity == PROBLEM_ERROR;
    if (problems->kept_count < PROBLEMS_KEPT)
        problems->kept[problems->kept_count++] = problem;
    if (problems->tell != NULL)
        problems->tell(&problem);
}
