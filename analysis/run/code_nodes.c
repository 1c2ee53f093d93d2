/* The graph of a tick, in the order of its schedule. The end of each loop takes a slot among the nodes: it is
 * activated with every edge that leads back, and starts the next round. */
#include "analysis/netlist/schedule.h"
#include "analysis/run/coder.h"

typedef struct {
    NetNodeId node;      /* NO_INDEX for the end of a loop */
    uint32_t loop;       /* the innermost that holds it, or NO_INDEX */
    uint32_t stands_for; /* the slot to activate instead: itself, a later one, or NO_INDEX for none */
    uint32_t entry_count;
    Label label;
} Slot;

typedef struct {
    uint32_t first, end; /* slots */
    uint32_t outer;
    Span span; /* of an edge that leads back */
} Loop;

typedef struct {
    Coder *coder;
    const Netlist *netlist;
    Vec(Slot) slots;
    Vec(Loop) loops;
    uint32_t *slot_of_node;
    uint32_t here;
    uint32_t following; /* the next slot that has code */
} Layout;

static void add_slot(Layout *layout, NetNodeId node, uint32_t loop)
{
    vec_push(layout->coder->arena, &layout->slots,
             (Slot){node, loop, layout->slots.count, 0, coder_label(layout->coder)});
}

static void lay_out(Layout *layout, Schedule schedule)
{
    uint32_t loop = NO_INDEX;
    for (uint32_t position = 0; position < layout->netlist->nodes.count; position++) {
        uint32_t next = layout->loops.count;
        if (next < schedule.loops.count && schedule.loops.items[next].begin == position) {
            vec_push(layout->coder->arena, &layout->loops,
                     (Loop){.first = layout->slots.count, .outer = loop});
            loop = next;
        }
        layout->slot_of_node[schedule.order[position]] = layout->slots.count;
        add_slot(layout, schedule.order[position], loop);
        for (; loop != NO_INDEX && schedule.loops.items[loop].end == position + 1;
             loop = layout->loops.items[loop].outer) {
            layout->loops.items[loop].end = layout->slots.count;
            add_slot(layout, NO_INDEX, loop);
        }
    }
}

static bool leads_back(const Layout *layout, uint32_t from, NetNodeId to)
{
    return to != NO_INDEX && layout->slot_of_node[to] <= from;
}

static uint32_t target_slot(const Layout *layout, NetNodeId node)
{
    return node == NO_INDEX ? NO_INDEX : layout->slots.items[layout->slot_of_node[node]].stands_for;
}

/* A node outside all loops that only passes control on to one other gets no code. */
static void skip_passes(Layout *layout)
{
    for (uint32_t at = layout->slots.count; at--;) {
        Slot *slot = &layout->slots.items[at];
        if (slot->loop != NO_INDEX)
            continue;
        const NetNode *node = &layout->netlist->nodes.items[slot->node];
        if (node->kind == NET_PASS && node->next.count <= 1)
            slot->stands_for = node->next.count ? target_slot(layout, node->next.items[0]) : NO_INDEX;
    }
}

static bool has_code(const Layout *layout, uint32_t at)
{
    return layout->slots.items[at].stands_for == at;
}

static void count_entry(Layout *layout, NetNodeId node)
{
    if (target_slot(layout, node) != NO_INDEX)
        layout->slots.items[target_slot(layout, node)].entry_count++;
}

static void count_entries(Layout *layout)
{
    count_entry(layout, layout->netlist->start);
    for (NetNodeId id = 0; id < layout->netlist->nodes.count; id++)
        if (has_code(layout, layout->slot_of_node[id]))
            vec_each (next, layout->netlist->nodes.items[id].next)
                count_entry(layout, next);
}

/* ---- Edges ---- */

/* The node is the next in the code, and cannot be active already. */
static bool falls_into(const Layout *layout, NetNodeId node)
{
    return layout->following < layout->slots.count && target_slot(layout, node) == layout->following &&
           layout->slots.items[layout->following].entry_count == 1;
}

static void code_activation(Layout *layout, NetNodeId node)
{
    uint32_t target = target_slot(layout, node);
    if (leads_back(layout, layout->here, node)) {
        const Slot *slot = &layout->slots.items[layout->here];
        Loop *loop = &layout->loops.items[slot->loop];
        while (loop->first > target)
            loop = &layout->loops.items[loop->outer];
        loop->span = layout->netlist->nodes.items[slot->node].origin.span;
        emit(layout->coder, DO_ACTIVATE_BEHIND, target, 0, 0);
        target = loop->end;
    }
    if (target != NO_INDEX)
        emit(layout->coder, DO_ACTIVATE, target, 0, 0);
}

