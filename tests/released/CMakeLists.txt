# A program written against release 0.1.0, built with that release's headers and linked to today's
# runtime. Never change include/, and change program.c only to check more.
add_executable(released_program program.c)
wreck_configure_host(released_program)
target_include_directories(released_program PRIVATE include)
target_link_libraries(released_program PRIVATE $<LINK_ONLY:wreck::wreck> $<$<BOOL:${UNIX}>:m>)
add_test(NAME released_program COMMAND released_program
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/fixtures)
