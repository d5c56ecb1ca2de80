extends Node
## Names and colours a resident, and shows what she says in the street.

var _silent_ms := 0

@onready var _resident: BurghResident = $Resident


func _ready() -> void:
	var colour := Color.from_hsv(_resident.id.hash() % 360 / 360.0, 0.6, 0.8)
	if $Body is GeometryInstance3D:
		$Body.material_override = StandardMaterial3D.new()
		$Body.material_override.albedo_color = colour
	else:
		$Body.color = colour
	if "animal" in _resident.info.tags:
		$Body.scale *= 0.4
	_resident.spoke.connect(func(text: String, seconds: float) -> void:
		$Name.text = text
		_silent_ms = _resident.town.time_ms + int(seconds * 1000))


func _process(_delta: float) -> void:
	if _resident.town.time_ms >= _silent_ms:
		$Name.text = _resident.info.name
