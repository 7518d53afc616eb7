<?xml version="1.0" encoding="UTF-8" ?>
<class name="Wreck3D" inherits="Node3D">
	<brief_description>Makes its parent body destructible.</brief_description>
	<description>
		Add it as a child of a [VehicleBody3D] or [RigidBody3D] that holds a model imported with [b]Wreck &gt; Destructible[/b]. It draws the model, gives the body colliders that follow the dents, and bends the body's [VehicleWheel3D]s.
		Its own [Node3D] children move with the metal that they sit on. So does every [Light3D] in the body, which goes out with its lamp, and every node in the group [code]wreck_follow[/code].
		Positions and directions are global unless a method says otherwise. A change shows in the scene, and is signalled, in the next physics step. On a multiplayer replica, methods that change the damage return [constant ERR_UNAVAILABLE] or do nothing. Call it from the main thread only.
	</description>
	<methods>
		<method name="add_marks">
			<return type="int" enum="Error" />
			<param index="0" name="scratch" type="float" />
			<param index="1" name="dirt" type="float" />
			<param index="2" name="soot" type="float" />
			<description>Marks the whole car. Each is from -1, which washes it off, to 1.</description>
		</method>
		<method name="blast">
			<return type="int" enum="Error" />
			<param index="0" name="center" type="Vector3" />
			<param index="1" name="radius" type="float" default="6.0" />
			<param index="2" name="energy" type="float" default="800000.0" />
			<description>Damages the car with an explosion of [param energy] joules that fades to nothing at [param radius]. The default is a hand grenade. It does not push the body.</description>
		</method>
		<method name="break_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<description>Shatters a pane, puts out a lamp or bursts a tyre.</description>
		</method>
		<method name="cast_ray" qualifiers="const">
			<return type="Dictionary" />
			<param index="0" name="from" type="Vector3" />
			<param index="1" name="direction" type="Vector3" />
			<description>Where a ray meets the dented mesh: [code]part[/code], [code]position[/code], [code]normal[/code] and [code]distance[/code]. Empty for a miss.</description>
		</method>
		<method name="close_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<param index="1" name="speed" type="float" default="3.0" />
			<description>Shuts and latches a door or lid. Returns [constant ERR_UNAVAILABLE] if it is too damaged to latch.</description>
		</method>
		<method name="crack_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<description>Cracks a pane or a lamp.</description>
		</method>
		<method name="crash">
			<return type="int" enum="Error" />
			<param index="0" name="kind" type="int" enum="Wreck3D.Crash" />
			<param index="1" name="speed_kmh" type="float" />
			<description>Damages the car as a crash test would, without moving it.</description>
		</method>
		<method name="detach_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<description>Tears a part off.</description>
		</method>
		<method name="follow">
			<return type="void" />
			<param index="0" name="node" type="Node3D" />
			<param index="1" name="part" type="StringName" default="&amp;&quot;&quot;" />
			<description>Moves a node in the body with a part's metal. Without [param part] it takes the nearest. Place the node as on the undamaged car.</description>
		</method>
		<method name="get_emitters" qualifiers="const">
			<return type="Dictionary[]" />
			<description>What to emit in this physics step, for particles of your own. One whose [code]id[/code] is 0 is a burst of [code]count[/code]; any other emits [code]rate[/code] a second. Each has [code]kind[/code], [code]position[/code], [code]radius[/code], [code]direction[/code], [code]cone[/code], [code]speed[/code], [code]size[/code], [code]lifetime[/code], [code]color[/code] and an inherited [code]velocity[/code].</description>
		</method>
		<method name="get_health" qualifiers="const">
			<return type="Dictionary" />
			<description>[code]engine[/code], [code]radiator[/code], [code]gearbox[/code] and [code]steering[/code] fall from 1 to 0. [code]heat[/code], [code]fire[/code] and [code]damage[/code] rise from 0 to 1, as do the [code]front[/code], [code]rear[/code], [code]left[/code], [code]right[/code], [code]roof[/code] and [code]floor[/code] of [code]zones[/code].</description>
		</method>
		<method name="get_hulls" qualifiers="const">
			<return type="PackedVector3Array[]" />
			<description>The points of the chassis's convex colliders, in the vehicle's frame.</description>
		</method>
		<method name="get_part_names" qualifiers="const">
			<return type="PackedStringArray" />
			<description>Every part, the body first.</description>
		</method>
		<method name="get_part_node" qualifiers="const">
			<return type="Node3D" />
			<param index="0" name="part" type="StringName" />
			<description>The node that a part is drawn under. Do not free it. Null on a dedicated server.</description>
		</method>
		<method name="get_part_state" qualifiers="const">
			<return type="Dictionary" />
			<param index="0" name="part" type="StringName" />
			<description>[code]kind[/code] (such as [code]&amp;"door"[/code] or [code]&amp;"glass"[/code]), [code]attachment[/code] (attached, loose or detached), [code]condition[/code] (intact, cracked or broken), [code]damage[/code], [code]angle[/code], [code]away[/code], [code]hidden[/code], its [code]debris[/code] body or null, and in the vehicle's frame its undamaged [code]bounds[/code]. A part that can swing has a [code]joint[/code], with [code]hinge[/code], [code]anchor[/code], [code]axis[/code], [code]min_angle[/code] and [code]max_angle[/code].</description>
		</method>
		<method name="get_part_vertices" qualifiers="const">
			<return type="PackedVector3Array" />
			<param index="0" name="part" type="StringName" />
			<description>A part's dented vertices as last drawn, in the vehicle's frame with the part shut.</description>
		</method>
		<method name="get_rumble" qualifiers="const">
			<return type="Vector2" />
			<description>The levels of the weak and the strong motor, while [member rumble_device] is set.</description>
		</method>
		<method name="get_state_hash" qualifiers="const">
			<return type="int" />
			<description>A hash of the damage, on which peers agree once it has stopped changing. Heat and fire are part of it.</description>
		</method>
		<method name="get_vehicle_bounds" qualifiers="const">
			<return type="AABB" />
			<description>Of the undamaged car, in the vehicle's frame.</description>
		</method>
		<method name="get_vehicle_transform" qualifiers="const">
			<return type="Transform3D" />
			<description>From the vehicle's frame to the body's. The vehicle faces +Z, and stands on its origin.</description>
		</method>
		<method name="get_wheel_count" qualifiers="const">
			<return type="int" />
			<description>The model's wheels are numbered front to back, left before right.</description>
		</method>
		<method name="get_wheel_state" qualifiers="const">
			<return type="Dictionary" />
			<param index="0" name="wheel" type="int" />
			<description>[code]part[/code], its [VehicleWheel3D] [code]node[/code] or null, [code]attachment[/code], [code]flat[/code], [code]health[/code], [code]width[/code], [code]radius[/code], [code]rolling_radius[/code], [code]camber[/code], [code]toe[/code], and in the body's frame its undamaged [code]center[/code] and the [code]offset[/code] by which that has been moved.</description>
		</method>
		<method name="is_active" qualifiers="const">
			<return type="bool" />
			<description>Whether it has found a body and a model. Most methods need that.</description>
		</method>
		<method name="is_synchronized" qualifiers="const">
			<return type="bool" />
			<description>On a replica, whether all of the authority's damage has come. Otherwise [code]true[/code] while it is active.</description>
		</method>
		<method name="load_state">
			<return type="int" enum="Error" />
			<param index="0" name="state" type="PackedByteArray" />
			<description>Restores what [method save_state] gave. If the model has been imported differently since, the damage is fitted to it. Returns [constant ERR_INVALID_DATA], and changes nothing, if the bytes are damaged.</description>
		</method>
		<method name="loosen_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<description>Breaks a part's latch or mount, so that it swings.</description>
		</method>
		<method name="open_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<param index="1" name="share" type="float" default="1.0" />
			<param index="2" name="speed" type="float" default="2.0" />
			<description>Opens a door or lid by a [param share] of its swing, at [param speed] radians a second, and holds it there. Returns [constant ERR_UNAVAILABLE] if it has no hinge, is away or is jammed.</description>
		</method>
		<method name="rebuild">
			<return type="void" />
			<description>Starts again with an undamaged vehicle. Call it after adding wheels or moving the model while the game runs.</description>
		</method>
		<method name="repair">
			<return type="int" enum="Error" />
			<param index="0" name="amount" type="float" default="1.0" />
			<description>Mends a share of the worst damage there can be. Pass [code]delta / 3.0[/code] each step, and the car is whole within three seconds.</description>
		</method>
		<method name="repair_part">
			<return type="int" enum="Error" />
			<param index="0" name="part" type="StringName" />
			<description>Refits one part, with what hangs on it.</description>
		</method>
		<method name="save_state" qualifiers="const">
			<return type="PackedByteArray" />
			<description>The damage, without the body's transform or the debris.</description>
		</method>
		<method name="set_engine">
			<return type="void" />
			<param index="0" name="rpm" type="float" />
			<param index="1" name="throttle" type="float" />
			<param index="2" name="nitro" type="float" default="0.0" />
			<description>Drives the fan, the exhaust and overheating; an [param rpm] of 0 is off. Until you call it, a [VehicleBody3D]'s engine follows its wheels.</description>
		</method>
		<method name="set_fire">
			<return type="int" enum="Error" />
			<param index="0" name="fire" type="float" />
			<description>Sets the engine fire, from 0 (out) to 1.</description>
		</method>
		<method name="set_material">
			<return type="void" />
			<param index="0" name="name" type="String" />
			<param index="1" name="material" type="Material" />
			<description>Replaces the material of this name on this car, as for a respray.</description>
		</method>
		<method name="set_wheel_motion">
			<return type="void" />
			<param index="0" name="wheel" type="int" />
			<param index="1" name="steering" type="float" />
			<param index="2" name="spin" type="float" />
			<param index="3" name="suspension" type="float" />
			<description>Poses a wheel that has no [VehicleWheel3D], for a car with its own suspension. [param steering] is radians to the left, [param spin] is radians forwards, and [param suspension] is the hub's height above its place in the model.</description>
		</method>
		<method name="shoot">
			<return type="Dictionary" />
			<param index="0" name="from" type="Vector3" />
			<param index="1" name="direction" type="Vector3" />
			<param index="2" name="energy" type="float" default="2000.0" />
			<description>Fires a bullet of [param energy] joules: about 500 for a pistol, and 2,000 for a rifle. Returns what [method cast_ray] does.</description>
		</method>
		<method name="take_profile" qualifiers="static">
			<return type="Dictionary" />
			<description>The seconds that all vehicles have spent since the last call: [code]wreck[/code] in the library, and [code]addon[/code] around it.</description>
		</method>
	</methods>
	<members>
		<member name="asset" type="WreckAsset" setter="set_asset" getter="get_asset">Used in place of the one that [member model] was imported with. Give the result of [method WreckAsset.cook] to every car of that model.</member>
		<member name="debris_layer" type="int" setter="set_debris_layer" getter="get_debris_layer" default="0">The collision layer of fallen parts. With none they are pushed aside, and never trip a wheel. Their mask is the body's.</member>
		<member name="debris_lifetime" type="float" setter="set_debris_lifetime" getter="get_debris_lifetime" default="30.0">Seconds until a fallen part goes; 0 for never.</member>
		<member name="exaggeration" type="float" setter="set_exaggeration" getter="get_exaggeration" default="1.0">1 matches crash tests of real cars. 2 counts each hit as twice as fast, and 0 is indestructible.</member>
		<member name="max_debris" type="int" setter="set_max_debris" getter="get_max_debris" default="12">The most parts of this car that lie about. The oldest goes first.</member>
		<member name="model" type="NodePath" setter="set_model" getter="get_model" default="NodePath(&quot;&quot;)">The model's root, inside the body. If empty, it is the first that was imported as destructible. Any other is cooked when this node is ready, which can take seconds.</member>
		<member name="paint_damage" type="bool" setter="set_paint_damage" getter="get_paint_damage" default="true">Whether hits, mud and fire leave marks. Read at the start and by [method rebuild].</member>
		<member name="part_damage" type="bool" setter="set_part_damage" getter="get_part_damage" default="true">Whether parts loosen, crack and come off. Read at the start and by [method rebuild].</member>
		<member name="particle_amount" type="float" setter="set_particle_amount" getter="get_particle_amount" default="1.0">Scales the default particles. Set 0 to draw your own from [method get_emitters].</member>
		<member name="preview_crash" type="int" setter="set_preview_crash" getter="get_preview_crash" default="0">Shows a [enum Crash] in the editor. It is not saved.</member>
		<member name="preview_speed" type="float" setter="set_preview_speed" getter="get_preview_speed" default="56.0">The speed of [member preview_crash], in km/h.</member>
		<member name="replace_colliders" type="bool" setter="set_replace_colliders" getter="get_replace_colliders" default="true">Whether the body's own collision shapes are turned off. Read at the start and by [method rebuild].</member>
		<member name="replicate" type="bool" setter="set_replicate" getter="get_replicate" default="false">Whether the node's multiplayer authority decides the damage, and sends it to the other peers. Set it on every peer. The body's motion is not sent.</member>
		<member name="ride_down" type="bool" setter="set_ride_down" getter="get_ride_down" default="true">Whether the car sinks into what it hits as the metal folds. Otherwise it stops dead, and the nose shrinks away.</member>
		<member name="rumble_device" type="int" setter="set_rumble_device" getter="get_rumble_device" default="-1">The joypad that feels this car's crashes, or -1.</member>
		<member name="send_rate" type="float" setter="set_send_rate" getter="get_send_rate" default="20.0">Sends a second, of up to four packets each.</member>
		<member name="vertex_budget" type="int" setter="set_vertex_budget" getter="get_vertex_budget" default="0">The most vertices to update in a frame; 0 for no limit. The rest follow in later frames.</member>
		<member name="wheel_colliders" type="int" setter="set_wheel_colliders" getter="get_wheel_colliders" default="0">Whether the tyres are colliders. Auto (0) makes them so unless the body has a [VehicleWheel3D], [RayCast3D] or [ShapeCast3D]; 1 is always and 2 is never. Read at the start and by [method rebuild].</member>
		<member name="wheel_damage" type="bool" setter="set_wheel_damage" getter="get_wheel_damage" default="true">Whether damage changes the [VehicleWheel3D]s' place, toe, radius and grip.</member>
	</members>
	<signals>
		<signal name="extinguished">
			<description>The fire went out.</description>
		</signal>
		<signal name="health_dropped">
			<param index="0" name="component" type="StringName" />
			<param index="1" name="health" type="float" />
			<description>The engine, radiator, gearbox, steering or a wheel, which is named by its part, fell to 0.75, 0.5, 0.25 or 0.</description>
		</signal>
		<signal name="ignited">
			<description>The engine caught fire.</description>
		</signal>
		<signal name="impacted">
			<param index="0" name="energy" type="float" />
			<param index="1" name="position" type="Vector3" />
			<param index="2" name="direction" type="Vector3" />
			<param index="3" name="other" type="Node" />
			<description>The car took [param energy] joules in this step. A hard crash lasts several steps. [param other] is null on a replica.</description>
		</signal>
		<signal name="overheated">
			<description>The engine overheated.</description>
		</signal>
		<signal name="part_broken">
			<param index="0" name="part" type="StringName" />
			<param index="1" name="position" type="Vector3" />
			<description>A pane shattered, a lamp went out or a tyre burst.</description>
		</signal>
		<signal name="part_closed">
			<param index="0" name="part" type="StringName" />
			<description>A door or lid latched.</description>
		</signal>
		<signal name="part_cracked">
			<param index="0" name="part" type="StringName" />
			<param index="1" name="position" type="Vector3" />
			<description>A pane or lamp cracked.</description>
		</signal>
		<signal name="part_detached">
			<param index="0" name="part" type="StringName" />
			<param index="1" name="debris" type="RigidBody3D" />
			<description>A part came off. [param debris] is null if [member max_debris] left no room for it.</description>
		</signal>
		<signal name="part_loosened">
			<param index="0" name="part" type="StringName" />
			<param index="1" name="position" type="Vector3" />
			<description>A latch or mount gave way.</description>
		</signal>
		<signal name="part_opened">
			<param index="0" name="part" type="StringName" />
			<description>A door or lid was unlatched by [method open_part].</description>
		</signal>
		<signal name="part_repaired">
			<param index="0" name="part" type="StringName" />
			<description>A part is back.</description>
		</signal>
		<signal name="part_slammed">
			<param index="0" name="part" type="StringName" />
			<param index="1" name="energy" type="float" />
			<description>A swinging part hit its stop.</description>
		</signal>
		<signal name="scraped">
			<param index="0" name="power" type="float" />
			<param index="1" name="position" type="Vector3" />
			<param index="2" name="direction" type="Vector3" />
			<param index="3" name="other" type="Node" />
			<description>The car is sliding along something, at [param power] watts.</description>
		</signal>
	</signals>
	<constants>
		<constant name="CRASH_NONE" value="0" enum="Crash">No crash.</constant>
		<constant name="CRASH_WALL" value="1" enum="Crash">Nose first into a wall.</constant>
		<constant name="CRASH_POLE" value="2" enum="Crash">Nose first into a pole.</constant>
		<constant name="CRASH_CORNER" value="3" enum="Crash">The front right corner into a pole.</constant>
		<constant name="CRASH_SIDE_POLE" value="4" enum="Crash">The left side into a pole.</constant>
		<constant name="CRASH_REAR" value="5" enum="Crash">Tail first into a wall.</constant>
		<constant name="CRASH_ROOF" value="6" enum="Crash">Dropped on the roof.</constant>
	</constants>
</class>
