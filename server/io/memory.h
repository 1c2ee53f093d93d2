/* Heap memory, for the few things that outlive any one arena. */
#ifndef TICKWISE_IO_MEMORY_H
#define TICKWISE_IO_MEMORY_H

#include "analysis/base/arena.h"

#include <stdlib.h>

/* Ends the process with a message. */
_Noreturn static inline void heap_exhausted(void)
{
    arena_escape(&(Arena){0}, ESCAPE_MEMORY);
}

static inline void *heap_checked(void *block)
{
    if (!block)
        heap_exhausted();
    return block;
}

/* Zeroed. */
#define heap_new(Type) ((Type *)heap_checked(calloc(1, sizeof(Type))))

#endif
