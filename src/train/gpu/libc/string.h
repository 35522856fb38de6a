#ifndef GONGZHU_TRAIN_GPU_LIBC_STRING_H
#define GONGZHU_TRAIN_GPU_LIBC_STRING_H

#define memcpy __builtin_memcpy
#define memset __builtin_memset

#endif
