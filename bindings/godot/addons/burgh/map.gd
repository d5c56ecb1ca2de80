@tool
class_name BurghMap
extends RefCounted
## Writes a scene as a level for town.yaml. Markers become places, and their groups become the places' tags.
##
## Each export gives the text to put after [code]level:[/code], or nothing after an error. The scene need not be in
## the tree. A node in the group "burgh_ignore" is left out, with all below it.

const IGNORE := &"burgh_ignore"
const UNFIT := "has a shape that cannot be part of a map. Use another, or put the node in the group burgh_ignore"
## The sides of the polygon that stands for a circle.
const ROUND_SIDES := 16


## The collision shapes of static bodies, CSG shapes and grid maps, as glTF.
static func export_3d(scene: Node, path: String) -> String:
	var corners := PackedVector3Array()
	var nodes: Array[Dictionary] = [{mesh = 0}]
	for node in _nodes_of(scene):
		if node is CollisionShape3D and _is_static(node.get_parent()) and node.shape and not node.disabled:
			if not _add_shape(corners, node.shape, _placed_3d(node), node):
				return ""
		elif node is CollisionPolygon3D and _is_static(node.get_parent()) and not node.disabled:
			for part in Geometry2D.decompose_polygon_in_convex(node.polygon):
				var prism := ConvexPolygonShape3D.new()
				var points := PackedVector3Array()
				for point in part:
					points.append_array([Vector3(point.x, point.y, node.depth / 2), Vector3(point.x, point.y, -node.depth / 2)])
				prism.points = points
				_add_shape(corners, prism, _placed_3d(node), node)
		elif node is CSGShape3D and node.use_collision and node.get_parent() is not CSGShape3D:
			if not _add_shape(corners, node.bake_collision_shape(), _placed_3d(node), node):
				return ""
		elif node is GridMap and node.mesh_library:
			for cell: Vector3i in node.get_used_cells():
				var turned: Basis = node.get_cell_item_basis(cell).scaled(Vector3.ONE * node.cell_scale)
				var at := _placed_3d(node) * Transform3D(turned, node.map_to_local(cell))
				var shapes: Array = node.mesh_library.get_item_shapes(node.get_cell_item(cell))
				for i in range(0, shapes.size(), 2):
					if not _add_shape(corners, shapes[i], at * shapes[i + 1], node):
						return ""
		elif node is Marker3D:
			var at := _placed_3d(node)
			var turn := at.basis.get_rotation_quaternion()
			nodes.append({name = node.name, translation = [at.origin.x, at.origin.y, at.origin.z],
					rotation = [turn.x, turn.y, turn.z, turn.w], extras = {tags = _tags_of(node)}})
	if corners.is_empty():
		return _fail(scene, "has no static body with a collision shape")
	var bounds := AABB(corners[0], Vector3.ZERO)
	for corner in corners:
		bounds = bounds.expand(corner)
	var bytes := corners.to_byte_array()
	return _write(path, "", {
		asset = {version = "2.0"}, scene = 0, scenes = [{nodes = range(nodes.size())}], nodes = nodes,
		meshes = [{primitives = [{attributes = {POSITION = 0}}]}],
		accessors = [{bufferView = 0, componentType = 5126, count = corners.size(), type = "VEC3",
				"min" = [bounds.position.x, bounds.position.y, bounds.position.z], "max" = [bounds.end.x, bounds.end.y, bounds.end.z]}],
		bufferViews = [{buffer = 0, byteLength = bytes.size()}],
		buffers = [{byteLength = bytes.size(), uri = "data:application/octet-stream;base64," + Marshalls.raw_to_base64(bytes)}],
	})


