/* The shape of a network, and where each weight lies in its one flat array. The trainer's floats
 * and the player's integers share this layout.
 *
 * Layer 0 has a row for each input, and is their sum. Each later layer has a row for each unit of
 * the layer before it, and then a row of biases. Last comes a row for each output head. A unit is
 * its sum, held between 0 and ACTIVATION_LIMIT. */
#ifndef GONGZHU_AI_ZERO_SHAPE_H
#define GONGZHU_AI_ZERO_SHAPE_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_DEPTH = 6, WIDTH_STEP = 64, MAX_WIDTH = 1024, ACTIVATION_LIMIT = 8 };

typedef enum {
    NET_POLICY, /* from one seat's view: what to play */
    NET_CRITIC, /* from all four hands: what each move is worth */
    NET_BELIEF, /* from one seat's view: where the unseen cards lie */
    NET_COUNT
} NetKind;

/* Format 1 has fewer inputs and heads. */
typedef enum { FORMAT_1 = 1, FORMAT_2, FORMAT_NOW = FORMAT_2 } NetFormat;

typedef struct {
    int inputs;
    int outputs;
    int depth;
    int widths[MAX_DEPTH];
} NetShape;

NetShape shape_of(NetKind kind, const int widths[], int depth);

/* Whether this is a network of `kind`, with widths that the kernels can run. */
bool shape_is_valid(const NetShape *shape, NetKind kind, NetFormat format);

/* Whether `large` has as many layers as `small`, and none narrower. */
bool shape_can_hold(const NetShape *large, const NetShape *small);

/* Copies a network of any format into one of today's that can hold it, so that the two give the
 * same answers: what is new has no effect on the old. The weights into new units are left alone. */
void shape_embed(void *to, const NetShape *large, const void *from, const NetShape *small,
                 size_t weight_size);

/* Where a layer's rows start. Layer `depth` is the output heads. */
size_t shape_layer_start(const NetShape *shape, int layer);

/* The weights of a hidden layer, without its biases. */
size_t shape_matrix_size(const NetShape *shape, int layer);

size_t shape_weight_count(const NetShape *shape);

int shape_widest(const NetShape *shape);

static inline int shape_last_width(const NetShape *shape)
{
    return shape->widths[shape->depth - 1];
}

#endif
