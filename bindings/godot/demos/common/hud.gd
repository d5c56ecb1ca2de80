extends CanvasLayer
## The clock, the captions, the conversation window and the keys that both demos share.

const SAVE := "user://%s.save"
const HELP := "Arrows walk. Enter talks. Tab: next map. F1: an hour later. F2: rain. F5 saves, F9 loads."

signal next_map

var window := BurghConversation.new()
var captions := preload("captions.gd").new()
var _status := Label.new()

@onready var _town := BurghTown.of(self)


func _ready() -> void:
	add_child(captions)
	_status.position = Vector2(12, 6)
	_status.add_theme_constant_override("outline_size", 6)
	add_child(_status)
	window.anchor_left = 0.15
	window.anchor_right = 0.85
	window.anchor_top = 0.66
	window.anchor_bottom = 0.98
	window.grow_vertical = Control.GROW_DIRECTION_BEGIN
	add_child(window)


func _process(_delta: float) -> void:
	var clock: Dictionary = _town.world.read_clock(_town.time_ms)
	var rain := ", rain" if _town.world.read_fact("rain", _town.time_ms) else ""
	_status.text = "%s %s%s    %s" % [clock.weekday.capitalize(), Time.get_time_string_from_unix_time(clock.time_of_day_ms / 1000).left(5), rain, HELP]


func _unhandled_input(input: InputEvent) -> void:
	if window.visible or not input.is_pressed() or input.is_echo():
		return
	var save := SAVE % _town.world.describe_town().name
	var talks: bool = input.is_action(&"ui_accept") or (input is InputEventJoypadButton and input.button_index == JOY_BUTTON_A)
	if talks and _town.nearest():
		_town.greet(_town.nearest())
	match input.keycode if input is InputEventKey else KEY_NONE:
		KEY_TAB: next_map.emit()
		KEY_F1: _town.time_ms += _town.world.describe_town().day_length_ms / 24
		KEY_F2: _town.world.set_fact("rain", 1 - _town.world.read_fact("rain", _town.time_ms), _town.time_ms, _town.time_ms)
		KEY_F5: FileAccess.open(save, FileAccess.WRITE).store_buffer(_town.save_state())
		KEY_F9: _town.load_state(FileAccess.get_file_as_bytes(save))


## Which way the player is pushing.
func heading() -> Vector2:
	return Vector2.ZERO if window.visible else Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
