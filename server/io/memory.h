/* Heap memory, for the few things that outlive any one arena. */
#ifndef TICKWISE_IO_MEMORY_H
#define TICKWISE_IO_MEMORY_H

#include "analysis/base/arena.h"

#include <stdlib.h>

/* Ends the process with a message if an allocation has failed. */
static inline void *heap_checked(void *block)
{
    if (!block)
        arena_escape(&(Arena){0}, ESCAPE_MEMORY);
    return block;
}

/* Zeroed. */
#define heap_new(Type) ((Type *)heap_checked(calloc(1, sizeof(Type))))

#endif
