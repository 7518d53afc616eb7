extends Node3D
## The demo's keys and its status line.

const HELP := """Arrows drive.  Right drag looks.  Click shoots.  B blast.  O doors.
R repair.  F5 save.  F9 load.  Enter starts again."""

var _saved := PackedByteArray()
var _news := ""
var _are_doors_open := false

@onready var _player: Car = $Player
@onready var _camera: Camera3D = $Camera
@onready var _status: Label = $Status


func _ready() -> void:
	_player.wreck.rumble_device = 0
	_player.wreck.part_detached.connect(func(part: StringName, _debris: RigidBody3D) -> void:
		_news = "Lost: " + part.capitalize())
	_player.wreck.ignited.connect(func() -> void: _news = "On fire")


func _process(_delta: float) -> void:
	var health := _player.wreck.get_health()
	_status.text = "%s\n%.0f km/h   engine %.0f%%   damage %.0f%%   %s" % [HELP,
			_player.linear_velocity.length() * 3.6, 100.0 * health["engine"], 100.0 * health["damage"], _news]


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		get_tree().call_group(&"wrecks", &"shoot", _camera.position, _camera.project_ray_normal(click.position))
	var key := event as InputEventKey
	if key == null or not key.pressed or key.echo:
		return
	match key.keycode:
		KEY_B:
			get_tree().call_group(&"wrecks", &"blast", _player.to_global(Vector3(2, 0.5, 1)))
		KEY_O:
			_toggle_doors()
		KEY_R:
			_player.wreck.repair()
			_player.transform = Transform3D(Basis(Vector3.UP, _player.rotation.y), _player.position)
			_news = ""
		KEY_F5:
			_saved = _player.wreck.save_state()
			_news = "Saved in %d bytes" % _saved.size()
		KEY_F9:
			_news = "Loaded" if _player.wreck.load_state(_saved) == OK else "Nothing is saved"
		KEY_ENTER:
			get_tree().reload_current_scene()


func _toggle_doors() -> void:
	_are_doors_open = not _are_doors_open
	for part in _player.wreck.get_part_names():
		if _player.wreck.get_part_state(part)["kind"] not in [&"door", &"hood", &"trunk"]:
			continue
		if _are_doors_open:
			_player.wreck.open_part(part)
		else:
			_player.wreck.close_part(part)
