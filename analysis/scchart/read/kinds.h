/* The symbols of the grammar that the reader tells apart, as constants that it can switch on.
 *
 * The order matters. Related kinds are tested as ranges, modifiers are listed as they must be written, and
 * the keywords of access, of types and of actions are in step with their enums in the model. */
#ifndef TICKWISE_SCCHART_READ_KINDS_H
#define TICKWISE_SCCHART_READ_KINDS_H

#include "analysis/base/arena.h"
#include "analysis/syntax/dialect.h"

#define NAMED_NODES(X)                                           \
    X(NODE_IDENTIFIER, "identifier")                             \
    X(NODE_INTEGER, "integer")                                   \
    X(NODE_FLOAT, "float")                                       \
    X(NODE_STRING, "string")                                     \
    X(NODE_HOST_CODE, "host_code")                               \
    X(NODE_NEGATIVE_NUMBER, "negative_number")                   \
    X(NODE_COMMENT, "comment")                                   \
    X(NODE_DOC_COMMENT, "doc_comment")                           \
    X(NODE_LINE_DOC_COMMENT, "line_doc_comment")                 \
    X(NODE_UNCLOSED_COMMENT, "unclosed_comment")                 \
    X(NODE_ANNOTATION, "annotation")                             \
    X(NODE_KEY, "key")                                           \
    X(NODE_DOTTED_NAME, "dotted_name")                           \
    X(NODE_PRAGMA, "pragma")                                     \
    X(NODE_CHART, "chart")                                       \
    X(NODE_GENERIC_PARAMETERS, "generic_parameters")             \
    X(NODE_BASES, "bases")                                       \
    X(NODE_USE, "use")                                           \
    X(NODE_GENERIC_ARGUMENTS, "generic_arguments")               \
    X(NODE_BINDINGS, "bindings")                                 \
    X(NODE_BODY, "body")                                         \
    X(NODE_STATE, "state")                                       \
    X(NODE_REGION, "region")                                     \
    X(NODE_DATAFLOW, "dataflow")                                 \
    X(NODE_EQUATION, "equation")                                 \
    X(NODE_COUNTER, "counter")                                   \
    X(NODE_SCHEDULE_CLAUSE, "schedule_clause")                   \
    X(NODE_TRANSITION, "transition")                             \
    X(NODE_ACTION, "action")                                     \
    X(NODE_TRIGGER, "trigger")                                   \
    X(NODE_COUNT, "count")                                       \
    X(NODE_EFFECTS, "effects")                                   \
    X(NODE_ASSIGNMENT, "assignment")                             \
    X(NODE_STEP, "step")                                         \
    X(NODE_PRINT, "print")                                       \
    X(NODE_LABEL, "label")                                       \
    X(NODE_VARIABLE_DECLARATION, "variable_declaration")         \
    X(NODE_REF_DECLARATION, "ref_declaration")                   \
    X(NODE_EXTERN_DECLARATION, "extern_declaration")             \
    X(NODE_SCHEDULE_DECLARATION, "schedule_declaration")         \
    X(NODE_ENUM_DECLARATION, "enum_declaration")                 \
    X(NODE_CLASS_DECLARATION, "class_declaration")               \
    X(NODE_METHOD, "method")                                     \
    X(NODE_DECLARATOR, "declarator")                             \
    X(NODE_PARAMETER, "parameter")                               \
    X(NODE_POLICY, "policy")                                     \
    X(NODE_BLOCK, "block")                                       \
    X(NODE_IF_STATEMENT, "if_statement")                         \
    X(NODE_ELSE_CLAUSE, "else_clause")                           \
    X(NODE_FOR_STATEMENT, "for_statement")                       \
    X(NODE_WHILE_STATEMENT, "while_statement")                   \
    X(NODE_LABEL_STATEMENT, "label_statement")                   \
    X(NODE_GOTO_STATEMENT, "goto_statement")                     \
    X(NODE_RETURN_STATEMENT, "return_statement")                 \
    X(NODE_PATH, "path")                                         \
    X(NODE_INDEX, "index")                                       \
    X(NODE_PARENTHESIZED_EXPRESSION, "parenthesized_expression") \
    X(NODE_UNARY_EXPRESSION, "unary_expression")                 \
    X(NODE_BINARY_EXPRESSION, "binary_expression")               \
    X(NODE_CONDITIONAL_EXPRESSION, "conditional_expression")     \
    X(NODE_VECTOR, "vector")                                     \
    X(NODE_RANGE, "range")                                       \
    X(NODE_CALL, "call")                                         \
    X(NODE_EXTERN_CALL, "extern_call")                           \
    X(NODE_ARGUMENTS, "arguments")                               \
    X(NODE_ADDRESS, "address")                                   \
    X(NODE_RANDOM, "random")                                     \
    X(NODE_SIGNAL_TEST, "signal_test")                           \
    X(NODE_STATIC_ACCESS, "static_access")                       \
    X(NODE_STATE_TEST, "state_test")                             \
    X(NODE_ANNOTATED_HOST_CODE, "annotated_host_code")

