extends RefCounted
## Blocks in the shapes that Saltmere's town.yaml lists, in place of a game's own models.

## A colour, and a height for when the shape is solid. The later are drawn over the earlier.
const LOOKS := {
	grass = ["7fa35a", 0], pasture = ["93b566", 0], field = ["c2b266", 0], orchard = ["6f9a52", 0], water = ["4f86a8", 0],
	path = ["b9a880", 0], street = ["a8a090", 0], square = ["b8b0a0", 0], bridge = ["9a7a52", 0], garden = ["5f8f4a", 0.8],
	wall = ["8d877c", 1.8], wood = ["3f6b3a", 4], tree = ["47773f", 4], house = ["b5654a", 4], workshop = ["8a7460", 4],
	shop = ["c98a4a", 4], inn = ["99364b", 5], hall = ["77808c", 6], stall = ["d9b45a", 1.1], bench = ["8a6a45", 0.5],
	well = ["7d8a96", 1],
}
## The lists of a map's shapes, and the look of one that has no kind.
const PLAIN := {areas = "path", water = "water", boxes = "wall"}


## [param map] is one of the town's [code]maps[/code].
static func of_map(map: Dictionary) -> MeshInstance3D:
	var faces := SurfaceTool.new()
	faces.begin(Mesh.PRIMITIVE_TRIANGLES)
	var scenery := MeshInstance3D.new()
	var body := StaticBody3D.new()
	scenery.add_child(body)
	_add_prism(faces, _rectangle([0, 0], map.size_m), -0.3, Color(LOOKS.grass[0]))
	for list: String in PLAIN:
		for shape: Dictionary in map.get(list, []):
			var kind: String = shape.get("kind", PLAIN[list])
			var outline := _outline(shape)
			var height: float = LOOKS[kind][1] if list == "boxes" else 0.0
			_add_prism(faces, outline, height if height else (LOOKS.keys().find(kind) - LOOKS.size()) * 0.01, Color(LOOKS[kind][0]))
			if list != "areas":
				var solid := CollisionPolygon3D.new()
				solid.polygon = outline
				solid.depth = 8
				solid.rotation.x = PI / 2
				body.add_child(solid)
	var material := StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	faces.set_material(material)
	scenery.mesh = faces.commit()
	return scenery


static func _outline(shape: Dictionary) -> PackedVector2Array:
	if "polygon" in shape:
		return shape.polygon.map(func(point: Array) -> Vector2: return Vector2(point[0], point[-1]))
	return _rectangle(shape["min"], shape["max"])


static func _rectangle(low: Array, high: Array) -> PackedVector2Array:
	return [Vector2(low[0], low[-1]), Vector2(high[0], low[-1]), Vector2(high[0], high[-1]), Vector2(low[0], high[-1])]


static func _add_prism(faces: SurfaceTool, outline: PackedVector2Array, top: float, colour: Color) -> void:
	if Geometry2D.is_polygon_clockwise(outline):
		outline = outline.duplicate()
		outline.reverse()
	faces.set_color(colour)
	faces.set_normal(Vector3.UP)
	for index in Geometry2D.triangulate_polygon(outline):
		faces.add_vertex(Vector3(outline[index].x, top, outline[index].y))
	faces.set_color(colour.lightened(0.3))
	for i in outline.size() if top > 0 else 0:
		var from := Vector3(outline[i - 1].x, -0.3, outline[i - 1].y)
		var to := Vector3(outline[i].x, -0.3, outline[i].y)
		var up := Vector3(0, top + 0.3, 0)
		faces.set_normal(up.cross(to - from).normalized())
		for corner: Vector3 in [from, to, to + up, from, to + up, from + up]:
			faces.add_vertex(corner)
