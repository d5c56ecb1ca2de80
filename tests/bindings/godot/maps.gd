# Writes a town from a 3D scene and two from 2D scenes, which godot_test.py then walks.
extends "case.gd"


func add(parent: Node, child: Node, name: String, position: Variant) -> Node:
	child.name = name
	child.position = position
	parent.add_child(child)
	return child


func write_town(folder: String, export: Callable, scene: Node) -> void:
	DirAccess.make_dir_recursive_absolute("res://%s/npcs" % folder)
	var level: String = export.call()
	equal(level.is_empty(), false)
	FileAccess.open("res://%s/town.yaml" % folder, FileAccess.WRITE).store_string("format: 1\nname: Scene\nlevel: %s\n" % level)
	FileAccess.open("res://%s/npcs/all.yaml" % folder, FileAccess.WRITE).store_string("- {id: a, name: A, place: west}\n- {id: b, name: B, place: east}\n")
	scene.free()


func run() -> void:
	var scene := Node3D.new()
	var body := add(scene, StaticBody3D.new(), "Ground", Vector3(0, -0.5, 0))
	var ground := HeightMapShape3D.new()
	ground.map_width = 21
	ground.map_depth = 21
	add(body, CollisionShape3D.new(), "Floor", Vector3(0, 0.5, 0)).shape = ground
	var box := BoxShape3D.new()
	box.size = Vector3(4, 3, 2)
	var block := add(scene, CSGBox3D.new(), "Block", Vector3(0, 1.5, -8))
	block.size = Vector3(2, 3, 4)
	block.use_collision = true
	var grid := add(scene, GridMap.new(), "Grid", Vector3(-1, 0.5, -1))
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box, Transform3D(Basis(Vector3.UP, PI / 2))])
	grid.set_cell_item(Vector3i.ZERO, 0)
	var wall := add(body, CollisionShape3D.new(), "Wall", Vector3(0, 2, -4))
	wall.shape = box
	wall.rotation.y = PI / 2
	var end := add(body, CollisionPolygon3D.new(), "End", Vector3(0, 0.5, 3))
	end.polygon = PackedVector2Array([Vector2(-1, 0), Vector2(1, 0), Vector2(1, 3), Vector2(-1, 3)])
	end.depth = 2
	var ignored := add(body, CollisionShape3D.new(), "Ignored", Vector3(0, 2, 5))
	ignored.shape = box
	ignored.add_to_group(BurghMap.IGNORE)
	add(scene, Marker3D.new(), "west", Vector3(-5, 0, -3)).add_to_group("jetty")
	add(scene, Marker3D.new(), "east", Vector3(5, 0, -3)).rotation.y = PI / 2
	write_town("3d", BurghMap.export_3d.bind(scene, "res://3d/level.gltf"), scene)

	# Tiles of 16 pixels, at 32 to the metre.
	var flat := Node2D.new()
	var layer := add(flat, TileMapLayer.new(), "Tiles", Vector2.ZERO)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_RGB8))
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(source, 0)
	source.create_tile(Vector2i(0, 0))
	source.create_tile(Vector2i(1, 0))
	var solid := source.get_tile_data(Vector2i(1, 0), 0)
	solid.add_collision_polygon(0)
	solid.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	for x in range(-20, 20):
		for y in range(-20, 20):
			layer.set_cell(Vector2i(x, y), 0, Vector2i(int(x >= -2 and x < 2 and y < 8), 0))
	add(flat, Marker2D.new(), "west", Vector2(-5, -3) * 32).add_to_group("jetty")
	add(flat, Marker2D.new(), "east", Vector2(5, -3) * 32).rotation = -PI / 2
	var tiles: TileSet = layer.tile_set
	write_town("2d", BurghMap.export_2d.bind(flat, "res://2d/level.tmj", 32), flat)
	write_shapes(tiles)
	finish()


## Those that do not fill their box, at 16 pixels to the metre.
func write_shapes(tiles: TileSet) -> void:
	var scene := Node2D.new()
	var layer := add(scene, TileMapLayer.new(), "Tiles", Vector2.ZERO)
	layer.tile_set = tiles
	for corner: Vector2i in [Vector2i(-10, -10), Vector2i(9, 9)]:
		layer.set_cell(corner, 0, Vector2i.ZERO)
	var body := add(scene, StaticBody2D.new(), "Body", Vector2.ZERO)
	var circle := CircleShape2D.new()
	circle.radius = 4 * 16
	add(body, CollisionShape2D.new(), "Circle", Vector2(-5, -5) * 16).shape = circle
	var capsule := CapsuleShape2D.new()
	capsule.height = 8 * 16
	capsule.radius = 3 * 16
	add(body, CollisionShape2D.new(), "Capsule", Vector2(5, -5) * 16).shape = capsule
	var segment := SegmentShape2D.new()
	segment.b = Vector2(7, 7) * 16
	add(body, CollisionShape2D.new(), "Segment", Vector2(2, 2) * 16).shape = segment
	var room := add(body, CollisionPolygon2D.new(), "Room", Vector2(-9, 2) * 16)
	room.build_mode = CollisionPolygon2D.BUILD_SEGMENTS
	room.polygon = PackedVector2Array([Vector2(0, 0), Vector2(112, 0), Vector2(112, 112), Vector2(0, 112)])
	add(scene, Marker2D.new(), "west", Vector2(-16, 0))
	add(scene, Marker2D.new(), "east", Vector2(16, 0))
	var endless := add(body, CollisionShape2D.new(), "Endless", Vector2.ZERO)
	endless.shape = WorldBoundaryShape2D.new()
	equal(BurghMap.export_2d(scene, "res://refused.tmj", 16), "")
	endless.free()
	write_town("shapes", BurghMap.export_2d.bind(scene, "res://shapes/level.tmj", 16), scene)
