version: 1
id: toolchain/bazel-version
kind: environment
title: this Bazel is not the version that the source asks for
confidence: likely
proven: true
patterns:
  - 'The project you.re trying to build requires Bazel|Please (?:upgrade|downgrade) your bazel installation to version|Cannot find bazel\. Please install|Current Bazel version is \S+ expected at least'
cause: Each release of a Bazel project builds with a narrow range of Bazel versions, named in `.bazelversion`.
check: cat .bazelversion; bazel --version
fix: Install Bazelisk as `bazel`. It fetches the right version by itself.
projectBugIf: the version in `.bazelversion` is refused
source: https://github.com/bazelbuild/continuous-integration/issues/2367
examples:
  match:
    - 'ERROR: The project you''re trying to build requires Bazel 6.5.0 (specified in /src/.bazelversion), but it wasn''t found in /usr/bin.'
  miss:
    - 'Build label: 6.5.0'