## The collision polygons of every TileMapLayer's tiles, and the shapes of static bodies, as a Tiled map. The ground is
## the rectangle round all tiles.
static func export_2d(scene: Node, path: String, pixels_per_m: float) -> String:
	if not pixels_per_m > 0:
		return _fail(scene, "needs a pixels_per_m above 0")
	var solids: Array[Dictionary] = []
	var places: Array[Dictionary] = []
	var ground := Rect2()
	var side := 0
	for node in _nodes_of(scene):
		var at := _placed_2d(node)
		if node is TileMapLayer and node.tile_set and node.get_used_rect().has_area():
			var tile := Vector2(node.tile_set.tile_size)
			side = side if side else int(tile.x)
			for cell: Vector2i in node.get_used_cells():
				var covered := at * Rect2(node.map_to_local(cell) - tile / 2, tile)
				ground = ground.merge(covered) if ground.has_area() else covered
				for outline in _outlines_of_cell(node, cell):
					solids.append(_polygon(at * outline))
		elif node is CollisionPolygon2D and _is_static(node.get_parent()) and not node.disabled:
			var is_hollow: bool = node.build_mode == CollisionPolygon2D.BUILD_SEGMENTS
			for outline: PackedVector2Array in _walls(_sides_of(node.polygon)) if is_hollow else [node.polygon]:
				solids.append(_polygon(at * outline))
		elif node is CollisionShape2D and _is_static(node.get_parent()) and node.shape and not node.disabled:
			if node.shape is WorldBoundaryShape2D or node.shape is SeparationRayShape2D:
				return _fail(node, UNFIT)
			for outline in _outlines_of_shape(node.shape):
				solids.append(_polygon(at * outline))
		elif node is Marker2D:
			places.append({name = node.name, point = true, x = at.origin.x, y = at.origin.y, rotation = rad_to_deg(at.get_rotation()),
					properties = [{name = "tags", type = "string", value = _tags_of(node)}]})
	if side == 0:
		return _fail(scene, "has no TileMapLayer with tiles")
	# Only an infinite map may begin left of or above the origin. Its ground is the rectangle round its tiles.
	var first := Vector2i((ground.position / side).floor())
	var last := Vector2i((ground.end / side).ceil()) - Vector2i.ONE
	var chunks := [first, last].map(func(cell: Vector2i) -> Dictionary: return {x = cell.x, y = cell.y, width = 1, height = 1, data = [1]})
	return _write(path, ", tile_m: %s" % (side / pixels_per_m), {
		type = "map", orientation = "orthogonal", infinite = true, tilewidth = side, tileheight = side,
		width = last.x - first.x + 1, height = last.y - first.y + 1, tilesets = [],
		layers = [{type = "tilelayer", name = "Ground", chunks = chunks},
				{type = "objectgroup", name = "Collision", objects = solids}, {type = "objectgroup", name = "Places", objects = places}],
	})


static func _nodes_of(node: Node) -> Array[Node]:
	var found: Array[Node] = []
	if not node.is_in_group(IGNORE):
		found.append(node)
		for child in node.get_children():
			found.append_array(_nodes_of(child))
	return found


## One that is also a [BurghSolid] moves, so it is no part of the ground.
static func _is_static(body: Node) -> bool:
	if body is AnimatableBody3D or body is AnimatableBody2D or not (body is StaticBody3D or body is StaticBody2D):
		return false
	return not body.get_children().any(func(child: Node) -> bool: return child is BurghSolid)


static func _placed_3d(node: Node) -> Transform3D:
	if node is not Node3D:
		return Transform3D()
	return node.transform if node.top_level else _placed_3d(node.get_parent()) * node.transform


static func _placed_2d(node: Node) -> Transform2D:
	if node is not Node2D:
		return Transform2D()
	return node.transform if node.top_level else _placed_2d(node.get_parent()) * node.transform


static func _tags_of(node: Node) -> String:
	return ", ".join(node.get_groups().filter(func(group: String) -> bool: return not group.begins_with("_")))


static func _add_shape(corners: PackedVector3Array, shape: Shape3D, at: Transform3D, node: Node) -> bool:
	var faces := _faces_of(shape)
	if faces.is_empty():
		_fail(node, UNFIT)
		return false
	# Godot's faces run clockwise, and glTF's the other way. A mirror turns them again.
	var order := [0, 2, 1] if at.basis.determinant() > 0 else [0, 1, 2]
	for i in range(0, faces.size(), 3):
		for corner: int in order:
			corners.append(at * faces[i + corner])
	return true


