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

/* Which rows of inputs and heads a network has. In memory it has them all; a file lacks those that
 * came after it, and those that its tables have no use for. */
typedef enum {
    ROWS_OF_1_0 = 0,
    ROWS_OF_1_1 = 1,
    ROWS_FOR_SEATS = 2, /* three or five */
    ROWS_FOR_DECKS = 4,
    ALL_ROWS = 7,
} RowKind;
typedef unsigned RowKinds;

typedef struct {
    int inputs;
    int outputs;
    int depth;
    int widths[MAX_DEPTH];
} NetShape;

/* With all rows. */
NetShape shape_of(NetKind kind, const int widths[], int depth);

/* The same layers with only those rows. */
NetShape shape_with_rows(const NetShape *shape, NetKind kind, RowKinds rows);

/* Whether this is a network of `kind` with those rows, and widths that the kernels can run. */
bool shape_is_valid(const NetShape *shape, NetKind kind, RowKinds rows);

/* Whether `large` has as many layers as `small`, and none narrower. */
bool shape_can_hold(const NetShape *large, const NetShape *small);

typedef struct {
    const NetShape *shape;
    RowKinds rows;
} Layout;

/* Copies a network into one that can hold it, so that the two give the same answers: what is new
 * has no effect on the old. The weights into new units are left alone, and rows that `to` lacks
 * are dropped. */
void shape_embed(void *to, Layout to_layout, const void *from, Layout from_layout, NetKind kind,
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
