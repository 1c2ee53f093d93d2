-- What a file type plugin does, for every language.
local M = {}

local UNDO = "setlocal commentstring< expandtab< shiftwidth< softtabstop< indentexpr< indentkeys<"
  .. " foldmethod< foldexpr< foldlevel< | call v:lua.vim.treesitter.stop()"

---@param name string
local function use_parser(name)
  vim.treesitter.start(0, name)
  vim.bo.indentexpr = "v:lua.require'tickwise.indent'.of_line(v:lnum)"
  -- Only a whole line shows what it is, so Return also indents the line that it ends.
  vim.bo.indentkeys = "0},0),0],0|,!^F,o,O,*<Return>"
  vim.wo[0][0].foldexpr = "v:lua.vim.treesitter.foldexpr()"
  -- Those who have chosen how to fold keep their choice; the others start with all folds open.
  if vim.wo.foldmethod == "manual" then
    vim.wo[0][0].foldlevel = vim.o.foldlevelstart < 0 and 99 or vim.o.foldlevelstart
    vim.wo[0][0].foldmethod = "expr"
  end
end

---@param buffer integer
---@param name string
function M.set_up(buffer, name)
  local options = vim.bo[buffer]
  options.commentstring = require("tickwise.languages")[name].comment
  -- This runs after the user's own file type settings, so it may only replace Neovim's defaults.
  if options.shiftwidth == 8 and not options.expandtab then
    options.expandtab, options.shiftwidth, options.softtabstop = true, 2, -1
  end
  vim.b[buffer].undo_ftplugin = UNDO .. " | " .. (vim.b[buffer].undo_ftplugin or "")
  require("tickwise.grammar").install(name, function(problem)
    if problem then
      vim.notify_once(("Tickwise has no parser for %s: %s"):format(name, problem), vim.log.levels.WARN)
    elseif vim.api.nvim_buf_is_loaded(buffer) and vim.bo[buffer].filetype == name then
      vim.api.nvim_buf_call(buffer, function()
        use_parser(name)
      end)
    end
  end)
  require("tickwise.dap").register()
end

return M
