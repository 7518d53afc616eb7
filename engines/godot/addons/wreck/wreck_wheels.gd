@tool
class_name WreckWheels
extends RefCounted
## Makes [VehicleWheel3D]s that fit a destructible model.

const _STIFFNESS := 50.0
const _GRAVITY := 9.8


## Returns a wheel for each of the model's, sprung so that the car stands as it was modelled. The
## front ones steer, and all drive. Add them to the body, and then call [method Wreck3D.rebuild].
static func make(wreck: Wreck3D) -> Array[VehicleWheel3D]:
	var body := wreck.get_parent() as RigidBody3D
	var wheels: Array[VehicleWheel3D] = []
	var sag := _GRAVITY / (maxi(wreck.get_wheel_count(), 1) * _STIFFNESS)
	for index in wreck.get_wheel_count():
		var state := wreck.get_wheel_state(index)
		var part: String = state["part"]
		var center: Vector3 = state["center"]
		var wheel := VehicleWheel3D.new()
		wheel.name = part.to_pascal_case()
		wheel.wheel_radius = state["radius"]
		wheel.wheel_rest_length = 0.2
		wheel.wheel_friction_slip = 1.5
		wheel.suspension_stiffness = _STIFFNESS
		wheel.suspension_max_force = 2.0 * _GRAVITY * body.mass
		wheel.damping_compression = 3.0
		wheel.damping_relaxation = 4.0
		wheel.position = center + Vector3.UP * (wheel.wheel_rest_length - sag)
		wheel.use_as_steering = (center * wreck.get_vehicle_transform()).z > 0.0
		wheel.use_as_traction = true
		wheels.append(wheel)
	return wheels
