/* Holds the pages of docs/diagnostics to what they say. */
#include "server/pages/pages.h"
#include "tests/support/fixture.h"

/* An example may hold several files, in the notation of check.h. */
static const Analysis *analyse_example(const Page *page, const char *heading)
{
    static const char FENCE[] = "```sctx\n";
    const char *start = strstr(page_section(test_arena(), page, heading), FENCE);
    cr_assert(start && strstr(start, "\n```"), "%s has no example under '%s'", page->code, heading);
    start += strlen(FENCE);
    return analyse(arena_string(test_arena(), start, (size_t)(strstr(start, "\n```") + 1 - start)));
}

static bool gives(const Analysis *analysis, const char *code)
{
    vec_each (diagnostic, analysis->diagnostics)
        if (strcmp(diagnostic->code, code) == 0)
            return true;
    return false;
}

Test(cli_pages, the_failing_example_gives_the_code_and_the_mended_one_is_accepted_without_it)
{
    cr_assert(PAGES->code);
    for (const Page *page = PAGES; page->code; page++) {
        cr_expect(*page_meaning(test_arena(), page), "%s says nothing", page->code);
        const Analysis *failing = analyse_example(page, "Failing");
        cr_expect(gives(failing, page->code), "%s: the failing example gives\n%s", page->code,
                  describe_errors(failing));
        const Analysis *mended = analyse_example(page, "Mended");
        cr_expect(!gives(mended, page->code) && !mended->reason, "%s: the mended example gives\n%s",
                  page->code, describe_errors(mended));
    }
}

Test(cli_pages, each_message_of_kielers_leads_to_its_page)
{
    for (const Page *page = PAGES; page->code; page++) {
        const char *line = page_section(test_arena(), page, "KIELER says");
        for (; (line = strstr(line, "- `")); line++) {
            const char *message = arena_string(test_arena(), line + 3, strcspn(line + 3, "`"));
            Pages pages = pages_for_message(test_arena(), message);
            bool found = false;
            vec_each (other, pages)
                found |= other == page;
            cr_expect(found, "%s: %s", page->code, message);
        }
    }
}
