/* What a reader found wrong with a file. Readers go on after a mistake, so that one run shows them
 * all. A Problems starts zeroed and owns no memory. */
#ifndef GONGZHU_IO_PROBLEMS_H
#define GONGZHU_IO_PROBLEMS_H

#include "base/error.h"

#include <stddef.h>

enum { PROBLEMS_KEPT = 8 };

typedef enum { PROBLEM_WARNING, PROBLEM_ERROR } Severity;

typedef struct {
    size_t errors;
    size_t warnings;
    Error kept[PROBLEMS_KEPT]; /* the first ones, each as "FILE:LINE: cause" */
    int kept_count;
    Error first_error;
    void (*tell)(const Error *problem); /* if not NULL, hears of every one as it is found */
} Problems;

/* A `line` of 0 stands for the whole file; a NULL `file`, for a cause that names its own place. */
void problems_add(Problems *problems, Severity severity, const char *file, long line,
                  const Error *cause);

#endif
