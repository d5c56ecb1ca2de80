# A test overrides run, and ends it with finish. A script error never gets that far.
extends SceneTree

var _failed := false


func _initialize() -> void:
	run.call_deferred()


func run() -> void:
	pass


func equal(got: Variant, wanted: Variant) -> void:
	if typeof(got) != typeof(wanted) or got != wanted:
		_failed = true
		push_error("got %s, wanted %s" % [got, wanted])


func frames(count: int) -> void:
	for frame in count:
		await process_frame


func finish() -> void:
	print("failed" if _failed else "passed")
	quit()
