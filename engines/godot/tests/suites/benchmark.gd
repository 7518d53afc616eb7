extends Suite
## Twelve cars chase each other in a pen.

const SECONDS := 30


func test_the_addon_costs_at_most_twice_what_wreck_does() -> void:
	add_ground()
	for side in 4:
		var turn := Basis(Vector3.UP, side * PI / 2.0)
		add_box(Vector3(64, 4, 2), turn * Vector3(0, 2, 31), false, turn)
	var cars: Array[VehicleBody3D] = []
	for index in 12:
		var heading := index * TAU / 12.0
		cars.append(add_car(Vector3.FORWARD.rotated(Vector3.UP, heading) * 24.0, 0.0, heading))
	await wait(0.1)
	Wreck3D.take_profile()
	for tick in SECONDS * 60:
		for index in cars.size():
			var car := cars[index]
			var aim := car.to_local(cars[(index + 5) % cars.size()].position)
			var is_backing := (tick + index * 37) % 360 > 270
			car.engine_force = -1500.0 if is_backing else 2000.0
			car.steering = 0.0 if is_backing else clampf(atan2(aim.x, aim.z), -0.5, 0.5)
		await get_tree().physics_frame
	var profile := Wreck3D.take_profile()
	var wreck: float = profile["wreck"]
	var addon: float = profile["addon"]
	var damage := 0.0
	for car in cars:
		damage += damage_of(car) / cars.size()
	print("wreck %.3f ms a frame, the add-on %.3f ms: %.2f times; mean damage %.2f" % [
			wreck / SECONDS / 0.06, addon / SECONDS / 0.06, addon / wreck, damage])
	check(damage > 0.02, "they crashed")
	check(addon <= 2.0 * wreck, "the add-on's share")
