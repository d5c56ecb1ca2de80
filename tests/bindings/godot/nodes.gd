extends "case.gd"


func attach(parent: Node, child: Node) -> Node:
	parent.add_child(child)
	root.add_child(parent)
	return parent


func resident(id: String) -> BurghResident:
	var made := BurghResident.new()
	made.id = id
	return made


## With a gamepad's button.
func press(button: JoyButton) -> void:
	for down: bool in [true, false]:
		var input := InputEventJoypadButton.new()
		input.button_index = button
		input.pressed = down
		Input.parse_input_event(input)
		await frames(2)


func press_on(label: String) -> void:
	for step in 8:
		if root.gui_get_focus_owner().text == label:
			break
		await press(JOY_BUTTON_DPAD_RIGHT)
	await press(JOY_BUTTON_A)


func run() -> void:
	root.size = Vector2i(1000, 600)
	var town := BurghTown.new()
	town.pack = "res://test.burgh"
	town.start_hour = 12
	town.resident_scene = PackedScene.new()
	var blank := Node3D.new()
	town.resident_scene.pack(blank)
	blank.free()
	var seen := []
	town.spawned.connect(func(id: String) -> void: seen.append(id))
	town.event.connect(func(type: String, _fields: Dictionary) -> void: seen.append(type))
	town.conversation_ended.connect(func() -> void: seen.append("ended"))
	town.speech.connect(func(id: String, text: String, _details: Dictionary) -> void: seen.append(id + ": " + text))
	root.add_child(town)

	var player := attach(Node3D.new(), BurghObserver.new())
	player.position = Vector3(5.5, 0, 10)
	attach(Node3D.new(), BurghSolid.new()).position = Vector3(12, 0, 14)
	var animations := AnimationPlayer.new()
	var library := AnimationLibrary.new()
	library.add_animation("Walk", Animation.new())
	library.add_animation("Idle", Animation.new())
	animations.add_animation_library("", library)
	var guard := Node3D.new()
	guard.add_child(animations)
	attach(guard, resident("guard"))
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	for name: String in ["Walk", "Walk_west", "Idle"]:
		sprite.sprite_frames.add_animation(name)
		sprite.sprite_frames.add_frame(name, PlaceholderTexture2D.new())
	var flat := Node2D.new()
	flat.add_child(sprite)
	attach(flat, resident("guard"))

	var played := {}
	var nearest_to_cart := INF
	var furthest := 0.0
	await frames(5)
	for frame in 320:
		await frames(1)
		played["3d " + animations.current_animation] = true
		played["2d " + sprite.animation] = true
		nearest_to_cart = minf(nearest_to_cart, guard.position.distance_to(Vector3(12, 0, 14)))
		furthest = maxf(furthest, guard.position.x)
	played.sort()
	equal(played.keys(), ["2d Idle", "2d Walk", "2d Walk_west", "3d Idle", "3d Walk"])
	equal([nearest_to_cart > 0.7, furthest > 15], [true, true])
	equal(flat.position, Vector2(guard.position.x, guard.position.z) * 16)
	equal(["guard" in seen, root.has_node("odile"), root.has_node("guard")], [true, true, false])

	var window := BurghConversation.new()
	window.size = Vector2(900, 300)
	root.add_child(window)
	var text: RichTextLabel = window.find_children("*", "RichTextLabel", true, false)[0]
	var early := town.save_state()
	var early_ms := town.time_ms
	equal(town.greet(town.nearest()).links[0].text, "bread")
	await frames(2)
	await press_on("bread")
	equal(text.get_parsed_text(), "Take two.\nMind, they are [b]hot[/b].")
	equal("give" in seen, true)
	await press_on("Journal")
	equal("Odile: Take two." in text.get_parsed_text(), true)
	await press(JOY_BUTTON_B)
	equal([window.visible, town.talking_to()], [true, "odile"])
	town.game_value = func(_player: String, _name: String) -> int: return 9
	window.find_children("*", "LineEdit", true, false)[0].text_submitted.emit("my purse")
	equal(text.get_parsed_text(), "It is heavy.")
	await press(JOY_BUTTON_B)
	equal([window.visible, town.talking_to(), seen[-1]], [false, "", "ended"])

	var late := town.save_state()
	var then := town.time_ms
	equal(town.load_state(early), true)
	equal([town.world.read_flag("player", "loaves", then), town.time_ms < then], [0.0, true])
	equal(town.load_state(var_to_bytes("no save")), false)
	equal(town.load_state(late), true)
	equal([town.world.read_flag("player", "loaves", then), town.time_ms], [2.0, then])

	town.load_state(early)
	equal(town.load_state(FileAccess.get_file_as_bytes("res://format-1.save")), true)
	equal([town.world.read_flag("player", "loaves", town.time_ms), town.time_ms > early_ms], [2.0, true])
	equal(town.world.read_journal({player = "player", time_ms = town.time_ms, words = "heavy"}).lines.map(
			func(line: Dictionary) -> String: return line.text), ["my purse", "It is heavy."])
	equal(town.load_state(var_to_bytes(bytes_to_var(late).merged({format = 2}, true))), false)
	town.load_state(late)

	# He walks off in mid-conversation, and is then out of reach.
	text.meta_clicked.emit(town.greet("odile").options.map(func(option: Dictionary) -> Dictionary: return {text = option.label})[0])
	equal(text.get_parsed_text().begins_with("Take two."), true)
	player.position = Vector3(38, 0, 10)
	await frames(3)
	equal([window.visible, "odile: Good day." in seen, town.greet("odile")], [false, true, {}])

	town.map = "cellar"
	player.position = Vector3(2, 0, 2)
	await frames(3)
	equal([guard.visible, root.has_node("odile")], [false, false])
	town.close()
	town.open(town.pack)
	town.map = "main"
	await frames(3)
	equal(root.has_node("odile"), true)
	town.close()
	await frames(3)
	town.free()
	await frames(3)
	finish()