/* One instruction, unless the edge leads back. */
static void code_leaving(Layout *layout, NetNodeId node)
{
    uint32_t target = target_slot(layout, node);
    if (target == NO_INDEX || leads_back(layout, layout->here, node)) {
        code_activation(layout, node);
        emit(layout->coder, DO_NEXT, 0, 0, 0);
    } else {
        emit_jump(layout->coder,
                  (Instruction){.opcode = DO_GO, .a = target, .c = layout->slots.items[target].label});
    }
}

static void code_fork(Layout *layout, Indices next)
{
    uint32_t first = 0;
    for (uint32_t i = 1; i < next.count; i++)
        if (target_slot(layout, next.items[i]) < target_slot(layout, next.items[first]))
            first = i;
    for (uint32_t i = 0; i < next.count; i++)
        if (i != first)
            code_activation(layout, next.items[i]);
    NetNodeId last = next.count ? next.items[first] : NO_INDEX;
    if (!falls_into(layout, last))
        code_leaving(layout, last);
}

static void code_test(Layout *layout, const NetNode *node)
{
    bool sense = !falls_into(layout, node->next.items[1]);
    NetNodeId later = node->next.items[!sense];
    Label label = coder_label(layout->coder);
    code_branch(layout->coder, node->condition, sense, label);
    code_leaving(layout, node->next.items[sense]);
    emit_label(layout->coder, label);
    if (!falls_into(layout, later))
        code_leaving(layout, later);
}

static void code_switch(Layout *layout, const NetNode *node)
{
    Coder *coder = layout->coder;
    emit(coder, DO_SWITCH, code_conversion(coder, code_term(coder, node->condition), TYPE_INT).cell,
         node->next.count, 0);
    Label detour = coder->label_addresses.count;
    vec_each (next, node->next)
        if (leads_back(layout, layout->here, next))
            emit_goto(coder, coder_label(coder));
        else
            code_leaving(layout, next);
    code_leaving(layout, NO_INDEX);
    vec_each (next, node->next)
        if (leads_back(layout, layout->here, next)) {
            emit_label(coder, detour++);
            code_leaving(layout, next);
        }
}

static void code_node(Layout *layout, const NetNode *node)
{
    layout->coder->temporaries_used = 0;
    if (node->kind == NET_TEST) {
        code_test(layout, node);
    } else if (node->kind == NET_SWITCH) {
        code_switch(layout, node);
    } else {
        if (node->kind == NET_ACTION)
            code_stmt(layout->coder, node->action);
        code_fork(layout, node->next);
    }
}

static void code_loop_end(Coder *coder, const Loop *loop)
{
    emit(coder, DO_SPEND, ROUNDS_PER_GRAPH_LOOP - 1, 0, 0);
    emit_site(coder, (Site){.kind = SITE_LOOP, .span = loop->span});
    emit(coder, DO_ROUND, 0, 0, 0);
    emit(coder, DO_REWIND, loop->first, 0, 0);
    emit(coder, DO_NEXT, 0, 0, 0);
}

static void code_slot(Layout *layout, uint32_t at)
{
    const Slot *slot = &layout->slots.items[at];
    layout->here = at;
    for (layout->following = at + 1;
         layout->following < layout->slots.count && !has_code(layout, layout->following);)
        layout->following++;
    emit_label(layout->coder, slot->label);
    if (slot->node == NO_INDEX)
        code_loop_end(layout->coder, &layout->loops.items[slot->loop]);
    else
        code_node(layout, &layout->netlist->nodes.items[slot->node]);
}

void code_nodes(Coder *coder, const Netlist *netlist)
{
    Layout layout = {.coder = coder,
                     .netlist = netlist,
                     .slot_of_node = arena_array(coder->arena, uint32_t, netlist->nodes.count)};
    lay_out(&layout, schedule_netlist(coder->arena, netlist));
    skip_passes(&layout);
    count_entries(&layout);

    Bytecode *bytecode = coder->bytecode;
    bytecode->node_count = layout.slots.count;
    bytecode->node_address = arena_array(coder->arena, uint32_t, layout.slots.count);
    bytecode->tick_address = bytecode->code.count;
    if (target_slot(&layout, netlist->start) != NO_INDEX)
        emit(coder, DO_ACTIVATE, target_slot(&layout, netlist->start), 0, 0);
    emit(coder, DO_NEXT, 0, 0, 0);
    for (uint32_t at = 0; at < layout.slots.count; at++) {
        bytecode->node_address[at] = bytecode->code.count;
        if (has_code(&layout, at))
            code_slot(&layout, at);
    }
}
