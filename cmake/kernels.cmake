# Compiles the kernels once for each instruction set. The portable ones need nothing; the others need
# Highway's headers. kernels/dispatch.cpp offers those that suit the processor it is compiled for.
find_path(WRECK_HIGHWAY_INCLUDE_DIR hwy/highway.h)

function(wreck_add_kernel name)
  set(target wreck_kernel_${name})
  wreck_sources(files kernels/simd)
  add_library(${target} OBJECT ${files})
  wreck_configure_runtime(${target})
  target_compile_definitions(${target} PRIVATE WRECK_TARGET=${name})
  if(name STREQUAL portable AND NOT WRECK_WASM_SIMD)
    target_compile_definitions(${target} PRIVATE WRECK_ONE_LANE)
  else()
    target_include_directories(${target} SYSTEM PRIVATE ${WRECK_HIGHWAY_INCLUDE_DIR})
    # Highway's assertions would call into its library, which is not linked.
    target_compile_definitions(${target} PRIVATE HWY_IS_DEBUG_BUILD=0 HWY_COMPILE_ONLY_STATIC
      HWY_DISABLE_PCLMUL_AES HWY_DISABLE_BMI2_FMA HWY_DISABLE_F16C)
  endif()
  target_compile_options(${target} PRIVATE ${ARGN})
  target_sources(wreck PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# A WebAssembly module cannot choose as it runs, so with WRECK_WASM_SIMD its one set of kernels uses
# WebAssembly's vectors, which are the same on every processor.
wreck_add_kernel(portable $<$<BOOL:${WRECK_WASM_SIMD}>:-msimd128>)
if(NOT WRECK_HIGHWAY_INCLUDE_DIR)
  message(STATUS "wreck: building without Highway, so only the slower, portable kernels")
  return()
endif()

# The compiler says what it builds for. CMAKE_SYSTEM_PROCESSOR is often the building machine's.
if(CMAKE_OSX_ARCHITECTURES)
  set(processors ${CMAKE_OSX_ARCHITECTURES})
  set(x86_only -Xarch_x86_64)  # a universal build compiles each file for both
else()
  include(CheckCXXSourceCompiles)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_REQUIRED_QUIET ON)
  set(processors "")
  set(x86_only "")
  foreach(processor x86_64 arm64)
    string(TOUPPER WRECK_ON_${processor} macro)
    check_cxx_source_compiles("#include \"${CMAKE_CURRENT_SOURCE_DIR}/kernels/processor.hpp\"
      static_assert(${macro}, \"\");" WRECK_BUILDS_FOR_${processor})
    if(WRECK_BUILDS_FOR_${processor})
      list(APPEND processors ${processor})
    endif()
  endforeach()
endif()

if(processors MATCHES x86_64)
  if(CMAKE_CXX_COMPILER_ID STREQUAL MSVC)
    wreck_add_kernel(sse4 -DHWY_WANT_SSE4)
    wreck_add_kernel(avx2 /arch:AVX2)
  elseif(MSVC)
    # clang-cl's /arch:AVX2 would also allow FMA and BMI, which nothing checks the processor for.
    wreck_add_kernel(sse4 /clang:-msse4.2)
    wreck_add_kernel(avx2 /clang:-mavx2)
  else()
    wreck_add_kernel(sse4 "SHELL:${x86_only} -msse4.2")
    # Tuned generically, g++ copies vectors in halves, and then stalls on reading them whole.
    wreck_add_kernel(avx2 "SHELL:${x86_only} -mavx2" "SHELL:${x86_only} -mtune=skylake")
  endif()
  # Highway refuses MSVC's AVX-512, and MinGW does not align the stack for it.
  if(NOT WIN32)
    set(flags -mavx512vl -mavx512dq -mavx512bw -mbmi2 -mtune=icelake-server -mprefer-vector-width=512)
    list(TRANSFORM flags PREPEND "SHELL:${x86_only} ")
    wreck_add_kernel(avx512 ${flags})
    target_compile_definitions(wreck PRIVATE WRECK_KERNELS_AVX512)
  endif()
  target_compile_definitions(wreck PRIVATE WRECK_KERNELS_X86)
endif()
if(processors MATCHES arm64)
  # Highway's functions inline only where this is on. The kernels use no such instruction.
  wreck_add_kernel(neon $<$<CXX_COMPILER_ID:GNU>:-march=armv8-a+crypto>)
  target_compile_definitions(wreck PRIVATE WRECK_KERNELS_NEON)
endif()
