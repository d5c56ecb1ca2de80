# Makes the scene that docs/godot.md draws, gives it that page's script, and plays it.
extends "case.gd"


func make(name: String) -> Node:
	for known in ProjectSettings.get_global_class_list():
		if known["class"] == name:
			return load(known.path).new()
	return ClassDB.instantiate(name) if ClassDB.class_exists(name) else Node3D.new()


func drawn_scene() -> Node:
	var branch: Array[Node] = []
	for line in RegEx.create_from_string(r"(?m)^([^A-Z]*)(\w+) *(.*)$").search_all(FileAccess.get_file_as_string("res://village.txt")):
		var node := make(line.get_string(2))
		node.name = line.get_string(2)
		for setting in line.get_string(3).split(", ", false):
			var property := setting.get_slice(": ", 0)
			var path := "res://" + setting.get_slice(": ", 1)
			equal(property in node, true)
			node.set(property, load(path) if path.ends_with(".tscn") else path)
		@warning_ignore("integer_division")
		branch.resize(line.get_string(1).length() / 3)
		if branch:
			branch[-1].add_child(node)
		branch.append(node)
	return branch[0]


func run() -> void:
	InputMap.add_action("talk")
	var village := drawn_scene()
	village.set_script(load("res://village.gd"))
	var town: BurghTown = village.get_node("BurghTown")
	root.add_child(village)
	village.get_node("Player").position = town.world.where("odile", town.time_ms).pose.spot.position + Vector3(0, 0, 1)
	await frames(10)
	var press := InputEventAction.new()
	press.action = &"talk"
	press.pressed = true
	root.push_input(press)
	equal([town.talking_to(), village.get_node("CanvasLayer/BurghConversation").visible, village.has_node("odile")], ["odile", true, true])
	town.leave()
	village.send_odile()
	equal(town.world.where("odile", town.time_ms + 60_000).place, "well")
	finish()
