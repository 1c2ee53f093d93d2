/* What a patch changes, as the lines in which two modules differ. */
#include "codegen/hdl/module.h"

static void add_missing(Text *text, char sign, const Design *design, HdlLines lines, HdlLines others,
                        const HdlDialect *dialect)
{
    Arena *arena = text->arena;
    Names names = {0};
    Map is_known = {0};
    vec_each (other, others)
        map_put(arena, &is_known, names_intern(arena, &names, other.text, strlen(other.text)), other.text);
    vec_each (line, lines) {
        if (!line.name || map_get(&is_known, names_intern(arena, &names, line.text, strlen(line.text))))
            continue;
        text_printf(text, "%c %s", sign, line.text + strspn(line.text, " "));
        if (line.place && sign == '+')
            add_remark(text, design, dialect, line.place);
        text_add_char(text, '\n');
    }
}

const char *hdl_difference(const Design *old, const Design *patched, const HdlDialect *dialect,
                           const CodegenOptions *options)
{
    Text text = {.arena = patched->aig->arena};
    HdlLines before = module_lines(old, dialect, options->with_enable);
    HdlLines after = module_lines(patched, dialect, options->with_enable);
    add_missing(&text, '-', old, before, after, dialect);
    add_missing(&text, '+', patched, after, before, dialect);
    return text_string(&text);
}
