add_executable(netsync main.cpp)
wreck_configure_host(netsync)
target_link_libraries(netsync PRIVATE wreck_sample_file)
