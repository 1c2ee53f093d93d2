#include "analysis/esterel/read/reader.h"

#define KIND_NAME(constant, name) name,
static const Spelling KIND_NAMES[] = {ESTEREL_KINDS(KIND_NAME)};

static Module *read_module(Reader *reader, const Syntax *node)
{
    /* The keyword has the name of the rule. */
    const Syntax *at = node->first->next;
    Ref name = esterel_read_ref(reader, at);
    Module *module = arena_new(reader->arena, Module);
    *module = (Module){.name = name.name, .name_span = name.span, .span = node->span};
    for (at = at->next; at->kind != NODE_BLOCK; at = at->next)
        esterel_read_declaration(reader, at, module);
    module->is_head_in_doubt =
        syntax_in_doubt(reader->tree, (Span){node->span.file, node->span.start, at->span.start});
    module->body = esterel_read_block(reader, at);
    return module;
}

File *esterel_read_file(Analysis *analysis, Program *program)
{
    File *file = arena_new(analysis->arena, File);
    file->tree =
        syntax_read(analysis, &ESTEREL_DIALECT, program->files.count, KIND_NAMES, COUNT_OF(KIND_NAMES));
    vec_push(analysis->arena, &program->files, file);
    Reader reader = {analysis, analysis->arena, program, &file->tree};
    syntax_each (node, file->tree.root)
        vec_push(analysis->arena, &file->modules, read_module(&reader, node));
    return file;
}