#define TOKENS(X)                                 \
    X(TOKEN_INITIAL, "initial")                   \
    X(TOKEN_FINAL, "final")                       \
    X(TOKEN_VIOLATION, "violation")               \
    X(TOKEN_CONNECTOR, "connector")               \
    X(TOKEN_INPUT, "input")                       \
    X(TOKEN_OUTPUT, "output")                     \
    X(TOKEN_CONST, "const")                       \
    X(TOKEN_GLOBAL, "global")                     \
    X(TOKEN_STATIC, "static")                     \
    X(TOKEN_PUBLIC, "public")                     \
    X(TOKEN_PROTECTED, "protected")               \
    X(TOKEN_PRIVATE, "private")                   \
    X(TOKEN_OVERRIDE, "override")                 \
    X(TOKEN_METHOD, "method")                     \
    X(TOKEN_SIGNAL, "signal")                     \
    X(TOKEN_HOST, "host")                         \
    X(TOKEN_BOOL, "bool")                         \
    X(TOKEN_INT, "int")                           \
    X(TOKEN_FLOAT, "float")                       \
    X(TOKEN_STRING, "string")                     \
    X(TOKEN_CLOCK, "clock")                       \
    X(TOKEN_PURE, "pure")                         \
    X(TOKEN_VOID, "void")                         \
    X(TOKEN_REF, "ref")                           \
    X(TOKEN_STRUCT, "struct")                     \
    X(TOKEN_COMMUTING, "commuting")               \
    X(TOKEN_CONFLICTING, "conflicting")           \
    X(TOKEN_COMBINE, "combine")                   \
    X(TOKEN_NONE, "none")                         \
    X(TOKEN_IS, "is")                             \
    X(TOKEN_CALLS, "calls")                       \
    X(TOKEN_TO, "to")                             \
    X(TOKEN_ONCE, "once")                         \
    X(TOKEN_IMMEDIATE, "immediate")               \
    X(TOKEN_DELAYED, "delayed")                   \
    X(TOKEN_AUTO, "auto")                         \
    X(TOKEN_UNDEFINED, "undefined")               \
    X(TOKEN_WEAK, "weak")                         \
    X(TOKEN_ENTRY, "entry")                       \
    X(TOKEN_DURING, "during")                     \
    X(TOKEN_EXIT, "exit")                         \
    X(TOKEN_SUSPEND, "suspend")                   \
    X(TOKEN_PERIOD, "period")                     \
    X(TOKEN_ODE, "ode")                           \
    X(TOKEN_GO, "go")                             \
    X(TOKEN_ABORT, "abort")                       \
    X(TOKEN_JOIN, "join")                         \
    X(TOKEN_DEFERRED, "deferred")                 \
    X(TOKEN_HISTORY, "history")                   \
    X(TOKEN_NONDETERMINISTIC, "nondeterministic") \
    X(TOKEN_THIS, "this")                         \
    X(TOKEN_TRUE, "true")                         \
    X(TOKEN_FALSE, "false")                       \
    X(TOKEN_NULL, "null")                         \
    X(TOKEN_RANDOM, "random")                     \
    X(TOKEN_PRE, "pre")                           \
    X(TOKEN_FBY, "fby")                           \
    X(TOKEN_SFBY, "sfby")                         \
    X(TOKEN_DEEP, "deep")                         \
    X(TOKEN_SHALLOW, "shallow")                   \
    X(TOKEN_SUPER, "super.")                      \
    X(TOKEN_PR, "Pr")                             \
    X(TOKEN_PR_IS, "Pr=")                         \
    X(TOKEN_CLOSE_BRACE, "}")                     \
    X(TOKEN_CLOSE_PARENTHESIS, ")")               \
    X(TOKEN_COMMA, ",")                           \
    X(TOKEN_SEMICOLON, ";")                       \
    X(TOKEN_COLON, ":")                           \
    X(TOKEN_DOT, ".")                             \
    X(TOKEN_EQUALS, "=")                          \
    X(TOKEN_AT, "@")                              \
    X(TOKEN_SKIP, "_")                            \
    X(TOKEN_OUTPUT_ADDRESS, "!&")                 \
    X(TOKEN_ARROW, "->")

#define KIND_CONSTANT(constant, name) constant,
typedef enum {
    NODE_OTHER,
    NODE_END, /* past the last child */
    NAMED_NODES(KIND_CONSTANT) TOKENS(KIND_CONSTANT)
} Kind;

typedef struct {
    uint8_t kind; /* Kind */
    uint8_t op;   /* Operator: of `+`, `+=` and `++` alike */
} SymbolMeaning;

/* Indexed by tree-sitter's symbol. */
const SymbolMeaning *symbol_meanings(Arena *arena);

const char *kind_name(Kind kind);

extern const Dialect SCCHART_DIALECT;

#endif
