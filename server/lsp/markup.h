/* Text for the editor to show: Markdown, or plain for an editor that cannot render that. */
#ifndef TICKWISE_LSP_MARKUP_H
#define TICKWISE_LSP_MARKUP_H

#include "server/lsp/request.h"

/* Markdown of our own goes straight into `text`. */
typedef struct {
    Text text;
    bool is_markdown;
} Markup;

/* `formats` is the path of the client's capability that lists the formats. */
Markup markup_start(Request *request, const char *formats);

/* These keep words that may come from the user from being read as Markdown. */
void markup_add_words(Markup *markup, const char *words);
void markup_add_code(Markup *markup, const char *code);
void markup_add_paragraphs(Markup *markup, const char *words);
void markup_add_code_line(Markup *markup, const Language *language, const char *code);

cJSON *markup_json(Markup *markup);

#endif
