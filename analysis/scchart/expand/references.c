/* `is` and `calls`: a chart is expanded in a frame that binds its formals and generic parameters. */
#include "analysis/scchart/expand/expander.h"

static const Rule output_initial_value = {"the initial value of the output", "assigns it on entry", NULL};

/* The generic parameter that a generic argument passes on, or the enum or class that it names. */
static const Var *named_type(const GenericArgument *argument)
{
    const Expr *value = argument->value;
    return !argument->use && value && value->kind == EXPR_REF ? value->var : NULL;
}

Target resolve_target(const Use *use, Frame *author)
{
    Target target = {.use = use, .author = author};
    const Var *name = use->var;
    /* Only bases that pass parameters to each other in a circle can use up the hops. */
    for (int hops = 0; hops <= LIMIT_NESTING && name && name->kind == VAR_GENERIC; hops++) {
        const Meaning *meaning = frame_find(target.author, name);
        if (!meaning || meaning->kind != MEANING_TYPE)
            break;
        const GenericArgument *argument = meaning->type;
        if (argument->type != TYPE_NONE)
            return (Target){.type = argument->type};
        target = (Target){.use = argument->use ? argument->use : use, .author = meaning->home};
        name = argument->use ? argument->use->var : named_type(argument);
    }
    return target;
}

static bool takes_type(const Var *generic)
{
    return generic->type == TYPE_NONE && !generic->is_instance;
}

void bind_generics(Expander *expander, Frame *frame, const Use *use, Frame *author)
{
    Vars generics = use->chart->generics;
    for (uint32_t i = 0; i < generics.count; i++) {
        const Var *generic = generics.items[i];
        if (map_get(&frame->meanings, generic))
            continue;
        const GenericArgument *argument = i < use->generics.count ? &use->generics.items[i] : NULL;
        bool is_type = argument && takes_type(generic);
        Meaning *meaning = frame_add(expander, frame, is_type ? MEANING_TYPE : MEANING_ARGUMENT, generic);
        meaning->home = author;
        meaning->type = argument;
        meaning->text = argument ? argument->value : NULL;
        if (!is_type && !meaning->text)
            meaning->progress = PROGRESS_FAILED; /* validation has reported it */
    }
}

static Meaning *add_bound_element(Expander *expander, Frame *frame, const Binding *binding, Frame *author)
{
    Meaning *whole = map_get(&frame->meanings, binding->formal);
    whole = whole ? whole : frame_add(expander, frame, MEANING_ELEMENTS, binding->formal);
    Meaning *element = arena_new(expander->arena, Meaning);
    *element = (Meaning){.kind = MEANING_ARGUMENT, .source = binding->formal};
    Frame *current = frame_enter(expander, author);
    vec_each (index, binding->indices)
        vec_push(expander->arena, &element->indices, expand_expr(&expander->rewriter, index));
    expander->frame = current;
    vec_push(expander->arena, &whole->parts, element);
    report_differs(expander->analysis, binding->actual->span,
                   "KIELER binds all of '%s' to this, not just one element", binding->formal->name);
    return element;
}

void bind_argument(Expander *expander, Frame *frame, const Binding *binding, Frame *author)
{
    if (!binding->indices.count && map_get(&frame->meanings, binding->formal))
        return;
    Meaning *meaning = binding->indices.count ? add_bound_element(expander, frame, binding, author)
                                              : frame_add(expander, frame, MEANING_ARGUMENT, binding->formal);
    Expr *actual = binding->actual;
    meaning->text = actual->kind == EXPR_ADDRESS ? actual->operands.items[0] : actual;
    meaning->home = author;
}

/* KIELER keeps a literal argument in a variable of the copy. So two copies never write "the same" value
 * through it, and as an index it stands for the whole array. */
static void bind_arguments(Expander *expander, Frame *frame, const Use *use)
{
    vec_each (binding, use->bindings) {
        if (!binding.actual)
            continue;
        bind_argument(expander, frame, &binding, expander->frame);
        Meaning *meaning = frame_find(frame, binding.formal);
        const Var *formal = binding.formal;
        meaning->holds_literal = meaning->kind == MEANING_ARGUMENT && is_plain_value(meaning->text) &&
                                 !formal->is_const && formal->kind != VAR_REF;
    }
}

bool report_recursion(Expander *expander, const Frame *frame)
{
    const Frame *again = frame->author;
    while (again && again->use != frame->use)
        again = again->author;
    if (!again)
        return false;
    Diagnostic *error = report_error(
        expander->analysis, "recursive-reference", frame->use->span,
        "'%s' contains itself through this reference, so its expansion never ends", frame->use->word.name);
    if (!error->related.count)
        for (const Frame *link = frame->author; link != again; link = link->author)
            if (link->use)
                analysis_relate(expander->analysis, error, link->use->span, "it passes through '%s'",
                                link->use->word.name);
    return true;
}

