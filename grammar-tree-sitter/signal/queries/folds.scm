[(module_definition) (model) (composition) (locals) (pragma_list) (comment)] @fold
