version: 1
id: python/duplicate-openmp
kind: environment
title: two OpenMP runtimes were loaded into one process
confidence: likely
proven: true
patterns:
  - 'OMP: Error #15'
  - 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
cause: Packages from conda and from pip each bring an OpenMP or MKL runtime, and the two do not work together.
check: conda list | grep -iE "openmp|mkl|numpy|torch"
fix:
  - when: { text: 'MKL_THREADING' }
    text: Set `MKL_THREADING_LAYER=GNU`, or install NumPy and PyTorch with the same package manager.
  - Create a fresh environment and install NumPy and PyTorch with the same package manager. Until then, `KMP_DUPLICATE_LIB_OK=TRUE` lets the program run, though Intel warns that results may be wrong.
projectBugIf: our package bundles a runtime of its own
source: https://github.com/harry0703/MoneyPrinterTurbo/issues/90
examples:
  match:
    - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
  miss:
    - OMP_NUM_THREADS=15
