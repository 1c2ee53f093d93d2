/**
 * @file The textual syntax of SCCharts.
 *
 * A body is a flat list: annotations precede what they annotate, transitions follow their state, and the
 * contents of `region R:` follow it, all as siblings. That needs no lookahead, keeps trees shallow, and lets
 * a half-typed line cost nothing around it. The order of members and modifiers, and which operands an
 * operator takes, are left to Tickwise's reader, which can say what is wrong.
 */

/// <reference types="tree-sitter-cli/dsl" />
// @ts-check

/** Loosest first. The conditional and the stream operators bind tighter than a sign. */
const BINARY_LEVELS = [
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!=", "<", "<=", ">", ">="],
  ["<<", ">>", ">>>"],
  ["+", "-"],
  ["*", "/", "%"],
];
const UNARY = BINARY_LEVELS.length + 1;
const CONDITIONAL = UNARY + 1;
const STREAM_LEVELS = [["->"], ["fby"], ["sfby"]];

const WORD = /([a-zA-Z]|_[a-zA-Z0-9_])[a-zA-Z0-9_]*'*/;

const ASSIGNMENTS = "= += -= *= /= %= &= |= ^= <<= >>= >>>= min= max=".split(" ");

/** @param {RuleOrLiteral} rule */
const commaList = (rule) => seq(rule, repeat(seq(",", rule)));

/** @param {RuleOrLiteral} rule */
const parenthesisedList = (rule) => seq("(", optional(commaList(rule)), ")");

/** @param {RuleOrLiteral[]} items */
const anyOf = (...items) => repeat(choice(...items));

/** @param {GrammarSymbols<string>} $ */
const nameAnnotations = ($) => repeat(alias($._name_annotation, $.annotation));

/** @param {string[]} tokens */
const oneOf = (tokens) => (tokens.length > 1 ? choice(...tokens) : tokens[0]);

const access = choice("public", "protected", "private");
const delay = choice("immediate", "delayed", "auto", "undefined");
const valueType = choice("bool", "int", "float", "string");
const protocol = choice("conflicting", "commuting");

