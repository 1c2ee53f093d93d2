/* Turns the steps of trees, written as sequential statements, into netlists that pause to send and receive.
 * The front end must give all trees their meetings and values in one order. */
#ifndef TICKWISE_NETLIST_RENDEZVOUS_H
#define TICKWISE_NETLIST_RENDEZVOUS_H

#include "analysis/netlist/flows.h"

/* The code that ends a step grows with the square of this. */
enum { LIMIT_JOINED_TREES = 128 };

/* Start with the first two members; each tree must have its netlist. The variables that this adds have names
 * that start with an underscore. */
typedef struct {
    Arena *arena;
    Flows *flows;
    Vec(struct TreeLink *) links;
    Map links_by_trees;
} Rendezvous;

/* Statements for each of two trees. */
typedef struct {
    NetStmts first, second;
} Exchange;

/* Each side sends that a shared clock ticks, and then receives the same. That joins the two steps. `first` is
 * the lower index. */
Exchange rendezvous_meet(Rendezvous *rendezvous, uint32_t first, uint32_t second, const char *subject,
                         Span span);

/* The channel's sender gives the value of `sent`, and its receiver takes that in `received`. Their steps must
 * be joined, directly or through others. */
Exchange rendezvous_pass(Rendezvous *rendezvous, FlowChannel channel);

/* Gives each tree's netlist the nodes of its step, which ends early where it sets Netlist.terminated. A step
 * is complete only once all that are joined to it have run, so that none writes if another stops. False if
 * more trees than the limit are tied together. */
bool rendezvous_finish(Rendezvous *rendezvous, NetStmts *steps);

#endif
