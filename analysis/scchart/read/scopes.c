/* The heads of charts, states and regions. */
#include "analysis/scchart/read/reader.h"

static void read_scope_name(Reader *reader, Scope *scope, Extras *extras)
{
    if (reader->kind == NODE_IDENTIFIER || reader->kind == NODE_DOTTED_NAME)
        scope->word = read_plain_name(reader);
    if (reader->kind == NODE_STRING)
        extras->label = read_string(reader);
}

/* Reads the body, if there is one, and leaves the node of the scope. */
static void finish_scope(Reader *reader, Scope *scope, const Extras *extras)
{
    scope->extras = keep_extras(reader, extras);
    Span head = scope->origin.span;
    if (reader->kind == NODE_BODY)
        head.end = reader->span.start;
    if (is_in_doubt(reader, head)) {
        scope->is_damaged = true;
        if (scope->parent)
            scope->parent->is_damaged = true;
    }
    if (reader->kind == NODE_BODY)
        read_body(reader, scope);
    leave(reader);
}

State *read_chart(Reader *reader)
{
    State *chart = arena_new(reader->arena, State);
    chart->scope = (Scope){.kind = SCOPE_STATE, .origin.span = reader->span};
    reader->scope = &chart->scope;
    Extras extras = {.annotations = take_annotations(reader)};
    enter(reader);
    advance(reader);
    read_scope_name(reader, &chart->scope, &extras);
    read_generic_parameters(reader, chart);
    read_bases(reader, chart);
    finish_scope(reader, &chart->scope, &extras);
    return chart;
}

State *read_state(Reader *reader, Region *parent)
{
    State *state = add_state(reader->arena, parent, (Origin){.span = reader->span});
    Extras extras = {.annotations = take_annotations(reader)};
    nest(reader, NESTING_STATES);
    enter(reader);
    uint32_t modifiers = read_modifiers(reader, TOKEN_INITIAL, TOKEN_CONNECTOR);
    state->is_initial = modifiers & 1;
    state->is_final = modifiers >> (TOKEN_FINAL - TOKEN_INITIAL) & 1;
    state->is_violation = modifiers >> (TOKEN_VIOLATION - TOKEN_INITIAL) & 1;
    state->is_connector = modifiers >> (TOKEN_CONNECTOR - TOKEN_INITIAL) & 1;
    advance(reader);
    read_scope_name(reader, &state->scope, &extras);
    state->is_call = reader->kind == TOKEN_CALLS;
    if (accept(reader, TOKEN_IS) || accept(reader, TOKEN_CALLS))
        state->reference = read_use(reader);
    read_bases(reader, state);
    read_clauses(reader, &extras);
    finish_scope(reader, &state->scope, &extras);
    unnest(reader, NESTING_STATES);
    return state;
}

static void read_counter(Reader *reader, Region *region)
{
    if (reader->kind != NODE_COUNTER)
        return;
    Declaration *declaration = arena_new(reader->arena, Declaration);
    declaration->span = reader->span;
    enter(reader);
    advance(reader);
    Var *counter =
        read_declared_name(reader, &(Var){.kind = VAR_COUNTER, .type = TYPE_INT, .declaration = declaration});
    counter->scope = &region->scope;
    region->counter = counter->name ? counter : NULL;
    advance(reader);
    region->range_first = read_expression(reader);
    if (accept(reader, TOKEN_TO))
        region->range_last = read_expression(reader);
    leave(reader);
}

/* Enters the node of a region of either kind, and reads up to its contents. */
static Region *read_region_head(Reader *reader, State *parent, Extras *extras)
{
    Region *region = add_region(reader->arena, parent, (Origin){.span = reader->span});
    extras->annotations = take_annotations(reader);
    enter(reader);
    region->is_abort = accept(reader, TOKEN_ABORT);
    region->is_override = accept(reader, TOKEN_OVERRIDE);
    region->is_final = accept(reader, TOKEN_FINAL);
    advance(reader);
    read_scope_name(reader, &region->scope, extras);
    if (accept(reader, TOKEN_IS))
        region->reference = read_use(reader);
    read_counter(reader, region);
    read_clauses(reader, extras);
    return region;
}

Region *read_region(Reader *reader, State *parent, bool *is_open)
{
    Extras extras = {0};
    Region *region = read_region_head(reader, parent, &extras);
    *is_open = reader->kind == TOKEN_COLON;
    finish_scope(reader, &region->scope, &extras);
    return region;
}

Region *read_dataflow(Reader *reader, State *parent)
{
    Extras extras = {0};
    Region *region = read_region_head(reader, parent, &extras);
    region->is_dataflow = true;
    region->scope.is_damaged = is_in_doubt(reader, region->scope.origin.span);
    region->is_once = accept(reader, TOKEN_ONCE);
    region->scope.extras = keep_extras(reader, &extras);
    Scope *outer = reader->scope;
    reader->scope = &region->scope;
    advance(reader);
    while (reader->kind == NODE_EQUATION || at_declaration(reader)) {
        if (reader->kind == NODE_EQUATION) {
            Stmt *equation = read_equation(reader);
            if (equation->kind == STMT_ASSIGN)
                vec_push(reader->arena, &region->equations, equation);
            continue;
        }
        if (region->equations.count)
            offer_move(reader->analysis,
                       syntax_error(reader, reader->span, "declarations come before the first equation"),
                       "move the declaration up", reader->span, region->equations.items[0]->origin.span);
        read_declaration(reader);
    }
    reader->scope = outer;
    /* Annotations at the end of `dataflow:` belong to the next region. */
    Annotations trailing = reader->kind == NODE_END ? take_annotations(reader) : (Annotations){0};
    leave(reader);
    vec_append(reader->arena, &trailing, reader->annotations);
    reader->annotations = trailing;
    return region;
}

Region *read_policy(Reader *reader)
{
    Region *policy = arena_new(reader->arena, Region);
    policy->scope = (Scope){.kind = SCOPE_REGION, .parent = reader->scope, .origin.span = reader->span};
    Extras extras = {0};
    enter(reader);
    advance(reader);
    read_scope_name(reader, &policy->scope, &extras);
    finish_scope(reader, &policy->scope, &extras);
    return policy;
}
