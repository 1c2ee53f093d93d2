#include "analysis/run/dice.h"
#include "analysis/run/machine.h"
#include "analysis/run/session.h"
#include "tests/support/fixture.h"

#include <stdlib.h>

Test(machine, ints_wrap_and_divide_towards_zero)
{
    check_run(
        "scchart M { input int a, b  output int sum, product, quotient, rest\n"
        "  immediate during do sum = a + b; product = a * b; quotient = a / b; rest = a % b }",
        "a = 2147483647 b = 2 => sum = -2147483647 product = -2 quotient = 1073741823 rest = 1 ;"
        "a = -7 => sum = -5 product = -14 quotient = -3 rest = -1 ;"
        "a = -2147483648 b = -1 => sum = 2147483647 product = -2147483648 quotient = -2147483648 rest = 0 ;");
}

Test(machine, shifts_keep_or_drop_the_sign)
{
    check_run("scchart M { input int a, n  output int left, right, plain, flipped\n"
              "  immediate during do left = a << n; right = a >> n; plain = a >>> n; flipped = ~a }",
              "a = -16 n = 2 => left = -64 right = -4 plain = 1073741820 flipped = 15 ;"
              "a = 1 n = 31 => left = -2147483648 right = 0 plain = 0 flipped = -2 ;");
}

Test(machine, a_bool_is_a_char)
{
    check_run("scchart M { input float f  output int back  output bool b\n"
              "  immediate during do b = f; back = b }",
              "f = 2.9 => b = true back = 2 ;  f = 256 => b = false back = 0 ;  f = 0.5 ;  f = 255 => b = "
              "true back = -1 ;");
}

Test(machine, ints_become_floats_only_where_they_meet_one)
{
    check_run("scchart M { input int n  input float f  output float mixed, chosen  output int cut  output "
              "bool less\n"
              "  immediate during do mixed = n / 2 + f; chosen = (n > 0) ? n : f; cut = -f; less = n <= f }",
              "n = 3 f = 2.75 => mixed = 3.75 chosen = 3.0 cut = -2 less = false ;"
              "n = -1 => mixed = 2.75 chosen = 2.75 less = true ;"
              "f = nan => mixed = nan chosen = nan cut = -2147483648 less = false ;");
}

Test(machine, logic_evaluates_only_what_it_needs)
{
    check_run(
        "scchart M { input int n  output bool both, either  output int choice\n"
        "  immediate during do both = n != 0 && 8 / n > 2; either = n == 0 || 8 / n > 4; choice = (n != 0) ? "
        "(8 / n) : 9 }",
        "n = 0 => both = false either = true choice = 9 ;  n = 2 => both = true either = false choice = 4 ;");
}

Test(machine, strings_are_compared_by_their_text)
{
    check_run(
        "scchart M { input string s  output bool same, unset  output string echo\n"
        "  immediate during do same = s == \"on\"; unset = s == null; echo = s }",
        "=> same = false unset = true echo = null ;  s = \"on\" => same = true unset = false echo = \"on\" ;"
        "s = \"\" => same = false echo = \"\" ;");
}

Test(machine, elements_of_members_of_elements)
{
    check_run(
        "scchart M { input int i, j  output int got, grid[2][3]\n"
        "  struct Bin { int tag  int counts[3] } bins[2]\n"
        "  immediate during do bins[i].counts[j] += 5; got = bins[i].counts[j] + bins[i].tag; grid[i][j]++ }",
        "i = 1 j = 2 => got = 5 grid = {{0, 0, 0}, {0, 0, 1}} ;  => got = 10 grid[1][2] = 2 ;"
        "i = 0 => got = 5 grid[0][2] = 1 ;");
}

Test(machine, a_function_can_be_its_own_argument)
{
    check_run("scchart M { input int n  output int o\n"
              "  method int power(int base, int times) {\n"
              "    int result = 1\n"
              "    for (int i = 0; i < times; i++) { result *= base }\n"
              "    return result }\n"
              "  immediate during do o = power(n, power(2, 2)) + power(n, 1) }",
              "n = 3 => o = 84 ;  n = 2 => o = 18 ;");
}

