/* The nodes and tokens of the grammar that the reader sees. All others are left out of its tree. */
#ifndef TICKWISE_ESTEREL_READ_KINDS_H
#define TICKWISE_ESTEREL_READ_KINDS_H

#define ESTEREL_KINDS(X)                                         \
    X(NODE_IDENTIFIER, "identifier")                             \
    X(NODE_MODULE, "module")                                     \
    X(NODE_TYPE_DECLARATION, "type_declaration")                 \
    X(NODE_CONSTANT_DECLARATION, "constant_declaration")         \
    X(NODE_FUNCTION_DECLARATION, "function_declaration")         \
    X(NODE_PROCEDURE_DECLARATION, "procedure_declaration")       \
    X(NODE_TASK_DECLARATION, "task_declaration")                 \
    X(NODE_SIGNAL_DECLARATION, "signal_declaration")             \
    X(NODE_RELATION_DECLARATION, "relation_declaration")         \
    X(NODE_TYPED_NAMES, "typed_names")                           \
    X(NODE_DECLARATOR, "declarator")                             \
    X(NODE_FUNCTION_SIGNATURE, "function_signature")             \
    X(NODE_PROCEDURE_SIGNATURE, "procedure_signature")           \
    X(NODE_TYPE_LIST, "type_list")                               \
    X(NODE_TYPE_NAME, "type_name")                               \
    X(NODE_CHANNEL, "channel")                                   \
    X(NODE_COMBINATION, "combination")                           \
    X(NODE_EXCLUSION, "exclusion")                               \
    X(NODE_IMPLICATION, "implication")                           \
    X(NODE_BLOCK, "block")                                       \
    X(NODE_NOTHING_STATEMENT, "nothing_statement")               \
    X(NODE_PAUSE_STATEMENT, "pause_statement")                   \
    X(NODE_HALT_STATEMENT, "halt_statement")                     \
    X(NODE_EMIT_STATEMENT, "emit_statement")                     \
    X(NODE_SUSTAIN_STATEMENT, "sustain_statement")               \
    X(NODE_EXIT_STATEMENT, "exit_statement")                     \
    X(NODE_ASSIGNMENT, "assignment")                             \
    X(NODE_CALL_STATEMENT, "call_statement")                     \
    X(NODE_PRESENT_STATEMENT, "present_statement")               \
    X(NODE_IF_STATEMENT, "if_statement")                         \
    X(NODE_LOOP_STATEMENT, "loop_statement")                     \
    X(NODE_EVERY_STATEMENT, "every_statement")                   \
    X(NODE_REPEAT_STATEMENT, "repeat_statement")                 \
    X(NODE_AWAIT_STATEMENT, "await_statement")                   \
    X(NODE_ABORT_STATEMENT, "abort_statement")                   \
    X(NODE_WATCHING_STATEMENT, "watching_statement")             \
    X(NODE_UPTO_STATEMENT, "upto_statement")                     \
    X(NODE_SUSPEND_STATEMENT, "suspend_statement")               \
    X(NODE_TRAP_STATEMENT, "trap_statement")                     \
    X(NODE_SIGNAL_STATEMENT, "signal_statement")                 \
    X(NODE_VAR_STATEMENT, "var_statement")                       \
    X(NODE_RUN_STATEMENT, "run_statement")                       \
    X(NODE_EXEC_STATEMENT, "exec_statement")                     \
    X(NODE_GROUP, "group")                                       \
    X(NODE_BRANCH, "branch")                                     \
    X(NODE_DELAY, "delay")                                       \
    X(NODE_DELAY_CASE, "delay_case")                             \
    X(NODE_HANDLER, "handler")                                   \
    X(NODE_RENAMINGS, "renamings")                               \
    X(NODE_RENAMING, "renaming")                                 \
    X(NODE_EXEC_CASE, "exec_case")                               \
    X(NODE_TASK_CALL, "task_call")                               \
    X(NODE_BRACKETED_TEST, "bracketed_test")                     \
    X(NODE_SIGNAL_VALUE, "signal_value")                         \
    X(NODE_TRAP_VALUE, "trap_value")                             \
    X(NODE_PRE_EXPRESSION, "pre_expression")                     \
    X(NODE_CALL_EXPRESSION, "call_expression")                   \
    X(NODE_ARGUMENTS, "arguments")                               \
    X(NODE_PARENTHESIZED_EXPRESSION, "parenthesized_expression") \
    X(NODE_UNARY_EXPRESSION, "unary_expression")                 \
    X(NODE_BINARY_EXPRESSION, "binary_expression")               \
    X(NODE_INTEGER, "integer")                                   \
    X(NODE_FLOAT, "float")                                       \
    X(NODE_DOUBLE, "double")                                     \
    X(NODE_STRING, "string")                                     \
    X(NODE_BOOLEAN, "boolean")                                   \
    X(TOKEN_INPUT, "input")                                      \
    X(TOKEN_OUTPUT, "output")                                    \
    X(TOKEN_INPUTOUTPUT, "inputoutput")                          \
    X(TOKEN_RETURN, "return")                                    \
    X(TOKEN_SENSOR, "sensor")                                    \
    X(TOKEN_TYPE, "type")                                        \
    X(TOKEN_CONSTANT, "constant")                                \
    X(TOKEN_FUNCTION, "function")                                \
    X(TOKEN_PROCEDURE, "procedure")                              \
    X(TOKEN_TASK, "task")                                        \
    X(TOKEN_SIGNAL, "signal")                                    \
    X(TOKEN_WEAK, "weak")                                        \
    X(TOKEN_POSITIVE, "positive")                                \
    X(TOKEN_IMMEDIATE, "immediate")                              \
    X(TOKEN_NOT, "not")                                          \
    X(TOKEN_OR, "or")                                            \
    X(TOKEN_AND, "and")                                          \
    X(TOKEN_MOD, "mod")                                          \
    X(TOKEN_PARALLEL, "||")                                      \
    X(TOKEN_EQUAL, "=")                                          \
    X(TOKEN_BECOMES, ":=")                                       \
    X(TOKEN_NOT_EQUAL, "<>")                                     \
    X(TOKEN_LESS, "<")                                           \
    X(TOKEN_LESS_EQUAL, "<=")                                    \
    X(TOKEN_GREATER, ">")                                        \
    X(TOKEN_GREATER_EQUAL, ">=")                                 \
    X(TOKEN_PLUS, "+")                                           \
    X(TOKEN_MINUS, "-")                                          \
    X(TOKEN_TIMES, "*")                                          \
    X(TOKEN_SLASH, "/")

#define KIND_CONSTANT(constant, name) constant,
typedef enum { ESTEREL_KINDS(KIND_CONSTANT) } Kind;

#endif
