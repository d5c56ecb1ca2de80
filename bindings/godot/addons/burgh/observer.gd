class_name BurghObserver
extends BurghAttached
## People get a body near its parent, whose origin is at the feet.

## The town's player: people walk round it and can follow it, and the town listens and talks from here.
@export var is_player := true
@export_range(0, 2, 0.01, "suffix:m") var body_radius_m := 0.3
## Everyone whose [code]zones[/code] name it has a body, however far off.
@export var zone := ""


func _enter_tree() -> void:
	_process.call_deferred(0)


func _process(_delta: float) -> void:
	if not is_inside_tree() or not is_processing() or not _has_town():
		return
	var spot := town.spot_of(get_parent())
	if _handle != null:
		town.world.move_observer(_handle, spot, zone if zone else null)
		return
	var wanted := {spot = spot, zone = zone if zone else null}
	if is_player:
		wanted.merge({player = town.player, body_radius_m = body_radius_m})
		town.listener = self
	_handle = town.world.add_observer(wanted)
	set_process(_handle != null)


func _exit_tree() -> void:
	if is_instance_valid(town):
		if _handle != null and town.is_open:
			town.world.remove_observer(_handle)
		if town.listener == self:
			town.listener = null
	_handle = null
