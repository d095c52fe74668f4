include_directories(${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(sitewalk-cli ${cli_sources})
target_link_libraries(sitewalk-cli PRIVATE sitewalk_mcp sitewalk_reference)
target_precompile_headers(sitewalk-cli REUSE_FROM core_headers)

add_executable(sitewalk window/main.cpp)
target_link_libraries(sitewalk PRIVATE sitewalk_window)
target_precompile_headers(sitewalk REUSE_FROM ui_headers)

sitewalk_windows_resources(sitewalk-cli)
sitewalk_windows_resources(sitewalk)
if(WIN32)
    set_target_properties(sitewalk PROPERTIES WIN32_EXECUTABLE ON)
    # The command line once more, for the Task Scheduler: as a window's program it gets no console.
    add_executable(sitewalk-background $<TARGET_OBJECTS:sitewalk-cli>)
    target_link_libraries(sitewalk-background PRIVATE $<TARGET_PROPERTY:sitewalk-cli,LINK_LIBRARIES>)
    target_link_options(sitewalk-background PRIVATE -mwindows)
    sitewalk_windows_resources(sitewalk-background)
    set_target_properties(sitewalk-background PROPERTIES LINKER_LANGUAGE CXX)
endif()
