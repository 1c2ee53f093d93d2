/* A program that runs on flows: each input is a sequence of values with no timing, and the program says when
 * it takes the next. It is one or more trees of clocks, each a netlist that repeats its own steps.
 *
 * Every port with a presence is a flow, and belongs to one tree. Before a step the driver offers the next
 * value of each input, if there is one, by setting its presence; the step clears that if it takes the value.
 * A step that needs a value which is not on offer sets Netlist.terminated: the tree stops, and that step
 * writes nothing.
 *
 * With one tree, a tick is a step. With several, a tick ends early where the step sends or receives on a
 * channel, and the next tick goes on from there. A tree also stops when it waits on a channel whose sender
 * has stopped. The steps are so built that a channel never holds more than one message. */
#ifndef TICKWISE_NETLIST_FLOWS_H
#define TICKWISE_NETLIST_FLOWS_H

#include "analysis/analysis.h"
#include "analysis/netlist/netlist.h"

typedef struct {
    Netlist *netlist;
    const char *root; /* a signal on its fastest clock */
    /* An output: 0 when the step is complete, 1 + the channel to send on, or the negative of that to receive.
     * NULL if the tree has no channel. */
    NetVar *pause;
} FlowTree;

typedef struct {
    uint32_t sender, receiver; /* trees */
    const char *subject;       /* what the receiver waits for: "'item'" */
    Span span;
    NetVar *sent, *received; /* an output of the one and an input of the other; NULL if no value crosses */
} FlowChannel;

/* Takes the roots of the receiver and of the sender, and the subject. */
#define DEADLOCK_WORDS "the trees wait for each other for ever: that of '%s' waits for that of '%s' at %s"

typedef struct Flows {
    const char *name;
    Vec(FlowTree) trees;
    Vec(FlowChannel) channels;
} Flows;

/* Whether Analysis.netlist is the whole program. If not, reports that. */
bool has_one_tick(Analysis *analysis);

#endif
