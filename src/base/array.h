/* Arrays on the heap. */
#ifndef GONGZHU_BASE_ARRAY_H
#define GONGZHU_BASE_ARRAY_H

#include "base/error.h"

#include <stdlib.h>

/* calloc(), with a message if it fails. */
static inline void *allocate(size_t count, size_t item_size, Error *error)
{
    void *items = calloc(count, item_size);
    if (items == NULL)
        error_no_memory(error);
    return items;
}

/* The array with room for one more than `count` items; or NULL, and the array is as it was. */
static inline void *array_make_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    enum { FIRST_CAPACITY = 16 };
    if (count < *capacity)
        return items;
    void *grown = realloc(items, (2 * count + FIRST_CAPACITY) * item_size);
    if (grown != NULL)
        *capacity = 2 * count + FIRST_CAPACITY;
    return grown;
}

#endif
