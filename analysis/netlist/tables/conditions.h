/* How the conditions of a section become the bits of an index. */
#ifndef TICKWISE_NETLIST_TABLES_CONDITIONS_H
#define TICKWISE_NETLIST_TABLES_CONDITIONS_H

#include "analysis/netlist/tables/section.h"

enum { MOST_ATOMS = 15 }; /* so that their bits fit into a 16-bit int */

/* A condition that is computed in every tick, as 0 or 1. */
typedef struct {
    const NetTerm *term;
    uint32_t number;
    bool is_opposite; /* of the condition that has this number */
    uint32_t bit;
} Atom;

/* If the index has fewer bits than there are atoms, it is folded: atoms that no one state needs together
 * share a bit. They then stand in lanes of `width` bits, a mask keeps those of the current state, and one
 * product adds the lanes. */
typedef struct {
    Vec(Atom) atoms;
    uint32_t width, lane_count;
    uint32_t *masks; /* by combination: the bits of the atoms that its tree tests */
    Map literals;    /* by term: 2, plus twice its atom's place in the list, plus 1 if it says the opposite */
} Indexing;

/* With `splits_logic`, the atoms are the operands of `&&` and `||`, else whole conditions. False if there are
 * too many. */
bool index_conditions(const Explorer *explorer, const Section *section, bool splits_logic, bool folds,
                      Indexing *indexing);

/* The bits of the index that matter to a combination. */
uint32_t tested_bits(const Indexing *indexing, uint32_t combination);

const Decision *leaf_at(const Indexing *indexing, const Decision *tree, uint32_t index);

/* The atoms at their bits, computed without a branch. NULL if there are none. */
const NetTerm *atom_bits(const Reasoner *reasoner, const Facts *facts, const Indexing *indexing);

#endif
