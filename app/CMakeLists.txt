include_directories(${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(sitewalk-cli ${cli_sources})
target_link_libraries(sitewalk-cli PRIVATE sitewalk_mcp sitewalk_reference)
target_precompile_headers(sitewalk-cli REUSE_FROM core_headers)

add_executable(sitewalk window/main.cpp)
target_link_libraries(sitewalk PRIVATE sitewalk_window)
target_precompile_headers(sitewalk REUSE_FROM ui_headers)
