/* gongzhu-train: teaches MrZeroTree's networks from nothing. */
#include "train/program/measure.h"
#include "train/program/options.h"
#include "train/program/run.h"

#include <cblas.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static bool perform(const Options *options, Error *error)
{
    switch (options->task) {
    case TASK_TRAIN:
        return run_training(&options->plan, error);
    case TASK_MEASURE:
        return measure_network(options->measured, error);
    case TASK_HELP:
        options_print_help();
        break;
    case TASK_VERSION:
        puts("gongzhu-train " PACKAGE_VERSION);
        break;
    }
    return true;
}

int main(int argc, char **argv)
{
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "gongzhu-train: %s\nTry 'gongzhu-train --help'.\n", error.message);
        return EXIT_USAGE;
    }
    /* Each worker multiplies its own small matrices, which more threads would only slow. */
    openblas_set_num_threads(1);
    if (perform(&options, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "gongzhu-train: %s\n", error.message);
    return EXIT_FAILURE;
}
