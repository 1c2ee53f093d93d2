/* An incremental SAT solver over the literals of an and-inverter graph, which may go on growing.
 *
 * Inputs and latches are free variables. A gate's clauses are added when it is first mentioned. The solver
 * lasts as long as the graph's arena, and a search ends, by the arena's escape, when that is cancelled. */
#ifndef TICKWISE_LOGIC_SAT_H
#define TICKWISE_LOGIC_SAT_H

#include "analysis/logic/aig.h"
#include "analysis/logic/deadline.h"

typedef struct Sat Sat;

typedef enum { SAT_UNKNOWN, SAT_SATISFIABLE, SAT_UNSATISFIABLE } SatResult;

/* What the solver is tuned for. */
typedef enum { SAT_FEW_HARD_QUERIES, SAT_MANY_EASY_QUERIES } SatUse;

Sat *sat_new(const Aig *aig, SatUse use, Deadline deadline);
/* Gives its memory back before the arena does; it cannot be used afterwards. */
void sat_release(Sat *sat);

void sat_add_clause(Sat *sat, Lits clause);
void sat_assert(Sat *sat, Lit lit);

/* These three hold for the next search only. */
void sat_assume(Sat *sat, Lit lit);
void sat_assume_clause(Sat *sat, Lits clause); /* at most one */
void sat_limit_conflicts(Sat *sat, int conflicts);

SatResult sat_solve(Sat *sat);
/* Assumes the literal and searches. */
SatResult sat_check(Sat *sat, Lit lit);

/* In the latest solution, until something is added or assumed. A variable that no clause mentions is false; a
 * gate must have been mentioned. */
bool sat_value(const Sat *sat, Lit lit);
/* Whether the latest refutation needed this assumption. */
bool sat_needed(const Sat *sat, Lit assumed);

#endif
