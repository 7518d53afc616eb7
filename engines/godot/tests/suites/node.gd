extends Suite
## The node's signals, methods and life, and cooking.

var _heard: Array[Array] = []


func _listen(wreck: Wreck3D) -> void:
	for described in ClassDB.class_get_signal_list(&"Wreck3D", true):
		var title: StringName = described["name"]
		wreck.connect(title, func(...arguments: Array) -> void: _heard.append([title] + arguments))


func _first(title: StringName) -> Array:
	for entry in _heard:
		if entry[0] == title:
			return entry
	check(false, "the signal " + title)
	return [title, null, null, null, null]


func test_every_script_is_typed() -> void:
	var folders: Array[String] = ["res://"]
	while not folders.is_empty():
		var folder: String = folders.pop_back()
		for file in ResourceLoader.list_directory(folder):
			if file.ends_with("/"):
				folders.append(folder + file)
			elif file.ends_with(".gd"):
				check(load(folder + file) != null, file + " compiles")


func test_each_model_crashes_as_it_was_imported() -> void:
	for model in models():
		var body := RigidBody3D.new()
		assemble(body, model)
		add_child(body)
		var wreck := wreck_of(body)
		var to_body := wreck.get_vehicle_transform()
		var drawn := AABB(to_body * wreck.get_part_vertices(wreck.get_part_names()[0])[0], Vector3.ZERO)
		for part in wreck.get_part_names():
			for vertex in to_body * wreck.get_part_vertices(part):
				drawn = drawn.expand(vertex)
		var modelled := AABB(drawn.get_center(), Vector3.ZERO)
		var materials: Array[Material] = []
		for mesh: MeshInstance3D in body.get_node(^"Model").find_children("*", "MeshInstance3D"):
			for vertex in mesh.global_transform * mesh.mesh.get_faces():
				modelled = modelled.expand(vertex)
			materials.append(mesh.get_active_material(0))
		var error := drawn.position.distance_to(modelled.position) + drawn.end.distance_to(modelled.end)
		check(error < 0.01 * modelled.size.length(), "%s is drawn in place: %s, %s" % [model, drawn, modelled])
		var shell := wreck.get_part_node(wreck.get_part_names()[0]).get_child(0, true) as MeshInstance3D
		check(shell.get_active_material(0) in materials, model + " keeps its materials")
		clear()

		add_ground()
		add_box(Vector3(10, 4, 2), Vector3(0, 2, 1))
		var car := add_car(Vector3(0, 0, -5), 56.0, 0.0, model)
		var nose := Nose.new(wreck_of(car))
		await wait(0.5)
		print("%s: %d parts, crush %.2f" % [model, wreck_of(car).get_part_names().size(), nose.mean_crush(wreck_of(car))])
		check_between(nose.mean_crush(wreck_of(car)), 0.39, 0.58, model + "'s crush")
		clear()


func test_a_scene_is_cooked_as_the_game_runs() -> void:
	var body := RigidBody3D.new()
	var van := MeshInstance3D.new()
	var box := BoxMesh.new()
	box.size = Vector3(1.8, 1.4, 4.2)
	van.mesh = box
	van.name = "Van"
	var wreck := Wreck3D.new()
	wreck.model = ^"../Van"
	body.add_child(van)
	body.add_child(wreck)
	add_child(body)
	check(wreck.is_active() and wreck.asset.error.is_empty(), "it is cooked")
	wreck.crash(Wreck3D.CRASH_WALL, 56.0)
	await wait(0.2)
	check(wreck.get_health()["damage"] > 0.0, "it dents")
	check(WreckAsset.cook(van, {"lenght": 4.0}).error.contains("lenght"), "a misspelt option is named")
	check(not WreckAsset.cook(van, {"config": "{"}).error.is_empty(), "a bad config is refused")
	var empty := Node3D.new()
	check(not WreckAsset.cook(empty).error.is_empty(), "an empty scene is refused")
	empty.free()


