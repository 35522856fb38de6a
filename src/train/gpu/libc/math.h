/* This folder stands in for libc when the project's C is compiled for the GPU. */
#ifndef GONGZHU_TRAIN_GPU_LIBC_MATH_H
#define GONGZHU_TRAIN_GPU_LIBC_MATH_H

#define INFINITY __builtin_inff()
#define fabsf __builtin_fabsf
#define expf(x) __nvvm_ex2_approx_f(1.44269504F * (x))
#define logf(x) (0.69314718F * __nvvm_lg2_approx_f(x))

#endif
