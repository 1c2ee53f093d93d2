/* A delay keeps its past in a ring, or in one variable if it is short. A window is its own past. */
#include "analysis/signal/lower/lowering.h"

typedef struct {
    const NetTerm *oldest;   /* the place that is read and then written */
    const NetTerm *position; /* in the ring; NULL if there is none */
} Past;

static bool starts_as_list(const SigFlow *memory)
{
    return memory->initial && sort_depth(memory->initial->sort) > sort_depth(memory->operands.items[0]->sort);
}

/* A list fills the end of `past`. */
static void initialise(Lane *lane, NetVar *past, const SigFlow *memory)
{
    Arena *arena = lane->arena;
    Span span = memory->span;
    const NetTerm *target = net_var(arena, past, span);
    NetStmts stmts = {0};
    if (starts_as_list(memory) &&
        sort_known(memory->initial->sort)->size->integer != memory->length->integer) {
        Counting each = add_counting(lane, &stmts, (uint32_t)memory->length->integer - 1, span);
        add_store(
            lane, &each.loop->body,
            net_index(arena, target, net_binary(arena, OP_ADD, each.counter, net_int(arena, 1), span), span),
            net_index(arena, lane_value(lane, memory->initial), each.counter, span), span);
        finish_counting(lane, each);
    } else if (memory->initial) {
        add_fill(lane, &stmts, target, past->shape, memory->initial, span);
    }
    vec_append(arena, &lane->unit->netlist->reset, stmts);
}

static Past past_of(Lane *lane, const SigFlow *delay)
{
    Arena *arena = lane->arena;
    Span span = delay->span;
    const Past *known = map_find(&lane->vars, (uintptr_t)delay, 1).pointer;
    if (known)
        return *known;
    NetVar *var = lane_add_var(lane, NULL, sort_type(delay->sort), span);
    var->shape = sort_shape(arena, delay->sort);
    Past past = {net_var(arena, var, span)};
    if (delay->length->integer > 1 || starts_as_list(delay)) {
        vec_insert(arena, &var->shape, 0, (uint32_t)delay->length->integer);
        past.position = net_var(arena, lane_add_var(lane, NULL, TYPE_INT, span), span);
        past.oldest = net_index(arena, past.oldest, past.position, span);
    }
    initialise(lane, var, delay);
    map_entry(arena, &lane->vars, (uintptr_t)delay, 1)->pointer = arena_copy(arena, &past, sizeof past);
    return past;
}

static void add_window(Lane *lane, NetStmts *into, const SigFlow *window)
{
    Arena *arena = lane->arena;
    Span span = window->span;
    const NetTerm *values = lane_value(lane, window);
    int32_t last = window->length->integer - 1;
    initialise(lane, values->var, window);
    Counting each = add_counting(lane, into, (uint32_t)last, span);
    add_store(
        lane, &each.loop->body, net_index(arena, values, each.counter, span),
        net_index(arena, values, net_binary(arena, OP_ADD, each.counter, net_int(arena, 1), span), span),
        span);
    finish_counting(lane, each);
    add_store(lane, into, net_index(arena, values, net_int(arena, last), span),
              lane_value(lane, window->operands.items[0]), span);
}

void add_recall(Lane *lane, NetStmts *into, const SigFlow *memory)
{
    if (memory->kind == SIGFLOW_WINDOW) {
        add_window(lane, into, memory);
        return;
    }
    const NetTerm *value = lane_value(lane, memory);
    add_store(lane, into, value, past_of(lane, memory).oldest, memory->span);
}

void add_remembering(Lane *lane, NetStmts *into, const SigFlow *delay)
{
    Arena *arena = lane->arena;
    Span span = delay->span;
    Past past = past_of(lane, delay);
    add_store(lane, into, past.oldest, lane_value(lane, delay->operands.items[0]), span);
    if (past.position)
        add_store(lane, into, past.position,
                  net_binary(arena, OP_MODULO,
                             net_binary(arena, OP_ADD, past.position, net_int(arena, 1), span),
                             net_int(arena, delay->length->integer), span),
                  span);
}