static void report_not_a_chart(Expander *expander, const Use *use)
{
    report_error(expander->analysis, "generic-argument", use->span,
                 "'%s' is used as a chart here, but it is given a type that is no chart", use->word.name)
        ->kieler = arena_printf(
        expander->arena, "Invalid reference %s! Only States/Regions can be instantiated.", use->word.name);
}

Frame *open_chart(Expander *expander, const Use *use, bool binds_arguments)
{
    Target target = resolve_target(use, expander->frame);
    if (!target.use || !target.use->chart) {
        if (target.use != use)
            report_not_a_chart(expander, use);
        return NULL;
    }
    Frame *frame = frame_new(expander, NULL);
    frame->use = target.use;
    frame->author = target.author;
    if (report_recursion(expander, frame))
        return NULL;
    if (use != target.use && use->generics.count) {
        if (target.use->generics.count)
            report_error(expander->analysis, "generic-argument", use->span,
                         "'%s' stands for a chart that has its generic arguments already", use->word.name)
                ->kieler =
                "Conflicting generic parameters passed to scope call via generic type and in call.";
        Use applied = *use;
        applied.chart = target.use->chart;
        bind_generics(expander, frame, &applied, expander->frame);
    }
    bind_generics(expander, frame, target.use, target.author);
    if (binds_arguments)
        bind_arguments(expander, frame, use);
    inherit_bases(expander, frame, target.use->chart);
    return frame;
}

/* ---- The initial values of bound outputs ---- */

typedef struct {
    Rewriter rewriter;
    Map mentioned;
    bool has_calls;
} Mentions;

static Expr *note_mention(Rewriter *rewriter, Expr *expr)
{
    Mentions *mentions = (Mentions *)rewriter;
    if (expr->kind == EXPR_REF)
        map_put(rewriter->arena, &mentions->mentioned, expr->var, expr);
    mentions->has_calls |= expr->kind == EXPR_CALL && ref_last(expr->callee)->var->kind == VAR_METHOD;
    return rewrite_children(rewriter, expr);
}

static void add_output_initials(Expander *expander, const State *chart, Stmts *assignments)
{
    vec_each (var, chart->scope.vars) {
        if (!var->is_output || !var->initial || var->kind == VAR_SIGNAL || var->is_const)
            continue;
        /* What `extends` binds is no output of the heir. */
        const Meaning *meaning = frame_find(expander->frame, var);
        if (meaning->kind == MEANING_ELEMENTS || meaning->home == expander->frame)
            continue;
        Origin origin = {var->origin.span, &output_initial_value};
        expand_stmt(&expander->rewriter, make_set(expander->arena, var, var->initial, origin), assignments);
    }
}

/* KIELER assigns them after the chart's own entry actions, which matters if those use the output. */
static void initialise_outputs(Expander *expander, State *copy)
{
    Arena *arena = expander->arena;
    Stmts assignments = {0};
    vec_each (base, expander->frame->bases)
        add_output_initials(expander, base, &assignments);
    add_output_initials(expander, expander->frame->chart, &assignments);
    if (!assignments.count)
        return;
    Mentions entries = {.rewriter = {.arena = arena, .expr = note_mention}};
    vec_each (action, copy->scope.actions)
        if (action->kind == ACTION_ENTRY)
            rewrite_action(&entries.rewriter, &copy->scope, action);
    bool comes_first = false;
    vec_each (assignment, assignments)
        if (entries.has_calls || map_get(&entries.mentioned, assignment->target->var)) {
            report_differs(expander->analysis, assignment->origin.span,
                           "KIELER gives '%s' its initial value only after the chart's entry actions",
                           analysis_excerpt(expander->analysis, assignment->origin.span));
            comes_first = reduction_repairs(expander->reduction);
        }
    Action *entry = make_action(arena, ACTION_ENTRY, DELAY_DEFAULT, NULL, assignments.items[0]->origin);
    entry->effects = assignments;
    vec_insert(arena, &copy->scope.actions, comes_first ? 0 : copy->scope.actions.count, entry);
}

void expand_reference(Expander *expander, Frame *frame, State *copy)
{
    frame->site = copy->scope.parent;
    begin_copying(expander, frame->use->span);
    Frame *outer = frame_enter(expander, frame);
    expand_chart(expander, copy);
    initialise_outputs(expander, copy);
    expander->frame = outer;
    end_copying(expander);
}
