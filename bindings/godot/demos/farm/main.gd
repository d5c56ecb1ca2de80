extends Node2D
## The farm village. Its Tiled maps become TileMapLayers, one map at a time.

const SPEED_M_S := 4.0
const SIDE := 16
const ENTRANCES := {village = "square", farm = "lane", inn = "inn_porch"}

@onready var _town: BurghTown = $Town


func _ready() -> void:
	$Hud.next_map.connect(func() -> void: _enter((_town.map_index + 1) % ENTRANCES.size()))
	_enter(0)


func _physics_process(_delta: float) -> void:
	$Player.velocity = $Hud.heading() * SPEED_M_S * _town.pixels_per_m
	$Player.move_and_slide()


func _enter(index: int) -> void:
	_town.map = _town.world.map_id(index)
	$Player.position = _town.to_pixels(_town.world.find_place(ENTRANCES[_town.map]).position)
	for old in $Ground.get_children():
		old.free()
	var tiles := _tile_set()
	var xml := XMLParser.new()
	xml.open("res://maps/%s.tmx" % _town.map)
	var layer_name := ""
	var width := 0
	while xml.read() == OK:
		var element := xml.get_node_name() if xml.get_node_type() == XMLParser.NODE_ELEMENT else ""
		if element == "layer":
			layer_name = xml.get_named_attribute_value("name")
			width = int(xml.get_named_attribute_value("width"))
		elif element == "data" and xml.read() == OK:
			_add_layer(tiles, layer_name, width, xml.get_node_data().split(","))


func _add_layer(tiles: TileSet, layer_name: String, width: int, numbers: PackedStringArray) -> void:
	var layer := TileMapLayer.new()
	var across: int = tiles.get_source(0).get_atlas_grid_size().x
	layer.tile_set = tiles
	layer.collision_enabled = layer_name in ["Collision", "Water"]
	for cell in numbers.size():
		var tile := int(numbers[cell]) - 1
		if tile >= 0:
			@warning_ignore("integer_division")
			layer.set_cell(Vector2i(cell % width, cell / width), 0, Vector2i(tile % across, tile / across))
	$Ground.add_child(layer)


## Every tile is solid, in a layer that has collision.
func _tile_set() -> TileSet:
	var tiles := TileSet.new()
	var source := TileSetAtlasSource.new()
	source.texture = preload("maps/tiles.png")
	tiles.add_physics_layer()
	tiles.add_source(source, 0)
	var half := SIDE / 2.0
	for x in source.get_atlas_grid_size().x:
		for y in source.get_atlas_grid_size().y:
			source.create_tile(Vector2i(x, y))
			var tile := source.get_tile_data(Vector2i(x, y), 0)
			tile.add_collision_polygon(0)
			tile.set_collision_polygon_points(0, 0, [Vector2(-half, -half), Vector2(half, -half), Vector2(half, half), Vector2(-half, half)])
	return tiles