export default grammar({
  name: "sctx",

  word: ($) => $.identifier,

  extras: ($) => [/[ \t\r\n]/, $.comment, $.doc_comment, $.line_doc_comment, $.unclosed_comment],

  inline: ($) => [$._name, $._type, $._variable_type, $._declarators, $._reference, $._dotted_name, $._declaration],

  // Each is settled within a few tokens. Most ask whether a name is an annotation's value or what it annotates.
  conflicts: ($) => [
    [$.annotation],
    [$.schedule_clause],
    [$.class_declaration],
    [$.method],
    [$._class_method],
  ],

  rules: {
    source_file: ($) => anyOf($.pragma, $.import, $.annotation, $.chart),

    pragma: ($) => seq("#", field("name", $._dotted_name), optional(choice(commaList($._value), $.json_object))),

    import: ($) => seq("import", choice($.string, $._dotted_name)),

    chart: ($) =>
      seq(
        "scchart",
        field("name", $._dotted_name),
        optional($.string),
        optional($.generic_parameters),
        optional($.bases),
        $.body,
      ),

    generic_parameters: ($) => seq("<", commaList(seq(nameAnnotations($), $.generic_parameter)), ">"),

    generic_parameter: ($) =>
      seq(field("name", $._name), optional(seq("is", choice($._type, seq(optional("ref"), $._name))))),

    bases: ($) => seq("extends", commaList($.use)),

    use: ($) =>
      seq(optional("super."), field("name", $._name), optional($.generic_arguments), optional($.bindings)),

    generic_arguments: ($) =>
      seq("<", commaList(choice($._type, $._literal, $._reference, alias($._generic_use, $.use))), ">"),

    _generic_use: ($) => seq(field("name", $._name), $.generic_arguments),

    bindings: ($) => parenthesisedList($.binding),

    binding: ($) =>
      seq(choice($._expression, $.address, "this"), optional(seq("to", field("formal", $._reference)))),

    body: ($) =>
      seq(
        "{",
        anyOf($.annotation, $._declaration, $.method, $.action, $.state, $.transition, $.region, $.dataflow),
        "}",
      ),

    // ---- States and regions ----

    state: ($) =>
      prec.right(
        seq(
          anyOf("initial", "final", "violation", "connector"),
          "state",
          field("name", $._name),
          optional($.string),
          optional(
            choice(
              seq(choice("is", "calls"), $.use, optional($.schedule_clause)),
              seq(optional($.bases), optional($.schedule_clause), $.body),
            ),
          ),
        ),
      ),

    region: ($) =>
      prec.right(
        seq(
          optional(choice("abort", "final", seq("override", optional("final")))),
          "region",
          optional(field("name", $._dotted_name)),
          optional($.string),
          choice(
            seq("is", $.use, optional($.counter), optional($.schedule_clause)),
            seq(optional($.counter), optional($.schedule_clause), choice($.body, ":")),
          ),
        ),
      ),

    dataflow: ($) =>
      prec.right(
        seq(
          optional("override"),
          "dataflow",
          optional(field("name", $._dotted_name)),
          optional($.string),
          optional($.counter),
          optional($.schedule_clause),
          optional("once"),
          choice(seq("{", repeat($._flow), "}"), seq(":", repeat($._flow))),
        ),
      ),

    _flow: ($) => choice($.annotation, $._declaration, $.equation),

    equation: ($) => prec.right(seq($.assignment, optional($.schedule_clause), optional(choice(";", "seq")))),

    counter: ($) => seq("for", field("name", $._name), ":", $._bound, optional(seq("to", $._bound))),

    _bound: ($) => choice($.integer, $._reference),

    schedule_clause: ($) => seq("schedule", $._name, $.integer, repeat(seq($._name, $.integer))),

    // ---- Transitions and actions ----

    transition: ($) =>
      seq(
        optional(delay),
        optional($.trigger),
        optional($.effects),
        choice("go", "abort", "join"),
        "to",
        field("target", $._name),
        optional(seq(optional("deep"), "deferred")),
        optional(choice(seq(optional("shallow"), "history"), "reset")),
        optional($.label),
      ),

    action: ($) =>
      prec.right(
        seq(
          choice(
            seq(
              optional(choice("weak", "strong")),
              choice("entry", "exit"),
              optional(alias($._uncounted_trigger, $.trigger)),
              optional($.effects),
            ),
            seq(optional(delay), "during", optional($.trigger), optional($.effects)),
            seq(optional(delay), optional("weak"), "suspend", optional($.trigger)),
            seq(optional(delay), "period", $._expression),
            seq("ode", $._effect),
          ),
          optional($.label),
        ),
      ),

    trigger: ($) =>
      prec.right(
        seq(
          "if",
          optional($.count),
          $._expression,
          optional($.schedule_clause),
          optional(seq("Pr=", $.float)),
          optional("nondeterministic"),
        ),
      ),

    // An integer is a count whenever an expression can start after it, as in `if 2 - x > 0`.
    count: ($) => prec(1, $.integer),

    _uncounted_trigger: ($) =>
      prec.right(seq("if", $._expression, optional($.schedule_clause), optional(seq("Pr", $.float)))),

    effects: ($) => seq("do", $._effect, repeat(seq(";", $._effect))),

    _effect: ($) =>
      prec.right(
        seq(
          repeat($.annotation),
          choice(seq(choice($._command, $._reference), optional($.schedule_clause)), $.block),
        ),
      ),

    _command: ($) => choice($.assignment, $.step, $.call, $.extern_call, $.print, $.random, $.host_code),

    assignment: ($) =>
      seq(field("target", $._reference), field("operator", choice(...ASSIGNMENTS)), field("value", $._expression)),

    step: ($) => seq(field("target", $._reference), field("operator", choice("++", "--"))),

    print: ($) => seq("print", $.arguments),

    label: ($) => seq("label", $.string),

    // ---- Declarations ----

    _declaration: ($) =>
      choice(
        $.variable_declaration,
        $.ref_declaration,
        $.extern_declaration,
        $.schedule_declaration,
        $.class_declaration,
        $.enum_declaration,
      ),

    _qualifier: () => choice("input", "output", "const", "global", "static"),

    _type: () => choice(valueType, "clock", "pure"),

    variable_declaration: ($) =>
      seq(optional(access), repeat($._qualifier), $._variable_type, $._declarators),

    _variable_type: ($) => choice($._type, seq("signal", optional($._type)), seq("host", $.string)),

    _declarators: ($) => commaList(seq(nameAnnotations($), $.declarator)),

    declarator: ($) =>
      seq(
        field("name", $._name),
        repeat($.index),
        optional(seq("=", $._expression)),
        optional(seq("combine", choice("+", "*", "&", "|", "min", "max", "none", "host"))),
        optional($.label),
      ),

    ref_declaration: ($) =>
      seq(
        optional(access),
        repeat($._qualifier),
        "ref",
        alias($._type_use, $.use),
        commaList(seq(nameAnnotations($), alias($._ref_declarator, $.declarator))),
      ),

    _type_use: ($) =>
      seq(optional(seq($._name, ".")), field("name", $._name), optional($.generic_arguments)),

    _ref_declarator: ($) =>
      seq(
        field("name", $._name),
        repeat($.index),
        optional($.generic_arguments),
        optional($.bindings),
        optional(seq("=", $._expression)),
        optional($.label),
      ),

    extern_declaration: ($) => seq(optional(access), "extern", commaList($.extern_name), $._declarators),

    extern_name: ($) => seq(repeat(seq("@", $._dotted_name)), $.string),

    schedule_declaration: ($) =>
      seq(
        optional(access),
        "schedule",
        optional($.string),
        optional(seq("global", protocol)),
        optional(seq("{", commaList(protocol), "}")),
        $._declarators,
      ),

    enum_declaration: ($) =>
      seq(
        optional(access),
        optional("host"),
        "enum",
        nameAnnotations($),
        field("name", $._name),
        optional($.string),
        "{",
        commaList(seq(nameAnnotations($), field("value", $._name))),
        "}",
      ),

    class_declaration: ($) =>
      seq(
        optional(access),
        optional("host"),
        choice("class", "struct"),
        optional(field("name", choice($.string, $._dotted_name))),
        $.class_body,
        optional(prec.dynamic(2, commaList(seq(repeat($.annotation), $.declarator)))),
      ),

    class_body: ($) =>
      seq("{", optional($.policy), anyOf($.annotation, $._declaration, alias($._class_method, $.method)), "}"),

    method: ($) => seq(optional(choice(access, "override")), "method", nameAnnotations($), signatureAndBody($)),

    _class_method: ($) => seq(optional(access), signatureAndBody($)),

    // In `int a, b` the second name shares the type of the first.
    parameters: ($) =>
      seq(
        "(",
        optional(
          seq(
            repeat($.annotation),
            $.parameter,
            repeat(seq(",", repeat($.annotation), choice($.parameter, $.declarator))),
          ),
        ),
        ")",
      ),

    parameter: ($) => seq(repeat($._qualifier), $._variable_type, nameAnnotations($), $.declarator),

    policy: ($) =>
      seq("policy", field("name", $._name), optional($.string), alias($._policy_body, $.body)),

    _policy_body: ($) =>
      seq(
        "{",
        anyOf(
          $.annotation,
          $._declaration,
          alias($._policy_state, $.state),
          alias($._policy_transition, $.transition),
        ),
        "}",
      ),

    _policy_state: ($) => seq(optional("initial"), "state", field("name", $._name), optional($.string)),

    _policy_transition: ($) =>
      seq(
        optional(seq(alias($._policy_trigger, $.trigger), optional(alias($._blocked_methods, $.effects)))),
        "go",
        "to",
        field("target", $._name),
        optional($.label),
      ),

    _policy_trigger: ($) => seq("if", $._expression),

    _blocked_methods: ($) => seq(":", commaList($._reference)),

    // ---- Statements ----

    block: ($) =>
      seq(
        "{",
        anyOf(
          $.annotation,
          $._local,
          $._command_statement,
          $.block,
          $.if_statement,
          $.else_clause,
          $.for_statement,
          $.while_statement,
          $.label_statement,
          $._jump,
          $.return_statement,
        ),
        "}",
      ),

    _local: ($) => seq($._declaration, optional(";")),

    _command_statement: ($) => prec.right(seq($._command, optional($.schedule_clause), optional(";"))),

    _jump: ($) => seq($.goto_statement, optional(";")),

    if_statement: ($) => seq("if", $._expression, optional($.schedule_clause), $.block, optional(";")),

    else_clause: ($) => seq("else", choice(seq($.block, optional(";")), $.if_statement)),

    for_statement: ($) =>
      seq(
        "for",
        "(",
        optional(choice(alias($._loop_counter, $.parameter), $._loop_step)),
        ";",
        $._expression,
        ";",
        optional($._loop_step),
        ")",
        $.block,
        optional(";"),
      ),

    _loop_counter: ($) => seq(choice($._type, seq("host", $.string)), nameAnnotations($), $.declarator),

    _loop_step: ($) => choice($.assignment, $.step, $._expression),

    while_statement: ($) => seq("while", "(", $._expression, ")", $.block, optional(";")),

    label_statement: ($) => seq(field("name", $._name), ":"),

    goto_statement: ($) => seq("goto", field("name", $._name)),

    return_statement: ($) => seq("return", $._expression),

    // ---- Expressions ----

    _expression: ($) =>
      choice(
        $._reference,
        $._literal,
        "null",
        $.parenthesized_expression,
        $.unary_expression,
        $.binary_expression,
        $.conditional_expression,
        $.vector,
        $.range,
        $.call,
        $.extern_call,
        $.random,
        $.signal_test,
        $.static_access,
        $.state_test,
        $.host_code,
        $.annotated_host_code,
      ),

    _literal: ($) => choice($.integer, $.float, $.string, "true", "false"),

    _reference: ($) => choice($._name, $.path),

    path: ($) => seq($._name, repeat1(choice($.index, seq(".", field("member", $._name))))),

    index: ($) => seq("[", $._expression, "]"),

    parenthesized_expression: ($) => seq("(", $._expression, ")"),

    unary_expression: ($) => prec(UNARY, seq(field("operator", choice("-", "!", "~")), $._expression)),

    binary_expression: ($) => {
      /** @type {(first: number) => (operators: string[], level: number) => Rule} */
      const from = (first) => (operators, level) =>
        prec.left(first + level, seq($._expression, field("operator", oneOf(operators)), $._expression));
      return choice(...BINARY_LEVELS.map(from(1)), ...STREAM_LEVELS.map(from(CONDITIONAL + 1)));
    },

    conditional_expression: ($) =>
      prec.right(CONDITIONAL, seq($._expression, "?", $._expression, optional(seq(":", $._expression)))),

    vector: ($) => seq("{", commaList(choice($._expression, "_")), "}"),

    range: ($) => seq("{", $.integer, "to", $._bound, "}"),

    call: ($) => seq(optional("super."), field("callee", $._reference), $.arguments),

    extern_call: ($) => seq("extern", field("callee", $._name), $.arguments),

    arguments: ($) => parenthesisedList(choice($._expression, $.address)),

    address: ($) => seq(choice("&", "!&"), $._reference),

    random: ($) => seq(choice("random", "randomize"), optional($.arguments)),

    signal_test: ($) => seq(choice("pre", "val"), "(", $._expression, optional(seq(",", $._reference)), ")"),

    static_access: ($) => seq("scchart", "(", field("chart", $._name), ")", ".", $._reference),

    state_test: ($) =>
      prec.right(
        seq("state", "(", optional(seq($._name, ".")), $._name, ")", optional($.schedule_clause)),
      ),

    annotated_host_code: ($) => seq(repeat1($.annotation), $.host_code),

    // ---- Annotations ----

    annotation: ($) =>
      seq(
        "@",
        field("name", $._dotted_name),
        optional(prec.dynamic(1, choice(seq(optional($.key), commaList($._value)), $.json_object))),
      ),

    // Before a declared name, a bare word is that name and never a value.
    _name_annotation: ($) =>
      seq(
        "@",
        field("name", $._dotted_name),
        optional(choice(seq(optional($.key), commaList($.string)), $.json_object)),
      ),

    key: ($) => seq("[", $._dotted_name, "]"),

    _value: ($) => choice($._dotted_name, $._literal, $.negative_number),

    _dotted_name: ($) => choice($._name, $.dotted_name),

    dotted_name: ($) =>
      seq($._name, choice(seq(repeat1(seq(choice(".", "-"), $._name)), optional($.serial)), $.serial)),

    json_object: ($) => seq("{", optional(commaList(seq($.string, ":", $._json_value))), "}"),

    json_array: ($) => seq("[", optional(commaList($._json_value)), "]"),

    _json_value: ($) => choice($.json_object, $.json_array, $._literal, "null"),

    // ---- Tokens ----

    // Were `^` part of the word token, its clash with the operator would keep keywords from being extracted.
    _name: ($) => choice($.identifier, alias($._escaped_identifier, $.identifier)),

    identifier: () => WORD,

    _escaped_identifier: () => token(seq("^", WORD)),

    serial: () => /#[0-9]+/,

    integer: () => /[0-9]+/,

    float: () => /[0-9]+(\.[0-9]*([eE][+-]?[0-9]+)?f?|f)/,

    negative_number: () => /-[ \t]*[0-9]+(\.[0-9]*([eE][+-]?[0-9]+)?)?f?/,

    // The closing quote is optional for the reason given at unclosed_comment.
    string: () => /"([^"\\]|\\(.|\n))*["\\]?/,

    host_code: () => /`[^`]*`/,

    comment: () => token(choice(/\/\/([^*\r\n][^\r\n]*)?/, "/**/", /\/\*[^*]+\*+([^/*][^*]*\*+)*\//)),

    doc_comment: () => /\/\*\*(\*+\/|\**[^/*][^*]*\*+([^/*][^*]*\*+)*\/)/,

    // Without a token for it, the lexer would scan to the end of the file from every opener inside it.
    unclosed_comment: () => /\/\*([^*]|\*+[^*/])*\**/,

    line_doc_comment: () => /\/\/\*[^\r\n]*/,
  },
});

/** @param {GrammarSymbols<string>} $ */
function signatureAndBody($) {
  return seq(
    optional(seq(choice("void", valueType), nameAnnotations($))),
    field("name", $._name),
    $.parameters,
    optional($.schedule_clause),
    optional($.block),
  );
}
