@tool
extends EditorPlugin

const ITEM := "Export Scene as Burgh Map..."

var _dialog: EditorFileDialog


func _enter_tree() -> void:
	_dialog = EditorFileDialog.new()
	_dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	_dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	_dialog.file_selected.connect(_export)
	add_child(_dialog)
	add_tool_menu_item(ITEM, _ask)


func _exit_tree() -> void:
	remove_tool_menu_item(ITEM)
	_dialog.free()


func _ask() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if scene == null:
		push_error("Burgh: open a scene first")
		return
	var is_2d := not scene.find_children("*", "TileMapLayer").is_empty() or scene is TileMapLayer
	_dialog.filters = ["*.tmj ; A map from tiles" if is_2d else "*.gltf ; A map from collision shapes"]
	_dialog.popup_file_dialog()


func _export(path: String) -> void:
	var scene := EditorInterface.get_edited_scene_root()
	var pixels_per_m := BurghTown.DEFAULT_PIXELS_PER_M
	for town in scene.find_children("*", "BurghTown"):
		pixels_per_m = town.pixels_per_m
	var level := BurghMap.export_2d(scene, path, pixels_per_m) if path.ends_with(".tmj") else BurghMap.export_3d(scene, path)
	if level:
		print("Burgh: wrote the map. In town.yaml:\nlevel: ", level)
