# The toolchain of ./dev macos. Zig carries Apple's C headers, libc++ and the list of libSystem's symbols, which is
# enough for Clang to compile and for Zig to link what needs no Qt. Nothing of that can be run here.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET arm64-apple-macos13)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SITEWALK_ZIG)
set(CMAKE_INSTALL_NAME_TOOL false)

set(zig_folder ${SITEWALK_ZIG}/lib/zig)
# Zig's libc++ has no __config_site, and gets these on the command line.
set(libcxx_settings ABI_VERSION=1 ABI_NAMESPACE=__1 HAS_THREADS HAS_MONOTONIC_CLOCK HAS_TERMINAL HAS_FILESYSTEM
    HAS_RANDOM_DEVICE HAS_LOCALIZATION HAS_UNICODE HAS_WIDE_CHARACTERS PSTL_BACKEND_SERIAL DISABLE_VISIBILITY_ANNOTATIONS
    HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE)
list(JOIN libcxx_settings " -D_LIBCPP_" libcxx_settings)
set(CMAKE_CXX_FLAGS_INIT "-nostdlibinc -D_LIBCPP_${libcxx_settings} -isystem ${zig_folder}/libcxx/include \
-isystem ${zig_folder}/libcxxabi/include -idirafter ${zig_folder}/libc/include/any-macos-any")

set(zig "${CMAKE_COMMAND} -E env ZIG_GLOBAL_CACHE_DIR=${SITEWALK_ZIG}/cache ${SITEWALK_ZIG}/bin/zig")
set(CMAKE_CXX_CREATE_STATIC_LIBRARY "${zig} ar --format=darwin rcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_LINK_EXECUTABLE "${zig} c++ -w -target aarch64-macos.13.0 <OBJECTS> <LINK_LIBRARIES> -o <TARGET>")
