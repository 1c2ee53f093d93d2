#include "analysis/language.h"
#include "codegen/diagram/diagram.h"
#include "tests/support/fixture.h"

/* The diagram's ids of the states and transitions of a run, between blanks. */
static const char *run_ids(const char *text)
{
    Analysis *analysis =
        fixture_analyse(fixture_read((Check){.options = {.wants_netlist = true, .observed = true}}, text));
    cr_assert(analysis->netlist, "%s", describe_errors(analysis));
    NetElements elements = analysis->netlist->elements;
    const char **ids = diagram_ids(test_arena(), analysis->language->figure(analysis), elements);
    Text list = {.arena = test_arena()};
    for (uint32_t i = 0; i < elements.count; i++)
        if (ids[i] && elements.items[i].kind != ELEMENT_REGION)
            text_printf(&list, "%s%s", list.count ? " " : "", ids[i]);
    return text_string(&list);
}

Test(diagram_ids, two_instances_of_a_chart_are_told_apart)
{
    cr_assert_str_eq(run_ids("scchart M { initial state P is W go to Q state Q is W }\n"
                             "scchart W { initial state A go to A }"),
                     "/M /M//P /M//P//A /M//P//A>A /M//P>Q /M//Q /M//Q//A /M//Q//A>A");
}

Test(diagram_ids, the_copies_of_a_for_region_share_theirs)
{
    cr_assert_str_eq(run_ids("scchart M { region R for i : 0 to 1 { initial state A } }"),
                     "/M /M/R/A /M/R/A");
}

Test(diagram_ids, inherited_regions_have_them_too)
{
    cr_assert_str_eq(run_ids("scchart M extends B {}\nscchart B { region R { initial state A } }"),
                     "/M /M/R/A");
}
