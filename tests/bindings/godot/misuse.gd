extends "case.gd"

var world := BurghWorld.new()


func refused(result: Variant, code: int, words := "") -> void:
	equal([result, world.get_error(), words in world.get_error_message() or not words], [null, code, true])


func run() -> void:
	var path := ProjectSettings.globalize_path("res://test.burgh")
	equal(world.open(path), true)
	var noon: int = world.find_time(0, 12 * 3_600_000)
	refused(world.where("nobody", noon), BurghWorld.ERROR_NOT_FOUND)
	world.set_quiet(true)
	refused(world.where(12345, noon), BurghWorld.ERROR_HANDLE)
	refused(world.step("noon"), BurghWorld.ERROR_ARGUMENT, "time_ms must be a whole number")
	refused(world.step(NAN), BurghWorld.ERROR_ARGUMENT)
	refused(world.poses(noon, 0, 1 << 31), BurghWorld.ERROR_ARGUMENT)
	refused(world.greet({playre = "ana"}), BurghWorld.ERROR_ARGUMENT, "no field playre")
	refused(world.set_override("bram", {order = 99}, noon, noon), BurghWorld.ERROR_ARGUMENT, "from 0 to 6")
	refused(world.load(PackedByteArray([1, 2, 3])), BurghWorld.ERROR_DAMAGED)
	refused(world.open(PackedByteArray([1, 2, 3])), BurghWorld.ERROR_DAMAGED)
	var turn := {player = "ana", time_ms = noon, resident = "odile", game_value = func() -> int: return 1}
	refused(world.say(turn, "purse"), BurghWorld.ERROR_ARGUMENT, "game_value")
	turn.game_value = func(_player: String, _name: String) -> int: return 9 if world.close() == null else 0
	equal(world.say(turn, "purse").text, "It is heavy.")
	turn.erase("game_value")

	var heard := []
	world.set_log(func(code: int, message: String) -> void: heard.append([code, "nobody" in message, world.close()]))
	refused(world.where("nobody", noon), BurghWorld.ERROR_NOT_FOUND)
	refused(world.set_log("loud"), BurghWorld.ERROR_ARGUMENT, "Callable")
	world.set_log(null)
	world.where("nobody", noon)
	equal(heard, [[BurghWorld.ERROR_NOT_FOUND, true, null]])

	# The rarer shapes of argument and result.
	equal(world.say(turn, "bread").events[0].fields, {"item": "loaf", "count": 2.0})
	equal(world.have_met("ana", ["bram", world.find_resident("odile")]), [false, true])
	equal(world.find_path(Vector2(4, 10), {position = Vector2(5, 4), map = "cellar"}).found, true)
	equal(world.announce({event = "bell", time_ms = noon, arguments = {strokes = 3, by = "Bram"}}), true)
	world.set_override("bram", {order = BurghWorld.ORDER_PUT, place = "bakery", yaw = 1}, noon, noon)
	equal(world.where("bram", noon + 5000).pose.yaw, 1.0)
	world.set_body_settings({everyone = true})
	world.step(noon)
	equal(world.bodies().size(), 6)
	var copy := BurghWorld.new()
	copy.open(path)
	copy.apply_changes(world.take_changes())
	equal(copy.replace_pack(path), true)
	equal(copy.read_flag("ana", "loaves", noon), 2.0)

	# Every method, with each kind of value in every place.
	for method in ClassDB.class_get_method_list("BurghWorld", true):
		if method.name not in ["close", "set_quiet"]:
			for value: Variant in [null, 0, -1, 0.5, "odile", {}, [], [{}], true, Vector3.ZERO, self, PackedByteArray()]:
				world.callv(method.name, method.args.map(func(_argument: Dictionary) -> Variant: return value))

	world.close()
	world.set_quiet(false)
	refused(world.step(noon), BurghWorld.ERROR_HANDLE)
	finish()
