/* One state of one file, parsed. It never changes, so threads share it; the last to release it frees it. */
#ifndef TICKWISE_IO_SNAPSHOT_H
#define TICKWISE_IO_SNAPSHOT_H

#include "analysis/language.h"
#include "server/io/lines.h"

typedef struct {
    Source source; /* first, so that snapshot_of can find the rest */
    const Language *language;
    Lines lines;
    Arena arena;
    atomic_uint holders;
} Snapshot;

typedef Vec(Snapshot *) Snapshots;

/* Copies the path and the lines. `edited` is NULL, or an earlier tree that was told of every change since. */
Snapshot *snapshot_new(const Language *language, const char *path, const Lines *lines,
                       const struct TSTree *edited);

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
