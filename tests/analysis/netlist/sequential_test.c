/* What the optimiser achieves. That it keeps the meaning is tested on compiled code, in tests/codegen. */
#include "analysis/netlist/sequential/sequential.h"
#include "tests/support/fixture.h"

static const Sequential *compile(const char *chart, bool allows_tables)
{
    return sequential_build(test_arena(), analyse_to_netlist(chart),
                            (SequentialOptions){6000, allows_tables});
}

/* The private members of the state, each followed by a blank. */
static const char *private_state(const Sequential *program)
{
    Text names = {.arena = test_arena()};
    vec_each (var, program->vars)
        if (var->storage == STORAGE_PRIVATE && program->homes[var->index] == HOME_STATE)
            text_printf(&names, "%s ", var->name);
    return text_string(&names);
}

static uint32_t count_codes(Codes codes, CodeKind kind)
{
    uint32_t count = 0;
    vec_each (code, codes)
        count += (code->kind == kind) + count_codes(code->body, kind) +
                 (code->kind == CODE_IF ? count_codes(code->otherwise, kind) : 0);
    return count;
}

static const char PRESS[] =
    "scchart Press { input bool start, down, clamped, stop  output int made\n"
    "  region Work {\n"
    "    initial state Idle  if start go to Busy\n"
    "    state Busy {\n"
    "      region Ram { initial state Up  if down go to Down  final state Down }\n"
    "      region Jaw { initial state Open  if clamped go to Shut  final state Shut }\n"
    "    } if stop go to Idle  do made++ join to Idle\n"
    "  }\n"
    "  region Other { initial state Only } }\n";

Test(sequential, dataflow_keeps_only_its_registers_and_needs_no_branch)
{
    const Sequential *program =
        compile("scchart D { input int i  output int o  dataflow { o = i + pre(i) } }", false);
    cr_assert_str_eq(private_state(program), "_reg_i ");
    cr_assert_eq(count_codes(program->tick.body, CODE_SWITCH), 0);
    cr_assert_eq(count_codes(program->tick.body, CODE_IF), 1, "only the test for the first tick");
}

Test(sequential, inner_variables_are_kept_only_if_a_later_tick_reads_them)
{
    const Sequential *program =
        compile("scchart L { input int i  output int o\n"
                "  initial state s { int unread, passing, kept\n"
                "    during do unread++; passing = i * i; kept += passing; o = kept } }",
                false);
    cr_assert_str_eq(private_state(program), "_L_local_kept ");
}

Test(sequential, a_tick_costs_what_is_active)
{
    uint64_t operations[2];
    for (int size = 0; size < 2; size++) {
        Text chart = {.arena = test_arena()};
        text_add(&chart, "scchart M { input bool a, b  output int n\n");
        for (int mode = 0, count = size ? 30 : 3; mode < count; mode++)
            text_printf(
                &chart,
                "%s state m%d { region { initial state p  if a do n++ go to q  state q  if b go to p }\n"
                "  region { initial state p  if b go to q  state q  if a go to p } } if a && b abort to "
                "m%d\n",
                mode ? "" : "initial", mode, (mode + 1) % count);
        text_add(&chart, "}");
        operations[size] = compile(text_string(&chart), false)->longest.operations;
    }
    cr_assert_eq(operations[0], operations[1]);
}

Test(sequential, nested_regions_become_one_table_of_the_states_that_can_be_reached)
{
    const Sequential *program = compile(PRESS, true);
    cr_assert_eq(count_codes(program->tick.body, CODE_SWITCH), 0);
    cr_assert_str_eq(private_state(program), "_in_Work ");
    cr_assert_eq(program->tables.items[0].group_names.count, 4,
                 "idle, and busy with both or one of them running");
    cr_assert_eq(compile(PRESS, false)->tables.count, 0);
}

Test(sequential, what_could_trap_or_has_an_effect_stays_behind_its_test)
{
    static const char *const EFFECTS[] = {"n = 100 / x", "n = cells[x]", "print(x)", "n = `x()`"};
    for (size_t at = 0; at < COUNT_OF(EFFECTS); at++) {
        const char *chart =
            arena_printf(test_arena(),
                         "scchart T { input int x, cells[3]  output int n\n"
                         "  initial state p  if x > 0 do %s go to q  state q  if x == 2 go to p }",
                         EFFECTS[at]);
        cr_expect_eq(compile(chart, true)->tables.count, 0, "%s", EFFECTS[at]);
    }
}
