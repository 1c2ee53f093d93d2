/* Between the protocol's URIs and paths. */
#ifndef TICKWISE_LSP_URI_H
#define TICKWISE_LSP_URI_H

#include "analysis/base/arena.h"

/* In the form of Source.path. A URI that names no file, such as that of an unsaved buffer, stands for itself.
 */
const char *uri_to_path(Arena *arena, const char *uri);
const char *uri_from_path(Arena *arena, const char *path);

/* A path as the relative reference of a URI. */
const char *uri_escaped(Arena *arena, const char *path);

bool uri_is_file(const char *uri);

#endif
