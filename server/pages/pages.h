/* The pages of docs/diagnostics, which the build embeds: the one source for hover and `tickwise explain`. */
#ifndef TICKWISE_PAGES_PAGES_H
#define TICKWISE_PAGES_PAGES_H

#include "analysis/base/text.h"

typedef struct {
    const char *code;
    const char *markdown;
} Page;

typedef Vec(const Page *) Pages;

/* Sorted, up to one without a code. */
extern const Page PAGES[];

/* NULL if there is none. */
const Page *page_of(const char *code);

/* What stands between the title and the first section. */
const char *page_meaning(Arena *arena, const Page *page);

/* What stands under "## heading"; empty if there is no such section. */
const char *page_section(Arena *arena, const Page *page, const char *heading);

/* The pages whose messages from KIELER fit a pasted text. It may hold several messages, or a part of one. */
Pages pages_for_message(Arena *arena, const char *text);

#endif
