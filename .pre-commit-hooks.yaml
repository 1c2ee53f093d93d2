# For users' projects; see docs/installing.md. They run the `tickwise` that is on the path.
- id: tickwise-check
  name: tickwise check
  description: Refuse programs in which a tick has no outcome, or several.
  entry: tickwise check
  language: system
  files: (?i)\.(sctx|strl|argos|sig)$
- id: tickwise-fmt
  name: tickwise fmt
  description: Indent and space programs.
  entry: tickwise fmt
  language: system
  files: (?i)\.(sctx|strl|argos|sig)$
