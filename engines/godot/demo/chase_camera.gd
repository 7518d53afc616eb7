extends Camera3D
## Trails its target on a leash. Dragging with the right button walks round it.

const LEASH := 6.5
const HEIGHT := 2.4

@export var target: Node3D


func _process(_delta: float) -> void:
	var focus := target.get_global_transform_interpolated().origin
	var behind := (position - focus).slide(Vector3.UP).normalized()
	look_at_from_position(focus + behind * LEASH + Vector3.UP * HEIGHT, focus + Vector3.UP * 0.8)


func _unhandled_input(event: InputEvent) -> void:
	var drag := event as InputEventMouseMotion
	if drag != null and drag.button_mask & MOUSE_BUTTON_MASK_RIGHT:
		position = target.position + (position - target.position).rotated(Vector3.UP, -0.01 * drag.relative.x)
