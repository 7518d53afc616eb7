# It takes in the two modules beneath it, so that there is one library to install.
wreck_sources(files .)
add_library(wreck_cook ${files} $<TARGET_OBJECTS:wreck_formats> $<TARGET_OBJECTS:wreck_cooker>
  $<TARGET_OBJECTS:wreck_cook_boundary>)
add_library(wreck::cook ALIAS wreck_cook)
wreck_configure(wreck_cook)
wreck_configure_exports(wreck_cook)
target_link_libraries(wreck_cook PUBLIC wreck::wreck PRIVATE ${wreck_codecs})
