; The captures are those of docs/editors/languages.md. The layout is that of `tickwise fmt`.

["{" "("] @indent.open
["}" ")"] @indent.close

[
  (include) (main) (process) (aspect) (marker) (helper) (advice_outputs) (trace)
  (controller) (internal) (when) (local) (init) (state)
] @indent.item
"||" @indent.item
(parallel [(call) (weave)] @indent.item)
(transition) @indent.hang
(ERROR "->" @indent.hang)

(comment) @indent.prefix
[(comment) (unclosed_comment)] @indent.verbatim
