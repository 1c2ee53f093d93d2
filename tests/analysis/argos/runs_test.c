#include "tests/analysis/argos/programs.h"

// clang-format off
Test(argos_run, preemption_is_weak_and_a_self_loop_resets)
{
    check_run(TOP("(a, r)(o)") "controller { init S  S { third(a)(o) } -> S with r; } }\n" THIRD,
        "a = true => o = false ; ; r = true => o = true ; r = false => o = false ; r = true ; r = false ; ; => o = true ;");
}

Test(argos_run, a_hearer_may_stand_before_its_emitter)
{
    check_run(TOP("(a)(o)") "internal x, y { echo(y)(o) || invert(x)(y) || echo(a)(x) } }\n" ECHO INVERT,
        "=> o = true ; a = true => o = false ;");
}

Test(argos_run, a_dialogue_goes_there_and_back_in_one_instant)
{
    check_run(TOP("(a, b)(o)")
        "internal ask, yes {\n"
        "  controller { init S  S {} -> S with a & yes / ask, o;  -> S with a & ~yes / ask; }\n"
        "  || when (b) { echo(ask)(yes) } } }\n" ECHO,
        "a = true => o = false ; b = true => o = true ; a = false => o = false ;");
}

Test(argos_run, assignments_are_equations_that_wrap)
{
    check_run(ARGOS "main top(a, int i)(int n = 5, int d = 0)\n"
        "process top(a, int i)(int n, int d) {\n"
        "  controller { int k = 2147483646; init S  S {} -> S with a / n = k, k = pre k + 1; }\n"
        "  || when (a) { controller { init S  S {} -> S with true / d = i - pre i; } } }\n",
        "i = 3 => n = 5 d = 0 ; a = true i = 10 => n = 2147483647 d = 7 ; => n = -2147483648 d = 0 ;");
}

Test(argos_run, a_local_restarts_with_its_state_but_an_output_does_not)
{
    check_run(ARGOS "main top(r)(int n = 0, int all = 0)\n"
        "process top(r)(int n, int all) { controller { init A  A {\n"
        "  controller { int k = 10; init S  S {} -> S with true / k = pre k + 1, n = k, all = pre all + 1; }\n"
        "} -> A with r; } }\n",
        "=> n = 11 all = 1 ; r = true => n = 12 all = 2 ; r = false => n = 11 all = 3 ;");
}

#define JUMP(trace) TOP("(a, j)(o, x)") "third(a)(o) <| jump(a, j)(x) }\n" ECHO THIRD \
    "toInit jump(a, j)(x) { joinpoint jp; pointcut echo(j)(jp); adviceOutputs x; trace " trace "; }\n"

Test(argos_weave, a_trace_starts_where_it_says)
{
    check_run(JUMP("init(a & ~j . a & ~j)"), "a = true ; j = true => x = true ; j = false => o = true x = false ;");
    check_run(JUMP("this(a & ~j)"), "a = true j = true => o = false ; j = false ; => o = true ;");
    check_run(JUMP("target(a & ~j)"), "a = true j = true => o = false ; j = false => o = true ;");
}

Test(argos_weave, an_advice_replaces_the_outputs)
{
    check_run(JUMP("target()"), "a = true ; ; j = true => o = false x = true ; j = false => x = false ; ; => o = true ;");
}

Test(argos_weave, recovery_waits_for_a_first_recovery_state)
{
    check_run(TOP("(a, j)(o, x)") "third(a)(o) <| undo(j, o)(x) }\n" ECHO THIRD
        "recovery undo(j, o)(x) { joinpoint jp; pointcut echo(j)(jp); adviceOutputs x; recSig r; recAut echo(o)(r); }\n",
        "a = true j = true => x = false o = false ; j = false ; => o = true ; j = true => x = true o = false ;"
        "j = false => x = false o = true ;");
}

Test(argos_weave, the_product_is_frozen_while_an_inserted_process_runs)
{
    check_run(TOP("(a, j, b)(o)") "echo(a)(o) <| pause(j, b)() }\n" ECHO
        "process wait(go, b)(done) { echo(b)(done) }\n"
        "toInit pause(j, b)() { joinpoint jp; pointcut echo(j)(jp); insert wait(advice, b)(back); trace this(); }\n",
        "a = true => o = true ; j = true b = true => o = false ; j = false b = false ; b = true ; b = false => o = true ;");
}
// clang-format on
