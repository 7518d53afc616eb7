class_name Suite
extends Node3D
## What the tests share: checks, time, cars and obstacles. Each test has a suite of its own.

const LENGTH := 4.5
const MASS := 1400.0

static var _placements: Dictionary[String, Transform3D] = {}

var failures := 0
var is_slow := "--slow" in OS.get_cmdline_user_args()


func _init() -> void:
	Engine.physics_ticks_per_second = 60


static func option(key: String, fallback := "") -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % key):
			return argument.get_slice("=", 1)
	return fallback


func check(is_true: Variant, what: String) -> void:
	if not is_true:
		failures += 1
		push_error("Check failed: " + what)


func check_between(value: float, low: float, high: float, what: String) -> void:
	check(value >= low and value <= high, "%s is %.3f, not %.3f to %.3f" % [what, value, low, high])


func wait(seconds: float) -> void:
	for tick in ceili(seconds * Engine.physics_ticks_per_second):
		await get_tree().physics_frame
	await get_tree().process_frame
	await get_tree().process_frame


static func models() -> PackedStringArray:
	var names := PackedStringArray(["sample"])
	for folder in ResourceLoader.list_directory("res://models"):
		names.append(folder.trim_suffix("/"))
	return names


static func scene_of(model: String) -> PackedScene:
	if model == "sample":
		return load("res://sample.glb") # the demo's
	for file in ResourceLoader.list_directory("res://models/" + model):
		if file.get_extension() in ["glb", "gltf", "fbx"]:
			return load("res://models/%s/%s" % [model, file])
	return null


static func wreck_of(car: Node) -> Wreck3D:
	return car.get_node(^"Wreck3D")


## The least that a user makes: a body, the imported scene and the node. It is not yet in the tree.
static func assemble(body: RigidBody3D, model: String, placement := Transform3D()) -> void:
	var instance: Node3D = scene_of(model).instantiate()
	instance.name = "Model"
	instance.transform = placement
	var wreck := Wreck3D.new()
	wreck.name = "Wreck3D"
	body.mass = MASS
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.add_child(instance)
	body.add_child(wreck)


## Stands a model on its body's origin, facing +Z and LENGTH long, as a user would in the editor.
func placement_of(model: String) -> Transform3D:
	if not _placements.has(model):
		var probe := RigidBody3D.new()
		assemble(probe, model)
		add_child(probe)
		var wreck := wreck_of(probe)
		var size := LENGTH / wreck.get_vehicle_bounds().size.z
		_placements[model] = wreck.get_vehicle_transform().inverse().scaled(Vector3.ONE * size)
		probe.free()
	return _placements[model]


func add_car(place: Vector3, speed_kmh := 0.0, heading := 0.0, model := "sample") -> VehicleBody3D:
	var car := VehicleBody3D.new()
	assemble(car, model, placement_of(model))
	car.transform = Transform3D(Basis(Vector3.UP, heading), place)
	car.linear_velocity = car.basis.z * speed_kmh / 3.6
	add_child(car, true)
	for wheel in WreckWheels.make(wreck_of(car)):
		car.add_child(wheel)
	wreck_of(car).rebuild()
	return car


func add_obstacle(shape: Shape3D, place: Transform3D) -> StaticBody3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	var body := StaticBody3D.new()
	body.transform = place
	body.add_child(collider)
	add_child(body)
	return body


func add_box(size: Vector3, center: Vector3, as_mesh := false, turn := Basis()) -> StaticBody3D:
	var box := BoxShape3D.new()
	box.size = size
	if not as_mesh:
		return add_obstacle(box, Transform3D(turn, center))
	var mesh := BoxMesh.new()
	mesh.size = size
	mesh.subdivide_width = 5
	mesh.subdivide_height = 2
	return add_obstacle(mesh.create_trimesh_shape(), Transform3D(turn, center))


func add_pole(foot: Vector3, as_mesh := false) -> StaticBody3D:
	if as_mesh:
		var mesh := CylinderMesh.new()
		mesh.top_radius = 0.127
		mesh.bottom_radius = 0.127
		mesh.height = 4.0
		mesh.radial_segments = 12
		return add_obstacle(mesh.create_trimesh_shape(), Transform3D(Basis(), foot + Vector3.UP * 2.0))
	var cylinder := CylinderShape3D.new()
	cylinder.radius = 0.127
	cylinder.height = 4.0
	return add_obstacle(cylinder, Transform3D(Basis(), foot + Vector3.UP * 2.0))


func add_ground(side := 400.0) -> StaticBody3D:
	return add_box(Vector3(side, 2, side), Vector3.DOWN)


func clear() -> void:
	for child in get_children():
		child.free()


static func damage_of(car: Node) -> float:
	return wreck_of(car).get_health()["damage"]


static func parts_of_kind(car: Node, kind: StringName) -> PackedStringArray:
	var found := PackedStringArray()
	for part in wreck_of(car).get_part_names():
		if wreck_of(car).get_part_state(part)["kind"] == kind:
			found.append(part)
	return found
