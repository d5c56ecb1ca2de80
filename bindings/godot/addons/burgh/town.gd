class_name BurghTown
extends Node
## A running town with one player. Each frame it moves the clock and the bodies on, and listens.
##
## All else that a town can do is a method of [member world].

## Someone has got a body, or lost it.
signal spawned(id: String)
signal despawned(id: String)
## She has come to rest. [param place] is empty if the spot has no name.
signal arrived(id: String, place: String)
## Any body event, these three too.
signal body_changed(id: String, change: Dictionary)
## The player hears something begin: a bark, a chat, or a goodbye as he walks off.
signal speech(id: String, text: String, details: Dictionary)
signal replied(id: String, reply: Dictionary)
signal conversation_ended
## A verb or another event, from a reply, from the street or from the town.
signal event(type: String, fields: Dictionary)
## A pack or a save has been loaded.
signal loaded
signal closed

const GROUP := &"burgh_town"
const DEFAULT_PIXELS_PER_M := 16.0
const SAVE_FORMAT := 1

## From [code]burgh build[/code].
@export_file("*.burgh") var pack := ""
## The id of the map that this scene shows. Empty for the first.
@export var map := "":
	set(id):
		map = id
		_find_map()
## For 2D scenes.
@export_range(0.01, 1024, 0.01, "or_greater") var pixels_per_m := DEFAULT_PIXELS_PER_M
## Made under this node's parent for each body on the map that has no [BurghResident] yet, and freed with the body.
@export var resident_scene: PackedScene
@export_group("Clock")
@export var start_day := 0
@export_range(0, 24, 0.25) var start_hour := 8.0
## 0 stops the clock.
@export_range(0, 100, 0.1, "or_greater") var time_scale := 1.0
@export_group("Player")
@export var player := "player"
@export var player_name := ""
@export var keep_journal := true

var world := BurghWorld.new()
## Set it to sleep or to travel in time.
var time_ms := 0
## Gives [code]game.NAME[/code]: [code]func(player: String, name: String) -> float[/code].
var game_value := Callable()
## As of the last frame, by resident's id.
var bodies: Dictionary[String, Dictionary] = {}
var is_open := false
var map_index := 0
## The player's [BurghObserver], which sets this.
var listener: BurghObserver

var _fraction_ms := 0.0
var _ids: Dictionary[int, String] = {}
var _made: Dictionary[String, Node] = {}
var _residents: Array[BurghResident] = []


## The first town in the tree, for a node that was given none.
static func of(node: Node) -> BurghTown:
	return node.get_tree().get_first_node_in_group(GROUP) as BurghTown


func _init() -> void:
	add_to_group(GROUP)
	# After observers and solids have moved, and before residents are drawn.
	process_priority = 100


func _enter_tree() -> void:
	if pack and not is_open:
		open(pack)


func _process(delta: float) -> void:
	_fraction_ms += delta * time_scale * 1000.0
	time_ms += int(_fraction_ms)
	_fraction_ms -= int(_fraction_ms)
	if is_open:
		_step()


## Opens a pack. If one is open already, the town goes on with the new one and keeps its state.
func open(path: String) -> bool:
	var bytes := FileAccess.get_file_as_bytes(path)
	if bytes.is_empty():
		push_error("BurghTown: cannot read %s. An exported game needs *.burgh in its export filter." % path)
		return false
	if not (world.replace_pack(bytes) if is_open else world.open(bytes)):
		return false
	if not is_open:
		var start: Variant = world.find_time(start_day, int(start_hour * 3_600_000))
		time_ms = start if start != null else 0
	is_open = true
	if keep_journal:
		var midnight: int = world.find_time(0, 0)
		world.keep_journal(player, {offset_ms = -midnight, day_length_ms = world.describe_town().day_length_ms})
	_find_map()
	_reloaded()
	return true


func close() -> void:
	world.close()
	is_open = false
	bodies.clear()
	_fit_scenes()
	closed.emit()


## The town's state, its time and the player's journal. It is empty after an error.
func save_state() -> PackedByteArray:
	var state: Variant = world.save()
	if state == null:
		return PackedByteArray()
	var journal: Variant = world.save_journal(player) if keep_journal else null
	return var_to_bytes({format = SAVE_FORMAT, time_ms = time_ms, state = state, journal = journal})


func load_state(bytes: PackedByteArray) -> bool:
	var saved: Variant = bytes_to_var(bytes) if bytes.size() >= 4 else null
	if not (saved is Dictionary and saved.get("format") is int and saved.get("time_ms") is int):
		push_error("BurghTown: these bytes are not from save_state")
		return false
	if saved.format > SAVE_FORMAT:
		push_error("BurghTown: a later release wrote this save")
		return false
	var before: Variant = world.save_journal(player) if keep_journal and saved.get("journal") != null else null
	if before != null and not world.load_journal(player, saved.journal):
		return false
	if not world.load(saved.get("state")):
		if before != null:
			world.load_journal(player, before)
		return false
	time_ms = saved.time_ms
	_reloaded()
	return true


## The three give the reply, which is empty if she is out of reach or after an error.
func greet(id: String) -> Dictionary:
	return _converse(&"greet", [turn(id)])