func test_a_crash_is_announced_felt_saved_and_repaired() -> void:
	add_ground()
	var wall := add_box(Vector3(10, 4, 2), Vector3(0, 2, 1))
	var car := add_car(Vector3(0, 0, -6), 120.0)
	var wreck := wreck_of(car)
	var new_hash := wreck.get_state_hash()
	wreck.rumble_device = 0
	_listen(wreck)
	await wreck.impacted
	await wait(0.05)
	check(wreck.get_rumble().length() > 0.3, "it rumbles")
	await wait(1.0)
	var place: Vector3 = _first(&"impacted")[2]
	check(_first(&"impacted")[4] == wall and absf(place.z) < 0.7, "the impact names the wall")
	check(_first(&"part_detached")[2] is RigidBody3D, "a part flies")
	for title: StringName in [&"part_broken", &"health_dropped"]:
		_first(title)

	var twin := wreck_of(add_car(Vector3(20, 0, 0)))
	check(twin.load_state(wreck.save_state()) == OK, "it loads")
	check(twin.get_state_hash() == wreck.get_state_hash(), "the copy is exact")
	check(twin.load_state(wreck.save_state().slice(0, 99)) == ERR_INVALID_DATA, "a cut save is refused")
	var lost: StringName = _first(&"part_detached")[1]
	await wait(0.0)
	check(not twin.get_part_node(lost).visible, "a part lost before the save is gone")
	check(twin.repair() == OK and twin.get_state_hash() == new_hash, "repair makes it as new")
	await wait(0.1)
	check(twin.get_part_node(lost).visible, "the part is back")


func test_debris_has_a_cap_and_a_lifetime() -> void:
	add_ground()
	var wreck := wreck_of(add_car(Vector3.ZERO))
	wreck.max_debris = 2
	wreck.debris_lifetime = 1.0
	var parts := parts_of_kind(wreck.get_parent(), &"bumper") + parts_of_kind(wreck.get_parent(), &"door")
	for part in parts:
		check(wreck.detach_part(part) == OK, "it detaches")
	await wait(0.8)
	var flying: Array[String] = []
	for part in parts:
		var debris: RigidBody3D = wreck.get_part_state(part)["debris"]
		if debris != null:
			flying.append(part)
			check(debris.position.distance_to(wreck.get_part_node(part).global_position) < 0.1, "the mesh goes with it")
	check(parts.size() > 2 and flying.size() == 2, "two of %d are kept" % parts.size())
	await wait(0.4)
	for part in parts:
		check(wreck.get_part_state(part)["debris"] == null and not wreck.get_part_node(part).visible, "it is cleared")


func test_wheels_bend_go_flat_and_come_off() -> void:
	add_ground()
	var car := add_car(Vector3.ZERO)
	var wreck := wreck_of(car)
	var front: VehicleWheel3D = wreck.get_wheel_state(1)["node"]
	var rear: VehicleWheel3D = wreck.get_wheel_state(2)["node"]
	var rear_part: StringName = wreck.get_wheel_state(2)["part"]
	front.owner = car
	await wait(0.5)
	var hub := front.position
	var radius := rear.wheel_radius
	wreck.crash(Wreck3D.CRASH_CORNER, 50.0)
	wreck.break_part(rear_part)
	await wait(0.5)
	var offset: Vector3 = wreck.get_wheel_state(1)["offset"]
	check(offset.z < -0.02, "the crash moves the hub")
	check_between(front.position.z - hub.z, offset.z - 0.015, offset.z + 0.015, "the node's move")
	check(front.owner == car, "it keeps its owner")
	check_between(rear.wheel_radius / radius, 0.6, 0.95, "a flat's radius")
	wreck.detach_part(rear_part)
	await wait(0.1)
	check_between(rear.wheel_radius / radius, 0.2, 0.6, "a hub's radius")
	wreck.repair()
	await wait(0.1)
	check(is_equal_approx(rear.wheel_radius, radius) and absf(front.position.z - hub.z) < 0.005, "they are mended")
	wreck.crash(Wreck3D.CRASH_CORNER, 50.0)
	await wait(0.1)
	wreck.rebuild()
	await wait(0.1)
	check(absf(front.position.z - hub.z) < 0.005, "a rebuild straightens them too")


func test_lamps_follow_the_dents_and_go_out() -> void:
	add_ground()
	var car := add_car(Vector3.ZERO)
	var wreck := wreck_of(car)
	var lamps: Array[SpotLight3D] = []
	for part in parts_of_kind(car, &"light"):
		var bounds: AABB = wreck.get_part_state(part)["bounds"]
		lamps.append(SpotLight3D.new())
		lamps[-1].position = bounds.get_center()
		car.add_child(lamps[-1])
	var badge := Marker3D.new()
	badge.position = Vector3(0, 0.5, LENGTH / 2.0)
	wreck.add_child(badge)
	wreck.rebuild()
	wreck.crash(Wreck3D.CRASH_WALL, 45.0)
	await wait(0.05)
	check_between(LENGTH / 2.0 - badge.position.z, 0.25, 0.55, "the badge's move")
	for lamp in lamps:
		check(lamp.visible == (lamp.position.z < 0.0), "the front lamps go out")
	wreck.repair()
	await wait(0.05)
	check(lamps.all(func(lamp: Node3D) -> bool: return lamp.visible), "they light again")
	check_between(badge.position.z, LENGTH / 2.0 - 0.001, LENGTH / 2.0 + 0.001, "the badge's place")


