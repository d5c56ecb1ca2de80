# Runs a demo, and talks to the nearest person as a player would.
extends SceneTree


func _initialize() -> void:
	var scene: Node = load("res://main.tscn").instantiate()
	root.add_child(scene)
	var town: Node = scene.get_node("Town")
	for frame in 10:
		await process_frame
	var player: Node = scene.get_node("Player")
	var beside: Vector3 = town.bodies[town.nearest(100)].pose.spot.position + Vector3(1, 0, 1)
	player.global_position = beside if player is Node3D else town.to_pixels(beside)
	await process_frame
	var press := InputEventAction.new()
	press.action = &"ui_accept"
	press.pressed = true
	root.push_input(press)
	for frame in 3:
		await process_frame
	if OS.has_environment("BURGH_TEST_PICTURES"):
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("%s/%s.png" % [OS.get_environment("BURGH_TEST_PICTURES"), scene.name])
	print("%d people, talking to %s" % [scene.find_children("*", "BurghResident", true, false).size(), town.talking_to()])
	var boxes: Array = scene.get_node("Hud").captions.shown.keys()
	var covered := boxes.filter(func(box: Rect2) -> bool: return boxes.filter(box.intersects).size() > 1)
	print("%d captions, %d covered" % [boxes.size(), covered.size()])
	for key: Key in [KEY_ESCAPE, KEY_F5, KEY_F1, KEY_F2, KEY_TAB, KEY_TAB, KEY_TAB, KEY_TAB, KEY_F9]:
		var typed := InputEventKey.new()
		typed.keycode = key
		typed.pressed = true
		root.push_input(typed)
		await process_frame
	print("map %d, rain %d" % [town.map_index, town.world.read_fact("rain", town.time_ms)])
	quit()
