@tool
extends EditorPlugin
## Follows docs/godot.md in the editor. With --out=PREFIX it saves a picture of the window.

const SCENE := "res://edited.tscn"

var _failures := 0


func _ready() -> void:
	if "--editor-test" not in OS.get_cmdline_user_args():
		return
	await _pause(1.0)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _pause(0.2)
	await _build_a_car()
	DirAccess.remove_absolute(SCENE)
	print("FAILED" if _failures > 0 else "passed")
	get_tree().quit(mini(_failures, 1))


func _pause(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
	await get_tree().process_frame


# Counted in pauses, so that a slow machine is given longer.
func _expect(condition: Callable, what: String) -> void:
	for attempt in 50:
		if condition.call():
			return
		await _pause(0.1)
	_check(false, what)


func _find_button() -> Button:
	for button: Button in EditorInterface.get_inspector().find_children("*", "Button", true, false):
		if button.text == "Add VehicleWheel3Ds":
			return button
	return null


func _check(is_true: bool, what: String) -> void:
	if not is_true:
		_failures += 1
		push_error("Check failed: " + what)


func _add(node: Node) -> void:
	EditorInterface.get_edited_scene_root().add_child(node, true)
	node.owner = EditorInterface.get_edited_scene_root()


func _build_a_car() -> void:
	var empty := PackedScene.new()
	var root := VehicleBody3D.new()
	root.name = "Car"
	empty.pack(root)
	root.free()
	ResourceSaver.save(empty, SCENE)
	EditorInterface.open_scene_from_path(SCENE)
	await _expect(func() -> bool: return EditorInterface.get_edited_scene_root() != null, "the scene opens")
	var wreck := Wreck3D.new()
	_add(wreck)
	_check(not wreck.is_active(), "it waits for a model")
	var model: PackedScene = load("res://sample.glb")
	_add(model.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE))
	await _expect(wreck.is_active, "it finds the model")

	EditorInterface.edit_node(wreck)
	await _expect(func() -> bool: return not wreck.get_gizmos().is_empty(), "it has a gizmo")
	await _expect(func() -> bool: return _find_button() != null, "it offers wheels")
	if _failures > 0:
		return
	_find_button().pressed.emit()
	await _expect(func() -> bool: return wreck.get_wheel_state(3)["node"] != null, "the button adds wheels")

	EditorInterface.save_scene_as(SCENE, false)
	var saved := FileAccess.get_file_as_string(SCENE)
	wreck.preview_crash = Wreck3D.CRASH_POLE
	var damage: float = wreck.get_health()["damage"]
	_check(damage > 0.0, "the preview crashes it")
	EditorInterface.save_scene_as(SCENE, false)
	_check(FileAccess.get_file_as_string(SCENE) == saved and saved.length() < 4000, "the preview is not saved")
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--out="):
			EditorInterface.set_main_screen_editor("3D")
			await _pause(1.0)
			await _pause(0.1)
			get_viewport().get_texture().get_image().save_png(argument.get_slice("=", 1) + "-editor.png")
	EditorInterface.close_scene()
