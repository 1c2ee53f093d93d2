/* What is known of the ints and bools at one point of a tick, and what follows from it for terms. */
#ifndef TICKWISE_NETLIST_SEQUENTIAL_FACTS_H
#define TICKWISE_NETLIST_SEQUENTIAL_FACTS_H

#include "analysis/netlist/sequential/compilation.h"
#include "analysis/netlist/sequential/range.h"
#include "analysis/netlist/sequential/trie.h"

/* A Range by variable; NULL knows nothing. */
typedef Trie Facts;

/* Facts in a form that outlives the scratch arena. It covers the netlist's variables; temporaries are zero.
 */
typedef Vec(Range) Ranges;

typedef struct {
    Compilation *compilation;
    Arena *arena; /* for new terms */
    Tries tries;
} Reasoner;

/* For the variables that exist now. Its facts live in the scratch arena. */
Reasoner reasoner_start(Compilation *compilation);

const Facts *facts_from_ranges(const Reasoner *reasoner, Ranges ranges);
Ranges facts_to_ranges(const Reasoner *reasoner, const Facts *facts);

Range facts_get(const Reasoner *reasoner, const Facts *facts, const NetVar *var);
/* Does nothing for a variable that facts cannot follow. */
const Facts *facts_put(const Reasoner *reasoner, const Facts *facts, const NetVar *var, Range range);
/* What holds in either case. */
const Facts *facts_join(const Reasoner *reasoner, const Facts *a, const Facts *b);
const Facts *facts_assume(const Reasoner *reasoner, const Facts *facts, const NetTerm *condition, bool truth);

typedef struct {
    const NetTerm *term; /* the same pointer if nothing changed */
    Range range;
    bool has_effect;
} Simplified;

Simplified simplify_value(const Reasoner *reasoner, const Facts *facts, const NetTerm *term);
/* Keeps only whether it is zero. */
Simplified simplify_condition(const Reasoner *reasoner, const Facts *facts, const NetTerm *term);

/* What a variable holds once a value in `range` is stored in it. */
Range stored_range(const NetVar *var, Range range);

/* Moves the facts past the statement. NULL if it changes nothing. */
const NetStmt *simplify_statement(const Reasoner *reasoner, const Facts **facts, const NetStmt *statement);

#endif
