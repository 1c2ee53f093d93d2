if vim.g.loaded_tickwise then
  return
end
vim.g.loaded_tickwise = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("Tickwise needs Neovim 0.11 or later", vim.log.levels.ERROR)
  return
end

local languages = require("tickwise.languages")

for name, language in pairs(languages) do
  local any_case = language.extension:gsub("%a", function(letter)
    return "[" .. letter .. letter:upper() .. "]"
  end)
  vim.filetype.add({ extension = { [language.extension] = name }, pattern = { [".*%." .. any_case] = name } })
end

vim.api.nvim_create_autocmd("FileType", {
  group = vim.api.nvim_create_augroup("tickwise", {}),
  pattern = vim.tbl_keys(languages),
  callback = function(event)
    require("tickwise.buffer").set_up(event.buf, event.match)
  end,
})

vim.api.nvim_create_user_command("Tickwise", function(call)
  require("tickwise.commands").run(call)
end, {
  nargs = "+",
  desc = "Generate code, list a cycle, simulate or draw",
  complete = function(lead, line)
    return require("tickwise.commands").complete(lead, line)
  end,
})

vim.lsp.enable("tickwise")
