# The cooker's core: a neutral scene in, an asset out. It needs only header-only libraries.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3 REQUIRED)

wreck_add_module(wreck_cooker)
wreck_sources(files *)
target_sources(wreck_cooker PRIVATE ${files})
target_link_libraries(wreck_cooker PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)
