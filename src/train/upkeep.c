#include "train/upkeep.h"

#include <string.h>

static const double LEAST_ACTIVE_SHARE = 0.001; /* of the positions, for one unit */
static const double MOST_ACTIVE_SHARE = 0.3;    /* of the units, in the mean position */

/* With these a fresh unit is active in about an eighth of the positions. */
static const double FRESH_WEIGHT_RANGE = 0.035;
static const float FRESH_BIAS = -0.2F;

/* The first layer has no biases, but every position has one of these inputs. */
static void shift_unit(Model *model, int unit, float change)
{
    for (int input = IN_TRICK_NUMBER; input < IN_TRICK_NUMBER + TRICK_COUNT; input++)
        model->layers[0][input * model->shape.widths[0] + unit] += change;
}

static void renew_unit(Model *model, int unit, Rng *rng)
{
    const int *widths = model->shape.widths;
    for (int input = 0; input < model->shape.inputs; input++)
        model->layers[0][input * widths[0] + unit] =
            (float)((2 * rng_unit(rng) - 1) * FRESH_WEIGHT_RANGE);
    shift_unit(model, unit, FRESH_BIAS);
    memset(model->layers[1] + unit * widths[1], 0, (size_t)widths[1] * sizeof(float));
}

static void tend_units(Model *model, const Activity *activity, float rate, Rng *rng)
{
    const int width = model->shape.widths[0];
    double active = 0;
    for (int unit = 0; unit < width; unit++) {
        const double share = (double)activity->counts[unit] / activity->positions;
        active += share;
        if (share < LEAST_ACTIVE_SHARE)
            renew_unit(model, unit, rng);
    }
    for (int unit = 0; active > MOST_ACTIVE_SHARE * width && unit < width; unit++)
        shift_unit(model, unit, -rate * (float)activity->positions / UPKEEP_POSITIONS);
}

void upkeep_run(Model *model, Activity *activity, float rate, Rng *rng)
{
    if (activity->positions < UPKEEP_POSITIONS)
        return;
    if (model->shape.depth > 1)
        tend_units(model, activity, rate, rng);
    *activity = (Activity){0};
}
