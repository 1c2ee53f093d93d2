/* From the statements of the language to those of the kernel. */
#include "analysis/esterel/kernel/expander.h"

enum { LIMIT_STATEMENTS = 500 * 1000 };

static Kernel *expand(Expander *expander, const Stmt *stmt, const Stmt *around);

static Kernel *begin(Expander *expander, KernelKind kind, const Stmt *source)
{
    Kernel *kernel = arena_new(expander->arena, Kernel);
    kernel->kind = kind;
    kernel->source = source;
    return kernel;
}

static Kernel *leaf(Expander *expander, KernelKind kind, const Stmt *source)
{
    return kernel_complete(expander->arena, begin(expander, kind, source));
}

static Kernel *composed(Expander *expander, KernelKind kind, const Stmt *source, Kernels parts)
{
    if (parts.count == 1)
        return parts.items[0];
    Kernel *kernel = begin(expander, parts.count ? kind : KERNEL_NOTHING, source);
    kernel->parts = parts;
    return kernel_complete(expander->arena, kernel);
}

static Kernel *then(Expander *expander, Kernel *first, Kernel *second)
{
    Kernels parts = {0};
    vec_push(expander->arena, &parts, first);
    vec_push(expander->arena, &parts, second);
    return composed(expander, KERNEL_SEQUENCE, second->source, parts);
}

static Kernel *wrapped(Expander *expander, KernelKind kind, const Stmt *source, Kernel *body,
                       Branches branches)
{
    Kernel *kernel = begin(expander, kind, source);
    kernel->body = body;
    kernel->branches = branches;
    return kernel_complete(expander->arena, kernel);
}

static Reads take_reads(Expander *expander)
{
    Reads reads = expander->reads;
    expander->reads = (Reads){0};
    return reads;
}

static Kernel *action(Expander *expander, const Stmt *source, const NetStmt *statement)
{
    Kernel *kernel = leaf(expander, KERNEL_ACTION, source);
    kernel->action = statement;
    kernel->reads = take_reads(expander);
    return kernel;
}

static Kernel *assignment(Expander *expander, const Stmt *source, NetVar *var, Operator op,
                          const NetTerm *value)
{
    Arena *arena = expander->arena;
    return action(expander, source,
                  net_assign(arena, net_var(arena, var, source->span), op, value, source->span));
}

/* ---- Signals, variables and traps ---- */

static Kernel *emission(Expander *expander, const Stmt *stmt)
{
    Signal *signal = stmt->target.decl ? meaning_of(expander, stmt->target.decl)->signal : NULL;
    if (!signal || !signal->present)
        return leaf(expander, KERNEL_NOTHING, stmt);
    Kernel *kernel = action(expander, stmt, esterel_emission(expander, signal, stmt->value, stmt->span));
    kernel->emits = signal;
    return kernel;
}

static Kernel *exit_of(Expander *expander, const Stmt *source, const Kernel *trap)
{
    Kernel *kernel = begin(expander, KERNEL_EXIT, source);
    kernel->trap = trap;
    return kernel_complete(expander->arena, kernel);
}

static Kernel *open_trap(Expander *expander, const Stmt *source)
{
    Kernel *trap = begin(expander, KERNEL_TRAP, source);
    trap->code = CODE_OUTERMOST_TRAP - expander->open_traps++;
    return trap;
}

static Kernel *close_trap(Expander *expander, Kernel *trap, Kernel *body, Kernel *handler)
{
    expander->open_traps--;
    trap->body = body;
    trap->handler = handler;
    return kernel_complete(expander->arena, trap);
}

static Branch branch_of(Expander *expander, const Stmt *stmt, Case source)
{
    Branch branch = {.span = source.span,
                     .test = esterel_kernel_test(expander, source.test),
                     .is_immediate = source.is_immediate};
    branch.reads = take_reads(expander);
    branch.body = expand(expander, source.body, stmt);
    return branch;
}

