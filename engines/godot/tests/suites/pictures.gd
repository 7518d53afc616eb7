extends Suite
## Saves pictures as --out=PREFIX names them. It needs a renderer.

var _camera: Camera3D


func _stage() -> void:
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = ProceduralSkyMaterial.new()
	environment.sky.radiance_size = Sky.RADIANCE_SIZE_32
	environment.tonemap_mode = Environment.TONE_MAPPER_FILMIC
	_camera = Camera3D.new()
	_camera.environment = environment
	_camera.fov = 40.0
	add_child(_camera)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-50, 60, 0)
	sun.light_energy = 0.7
	sun.shadow_enabled = true
	sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	sun.directional_shadow_max_distance = 20.0
	add_child(sun)
	var plane := PlaneMesh.new()
	plane.size = Vector2(200, 200)
	var tarmac := StandardMaterial3D.new()
	tarmac.albedo_color = Color(0.25, 0.25, 0.25)
	plane.material = tarmac
	var floor_mesh := MeshInstance3D.new()
	floor_mesh.mesh = plane
	add_child(floor_mesh)
	add_ground()
	RenderingServer.render_loop_enabled = false


func _take(title: String, car: Node3D, eye: Vector3) -> Image:
	_camera.look_at_from_position(car.position + eye, car.position + Vector3(0, 0.6, 0.4))
	await wait(0.0)
	return _save(title)


func _save(title: String) -> Image:
	RenderingServer.force_draw()
	RenderingServer.force_draw()
	var image := get_viewport().get_texture().get_image()
	image.save_png("%s-%s.png" % [option("out"), title])
	return image


func test_the_demo() -> void:
	RenderingServer.render_loop_enabled = false
	var scene: PackedScene = load("res://yard.tscn")
	var yard := scene.instantiate()
	add_child(yard)
	Input.action_press(&"ui_up")
	await wreck_of(yard.get_node(^"Player")).impacted
	Input.action_release(&"ui_up")
	await wait(0.15)
	_save("demo")


func test_each_model() -> void:
	_stage()
	for model in models():
		var car := add_car(Vector3(0, 0, -4), 0.0, 0.0, model)
		var wreck := wreck_of(car)
		var eye := Vector3(3.9, 1.7, 3.7)
		await wait(0.5)
		var whole := await _take(model + "-new", car, eye)
		var pole := add_pole(Vector3(0.3, 0, 0))
		car.linear_velocity.z = 55.0 / 3.6
		await wreck.impacted
		await wait(0.08)
		await _take(model + "-impact", car, eye)
		await wait(1.5)
		wreck.add_marks(0.3, 0.1, 0.0)
		for shot in 5:
			wreck.shoot(car.transform * Vector3(5, 0.55 + 0.03 * shot, -0.25 * shot), -car.basis.x)
		for pane in parts_of_kind(car, &"glass"):
			wreck.crack_part(pane)
		await wait(1.0)
		var wrecked := await _take(model + "-wrecked", car, eye)
		check(whole.compute_image_metrics(wrecked, false)["mean"] > 1.0, "the damage shows")
		if model == "sample":
			wreck.set_fire(1.0)
			await wait(3.0)
			await _take(model + "-fire", car, eye * 1.3)
		car.free()
		pole.free()
