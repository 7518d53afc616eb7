extends Suite
## Run twice at once on loopback: with --role=server, and with --role=client. Both take --port.

signal _confirmed

var _wreck: Wreck3D
var _wanted_hash := 0


func test_two_processes_reach_one_hash() -> void:
	add_ground()
	add_box(Vector3(10, 4, 2), Vector3(0, 2, 1))
	var car := add_car(Vector3(0, 0, -6))
	_wreck = wreck_of(car)
	_wreck.replicate = true
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	if option("role") == "server":
		check(peer.create_server(option("port").to_int()) == OK, "it listens")
		multiplayer.multiplayer_peer = peer
		await _serve(car)
	else:
		check(peer.create_client("127.0.0.1", option("port").to_int()) == OK, "it connects")
		multiplayer.multiplayer_peer = peer
		await _join()
	multiplayer.multiplayer_peer = null


func _serve(car: VehicleBody3D) -> void:
	_wreck.crash(Wreck3D.CRASH_REAR, 50.0) # before the client is there
	await _confirmed
	car.linear_velocity = Vector3(0, 0, 60.0 / 3.6)
	await wait(1.5)
	_wreck.set_engine(0.0, 0.0)
	car.freeze = true
	# Heat is in the hash, which therefore moves on until the engine is cold.
	while _wreck.get_health()["heat"] > 0.0:
		await wait(0.1)
	var told := _wreck.get_state_hash()
	_tell_hash.rpc(told)
	await multiplayer.peer_disconnected
	check(_wreck.get_state_hash() == told, "a cold car at rest keeps its hash")
	print("hash ", told)


func _join() -> void:
	var heard: Array[StringName] = []
	_wreck.part_broken.connect(func(part: StringName, _place: Vector3) -> void: heard.append(part))
	while _wreck.get_health()["zones"]["rear"] == 0.0 or not _wreck.is_synchronized():
		await wait(0.1)
	check(_wreck.repair() == ERR_UNAVAILABLE, "a replica cannot repair itself")
	heard.clear()
	_confirm.rpc_id(1)
	while _wreck.get_state_hash() != _wanted_hash:
		await wait(0.1)
	print("hash ", _wreck.get_state_hash())
	check(_wreck.get_health()["zones"]["front"] > 0.0 and not heard.is_empty(), "the crash came, with its signals")
	multiplayer.multiplayer_peer.close()


@rpc("any_peer", "reliable")
func _confirm() -> void:
	_confirmed.emit()


@rpc("reliable")
func _tell_hash(state_hash: int) -> void:
	_wanted_hash = state_hash
