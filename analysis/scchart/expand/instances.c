/* `ref C x` outside dataflow. The chart's declarations become a class of which x is the only instance; its
 * actions and regions are added to the declaring state, once per element of x, and reach them through x. */
#include "analysis/scchart/expand/expander.h"

static void add_class(Expander *expander, Var *instance, const State *chart)
{
    Arena *arena = expander->arena;
    Class *class = arena_new(arena, Class);
    class->scope = copy_empty_scope(&chart->scope, instance->scope);
    class->scope.kind = SCOPE_CLASS;
    Var *type = arena_new(arena, Var);
    *type = (Var){.kind = VAR_CLASS,
                  .name = chart->scope.word.name,
                  .origin = instance->origin,
                  .scope = instance->scope,
                  .declaration = instance->declaration,
                  .class = class};
    vec_push(arena, &instance->scope->vars, type);
    instance->kind = VAR_INSTANCE;
    instance->type = TYPE_RECORD;
    instance->class = class;
}

static Scope *find_clock_scope(const Expander *expander, const Var *instance)
{
    if (instance->sizes.count)
        return NULL;
    const Frame *outer = frame_of_chart(expander->frame);
    if (instance->scope == (const Scope *)outer->class)
        return outer->clock_scope;
    return instance->scope->kind == SCOPE_STATE || instance->scope->kind == SCOPE_REGION ? instance->scope
                                                                                         : NULL;
}

/* Only the clocks of states and regions advance, so they cannot be members. */
static void move_clocks_out(Expander *expander, const Meaning *instance)
{
    vec_each (member, instance->parts) {
        if (member->kind != MEANING_VARIABLE || !member->var->is_clock)
            continue;
        Name name = instance->source->name;
        Span span = instance->source->origin.span;
        if (!expander->frame->clock_scope) {
            report_error(expander->analysis, "invalid-declaration", span,
                         "'%s' has the clock '%s', so it cannot be in an array, a class or a method", name,
                         member->source->name)
                ->help = "reference the chart with 'is', in a for-region if several copies are needed";
            continue;
        }
        report_differs(expander->analysis, span,
                       "KIELER does not advance the clock '%s' of the instance '%s'", member->source->name,
                       name);
        member->var->scope = expander->frame->clock_scope;
        member->var->member_name = arena_printf(expander->arena, "%s_%s", name, member->var->name);
    }
}

void link_instance(Expander *expander, Meaning *instance)
{
    Var *var = instance->var;
    const Use *use = var->use;
    var->use = NULL;
    Frame *frame = open_chart(expander, use, instance->source->scope);
    if (!frame) {
        instance->kind = MEANING_PORTS;
        instance->progress = PROGRESS_FAILED;

        return;
    }
    add_class(expander, var, frame->chart);
    frame->class = var->class;
    frame->clock_scope = find_clock_scope(expander, var);
    instance->place.members = frame;
    begin_copying(expander, use->span);
    limit_depth(expander, ++expander->depth, use->span);
    Frame *outer = frame_enter(expander, frame);
    instance->parts = declare_chart_vars(expander, &var->class->scope);
    move_clocks_out(expander, instance);
    link_vars(expander, instance->parts);
    expander->frame = outer;
    expander->depth--;
    end_copying(expander);
}

typedef struct {
    Rewriter rewriter;
    Expander *expander;
    const Expr *element;
} Qualifier;

static Expr *qualify_member(Rewriter *rewriter, Expr *expr)
{
    const Expr *element = ((Qualifier *)rewriter)->element;
    expr = rewrite_children(rewriter, expr);
    if (expr->kind != EXPR_REF || expr->var->scope != &element->var->class->scope)
        return expr;
    count_copy(((Qualifier *)rewriter)->expander, 1);
    Expr *path = make_expr_like(rewriter->arena, element);
    path->span = expr->span;
    path->extras = expr->extras;
    path->member = make_expr_like(rewriter->arena, expr);
    path->member->extras = NULL;
    return path;
}

/* The reference to element number `number`, counted in row order. */
static Expr *make_element(Arena *arena, Var *array, int32_t number)
{
    Expr *element = make_ref(arena, array, array->origin.span);
    vec_append(arena, &element->operands, array->sizes);
    for (uint32_t i = array->sizes.count; i-- > 0;) {
        int32_t size = array->sizes.items[i]->integer;
        element->operands.items[i] = make_int(arena, number % size, element->span);
        number /= size;
    }
    return element;
}

static void run_element(Expander *expander, const Meaning *instance, int32_t number, State *host)
{
    uint32_t first_action = host->scope.actions.count;
    uint32_t first_region = host->regions.count;
    Frame *members = instance->place.members;
    /* What is declared further in belongs to this element alone. */
    Frame *frame = frame_new(expander, members);
    frame->chart = members->chart;
    frame->bases = members->bases;
    Frame *outer = frame_enter(expander, frame);
    expand_behaviour(expander, instance->parts, host);
    expander->frame = outer;

    Qualifier qualifier = {{.arena = expander->arena, .expr = qualify_member},
                           expander,
                           make_element(expander->arena, instance->var, number)};
    for (uint32_t i = first_action; i < host->scope.actions.count; i++)
        rewrite_action(&qualifier.rewriter, &host->scope, host->scope.actions.items[i]);
    for (uint32_t i = first_region; i < host->regions.count; i++) {
        Region *region = host->regions.items[i];
        rewrite_region(&qualifier.rewriter, region);
        if (!region->scope.word.name) /* so that messages can tell instances apart */
            region->scope.word = (Word){instance->source->name, instance->source->origin.span};
    }
}

void run_instances(Expander *expander, Meanings declared, State *host)
{
    vec_each (instance, declared) {
        if (instance->kind != MEANING_VARIABLE || instance->var->kind != VAR_INSTANCE || instance->class)
            continue;
        int32_t elements = 1;
        vec_each (size, instance->var->sizes)
            elements *= size->integer;
        for (int32_t number = 0; number < elements; number++) {
            begin_copying(expander, instance->source->use->span);
            run_element(expander, instance, number, host);
            end_copying(expander);
        }
    }
}
