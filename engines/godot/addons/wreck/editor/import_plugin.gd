@tool
extends EditorScenePostImportPlugin
## Adds the Destructible option to every imported 3D scene, and cooks those that have it.

var _path := ""


func _get_import_options(path: String) -> void:
	_path = path
	add_import_option_advanced(TYPE_BOOL, "wreck/destructible", false, PROPERTY_HINT_NONE, "",
			PROPERTY_USAGE_DEFAULT | PROPERTY_USAGE_UPDATE_ALL_IF_MODIFIED)
	add_import_option_advanced(TYPE_STRING, "wreck/forward", "auto", PROPERTY_HINT_ENUM,
			"auto,+x,-x,+y,-y,+z,-z")
	add_import_option_advanced(TYPE_FLOAT, "wreck/length", 0.0, PROPERTY_HINT_RANGE,
			"0,30,0.01,or_greater,suffix:m")
	add_import_option("wreck/cut_panels", true)
	add_import_option("wreck/add_insides", true)
	add_import_option("wreck/add_wheels", false)
	add_import_option_advanced(TYPE_STRING, "wreck/config", "", PROPERTY_HINT_FILE, "*.json")


func _get_option_visibility(_file: String, _for_animation: bool, option: String) -> Variant:
	if not option.begins_with("wreck/") or option == "wreck/destructible":
		return null
	return get_option_value("wreck/destructible")


func _post_process(scene: Node) -> void:
	if not get_option_value("wreck/destructible"):
		return
	var root := scene as Node3D
	if root == null:
		push_error("wreck: %s: the root must be a Node3D." % _path)
		return
	var options := {}
	for option: String in ["forward", "length", "cut_panels", "add_insides", "add_wheels"]:
		options[option] = get_option_value("wreck/" + option)
	var config: String = get_option_value("wreck/config")
	if config and not FileAccess.file_exists(config):
		push_error("wreck: %s: the config %s does not exist." % [_path, config])
		return
	if config:
		options["config"] = FileAccess.get_file_as_string(config)

	var asset := WreckAsset.cook(root, options)
	for warning in asset.warnings:
		push_warning("wreck: %s: %s" % [_path, warning])
	if asset.error:
		push_error("wreck: %s: %s" % [_path, asset.error])
	root.set_meta(&"wreck_asset", asset)
