extends Node
## Colours a resident, and keeps her caption: her name, or what she is saying in the street.

var _said := ""
var _silent_ms := 0

@onready var _resident: BurghResident = $Resident


func _ready() -> void:
	add_to_group(&"people")
	var colour := Color.from_hsv(_resident.id.hash() % 360 / 360.0, 0.6, 0.8)
	if $Body is GeometryInstance3D:
		$Body.material_override = StandardMaterial3D.new()
		$Body.material_override.albedo_color = colour
	else:
		$Body.color = colour
	if "animal" in _resident.info.tags:
		$Body.scale *= 0.4
	_resident.spoke.connect(func(text: String, seconds: float) -> void:
		_said = text
		_silent_ms = _resident.town.time_ms + int(seconds * 1000))


func is_speaking() -> bool:
	return _said and _resident.town.time_ms < _silent_ms


func caption() -> String:
	return _said if is_speaking() else _resident.info.name


## The point of the screen that is just over her head. It is infinite behind the camera.
func overhead() -> Vector2:
	if $Body is Node2D:
		return $Body.get_global_transform_with_canvas() * Vector2(0, -14)
	var camera := get_viewport().get_camera_3d()
	var point: Vector3 = $Body.global_position + Vector3.UP * 1.3
	return Vector2.INF if camera.is_position_behind(point) else camera.unproject_position(point)
