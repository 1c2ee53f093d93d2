#include "server/lsp/markup.h"

Markup markup_start(Request *request, const char *formats)
{
    return (Markup){{.arena = &request->arena}, json_lists(request->server->client, formats, "markdown")};
}

void markup_add_words(Markup *markup, const char *words)
{
    for (; *words; words++) {
        if (markup->is_markdown && strchr("\\`*_[]<>&~|#$", *words))
            text_add_char(&markup->text, '\\');
        text_add_bytes(&markup->text, *words == '\n' ? " " : words, 1);
    }
}

void markup_add_code(Markup *markup, const char *code)
{
    if (markup->is_markdown && !strpbrk(code, "`\r\n"))
        text_printf(&markup->text, "`%s`", code);
    else
        markup_add_words(markup, code);
}

void markup_add_paragraphs(Markup *markup, const char *words)
{
    for (const char *end = NULL; (end = strstr(words, "\n\n")); words = end + strspn(end, "\n")) {
        markup_add_words(markup, arena_string(markup->text.arena, words, (size_t)(end - words)));
        text_add(&markup->text, "\n\n");
    }
    markup_add_words(markup, words);
}

/* On one line, which starts with a word, the code cannot close its fence. */
void markup_add_code_line(Markup *markup, const Language *language, const char *code)
{
    if (markup->is_markdown)
        text_printf(&markup->text, "```%s\n", language->extension);
    for (; *code; code++)
        text_add_bytes(&markup->text, strchr("\r\n", *code) ? " " : code, 1);
    if (markup->is_markdown)
        text_add(&markup->text, "\n```");
}

cJSON *markup_json(Markup *markup)
{
    cJSON *content = json_with("kind", cJSON_CreateString(markup->is_markdown ? "markdown" : "plaintext"));
    cJSON_AddStringToObject(content, "value", text_string(&markup->text));
    return content;
}