func say(line: String) -> Dictionary:
	return _converse(&"say", [turn(), line])


func choose(option: String) -> Dictionary:
	return _converse(&"choose", [turn(), option])


## Confirms or declines the exchange that her last reply offered.
func settle(confirmed: bool) -> Dictionary:
	return _converse(&"settle", [turn(), confirmed])


func leave() -> void:
	if talking_to():
		world.leave(player, time_ms)
		conversation_ended.emit()


## An id, or empty for nobody.
func talking_to() -> String:
	return id_of(world.talking_to(player)) if is_open else ""


## The id of the nearest body to the player, or empty if none is that near.
func nearest(within_m := 3.0) -> String:
	var found := ""
	if not is_instance_valid(listener):
		return found
	var from := position_m(listener.get_parent())
	for id in bodies:
		var spot: Dictionary = bodies[id].pose.spot
		var apart: Vector3 = spot.position - from
		var distance := Vector2(apart.x, apart.z).length() if listener.get_parent() is Node2D else apart.length()
		if spot.map == map_index and distance <= within_m:
			within_m = distance
			found = id
	return found


## The player's turn, for the methods of [member world] that take one.
func turn(id := "") -> Dictionary:
	var made := {player = player, time_ms = time_ms}
	if id:
		made.resident = id
	if player_name:
		made.name = player_name
	if game_value.is_valid():
		made.game_value = game_value
	if is_instance_valid(listener):
		made.position = spot_of(listener.get_parent())
	return made


func id_of(resident: Variant) -> String:
	if not resident:
		return ""
	if resident not in _ids:
		var info: Variant = _quietly(&"describe_resident", [resident])
		if info == null:
			return ""
		_ids[resident] = info.id
	return _ids[resident]


## Where a Node3D or a Node2D is, in Burgh's metres.
func position_m(node: Node) -> Vector3:
	if node is Node3D:
		return node.global_position
	return Vector3(node.global_position.x, 0, node.global_position.y) / pixels_per_m


func spot_of(node: Node) -> Dictionary:
	return {position = position_m(node), map = map_index}


func to_pixels(point_m: Vector3) -> Vector2:
	return Vector2(point_m.x, point_m.z) * pixels_per_m


func _quietly(method: StringName, arguments: Array) -> Variant:
	var was_quiet: bool = world.set_quiet(true)
	var result: Variant = world.callv(method, arguments)
	world.set_quiet(was_quiet)
	return result


func _converse(method: StringName, arguments: Array) -> Dictionary:
	var id: String = arguments[0].get("resident", talking_to())
	var reply: Variant = _quietly(method, arguments)
	if reply == null:
		# Being too far off is the player's doing, and no fault of the script's.
		if world.get_error() != BurghWorld.ERROR_OUT_OF_REACH:
			push_error("BurghTown.%s: %s" % [method, world.get_error_message()])
		return {}
	replied.emit(id, reply)
	if not reply.open:
		conversation_ended.emit()
	_emit_events(reply.events)
	return reply


func _emit_events(events: Array) -> void:
	for each: Dictionary in events:
		event.emit(each.type, each.fields)


func _find_map() -> void:
	var found: Variant = world.find_map(map) if is_open and map else 0
	map_index = found if found != null else map_index


func _reloaded() -> void:
	_ids.clear()
	loaded.emit()


func _step() -> void:
	if not world.step(time_ms):
		return
	var changes: Array = world.body_events()
	var happened: Array = world.take_events()
	var heard: Variant = world.listen(turn()) if is_instance_valid(listener) else null
	bodies.clear()
	for body: Dictionary in world.bodies():
		bodies[id_of(body.resident)] = body
	_fit_scenes()
	# All has been read first, since a handler may close the town.
	for change: Dictionary in changes:
		var id := id_of(change.resident)
		body_changed.emit(id, change)
		match change.kind:
			BurghWorld.BODY_SPAWN: spawned.emit(id)
			BurghWorld.BODY_DESPAWN: despawned.emit(id)
			BurghWorld.BODY_ARRIVE: arrived.emit(id, change.place if change.place else "")
	for said: Dictionary in heard if heard else []:
		speech.emit(id_of(said.speaker), said.reply.text, said)
		_emit_events(said.reply.events)
		if said.kind == BurghWorld.SPEECH_GOODBYE:
			conversation_ended.emit()
	_emit_events(happened)


func _fit_scenes() -> void:
	for id: String in _made.keys():
		if id not in bodies or bodies[id].pose.spot.map != map_index:
			if is_instance_valid(_made[id]):
				_made[id].queue_free()
			_made.erase(id)
	if resident_scene == null:
		return
	for id in bodies:
		if id in _made or bodies[id].pose.spot.map != map_index:
			continue
		if _residents.any(func(resident: BurghResident) -> bool: return resident.id == id):
			continue
		var scene := resident_scene.instantiate()
		var drivers := scene.get_children().filter(func(child: Node) -> bool: return child is BurghResident)
		var driver: BurghResident = drivers[0] if drivers else BurghResident.new()
		driver.id = id
		driver.town = self
		if drivers.is_empty():
			scene.add_child(driver)
		scene.name = id
		_made[id] = scene
		get_parent().add_child(scene)
		driver._process(0)
