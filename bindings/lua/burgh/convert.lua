-- Lua values to C and back, as api.lua describes them. Whatever does not fit is an error before C sees it.
local ffi = require("ffi")
local api = require((...):gsub("convert$", "api"))

local convert = {}

local NEVER, ALWAYS = 0x7fffffffffffffffLL, -0x7fffffffffffffffLL - 1
local ON_GROUND = -1e30
local EXACT = 2 ^ 53
local RANGES = {
  uint8_t = {0, 255}, int32_t = {-2 ^ 31, 2 ^ 31 - 1}, uint32_t = {0, 2 ^ 32 - 1},
  int64_t = {-EXACT, EXACT}, uint64_t = {0, EXACT}, size_t = {0, EXACT},
}
local SPOT_KEYS = {x = true, y = true, z = true, map = true}
local POINT_KEYS = {x = true, y = true, z = true}

local array_types = setmetatable({}, {__index = function(known, element)
  known[element] = ffi.typeof(element .. "[?]")
  return known[element]
end})

--- Zeroed memory that lasts as long as the call.
function convert.array(call, element, count)
  local memory = array_types[element](count)
  call[#call + 1] = memory
  return memory
end

local function wrong(name, wanted, value)
  local got = type(value) == "string" and ("%q"):format(value) or type(value) == "number" and value or type(value)
  error(("%s must be %s, not %s"):format(name, wanted, tostring(got)), 0)
end

-- There is one table for each handle, so handles compare with == and can be keys.
local handles, handle_of = setmetatable({}, {__mode = "v"}), setmetatable({}, {__mode = "k"})

local function read_handle(kind, raw)
  if raw.slot == 0 then return nil end
  local key = kind .. " " .. raw.slot .. "." .. raw.generation
  local handle = handles[key]
  if not handle then
    handle = setmetatable({}, {__tostring = function() return key end})
    handles[key], handle_of[handle] = handle, {kind = kind, slot = raw.slot, generation = raw.generation}
  end
  return handle
end

local read_member

local function read_value(kind, raw, text)
  if kind == "string" then return raw ~= nil and ffi.string(raw) or nil end
  if kind == "bool" then return raw end
  if kind == "int64_t" and (raw == NEVER or raw == ALWAYS) then return raw > 0 and math.huge or -math.huge end
  if kind == "uint64_t" and raw > EXACT then return raw end
  if api.enums[kind] then return api.enums[kind][tonumber(raw)] end
  local struct = api.structs[kind]
  if not struct then return tonumber(raw) end
  if struct.handle then return read_handle(kind, raw) end
  if kind == "burgh_spot" then return {x = raw.position.x, y = raw.position.y, z = raw.position.z, map = raw.map} end
  local value = {}
  for _, member in ipairs(struct) do
    local count = member.count and raw[member.count]
    local marks_text = api.structs[member.type] and api.structs[member.type].span
    value[member.name] = read_member(member, raw[member.name], count, marks_text and ffi.string(raw.text))
  end
  if struct.span then
    value.first, value.last, value.start, value["end"] = value.start + 1, value["end"], nil, nil
    value.text = text:sub(value.first, value.last)
  end
  return value
end

function read_member(member, raw, count, text)
  local shape = member.shape
  if shape == "value" then return read_value(member.type, raw, text) end
  if shape == "optional" and raw ~= nil then return read_value(member.type, raw[0], text) end
  if shape == "bytes" then return count > 0 and ffi.string(raw, count) or "" end
  if shape ~= "list" and shape ~= "fill" then return nil end
  local list = {}
  for i = 0, tonumber(count) - 1 do
    local item = read_value(member.type, raw[i], text)
    if member.type == "burgh_field" then list[item.name] = item.text or item.number else list[i + 1] = item end
  end
  return list
end

local function write_number(kind, value, name)
  if kind == "uint64_t" and ffi.istype("uint64_t", value) then return value end
  if type(value) ~= "number" or value ~= value then wrong(name, "a number", value) end
  local range = RANGES[kind]
  if not range then return value end
  if kind == "int64_t" and math.abs(value) == math.huge then return value > 0 and NEVER or ALWAYS end
  -- A game's clock is seldom a whole number of milliseconds.
  if name:find("_ms$") then value = math.floor(value) end
  if value % 1 ~= 0 or value < range[1] or value > range[2] then
    wrong(name, ("a whole number from %.0f to %.0f"):format(range[1], range[2]), value)
  end
  return value
end

local function write_enum(kind, value, name)
  local names = {}
  for number = 0, #api.enums[kind] do
    if api.enums[kind][number] == value then return number end
    names[number + 1] = api.enums[kind][number]
  end
  wrong(name, "one of " .. table.concat(names, ", "), value)
end

local function check_keys(value, keys, name)
  if type(value) ~= "table" then wrong(name, "a table", value) end
  for key in pairs(value) do
    if not keys[key] then error(("%s has no field %s"):format(name, tostring(key)), 0) end
  end
end

local function write_point(value, name)
  return ffi.new("burgh_vec3", write_number("float", value.x, name .. ".x"),
    write_number("float", value.y or ON_GROUND, name .. ".y"), write_number("float", value.z, name .. ".z"))
end

local write_member

local function write_struct(call, kind, value, name)
  local struct = api.structs[kind]
  if not struct.keys then
    struct.keys = {}
    for _, member in ipairs(struct) do struct.keys[member.name] = member.shape ~= "hidden" and member.shape ~= "own_size" end
  end
  check_keys(value, struct.keys, name)
  local raw = ffi.new(kind)
  if struct.default then call.library[struct.default](raw, ffi.sizeof(kind)) end
  for _, member in ipairs(struct) do
    if member.shape == "own_size" then
      raw.size = ffi.sizeof(kind)
    elseif value[member.name] ~= nil then
      local written, count = write_member(call, member, value[member.name], name .. "." .. member.name)
      raw[member.name] = written
      if member.count then raw[member.count] = count end
    end
  end
  return raw
end

local function write_value(call, kind, value, name)
  if kind == "string" then
    if value == nil then return nil end
    if type(value) ~= "string" or value:find("\0", 1, true) then wrong(name, "a string without a zero byte", value) end
    call[#call + 1] = value
    return value
  end
  if kind == "bool" then
    if type(value) ~= "boolean" then wrong(name, "true or false", value) end
    return value
  end
  if api.enums[kind] then return write_enum(kind, value, name) end
  if not api.structs[kind] then return write_number(kind, value, name) end
  if kind == "burgh_pack" then return call.pack_handle(value) or wrong(name, "a pack", value) end
  if kind == "burgh_resident" and type(value) == "string" then value = call.world:find_resident(value) end
  if api.structs[kind].handle then
    local handle = handle_of[value]
    if not handle or handle.kind ~= kind then wrong(name, "a handle of a " .. kind, value) end
    return ffi.new(kind, handle.slot, handle.generation)
  end
  if kind == "burgh_vec3" then
    check_keys(value, POINT_KEYS, name)
    return write_point(value, name)
  end
  if kind == "burgh_spot" then
    check_keys(value, SPOT_KEYS, name)
    local map = type(value.map) == "string" and call.world:find_map(value.map) or value.map or 0
    return ffi.new(kind, write_point(value, name), write_number("uint32_t", map, name .. ".map"))
  end
  return write_struct(call, kind, value, name)
end

local function fields_of(values)
  local fields = {}
  for name, value in pairs(values) do
    fields[#fields + 1] = {name = name, [type(value) == "string" and "text" or "number"] = value}
  end
  table.sort(fields, function(a, b) return tostring(a.name) < tostring(b.name) end)
  return fields
end

function write_member(call, member, value, name)
  local shape = member.shape
  if shape == "value" then return write_value(call, member.type, value, name) end
  if shape == "game_value" then
    if type(value) ~= "function" then wrong(name, "a function", value) end
    call.game_value = value
    return call.ask_game
  end
  if shape == "text" or shape == "bytes" then
    if type(value) ~= "string" then wrong(name, "a string", value) end
    call[#call + 1] = value
    return value, #value
  end
  if value == nil then return nil, 0 end
  if shape == "optional" then
    local memory = convert.array(call, member.stored or member.type, 1)
    memory[0] = write_value(call, member.type, value, name)
    return memory
  end
  if type(value) ~= "table" then wrong(name, "a table", value) end
  local items = member.type == "burgh_field" and fields_of(value) or value
  if #items == 0 and next(items) ~= nil then error(name .. " must be a list", 0) end
  local memory = convert.array(call, member.stored or member.type, #items)
  for i = 1, #items do memory[i - 1] = write_value(call, member.type, items[i], ("%s[%d]"):format(name, i)) end
  return memory, #items
end

convert.read, convert.write = read_member, write_member
return convert
