/* Updates run after plain writes, and those with one operator combine. So a change of operator orders them.
 */
#include "analysis/scchart/fixes/catalogue.h"

/* The `=` of an assignment. */
static Span equals_sign(const Scene *scene, const Stmt *effect)
{
    Span target = effect->target->span;
    return last_token(scene, (Span){target.file, target.end, effect->value->span.start}, "=");
}

static bool is_plain_write(Spot write)
{
    return write.effect->kind == STMT_ASSIGN && write.effect->op == OP_NONE &&
           write.operation->mode == ACCESS_WRITE;
}

static bool is_equation(Spot write)
{
    return !write.action && write.scope->kind == SCOPE_REGION;
}

static void propose_dominant_value(Scene *scene, bool value)
{
    for (uint32_t i = 0, found = 0; i < scene->writes.count; i++) {
        Spot write = scene->writes.items[i];
        if (!is_plain_write(write) || write.effect->value->kind != EXPR_BOOL ||
            write.effect->value->integer != value)
            continue;
        const char *word = value ? "true" : "false";
        if (!found++)
            propose(scene, RANK_UPDATE,
                    "update %s with '%s %s' instead of overwriting it: %s wins over a write in the same tick",
                    write.operation->name, value ? "|=" : "&=", word, word);
        write_over(scene, equals_sign(scene, write.effect), value ? "|=" : "&=");
    }
}

/* A write of zero stays, as the reset that comes before the contributions. */
static void propose_sum(Scene *scene)
{
    for (uint32_t i = 0, found = 0; i < scene->writes.count; i++) {
        Spot write = scene->writes.items[i];
        const Expr *value = write.effect->value;
        if (!is_plain_write(write) || is_equation(write) || value->kind == EXPR_VECTOR ||
            (value->kind == EXPR_INT && !value->integer))
            continue;
        if (!found++)
            propose(
                scene, RANK_SUM,
                "add to %s with '+=' instead of overwriting it: the values sum up, also from tick to tick",
                write.operation->name);
        write_over(scene, equals_sign(scene, write.effect), "+=");
    }
}

/* Takes up the fixes of the warnings about `x = x + 1`. */
static void propose_one_operator(Scene *scene)
{
    uint32_t found = 0;
    vec_each (warning, scene->analysis->diagnostics)
        vec_each (write, scene->writes) {
            if (!span_equal(warning->span, write.effect->origin.span) || !warning->fixes.count ||
                strcmp(warning->code, "old-update") != 0)
                continue;
            if (!found++)
                propose(scene, RANK_SAME_BEHAVIOUR,
                        "write every update of %s with its operator, as in '+=': all of them count",
                        write.operation->name);
            vec_each (edit, warning->fixes.items[0].edits)
                write_over(scene, edit.span, edit.text);
        }
}

static void propose_write_from_pre(Scene *scene, const Stmt *effect)
{
    Operator op = effect->op;
    if (effect->kind != STMT_ASSIGN || op == OP_NONE || op == OP_ADD || op == OP_SUBTRACT || op >= OP_MIN)
        return;
    const char *target = span_text(scene->analysis, effect->target->span);
    Span sign = equals_sign(scene, effect);
    sign.start -= (uint32_t)strlen(operator_symbol(op));
    propose(scene, RANK_SUM,
            "compute '%s' from pre(%s): it starts from last tick's value, and runs before the other updates",
            analysis_excerpt(scene->analysis, effect->origin.span), target);
    write_over(scene, sign, arena_printf(scene->arena, "= pre(%s) %s", target, operator_symbol(op)));
    if (effect->value->kind == EXPR_OPERATOR && !effect->value->is_parenthesised) {
        write_over(scene, span_start(effect->value->span), "(");
        write_over(scene, span_end(effect->value->span), ")");
    }
}

void propose_updates(Scene *scene)
{
    const Var *var = scene->tangle->operations.items[0].var;
    if (!var || var->kind != VAR_DATA)
        return;
    propose_one_operator(scene);
    if (var->type == TYPE_BOOL) {
        propose_dominant_value(scene, true);
        propose_dominant_value(scene, false);
    } else if (var->type == TYPE_INT || var->type == TYPE_FLOAT) {
        propose_sum(scene);
    }
    vec_each (write, scene->writes)
        propose_write_from_pre(scene, write.effect);
}
