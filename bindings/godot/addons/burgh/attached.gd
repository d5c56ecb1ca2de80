@abstract
class_name BurghAttached
extends Node
## A node that ties its parent, a Node3D or a Node2D, to a town.

## Leave it empty for the first town in the tree.
@export var town: BurghTown

## Of what this node has added to the town's world, or null.
var _handle: Variant


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and not (get_parent() is Node3D or get_parent() is Node2D):
		push_error("%s must be the child of a Node3D or a Node2D" % get_path())
		set_process(false)


## Whether there is an open town, which it finds if need be.
func _has_town() -> bool:
	if not is_instance_valid(town):
		town = BurghTown.of(self) if is_inside_tree() else null
		_handle = null
	if town != null and not town.closed.is_connected(_forget):
		town.closed.connect(_forget)
	return town != null and town.is_open


func _forget() -> void:
	_handle = null
