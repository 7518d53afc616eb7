extends Node
## Runs suites: godot --headless --fixed-fps 60 -- SUITE[.TEST]... [--slow] [--NAME=VALUE]...


func _ready() -> void:
	var failures := 0
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--"):
			continue
		var script: GDScript = load("res://suites/%s.gd" % argument.get_basename())
		if script == null or not script.can_instantiate():
			failures += 1
			continue
		for method in script.get_script_method_list():
			var test: String = method["name"]
			if test.begins_with("test_") and test.contains(argument.get_extension().rpad(1, "_")):
				failures += await _run(script, test)
	print("FAILED" if failures > 0 else "passed")
	get_tree().quit(mini(failures, 1))


func _run(script: GDScript, test: String) -> int:
	print("== ", test)
	var suite: Suite = script.new()
	suite.name = "Suite"
	add_child(suite)
	await suite.call(test)
	var failures := suite.failures
	suite.queue_free()
	await suite.tree_exited
	await get_tree().process_frame
	return failures
