class_name Car
extends VehicleBody3D
## An ordinary car script. It asks Wreck3D only how the engine is.

const MOTOR_FORCE := 2200.0
const BRAKE_FORCE := 60.0
const LOCK := 0.55

@export var is_driven := false

@onready var wreck: Wreck3D = $Wreck3D


func _physics_process(delta: float) -> void:
	if not is_driven:
		brake = 0.1 * BRAKE_FORCE
		return
	var health: float = wreck.get_health()["engine"]
	var pedal := Input.get_axis(&"ui_down", &"ui_up")
	var is_braking := pedal * linear_velocity.dot(global_basis.z) < -1.0
	engine_force = 0.0 if is_braking else pedal * MOTOR_FORCE * lerpf(0.3, 1.0, health)
	brake = BRAKE_FORCE if is_braking else 0.0
	var turn := Input.get_axis(&"ui_right", &"ui_left") * LOCK / (1.0 + 0.06 * linear_velocity.length())
	steering = move_toward(steering, turn, 2.0 * delta)
