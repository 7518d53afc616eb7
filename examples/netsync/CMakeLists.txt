add_executable(netsync main.cpp)
wreck_configure(netsync)
target_link_libraries(netsync PRIVATE wreck_sample)
