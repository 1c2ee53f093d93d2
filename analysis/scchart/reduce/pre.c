/* pre(x) reads a variable that a thread of x's state fills from a register, before it stores x there. */
#include "analysis/scchart/reduce/steps.h"

static const Rule PRE = {"pre()", "saves the value for the next tick", NULL};

/* One for each clock of a variable. */
typedef struct Memory {
    struct Memory *next;
    Var *previous;
    Action *shift; /* its trigger is the clock */
} Memory;

typedef struct {
    Rewriter rewriter;
    Reduction *reduction;
    Map paths; /* a path and one more step, to the address of that path's list of memories */
} Memories;

static Memory **memories_of(Memories *memories, const Expr *ref)
{
    Memory **list = NULL;
    for (; ref; ref = ref->member) {
        MapValue *entry =
            map_entry(memories->rewriter.arena, &memories->paths, (uintptr_t)list, (uintptr_t)ref->var);
        if (!entry->pointer)
            entry->pointer = arena_new(memories->rewriter.arena, Memory *);
        list = entry->pointer;
    }
    return list;
}

static Expr *without_last_indices(Arena *arena, const Expr *ref)
{
    Expr *whole = make_expr_like(arena, ref);
    whole->extras = NULL;
    if (ref->member)
        whole->member = without_last_indices(arena, ref->member);
    else
        whole->operands = (Exprs){0};
    return whole;
}

static Var *add_twin(Arena *arena, Scope *scope, const char *prefix, const Expr *ref, Origin origin)
{
    const Var *var = ref_last(ref)->var;
    Var *twin = add_var(arena, scope, arena_printf(arena, "%s%s", prefix, var->name), expr_type(ref), origin);
    twin->host_type = var->kind == VAR_SIGNAL ? NULL : var->host_type;
    twin->is_static = var->is_static;
    vec_append(arena, &twin->sizes, var->sizes);
    return twin;
}

static Memory *add_memory(Arena *arena, const Expr *pre, Expr *clock)
{
    const Expr *ref = pre->operands.items[0];
    Scope *scope = &scope_state(ref->var->scope)->scope;
    /* A pre() that a reduction made is told as part of what it was made for. */
    Origin origin = {pre->span, ref->var->origin.rule ? ref->var->origin.rule : &PRE};
    Var *stored = add_twin(arena, scope, "_reg_", ref, origin);
    if (stored->type != TYPE_HOST)
        stored->initial = make_zero(arena, stored->type, origin.span);
    Memory *memory = arena_new(arena, Memory);
    memory->previous = add_twin(arena, scope, "_pre_", ref, origin);
    memory->shift =
        add_action(arena, scope, ACTION_DURING, DELAY_IMMEDIATE, clock,
                   make_set(arena, memory->previous, make_ref(arena, stored, origin.span), origin), origin);
    vec_push(arena, &memory->shift->effects,
             make_set(arena, stored, without_last_indices(arena, ref), origin));
    return memory;
}

static Memory *memory_for(Memories *memories, const Expr *pre)
{
    Expr *clock = pre->operands.count > 1 ? pre->operands.items[1] : NULL;
    Memory **list = memories_of(memories, pre->operands.items[0]);
    for (Memory *memory = *list; memory; memory = memory->next)
        if (expr_equal(memory->shift->trigger, clock))
            return memory;
    if (*list) {
        report_differs(
            memories->reduction->analysis, pre->span,
            "KIELER keeps one previous value per variable, so this and the other pre() of '%s' share a "
            "clock there",
            analysis_excerpt(memories->reduction->analysis, pre->operands.items[0]->span));
        if (!reduction_repairs(memories->reduction)) {
            (*list)->shift->trigger = clock;
            return *list;
        }
    }
    Memory *memory = add_memory(memories->rewriter.arena, pre, clock);
    memory->next = *list;
    return *list = memory;
}

static bool indexes_an_instance(const Expr *ref)
{
    for (; ref->member; ref = ref->member)
        if (ref->operands.count)
            return true;
    return false;
}

static Expr *replace_pre(Rewriter *rewriter, Expr *expr)
{
    Memories *memories = (Memories *)rewriter;
    expr = rewrite_children(rewriter, expr);
    if (expr->kind != EXPR_PRE)
        return expr;
    Expr *ref = expr->operands.items[0];
    /* A constant, or a literal that is bound to an input, has had its value all along. */
    if (ref->kind != EXPR_REF)
        return ref;
    if (indexes_an_instance(ref)) {
        report_error(memories->reduction->analysis, "unsupported", expr->span,
                     "pre() cannot look into an array of instances; copy the member to a variable first")
            ->kieler = "Cannot handle pre operator on arrays of classes";
        return ref;
    }
    Expr *previous = make_ref(rewriter->arena, memory_for(memories, expr)->previous, expr->span);
    vec_append(rewriter->arena, &previous->operands, ref_last(ref)->operands);
    return previous;
}

void reduce_pre(Reduction *reduction)
{
    Memories memories = {.rewriter = {.arena = reduction->arena, .expr = replace_pre},
                         .reduction = reduction};
    if (reduction_has(reduction, EXPR_PRE))
        rewrite_state(&memories.rewriter, reduction->root);
}
