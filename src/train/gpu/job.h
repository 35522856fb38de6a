/* One launch of a kernel: `count` threads, each of which knows its index. A matrix has a row for
 * each game. This header is C++ too, for entry.cu. */
#ifndef GONGZHU_TRAIN_GPU_JOB_H
#define GONGZHU_TRAIN_GPU_JOB_H

typedef enum {
    /* A thread for each game: */
    KERNEL_REACH,         /* plays on to decision `step` */
    KERNEL_INPUTS,        /* sets the inputs of network `net` in `to`, which is zeroed */
    KERNEL_CHOOSE,        /* plays a move by the policy's outputs `from` */
    KERNEL_CRITIC_SLOPES, /* these three go from outputs to slopes, in `to`, which is zeroed */
    KERNEL_POLICY_SLOPES, /* only after the critic's */
    KERNEL_BELIEF_SLOPES,
    /* A thread for each entry of `to`: */
    KERNEL_ACTIVATE, /* adds the biases `from`, unless that is NULL, and holds the sum */
    KERNEL_MASK,     /* zeroes the delta if the unit in `from` was held */
} KernelName;

/* The pointers are into the device's memory. */
typedef struct {
    KernelName kernel;
    int count;
    int step;
    int net;
    int width; /* of the matrices */
    float entropy_bonus;
    struct DeviceGame *games;
    float *to;
    const float *from;
} Job;

#endif
