# The scripted day of day.c.
extends SceneTree

const HOUR_MS := 3_600_000

var sum := 2166136261


func add_bytes(bytes: PackedByteArray) -> void:
	for each in bytes:
		sum = ((sum ^ each) * 16777619) & 0xffffffff


func add_text(text: Variant) -> void:
	if text != null:
		add_bytes(text.to_utf8_buffer())


func add_word(word: int) -> void:
	add_bytes(PackedInt32Array([word]).to_byte_array())


func add_pose(pose: Dictionary) -> void:
	var at: Vector3 = pose.spot.position
	add_word(pose.spot.map)
	add_bytes(PackedFloat32Array([at.x, at.y, at.z, pose.yaw]).to_byte_array())
	add_word(int(pose.activity == BurghWorld.TRAVEL))
	add_word(int(pose.present))


func add_reply(reply: Dictionary) -> void:
	add_text(reply.text)
	add_word(int(reply.open))
	for link: Dictionary in reply.links:
		add_text(reply.text.substr(link.start, link.end - link.start))
	for option: Dictionary in reply.options:
		add_text(option.id)
	for event: Dictionary in reply.events:
		add_text(event.type)


func seek(world: BurghWorld, day: int) -> void:
	for hour in 24:
		for pose: Dictionary in world.poses(world.find_time(day, hour * HOUR_MS), 0, 6):
			add_pose(pose)


func talk(world: BurghWorld, time_ms: int) -> void:
	var turn := {player = "zoë", time_ms = time_ms, resident = "odile"}
	turn.game_value = func(player: String, name: String) -> int: return 9 if player == "zoë" and name == "gold" else 0
	add_reply(world.greet(turn))
	add_reply(world.say(turn, "any bread?"))
	add_reply(world.choose(turn, "purse"))
	add_reply(world.say(turn, "bye"))
	add_bytes(PackedFloat32Array([world.read_flag("zoë", "loaves", time_ms)]).to_byte_array())


func _initialize() -> void:
	var pack := FileAccess.get_file_as_bytes("res://test.burgh")
	var world := BurghWorld.new()
	world.open(pack)
	seek(world, 1)
	print("seek %08x" % sum)

	var now_ms: int = world.find_time(1, 9 * HOUR_MS)
	world.add_observer({spot = Vector3(12, 0, 14), body_radius_m = 0.25})
	world.add_solid({base = Vector3(14, 0, 14), size_m = Vector3(1, 2, 1)})
	for frame in 600:
		world.step(now_ms)
		for event: Dictionary in world.body_events():
			add_word(event.time_ms)
			add_text(event.place)
		for body: Dictionary in world.bodies():
			add_pose(body.pose)
		now_ms += 50
	print("step %08x" % sum)

	talk(world, now_ms)
	print("talk %08x" % sum)

	world.set_fact("rain", 1, now_ms, now_ms)
	var save: PackedByteArray = world.save()
	add_bytes(save)
	print("save %08x" % sum)

	var loaded := BurghWorld.new()
	loaded.open(pack)
	loaded.load(save)
	talk(loaded, now_ms + 1000)
	seek(loaded, 2)
	print("load %08x" % sum)
	quit()
