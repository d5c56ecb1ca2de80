class_name BurghSolid
extends BurghAttached
## A box that no body enters, such as a cart. The middle of its underside is at its parent's origin.

## Along the parent's x, y and z. In 2D, z is the parent's y.
@export var size_m := Vector3.ONE:
	set(size):
		size_m = size
		_remove()


func _process(_delta: float) -> void:
	if not _has_town():
		return
	var parent := get_parent()
	var yaw: float = parent.global_rotation.y if parent is Node3D else -parent.global_rotation
	if _handle != null:
		town.world.move_solid(_handle, town.spot_of(parent), yaw)
	else:
		_handle = town.world.add_solid({base = town.spot_of(parent), size_m = size_m, yaw = yaw})
		set_process(_handle != null)


func _exit_tree() -> void:
	_remove()


func _remove() -> void:
	if _handle != null and is_instance_valid(town) and town.is_open:
		town.world.remove_solid(_handle)
	_handle = null
