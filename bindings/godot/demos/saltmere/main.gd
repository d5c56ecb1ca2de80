extends Node3D
## Saltmere, with blocks for scenery.

const Scenery := preload("scenery.gd")
## The build makes it from town.yaml.
const TOWN := preload("town.json")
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
	$Ground.add_child(Scenery.of_map(TOWN.data.maps[_town.map]))
	$Player.position = _town.world.find_place("square").position if index == 0 else _entrance()


## Where the first link to this map comes out.
func _entrance() -> Vector3:
	for link: Dictionary in TOWN.data.links.values():
		if link.to.map == _town.map:
			return Vector3(link.to.at[0], 0, link.to.at[-1])
	return Vector3.ZERO
