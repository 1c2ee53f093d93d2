#include "tests/support/fixture.h"

#define STRL "//- main.strl\n"

Test(esterel_fixes, a_test_can_take_the_last_tick)
{
    check_fix(STRL "module M: output S; present S else emit S end end module\n", "pre(S)",
              "module M: output S; present pre(S) else emit S end end module\n");
    check_fix(STRL "module M: output V[1] := 0 : integer; emit V[0](?V[0] + 1) end module\n",
              "last tick's value",
              "module M: output V[1] := 0 : integer; emit V[0](pre(?V[0]) + 1) end module\n");
}

Test(esterel_fixes, an_abort_that_its_body_triggers_becomes_weak)
{
    check_fix(STRL "module M: output S; abort pause; emit S when case S end end module\n",
              "make the abort on 'S' weak",
              "module M: output S; weak abort pause; emit S when case S end end module\n");
}

Test(esterel_fixes, so_does_a_suspension)
{
    check_fix(STRL "module M: output S; suspend sustain S when S end module\n", "make the suspend",
              "module M: output S; weak suspend sustain S when S end module\n");
}

Test(esterel_fixes, an_emission_can_wait_for_the_next_tick)
{
    check_fix(
        STRL "module M: output S;\r\n  present S else\r\n    emit S\r\n  end\r\nend module\r\n",
        "pause before",
        "module M: output S;\r\n  present S else\r\n    pause;\r\n    emit S\r\n  end\r\nend module\r\n");
}

Test(esterel_fixes, an_instantaneous_loop_gets_a_pause)
{
    check_fix(STRL "module M: output S;\n  loop\n    emit S; % again\n  end loop\nend module\n",
              "pause at the end",
              "module M: output S;\n  loop\n    emit S;\n    pause; % again\n  end loop\nend module\n");
}

Test(esterel_fixes, an_if_after_an_emission_is_not_taken_for_its_condition)
{
    check_fix(STRL "module M: input A; output S;\n  emit S\n  if A then emit S else pause end\nend module\n",
              "insert ';'",
              "module M: input A; output S;\n  emit S;\n  if A then emit S else pause end\nend module\n");
}
