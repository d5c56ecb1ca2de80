extends Node3D
## Saltmere, with blocks for scenery.

const Scenery := preload("scenery.gd")
const SPEED_M_S := 6.0

@onready var _town: BurghTown = $Town


func _ready() -> void:
	$Hud.next_map.connect(func() -> void: _enter((_town.map_index + 1) % _town.world.describe_town().map_count))
	_enter(0)


func _physics_process(_delta: float) -> void:
	var heading: Vector2 = $Hud.heading()
	$Player.velocity = Vector3(heading.x, 0, heading.y) * SPEED_M_S
	$Player.move_and_slide()
	$Player.position.y = 0


func _enter(index: int) -> void:
	_town.map = _town.world.map_id(index)
	for old in $Ground.get_children():
		old.free()
	var yaml := FileAccess.get_file_as_string("res://town/town.yaml")
	$Ground.add_child(Scenery.of_map(yaml, _town.map))
	$Player.position = _town.world.find_place("square").position if index == 0 else Scenery.entrance(yaml, _town.map)
