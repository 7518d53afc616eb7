add_executable(minimal main.c)
wreck_configure(minimal)
target_link_libraries(minimal PRIVATE wreck::wreck)
