; Later patterns win.

(identifier) @variable

[(comment) (unclosed_comment)] @comment
(path) @string.special
(integer) @number
(truth) @boolean
"int" @type.builtin
"pre" @function.builtin

"include" @keyword.import
["main" "process" "toInit" "recovery"] @keyword.function
"controller" @keyword.type
"when" @keyword.conditional
"exported" @keyword.modifier
[
  "internal" "init" "with"
  "joinpoint" "pointcut" "adviceOutputs" "insert" "trace" "this" "target" "recSig" "recAut"
] @keyword

["||" "<|" "->" "/" "=" "|" "&" "~" "<" ">" "+" "-" "*"] @operator
["(" ")" "{" "}"] @punctuation.bracket
["," ";" "."] @punctuation.delimiter

(process name: (identifier) @function)
(aspect name: (identifier) @function)
(main name: (identifier) @function.call)
(call name: (identifier) @function.call)
(process (parameters (parameter name: (identifier) @variable.parameter)))
(aspect (parameters (parameter name: (identifier) @variable.parameter)))

(state name: (identifier) @label)
(init name: (identifier) @label)
(transition target: (identifier) @label)