Test(machine, a_tick_can_go_round_a_loop)
{
    check_run("scchart M { input int n  output int sum  int i\n"
              "  initial state Start immediate do i = 0; sum = 0 go to Add\n"
              "  state Add immediate if i < n do i++; sum += i go to Add  go to Start }",
              "n = 4 => sum = 10 ;  n = 0 => sum = 0 ;  n = 100 => sum = 5050 ;",
              .compiler = COMPILER_PRIORITY);
}

Test(machine, more_regions_than_fit_one_word_of_the_summary)
{
    check_run("scchart M { input bool go_on  output int count\n"
              "  region for i : 1 to 3000 { initial state A if go_on do count++ go to B  state B do count += "
              "2 go to A } }",
              "=> count = 0 ;  go_on = true => count = 3000 ;  go_on = false => count = 9000 ;  ;");
}

static const char *subtracting(uint32_t count)
{
    Text text = {.arena = test_arena()};
    text_add(&text, "scchart M { input int a  output int o  immediate during do o = a");
    for (uint32_t i = 0; i < count; i++)
        text_add(&text, " - a");
    text_add(&text, " }");
    return text_string(&text);
}

Test(machine, a_chain_of_operations_runs_or_is_refused_before_it_fills_the_stack)
{
    check_run(subtracting(4000), "a = 1 => o = -3999 ;");
    const Analysis *analysis = analyse_at(CHECK_HERE(.wants_netlist = true), subtracting(100000));
    cr_assert_null(analysis->netlist);
    cr_assert_str_eq(analysis->diagnostics.items[0]->code, "limit");
}

#ifdef __GLIBC__
Test(machine, random_numbers_are_those_of_the_c_library)
{
    const uint32_t seeds[] = {0, 1, 1700000000, 4000000000};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        Dice dice;
        dice_seed(&dice, seeds[i]);
        srand(seeds[i]); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        for (int roll = 0; roll < 100; roll++)
            cr_assert_eq(dice_roll(&dice), (uint32_t)rand()); // NOLINT(cert-msc30-c,cert-msc50-cpp)
    }
}
#endif

Test(machine, a_snapshot_from_a_mark_resumes_the_same_tick)
{
    const Netlist *netlist =
        analyse_to_netlist("scchart M { output int log  output float drawn\n"
                           "  region { initial state A immediate do log += 1 go to B\n"
                           "           state B immediate do log += 10 go to E  state E }\n"
                           "  region { initial state C immediate do drawn = random() go to D  state D } }",
                           .observed = true);
    Arena *arena = test_arena();
    Ports *ports = ports_new(arena, netlist);
    const Bytecode *bytecode = bytecode_compile(arena, netlist);
    Machine *machine = machine_new(arena, bytecode, ports, (Surroundings){0});
    Session *session = session_new(ports, machine_engine(machine));
    const Cell *log =
        machine_cells(machine) + bytecode_var(bytecode, ports_find(ports, "log", 3)->slice.var).first;
    session_reset(session);
    while (log->integer != 1)
        cr_assert_eq(session_step(session, NULL), RUN_MARK);

    void *snapshot = arena_bytes(arena, machine_snapshot_size(machine));
    machine_save(machine, snapshot);
    cr_assert_eq(session_tick(session, NULL), RUN_DONE);
    cr_assert_eq(log->integer, 11);
    void *first_outcome = arena_copy(arena, session->frame, ports->cell_count * sizeof(Cell));

    machine_restore(machine, snapshot);
    cr_assert_eq(log->integer, 1);
    cr_assert_eq(session_tick(session, NULL), RUN_DONE);
    cr_assert_arr_eq(session->frame, first_outcome, ports->cell_count * sizeof(Cell));
}
