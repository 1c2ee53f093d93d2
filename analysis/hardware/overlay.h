/* Lays a changed program over an optimised design, so that a sequential problem becomes a combinational one.
 * Private to this folder. */
#ifndef TICKWISE_HARDWARE_OVERLAY_H
#define TICKWISE_HARDWARE_OVERLAY_H

#include "analysis/hardware/design.h"
#include "analysis/logic/deadline.h"

/* The design has the old latches and gates first, and then all that `wanted` needs, reading the old latches.
 * It behaves as `wanted` does, and has its pins. */
typedef struct {
    Design *design;
    uint32_t old_gates;
    Lits old_roots; /* for each of design_roots: what drove it in the old design, or NO_INDEX */
} Overlay;

Overlay overlay_designs(const Design *old, const Design *wanted, Deadline deadline);

/* A copy of a plain design, in which states that `old` also has keep their old numbers. */
const Design *keep_state_numbers(const Design *wanted, const Design *old);

/* By name: the address of a Stored of the design. */
typedef struct {
    Arena *arena;
    Names names;
    Map by_name;
} StoredIndex;
StoredIndex index_stored(Arena *arena, const Design *design);
/* The same bit of the variable of the same name, or NULL. */
const Stored *find_stored(StoredIndex *index, const Stored *other);

#endif
