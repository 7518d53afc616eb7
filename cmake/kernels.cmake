# Compiles the kernels once for each instruction set, with Highway's headers alone.
find_path(WRECK_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

function(wreck_add_kernel name)
  set(target wreck_kernel_${name})
  wreck_sources(files kernels/simd)
  add_library(${target} OBJECT ${files})
  wreck_configure_runtime(${target})
  target_include_directories(${target} SYSTEM PRIVATE ${WRECK_HIGHWAY_INCLUDE_DIR})
  # Highway's assertions would call into its library, which is not linked.
  target_compile_definitions(${target} PRIVATE WRECK_TARGET=${name} HWY_IS_DEBUG_BUILD=0
    HWY_DISABLE_PCLMUL_AES HWY_DISABLE_BMI2_FMA HWY_DISABLE_F16C)
  target_compile_options(${target} PRIVATE ${ARGN})
  target_sources(wreck PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

wreck_add_kernel(portable -DHWY_COMPILE_ONLY_SCALAR)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  if(MSVC)
    wreck_add_kernel(sse4 -DHWY_WANT_SSE4)
    wreck_add_kernel(avx2 /arch:AVX2)
  else()
    wreck_add_kernel(sse4 -msse4.2)
    # Tuned generically, g++ copies vectors in halves, and then stalls on reading them whole.
    wreck_add_kernel(avx2 -mavx2 -mtune=skylake)
  endif()
  target_compile_definitions(wreck PRIVATE WRECK_KERNELS_X86)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  # Highway's functions inline only where this is on. The kernels use no such instruction.
  wreck_add_kernel(neon $<$<CXX_COMPILER_ID:GNU>:-march=armv8-a+crypto>)
  target_compile_definitions(wreck PRIVATE WRECK_KERNELS_NEON)
endif()
