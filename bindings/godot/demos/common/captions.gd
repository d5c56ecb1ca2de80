extends Control
## Writes each person's caption over her head. One that would cover another is lifted above it, or left out.

const FONT_SIZE := 14
const WIDEST := 280.0
const MOST_LIFT := 60.0

## The text in each rectangle of the screen.
var shown: Dictionary[Rect2, String] = {}


func _ready() -> void:
	# After the residents have moved.
	process_priority = 102


func _process(_delta: float) -> void:
	shown.clear()
	var people := get_tree().get_nodes_in_group(&"people")
	for speaking: bool in [true, false]:
		for person in people:
			if person.is_speaking() == speaking:
				_place(person.caption(), person.overhead())
	queue_redraw()


func _draw() -> void:
	var font := get_theme_default_font()
	for box in shown:
		var baseline := Vector2(box.get_center().x - WIDEST / 2, box.position.y + font.get_ascent(FONT_SIZE)).round()
		draw_multiline_string_outline(font, baseline, shown[box], HORIZONTAL_ALIGNMENT_CENTER, WIDEST, FONT_SIZE, -1, 5, Color.BLACK)
		draw_multiline_string(font, baseline, shown[box], HORIZONTAL_ALIGNMENT_CENTER, WIDEST, FONT_SIZE)


func _place(text: String, overhead: Vector2) -> void:
	if not get_viewport_rect().has_point(overhead):
		return
	var extent := get_theme_default_font().get_multiline_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, WIDEST, FONT_SIZE) + Vector2(6, 0)
	var box := Rect2(overhead - Vector2(extent.x / 2, extent.y), extent)
	while overhead.y - box.end.y <= MOST_LIFT:
		var covered := shown.keys().filter(box.intersects)
		if covered.is_empty():
			shown[box] = text
			return
		box.position.y = covered[0].position.y - extent.y - 1
