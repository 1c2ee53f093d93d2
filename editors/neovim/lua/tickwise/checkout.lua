-- The path of the Tickwise checkout that holds this plugin, and with it the grammars.
local this_file = assert(vim.uv.fs_realpath(debug.getinfo(1, "S").source:sub(2)))
return vim.fs.normalize(vim.fs.dirname(this_file) .. "/../../../..", { expand_env = false })
