-- Burgh for LuaJIT. Each function of burgh.h that takes a world is a method of a world: see docs/lua.md.
local ffi = require("ffi")
local folder = (...):gsub("%.init$", "")
local api = require(folder .. ".api")
local convert = require(folder .. ".convert")

ffi.cdef(api.declarations)
-- A player's machine has the library only by its soname.
local C = ffi.load(os.getenv("BURGH_LIBRARY") or ffi.os == "Linux" and "libburgh.so.0" or "burgh")

local burgh = {C = C, version = ffi.string(C.burgh_version()), NEVER = math.huge, ALWAYS = -math.huge}
local Pack, World = {}, {}
Pack.__index, World.__index = Pack, World
local packs, worlds = setmetatable({}, {__mode = "k"}), setmetatable({}, {__mode = "k"})
-- The most poses that one call may ask for, so that a wrong count cannot take all memory.
local MOST_FILLED = 2 ^ 24

-- Made for the first pack. It is never destroyed, so the handle of a closed world is an error and no more.
local context
local CODES = api.enums.burgh_result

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
local running, log
local ask_game = ffi.cast("double (*)(void*, const char*, const char*)", function(_, player, name)
  local call = running
  local ok, value = pcall(call.game_value, ffi.string(player), ffi.string(name))
  if ok and type(value) == "number" then return value end
  if ok and (value == nil or type(value) == "boolean") then return value and 1 or 0 end
  call.fault = call.fault or (ok and "game_value must give a number or a boolean" or value or "game_value failed")
  return 0
end)

local tell_log = ffi.cast("void (*)(void*, burgh_result, const char*)", function(_, result, message)
  if not log then return end
  -- A call through burgh.C has no record.
  local outer = running
  running = outer or {}
  local ok, fault = pcall(log, CODES[tonumber(result)], ffi.string(message))
  if not ok then running.fault = running.fault or fault or "the log failed" end
  running = outer
end)

local function check_idle()
  if running then error("game_value and the log may not use Burgh", 0) end
end

local function invoke(call, native, ...)
  check_idle()
  running = call
  local result = native(...)
  running = nil
  if call.fault then error(call.fault, 0) end
  if result ~= C.BURGH_OK then error(("%s (%s)"):format(ffi.string(C.burgh_last_error(context)), CODES[tonumber(result)]), 0) end
end
-- Compiled code may not be called back.
jit.off(invoke)

-- A context without a log is never called back, so any call through burgh.C may be compiled.
local has_log
local function the_context()
  if context then return context end
  has_log = log ~= nil
  local def, made = ffi.new("burgh_context_def", {size = ffi.sizeof("burgh_context_def")}), ffi.new("burgh_context*[1]")
  def.log = has_log and tell_log or nil
  local result = C.burgh_create_context(api.revision, def, made)
  if result ~= C.BURGH_OK then error(("cannot start (%s)"):format(CODES[tonumber(result)]), 0) end
  context = made[0]
  return context
end
jit.off(the_context)

--- `log(code, message)` hears of each pack that is opened and each call that Burgh refuses.
burgh.set_log = named("set_log", function(given)
  if given ~= nil and type(given) ~= "function" then error("the log must be a function or nil", 0) end
  if given and context and not has_log then error("set the first log before any pack is opened (state)", 0) end
  log = given
end)

local function handle_of(world)
  check_idle()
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
    invoke(call, native, unpack(arguments, 1, used))
    if not given then return nil end
    local value = convert.read(given, given.shape == "fill" and result or result[0], result_count and result_count[0] or count)
    call.finished = true -- The call's memory had to last until here.
    return value
  end)
end

for name, members in pairs(api.methods) do World[name] = method(name, members) end

local function closer(known, free)
  return named("close", function(object)
    check_idle()
    if known[object] == nil then error("call it with a colon", 0) end
    if known[object] then invoke({}, free, ffi.gc(known[object], nil)) end
    known[object] = false
  end)
end

Pack.close, World.close = closer(packs, C.burgh_close_pack), closer(worlds, C.burgh_destroy_world)

--- An object that owns the handle which `native` gives after these arguments.
local function owner(kind, class, known, free, native, ...)
  local handle, object, arguments = ffi.new(kind), setmetatable({}, class), {...}
  local count = select("#", ...) + 1
  arguments[count] = handle
  local ok, fault = pcall(invoke, {}, native, unpack(arguments, 1, count))
  -- It is there to be freed even if the log then raised an error.
  if handle.slot ~= 0 then known[object] = ffi.gc(handle, free) end
  if not ok then error(fault, 0) end
  return object
end

local function opened(native, ...)
  return owner("burgh_pack", Pack, packs, C.burgh_close_pack, native, the_context(), ...)
end

local function open_file(path)
  return opened(C.burgh_open_pack, (convert.write({}, {shape = "value", type = "string"}, path, "path")))
end

local function create_world(pack)
  local handle = pack_handle(pack) or error("call it with a colon, on a pack", 0)
  return owner("burgh_world", World, worlds, C.burgh_destroy_world, C.burgh_create_world, handle)
end

--- A pack from a file, or from its bytes.
burgh.open_pack = named("open_pack", open_file)
burgh.open_pack_bytes = named("open_pack_bytes", function(bytes)
  return opened(C.burgh_open_pack_bytes, convert.write({}, {shape = "bytes"}, bytes, "bytes"))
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
