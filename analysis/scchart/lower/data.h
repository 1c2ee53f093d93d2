/* Turns the data of a fully reduced chart into the netlist's: variables, expressions and statements. */
#ifndef TICKWISE_SCCHART_LOWER_DATA_H
#define TICKWISE_SCCHART_LOWER_DATA_H

#include "analysis/netlist/netlist.h"
#include "analysis/scchart/reduce/reduction.h"

typedef struct DataLowering DataLowering;

/* Fills in the netlist's names, host code, records, variables, ports and reset. The names `_GO` and `_TERM`
 * stay free. */
DataLowering *lower_data(Reduction *reduction, Netlist *netlist);

/* A private variable for the caller's own use. A number is added to its name if that is taken. */
NetVar *lower_private_var(DataLowering *data, const char *name, Type type, Origin origin);

/* A method becomes a function when either of these first meets a call of it. */
const NetTerm *lower_term(DataLowering *data, const Expr *expr);
const NetStmt *lower_stmt(DataLowering *data, const Stmt *stmt);

#endif
