/* Random charts behave alike on the simulator and as generated code. */
#include "tests/codegen/agreement.h"

#include <stdlib.h>

SandboxSuite(codegen_random);

enum { REGIONS = 4, DEEPEST = 2 };

/* Top region r owns n<r>, b<r> and S<r>. It mostly reads those of earlier regions, and sometimes of later
 * ones, which makes threads interleave or the chart unschedulable. */
typedef struct {
    Text text;
    uint32_t seed;
    uint32_t region;
    uint32_t state_count;
    bool has_loops;
} Writer;

static uint32_t pick(Writer *writer, uint32_t count)
{
    return random_below(&writer->seed, count);
}

/* In the patterns `#` is the current region, `@` another one, and `9` a small number. */
static void add_one_of(Writer *writer, const char *const *patterns, size_t count)
{
    for (const char *at = patterns[pick(writer, (uint32_t)count)]; *at; at++) {
        if (*at == '#')
            text_printf(&writer->text, "%u", writer->region);
        else if (*at == '@')
            text_printf(&writer->text, "%u", pick(writer, pick(writer, 4) ? writer->region + 1 : REGIONS));
        else if (*at == '9')
            text_printf(&writer->text, "%u", pick(writer, 4));
        else
            text_add_char(&writer->text, *at);
    }
}

static void add_trigger(Writer *writer)
{
    static const char *const TRIGGERS[] = {
        "a",           "b",      "!a",           "a && b",          "b || c",  "c && x > 9",
        "x == 9",      "x <= 9", "S@",           "!S@ && a",        "pre(S@)", "b@",
        "n@ % 3 == 1", "n# > 9", "pre(n@) != x", "!(a || pre(b#))", "x"};
    text_add(&writer->text, " if ");
    add_one_of(writer, TRIGGERS, COUNT_OF(TRIGGERS));
}

static void add_effects(Writer *writer, bool is_concurrent)
{
    static const char *const EFFECTS[] = {
        "S#",     "total += 9",       "total += x",      "n# += 9", /* these may be concurrent */
        "n# = 9", "n# = (x + 9) % 7", "n# = n@ * 3 - 1", "n# |= 9",   "n# = x >> 9",     "n# max= x",
        "b# = a", "b# = !b#",         "b# = n# < 9",     "b# = true", "n# = (a ? 9 : x)"};
    for (uint32_t count = 1 + pick(writer, 2), at = 0; at < count; at++) {
        text_add(&writer->text, at ? "; " : " do ");
        add_one_of(writer, EFFECTS, is_concurrent ? 4 : COUNT_OF(EFFECTS));
    }
}

static void add_states(Writer *writer, uint32_t depth, bool is_concurrent);

/* Returns whether it has regions. */
static bool add_body(Writer *writer, uint32_t depth, bool is_concurrent)
{
    static const char *const ACTIONS[] = {"entry", "exit", "during", "immediate during"};
    uint32_t regions = depth < DEEPEST && pick(writer, 4) == 0 ? 1 + pick(writer, 2) : 0;
    text_add(&writer->text, " {");
    if (pick(writer, 4) == 0) {
        text_add(&writer->text, " ");
        add_one_of(writer, ACTIONS, COUNT_OF(ACTIONS));
        add_effects(writer, true);
    }
    for (uint32_t region = 0; region < regions; region++) {
        text_add(&writer->text, "\nregion {");
        add_states(writer, depth + 1, is_concurrent || region > 0);
        text_add(&writer->text, "}");
    }
    text_add(&writer->text, " }");
    return regions > 0;
}

static void add_states(Writer *writer, uint32_t depth, bool is_concurrent)
{
    uint32_t first = writer->state_count;
    uint32_t count = 2 + pick(writer, 3);
    writer->state_count += count;
    for (uint32_t state = 0; state < count; state++) {
        bool is_final = depth > 0 && state == count - 1;
        text_printf(&writer->text, "\n%s state s%u",
                    state == 0 ? "initial"
                    : is_final ? "final"
                               : "",
                    first + state);
        if (is_final)
            break;
        bool has_regions = add_body(writer, depth, is_concurrent);
        for (uint32_t left = 1 + pick(writer, 2), at = 0; at < left; at++) {
            uint32_t target = at ? pick(writer, count) : (state + 1) % count;
            bool is_immediate = pick(writer, 5) == 0 && (target > state || writer->has_loops);
            text_add(&writer->text, is_immediate ? "\n immediate" : "\n");
            /* The budget ends every loop. */
            if (is_immediate && target <= state)
                text_printf(&writer->text, " if fuel%u %% 3 != 0 do fuel%u++", writer->region,
                            writer->region);
            else
                add_trigger(writer);
            if (!is_immediate && writer->has_loops && !is_concurrent)
                text_printf(&writer->text, " do fuel%u = 1", writer->region);
            else if (!(is_immediate && target <= state) && pick(writer, 4))
                add_effects(writer, is_concurrent);
            text_printf(&writer->text, " %s to s%u",
                        has_regions && at == 0 && pick(writer, 2) ? "abort" : "go", first + target);
        }
        if (has_regions && pick(writer, 2))
            text_printf(&writer->text, "\n join to s%u", first + (state + 1) % count);
    }
}

static const char *random_chart(uint32_t seed, bool has_loops)
{
    Writer writer = {.text = {.arena = test_arena()}, .seed = seed * 2654435761U, .has_loops = has_loops};
    text_add(&writer.text, "scchart Random {\ninput bool a, b, c\ninput int x\noutput int total\n");
    for (uint32_t region = 0; region < REGIONS; region++)
        text_printf(&writer.text, "output int n%u, fuel%u\n%sbool b%u\n%ssignal S%u\n", region, region,
                    region % 2 ? "output " : "", region, region % 2 ? "" : "output ", region);
    for (; writer.region < REGIONS; writer.region++) {
        text_add(&writer.text, "region {");
        add_states(&writer, 0, false);
        text_add(&writer.text, "}\n");
    }
    text_add(&writer.text, "}\n");
    return text_string(&writer.text);
}

/* TICKWISE_ROUNDS multiplies the number of charts, for a longer search. */
static void expect_random_agreement(uint32_t seed, uint32_t count, unsigned ways, Compiler compiler)
{
    const char *rounds = getenv("TICKWISE_ROUNDS");
    count *= rounds ? (uint32_t)strtoul(rounds, NULL, 10) : 1;
    for (uint32_t tries = 200 * count; count > 0; tries--) {
        cr_assert_gt(tries, 0, "too few of the charts are accepted");
        const char *chart = random_chart(seed++, compiler == COMPILER_PRIORITY);
        const Netlist *netlist =
            analyse_at((Check){.options = {.compiler = compiler, .wants_netlist = true}}, chart)->netlist;
        if (netlist && netlist->has_loops == (compiler == COMPILER_PRIORITY)) {
            expect_agreement(chart, ways, compiler);
            count--;
        }
    }
}

Test(codegen_random, c_with_tables)
{
    expect_random_agreement(0, 20, AS_C, COMPILER_NETLIST);
}

Test(codegen_random, c_with_branches)
{
    expect_random_agreement(1000000, 10, AS_C_BRANCHES, COMPILER_NETLIST);
}

Test(codegen_random, c_with_loops)
{
    expect_random_agreement(2000000, 10, AS_C, COMPILER_PRIORITY);
}

Test(codegen_random, java)
{
    expect_random_agreement(3000000, 2, AS_JAVA, COMPILER_NETLIST);
    expect_random_agreement(4000000, 1, AS_JAVA, COMPILER_PRIORITY);
}
