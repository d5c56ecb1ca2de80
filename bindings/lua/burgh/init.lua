-- Burgh for LuaJIT. Each function of burgh.h that takes a world is a method of a world: see docs/lua.md.
local ffi = require("ffi")
local folder = (...):gsub("%.init$", "")
local api = require(folder .. ".api")
local convert = require(folder .. ".convert")

ffi.cdef(api.declarations)
local C = ffi.load(os.getenv("BURGH_LIBRARY") or "burgh")
-- It is never destroyed, so the handle of a closed world is an error and no more.
local made = ffi.new("burgh_context*[1]")
local creation = C.burgh_create_context(api.revision, nil, made)
if creation ~= C.BURGH_OK then error(("burgh: cannot start (%s)"):format(api.enums.burgh_result[tonumber(creation)])) end
local context = made[0]

local burgh = {C = C, version = ffi.string(C.burgh_version()), NEVER = math.huge, ALWAYS = -math.huge}
local Pack, World = {}, {}
Pack.__index, World.__index = Pack, World
local packs, worlds = setmetatable({}, {__mode = "k"}), setmetatable({}, {__mode = "k"})
-- The most poses that one call may ask for, so that a wrong count cannot take all memory.
local MOST_FILLED = 2 ^ 24

local function check(result)
  if result == C.BURGH_OK then return end
  error(("%s (%s)"):format(ffi.string(C.burgh_last_error(context)), api.enums.burgh_result[tonumber(result)]), 0)
end

--- Raises a function's errors at its caller's line, under its name.
local function named(name, action)
  return function(...)
    local ok, result = pcall(action, ...)
    if ok then return result end
    if type(result) == "string" then result = ("burgh: %s: %s"):format(name, result) end
    error(result, 2)
  end
end

--- The code at the end of one of Burgh's errors, such as "out_of_reach", or nil for any other error.
function burgh.code(message)
  return type(message) == "string" and message:match("burgh: .* %(([a-z_]+)%)$") or nil
end

-- An error may not pass through C, so one that the game's function raises waits until the call has returned.
local running
local ask_game = ffi.cast("double (*)(void*, const char*, const char*)", function(_, player, name)
  local call = running
  local ok, value = pcall(call.game_value, ffi.string(player), ffi.string(name))
  if ok and type(value) == "number" then return value end
  if ok and (value == nil or type(value) == "boolean") then return value and 1 or 0 end
  call.fault = call.fault or (ok and "game_value must give a number or a boolean" or value or "game_value failed")
  return 0
end)

local function invoke(call, native, arguments, count)
  running = call
  local result = native(unpack(arguments, 1, count))
  running = nil
  return result
end
-- Compiled code may not be called back.
jit.off(invoke)

local function handle_of(world)
  if running then error("game_value may not use Burgh", 0) end
  if worlds[world] == nil then error("call it with a colon, on a world", 0) end
  return worlds[world] or error("the world is closed (handle)", 0)
end

local function pack_handle(pack)
  if packs[pack] == false then error("the pack is closed (handle)", 0) end
  return packs[pack]
end

local function method(name, members)
  local native = C["burgh_" .. name]
  local last = members[#members]
  local given = last and last.out and last
  local taken = #members - (given and 1 or 0)
  return named(name, function(world, ...)
    local arguments, used, count = {handle_of(world)}, 1, nil
    if select("#", ...) > taken then error(("it takes %d arguments at most"):format(taken), 0) end
    local call = {world = world, library = C, ask_game = ask_game, pack_handle = pack_handle}
    for i = 1, taken do
      local member = members[i]
      local value, size = convert.write(call, member, (select(i, ...)), member.name)
      used = used + 1
      arguments[used] = value
      if member.count then
        used = used + 1
        arguments[used] = size
      end
      count = member.name == "count" and value or member.count and size or count
    end
    local result, result_count
    if given then
      local element = given.shape == "bytes" and "void" or given.stored or given.type
      if given.shape == "fill" and count > MOST_FILLED then error("count is too large (argument)", 0) end
      local pointed = given.shape ~= "value" and given.shape ~= "fill"
      result = convert.array(call, pointed and element .. " const*" or element, given.shape == "fill" and count or 1)
      used = used + 1
      arguments[used] = result
      if pointed and given.count then
        result_count = convert.array(call, "size_t", 1)
        used = used + 1
        arguments[used] = result_count
      end
    end
    local outcome = invoke(call, native, arguments, used)
    if call.fault then error(call.fault, 0) end
    check(outcome)
    if not given then return nil end
    local value = convert.read(given, given.shape == "fill" and result or result[0], result_count and result_count[0] or count)
    call.finished = true -- The call's memory had to last until here.
    return value
  end)
end

for name, members in pairs(api.methods) do World[name] = method(name, members) end

local function closer(known, free)
  return named("close", function(object)
    if running then error("game_value may not use Burgh", 0) end
    if known[object] == nil then error("call it with a colon", 0) end
    if known[object] then check(free(ffi.gc(known[object], nil))) end
    known[object] = false
  end)
end

Pack.close, World.close = closer(packs, C.burgh_close_pack), closer(worlds, C.burgh_destroy_world)

local function opened(open)
  local handle, pack = ffi.new("burgh_pack"), setmetatable({}, Pack)
  check(open(handle))
  packs[pack] = ffi.gc(handle, C.burgh_close_pack)
  return pack
end

local function open_file(path)
  path = convert.write({}, {shape = "value", type = "string"}, path, "path")
  return opened(function(handle) return C.burgh_open_pack(context, path, handle) end)
end

local function create_world(pack)
  local handle, world = ffi.new("burgh_world"), setmetatable({}, World)
  check(C.burgh_create_world(pack_handle(pack) or error("call it with a colon, on a pack", 0), handle))
  worlds[world] = ffi.gc(handle, C.burgh_destroy_world)
  return world
end

--- A pack from a file, or from its bytes.
burgh.open_pack = named("open_pack", open_file)
burgh.open_pack_bytes = named("open_pack_bytes", function(bytes)
  local data, size = convert.write({}, {shape = "bytes"}, bytes, "bytes")
  return opened(function(handle) return C.burgh_open_pack_bytes(context, data, size, handle) end)
end)
Pack.create_world = named("create_world", create_world)
--- The burgh_world, for calls through burgh.C.
World.handle = named("handle", handle_of)

--- A world from a pack's file.
burgh.open = named("open", function(path)
  local pack = open_file(path)
  local world = create_world(pack)
  pack:close()
  return world
end)

return burgh
