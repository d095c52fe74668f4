# Stands in for libraries.cmake when the sources are compiled for a system whose libraries are not at hand. The targets
# have Debian's headers and no binaries, so every source compiles, but only tests/native links.

function(borrow_target name)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE ${ARGN})
endfunction()

# Links to the libraries' own headers, for /usr/include would bring the C library of Linux with it.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(name archive.h archive_entry.h brotli curl gumbo.h libpsl.h pcre2.h pugiconfig.hpp pugixml.hpp qt6 qt6keychain
        QuaZip-Qt6-*/quazip sqlite3.h tag_enum.h unicode xxhash.h zconf.h zlib.h zstd.h zstd_errors.h)
    file(GLOB found /usr/include/${name} /usr/include/*-linux-gnu*/${name})
    list(GET found 0 header)
    cmake_path(GET header FILENAME link)
    file(CREATE_LINK ${header} ${borrowed}/${link} SYMBOLIC)
endforeach()

foreach(library Archive Brotli Curl Gumbo Icu Pcre2 Psl Pugixml Sqlite XxHash Zlib Zstd)
    borrow_target(PkgConfig::${library} ${borrowed})
endforeach()
borrow_target(QuaZip::QuaZip ${borrowed} ${borrowed}/qt6/QtCore5Compat)
borrow_target(Qt6Keychain::Qt6Keychain ${borrowed})

foreach(module Concurrent Core Gui Network Sql Svg Test Widgets)
    borrow_target(Qt6::${module} ${borrowed}/qt6 ${borrowed}/qt6/Qt${module})
    string(TOUPPER ${module} name)
    target_compile_definitions(Qt6::${module} INTERFACE QT_${name}_LIB)
    if(module MATCHES "Svg|Widgets")
        target_link_libraries(Qt6::${module} INTERFACE Qt6::Gui)
    elseif(NOT module STREQUAL "Core")
        target_link_libraries(Qt6::${module} INTERFACE Qt6::Core)
    endif()
endforeach()
if(WIN32)
    target_compile_definitions(Qt6::Core INTERFACE UNICODE _UNICODE) # As Qt's own target has them there.
endif()

set(QT_VERSION_MAJOR 6)
set(QT_VERSION_MINOR 4)
foreach(tool moc lupdate)
    find_program(borrowed_${tool} ${tool} PATHS /usr/lib/qt6/libexec /usr/lib/qt6/bin NO_DEFAULT_PATH REQUIRED)
    add_executable(Qt6::${tool} IMPORTED)
    set_target_properties(Qt6::${tool} PROPERTIES IMPORTED_LOCATION ${borrowed_${tool}})
endforeach()

# Resources are only data.
function(qt_add_resources)
endfunction()
function(qt_add_translation)
endfunction()
