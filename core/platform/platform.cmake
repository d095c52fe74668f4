# The portable sources of core/platform, and those in the folders of the system that is built for.
if(WIN32)
    set(system_folders windows)
elseif(APPLE)
    set(system_folders posix macos)
else()
    set(system_folders posix linux)
endif()
list(TRANSFORM system_folders REPLACE "(.+)" "platform/\\1/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB qt_sources CONFIGURE_DEPENDS platform/*.cpp ${patterns})

# These use no Qt, so tests/native can be linked and run where there is none.
set(without_qt abortable_call child_job failed_assertions folder_lock ipv6 locked_file program_start standard_streams
    stop_signals thread_clock)
list(JOIN without_qt "|" without_qt)
set(native_sources ${qt_sources})
list(FILTER native_sources INCLUDE REGEX "/(${without_qt})\\.cpp$")
list(REMOVE_ITEM qt_sources ${native_sources})

find_package(Threads REQUIRED)
add_library(sitewalk_native STATIC ${native_sources})
target_include_directories(sitewalk_native PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sitewalk_native PUBLIC Threads::Threads $<$<BOOL:${WIN32}>:ws2_32>)

add_library(sitewalk_platform STATIC ${qt_sources})
target_link_libraries(sitewalk_platform PUBLIC sitewalk_base sitewalk_native)
target_precompile_headers(sitewalk_platform REUSE_FROM core_headers)
# The macros of a system's headers would reach the other sources of a batch.
set_target_properties(sitewalk_native sitewalk_platform PROPERTIES UNITY_BUILD OFF)
if("linux" IN_LIST system_folders)
    target_link_libraries(sitewalk_platform PUBLIC Qt6::DBus)
endif()
