/* tickwise explain */
#include "analysis/base/suggest.h"
#include "server/cli/commands.h"
#include "server/cli/load.h"
#include "server/cli/report_text.h"
#include "server/pages/pages.h"

static Status complain_of_topic(Arena *arena, const char *topic)
{
    Suggestion suggestion = {.written = topic};
    for (const Page *page = PAGES; page->code; page++)
        suggestion_offer(&suggestion, page->code);
    return complain("'%s' is neither a code nor a message of KIELER's that Tickwise knows%s", topic,
                    suggestion.best ? suggestion_question(arena, &suggestion)
                                    : "; 'tickwise explain' lists the codes");
}

/* Of several, only the first paragraphs. */
static void print_meanings(Arena *arena, Pages pages)
{
    vec_each (page, pages) {
        const char *meaning = page_meaning(arena, page);
        const char *end = pages.count > 1 ? strstr(meaning, "\n\n") : NULL;
        printf("%s: %.*s\n\n", page->code, (int)(end ? (size_t)(end - meaning) : strlen(meaning)), meaning);
    }
}

static void explain_alone(Arena *arena, Pages pages)
{
    if (pages.count == 1) {
        fputs(pages.items[0]->markdown, stdout);
        return;
    }
    printf("KIELER has these words for %u different things.\n\n", pages.count);
    print_meanings(arena, pages);
    puts("Add your file to the command to see which it is, or run 'tickwise explain CODE' for examples.");
}

static uint32_t report_with_code(const Analysis *analysis, const char *code)
{
    uint32_t count = 0;
    vec_each (diagnostic, analysis->diagnostics) {
        if (strcmp(diagnostic->code, code) == 0) {
            report_text(stdout, analysis, diagnostic);
            count++;
        }
    }
    return count;
}

static void explain_in(Arena *arena, Pages pages, const Analysis *analysis, const char *path)
{
    Pages found = {0};
    vec_each (page, pages)
        if (report_with_code(analysis, page->code))
            vec_push(arena, &found, page);
    if (!found.count)
        printf("%s has nothing of this kind%s.\n\n", path,
               analysis->reason ? " so far; 'tickwise check' shows its other errors" : ", and is accepted");
    print_meanings(arena, found.count ? found : pages);
}

static Status run(const Invocation *invocation)
{
    Arena *arena = invocation->arena;
    if (!invocation->operands.count) {
        for (const Page *page = PAGES; page->code; page++)
            puts(page->code);
        return STATUS_FINE;
    }
    const char *topic = invocation->operands.items[0];
    const Page *page = page_of(topic);
    Pages pages = page ? (Pages){&page, 1, 1} : pages_for_message(arena, topic);
    if (!pages.count)
        return complain_of_topic(arena, topic);
    if (invocation->operands.count == 1) {
        explain_alone(arena, pages);
        return STATUS_FINE;
    }
    const char *path = invocation->operands.items[1];
    Program program = {0};
    bool readable = load_analysis(&program, path, analysis_options(invocation)) != STATUS_USAGE;
    if (readable)
        explain_in(arena, pages, &program.analysis, path);
    program_free(&program);
    return readable ? STATUS_FINE : STATUS_USAGE;
}

static const Option OPTIONS[] = {OPTION_MAIN, OPTION_COMPILER, {0}};

const Command EXPLAIN_COMMAND = {.name = "explain",
                                 .operands = "[CODE | \"a message from KIELER\"] [FILE]",
                                 .most_operands = 2,
                                 .summary = "Say what a diagnostic or a message from KIELER means",
                                 .options = OPTIONS,
                                 .run = run};
