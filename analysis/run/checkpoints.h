/* Copies of a simulated session between two ticks, evenly spaced, so that going back need not start from the
 * first tick. When there is no room for more, every other one goes and the spacing doubles. */
#ifndef TICKWISE_RUN_CHECKPOINTS_H
#define TICKWISE_RUN_CHECKPOINTS_H

#include "analysis/run/machine.h"
#include "analysis/run/session.h"

enum { MOST_CHECKPOINTS = 128 };

typedef struct {
    Session *session;
    Machine *machine;
    uint64_t spacing;
    uint32_t count, capacity;
    struct Checkpoint *kept[MOST_CHECKPOINTS]; /* the one at i is of the tick (i + 1) * spacing */
} Checkpoints;

/* Without a machine, none is ever kept. */
Checkpoints checkpoints_new(Session *session, Machine *machine);

/* To be called after each tick. */
void checkpoints_offer(Checkpoints *checkpoints, uint64_t tick);
void checkpoints_drop_after(Checkpoints *checkpoints, uint64_t tick);

/* The latest tick before this one that has a checkpoint, or 0. */
uint64_t checkpoints_before(const Checkpoints *checkpoints, uint64_t tick);

/* Restores all but that tick's inputs and transitions. */
void checkpoints_restore(Checkpoints *checkpoints, uint64_t tick);

#endif
