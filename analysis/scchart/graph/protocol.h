/* What two concurrent accesses to the same memory ask of each other. */
#ifndef TICKWISE_SCCHART_GRAPH_PROTOCOL_H
#define TICKWISE_SCCHART_GRAPH_PROTOCOL_H

#include "analysis/scchart/graph/concurrency.h"

typedef enum { RELATION_FREE, RELATION_BEFORE, RELATION_AFTER, RELATION_CONFLICT } Relation;

/* Writes, then updates, then reads; or as the clauses say, if both have the same schedule object.
 * Without clauses, "free" is an equivalence among writes, and among updates. */
Relation relate(const Flow *flow, Placed a, Placed b);

/* The clauses of `a` and `b` on a schedule object that both name. False if there is none. */
bool shared_clauses(const DataAccess *a, const DataAccess *b, Clause *of_a, Clause *of_b);

typedef struct {
    Placed a, b;
    Relation relation; /* of `a` to `b` */
} Pairing;
typedef Vec(Pairing) Pairings;

/* The concurrent pairs that are not free, and in which an access has a clause. They are few. */
Pairings scheduled_pairings(const Concurrency *concurrency);

#endif
