-- What the scripted day leaves out: misuse, and the rarer shapes of argument and result.
local burgh = require("burgh")
local heard = {}
burgh.set_log(function(code, message) heard[#heard + 1] = code .. " " .. message end)
local world = burgh.open(arg[1])
local noon = world:find_time(0, 12 * 3600000)

local function equal(got, wanted)
  if got ~= wanted then error(("got %s, wanted %s"):format(tostring(got), tostring(wanted)), 2) end
end

local function fails(words, action, ...)
  local ok, message = pcall(action, ...)
  if ok or not message:find(words, 1, true) then error(("wanted an error with %q, got %s"):format(words, message), 2) end
  return message
end

local function turn(game_value) return {player = "ana", time_ms = noon, resident = "odile", game_value = game_value} end

equal(world:describe_town().name, "Crème")
equal(world:find_resident("odile"), world:resident_at(0))
equal(world:where("odile", noon + 0.5).doing, "work")
equal(world:talking_to("ana"), nil)
equal(world:find_path({x = 4, z = 10}, {x = 5, z = 4, map = "cellar"}).found, true)
world:keep_journal("ana", {})
equal(world:greet(turn()).links[2].text, "purse")
local gift = world:say(turn(), "bread").events[1]
equal(gift.fields.item .. gift.fields.count, "loaf2")
equal(world:read_journal({player = "ana", time_ms = noon, words = "two"}).lines[2].marks[1].text, "two")
local met = world:have_met("ana", {"bram", "odile"})
equal(tostring(met[1]) .. tostring(met[2]), "falsetrue")
world:set_flag("ana", "gold", 3, 0, burgh.NEVER)
equal(world:read_flag("ana", "gold", 1e14), 3)
world:set_override("bram", {order = "put", place = "bakery", yaw = 1}, noon, noon)
equal(world:where("bram", noon + 5000).pose.yaw, 1)
equal(world:next_change("bram", noon + 5000), burgh.NEVER)
world:announce({event = "bell", time_ms = noon, arguments = {strokes = 3, by = "Bram"}})
world:set_body_settings({everyone = true})
world:step(noon)
equal(#world:bodies(), 6)

local copy = burgh.open(arg[1])
copy:apply_changes(world:take_changes())
equal(copy:read_flag("ana", "loaves", noon), 2)
copy:replace_pack(burgh.open_pack_bytes(assert(io.open(arg[1], "rb")):read("*a")))

equal(burgh.code(fails("nobody", world.where, world, "nobody", noon)), "not_found")
fails("checks.lua:", function() world:where("nobody", noon) end)
fails("(out_of_reach)", world.greet, world, {player = "bo", time_ms = noon, resident = "odile", position = {x = 30, z = 10}})
fails("(damaged)", world.load, world, "not a save")
fails("(not_found)", burgh.open, arg[1] .. ".missing")
fails("with a colon", world.step, noon)
fails("time_ms must be a number", world.step, world, "noon")
fails("time_ms must be a number", world.step, world, 0 / 0)
fails("index must be a whole number", world.resident_at, world, -1)
fails("too large", world.poses, world, noon, 0, 2 ^ 31)
fails("has no field playre", world.greet, world, {playre = "ana"})
fails("one of release, absent", world.set_override, world, "bram", {order = "fly"}, noon, noon)
fails("zero byte", world.find_resident, world, "odile\0x")
fails("handle of a burgh_solid", world.remove_solid, world, world:resident_at(0))
local eyes = world:add_observer({spot = {x = 1, z = 1}})
world:remove_observer(eyes)
fails("(handle)", world.remove_observer, world, eyes)
fails("no purse", world.say, world, turn(function() error("no purse") end), "purse")
fails("may not use Burgh", world.say, world, turn(function() world:close() end), "purse")
-- Often enough for the compiler to take an interest.
for _ = 1, 300 do equal(world:say(turn(function() return 9 end), "purse").text, "It is heavy.") end

equal(heard[1], 'ok opened the town "Crème"')
heard = {}
for _ = 1, 300 do
  fails("nobody", world.find_resident, world, "nobody")
  fails("(damaged)", burgh.open_pack_bytes, "no pack")
end
equal(#heard .. heard[1]:match("^%S+") .. heard[600]:match("^%S+"), "600not_founddamaged")
burgh.set_log(function() error("no ink") end)
fails("no ink", burgh.open, arg[1])
burgh.set_log(function() world:close() end)
fails("may not use Burgh", world.find_resident, world, "nobody")
fails("must be a function", burgh.set_log, "loud")
burgh.set_log(nil)

-- Every method, with each kind of value in every place.
local names = {}
for name in pairs(require("burgh.api").methods) do names[#names + 1] = name end
table.sort(names)
for _, name in ipairs(names) do
  pcall(copy[name], copy)
  for _, value in ipairs({0, -1, "odile", {}, true, print}) do
    for count = 1, 5 do pcall(copy[name], copy, unpack({value, value, value, value, value}, 1, count)) end
  end
end

world:close()
world:close()
for _, name in ipairs(names) do fails("the world is closed", world[name], world) end
copy = nil
collectgarbage()
print("passed")
