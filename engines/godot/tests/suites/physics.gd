extends Suite
## Crashes, on whichever physics engine the project has.

const RATES: Array[int] = [30, 60, 120, 240]
const LANE := 15.0


func _nose_of(model: String) -> Nose:
	var nose := Nose.new(wreck_of(add_car(Vector3.ZERO, 0.0, 0.0, model)))
	clear()
	return nose


# 0.39 to 0.58 m is the 10th to 90th percentile of real cars.
func test_wall_gives_real_crush_with_the_nose_against_it() -> void:
	var model := option("model", "sample")
	var nose := _nose_of(model)
	for rate in RATES:
		Engine.physics_ticks_per_second = rate
		add_ground()
		var cars: Array[VehicleBody3D] = []
		# Three starts for each wall, spread over one step.
		for lane in 6:
			add_box(Vector3(10, 4, 2), Vector3(lane * LANE, 2, 1), lane >= 3)
			var run_up := LENGTH / 2.0 + 2.0 + (lane % 3) / 3.0 * 56.0 / 3.6 / rate
			cars.append(add_car(Vector3(lane * LANE, 0, -run_up), 56.0, 0.0, model))
		await wait(0.45)
		var line := "%3d Hz, crush and gap:" % rate
		for lane in cars.size():
			var what := "%s at %d Hz" % ["mesh" if lane >= 3 else "box", rate]
			var crush := nose.mean_crush(wreck_of(cars[lane]))
			var gap := -nose.tip(wreck_of(cars[lane]))
			check_between(crush, 0.39, 0.58, "crush, " + what)
			check_between(gap, -0.1, 0.1, "gap, " + what)
			line += "  %.2f %+.2f" % [crush, gap]
		print(line)
		clear()


# With --pole=mesh the pole is triangles, which does not yet pass: see docs/godot.md.
func test_pole_gives_a_wedge_from_every_start() -> void:
	var nose := _nose_of("sample")
	for rate in RATES:
		Engine.physics_ticks_per_second = rate
		add_ground()
		var cars: Array[VehicleBody3D] = []
		for start in 10:
			add_pole(Vector3(start * LANE, 0, 0), option("pole") == "mesh")
			var run_up := LENGTH / 2.0 + 3.0 + start / 10.0 * 110.0 / 3.6 / rate
			cars.append(add_car(Vector3(start * LANE + (start - 4.5) * 0.01, 0, -run_up), 110.0))
		await wait(0.6)
		var line := "%3d Hz, centre and corner:" % rate
		for car in cars:
			var crush := nose.crush(wreck_of(car))
			var corner := maxf(crush[0], crush[-1])
			check(crush[3] > 0.8 and corner < 0.6 * crush[3], "a wedge at %d Hz: %s" % [rate, crush])
			check(car.position.z < 0.0 and car.linear_velocity.length() < 5.0, "the pole stops the car")
			line += "  %.2f %.2f" % [crush[3], corner]
		print(line)
		clear()


func test_kerbs_and_jumps_do_no_damage() -> void:
	var seconds := 120.0 if is_slow else 12.0
	var speed := 50.0 / 3.6
	for rate in RATES:
		Engine.physics_ticks_per_second = rate
		for stretch in ceili(seconds * speed / 60.0) + 1:
			var z := stretch * 60.0
			var as_mesh := stretch % 2 == 1
			add_box(Vector3(200, 2, 60), Vector3(0, -1, z + 25.0), as_mesh)
			add_box(Vector3(200, 0.1, 3), Vector3(0, 0.05, z + 15.0), as_mesh)
			# It rises 0.4 m in 6 m.
			add_box(Vector3(200, 0.2, 6), Vector3(0, 0.1, z + 35.0), as_mesh, Basis(Vector3.RIGHT, -0.067))
		var car := add_car(Vector3.ZERO, 50.0)
		var wheel := car.find_children("*", "VehicleWheel3D", false, false)[0] as VehicleWheel3D
		var ticks_aloft := 0
		for tick in int(seconds * rate):
			car.engine_force = clampf(speed - car.linear_velocity.length(), -1.0, 1.0) * 1000.0
			car.steering = clampf(-0.02 * car.position.x - 0.5 * car.basis.z.x, -0.2, 0.2)
			ticks_aloft += int(not wheel.is_in_contact())
			await get_tree().physics_frame
		print("%3d Hz: %.0f m, %.1f s aloft, damage %.4f" % [
				rate, car.position.z, ticks_aloft / float(rate), damage_of(car)])
		check(car.position.z > 0.9 * seconds * speed and ticks_aloft > 0.03 * seconds * rate, "it drove and jumped")
		check(damage_of(car) == 0.0, "no damage at %d Hz" % rate)
		clear()


# Two like cars at 56 km/h each are as one against a wall.
func test_head_on_cars_share_the_crash() -> void:
	var nose := _nose_of("sample")
	add_ground()
	var cars: Array[VehicleBody3D] = [
		add_car(Vector3(0, 0, -4), 56.0), add_car(Vector3(0, 0, 4), 56.0, PI)]
	await wait(0.5)
	for car in cars:
		print("crush %.2f, speed %.2f" % [nose.mean_crush(wreck_of(car)), car.linear_velocity.z])
		check_between(nose.mean_crush(wreck_of(car)), 0.39, 0.58, "crush")
		check_between(car.linear_velocity.z, -2.0, 2.0, "speed")


func test_a_shunt_keeps_momentum() -> void:
	var cars: Array[VehicleBody3D] = [add_car(Vector3(0, 0, -6), 60.0), add_car(Vector3.ZERO)]
	for car in cars:
		car.gravity_scale = 0.0
		wreck_of(car).part_damage = false
		wreck_of(car).rebuild()
	await wait(0.5)
	check_between(cars[0].linear_velocity.z + cars[1].linear_velocity.z, 16.5, 16.8, "the sum of speeds")
	check(damage_of(cars[0]) > 0.0 and damage_of(cars[1]) > 0.0, "both are dented")


func test_a_plain_body_rests_on_its_tyres_and_keeps_its_own_settings() -> void:
	add_ground()
	var body := RigidBody3D.new()
	assemble(body, "sample", placement_of("sample"))
	body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	body.center_of_mass = Vector3(0, 0.2, 0)
	body.position.y = 0.1
	add_child(body)
	await wait(1.5)
	check_between(body.position.y, -0.04, 0.02, "its height")
	check(damage_of(body) == 0.0, "no damage")
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	check(state.center_of_mass_local.is_equal_approx(body.center_of_mass), "its centre of mass")
	wreck_of(body).free()
	check(PhysicsServer3D.body_get_shape_count(body.get_rid()) == 0, "the colliders go with the node")


func test_a_low_light_car_crashes_alike() -> void:
	var nose := _nose_of("sample")
	add_ground()
	add_box(Vector3(10, 4, 2), Vector3(0, 2, 1))
	var car := add_car(Vector3(0, 0, -5), 56.0)
	car.mass = 40.0 # a new VehicleBody3D's
	car.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	car.center_of_mass = Vector3(0, 0.1, 0)
	await wait(0.5)
	check_between(nose.mean_crush(wreck_of(car)), 0.39, 0.58, "crush")
	check_between(-nose.tip(wreck_of(car)), -0.15, 0.15, "gap")
