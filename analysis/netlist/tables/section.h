/* A stretch of a flow from a decision to where all its paths meet again, worked out as a function: for each
 * combination of states, a tree of tests whose leaves give the new values. All terms are on the values at the
 * start of the stretch, and are safe to compute whether or not their path is taken. */
#ifndef TICKWISE_NETLIST_TABLES_SECTION_H
#define TICKWISE_NETLIST_TABLES_SECTION_H

#include "analysis/netlist/sequential/passes.h"
#include "analysis/netlist/tables/numbering.h"

enum { MOST_COMBINATIONS = 2048 };

/* A state variable or flag that the section tests. */
typedef struct {
    NetVar *var;
    uint32_t lowest, count; /* its values; if the keys are fused, those after the first tick */
} Key;

typedef struct Decision {
    const NetTerm *condition;         /* NULL in a leaf */
    const struct Decision *branch[2]; /* if true, if false */
    const NetTerm **values;           /* of a leaf: by result */
    uint32_t
        number;  /* equal for equal conditions, and for leaves with equal values apart from the fused state */
    double cost; /* of the path to a leaf, as branches */
    uint32_t leaf; /* its place among the leaves */
} Decision;

typedef struct {
    uint32_t start, end;
    const Facts *facts; /* at the start */
    uint32_t size;      /* of its nodes, in terms and statements */
    Vec(Key) keys;
    uint32_t first_combination_count; /* the product of the keys' counts */
    NetVars results;                  /* what it stores that is needed afterwards */
    /* If only this section uses its keys, only the combinations that can be reached count, and one variable
     * takes the keys' place: the combination's index, plus one. This stands for that variable, and is the
     * first result. */
    NetVar *fused;

    Vec(const uint32_t *)
        combinations;            /* of the keys' values, the last key changing fastest; then those reached */
    Vec(const Decision *) trees; /* by combination */
    uint32_t *first_states;      /* if fused: by first combination */
    uint32_t leaf_count;
} Section;

typedef struct {
    Reasoner reasoner; /* its arena is emptied after each section */
    const Cfg *flow;
    uint32_t node_count; /* before any section was replaced */
    const Facts **before;
    const Trie **live;
    Ranges after_first;
    uint32_t *edges_in;               /* by node */
    uint32_t *last_test, *last_store; /* by variable: a node, or 0 */
    uint32_t *mentions;               /* by variable */
    const NetTerm **values;           /* by variable: on the current path; NULL if unchanged */
    uint64_t work_left;               /* for all sections together */
} Explorer;

/* survey.c */
Explorer explorer_start(Compilation *compilation, Specialised later, const Ticks *ticks, Arena *arena);
/* Fills in the section up to `fused`. False if it does anything but compute ints and bools, or is too large.
 */
bool survey_section(Explorer *explorer, uint32_t start, uint32_t end, Section *section);

/* Of a key in one of the first combinations. */
uint32_t first_key_value(const Section *section, uint32_t combination, uint32_t key);

/* section.c: fills in the rest. False if there are too many paths. */
bool follow_section(Explorer *explorer, Section *section);

/* fuse.c: keeps one of each set of fused states that behave alike, such as those that differ in a stale flag.
 */
void merge_alike_states(Arena *arena, Section *section);
/* Adds the fused variable to the program, and makes it the section's only key. Returns the statement
 * that sets it at the end of the first tick. */
const NetStmt *fuse(Compilation *compilation, Arena *section_arena, Section *section);

#endif
