-- The scripted day of day.c.
local ffi = require("ffi")
local burgh = require("burgh")

local HOUR_MS = 3600000
local hash = 2166136261

local function add_text(text)
  for i = 1, #text do hash = tonumber(ffi.cast("uint32_t", 16777619LL * bit.bxor(hash, text:byte(i)))) end
end

local function add(kind, value) add_text(ffi.string(ffi.new(kind .. "[1]", value), 4)) end
local function add_bool(value) add("uint32_t", value and 1 or 0) end
local function report(stage) print(stage .. " " .. bit.tohex(hash)) end

local function add_pose(pose)
  add("uint32_t", pose.spot.map)
  for _, value in ipairs({pose.spot.x, pose.spot.y, pose.spot.z, pose.yaw}) do add("float", value) end
  add_bool(pose.activity == "travel")
  add_bool(pose.present)
end

local function add_reply(reply)
  add_text(reply.text)
  add_bool(reply.open)
  for _, link in ipairs(reply.links) do add_text(reply.text:sub(link.first, link.last)) end
  for _, option in ipairs(reply.options) do add_text(option.id) end
  for _, event in ipairs(reply.events) do add_text(event.type) end
end

local function seek(world, day)
  for hour = 0, 23 do
    for _, pose in ipairs(world:poses(world:find_time(day, hour * HOUR_MS), 0, 6)) do add_pose(pose) end
  end
end

local function talk(world, time_ms)
  local turn = {player = "zoë", time_ms = time_ms, resident = "odile"}
  function turn.game_value(player, name) return player == "zoë" and name == "gold" and 9 end
  add_reply(world:greet(turn))
  add_reply(world:say(turn, "any bread?"))
  add_reply(world:choose(turn, "purse"))
  add_reply(world:say(turn, "bye"))
  add("float", world:read_flag("zoë", "loaves", time_ms))
end

local pack = burgh.open_pack(arg[1])
local world = pack:create_world()
seek(world, 1)
report("seek")

local now_ms = world:find_time(1, 9 * HOUR_MS)
world:add_observer({spot = {x = 12, y = 0, z = 14}, body_radius_m = 0.25})
world:add_solid({base = {x = 14, y = 0, z = 14}, size_m = {x = 1, y = 2, z = 1}})
for _ = 1, 600 do
  world:step(now_ms)
  for _, event in ipairs(world:body_events()) do
    add("uint32_t", event.time_ms)
    add_text(event.place or "")
  end
  for _, body in ipairs(world:bodies()) do add_pose(body.pose) end
  now_ms = now_ms + 50
end
report("step")

talk(world, now_ms)
report("talk")

world:set_fact("rain", 1, now_ms, now_ms)
local save = world:save()
add_text(save)
report("save")

local loaded = pack:create_world()
loaded:load(save)
talk(loaded, now_ms + 1000)
seek(loaded, 2)
report("load")
