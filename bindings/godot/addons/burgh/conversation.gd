class_name BurghConversation
extends PanelContainer
## A window that opens when the town's player gets a reply.
##
## Every link and option is also a button, so the ui_ actions are enough: ui_cancel goes back, and then leaves.

## Leave it empty for the first town in the tree.
@export var town: BurghTown
## Without it there are only links and options.
@export var typing := true

var _title := Label.new()
var _text := RichTextLabel.new()
var _choices := HFlowContainer.new()
var _line := LineEdit.new()
var _speaker := ""
var _reply := {}
var _reading := false
## The journal's filter: `resident` or `day`, and `words`.
var _query := {}


func _ready() -> void:
	hide()
	var margin := MarginContainer.new()
	var rows := VBoxContainer.new()
	add_child(margin)
	margin.add_child(rows)
	for side: String in ["left", "top", "right", "bottom"]:
		margin.add_theme_constant_override("margin_" + side, 12)
	for control: Control in [_title, _text, _choices, _line]:
		rows.add_child(control)
	_text.size_flags_vertical = SIZE_EXPAND_FILL
	_text.custom_minimum_size.y = 72
	_text.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_text.meta_clicked.connect(_follow)
	_line.keep_editing_on_text_submit = true
	_line.text_submitted.connect(_submit)
	town = town if town else BurghTown.of(self)
	if town == null:
		push_error("%s has no BurghTown" % get_path())
		return
	town.replied.connect(_on_replied)
	town.speech.connect(_on_speech)
	town.loaded.connect(hide)
	town.closed.connect(hide)
	town.conversation_ended.connect(_on_ended)


func _input(input: InputEvent) -> void:
	if not visible:
		return
	var focused := get_viewport().gui_get_focus_owner()
	if input.is_action_pressed(&"ui_cancel") or _stands_in_for(&"ui_cancel", input, JOY_BUTTON_B):
		back()
	elif _stands_in_for(&"ui_accept", input, JOY_BUTTON_A) and focused is Button and is_ancestor_of(focused):
		focused.pressed.emit()
	elif input.is_action_pressed(&"ui_page_up") or input.is_action_pressed(&"ui_page_down"):
		_scroll(-1 if input.is_action_pressed(&"ui_page_up") else 1)
	else:
		return
	get_viewport().set_input_as_handled()


## From the journal to the conversation, or else out of the window.
func back() -> void:
	if _reading and _reply.get("open", false):
		_show_reply()
	else:
		town.leave()
		hide()


## It can be opened outside a conversation too.
func show_journal(query := {}) -> void:
	var page: Variant = town.world.read_journal(query.merged({player = town.player, time_ms = town.time_ms}))
	if page == null:
		return
	_query = query
	_begin(tr("Journal"), true)
	for line: Dictionary in page.lines:
		_text.push_bold()
		_text.add_text((line.speaker if line.speaker != null else tr("You")) + ": ")
		_text.pop()
		_add_marked(line.text, line.marks.filter(func(mark: Dictionary) -> bool: return mark.found))
		_text.newline()
	_add_button(tr("Back"), back)
	_add_button(tr("Earlier"), _scroll.bind(-1))
	_add_button(tr("Later"), _scroll.bind(1))
	if query:
		_add_button(tr("Everything"), show_journal)
	for heading: Dictionary in page.residents:
		_add_button(heading.name, show_journal.bind(query.merged({resident = heading.resident}, true)))
	for heading: Dictionary in page.days:
		_add_button(tr("Day %d") % heading.day, show_journal.bind(query.merged({day = heading.day}, true)))
	_take_focus()


## Godot's own ui_accept and ui_cancel have no gamepad button.
func _stands_in_for(action: StringName, input: InputEvent, button: JoyButton) -> bool:
	if not (input is InputEventJoypadButton and input.pressed and input.button_index == button):
		return false
	return not InputMap.action_get_events(action).any(func(own: InputEvent) -> bool: return own is InputEventJoypadButton)


func _on_replied(id: String, reply: Dictionary) -> void:
	_speaker = id
	_reply = reply
	_show_reply()


func _on_speech(_id: String, _said: String, details: Dictionary) -> void:
	if details.kind == BurghWorld.SPEECH_GOODBYE:
		hide()


func _on_ended() -> void:
	# Her own goodbye stays to be read.
	if _reply.get("open", false):
		hide()
	_reply = {}


func _show_reply() -> void:
	_begin(town.world.name_for(town.player, _speaker), false)
	_add_marked(_reply.text, _reply.links)
	if _reply.open:
		var offered: Array = _reply.options.map(func(option: Dictionary) -> String: return option.id)
		for option: Dictionary in _reply.options:
			_add_button(option.label, town.choose.bind(option.id)).modulate.a = 0.65 if option.heard else 1.0
		for link: Dictionary in _reply.links:
			if link.topic not in offered:
				offered.append(link.topic)
				_add_button(link.text, _follow.bind(link))
		if town.keep_journal:
			_add_button(tr("Journal"), show_journal)
	_add_button(tr("Leave"), back)
	_take_focus()


func _begin(title: String, reading: bool) -> void:
	_reading = reading
	_title.text = title
	_text.clear()
	_text.scroll_following = reading
	_line.visible = typing and (reading or _reply.open)
	_line.placeholder_text = tr("Search") if reading else tr("Say something")
	for button in _choices.get_children():
		_choices.remove_child(button)
		button.queue_free()
	show()


## Text is only ever added as text, so brackets in it are not BBCode.
func _add_marked(text: String, marks: Array) -> void:
	var done := 0
	for mark: Dictionary in marks:
		_text.add_text(text.substr(done, mark.start - done))
		_text.push_context()
		_text.push_color(Color.GOLD)
		if not _reading:
			_text.push_meta(mark)
		_text.add_text(mark.text)
		_text.pop_context()
		done = mark.end
	_text.add_text(text.substr(done))


func _add_button(label: String, action: Callable) -> Button:
	var button := Button.new()
	button.text = label
	button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	button.pressed.connect(action)
	_choices.add_child(button)
	return button


func _take_focus() -> void:
	if not (_line.visible and _line.has_focus()):
		_choices.get_child(0).grab_focus()


func _scroll(pages: int) -> void:
	_text.get_v_scroll_bar().value += pages * _text.size.y * 0.8


func _follow(link: Dictionary) -> void:
	if _reply.get("open", false):
		town.say(link.text)


func _submit(line: String) -> void:
	_line.clear()
	if _reading:
		show_journal(_query.merged({words = line if line else null}, true))
	elif line:
		town.say(line)
