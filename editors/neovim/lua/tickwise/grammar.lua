-- Installs a grammar of the checkout, parser and queries, into a runtime folder of its own.
local M = {}

local RUNTIME = vim.fs.joinpath(vim.fn.stdpath("cache"), "tickwise")

---Those who wait for a parser that is being built, by its language.
---@type table<string, fun(problem?: string)[]>
local waiting = {}

---@param name string
---@param pattern string a Lua pattern for the file's name
---@param folder string
---@return string[]
local function grammar_files(name, folder, pattern)
  local path = vim.fs.joinpath(require("tickwise.checkout"), "grammar-tree-sitter", name, folder)
  return vim.fs.find(function(file)
    return file:find(pattern) ~= nil
  end, { path = path, limit = math.huge })
end

---@param target string
---@param sources string[]
---@return boolean
local function is_outdated(target, sources)
  return not vim.iter(sources):all(function(source)
    return vim.fn.getftime(source) <= vim.fn.getftime(target)
  end)
end

---Copies, unlike queries that are set from Lua, can be extended in the user's `after/queries`.
---@param name string
local function copy_queries(name)
  local folder = vim.fs.joinpath(RUNTIME, "queries", name)
  vim.fn.mkdir(folder, "p")
  for _, query in ipairs(grammar_files(name, "queries", "%.scm$")) do
    local copy = vim.fs.joinpath(folder, vim.fs.basename(query))
    if is_outdated(copy, { query }) then
      assert(vim.uv.fs_copyfile(query, copy))
    end
  end
end

---@return string[]
local function compiler()
  return vim.split(vim.env.CC or "cc", " ", { trimempty = true })
end

---@param sources string[]
---@param parser string
---@param done fun(problem?: string)
local function compile(sources, parser, done)
  if vim.fn.executable(compiler()[1]) == 0 then
    return done(("there is no C compiler '%s'; install one, or set $CC"):format(compiler()[1]))
  end
  vim.fn.mkdir(vim.fs.dirname(parser), "p")
  -- Another Neovim may have the old parser loaded, so it is replaced and never written over.
  local draft = vim.fs.joinpath(RUNTIME, ("%d-%s"):format(vim.fn.getpid(), vim.fs.basename(parser)))
  local options = { "-shared", "-fPIC", "-O1", "-I", vim.fs.dirname(sources[1]), "-o", draft }
  vim.system(vim.iter({ compiler(), options, sources }):flatten():totable(), {}, function(result)
    local problem = result.code ~= 0 and result.stderr or select(2, vim.uv.fs_rename(draft, parser))
    vim.schedule(function()
      done(problem)
    end)
  end)
end

---@param name string
---@param parser string
---@return string? problem
local function load(name, parser)
  local ran, loaded, problem = pcall(vim.treesitter.language.add, name, { path = parser })
  return ran and problem or not ran and tostring(loaded) or nil
end

---Calls back at once, unless the parser is missing or older than its source and has to be built first.
---@param name string
---@param done fun(problem?: string)
function M.install(name, done)
  local sources = grammar_files(name, "src", "%.c$")
  if #sources == 0 then
    return done("its source is missing; load the plugin from a whole checkout of Tickwise")
  end
  copy_queries(name)
  vim.opt.runtimepath:append(RUNTIME)
  local parser = vim.fs.joinpath(RUNTIME, "parser", name .. ".so")
  if not is_outdated(parser, sources) then
    return done(load(name, parser))
  end
  if waiting[name] then
    return table.insert(waiting[name], done)
  end
  waiting[name] = { done }
  compile(sources, parser, function(problem)
    local callbacks = waiting[name]
    waiting[name] = nil
    for _, callback in ipairs(callbacks) do
      callback(problem or load(name, parser))
    end
  end)
end

return M
