/* Puts generated code on disk. */
#ifndef TICKWISE_IO_GENERATED_H
#define TICKWISE_IO_GENERATED_H

#include "codegen/codegen.h"

/* The path of a file in the folder that would be replaced although Tickwise did not write it, or NULL. */
const char *generated_obstacle(Arena *arena, const Generated *generated, const char *folder);

/* Writes all files or none, and keeps a starter file that is already there. Returns NULL, or the problem. */
const char *generated_write(Arena *arena, const Generated *generated, const char *folder, Strings *written);

#endif