static Branches just(Expander *expander, Branch branch)
{
    return (Branches){arena_copy(expander->arena, &branch, sizeof branch), 1, 1};
}

static bool has_plain_handler(const Stmt *trap)
{
    return trap->decls.count == 1 && trap->cases.count == 1 && trap->cases.items[0].test->kind == EXPR_NAME;
}

static Kernel *handlers(Expander *expander, const Stmt *stmt)
{
    if (has_plain_handler(stmt))
        return expand(expander, stmt->cases.items[0].body, stmt);
    Kernels parts = {0};
    vec_each (handler, stmt->cases)
        vec_push(expander->arena, &parts,
                 wrapped(expander, KERNEL_CHOICE, stmt, leaf(expander, KERNEL_NOTHING, stmt),
                         just(expander, branch_of(expander, stmt, handler))));
    return composed(expander, KERNEL_PARALLEL, stmt, parts);
}

static Kernel *trap_statement(Expander *expander, const Stmt *stmt)
{
    Kernel *trap = open_trap(expander, stmt);
    vec_each (decl, stmt->decls)
        meaning_of(expander, decl)->trap = trap;
    Kernel *body = expand(expander, stmt->body, stmt);
    return close_trap(expander, trap, body, handlers(expander, stmt));
}

/* A trap is also a signal if its handlers have to ask which was exited, or with what value. */
static bool is_signalled(const Stmt *stmt, const Decl *decl)
{
    return decl->kind == DECL_SIGNAL ||
           (decl->kind == DECL_TRAP && (decl->is_valued || (stmt->cases.count && !has_plain_handler(stmt))));
}

static Kernel *declaring_statement(Expander *expander, const Stmt *stmt)
{
    Arena *arena = expander->arena;
    Kernel *scope = begin(expander, KERNEL_SCOPE, stmt);
    Kernels parts = {0};
    Signals signals = {0};
    vec_each (decl, stmt->decls) {
        NetVar *var = decl->kind == DECL_VARIABLE ? esterel_new_variable(expander, decl) : NULL;
        if (is_signalled(stmt, decl)) {
            vec_push(arena, &signals, esterel_new_signal(expander, decl, scope));
            vec_push(arena, &expander->local_signals, vec_last(signals));
            vec_push(arena, &expander->kept_vars, vec_last(signals)->present);
            var = vec_last(signals)->value;
        }
        if (var)
            vec_push(arena, &expander->kept_vars, var);
        if (decl->initial && var)
            vec_push(arena, &parts,
                     assignment(expander, stmt, var, OP_NONE, esterel_value(expander, decl->initial).term));
    }
    scope->body =
        stmt->kind == STMT_TRAP ? trap_statement(expander, stmt) : expand(expander, stmt->body, stmt);
    NetStmts renewal = {0};
    vec_each (signal, signals)
        esterel_renew_signal(expander, signal, &renewal);
    scope->signals = signals;
    scope->action = net_sequence(arena, renewal, stmt->span);
    vec_push(arena, &parts, signals.count ? kernel_complete(arena, scope) : scope->body);
    return composed(expander, KERNEL_SEQUENCE, stmt, parts);
}

/* ---- Loops and delays ---- */

static Kernel *loop(Expander *expander, const Stmt *stmt, Kernel *body)
{
    if (completions_have(body->starting, CODE_DONE)) {
        if (!stmt->is_in_doubt) {
            Span head = stmt->span;
            head.end = head.start;
            while (is_word_byte(expander->analysis->sources.items[head.file]->text[head.end]))
                head.end++;
            Diagnostic *error = report_error(expander->analysis, "immediate-loop", head,
                                             "the body of this loop can end in the tick in which it starts");
            error->reason = REASON_CAUSALITY;
            error->help = "every way through the body needs a 'pause', or a delay that is not immediate";
            error->detail = stmt;
        }
        body = then(expander, body, leaf(expander, KERNEL_PAUSE, stmt));
    }
    return wrapped(expander, KERNEL_LOOP, stmt, body, (Branches){0});
}