func test_doors_guns_blasts_and_fire() -> void:
	add_ground()
	var car := add_car(Vector3(5, 0, 5), 0.0, 1.0)
	var wreck := wreck_of(car)
	_listen(wreck)
	var door := parts_of_kind(car, &"door")[0]
	var bounds: AABB = wreck.get_part_state(door)["bounds"]
	check(wreck.open_part(door) == OK, "it opens")
	await wait(1.0)
	check(wreck.get_part_node(door).basis.get_rotation_quaternion().get_angle() > 0.7, "it is drawn open")
	wreck.close_part(door)
	await wait(1.0)
	check(_first(&"part_opened")[1] == door and _first(&"part_closed")[1] == door, "it is announced")

	var before := wreck.get_state_hash()
	var aim := car.basis.x * -signf(bounds.get_center().x)
	var muzzle := car.transform * (bounds.get_center() - Vector3.UP * 0.1 * bounds.size.y) - aim * 5.0
	check(wreck.shoot(muzzle, -aim).is_empty(), "a shot can miss")
	check(wreck.shoot(muzzle, aim).get("part") == door, "a shot finds the door")
	await wait(0.1)
	check(wreck.get_state_hash() != before, "it leaves a mark")
	check(wreck.blast(car.transform * Vector3(0, 0.6, 3)) == OK, "a blast is taken")
	check(wreck.blast(Vector3.INF) == ERR_INVALID_PARAMETER, "a blast at infinity is not")
	wreck.set_fire(1.0)
	await wait(0.2)
	check(wreck.get_health()["zones"]["front"] > 0.0, "it dents the front")
	check(wreck.get_emitters().any(func(one: Dictionary) -> bool: return one["kind"] == &"fire"), "it burns")
	_first(&"ignited")
	check(wreck.loosen_part(parts_of_kind(car, &"trunk")[0]) == OK, "the trunk is loosened")
	await wait(0.0)
	_first(&"part_loosened")


func test_damage_survives_leaving_the_tree() -> void:
	var car := add_car(Vector3.ZERO)
	wreck_of(car).crash(Wreck3D.CRASH_REAR, 50.0)
	await wait(0.3)
	var damage := damage_of(car)
	remove_child(car)
	await wait(0.1)
	add_child(car)
	wreck_of(car).crash(Wreck3D.CRASH_WALL, 50.0)
	await wait(0.1)
	check(damage > 0.0 and damage_of(car) > damage, "it goes on from where it was")


func test_the_demo_drives_into_its_barrier() -> void:
	var scene: PackedScene = load("res://yard.tscn")
	var yard := scene.instantiate()
	add_child(yard)
	Input.action_press(&"ui_up")
	await wait(6.0)
	Input.action_release(&"ui_up")
	check(damage_of(yard.get_node(^"Player")) > 0.05, "the player has crashed")
	check(damage_of(yard.get_node(^"Parked1")) == 0.0, "a parked car is whole")
	for key: Key in [KEY_F5, KEY_R, KEY_O, KEY_B, KEY_F9]:
		var press := InputEventKey.new()
		press.keycode = key
		press.pressed = true
		get_viewport().push_input(press)
		await wait(0.1)
		check(key != KEY_R or damage_of(yard.get_node(^"Player")) < 0.01, "R repairs")
	check(damage_of(yard.get_node(^"Player")) > 0.05, "F9 brings the damage back")


func test_a_hundred_reloads_leak_nothing() -> void:
	var counts: Array[Array] = []
	var memory: Array[int] = []
	for reload in 100:
		add_ground()
		add_box(Vector3(30, 4, 2), Vector3(0, 2, 1))
		var cars: Array[VehicleBody3D] = [add_car(Vector3(0, 0, -2.4), 130.0)]
		await wait(0.02 * (reload % 5)) # so at every stage of the crash
		if reload % 2 == 0:
			cars[0].queue_free()
			await wait(0.0)
		clear()
		if reload in [19, 99]:
			await wait(0.1)
			counts.append([Performance.get_monitor(Performance.OBJECT_COUNT),
					Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)])
			memory.append(_resident_kb())
	print("objects and orphans %s, resident KB %s" % [counts, memory])
	check(counts[0] == counts[1], "no object is left")
	check(memory[1] - memory[0] < 10000, "memory does not grow") # one car is about 3,000


static func _resident_kb() -> int:
	var pages := FileAccess.open("/proc/self/statm", FileAccess.READ)
	return 4 * pages.get_line().get_slice(" ", 1).to_int() if pages != null else 0
