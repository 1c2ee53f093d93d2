[(process) (aspect) (controller) (internal) (when) (state) (comment)] @fold
