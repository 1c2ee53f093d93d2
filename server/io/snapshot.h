/* One state of one file. It gets its tree once, and never changes otherwise, so threads share it; the last to
 * release it frees it. */
#ifndef TICKWISE_IO_SNAPSHOT_H
#define TICKWISE_IO_SNAPSHOT_H

#include "analysis/language.h"
#include "server/io/lines.h"

#include <uv.h>

typedef struct {
    Source source; /* first, so that snapshot_of can find the rest */
    const Language *language;
    Lines lines;
    Arena arena;
    atomic_uint holders;
    atomic_bool is_parsed; /* until then, only snapshot_parse touches Source.tree */
    uv_mutex_t parsing;
    struct TSTree *edited; /* kept to the end, so that a parse frees no node that another thread has read */
} Snapshot;

typedef Vec(Snapshot *) Snapshots;

/* Copies the path and the lines. `edited` is NULL, or an earlier tree that was told of every change since;
 * with one, the parse is left to snapshot_parse, so that the thread that takes edits need not wait for it. */
Snapshot *snapshot_new(const Language *language, const char *path, const Lines *lines,
                       const struct TSTree *edited);

/* Makes sure of Source.tree. Any thread may call it. */
const Source *snapshot_parse(Snapshot *snapshot);

Snapshot *snapshot_hold(Snapshot *snapshot);
void snapshot_release(Snapshot *snapshot); /* takes NULL too */

/* NULL if none has that path. */
Snapshot *snapshots_find(Snapshots snapshots, const char *path);

/* Every source that the server hands to an analysis is part of a snapshot. */
static inline const Snapshot *snapshot_of(const Analysis *analysis, uint32_t file)
{
    return (const Snapshot *)analysis->sources.items[file];
}

#endif
