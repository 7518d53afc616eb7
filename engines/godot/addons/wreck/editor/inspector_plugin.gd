@tool
extends EditorInspectorPlugin
## Shows the cooker's warnings on a Wreck3D, and offers to put wheels on a VehicleBody3D.


func _can_handle(object: Object) -> bool:
	return object is Wreck3D


func _parse_begin(object: Object) -> void:
	var wreck := object as Wreck3D
	var body := wreck.get_parent()
	if not wreck.is_active():
		return
	for node: Node in [body] + body.find_children("*", "Node3D"):
		if node.has_meta(&"wreck_asset"):
			var asset: WreckAsset = node.get_meta(&"wreck_asset")
			_add_notes(asset.warnings)
	if (body is VehicleBody3D and wreck.get_wheel_count() > 0
			and body.find_children("*", "VehicleWheel3D", false).is_empty()):
		var button := Button.new()
		button.text = "Add VehicleWheel3Ds"
		button.pressed.connect(_add_wheels.bind(wreck), CONNECT_DEFERRED | CONNECT_ONE_SHOT)
		add_custom_control(button)


func _add_notes(notes: PackedStringArray) -> void:
	if notes.is_empty():
		return
	var label := Label.new()
	label.text = "\n\n".join(notes)
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	var fold := FoldableContainer.new()
	fold.title = "Import Warnings (%d)" % notes.size()
	fold.folded = true
	fold.add_child(label)
	add_custom_control(fold)


static func _add_wheels(wreck: Wreck3D) -> void:
	var body := wreck.get_parent()
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Add VehicleWheel3Ds")
	for wheel in WreckWheels.make(wreck):
		history.add_do_method(body, &"add_child", wheel, true)
		history.add_do_property(wheel, &"owner", EditorInterface.get_edited_scene_root())
		history.add_do_reference(wheel)
		history.add_undo_method(body, &"remove_child", wheel)
	history.add_do_method(wreck, &"rebuild")
	history.add_undo_method(wreck, &"rebuild")
	history.commit_action()
	wreck.notify_property_list_changed()
