/* A run as a timing diagram: a row for each input, output and region, and a column for each tick. */
#ifndef TICKWISE_DIAGRAM_TIMING_H
#define TICKWISE_DIAGRAM_TIMING_H

#include "analysis/run/trace/writer.h"
#include "codegen/diagram/svg.h"

/* By Theme. The picture is written when the writer is flushed, which must happen once. All memory comes from
 * the arena of the writer's text. Bytes of strings that are not UTF-8 are left for the caller to mend. */
extern const WriteFormat WRITE_TIMING[2];

#endif
