/**
 * @file Argos, with the aspects of Larissa.
 *
 * Conditions and integer expressions share their rules, and every list of parameters may hold initial values.
 * Which is allowed where, and the order of a file's parts, are left to Tickwise, which can say what is wrong.
 */

/// <reference types="tree-sitter-cli/dsl" />
// @ts-check

/** Loosest first. `~` binds between `&` and the comparisons. */
const LEVELS = { "|": 1, "&": 2, "<": 4, ">": 4, "+": 5, "-": 5, "*": 6 };
const NOT = 3;
const SIGN = 7;

/**
 * @param {RuleOrLiteral} rule
 * @param {string} separator
 */
const list = (rule, separator = ",") => seq(rule, repeat(seq(separator, rule)));

/** @param {GrammarSymbols<string>} $ */
const header = ($) => seq(field("name", $.identifier), field("inputs", $.parameters), field("outputs", $.parameters));

export default grammar({
  name: "argos",

  word: ($) => $.identifier,

  extras: ($) => [/[ \t\r\n\f\v]/, $.comment, $.unclosed_comment],

  rules: {
    source_file: ($) => repeat(choice($.include, $.main, $.process, $.aspect)),

    include: ($) => seq("include", list($.path), ";"),
    main: ($) => seq("main", header($)),
    process: ($) => seq("process", header($), $._body),

    parameters: ($) => seq("(", optional(list($.parameter)), ")"),
    parameter: ($) =>
      choice(field("name", $.identifier), seq("int", field("name", $.identifier), optional($._initial_value))),
    _initial_value: ($) => seq("=", field("value", $.number)),
    number: ($) => seq(optional("-"), $.integer),

    // ---- Automata ----

    _body: ($) => seq("{", field("body", $._automaton), "}"),
    _automaton: ($) => choice($.parallel, $._term),
    parallel: ($) => seq($._term, repeat1(seq("||", $._term))),
    _term: ($) => choice($.weave, $._primary),
    weave: ($) => seq($._primary, repeat1(seq("<|", $.call))),
    _primary: ($) => choice($.call, $.controller, $.internal, $.when),

    call: header,
    internal: ($) => seq("internal", optional("exported"), list(field("signal", $.identifier)), $._body),
    when: ($) => seq("when", "(", field("condition", $._expression), ")", $._body),

    controller: ($) => seq("controller", "{", repeat($.local), $.init, repeat($.state), "}"),
    local: ($) => seq("int", field("name", $.identifier), $._initial_value, ";"),
    init: ($) => seq("init", field("name", $.identifier)),
    state: ($) => seq(field("name", $.identifier), choice(seq("{", "}"), $._body), repeat($.transition)),
    transition: ($) =>
      seq(
        "->",
        field("target", $.identifier),
        "with",
        field("condition", $._expression),
        optional(seq("/", list($.output))),
        ";",
      ),
    output: ($) => seq(field("name", $.identifier), optional(seq("=", field("value", $._expression)))),

    // ---- Conditions and integer expressions ----

    _expression: ($) => choice($.identifier, $.integer, $.truth, $.pre, $.group, $.unary, $.binary),
    truth: () => choice("true", "false"),
    pre: ($) => seq("pre", field("name", $.identifier)),
    group: ($) => seq("(", $._expression, ")"),
    unary: ($) => choice(prec(NOT, seq("~", $._expression)), prec(SIGN, seq("-", $._expression))),
    binary: ($) =>
      choice(
        ...Object.entries(LEVELS).map(([operator, level]) =>
          prec.left(level, seq($._expression, operator, $._expression)),
        ),
      ),

    // ---- Aspects ----

    aspect: ($) =>
      seq(
        choice(seq("toInit", header($)), seq("recovery", header($), optional(seq("(", ")")))),
        "{",
        repeat(choice($.marker, $.helper, $.advice_outputs, $.trace)),
        "}",
      ),
    marker: ($) => seq(choice("joinpoint", "recSig"), $.identifier, ";"),
    helper: ($) => seq(choice("pointcut", "recAut", "insert"), $.call, ";"),
    advice_outputs: ($) => seq("adviceOutputs", list($.identifier), ";"),
    trace: ($) => seq("trace", choice("init", "this", "target"), "(", optional(list($.instant, ".")), ")", ";"),
    instant: ($) => list($.literal, "&"),
    literal: ($) => seq(optional("~"), $.identifier),

    // ---- Tokens ----

    identifier: () => /[a-zA-Z_][a-zA-Z0-9_]*/,
    integer: () => /[0-9]+/,
    // It cannot start like a comment.
    path: () => /([^ \t\r\n\f\v,;/]|\/[^ \t\r\n\f\v,;/*])[^ \t\r\n\f\v,;]*/,
    comment: () => token(choice(/\/\/[^\r\n]*/, /\/\*([^*]|\*+[^*/])*\*+\//)),
    unclosed_comment: () => /\/\*([^*]|\*+[^*/])*\**/,
  },
});
