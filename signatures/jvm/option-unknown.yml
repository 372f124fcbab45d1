version: 1
id: jvm/option-unknown
kind: environment
title: this Java does not know one of the options that it was started with
confidence: likely
proven:
  - { text: 'option: -{1,2}(?:add-|module|enable|Xlog)' }
patterns:
  - 'Unrecognized VM option ''[+-]?(?P<option>\w+)'
  - 'Unrecognized option: -{1,2}(?P<option>add-opens|add-exports|add-modules|module-path|enable-preview|enable-native-access|Xlog|d64)'
  - '-Djava\.(?P<option>endorsed\.dirs|ext\.dirs)=\S* is not supported'
cause:
  - when: &newer { text: 'option: -{1,2}(?:add-|module|enable|Xlog)' }
    text: The option `{{option}}` belongs to a later Java than the one that ran.
  - This Java does not have the option `{{option}}`. Most such options were removed in a later release.
check: env | grep -E '(OPTS|OPTIONS)=.*{{option}}' || echo "not in my environment"
confirmedBy: '^\w+(?:OPTS|OPTIONS)=.*{{option}}'
refutedBy:
  output: '^not in my environment$'
  when: { not: *newer }
fix:
  - when: *newer
    text: Install the Java version that the instructions name, and point `JAVA_HOME` and `PATH` at it.
  - >-
    Remove it from `JAVA_TOOL_OPTIONS`, `JAVA_OPTS`, `gradle.properties` or wherever it is set, or use the Java version
    that the program was made for.
projectBugIf: our own script passes it to a Java version that we support
examples:
  match:
    - "Unrecognized VM option 'MaxPermSize=512m'"
    - log: 'Unrecognized option: --add-opens'
      says: a later Java
  miss:
    - 'OpenJDK 64-Bit Server VM warning: Ignoring option MaxPermSize; support was removed in 8.0'
  confirm: JAVA_TOOL_OPTIONS=-XX:MaxPermSize=512m
  refute: not in my environment