static NetVar *new_counter(Expander *expander, const char *name, Span span)
{
    vec_push(expander->arena, &expander->kept_vars,
             esterel_new_var(expander->translation, name, TYPE_INT, span));
    return vec_last(expander->kept_vars);
}

static Kernel *if_above(Expander *expander, NetVar *counter, int32_t bound, Kernel *above, Kernel *otherwise)
{
    Arena *arena = expander->arena;
    Span span = counter->origin.span;
    const NetTerm *is_above =
        net_binary(arena, OP_GREATER, net_var(arena, counter, span), net_int(arena, bound), span);
    return wrapped(
        expander, KERNEL_CHOICE, otherwise->source, otherwise,
        just(expander, (Branch){.span = span, .test = esterel_data_test(expander, is_above), .body = above}));
}

static Kernel *repetition(Expander *expander, const Stmt *stmt)
{
    NetVar *counter = new_counter(expander, "_rounds", stmt->value->span);
    const NetTerm *count = esterel_value(expander, stmt->value).term;
    Kernel *start = assignment(expander, stmt, counter, OP_NONE, count);
    Kernel *trap = open_trap(expander, stmt);
    Kernel *counting = if_above(expander, counter, 1,
                                assignment(expander, stmt, counter, OP_SUBTRACT, net_int(expander->arena, 1)),
                                exit_of(expander, stmt, trap));
    Kernel *rounds = loop(expander, stmt, then(expander, expand(expander, stmt->body, stmt), counting));
    rounds = close_trap(expander, trap, rounds, leaf(expander, KERNEL_NOTHING, stmt));
    if (!stmt->is_positive && (count->kind != TERM_INT || count->integer < 1))
        rounds = if_above(expander, counter, 0, rounds, leaf(expander, KERNEL_NOTHING, stmt));
    return then(expander, start, rounds);
}

/* With what precedes it: counts are computed, and tasks are started. */
static Kernel *preempted(Expander *expander, KernelKind kind, const Stmt *stmt, Kernel *body,
                         bool allows_immediate)
{
    Kernels parts = {0};
    Branches branches = {0};
    vec_each (delay, stmt->cases) {
        Branch branch = branch_of(expander, stmt, delay);
        branch.is_immediate &= allows_immediate;
        const NetTerm *count = delay.count ? esterel_value(expander, delay.count).term : NULL;
        if (count && (count->kind != TERM_INT || count->integer > 1)) {
            branch.counter = new_counter(expander, "_count", delay.count->span);
            vec_push(expander->arena, &parts, assignment(expander, stmt, branch.counter, OP_NONE, count));
        }
        if (delay.task)
            vec_push(expander->arena, &parts, action(expander, stmt, esterel_call(expander, delay.task)));
        vec_push(expander->arena, &branches, branch);
    }
    vec_push(expander->arena, &parts, wrapped(expander, kind, stmt, body, branches));
    return composed(expander, KERNEL_SEQUENCE, stmt, parts);
}

static Kernel *awaiting(Expander *expander, const Stmt *stmt)
{
    return preempted(expander, KERNEL_ABORT, stmt, leaf(expander, KERNEL_HALT, stmt), true);
}

static Kernel *lasting_until_delay(Expander *expander, const Stmt *stmt)
{
    Kernel *body = then(expander, expand(expander, stmt->body, stmt), leaf(expander, KERNEL_HALT, stmt));
    return preempted(expander, KERNEL_ABORT, stmt, body, stmt->kind != STMT_EVERY);
}

static Kernel *suspension(Expander *expander, const Stmt *stmt)
{
    Kernel *suspended = preempted(expander, KERNEL_SUSPEND, stmt, expand(expander, stmt->body, stmt), false);
    if (!stmt->cases.items[0].is_immediate)
        return suspended;
    Branch release = branch_of(expander, stmt, stmt->cases.items[0]);
    release.test =
        arena_copy(expander->arena, &(Test){TEST_OPERATOR, .op = OP_NOT, .left = release.test}, sizeof(Test));
    return then(
        expander,
        wrapped(expander, KERNEL_ABORT, stmt, leaf(expander, KERNEL_HALT, stmt), just(expander, release)),
        suspended);
}

