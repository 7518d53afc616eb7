<?xml version="1.0" encoding="UTF-8" ?>
<class name="WreckAsset" inherits="Resource">
	<brief_description>A vehicle model, cooked for [Wreck3D].</brief_description>
	<description>
		The import option [b]Wreck &gt; Destructible[/b] makes one, and stores it in the imported scene as the root's [code]wreck_asset[/code] metadata. [method cook] makes one while the game runs.
	</description>
	<methods>
		<method name="cook" qualifiers="static">
			<return type="WreckAsset" />
			<param index="0" name="root" type="Node3D" />
			<param index="1" name="options" type="Dictionary" default="{}" />
			<description>Cooks the visible [MeshInstance3D]s at and under [param root]. Check [member error] afterwards. The [param options] are [code]forward[/code] and [code]up[/code] (such as [code]"-z"[/code]), [code]length[/code] in metres, [code]cut_panels[/code], [code]add_insides[/code], [code]add_wheels[/code], and [code]config[/code], which is JSON text. Whatever is left out is guessed.</description>
		</method>
	</methods>
	<members>
		<member name="data" type="PackedByteArray" setter="set_data" getter="get_data" default="PackedByteArray()">The bytes of a [code].wreck[/code] file.</member>
		<member name="error" type="String" setter="set_error" getter="get_error" default="&quot;&quot;">Why cooking failed; empty if it did not.</member>
		<member name="materials" type="Array" setter="set_materials" getter="get_materials" default="[]">For each material: the [Material], the name of the first node that has it, and its surface there.</member>
		<member name="mesh_names" type="PackedStringArray" setter="set_mesh_names" getter="get_mesh_names" default="PackedStringArray()">The nodes that were cooked, which [Wreck3D] draws in their place.</member>
		<member name="warnings" type="PackedStringArray" setter="set_warnings" getter="get_warnings" default="PackedStringArray()">What the cooker guessed or left out.</member>
	</members>
</class>
