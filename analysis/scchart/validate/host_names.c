/* Checks names that C cannot spell. Generated code renames them, except in the interface, where it may not.
 */
#include "analysis/scchart/validate/validator.h"

static bool is_c_keyword(Name name)
{
    /* The others are keywords of SCCharts too. */
    static const char *const KEYWORDS[] = {"asm",      "break",  "case",   "char",     "continue",
                                           "default",  "double", "inline", "long",     "register",
                                           "restrict", "short",  "signed", "sizeof",   "switch",
                                           "typedef",  "typeof", "union",  "unsigned", "volatile"};
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i][0] == name[0] && strcmp(KEYWORDS[i], name) == 0)
            return true;
    return false;
}

static bool is_at_root(const Validator *validator, const Var *var)
{
    return !var->scope->parent && state_is_subtype(validator->site.program->main, (const State *)var->scope);
}

/* Elsewhere KIELER puts a prefix before the name. */
static bool keeps_its_name(const Validator *validator, const Var *var)
{
    return is_at_root(validator, var) || var->is_global || var->scope->kind == SCOPE_CLASS ||
           (validator->method && method_stays_function(validator->method));
}

void check_host_name(Validator *validator, const Var *var)
{
    Site *site = &validator->site;
    bool is_stored =
        var->kind == VAR_DATA || var->kind == VAR_SIGNAL || var->kind == VAR_INSTANCE || var->kind == VAR_REF;
    if (!is_stored || var->is_const)
        return;
    bool has_odd_character = strpbrk(var->name, "'^") != NULL;
    bool is_keyword = is_c_keyword(var->name);
    bool is_interface = (var->is_input || var->is_output) && is_at_root(validator, var);
    if (is_interface && (has_odd_character || is_keyword))
        site_error(site, "host-name", var->origin.span, NULL,
                   "'%s' %s C, and an %s keeps its name in generated code; rename it", var->name,
                   is_keyword ? "is a keyword of" : "is not a name in", var->is_input ? "input" : "output");
    if (has_odd_character || (is_keyword && keeps_its_name(validator, var)))
        report_differs(site->analysis, var->origin.span,
                       "KIELER copies the name '%s' into C, where it does not compile", var->name);
    else if (validator->method && strcmp(var->name, "d") == 0 && method_stays_function(validator->method))
        report_differs(site->analysis, var->origin.span,
                       "KIELER's C for this method has a 'd' of its own, so it does not compile");
}
