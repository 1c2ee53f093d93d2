-- Indents by a grammar's indents.scm; docs/editors/languages.md has the captures. A line is placed relative to
-- one above it, and not by its ancestors in the tree, which an unclosed bracket upsets.
local M = {}

---@class tickwise.Line
---@field brackets string[] its captures `open`, `close` and `section`, in order
---@field columns integer[] where each of those starts
---@field role? string the capture that it starts with, after any prefixes; `prefix` if it has only those
---@field is_verbatim? boolean whether it starts within a comment or a string

local ROLES = { item = true, hang = true, heading = true, close = true, prefix = true, bar = true }
local BRACKETS = { open = true, close = true, section = true }

---@param number integer
---@return tickwise.Line
local function read_line(number)
  local parser = assert(vim.treesitter.get_parser())
  local query = assert(vim.treesitter.query.get(parser:lang(), "indents"))
  local line = { brackets = {}, columns = {} } ---@type tickwise.Line
  local text = vim.fn.getline(number)
  local start = text:find("%S")
  for id, node in query:iter_captures(parser:parse()[1]:root(), 0, number - 1, number) do
    local capture = query.captures[id]:gsub("^indent%.", "")
    local row, column, end_row, end_column = node:range()
    if row + 1 < number then
      line.is_verbatim = line.is_verbatim or capture == "verbatim"
    elseif row + 1 == number and not node:missing() then
      if BRACKETS[capture] then
        table.insert(line.brackets, capture)
        table.insert(line.columns, vim.fn.strdisplaywidth(text:sub(1, column)))
      end
      if ROLES[capture] and column + 1 == start then
        line.role = capture
        start = capture == "prefix" and end_row == row and text:find("%S", end_column + 1) or nil
      end
    end
  end
  return line
end

---A line of prefixes takes the role of what they precede.
---@param number integer
---@return string?
local function role_of(number)
  local line = read_line(number)
  if line.role ~= "prefix" then
    return line.role
  end
  while line.role == "prefix" or line.is_verbatim do
    number = vim.fn.nextnonblank(number + 1)
    if number == 0 then
      return "item"
    end
    line = read_line(number)
  end
  return line.role == "close" and "blank" or line.role
end

---How many levels a line lies further in than an earlier one of the same block, if that one can tell.
---@param role? string
---@param earlier? string
---@return integer?
local function levels_from(role, earlier)
  if role == "close" or role == "heading" or role == "bar" then
    return role == earlier and role == "heading" and 0 or nil
  elseif earlier ~= "item" and earlier ~= "hang" and earlier ~= "heading" and earlier ~= "bar" then
    return nil
  elseif not role or role == "blank" then
    return role and 0 or 1
  end
  return (role == "hang" and 1 or 0) - (earlier == "hang" and 1 or 0)
end

---@param number integer
---@param role? string
---@return integer? column that the line is placed by
---@return integer? levels
local function find_anchor(number, role)
  local depth = 0
  for above = number - 1, 1, -1 do
    local line = read_line(above)
    for at = #line.brackets, 1, -1 do
      local bracket = line.brackets[at]
      depth = depth + (bracket == "close" and 1 or bracket == "open" and -1 or 0)
      if depth < 0 and role == "bar" then
        return line.columns[at] + 1, 0
      elseif depth < 0 or depth == 0 and bracket == "section" and role ~= "heading" and role ~= "close" then
        return vim.fn.indent(above), role == "close" and 0 or role == "hang" and 2 or 1
      end
    end
    local levels = depth == 0 and levels_from(role, line.role)
    if levels then
      return vim.fn.indent(above), levels
    end
  end
end

---@param number integer a line of the current buffer, from 1
---@return integer columns -1 leaves the line as it is
function M.of_line(number)
  if read_line(number).is_verbatim then
    return -1
  end
  local anchor, levels = find_anchor(number, not vim.fn.getline(number):find("%S") and "blank" or role_of(number))
  return anchor and math.max(0, anchor + levels * vim.fn.shiftwidth()) or 0
end

return M
