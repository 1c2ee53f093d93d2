/* pre() never waits. One read is proposed at a time; further ones follow only where a cycle is left. */
#include "analysis/scchart/fixes/catalogue.h"
#include "analysis/scchart/model/rewrite.h"

typedef struct {
    Rewriter rewriter;
    Scene *scene;
    const Expr *read;
} Wrapper;

static Expr *wrap_alike(Rewriter *rewriter, Expr *expr)
{
    const Wrapper *wrapper = (const Wrapper *)rewriter;
    if (expr->kind == wrapper->read->kind && expr_equal(expr, wrapper->read)) {
        write_over(wrapper->scene, span_start(expr->span), "pre(");
        write_over(wrapper->scene, span_end(expr->span), ")");
        return expr;
    }
    bool is_closed = expr->kind == EXPR_PRE || expr->kind == EXPR_VAL || expr->kind == EXPR_ADDRESS;
    return is_closed ? expr : rewrite_children(rewriter, expr);
}

/* pre() moves on inside the state that declares the variable, and so only after that state's strong aborts.
 */
static bool would_be_stale(Spot read)
{
    return read.action && read.action->kind == TRANSITION_STRONG && !read.effect &&
           var_of(read.read)->scope == read.scope;
}

void propose_pre(Scene *scene)
{
    vec_each (read, scene->reads) {
        if (would_be_stale(read))
            continue;
        propose(scene, RANK_PRE, "read pre(%s), last tick's value: %s reacts to it one tick later",
                analysis_excerpt(scene->analysis, read.read->span), reader_title(scene, read));
        /* One expression should not mix the values of two ticks. */
        Wrapper wrapper = {{.arena = scene->arena, .expr = wrap_alike}, scene, read.read};
        Expr *around = read.effect ? read.effect->value : read.action ? read.action->trigger : NULL;
        bool is_inside = around && span_covers(around->span, read.read->span);
        wrap_alike(&wrapper.rewriter, is_inside ? around : (Expr *)read.read);
    }
}
