class_name BurghResident
extends BurghAttached
## Moves, turns, shows and animates its parent as one resident: by her body if she has one, and else by her plan.

## She says something that the player hears in the street.
signal spoke(text: String, seconds: float)
signal arrived(place: String)

@export var id := ""
## An AnimationPlayer, an AnimatedSprite2D or an AnimatedSprite3D. Leave it empty for the first under the parent.
## It plays "Walk" and "Idle", or "Walk_north" and the like where it has them.
@export var animator: Node
## In 3D she faces +z, as a glTF model does. Set this for a model that faces -z.
@export var faces_minus_z := false
## In 2D, turn the parent so that its +x points ahead, for a sprite that is seen from above.
@export var rotate_2d := false

## What does not depend on the time, such as [code]name[/code] and [code]tags[/code].
var info := {}
var pose := {}

var _known_to: BurghTown
var _described := ""


func _init() -> void:
	process_priority = 101


func _enter_tree() -> void:
	if _has_town():
		_join()


## The town may come later in the scene.
func _ready() -> void:
	_enter_tree()


func _exit_tree() -> void:
	if is_instance_valid(_known_to):
		_known_to._residents.erase(self)
		_known_to.speech.disconnect(_on_speech)
		_known_to.arrived.disconnect(_on_arrived)
	_known_to = null


func _process(_delta: float) -> void:
	if not _has_town():
		return
	if not _join():
		set_process(false)
		return
	var now: Variant = town.bodies[id] if id in town.bodies else town.world.where(id, town.time_ms)
	if now == null:
		set_process(false)
		return
	pose = now.pose
	var parent := get_parent()
	parent.visible = pose.present and pose.spot.map == town.map_index
	if parent is Node3D:
		parent.global_position = pose.spot.position
		parent.global_rotation.y = pose.yaw + (PI if faces_minus_z else 0.0)
	else:
		parent.global_position = town.to_pixels(pose.spot.position)
		if rotate_2d:
			parent.global_rotation = PI / 2 - pose.yaw
	var speed: float = now.velocity_m_s.length()
	_play(info.walk_animation if speed > 0.1 else info.idle_animation)


## "south", "east", "north" or "west".
func facing() -> String:
	return ["south", "east", "north", "west"][posmod(roundi(pose.get("yaw", 0.0) / (PI / 2)), 4)]


func _join() -> bool:
	if _known_to == null:
		_known_to = town
		town._residents.append(self)
		town.speech.connect(_on_speech)
		town.arrived.connect(_on_arrived)
	if _described != id or not id:
		var found: Variant = town.world.describe_resident(id)
		info = found if found != null else {}
		_described = id
		for kind: String in ["AnimationPlayer", "AnimatedSprite2D", "AnimatedSprite3D"]:
			if animator == null:
				animator = get_parent().find_children("*", kind, true, false).pop_front()
	return not info.is_empty()


func _play(animation: String) -> void:
	var library: Object = animator if animator is AnimationPlayer or animator == null else animator.get("sprite_frames")
	if library == null:
		return
	for each: String in [animation + "_" + facing(), animation]:
		if library.has_animation(each):
			var playing: String = animator.current_animation if animator is AnimationPlayer else animator.animation
			if playing != each or not animator.is_playing():
				animator.play(each)
			return


func _on_speech(speaker: String, text: String, details: Dictionary) -> void:
	if speaker == id and text:
		spoke.emit(text, (details.end_ms - details.start_ms) / 1000.0)


func _on_arrived(who: String, place: String) -> void:
	if who == id:
		arrived.emit(place)
