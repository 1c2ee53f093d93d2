/* Whether two programs, of any languages, give the same outputs in every tick for the same inputs. */
#ifndef TICKWISE_PROVE_EQUIVALENCE_H
#define TICKWISE_PROVE_EQUIVALENCE_H

#include "analysis/prove/verify.h"

typedef struct {
    Monitor *monitors[2]; /* the witness is for the first */
    Proof proof;
    const char *difference; /* if violated: "'O' is present in the first and absent in the second" */
    const char *problem;    /* if not NULL, they cannot be compared */
} Equivalence;

/* Ports are matched by name; a pure signal matches a bool. Runs that break an assumption of either do not
 * count. */
Equivalence check_equivalence(Arena *arena, const Netlist *first, const Netlist *second, Strings assumptions,
                              const ProofOptions *options);

#endif
