@tool
extends EditorNode3DGizmoPlugin
## Outlines a vehicle's hulls, and draws each hinge with its swing.

const ARC_STEPS := 8


func _init() -> void:
	create_material("hulls", Color(0.0, 0.6, 0.7, 0.5))
	create_material("hinges", Color(1.0, 0.6, 0.1), false, true)


func _get_gizmo_name() -> String:
	return "Wreck3D"


func _has_gizmo(node: Node3D) -> bool:
	return node is Wreck3D


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var wreck := gizmo.get_node_3d() as Wreck3D
	if not wreck.is_active():
		return
	var to_node := wreck.transform.affine_inverse() * wreck.get_vehicle_transform()
	gizmo.add_lines(to_node * _hull_lines(wreck), get_material("hulls", gizmo))
	gizmo.add_lines(to_node * _hinge_lines(wreck), get_material("hinges", gizmo))


static func _hull_lines(wreck: Wreck3D) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for hull in wreck.get_hulls():
		var shape := ConvexPolygonShape3D.new()
		shape.points = hull
		var edges: PackedVector3Array = shape.get_debug_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
		lines.append_array(edges)
	return lines


static func _hinge_lines(wreck: Wreck3D) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for part in wreck.get_part_names():
		var state := wreck.get_part_state(part)
		var joint: Dictionary = state.get("joint", {})
		if not joint.get("hinge", false) or state["away"]:
			continue
		var bounds: AABB = state["bounds"]
		var anchor: Vector3 = joint["anchor"]
		var axis: Vector3 = joint["axis"]
		var low: float = joint["min_angle"]
		var high: float = joint["max_angle"]
		var arm := (bounds.get_center() - anchor).slide(axis)
		var pin := axis * 0.4 * bounds.size.dot(axis.abs())
		lines.append_array([anchor - pin, anchor + pin, anchor])
		for step in ARC_STEPS + 1:
			var point := anchor + arm.rotated(axis, lerpf(low, high, step / float(ARC_STEPS)))
			lines.append_array([point, point])
		lines.append(anchor)
	return lines