static func _faces_of(shape: Shape3D) -> PackedVector3Array:
	var faces := PackedVector3Array()
	if shape is ConcavePolygonShape3D:
		return shape.get_faces()
	if shape is HeightMapShape3D:
		var heights: PackedFloat32Array = shape.map_data
		var middle := Vector3(shape.map_width - 1, 0, shape.map_depth - 1) / 2
		for z: int in shape.map_depth - 1:
			for x: int in shape.map_width - 1:
				for step: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)]:
					faces.append(Vector3(x + step.x, heights[(z + step.y) * shape.map_width + x + step.x], z + step.y) - middle)
		return faces
	if shape == null or shape is WorldBoundaryShape3D or shape is SeparationRayShape3D:
		return faces
	# The rest are convex, so each face looks away from the mean of the corners.
	var filled: Shape3D = shape.duplicate()
	filled.set("debug_fill", true)
	faces = filled.get_debug_mesh().get_faces()
	var inside := Vector3.ZERO
	for corner in faces:
		inside += corner / faces.size()
	for i in range(0, faces.size(), 3):
		if Plane(faces[i], faces[i + 1], faces[i + 2]).is_point_over(inside):
			var second := faces[i + 1]
			faces[i + 1] = faces[i + 2]
			faces[i + 2] = second
	return faces


static func _outlines_of_shape(shape: Shape2D) -> Array[PackedVector2Array]:
	if shape is ConvexPolygonShape2D:
		return [shape.points]
	if shape is ConcavePolygonShape2D:
		return _walls(shape.segments)
	if shape is SegmentShape2D:
		return _walls([shape.a, shape.b])
	if shape is CircleShape2D:
		return [_capsule(shape.radius, 0)]
	if shape is CapsuleShape2D:
		return [_capsule(shape.radius, shape.height / 2 - shape.radius)]
	var box := shape.get_rect()
	return [PackedVector2Array([box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)])]


## Two half circles, each so far above or below the origin. Every side touches them from outside.
static func _capsule(radius: float, offset: float) -> PackedVector2Array:
	var outline := PackedVector2Array()
	for i in ROUND_SIDES:
		var corner := Vector2.from_angle((i + 0.5) * TAU / ROUND_SIDES) * radius / cos(PI / ROUND_SIDES)
		outline.append(corner + Vector2(0, signf(corner.y) * offset))
	return outline


static func _sides_of(polygon: PackedVector2Array) -> PackedVector2Array:
	var ends := PackedVector2Array()
	for i in polygon.size():
		ends.append_array([polygon[i - 1], polygon[i]])
	return ends


## A wall one pixel thick for each pair of ends.
static func _walls(ends: PackedVector2Array) -> Array[PackedVector2Array]:
	var walls: Array[PackedVector2Array] = []
	for i in range(0, ends.size() - 1, 2):
		var aside := (ends[i + 1] - ends[i]).normalized().orthogonal() / 2
		if aside:
			walls.append(PackedVector2Array([ends[i] - aside, ends[i + 1] - aside, ends[i + 1] + aside, ends[i] + aside]))
	return walls


static func _outlines_of_cell(layer: TileMapLayer, cell: Vector2i) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	var tile := layer.get_cell_tile_data(cell)
	if tile == null or not layer.collision_enabled:
		return outlines
	var turn := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) if layer.is_cell_transposed(cell) else Transform2D()
	var flip := Vector2(-1 if layer.is_cell_flipped_h(cell) else 1, -1 if layer.is_cell_flipped_v(cell) else 1)
	var at := turn.scaled(flip).translated(layer.map_to_local(cell))
	for physics in layer.tile_set.get_physics_layers_count():
		for i in tile.get_collision_polygons_count(physics):
			outlines.append(at * tile.get_collision_polygon_points(physics, i))
	return outlines


static func _polygon(outline: PackedVector2Array) -> Dictionary:
	return {x = 0, y = 0, polygon = Array(outline).map(func(point: Vector2) -> Dictionary: return {x = point.x, y = point.y})}


static func _write(path: String, more_keys: String, content: Dictionary) -> String:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null or not file.store_string(JSON.stringify(content, "", false) + "\n"):
		push_error("BurghMap: cannot write %s" % path)
		return ""
	return "{file: %s, places: true%s}" % [JSON.stringify(path.get_file()), more_keys]


static func _fail(node: Node, why: String) -> String:
	push_error("BurghMap: %s %s" % [node.name, why])
	return ""
