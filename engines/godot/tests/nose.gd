class_name Nose
extends RefCounted
## Measures crush as docs/tuning.md does, from the vertices that are drawn: the front is cut into
## seven bands, and a band's crush is the mean that its foremost 5 cm have moved back.

const BANDS := 7
const SKIN := 0.05

var _indices: Dictionary[String, PackedInt32Array] = {}
var _rest: Dictionary[String, PackedVector3Array] = {}
var _bounds: AABB


## From an undamaged car. It then measures any car of that model.
func _init(wreck: Wreck3D) -> void:
	_bounds = wreck.get_vehicle_bounds()
	var front := PackedFloat32Array()
	front.resize(BANDS)
	for part in wreck.get_part_names():
		var state := wreck.get_part_state(part)
		var bounds: AABB = state["bounds"]
		if bounds.end.z > 0.0 and state["kind"] not in [&"wheel", &"glass", &"light", &"mirror"]:
			_rest[part] = wreck.get_part_vertices(part)
	for part in _rest:
		for vertex in _rest[part]:
			front[_band(vertex)] = maxf(front[_band(vertex)], vertex.z)
	for part in _rest:
		var foremost := PackedInt32Array()
		for index in _rest[part].size():
			if _rest[part][index].z > front[_band(_rest[part][index])] - SKIN:
				foremost.append(index)
		if not foremost.is_empty():
			_indices[part] = foremost


func crush(wreck: Wreck3D) -> PackedFloat32Array:
	var sums := PackedFloat32Array()
	sums.resize(BANDS)
	var counts := sums.duplicate()
	for part in _indices:
		var now := wreck.get_part_vertices(part)
		for index in _indices[part]:
			var rest := _rest[part][index]
			sums[_band(rest)] += rest.z - now[index].z
			counts[_band(rest)] += 1.0
	for band in BANDS:
		sums[band] /= maxf(counts[band], 1.0)
	return sums


func mean_crush(wreck: Wreck3D) -> float:
	var sum := 0.0
	for band in crush(wreck):
		sum += band
	return sum / BANDS


## The world's Z of the nose's foremost vertex, with its parts shut.
func tip(wreck: Wreck3D) -> float:
	var to_world := wreck.get_parent_node_3d().global_transform * wreck.get_vehicle_transform()
	var foremost := -INF
	for part in _indices:
		var now := wreck.get_part_vertices(part)
		for index in _indices[part]:
			foremost = maxf(foremost, (to_world * now[index]).z)
	return foremost


func _band(vertex: Vector3) -> int:
	return clampi(int((vertex.x - _bounds.position.x) / _bounds.size.x * BANDS), 0, BANDS - 1)
