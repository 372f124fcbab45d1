version: 1
id: node/runtime-too-old
kind: environment
title: the code needs a newer Node.js
confidence: likely
proven:
  - { text: 'module:? ''?node:|Use of const|Block-scoped' }
  - { text: 'Unexpected token ''?(?:\?|\|\|=|&&=)', not: { text: 'Uncaught' } }
  - { text: 'Unexpected token ''\.''', nearby: '\w\?\.\w', not: { text: 'Uncaught' } }
  # A browser gives the same errors, so these need a frame of Node.js's own.
  - { text: 'is not defined|is not a function|token ''with''', frames: '^(?:node:)?internal/' }
patterns:
  - 'Use of const in strict mode'
  - 'Block-scoped declarations \(let, const, function, class\) not yet supported'
  - 'SyntaxError: Unexpected token ''?(?:\?\?=?|\?|\|\|=|&&=)''?(?:$|\s)'
  - 'SyntaxError: Unexpected token ''\.'''
  - 'ReferenceError: (?:structuredClone|globalThis|fetch|AbortController|ReadableStream|Promise|Symbol) is not defined'
  - '(?:Cannot find module|No such built-in module:) ''?node:'
  - '(?:\.replaceAll|Object\.hasOwn|Object\.fromEntries|\.toSorted|\.findLastIndex|\.flatMap|os\.availableParallelism) is not a function'
  - 'ReferenceError: (?:File|Blob|Headers|Request|FormData|TransformStream|TextDecoderStream|BigInt|crypto) is not defined'
  - 'crypto\S{0,3}\.(?:hash|getRandomValues) is not a function|(?:Promise\.withResolvers|Object\.groupBy|\.toReversed|\.styleText\)?) is not a function'
  - 'The requested module ''node:[\w/]+'' does not provide an export named'
  - 'SyntaxError: Unexpected token ''with'''
doubtedBy:
  - when: { versions: { node: '>=22' } }
    reason: Node.js {{node}} has all of these, so the code ran somewhere else
  - when: { frames: 'jest|jsdom' }
    reason: a test environment hides globals that Node.js has
cause: This syntax or built-in arrived in a later JavaScript engine than the one running the code.
check: node --version
confirmedBy: '^v(?:\d|1[0-6])\.\d+\.\d+$'
refutedBy: '^v(?:2[2-9]|3\d)\.\d+\.\d+$'
fix: >-
  Install a current long-term release of Node.js, and make sure that your editor or service uses it too.
projectBugIf: we list your Node.js version or browser as supported
examples:
  match:
    - "SyntaxError: Unexpected token '??='"
    - 'ReferenceError: structuredClone is not defined'
  miss:
    - "SyntaxError: Unexpected token '<'"
  confirm: v14.21.3
  refute: v22.11.0