/* The second branch counts only in the first tick, when there is no state to go back to. */
static Kernel *weakly_suspended(Expander *expander, const Stmt *stmt, const Kernel *restart)
{
    uint32_t outer_vars = expander->kept_vars.count;
    uint32_t outer_signals = expander->local_signals.count;
    Kernel *body = expand(expander, stmt->body, stmt);
    Branch branch = branch_of(expander, stmt, stmt->cases.items[0]);
    branch.is_immediate = false;
    branch.body = leaf(expander, KERNEL_FREEZE, stmt);
    for (uint32_t i = outer_vars; i < expander->kept_vars.count; i++)
        vec_push(expander->arena, &branch.body->kept_vars, expander->kept_vars.items[i]);
    for (uint32_t i = outer_signals; i < expander->local_signals.count; i++)
        vec_push(expander->arena, &branch.body->signals, expander->local_signals.items[i]);
    Branches branches = just(expander, branch);
    if (restart) {
        branch.is_immediate = true;
        branch.body = exit_of(expander, stmt, restart);
        vec_push(expander->arena, &branches, branch);
    }
    return wrapped(expander, KERNEL_WEAK_ABORT, stmt, body, branches);
}

static Kernel *weak_suspension(Expander *expander, const Stmt *stmt)
{
    if (!stmt->cases.items[0].is_immediate)
        return weakly_suspended(expander, stmt, NULL);
    Kernel *done = open_trap(expander, stmt);
    Kernel *restart = open_trap(expander, stmt);
    Kernel *attempt =
        then(expander, weakly_suspended(expander, stmt, restart), exit_of(expander, stmt, done));
    attempt = close_trap(expander, restart, attempt, leaf(expander, KERNEL_PAUSE, stmt));
    return close_trap(expander, done, loop(expander, stmt, attempt), leaf(expander, KERNEL_NOTHING, stmt));
}

/* ---- The rest ---- */

static Kernel *choice(Expander *expander, const Stmt *stmt)
{
    Branches branches = {0};
    vec_each (source, stmt->cases)
        vec_push(expander->arena, &branches, branch_of(expander, stmt, source));
    return wrapped(expander, KERNEL_CHOICE, stmt, expand(expander, stmt->body, stmt), branches);
}

static Kernel *composition(Expander *expander, const Stmt *stmt)
{
    Kernels parts = {0};
    vec_each (part, stmt->parts)
        vec_push(expander->arena, &parts, expand(expander, part, stmt));
    return composed(expander, stmt->kind == STMT_SEQUENCE ? KERNEL_SEQUENCE : KERNEL_PARALLEL, stmt, parts);
}

static Meaning bound_meaning(Expander *expander, Binding binding)
{
    if (binding.value)
        return (Meaning){.value = esterel_value(expander, binding.value)};
    if (binding.kind == DECL_TYPE)
        return (Meaning){.value.type = esterel_actual_type(expander, binding.actual)};
    return binding.actual.decl ? *meaning_of(expander, binding.actual.decl) : (Meaning){.op = binding.op};
}

static Kernel *instance(Expander *expander, const Stmt *stmt)
{
    const Module *module = stmt->run->module;
    if (!module)
        return leaf(expander, KERNEL_PAUSE, stmt);
    Map bound = {0};
    vec_each (decl, module->decls)
        *meaning_of(expander, decl) = (Meaning){0};
    vec_each (binding, stmt->run->bindings) {
        if (!binding.formal.decl)
            continue;
        *meaning_of(expander, binding.formal.decl) = bound_meaning(expander, binding);
        map_put(expander->arena, &bound, binding.formal.decl, module);
    }
    esterel_define_data(expander, module, &bound);
    return expand(expander, module->body, stmt);
}

