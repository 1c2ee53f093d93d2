; Later patterns win.

(identifier) @variable

[(comment) (unclosed_comment)] @comment
[(doc_comment) (line_doc_comment)] @comment.documentation
(string) @string
(host_code) @string.special
[(integer) (negative_number)] @number
(float) @number.float
["true" "false"] @boolean
["null" "_"] @constant.builtin
["this" "super."] @variable.builtin

["bool" "int" "float" "string" "clock" "pure" "void" "signal"] @type.builtin

["scchart" "state" "region" "dataflow" "class" "struct" "enum" "policy"] @keyword.type
["method" "extern"] @keyword.function
"import" @keyword.import
["if" "else"] @keyword.conditional
["for" "while"] @keyword.repeat
"return" @keyword.return
["fby" "sfby" "min" "max"] @keyword.operator
["pre" "val" "print" "random" "randomize"] @function.builtin

[
  "initial" "final" "violation" "connector" "override" "once"
  "input" "output" "const" "global" "static" "host" "ref" "public" "protected" "private"
  "immediate" "delayed" "auto" "undefined" "weak" "strong" "nondeterministic"
  "deep" "deferred" "shallow" "history" "reset"
] @keyword.modifier

[
  "do" "go" "abort" "join" "to" "goto" "entry" "during" "exit" "suspend" "period" "ode"
  "is" "calls" "extends" "label" "schedule" "seq" "conflicting" "commuting" "combine" "none" "Pr" "Pr="
] @keyword

(unary_expression operator: _ @operator)
(assignment operator: _ @operator)
(step operator: _ @operator)
["||" "&&" "|" "^" "&" "!&" "==" "!=" "<" "<=" ">" ">=" "<<" ">>" ">>>" "+" "-" "*" "/" "%" "->" "?" "="] @operator

["(" ")" "[" "]" "{" "}"] @punctuation.bracket
["," ";" ":" "."] @punctuation.delimiter
(generic_parameters ["<" ">"] @punctuation.bracket)
(generic_arguments ["<" ">"] @punctuation.bracket)

(path member: (identifier) @variable.member)
(parameter (declarator name: (identifier) @variable.parameter))
(parameters (declarator name: (identifier) @variable.parameter))
(enum_declaration value: (identifier) @constant)

(method name: (identifier) @function.method)
(call callee: (identifier) @function.call)
(extern_call callee: (identifier) @function.call)

(chart name: _ @type)
(use name: (identifier) @type)
(static_access chart: (identifier) @type)
(generic_parameter name: (identifier) @type)
(class_declaration name: _ @type)
(enum_declaration name: (identifier) @type)
(policy name: (identifier) @type)

(region name: _ @module)
(dataflow name: _ @module)
(state name: (identifier) @label)
(transition target: (identifier) @label)
(label_statement name: (identifier) @label)
(goto_statement name: (identifier) @label)

(annotation "@" @attribute name: _ @attribute)
(extern_name "@" @attribute (identifier) @attribute)
(pragma "#" @keyword.directive name: _ @keyword.directive)
