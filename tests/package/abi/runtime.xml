<abi-corpus version='2.1' soname='libwreck.so.0'>
  <elf-function-symbols>
    <elf-symbol name='wreck_asset_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_find_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_find_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_field' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_lod' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_part_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_preview' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_get_source_node' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_read_attribute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_read_draw_attribute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_read_draw_indices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_read_indices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_read_source_vertices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_asset_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_get_wear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_hit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_read_pieces' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_repair' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_breakable_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_carry_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_carry_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_carry_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_carry_get_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_chassis_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_get_driveline' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_get_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_get_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_get_wheel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_set_controls' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_set_driveline' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_set_health' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_set_surface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_set_wheel_damage' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_sync' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_drive_wheel_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_get_controls' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_get_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_read_probes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_set_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_driver_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_field_target_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_generate_damage_texture' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_ground_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_add_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_sample' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_haptics_touch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_link_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_mask_layout_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_mask_layout_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_mask_layout_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_mask_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_mask_target_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_motion_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_get_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_get_material' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_get_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_get_preview' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_read_attribute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_prop_read_indices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_receiver_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_receiver_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_receiver_get_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_receiver_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_receiver_write_acknowledgement' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_recorder_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_recorder_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_recorder_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_recorder_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_recording_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_repair_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_replay_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_replay_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_replay_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_result_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_sender_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_sender_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_sender_read_acknowledgement' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_sender_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_snapshot_get_info' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_space_of_source' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_space_preset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_add_bullet' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_add_contacts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_add_explosion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_carry' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_cast_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_deform_mount' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_deform_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_find_rest_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_fit_strikers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_body' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_health' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_hull' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_joint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_save_bound' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_striker' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_get_wheel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_hold_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_host_joint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_latch_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_paint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_pose_wheel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_emitters' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_events' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_holes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_hulls' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_parts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_pushes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_read_wheels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_release_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_repair' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_repair_part' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_attachment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_condition' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_engine' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_exaggeration' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_fire' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_health' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_mass' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_motion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_tyre' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_set_wheel_contact' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_settings_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_write_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_write_field' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_write_mask' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vehicle_write_vertices' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='wreck_vertex_target_defaults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='unity_api_cxx.cxx' language='LANG_C_plus_plus_14'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='512' id='73273128'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='384' id='3ab0a060'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='128' id='87305fb5'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='192' id='c32c40fb'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='288' id='c314e7ac'>
      <subrange length='9' type-id='f0981eeb' id='12e4273c'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='96' id='e86b43ed'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <class-decl name='wreck_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='a15fdf33'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='allocate' type-id='71b26e6e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='25b36430' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_asset_info' size-in-bits='640' is-struct='yes' visibility='default' id='71587827'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hash' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bounds_min' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bounds_max' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='center_of_mass' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='cell_size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='shape_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='lod_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='part_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='material_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='hull_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='wheel_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_asset_settings' size-in-bits='384' is-struct='yes' visibility='default' id='25848e5e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='sections' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='space' type-id='bea4389b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_body' size-in-bits='832' is-struct='yes' visibility='default' id='4151030e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='pose' type-id='8a4f4a51' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='angular_velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='center_of_mass' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='inertia' type-id='c314e7ac' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_box' size-in-bits='192' is-struct='yes' visibility='default' id='cf648ab7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='count' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_budget' size-in-bits='192' is-struct='yes' visibility='default' id='18dde16b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='limit' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='behind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='resume' type-id='c1c22e6c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_bullet' size-in-bits='224' is-struct='yes' visibility='default' id='837ba7a6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='energy' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_carried_part' size-in-bits='192' is-struct='yes' visibility='default' id='02328664'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='attachment' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='condition' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_carry_info' size-in-bits='64' is-struct='yes' visibility='default' id='168bd162'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='part_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='unmatched_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_contact' size-in-bits='1088' is-struct='yes' visibility='default' id='abd60042'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='normal' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='impulse' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='closing_speed_after' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='other_mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='other_softness' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='surface' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='other_surface' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='striker' type-id='1f6e7f85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_draw' size-in-bits='256' is-struct='yes' visibility='default' id='094cbf34'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='material' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='index_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='conditions' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='first_vertex' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_emitter' size-in-bits='736' is-struct='yes' visibility='default' id='b71d3c68'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='position' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='cone' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='particle_size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='lifetime' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='color' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='inherited_velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_engine' size-in-bits='96' is-struct='yes' visibility='default' id='95552850'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rpm' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='throttle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='nitro' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_event' size-in-bits='384' is-struct='yes' visibility='default' id='9f3dc066'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='value' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_explosion' size-in-bits='160' is-struct='yes' visibility='default' id='e2477a7d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='energy' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_field_info' size-in-bits='480' is-struct='yes' visibility='default' id='694172c7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='extent' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to_texel' type-id='3ab0a060' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_field_target' size-in-bits='576' is-struct='yes' visibility='default' id='c2b32e16'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='box_capacity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='revision' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='crush' type-id='8a121f49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='crush_capacity' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='paint' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='paint_capacity' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='boxes' type-id='25b7cf0f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='box_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='boxes_merged' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='texels_written' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_health' size-in-bits='416' is-struct='yes' visibility='default' id='306c9d80'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='engine' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='radiator' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gearbox' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='steering' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='heat' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='fire' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='zones' type-id='c32c40fb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='total_damage' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_hole' size-in-bits='256' is-struct='yes' visibility='default' id='2c48d980'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='axis' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='depth' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_hull' size-in-bits='6272' is-struct='yes' visibility='default' id='9b8903e9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='revision' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='points' type-id='9d21ed6b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_joint' size-in-bits='352' is-struct='yes' visibility='default' id='d2ea5626'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='type' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='anchor' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='axis' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='min_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='restitution' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='damping' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_link_settings' size-in-bits='384' is-struct='yes' visibility='default' id='3c31d27a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='stream' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='paint_period' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='heat_period' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_lod_info' size-in-bits='128' is-struct='yes' visibility='default' id='79ffb66a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='draw_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='attributes' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_mark' size-in-bits='224' is-struct='yes' visibility='default' id='94bc7c63'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='scratch' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='dirt' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='soot' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_mask_info' size-in-bits='128' is-struct='yes' visibility='default' id='daf246f3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='used_texels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='shared_texels' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_mask_settings' size-in-bits='448' is-struct='yes' visibility='default' id='b0225e6a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='lod' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='material' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='uv_set' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='padding' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_mask_target' size-in-bits='640' is-struct='yes' visibility='default' id='4bc9845a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='row_pitch' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='revision' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='texels' type-id='ae3e8ca6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='capacity' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rectangles' type-id='6162434b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rectangle_capacity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='rectangle_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='rectangles_merged' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='texels_written' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='budget' type-id='e9afeec2' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_material_info' size-in-bits='320' is-struct='yes' visibility='default' id='539451ec'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='surface' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='source' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='color' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='metallic' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='roughness' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_motion' size-in-bits='512' is-struct='yes' visibility='default' id='2ce904c0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='angular_velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='acceleration' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='gravity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='wind' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_part_info' size-in-bits='576' is-struct='yes' visibility='default' id='6fef2260'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='parent' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='joint' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='hull' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='wheel' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='rigid' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='bounds_min' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='bounds_max' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_part_source' size-in-bits='64' is-struct='yes' visibility='default' id='a0eb77e9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='made' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='node_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_part_state' size-in-bits='640' is-struct='yes' visibility='default' id='b64da0e1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='pose' type-id='8a4f4a51' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='carrier' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='attachment' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='condition' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='damage' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='crack_center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='crack_radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='field_offset' type-id='e86b43ed' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_point' size-in-bits='320' is-struct='yes' visibility='default' id='d5a0ef9c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='position' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_push' size-in-bits='448' is-struct='yes' visibility='default' id='9cae081a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='impulse' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='spin' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='shift' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_quat' size-in-bits='128' is-struct='yes' visibility='default' id='906e6ca9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='w' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_range' size-in-bits='64' is-struct='yes' visibility='default' id='bfc5f337'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_ray' size-in-bits='288' is-struct='yes' visibility='default' id='9a1136d6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='origin' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='length' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='lod' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='carrier' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_ray_hit' size-in-bits='416' is-struct='yes' visibility='default' id='09b90f8c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='material' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='normal' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='rest' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_receiver_status' size-in-bits='32' is-struct='yes' visibility='default' id='c4e6a53a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='complete' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_recorder_settings' size-in-bits='256' is-struct='yes' visibility='default' id='b64c15dc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='capacity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_recording_info' size-in-bits='448' is-struct='yes' visibility='default' id='42ed5d0a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='asset_hash' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='final_hash' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='asset_file' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='asset_byte_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='space' type-id='bea4389b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='library_version' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_rectangle' size-in-bits='128' is-struct='yes' visibility='default' id='81b9c1db'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_repair' size-in-bits='192' is-struct='yes' visibility='default' id='29eb0217'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='amount' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_replay_frame' size-in-bits='128' is-struct='yes' visibility='default' id='1a31529f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='vehicle' type-id='317b3e1d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seconds' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='finished' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_snapshot_info' size-in-bits='128' is-struct='yes' visibility='default' id='e33112ff'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='asset_hash' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='version' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_source_info' size-in-bits='1024' is-struct='yes' visibility='default' id='fd63a3e4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='to_vehicle' type-id='73273128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='to_source' type-id='73273128' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_source_node' size-in-bits='128' is-struct='yes' visibility='default' id='644a36e4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='node' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='share' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_space' size-in-bits='128' is-struct='yes' visibility='default' id='551d63c4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='left' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='up' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='forward' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='units_per_metre' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_stream' size-in-bits='192' is-struct='yes' visibility='default' id='119b9d92'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='capacity' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='format' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_striker' size-in-bits='480' is-struct='yes' visibility='default' id='e793c2a6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shape' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='axis' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='pose' type-id='8a4f4a51' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='half_extents' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_transform' size-in-bits='224' is-struct='yes' visibility='default' id='fb415dd2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='e6b22840' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_triangles' size-in-bits='512' is-struct='yes' visibility='default' id='e0e82703'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='triangle_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='points' type-id='3bcf1606' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='indices' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='pose' type-id='8a4f4a51' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_vec3' size-in-bits='96' is-struct='yes' visibility='default' id='285b9a29'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_vehicle_settings' size-in-bits='512' is-struct='yes' visibility='default' id='f4c58ee6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='exaggeration' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_contacts' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='max_events' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='max_emitters' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='spared' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='simd' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_vertex_target' size-in-bits='1472' is-struct='yes' visibility='default' id='1639c088'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='lod' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='revision' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='positions' type-id='8871908f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='normals' type-id='8871908f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='tangents' type-id='8871908f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='paint' type-id='8871908f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='ranges' type-id='e20665bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='range_capacity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='range_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='ranges_merged' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='vertices_written' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='budget' type-id='e9afeec2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='job' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='job_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='draw_ranges' type-id='e20665bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='draw_range_capacity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1440'>
        <var-decl name='skip_hidden' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_wheel_contact' size-in-bits='160' is-struct='yes' visibility='default' id='76af48f2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='grounded' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='surface' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='slip_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='spin_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_wheel_motion' size-in-bits='96' is-struct='yes' visibility='default' id='243387b0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='steering' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='spin' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='suspension' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_wheel_state' size-in-bits='512' is-struct='yes' visibility='default' id='8185614f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='attachment' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='condition' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='health' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='offset' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='rolling_radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='camber' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='toe' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='wobble' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <typedef-decl name='wreck_allocator' type-id='a15fdf33' id='d0995f58'/>
    <typedef-decl name='wreck_asset' type-id='43b1af9e' id='ab49a289'/>
    <typedef-decl name='wreck_asset_info' type-id='71587827' id='d8e35cda'/>
    <typedef-decl name='wreck_asset_settings' type-id='25848e5e' id='1a3c8947'/>
    <typedef-decl name='wreck_body' type-id='4151030e' id='24f914c7'/>
    <typedef-decl name='wreck_box' type-id='cf648ab7' id='6c987650'/>
    <typedef-decl name='wreck_budget' type-id='18dde16b' id='e9afeec2'/>
    <typedef-decl name='wreck_bullet' type-id='837ba7a6' id='cff15647'/>
    <typedef-decl name='wreck_carried_part' type-id='02328664' id='66112ac1'/>
    <typedef-decl name='wreck_carry' type-id='d7cae8a1' id='7135b6f2'/>
    <typedef-decl name='wreck_carry_info' type-id='168bd162' id='2b2175b3'/>
    <typedef-decl name='wreck_contact' type-id='abd60042' id='ea03c519'/>
    <typedef-decl name='wreck_draw' type-id='094cbf34' id='8d7ee78d'/>
    <typedef-decl name='wreck_emitter' type-id='b71d3c68' id='f34d400f'/>
    <typedef-decl name='wreck_engine' type-id='95552850' id='f35e9b71'/>
    <typedef-decl name='wreck_event' type-id='9f3dc066' id='247de0ed'/>
    <typedef-decl name='wreck_explosion' type-id='e2477a7d' id='f323f7d6'/>
    <typedef-decl name='wreck_field_info' type-id='694172c7' id='0ac012f2'/>
    <typedef-decl name='wreck_field_target' type-id='c2b32e16' id='3d402acb'/>
    <typedef-decl name='wreck_health' type-id='306c9d80' id='71a15e49'/>
    <typedef-decl name='wreck_hole' type-id='2c48d980' id='49b493e9'/>
    <typedef-decl name='wreck_hull' type-id='9b8903e9' id='da591608'/>
    <typedef-decl name='wreck_joint' type-id='d2ea5626' id='666998e1'/>
    <typedef-decl name='wreck_link_settings' type-id='3c31d27a' id='cfca4e59'/>
    <typedef-decl name='wreck_lod_info' type-id='79ffb66a' id='61428bf3'/>
    <typedef-decl name='wreck_mark' type-id='94bc7c63' id='c3da889a'/>
    <typedef-decl name='wreck_mask_info' type-id='daf246f3' id='df766b20'/>
    <typedef-decl name='wreck_mask_layout' type-id='4308c44d' id='474284f2'/>
    <typedef-decl name='wreck_mask_settings' type-id='b0225e6a' id='4dd20701'/>
    <typedef-decl name='wreck_mask_target' type-id='4bc9845a' id='35695225'/>
    <typedef-decl name='wreck_material_info' type-id='539451ec' id='5c7ed84f'/>
    <typedef-decl name='wreck_motion' type-id='2ce904c0' id='17a3b8f5'/>
    <typedef-decl name='wreck_part_info' type-id='6fef2260' id='d03fc083'/>
    <typedef-decl name='wreck_part_source' type-id='a0eb77e9' id='a3d4b072'/>
    <typedef-decl name='wreck_part_state' type-id='b64da0e1' id='e52d6468'/>
    <typedef-decl name='wreck_point' type-id='d5a0ef9c' id='02d068a7'/>
    <typedef-decl name='wreck_push' type-id='9cae081a' id='9e0e9a4b'/>
    <typedef-decl name='wreck_quat' type-id='906e6ca9' id='e6b22840'/>
    <typedef-decl name='wreck_range' type-id='bfc5f337' id='823a1384'/>
    <typedef-decl name='wreck_ray' type-id='9a1136d6' id='3ec03bd1'/>
    <typedef-decl name='wreck_ray_hit' type-id='09b90f8c' id='d6e7d22b'/>
    <typedef-decl name='wreck_receiver' type-id='5a8162f7' id='3aa99162'/>
    <typedef-decl name='wreck_receiver_status' type-id='c4e6a53a' id='ea7a2731'/>
    <typedef-decl name='wreck_recorder' type-id='dc9538d4' id='399272f1'/>
    <typedef-decl name='wreck_recorder_settings' type-id='b64c15dc' id='3f73056f'/>
    <typedef-decl name='wreck_recording_info' type-id='42ed5d0a' id='bbd3d53b'/>
    <typedef-decl name='wreck_rectangle' type-id='81b9c1db' id='77e0769c'/>
    <typedef-decl name='wreck_repair' type-id='29eb0217' id='fc0286a6'/>
    <typedef-decl name='wreck_replay' type-id='441929e5' id='b1a3a518'/>
    <typedef-decl name='wreck_replay_frame' type-id='1a31529f' id='312fe4a6'/>
    <typedef-decl name='wreck_result' type-id='3ff5601b' id='c1e168f6'/>
    <typedef-decl name='wreck_sender' type-id='f5aac53f' id='f6ba7262'/>
    <typedef-decl name='wreck_snapshot_info' type-id='e33112ff' id='019e9824'/>
    <typedef-decl name='wreck_source_info' type-id='fd63a3e4' id='0ec577db'/>
    <typedef-decl name='wreck_source_node' type-id='644a36e4' id='a164758f'/>
    <typedef-decl name='wreck_space' type-id='551d63c4' id='bea4389b'/>
    <typedef-decl name='wreck_stream' type-id='119b9d92' id='8871908f'/>
    <typedef-decl name='wreck_striker' type-id='e793c2a6' id='1f6e7f85'/>
    <typedef-decl name='wreck_transform' type-id='fb415dd2' id='8a4f4a51'/>
    <typedef-decl name='wreck_triangles' type-id='e0e82703' id='28ba13a0'/>
    <typedef-decl name='wreck_vec3' type-id='285b9a29' id='b33b9b98'/>
    <typedef-decl name='wreck_vehicle' type-id='960b0fe6' id='ced51e75'/>
    <typedef-decl name='wreck_vehicle_settings' type-id='f4c58ee6' id='2de6232b'/>
    <typedef-decl name='wreck_vertex_target' type-id='1639c088' id='a77532cb'/>
    <typedef-decl name='wreck_wheel_contact' type-id='76af48f2' id='96d872dd'/>
    <typedef-decl name='wreck_wheel_motion' type-id='243387b0' id='a0093939'/>
    <typedef-decl name='wreck_wheel_state' type-id='8185614f' id='e00068bc'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='96' id='6f7eb9e8'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='128' id='c1c22e6c'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
    <array-type-def dimensions='1' type-id='b33b9b98' size-in-bits='6144' id='9d21ed6b'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <qualified-type-def type-id='ab49a289' const='yes' id='bd8eb7f9'/>
    <pointer-type-def type-id='bd8eb7f9' size-in-bits='64' id='3aab6129'/>
    <qualified-type-def type-id='1a3c8947' const='yes' id='a44dcbb7'/>
    <pointer-type-def type-id='a44dcbb7' size-in-bits='64' id='43778827'/>
    <qualified-type-def type-id='cff15647' const='yes' id='bb816bf7'/>
    <pointer-type-def type-id='bb816bf7' size-in-bits='64' id='09bccce7'/>
    <qualified-type-def type-id='7135b6f2' const='yes' id='d4e4b822'/>
    <pointer-type-def type-id='d4e4b822' size-in-bits='64' id='2c0db498'/>
    <qualified-type-def type-id='ea03c519' const='yes' id='6c1da1e9'/>
    <pointer-type-def type-id='6c1da1e9' size-in-bits='64' id='f5a5a5f9'/>
    <qualified-type-def type-id='f35e9b71' const='yes' id='74e57f61'/>
    <pointer-type-def type-id='74e57f61' size-in-bits='64' id='50476311'/>
    <qualified-type-def type-id='f323f7d6' const='yes' id='03ca1606'/>
    <pointer-type-def type-id='03ca1606' size-in-bits='64' id='2320e744'/>
    <qualified-type-def type-id='cfca4e59' const='yes' id='b7c79549'/>
    <pointer-type-def type-id='b7c79549' size-in-bits='64' id='b2302ad9'/>
    <qualified-type-def type-id='c3da889a' const='yes' id='089b432a'/>
    <pointer-type-def type-id='089b432a' size-in-bits='64' id='8c6a7900'/>
    <qualified-type-def type-id='474284f2' const='yes' id='435a16a2'/>
    <pointer-type-def type-id='435a16a2' size-in-bits='64' id='8ed17818'/>
    <qualified-type-def type-id='4dd20701' const='yes' id='9d953311'/>
    <pointer-type-def type-id='9d953311' size-in-bits='64' id='4cdfa5e1'/>
    <qualified-type-def type-id='17a3b8f5' const='yes' id='f92eab45'/>
    <pointer-type-def type-id='f92eab45' size-in-bits='64' id='b377dfbd'/>
    <qualified-type-def type-id='3ec03bd1' const='yes' id='f34d2e21'/>
    <pointer-type-def type-id='f34d2e21' size-in-bits='64' id='0d7f7b51'/>
    <qualified-type-def type-id='3aa99162' const='yes' id='76a8a4b2'/>
    <pointer-type-def type-id='76a8a4b2' size-in-bits='64' id='637b1b48'/>
    <qualified-type-def type-id='399272f1' const='yes' id='93333ac1'/>
    <pointer-type-def type-id='93333ac1' size-in-bits='64' id='a4a5bff1'/>
    <qualified-type-def type-id='3f73056f' const='yes' id='e132f63f'/>
    <pointer-type-def type-id='e132f63f' size-in-bits='64' id='9839630f'/>
    <qualified-type-def type-id='fc0286a6' const='yes' id='29b69fb6'/>
    <pointer-type-def type-id='29b69fb6' size-in-bits='64' id='467d4294'/>
    <qualified-type-def type-id='8871908f' const='yes' id='304ef5df'/>
    <pointer-type-def type-id='304ef5df' size-in-bits='64' id='014d30af'/>
    <qualified-type-def type-id='28ba13a0' const='yes' id='06c03590'/>
    <pointer-type-def type-id='06c03590' size-in-bits='64' id='5a9493ce'/>
    <qualified-type-def type-id='b33b9b98' const='yes' id='e1e3ed88'/>
    <pointer-type-def type-id='e1e3ed88' size-in-bits='64' id='3bcf1606'/>
    <qualified-type-def type-id='ced51e75' const='yes' id='8cca4fa5'/>
    <pointer-type-def type-id='8cca4fa5' size-in-bits='64' id='317b3e1d'/>
    <qualified-type-def type-id='2de6232b' const='yes' id='a7a898db'/>
    <pointer-type-def type-id='a7a898db' size-in-bits='64' id='df68c363'/>
    <qualified-type-def type-id='96d872dd' const='yes' id='fac6a7ed'/>
    <pointer-type-def type-id='fac6a7ed' size-in-bits='64' id='8dba1e45'/>
    <qualified-type-def type-id='a0093939' const='yes' id='2fd47509'/>
    <pointer-type-def type-id='2fd47509' size-in-bits='64' id='6e746619'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='149c6638' size-in-bits='64' id='8a121f49'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <pointer-type-def type-id='ef09b006' size-in-bits='64' id='25b36430'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='372c10fc' size-in-bits='64' id='71b26e6e'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <pointer-type-def type-id='ab49a289' size-in-bits='64' id='8ed568e4'/>
    <pointer-type-def type-id='8ed568e4' size-in-bits='64' id='a7f3fc4a'/>
    <pointer-type-def type-id='d8e35cda' size-in-bits='64' id='80138d8f'/>
    <pointer-type-def type-id='1a3c8947' size-in-bits='64' id='86883be4'/>
    <pointer-type-def type-id='24f914c7' size-in-bits='64' id='85da3ba4'/>
    <pointer-type-def type-id='6c987650' size-in-bits='64' id='25b7cf0f'/>
    <pointer-type-def type-id='66112ac1' size-in-bits='64' id='694054a2'/>
    <pointer-type-def type-id='7135b6f2' size-in-bits='64' id='c9de6d29'/>
    <pointer-type-def type-id='c9de6d29' size-in-bits='64' id='cc259bb9'/>
    <pointer-type-def type-id='2b2175b3' size-in-bits='64' id='5b47c520'/>
    <pointer-type-def type-id='ea03c519' size-in-bits='64' id='cccb6320'/>
    <pointer-type-def type-id='8d7ee78d' size-in-bits='64' id='c6c9fb72'/>
    <pointer-type-def type-id='f34d400f' size-in-bits='64' id='4d86e94e'/>
    <pointer-type-def type-id='247de0ed' size-in-bits='64' id='4d944bfc'/>
    <pointer-type-def type-id='0ac012f2' size-in-bits='64' id='3f4f4eef'/>
    <pointer-type-def type-id='3d402acb' size-in-bits='64' id='fcc732fc'/>
    <pointer-type-def type-id='71a15e49' size-in-bits='64' id='f021be26'/>
    <pointer-type-def type-id='49b493e9' size-in-bits='64' id='8c2749a6'/>
    <pointer-type-def type-id='da591608' size-in-bits='64' id='d09600a1'/>
    <pointer-type-def type-id='666998e1' size-in-bits='64' id='8c86d6ac'/>
    <pointer-type-def type-id='cfca4e59' size-in-bits='64' id='09af24a8'/>
    <pointer-type-def type-id='61428bf3' size-in-bits='64' id='71e248d8'/>
    <pointer-type-def type-id='df766b20' size-in-bits='64' id='a41fb143'/>
    <pointer-type-def type-id='474284f2' size-in-bits='64' id='a9be468d'/>
    <pointer-type-def type-id='a9be468d' size-in-bits='64' id='dd8938e5'/>
    <pointer-type-def type-id='4dd20701' size-in-bits='64' id='f8e3de18'/>
    <pointer-type-def type-id='35695225' size-in-bits='64' id='e3309a68'/>
    <pointer-type-def type-id='5c7ed84f' size-in-bits='64' id='af12fb4a'/>
    <pointer-type-def type-id='17a3b8f5' size-in-bits='64' id='29329426'/>
    <pointer-type-def type-id='d03fc083' size-in-bits='64' id='c29b0686'/>
    <pointer-type-def type-id='a3d4b072' size-in-bits='64' id='74e04be1'/>
    <pointer-type-def type-id='e52d6468' size-in-bits='64' id='f8770359'/>
    <pointer-type-def type-id='02d068a7' size-in-bits='64' id='85f3853a'/>
    <pointer-type-def type-id='9e0e9a4b' size-in-bits='64' id='4c4d6998'/>
    <pointer-type-def type-id='823a1384' size-in-bits='64' id='e20665bf'/>
    <pointer-type-def type-id='d6e7d22b' size-in-bits='64' id='951510da'/>
    <pointer-type-def type-id='3aa99162' size-in-bits='64' id='6ba87d2f'/>
    <pointer-type-def type-id='6ba87d2f' size-in-bits='64' id='7f3ccedf'/>
    <pointer-type-def type-id='ea7a2731' size-in-bits='64' id='1ae82498'/>
    <pointer-type-def type-id='399272f1' size-in-bits='64' id='d172e202'/>
    <pointer-type-def type-id='d172e202' size-in-bits='64' id='dfda04f8'/>
    <pointer-type-def type-id='3f73056f' size-in-bits='64' id='c079192a'/>
    <pointer-type-def type-id='bbd3d53b' size-in-bits='64' id='a7c443c8'/>
    <pointer-type-def type-id='77e0769c' size-in-bits='64' id='6162434b'/>
    <pointer-type-def type-id='fc0286a6' size-in-bits='64' id='85407f0f'/>
    <pointer-type-def type-id='b1a3a518' size-in-bits='64' id='8ac53e75'/>
    <pointer-type-def type-id='8ac53e75' size-in-bits='64' id='d3812f8d'/>
    <pointer-type-def type-id='312fe4a6' size-in-bits='64' id='842bb2a7'/>
    <pointer-type-def type-id='f6ba7262' size-in-bits='64' id='7d310977'/>
    <pointer-type-def type-id='7d310977' size-in-bits='64' id='7131bd67'/>
    <pointer-type-def type-id='019e9824' size-in-bits='64' id='81767127'/>
    <pointer-type-def type-id='0ec577db' size-in-bits='64' id='3db19c22'/>
    <pointer-type-def type-id='a164758f' size-in-bits='64' id='2d266d72'/>
    <pointer-type-def type-id='bea4389b' size-in-bits='64' id='b8397cd2'/>
    <pointer-type-def type-id='1f6e7f85' size-in-bits='64' id='515e0f6c'/>
    <pointer-type-def type-id='8a4f4a51' size-in-bits='64' id='58aaeb40'/>
    <pointer-type-def type-id='b33b9b98' size-in-bits='64' id='84861cd1'/>
    <pointer-type-def type-id='ced51e75' size-in-bits='64' id='03170c7c'/>
    <pointer-type-def type-id='03170c7c' size-in-bits='64' id='33486b62'/>
    <pointer-type-def type-id='2de6232b' size-in-bits='64' id='9516f07c'/>
    <pointer-type-def type-id='a77532cb' size-in-bits='64' id='e89141ce'/>
    <pointer-type-def type-id='e00068bc' size-in-bits='64' id='f261e7f7'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='wreck_vehicle_read_parts' mangled-name='wreck_vehicle_read_parts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_parts'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='f8770359' name='states'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='changed'/>
      <parameter type-id='90421557' name='changed_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_read_wheels' mangled-name='wreck_vehicle_read_wheels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_wheels'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='f261e7f7' name='states'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='changed'/>
      <parameter type-id='90421557' name='changed_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_read_hulls' mangled-name='wreck_vehicle_read_hulls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_hulls'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='d09600a1' name='hulls'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='changed'/>
      <parameter type-id='90421557' name='changed_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_settings_defaults' mangled-name='wreck_asset_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_settings_defaults'>
      <parameter type-id='86883be4' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_load' mangled-name='wreck_asset_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_load'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='43778827' name='settings'/>
      <parameter type-id='a7f3fc4a' name='asset'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_destroy' mangled-name='wreck_asset_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_destroy'>
      <parameter type-id='8ed568e4' name='asset'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_asset_get_info' mangled-name='wreck_asset_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_info'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='80138d8f' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_material' mangled-name='wreck_asset_get_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_material'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='material'/>
      <parameter type-id='af12fb4a' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_preview' mangled-name='wreck_asset_get_preview' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_preview'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='63e171df' name='bytes'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_part' mangled-name='wreck_asset_get_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_part'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='c29b0686' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_find_part' mangled-name='wreck_asset_find_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_find_part'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='80f4b756' name='name'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='wreck_asset_find_point' mangled-name='wreck_asset_find_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_find_point'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='80f4b756' name='name'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='wreck_asset_get_field' mangled-name='wreck_asset_get_field' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_field'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='3f4f4eef' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_add_contacts' mangled-name='wreck_vehicle_add_contacts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_add_contacts'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='f5a5a5f9' name='contacts'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_read_pushes' mangled-name='wreck_vehicle_read_pushes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_pushes'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='4c4d6998' name='pushes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_add_explosion' mangled-name='wreck_vehicle_add_explosion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_add_explosion'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='2320e744' name='explosion'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_add_bullet' mangled-name='wreck_vehicle_add_bullet' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_add_bullet'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='09bccce7' name='bullet'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_result_text' mangled-name='wreck_result_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_result_text'>
      <parameter type-id='c1e168f6' name='result'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='wreck_version' mangled-name='wreck_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_version'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='wreck_space_preset' mangled-name='wreck_space_preset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_space_preset'>
      <parameter type-id='8f92235e' name='preset'/>
      <parameter type-id='b8397cd2' name='space'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_read_events' mangled-name='wreck_vehicle_read_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_events'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='4d944bfc' name='events'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='count'/>
      <parameter type-id='90421557' name='dropped'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_read_emitters' mangled-name='wreck_vehicle_read_emitters' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_emitters'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='4d86e94e' name='emitters'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='count'/>
      <parameter type-id='90421557' name='dropped'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_engine' mangled-name='wreck_vehicle_set_engine' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_engine'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='50476311' name='engine'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_wheel_contact' mangled-name='wreck_vehicle_set_wheel_contact' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_wheel_contact'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='wheel'/>
      <parameter type-id='8dba1e45' name='contact'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_fire' mangled-name='wreck_vehicle_set_fire' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_fire'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='a6c45d85' name='fire'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_mask_settings_defaults' mangled-name='wreck_mask_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_mask_settings_defaults'>
      <parameter type-id='f8e3de18' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_mask_layout_create' mangled-name='wreck_mask_layout_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_mask_layout_create'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='4cdfa5e1' name='settings'/>
      <parameter type-id='dd8938e5' name='layout'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_mask_layout_destroy' mangled-name='wreck_mask_layout_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_mask_layout_destroy'>
      <parameter type-id='a9be468d' name='layout'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_mask_layout_get_info' mangled-name='wreck_mask_layout_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_mask_layout_get_info'>
      <parameter type-id='8ed17818' name='layout'/>
      <parameter type-id='a41fb143' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_mask_target_defaults' mangled-name='wreck_mask_target_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_mask_target_defaults'>
      <parameter type-id='e3309a68' name='target'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_write_mask' mangled-name='wreck_vehicle_write_mask' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_write_mask'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8ed17818' name='layout'/>
      <parameter type-id='e3309a68' name='target'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_generate_damage_texture' mangled-name='wreck_generate_damage_texture' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_generate_damage_texture'>
      <parameter type-id='8f92235e' name='layer'/>
      <parameter type-id='8f92235e' name='side'/>
      <parameter type-id='8f92235e' name='seed'/>
      <parameter type-id='ae3e8ca6' name='texels'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_lod' mangled-name='wreck_asset_get_lod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_lod'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='71e248d8' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_draw' mangled-name='wreck_asset_get_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_draw'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='c6c9fb72' name='draw'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_read_attribute' mangled-name='wreck_asset_read_attribute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_read_attribute'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='8f92235e' name='attribute'/>
      <parameter type-id='014d30af' name='stream'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_read_draw_attribute' mangled-name='wreck_asset_read_draw_attribute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_read_draw_attribute'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='8f92235e' name='draw'/>
      <parameter type-id='8f92235e' name='attribute'/>
      <parameter type-id='014d30af' name='stream'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_read_indices' mangled-name='wreck_asset_read_indices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_read_indices'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='8f92235e' name='winding'/>
      <parameter type-id='90421557' name='indices'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_read_draw_indices' mangled-name='wreck_asset_read_draw_indices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_read_draw_indices'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='8f92235e' name='draw'/>
      <parameter type-id='8f92235e' name='winding'/>
      <parameter type-id='8f92235e' name='index_size'/>
      <parameter type-id='eaa32e2f' name='indices'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_read_source_vertices' mangled-name='wreck_asset_read_source_vertices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_read_source_vertices'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='lod'/>
      <parameter type-id='90421557' name='sources'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vertex_target_defaults' mangled-name='wreck_vertex_target_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vertex_target_defaults'>
      <parameter type-id='e89141ce' name='target'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_write_vertices' mangled-name='wreck_vehicle_write_vertices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_write_vertices'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='e89141ce' name='target'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_write_draw' mangled-name='wreck_vehicle_write_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_write_draw'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='draw'/>
      <parameter type-id='e89141ce' name='target'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_paint' mangled-name='wreck_vehicle_paint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_paint'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8c6a7900' name='mark'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_field_target_defaults' mangled-name='wreck_field_target_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_field_target_defaults'>
      <parameter type-id='fcc732fc' name='target'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_write_field' mangled-name='wreck_vehicle_write_field' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_write_field'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='fcc732fc' name='target'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_motion_defaults' mangled-name='wreck_motion_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_motion_defaults'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='29329426' name='motion'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_motion' mangled-name='wreck_vehicle_set_motion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_motion'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='b377dfbd' name='motion'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_part' mangled-name='wreck_vehicle_get_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_part'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='f8770359' name='state'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_joint' mangled-name='wreck_vehicle_get_joint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_joint'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='8c86d6ac' name='joint'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_host_joint' mangled-name='wreck_vehicle_host_joint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_host_joint'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='8f92235e' name='hosted'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_body' mangled-name='wreck_vehicle_get_body' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_body'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='85da3ba4' name='body'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_attachment' mangled-name='wreck_vehicle_set_attachment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_attachment'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='8f92235e' name='attachment'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_condition' mangled-name='wreck_vehicle_set_condition' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_condition'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='8f92235e' name='condition'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_repair_part' mangled-name='wreck_vehicle_repair_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_repair_part'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_point' mangled-name='wreck_vehicle_get_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_point'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='85f3853a' name='point'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_wheel' mangled-name='wreck_vehicle_get_wheel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_wheel'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='wheel'/>
      <parameter type-id='f261e7f7' name='state'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_pose_wheel' mangled-name='wreck_vehicle_pose_wheel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_pose_wheel'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='wheel'/>
      <parameter type-id='6e746619' name='motion'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='58aaeb40' name='pose'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_health' mangled-name='wreck_vehicle_get_health' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_health'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='f021be26' name='health'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_hold_part' mangled-name='wreck_vehicle_hold_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_hold_part'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='a6c45d85' name='angle'/>
      <parameter type-id='a6c45d85' name='speed'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_release_part' mangled-name='wreck_vehicle_release_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_release_part'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_latch_part' mangled-name='wreck_vehicle_latch_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_latch_part'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='a6c45d85' name='speed'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_health' mangled-name='wreck_vehicle_set_health' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_health'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='component'/>
      <parameter type-id='a6c45d85' name='health'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_tyre' mangled-name='wreck_vehicle_set_tyre' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_tyre'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='8f92235e' name='wheel'/>
      <parameter type-id='8f92235e' name='condition'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_read_holes' mangled-name='wreck_vehicle_read_holes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_read_holes'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='8c2749a6' name='holes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_cast_ray' mangled-name='wreck_vehicle_cast_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_cast_ray'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='0d7f7b51' name='ray'/>
      <parameter type-id='b59d7dce' name='ray_size'/>
      <parameter type-id='951510da' name='hit'/>
      <parameter type-id='b59d7dce' name='hit_size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_find_rest_point' mangled-name='wreck_vehicle_find_rest_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_find_rest_point'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='3bcf1606' name='point'/>
      <parameter type-id='84861cd1' name='rest'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_source' mangled-name='wreck_asset_get_source' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_source'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='3db19c22' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_space_of_source' mangled-name='wreck_space_of_source' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_space_of_source'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='b8397cd2' name='space'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_part_source' mangled-name='wreck_asset_get_part_source' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_part_source'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='74e04be1' name='source'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_asset_get_source_node' mangled-name='wreck_asset_get_source_node' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_asset_get_source_node'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='2d266d72' name='node'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_hash' mangled-name='wreck_vehicle_get_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_hash'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='5d6479ae' name='hash'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_save_bound' mangled-name='wreck_vehicle_get_save_bound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_save_bound'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_save' mangled-name='wreck_vehicle_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_save'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_restore' mangled-name='wreck_vehicle_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_restore'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_snapshot_get_info' mangled-name='wreck_snapshot_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_snapshot_get_info'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='81767127' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_copy' mangled-name='wreck_vehicle_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_copy'>
      <parameter type-id='03170c7c' name='destination'/>
      <parameter type-id='317b3e1d' name='source'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_carry_create' mangled-name='wreck_carry_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_carry_create'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='3aab6129' name='old_asset'/>
      <parameter type-id='cc259bb9' name='carry'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_carry_destroy' mangled-name='wreck_carry_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_carry_destroy'>
      <parameter type-id='c9de6d29' name='carry'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_carry_get_info' mangled-name='wreck_carry_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_carry_get_info'>
      <parameter type-id='2c0db498' name='carry'/>
      <parameter type-id='5b47c520' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_carry_get_part' mangled-name='wreck_carry_get_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_carry_get_part'>
      <parameter type-id='2c0db498' name='carry'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='694054a2' name='part'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_carry' mangled-name='wreck_vehicle_carry' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_carry'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='2c0db498' name='carry'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_link_settings_defaults' mangled-name='wreck_link_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_link_settings_defaults'>
      <parameter type-id='09af24a8' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_sender_create' mangled-name='wreck_sender_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_sender_create'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='b2302ad9' name='settings'/>
      <parameter type-id='7131bd67' name='sender'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_sender_destroy' mangled-name='wreck_sender_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_sender_destroy'>
      <parameter type-id='7d310977' name='sender'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_sender_write' mangled-name='wreck_sender_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_sender_write'>
      <parameter type-id='7d310977' name='sender'/>
      <parameter type-id='a0eb0f08' name='now'/>
      <parameter type-id='eaa32e2f' name='packet'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_sender_read_acknowledgement' mangled-name='wreck_sender_read_acknowledgement' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_sender_read_acknowledgement'>
      <parameter type-id='7d310977' name='sender'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_receiver_create' mangled-name='wreck_receiver_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_receiver_create'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='b2302ad9' name='settings'/>
      <parameter type-id='7f3ccedf' name='receiver'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_receiver_destroy' mangled-name='wreck_receiver_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_receiver_destroy'>
      <parameter type-id='6ba87d2f' name='receiver'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_receiver_read' mangled-name='wreck_receiver_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_receiver_read'>
      <parameter type-id='6ba87d2f' name='receiver'/>
      <parameter type-id='eaa32e2f' name='packet'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_receiver_write_acknowledgement' mangled-name='wreck_receiver_write_acknowledgement' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_receiver_write_acknowledgement'>
      <parameter type-id='6ba87d2f' name='receiver'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_receiver_get_status' mangled-name='wreck_receiver_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_receiver_get_status'>
      <parameter type-id='637b1b48' name='receiver'/>
      <parameter type-id='1ae82498' name='status'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_recorder_settings_defaults' mangled-name='wreck_recorder_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_recorder_settings_defaults'>
      <parameter type-id='c079192a' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_recorder_create' mangled-name='wreck_recorder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_recorder_create'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='9839630f' name='settings'/>
      <parameter type-id='dfda04f8' name='recorder'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_recorder_destroy' mangled-name='wreck_recorder_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_recorder_destroy'>
      <parameter type-id='d172e202' name='recorder'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_recorder_save' mangled-name='wreck_recorder_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_recorder_save'>
      <parameter type-id='a4a5bff1' name='recorder'/>
      <parameter type-id='eaa32e2f' name='asset_file'/>
      <parameter type-id='b59d7dce' name='asset_byte_count'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_recording_get_info' mangled-name='wreck_recording_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_recording_get_info'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='a7c443c8' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_replay_create' mangled-name='wreck_replay_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_replay_create'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='d3812f8d' name='replay'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_replay_destroy' mangled-name='wreck_replay_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_replay_destroy'>
      <parameter type-id='8ac53e75' name='replay'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_replay_step' mangled-name='wreck_replay_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_replay_step'>
      <parameter type-id='8ac53e75' name='replay'/>
      <parameter type-id='842bb2a7' name='frame'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_striker' mangled-name='wreck_vehicle_get_striker' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_striker'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='515e0f6c' name='striker'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_fit_strikers' mangled-name='wreck_vehicle_fit_strikers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_fit_strikers'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='5a9493ce' name='mesh'/>
      <parameter type-id='cccb6320' name='contacts'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_settings_defaults' mangled-name='wreck_vehicle_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_settings_defaults'>
      <parameter type-id='9516f07c' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_create' mangled-name='wreck_vehicle_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_create'>
      <parameter type-id='3aab6129' name='asset'/>
      <parameter type-id='df68c363' name='settings'/>
      <parameter type-id='33486b62' name='vehicle'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_destroy' mangled-name='wreck_vehicle_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_destroy'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_exaggeration' mangled-name='wreck_vehicle_set_exaggeration' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_exaggeration'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='a6c45d85' name='exaggeration'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_set_mass' mangled-name='wreck_vehicle_set_mass' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_set_mass'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='a6c45d85' name='mass'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_update' mangled-name='wreck_vehicle_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_update'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='a6c45d85' name='seconds'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_deform_point' mangled-name='wreck_vehicle_deform_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_deform_point'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='3bcf1606' name='rest'/>
      <parameter type-id='84861cd1' name='deformed'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_deform_mount' mangled-name='wreck_vehicle_deform_mount' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_deform_mount'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='part'/>
      <parameter type-id='3bcf1606' name='rest'/>
      <parameter type-id='84861cd1' name='deformed'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_get_hull' mangled-name='wreck_vehicle_get_hull' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_get_hull'>
      <parameter type-id='317b3e1d' name='vehicle'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='d09600a1' name='hull'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_repair_defaults' mangled-name='wreck_repair_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_repair_defaults'>
      <parameter type-id='85407f0f' name='repair'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_vehicle_repair' mangled-name='wreck_vehicle_repair' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_vehicle_repair'>
      <parameter type-id='03170c7c' name='vehicle'/>
      <parameter type-id='467d4294' name='settings'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <class-decl name='wreck_asset' is-struct='yes' visibility='default' is-declaration-only='yes' id='43b1af9e'/>
    <class-decl name='wreck_mask_layout' is-struct='yes' visibility='default' is-declaration-only='yes' id='4308c44d'/>
    <class-decl name='wreck_carry' is-struct='yes' visibility='default' is-declaration-only='yes' id='d7cae8a1'/>
    <class-decl name='wreck_sender' is-struct='yes' visibility='default' is-declaration-only='yes' id='f5aac53f'/>
    <class-decl name='wreck_receiver' is-struct='yes' visibility='default' is-declaration-only='yes' id='5a8162f7'/>
    <class-decl name='wreck_recorder' is-struct='yes' visibility='default' is-declaration-only='yes' id='dc9538d4'/>
    <class-decl name='wreck_replay' is-struct='yes' visibility='default' is-declaration-only='yes' id='441929e5'/>
    <class-decl name='wreck_vehicle' is-struct='yes' visibility='default' is-declaration-only='yes' id='960b0fe6'/>
    <function-type size-in-bits='64' id='ef09b006'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='372c10fc'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='breakable.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='wreck_breakable_settings' size-in-bits='448' is-struct='yes' visibility='default' id='4ccc8a8f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='strength_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='spread' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_spread_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='wear' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='wear_threshold' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_hit' size-in-bits='448' is-struct='yes' visibility='default' id='47f0daeb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='impulse' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='closing_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='angular_velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='wreck_breakable' type-id='eb359651' id='2c621136'/>
    <typedef-decl name='wreck_breakable_settings' type-id='4ccc8a8f' id='d39804b6'/>
    <typedef-decl name='wreck_hit' type-id='47f0daeb' id='da9fc390'/>
    <typedef-decl name='wreck_prop' type-id='e77cc963' id='aa12d0e2'/>
    <qualified-type-def type-id='2c621136' const='yes' id='98c594a6'/>
    <pointer-type-def type-id='98c594a6' size-in-bits='64' id='0b08d864'/>
    <qualified-type-def type-id='d39804b6' const='yes' id='2fd6b2a6'/>
    <pointer-type-def type-id='2fd6b2a6' size-in-bits='64' id='dafb1264'/>
    <qualified-type-def type-id='da9fc390' const='yes' id='2ca08b40'/>
    <pointer-type-def type-id='2ca08b40' size-in-bits='64' id='aabb77de'/>
    <qualified-type-def type-id='aa12d0e2' const='yes' id='101a4772'/>
    <pointer-type-def type-id='101a4772' size-in-bits='64' id='b15e4f88'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='2c621136' size-in-bits='64' id='2b238609'/>
    <pointer-type-def type-id='2b238609' size-in-bits='64' id='0bec2919'/>
    <pointer-type-def type-id='d39804b6' size-in-bits='64' id='d7bb4c47'/>
    <class-decl name='wreck_breakable' is-struct='yes' visibility='default' is-declaration-only='yes' id='eb359651'/>
    <function-decl name='wreck_breakable_settings_defaults' mangled-name='wreck_breakable_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_settings_defaults'>
      <parameter type-id='d7bb4c47' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_create' mangled-name='wreck_breakable_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_create'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='dafb1264' name='settings'/>
      <parameter type-id='0bec2919' name='breakable'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_destroy' mangled-name='wreck_breakable_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_destroy'>
      <parameter type-id='2b238609' name='breakable'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_breakable_hit' mangled-name='wreck_breakable_hit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_hit'>
      <parameter type-id='2b238609' name='breakable'/>
      <parameter type-id='aabb77de' name='hit'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='90421557' name='outcome'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_read_pieces' mangled-name='wreck_breakable_read_pieces' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_read_pieces'>
      <parameter type-id='0b08d864' name='breakable'/>
      <parameter type-id='85da3ba4' name='bodies'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_get_wear' mangled-name='wreck_breakable_get_wear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_get_wear'>
      <parameter type-id='0b08d864' name='breakable'/>
      <parameter type-id='361f7a7d' name='wear'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_repair' mangled-name='wreck_breakable_repair' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_repair'>
      <parameter type-id='2b238609' name='breakable'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_save' mangled-name='wreck_breakable_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_save'>
      <parameter type-id='0b08d864' name='breakable'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_breakable_restore' mangled-name='wreck_breakable_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_breakable_restore'>
      <parameter type-id='2b238609' name='breakable'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <class-decl name='wreck_prop' is-struct='yes' visibility='default' is-declaration-only='yes' id='e77cc963'/>
  </abi-instr>
  <abi-instr address-size='64' path='drive.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='wreck_chassis' size-in-bits='736' is-struct='yes' visibility='default' id='2f2d305a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='center_of_mass' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='inertia' type-id='c314e7ac' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='angular_velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='gravity' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_drive_controls' size-in-bits='224' is-struct='yes' visibility='default' id='622ff355'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='throttle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='brake' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handbrake' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='nitro' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='steering' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='air_pitch' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='gear' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_drive_status' size-in-bits='448' is-struct='yes' visibility='default' id='8341e775'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='force' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='torque' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='rpm' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='motor_torque' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='gear' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='steering_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='turning_radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='wheel_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='wheels_grounded' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_drive_wheel_status' size-in-bits='1152' is-struct='yes' visibility='default' id='4dffd971'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='pose' type-id='8a4f4a51' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='hub' type-id='8a4f4a51' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='travel' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='steering_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='spin' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='spin_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='drive_torque' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='contact_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='surface' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='normal' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='force' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='load' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='slip_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_ground' size-in-bits='192' is-struct='yes' visibility='default' id='bc2c2d45'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='casts' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cast' type-id='84008e41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_ground_hit' size-in-bits='384' is-struct='yes' visibility='default' id='39f0ab2f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='point' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='normal' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='velocity' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='surface' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_wheel_cast' size-in-bits='416' is-struct='yes' visibility='default' id='024e2ae9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='wheel' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='start' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='axle' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='half_width' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='wreck_cast_function' type-id='3dc541fd' id='84008e41'/>
    <typedef-decl name='wreck_chassis' type-id='2f2d305a' id='664ff205'/>
    <typedef-decl name='wreck_drive' type-id='9f7288ce' id='53de5a55'/>
    <typedef-decl name='wreck_drive_controls' type-id='622ff355' id='42201ce0'/>
    <typedef-decl name='wreck_drive_status' type-id='8341e775' id='0fdff3a0'/>
    <typedef-decl name='wreck_drive_wheel_status' type-id='4dffd971' id='acc905a8'/>
    <typedef-decl name='wreck_ground' type-id='bc2c2d45' id='355ac3c0'/>
    <typedef-decl name='wreck_ground_hit' type-id='39f0ab2f' id='7aaba2a2'/>
    <typedef-decl name='wreck_wheel_cast' type-id='024e2ae9' id='129406f4'/>
    <qualified-type-def type-id='664ff205' const='yes' id='245c2b35'/>
    <pointer-type-def type-id='245c2b35' size-in-bits='64' id='5c17e1cd'/>
    <qualified-type-def type-id='53de5a55' const='yes' id='7cbe75e5'/>
    <pointer-type-def type-id='7cbe75e5' size-in-bits='64' id='2ed374dd'/>
    <qualified-type-def type-id='42201ce0' const='yes' id='27b42d10'/>
    <pointer-type-def type-id='27b42d10' size-in-bits='64' id='baa3324e'/>
    <qualified-type-def type-id='355ac3c0' const='yes' id='c60bbb30'/>
    <pointer-type-def type-id='c60bbb30' size-in-bits='64' id='de7789ee'/>
    <qualified-type-def type-id='71a15e49' const='yes' id='97c714d9'/>
    <pointer-type-def type-id='97c714d9' size-in-bits='64' id='e165fa89'/>
    <qualified-type-def type-id='129406f4' const='yes' id='6e8af224'/>
    <pointer-type-def type-id='6e8af224' size-in-bits='64' id='12bb0c0a'/>
    <qualified-type-def type-id='e00068bc' const='yes' id='cd9a1eac'/>
    <pointer-type-def type-id='cd9a1eac' size-in-bits='64' id='2f9e0cf2'/>
    <pointer-type-def type-id='754edcf1' size-in-bits='64' id='3dc541fd'/>
    <pointer-type-def type-id='664ff205' size-in-bits='64' id='d64267b8'/>
    <pointer-type-def type-id='53de5a55' size-in-bits='64' id='d20a02a4'/>
    <pointer-type-def type-id='0fdff3a0' size-in-bits='64' id='586b4e25'/>
    <pointer-type-def type-id='acc905a8' size-in-bits='64' id='b61dc869'/>
    <pointer-type-def type-id='355ac3c0' size-in-bits='64' id='479fbb75'/>
    <pointer-type-def type-id='7aaba2a2' size-in-bits='64' id='cbacb667'/>
    <class-decl name='wreck_vehicle' is-struct='yes' visibility='default' is-declaration-only='yes' id='960b0fe7'/>
    <function-decl name='wreck_drive_set_controls' mangled-name='wreck_drive_set_controls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_set_controls'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='baa3324e' name='controls'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_chassis_defaults' mangled-name='wreck_chassis_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_chassis_defaults'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='d64267b8' name='chassis'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_ground_defaults' mangled-name='wreck_ground_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_ground_defaults'>
      <parameter type-id='479fbb75' name='ground'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_step' mangled-name='wreck_drive_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_step'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='5c17e1cd' name='chassis'/>
      <parameter type-id='de7789ee' name='ground'/>
      <parameter type-id='a6c45d85' name='seconds'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_get_status' mangled-name='wreck_drive_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_get_status'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='586b4e25' name='status'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_get_wheel' mangled-name='wreck_drive_get_wheel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_get_wheel'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='8f92235e' name='wheel'/>
      <parameter type-id='b61dc869' name='status'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_set_health' mangled-name='wreck_drive_set_health' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_set_health'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='e165fa89' name='health'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_set_wheel_damage' mangled-name='wreck_drive_set_wheel_damage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_set_wheel_damage'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='8f92235e' name='wheel'/>
      <parameter type-id='2f9e0cf2' name='state'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_sync' mangled-name='wreck_drive_sync' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_sync'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='03170c7c' name='vehicle'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <class-decl name='wreck_drive' is-struct='yes' visibility='default' is-declaration-only='yes' id='9f7288ce'/>
    <function-type size-in-bits='64' id='754edcf1'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='12bb0c0a'/>
      <parameter type-id='cbacb667'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='8f92235e'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='drive_setup.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='wreck_drive_settings' size-in-bits='2688' is-struct='yes' visibility='default' id='a895488e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='space' type-id='bea4389b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='center_of_mass' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='curve_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='curve_rpm' type-id='73273128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='curve_torque' type-id='73273128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='engine_braking' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='nitro_boost' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='gear_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1440'>
        <var-decl name='gear_ratios' type-id='73273128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1952'>
        <var-decl name='reverse_ratio' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='final_ratio' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2016'>
        <var-decl name='automatic' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='shift_down_rpm' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='shift_up_rpm' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='shift_seconds' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2144'>
        <var-decl name='steering_lock' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='steering_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2208'>
        <var-decl name='steering_limit' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='anti_lock' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2272'>
        <var-decl name='handbrake_grip' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='drag_area' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2336'>
        <var-decl name='max_slope' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='push_lean' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2400'>
        <var-decl name='anti_flip' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='air_control' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_drive_surface' size-in-bits='96' is-struct='yes' visibility='default' id='92a6746e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='friction' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='rolling_resistance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='drag' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_drive_wheel' size-in-bits='608' is-struct='yes' visibility='default' id='366448a2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='center' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='bump_travel' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='droop_travel' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='frequency' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='damping' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='anti_roll' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='max_force' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='friction' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='cornering_stiffness' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='brake_torque' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='handbrake_torque' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='driven' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='steered' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_driveline' size-in-bits='160' is-struct='yes' visibility='default' id='15e936a4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='driven' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='front' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rear' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='center' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='clutch_torque' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='wreck_drive_settings' type-id='a895488e' id='a3e443cb'/>
    <typedef-decl name='wreck_drive_surface' type-id='92a6746e' id='9d5df92d'/>
    <typedef-decl name='wreck_drive_wheel' type-id='366448a2' id='e3e1bc5d'/>
    <typedef-decl name='wreck_driveline' type-id='15e936a4' id='74706d77'/>
    <qualified-type-def type-id='a3e443cb' const='yes' id='67d75b1b'/>
    <pointer-type-def type-id='67d75b1b' size-in-bits='64' id='a9048e23'/>
    <qualified-type-def type-id='9d5df92d' const='yes' id='f11b77bd'/>
    <pointer-type-def type-id='f11b77bd' size-in-bits='64' id='253d42b5'/>
    <qualified-type-def type-id='e3e1bc5d' const='yes' id='d3d8402d'/>
    <pointer-type-def type-id='d3d8402d' size-in-bits='64' id='846ccb05'/>
    <qualified-type-def type-id='74706d77' const='yes' id='41f04d47'/>
    <pointer-type-def type-id='41f04d47' size-in-bits='64' id='3a49e297'/>
    <qualified-type-def type-id='bea4389b' const='yes' id='f419f5ab'/>
    <pointer-type-def type-id='f419f5ab' size-in-bits='64' id='c5dd7a13'/>
    <pointer-type-def type-id='d20a02a4' size-in-bits='64' id='33c2058a'/>
    <pointer-type-def type-id='a3e443cb' size-in-bits='64' id='ec6270a4'/>
    <pointer-type-def type-id='9d5df92d' size-in-bits='64' id='3eba3d54'/>
    <pointer-type-def type-id='e3e1bc5d' size-in-bits='64' id='022bcc80'/>
    <pointer-type-def type-id='74706d77' size-in-bits='64' id='2a8c43b2'/>
    <function-decl name='wreck_drive_settings_defaults' mangled-name='wreck_drive_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_settings_defaults'>
      <parameter type-id='c5dd7a13' name='space'/>
      <parameter type-id='ec6270a4' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_wheel_defaults' mangled-name='wreck_drive_wheel_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_wheel_defaults'>
      <parameter type-id='c5dd7a13' name='space'/>
      <parameter type-id='022bcc80' name='wheel'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_create' mangled-name='wreck_drive_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_create'>
      <parameter type-id='a9048e23' name='settings'/>
      <parameter type-id='846ccb05' name='wheels'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='33c2058a' name='drive'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_destroy' mangled-name='wreck_drive_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_destroy'>
      <parameter type-id='d20a02a4' name='drive'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_drive_set_surface' mangled-name='wreck_drive_set_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_set_surface'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='8f92235e' name='surface'/>
      <parameter type-id='253d42b5' name='properties'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_get_surface' mangled-name='wreck_drive_get_surface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_get_surface'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='8f92235e' name='surface'/>
      <parameter type-id='3eba3d54' name='properties'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_set_driveline' mangled-name='wreck_drive_set_driveline' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_set_driveline'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='3a49e297' name='driveline'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_get_driveline' mangled-name='wreck_drive_get_driveline' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_get_driveline'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='2a8c43b2' name='driveline'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_save' mangled-name='wreck_drive_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_save'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_drive_restore' mangled-name='wreck_drive_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_drive_restore'>
      <parameter type-id='d20a02a4' name='drive'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='driver.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='wreck_driver_settings' size-in-bits='896' is-struct='yes' visibility='default' id='5996f03c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_waypoints' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bounds_min' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bounds_max' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cruise_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='slow_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='grip_used' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='look_ahead' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='look_ahead_seconds' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='waypoint_radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='probe_length' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='probe_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='clearance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='obstacle_slope' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='stuck_seconds' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='memory_seconds' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_driver_status' size-in-bits='224' is-struct='yes' visibility='default' id='a88890d3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='activity' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='waypoints_reached' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='times_stuck' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='target_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='aim' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_probe' size-in-bits='384' is-struct='yes' visibility='default' id='9b4e2774'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='direction' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='length' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='hit' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='normal' type-id='b33b9b98' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_waypoint' size-in-bits='160' is-struct='yes' visibility='default' id='a946798d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='wreck_driver' type-id='bd4d3ff4' id='2e07eb65'/>
    <typedef-decl name='wreck_driver_settings' type-id='5996f03c' id='54b1e39b'/>
    <typedef-decl name='wreck_driver_status' type-id='a88890d3' id='af4ce1d0'/>
    <typedef-decl name='wreck_probe' type-id='9b4e2774' id='4e72cacb'/>
    <typedef-decl name='wreck_waypoint' type-id='a946798d' id='0ce3f348'/>
    <qualified-type-def type-id='2e07eb65' const='yes' id='f6d31cb5'/>
    <pointer-type-def type-id='f6d31cb5' size-in-bits='64' id='2d560e4d'/>
    <qualified-type-def type-id='54b1e39b' const='yes' id='e106b26b'/>
    <pointer-type-def type-id='e106b26b' size-in-bits='64' id='7e8a9c53'/>
    <qualified-type-def type-id='4e72cacb' const='yes' id='7c808e5b'/>
    <pointer-type-def type-id='7c808e5b' size-in-bits='64' id='6f603be3'/>
    <qualified-type-def type-id='8a4f4a51' const='yes' id='f07867a1'/>
    <pointer-type-def type-id='f07867a1' size-in-bits='64' id='188affd1'/>
    <qualified-type-def type-id='0ce3f348' const='yes' id='bfa8b5b8'/>
    <pointer-type-def type-id='bfa8b5b8' size-in-bits='64' id='4895d4d6'/>
    <pointer-type-def type-id='42201ce0' size-in-bits='64' id='cbedaa65'/>
    <pointer-type-def type-id='2e07eb65' size-in-bits='64' id='d3372562'/>
    <pointer-type-def type-id='d3372562' size-in-bits='64' id='c7cfb058'/>
    <pointer-type-def type-id='54b1e39b' size-in-bits='64' id='523ed94a'/>
    <pointer-type-def type-id='af4ce1d0' size-in-bits='64' id='64b85ae3'/>
    <pointer-type-def type-id='4e72cacb' size-in-bits='64' id='9d1f0552'/>
    <function-decl name='wreck_driver_settings_defaults' mangled-name='wreck_driver_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_settings_defaults'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='523ed94a' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_create' mangled-name='wreck_driver_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_create'>
      <parameter type-id='2ed374dd' name='drive'/>
      <parameter type-id='7e8a9c53' name='settings'/>
      <parameter type-id='c7cfb058' name='driver'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_destroy' mangled-name='wreck_driver_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_destroy'>
      <parameter type-id='d3372562' name='driver'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_driver_set_path' mangled-name='wreck_driver_set_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_set_path'>
      <parameter type-id='d3372562' name='driver'/>
      <parameter type-id='4895d4d6' name='waypoints'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='8f92235e' name='ending'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_read_probes' mangled-name='wreck_driver_read_probes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_read_probes'>
      <parameter type-id='2d560e4d' name='driver'/>
      <parameter type-id='9d1f0552' name='probes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_update' mangled-name='wreck_driver_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_update'>
      <parameter type-id='d3372562' name='driver'/>
      <parameter type-id='188affd1' name='pose'/>
      <parameter type-id='6f603be3' name='probes'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='a6c45d85' name='seconds'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_get_controls' mangled-name='wreck_driver_get_controls' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_get_controls'>
      <parameter type-id='2d560e4d' name='driver'/>
      <parameter type-id='cbedaa65' name='controls'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_get_status' mangled-name='wreck_driver_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_get_status'>
      <parameter type-id='2d560e4d' name='driver'/>
      <parameter type-id='64b85ae3' name='status'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_save' mangled-name='wreck_driver_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_save'>
      <parameter type-id='2d560e4d' name='driver'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_driver_restore' mangled-name='wreck_driver_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_driver_restore'>
      <parameter type-id='d3372562' name='driver'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <class-decl name='wreck_driver' is-struct='yes' visibility='default' is-declaration-only='yes' id='bd4d3ff4'/>
  </abi-instr>
  <abi-instr address-size='64' path='haptics.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='wreck_haptic_sample' size-in-bits='192' is-struct='yes' visibility='default' id='3c99c8b0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='force' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='low' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='high' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='voices' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_haptic_wave' size-in-bits='192' is-struct='yes' visibility='default' id='bca3b2fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gain' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='amplitude' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='k' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='b' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='c' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='pulse' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_haptics_settings' size-in-bits='6592' is-struct='yes' visibility='default' id='a76b59d6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_force' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tolerance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='motor_release' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='crash_joules' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='scrape_watts' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='slam_joules' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='waves' type-id='dc4b214c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='6400'>
        <var-decl name='allocator' type-id='d0995f58' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_touch' size-in-bits='224' is-struct='yes' visibility='default' id='9a10f68d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='force' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='wreck_haptic_sample' type-id='3c99c8b0' id='91658ee7'/>
    <typedef-decl name='wreck_haptic_wave' type-id='bca3b2fb' id='f131d914'/>
    <typedef-decl name='wreck_haptics' type-id='ec651796' id='cc1f95b1'/>
    <typedef-decl name='wreck_haptics_settings' type-id='a76b59d6' id='c4d66e2f'/>
    <typedef-decl name='wreck_touch' type-id='9a10f68d' id='9616f026'/>
    <array-type-def dimensions='1' type-id='f131d914' size-in-bits='6144' id='dc4b214c'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <qualified-type-def type-id='247de0ed' const='yes' id='99ecf1bd'/>
    <pointer-type-def type-id='99ecf1bd' size-in-bits='64' id='e70050b5'/>
    <qualified-type-def type-id='c4d66e2f' const='yes' id='e6853f5f'/>
    <pointer-type-def type-id='e6853f5f' size-in-bits='64' id='58c2e52f'/>
    <qualified-type-def type-id='9616f026' const='yes' id='ee8ac136'/>
    <pointer-type-def type-id='ee8ac136' size-in-bits='64' id='a06dff14'/>
    <pointer-type-def type-id='91658ee7' size-in-bits='64' id='3a63cde6'/>
    <pointer-type-def type-id='cc1f95b1' size-in-bits='64' id='2fa0ec5c'/>
    <pointer-type-def type-id='2fa0ec5c' size-in-bits='64' id='70543dc2'/>
    <pointer-type-def type-id='c4d66e2f' size-in-bits='64' id='1e26fc9c'/>
    <function-decl name='wreck_haptics_settings_defaults' mangled-name='wreck_haptics_settings_defaults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_settings_defaults'>
      <parameter type-id='1e26fc9c' name='settings'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_haptics_create' mangled-name='wreck_haptics_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_create'>
      <parameter type-id='58c2e52f' name='settings'/>
      <parameter type-id='70543dc2' name='haptics'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_haptics_destroy' mangled-name='wreck_haptics_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_destroy'>
      <parameter type-id='2fa0ec5c' name='haptics'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_haptics_touch' mangled-name='wreck_haptics_touch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_touch'>
      <parameter type-id='2fa0ec5c' name='haptics'/>
      <parameter type-id='a06dff14' name='touch'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='90421557' name='fired'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_haptics_play' mangled-name='wreck_haptics_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_play'>
      <parameter type-id='2fa0ec5c' name='haptics'/>
      <parameter type-id='8f92235e' name='kind'/>
      <parameter type-id='b33b9b98' name='force'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_haptics_add_events' mangled-name='wreck_haptics_add_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_add_events'>
      <parameter type-id='2fa0ec5c' name='haptics'/>
      <parameter type-id='e70050b5' name='events'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='b59d7dce' name='stride'/>
      <parameter type-id='90421557' name='played'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_haptics_sample' mangled-name='wreck_haptics_sample' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_haptics_sample'>
      <parameter type-id='2fa0ec5c' name='haptics'/>
      <parameter type-id='a6c45d85' name='seconds'/>
      <parameter type-id='3a63cde6' name='sample'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <class-decl name='wreck_haptics' is-struct='yes' visibility='default' is-declaration-only='yes' id='ec651796'/>
  </abi-instr>
  <abi-instr address-size='64' path='prop.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='wreck_piece' size-in-bits='6656' is-struct='yes' visibility='default' id='3adf0df4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='volume' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='center_of_mass' type-id='b33b9b98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='inertia' type-id='c314e7ac' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='draw_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='point_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='points' type-id='9d21ed6b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_piece_draw' size-in-bits='96' is-struct='yes' visibility='default' id='a92b08ff'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='material' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='first_index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='index_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='wreck_prop_info' size-in-bits='320' is-struct='yes' visibility='default' id='65b1c5c8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hash' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='piece_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='pattern' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='surface' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='strength' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='index_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='attributes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='material_count' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='wreck_piece' type-id='3adf0df4' id='32fa8707'/>
    <typedef-decl name='wreck_piece_draw' type-id='a92b08ff' id='b97ead2a'/>
    <typedef-decl name='wreck_prop_info' type-id='65b1c5c8' id='0aa8ac23'/>
    <pointer-type-def type-id='32fa8707' size-in-bits='64' id='a3f303b2'/>
    <pointer-type-def type-id='b97ead2a' size-in-bits='64' id='94d00ae7'/>
    <pointer-type-def type-id='aa12d0e2' size-in-bits='64' id='ddfd50b3'/>
    <pointer-type-def type-id='ddfd50b3' size-in-bits='64' id='0ec5e0db'/>
    <pointer-type-def type-id='0aa8ac23' size-in-bits='64' id='954d0f7e'/>
    <function-decl name='wreck_prop_load' mangled-name='wreck_prop_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_load'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='byte_count'/>
      <parameter type-id='43778827' name='settings'/>
      <parameter type-id='0ec5e0db' name='prop'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_destroy' mangled-name='wreck_prop_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_destroy'>
      <parameter type-id='ddfd50b3' name='prop'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='wreck_prop_get_info' mangled-name='wreck_prop_get_info' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_get_info'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='954d0f7e' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_get_piece' mangled-name='wreck_prop_get_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_get_piece'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='8f92235e' name='piece'/>
      <parameter type-id='a3f303b2' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_get_draw' mangled-name='wreck_prop_get_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_get_draw'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='8f92235e' name='piece'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='94d00ae7' name='draw'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_read_attribute' mangled-name='wreck_prop_read_attribute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_read_attribute'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='8f92235e' name='attribute'/>
      <parameter type-id='014d30af' name='stream'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_read_indices' mangled-name='wreck_prop_read_indices' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_read_indices'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='8f92235e' name='winding'/>
      <parameter type-id='90421557' name='indices'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_get_material' mangled-name='wreck_prop_get_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_get_material'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='8f92235e' name='material'/>
      <parameter type-id='af12fb4a' name='info'/>
      <parameter type-id='b59d7dce' name='size'/>
      <return type-id='c1e168f6'/>
    </function-decl>
    <function-decl name='wreck_prop_get_preview' mangled-name='wreck_prop_get_preview' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='wreck_prop_get_preview'>
      <parameter type-id='b15e4f88' name='prop'/>
      <parameter type-id='63e171df' name='bytes'/>
      <parameter type-id='78c01427' name='byte_count'/>
      <return type-id='c1e168f6'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