static Kernel *simple_statement(Expander *expander, const Stmt *stmt)
{
    const Decl *target = stmt->target.decl;
    switch (stmt->kind) {
    case STMT_EMIT:
        return emission(expander, stmt);
    case STMT_SUSTAIN:
        return loop(expander, stmt,
                    then(expander, emission(expander, stmt), leaf(expander, KERNEL_PAUSE, stmt)));
    case STMT_EXIT:
        return then(expander, emission(expander, stmt),
                    target ? exit_of(expander, stmt, meaning_of(expander, target)->trap)
                           : leaf(expander, KERNEL_PAUSE, stmt));
    case STMT_ASSIGN:
    case STMT_CALL:
    case STMT_FOR:
        return action(expander, stmt, esterel_data_statement(expander, stmt));
    default:
        return leaf(expander,
                    stmt->kind == STMT_PAUSE  ? KERNEL_PAUSE
                    : stmt->kind == STMT_HALT ? KERNEL_HALT
                                              : KERNEL_NOTHING,
                    stmt);
    }
}

static Kernel *expand_by_kind(Expander *expander, const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_SEQUENCE:
    case STMT_PARALLEL:
        return composition(expander, stmt);
    case STMT_PRESENT:
    case STMT_IF:
        return choice(expander, stmt);
    case STMT_LOOP:
        return loop(expander, stmt,
                    stmt->cases.count ? lasting_until_delay(expander, stmt)
                                      : expand(expander, stmt->body, stmt));
    case STMT_EVERY: {
        Kernel *first = awaiting(expander, stmt);
        return then(expander, first, loop(expander, stmt, lasting_until_delay(expander, stmt)));
    }
    case STMT_REPEAT:
        return repetition(expander, stmt);
    case STMT_AWAIT:
    case STMT_EXEC:
        return awaiting(expander, stmt);
    case STMT_ABORT:
        return preempted(expander, stmt->is_weak ? KERNEL_WEAK_ABORT : KERNEL_ABORT, stmt,
                         expand(expander, stmt->body, stmt), true);
    case STMT_UPTO:
        return lasting_until_delay(expander, stmt);
    case STMT_SUSPEND:
        return stmt->is_weak ? weak_suspension(expander, stmt) : suspension(expander, stmt);
    case STMT_TRAP:
    case STMT_SIGNAL:
    case STMT_VAR:
        return declaring_statement(expander, stmt);
    case STMT_RUN:
        return instance(expander, stmt);
    default:
        return simple_statement(expander, stmt);
    }
}

/* `stmt` may be NULL, for a part of `around` that is not written. */
static Kernel *expand(Expander *expander, const Stmt *stmt, const Stmt *around)
{
    if (!stmt)
        return leaf(expander, KERNEL_NOTHING, around);
    if (++expander->statement_count > LIMIT_STATEMENTS) {
        report_error(expander->analysis, "limit", expander->translation->module->name_span,
                     "with the modules that it runs, this one has more than %d statements", LIMIT_STATEMENTS);
        analysis_stop(expander->analysis);
    }
    esterel_check_depth(expander->analysis, ++expander->depth, stmt);
    Kernel *kernel = expand_by_kind(expander, stmt);
    expander->depth--;
    return kernel;
}

Translation *esterel_expand(Analysis *analysis, const Program *program, const Module *module)
{
    Arena *arena = analysis->arena;
    Translation *translation = arena_new(arena, Translation);
    *translation =
        (Translation){.analysis = analysis, .module = module, .netlist = arena_new(arena, Netlist)};
    Expander expander = {.translation = translation,
                         .analysis = analysis,
                         .arena = arena,
                         .meanings = arena_array(arena, Meaning, program->decl_count),
                         .host_declarations.arena = arena};
    esterel_find_host(&expander);
    esterel_open_interface(&expander);
    translation->body = expand(&expander, module->body, module->body);
    translation->body->parent = NULL;
    esterel_close_interface(&expander);
    esterel_declare_host(&expander);
    return translation;
}
