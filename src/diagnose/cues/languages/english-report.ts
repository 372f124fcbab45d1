import type { Language } from "../language.js";

/** The English phrases that show what kind of issue it is, and what its reporter has done so far. */
export const ENGLISH_REPORT: Language = {
  "request-tag": [
    [
      "[Feature]: Serve metrics while loading",
      /^\W{0,4}(?:\w{1,12}\] ?\[?)?(?:feat(?:ure)?(?: request| proposal)?|rfc|proposal|enhancement|roadmap|refactor|research|new model|idea|suggestion|tracking|request|guide|tutorial|info)(?:\([\w -]{1,30}\))? ?(?:[\]:：)】]|- )|feature request/i,
    ],
  ],
  "request-opening": [
    ["Add support for a new model", /^(?:please )?(?:add|implement|introduce|allow|support for|consider)\b/i],
  ],
  "request-heading": [
    [
      "### The feature, motivation and pitch",
      /the feature, motivation|feature description|is your feature request|describe the (?:solution|feature)|proposed change/i,
    ],
  ],
  "bug-tag": [["[Bug]: the server crashes", /\bbug\b/i]],
  "failure-title": [
    [
      "Crash on start-up",
      /error(?! (?:rate|bar|handling))|exception|traceback|crash|segfault|core dump|\bfail(?:s|ed|ure|ing)?\b|(?:can'?t|cannot|unable to|won't|does(?:n't| not)) (?:start|run|load|build|compile|install|import|launch)/i,
    ],
  ],
  "points-at-an-error": [
    [
      "I get this error when the server starts",
      /\b(?:this|these|following|below|get|got|getting|see|shows?|throws?|gives?|hit)(?: \w{1,10}){0,2} (?:errors?|exception|traceback)\b|\b(?:error|traceback|log)s?(?: messages?)?(?: is)? ?(?::|below|above|in the (?:screenshot|picture|image))|\bcrash(?:es|ed)\b|\bfail(?:s|ed) (?:with|to|like)/i,
    ],
  ],
  "seen-not-printed": [
    ["Link error in the docs", /\b(?:docs?|documentation|readme|typo|link|website|button|layout|icon|css)\b/i],
  ],
  "prints-nothing": [
    [
      "The server hangs",
      /\b(?:hang(?:s|ing)?|stuck|freez(?:es?|ing)|frozen|deadlock|slow(?:er)?|latency|throughput|performance|accuracy|garbled|gibberish|(?:no|without(?: any)?) (?:errors?|output|logs?|message))\b/i,
    ],
  ],
  "has-tried": [
    [
      "i have already tried that",
      /\btried\b(?! to (?:run|use|start|build|load|serve|launch|allocate|compile))|\balready\b|\b(?:even (?:after|with)|despite)\b|(?:n't|\bnot) (?:help|make any difference|change anything)|\bno (?:luck|effect)\b|\bto no avail\b/,
    ],
  ],
  "has-no-gpu": [
    [
      "this machine has no gpu",
      /\b(?:(?:has|have|with) no|(?:n't|\bnot) (?:have|need|want) (?:an?|any|the)|without (?:an?|any)) (?:nvidia |cuda |discrete )?(?:gpu|graphics card)s?\b(?! (?:memory|process|usage|support))/,
    ],
    [
      "i installed the cpu version",
      /\bcpu(?:[- ]only| version| build| wheel| mode| back ?end)\b|\bdevice[ =]["']?cpu\b/,
    ],
    ["it should not need cuda", /(?:n't|\bnot) (?:need|require|want|use|using) (?:cuda|rocm)\b/],
  ],
  "already-solved": [
    [
      "i installed it, and all is good now",
      /\b(?:all|everything)(?: is|'s)? (?:good|fine|ok|okay|works) now\b|\b(?:and|so) (?:it|that) (?:works|builds|runs) (?:fine )?now\b|(?:^|\n)(?:edit|update): ?(?:solved|fixed|resolved|never ?mind|nvm)\b/,
    ],
    ["i hit this, which i got past by installing it", /\bwhich (?:i|we) got (?:past|around) by\b/],
  ],
  "solved-below": [
    [
      "at first i had this, which i fixed:",
      /\b(?:which|that|this one) (?:i|we)(?:'ve| have)? (?:fixed|solved|resolved)\b|\b(?:already|and) (?:fixed|solved|resolved) (?:last|by now|since|already)\b/,
    ],
  ],
  "solved-above": [
    [
      "i fixed that by installing it",
      /\b(?:i|we)(?:'ve| have| was able to| managed to)? (?:fix(?:ed)?|solved?|resolved?|got past|get past) (?:it|that|this)\b(?! ?\?)(?<!(?:can|do|could|should) (?:i|we) \w{1,8} \w{1,4})|\bafter (?:fixing|solving|resolving) (?:it|that|this)\b/,
    ],
  ],
};
