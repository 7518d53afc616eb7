@tool
extends EditorPlugin

const ImportPlugin := preload("import_plugin.gd")
const GizmoPlugin := preload("gizmo_plugin.gd")
const InspectorPlugin := preload("inspector_plugin.gd")

var _importer := ImportPlugin.new()
var _gizmos := GizmoPlugin.new()
var _inspector := InspectorPlugin.new()


func _enter_tree() -> void:
	add_scene_post_import_plugin(_importer)
	add_node_3d_gizmo_plugin(_gizmos)
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
	remove_node_3d_gizmo_plugin(_gizmos)
	remove_scene_post_import_plugin(_importer)
