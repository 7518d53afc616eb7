add_executable(minimal main.c)
wreck_configure_host(minimal)
target_link_libraries(minimal PRIVATE wreck::wreck)
