version: 1
id: mooncake/config-unset
kind: usage
title: the process was given no Mooncake configuration
confidence: likely
proven: true
patterns:
  - 'Neither the environment variable ''MOONCAKE_CONFIG_PATH'' nor'
  - 'The environment variable ''MOONCAKE_\w+'' is not set'
  - 'Either the environment variable ''MOONCAKE_\w+'' or'
cause: The connector reads its settings from the environment, and the variable was not set for this process.
check: env | grep MOONCAKE
fix: Export `MOONCAKE_CONFIG_PATH`, or the variable that the message names, for every worker. With Ray, do so before `ray start` on each node.
projectBugIf: it is set for the server but does not reach our workers
source: kvcache-ai/Mooncake, mooncake-wheel/mooncake/mooncake_config.py
examples:
  match:
    - 'ValueError: The environment variable ''MOONCAKE_CONFIG_PATH'' is not set.'
  miss:
    - INFO Loading settings from MOONCAKE_CONFIG_PATH
