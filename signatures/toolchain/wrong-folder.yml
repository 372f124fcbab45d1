version: 1
id: toolchain/wrong-folder
kind: usage
title: the command ran outside the project's folder
confidence: likely
closable: true
patterns:
  - 'could not find `(?P<file>Cargo\.toml)` in'
  - 'there is no POM in this directory'
  - 'Directory .+ does not contain a Gradle build'
  - 'error MSB1003: Specify a project or solution file|Couldn''t find a project to run\. Ensure a project exists'
  - 'Could not locate (?P<file>Gemfile)'
  - 'Composer could not find a (?P<file>composer\.json) file in'
  - 'does not appear to contain (?P<file>CMakeLists\.txt)|CMake Error: The source directory "[^"]+" does not exist'
  - '[Nn]either ''setup\.py'' nor ''pyproject\.toml'' found'
  - 'command is only supported from within a workspace|ERROR: Neither (?:source )?directory .+ contains? a build file'
unless:
  # toolchain/source-incomplete explains an empty submodule.
  - text: '(?i)[/"](?:third[_-]?party|3rdparty|extern(?:als?)?|vendor|deps|submodules)/.*does not appear to'
cause:
  - The tool looks for `{{file}}` in the current folder, or the one that it was given, and found none.
  - The tool looks for the project's build file in the current folder, or the one that it was given, and found none.
check: test -f {{file}} && echo here || find . -name {{file}} | head -3
confirmedBy: '^\./\S+/{{file}}$'
refutedBy: '^here$'
fix: Change to the folder that holds the project's build file, and run the command again.
projectBugIf: our own script or tool ran the command
examples:
  match:
    - 'error: could not find `Cargo.toml` in `/home/me` or any parent directory'
    - 'MSBUILD : error MSB1003: Specify a project or solution file. The current working directory does not contain a project or solution file.'
    - '[ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/home/me).'
    - log: 'CMake Error: The source directory "/home/me" does not appear to contain CMakeLists.txt.'
      avoids: 'submodule'
    - 'ERROR: Directory ''.'' is not installable. Neither ''setup.py'' nor ''pyproject.toml'' found.'
  miss:
    - 'CMake Error: The source directory "/src/third_party/fmt" does not appear to contain CMakeLists.txt.'
    - 'error: failed to parse manifest at `/src/Cargo.toml`'
  confirm: ./demo/Cargo.toml
  refute: here
